/* The names that might have been meant in place of another. */
#ifndef GAVEL_REPAIR_NAMES_H
#define GAVEL_REPAIR_NAMES_H

#include "languages/words.h"

enum { MOST_OTHER_NAMES = 10 };

/* Finds names that are used as this word is, the nearest first, and returns how many. */
int names_in_place_of(const struct words *words, const struct word *word,
                      const struct word **others);

#endif
