/* Finds how far one quantity can go, by changing it alone in a legal plan. */
#ifndef GAVEL_LAYOUT_BOUND_H
#define GAVEL_LAYOUT_BOUND_H

#include "layout/learner.h"

enum { LONGEST_LIST = 50 * 1000 * 1000 }; /* a greater number is not meant as a count */

/* A search for a low bound is one for the high bound of the negated quantity. */
struct bound_search {
    struct learner *learner;
    int piece;
    int sign;
    struct plan plan;
    int64_t step;
    int64_t seen;  /* the furthest in the examples */
    int64_t legal; /* the furthest that was accepted */
    int64_t most;  /* the furthest that still may be */
    int64_t reach; /* the furthest that the piece's cap allows */
    int64_t hint;
    int bisections;
    bool has_stepped; /* `legal` is one step past the one before it */
    bool was_refused;
    bool was_too_large; /* what last lowered `most` */
    bool was_unasked;
};

/* Goes up from `legal` if `sign` is 1, and down from minus that if it is -1. */
struct bound_search bound_search(struct learner *learner, int at, int sign, const struct plan *plan,
                                 int64_t legal);

/* Whether it ended at a limit of the problem's, and not just where our inputs stop being legal. */
bool bound_is_limit(const struct bound_search *search);

/* Whether the validator seems to have no bound. */
bool bound_is_missing(const struct bound_search *search);

/* The greatest value that a formula can have, by the bounds found so far. */
int64_t formula_reach(const struct grammar *grammar, struct formula formula);

/* Raises what a formula depends on, so that its value can be `value`. */
void plan_make_room(const struct grammar *grammar, struct plan *plan, struct formula formula,
                    int64_t value);

#endif
