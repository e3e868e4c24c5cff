/* Finds the simplest grammar that a problem's examples fit. */
#ifndef GAVEL_LAYOUT_GUESS_H
#define GAVEL_LAYOUT_GUESS_H

#include "layout/parse.h"

/* Gives only the tree and the counts of its lists; survey.h adds the rest. False if none fits. */
bool guess_grammar(struct work *work, const struct table *examples, int count,
                   struct grammar *grammar);

#endif
