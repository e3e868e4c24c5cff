/* The lists of one input as its problem's grammar has them, in the form that the shrinker cuts. */
#ifndef GAVEL_LAYOUT_LISTS_H
#define GAVEL_LAYOUT_LISTS_H

#include "layout/grammar.h"
#include "layout/table.h"

/* All that one number counts is one list, as are a square grid's rows and columns. There are none
 * if the input does not fit the grammar. */
struct lists grammar_find_lists(struct work *work, const struct grammar *grammar,
                                const struct table *table);

#endif
