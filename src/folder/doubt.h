/* A validator is often looser than the statement. So an input of our own making may be one that the
 * folder's solution was never meant for, and a right program must not fail on that. */
#ifndef GAVEL_FOLDER_DOUBT_H
#define GAVEL_FOLDER_DOUBT_H

#include "folder/programs.h"

/* A reason not to use an input. It has no pointers, so the cache can hold it. */
struct doubt {
    enum doubt_kind {
        DOUBT_NONE,
        DOUBT_NEAR_LIMIT, /* the solution needs half of a learner's time, or most of their memory */
        DOUBT_FAILS,      /* a solution crashes, or the checker refuses its answer */
        DOUBT_UNDEFINED,  /* in its checked build, the solution stops or gives another answer */
        DOUBT_DISAGREES,  /* another solution does */
    } kind;
    struct excerpt file; /* the solution's name */
};

/* Sets the answer to a legal input of a folder's, unless there is doubt about it. */
struct doubt doubt_answer(struct work *work, struct solved *input);

/* Fails with FAULT_BROKEN_PROBLEM if the solution has undefined behaviour on the input. */
void doubt_check_answer(struct work *work, const struct solved *input);

/* "correct.c has undefined behaviour on it". */
const char *doubt_describe(struct work *work, const struct doubt *doubt);

#endif
