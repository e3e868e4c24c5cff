/* The names that might have been meant in place of another, and those that are never used. */
#ifndef GAVEL_REPAIR_NAMES_H
#define GAVEL_REPAIR_NAMES_H

#include "languages/words.h"

enum { MOST_OTHER_NAMES = 10 };

/* Whether a type stands before it. */
bool names_is_being_declared(const struct words *words, const struct word *word);

/* The closing brace, if this name begins a function's definition. Otherwise NULL. */
const struct word *names_function_end(const struct word *name);

/* Finds names that are used as this word is, the nearest first, and returns how many. */
int names_in_place_of(const struct words *words, const struct word *word,
                      const struct word **others);

/* Likewise the names that stand by themselves, from this word back. */
int names_up_to(const struct word *word, const struct word **names);

/* Whether this number is a size in the declaration of an array that the line names. */
bool names_is_size_for(const struct words *words, const struct word *number, int line);

/* Says by line whether it lies in a function that nothing seems to call, as most of a pasted
 * library does. It knows only functions in braces. */
const bool *names_find_idle_lines(struct work *work, const struct words *words);

#endif
