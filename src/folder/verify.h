/* Checks a folder for its author: that its programs compile, that its inputs are legal, that its
 * solutions agree, and that its tests catch its wrong solutions. */
#ifndef GAVEL_FOLDER_VERIFY_H
#define GAVEL_FOLDER_VERIFY_H

#include "problems/problem.h"

enum check_result { CHECK_PASSED, CHECK_SKIPPED, CHECK_WARNED, CHECK_FAILED, CHECK_RESULTS };

struct check {
    const char *file;
    enum check_result result;
    const char *message; /* what was found, as a clause */
};

struct checks {
    int count;
    struct check *items; /* by file; an answer's is its input's */
};

/* `problem` is a folder. Each generator is tried with the seeds from 1 to `seeds`. */
struct checks folder_verify(struct work *work, const struct problem *problem, int seeds);

#endif
