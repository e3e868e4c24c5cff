/* Finds problems by their names, as people type and paste those. */
#ifndef GAVEL_PROBLEMS_SEARCH_H
#define GAVEL_PROBLEMS_SEARCH_H

#include "problems/problem.h"

/* Those of the list that have each word somewhere in a name, or one word as their whole id. Whole
 * names come first. An address stands for its last part, and a judge's name for nothing. */
const struct problem *const *problem_search(struct work *work, const struct problem *const *list,
                                            struct text query);

#endif
