/* What can be done with a problem. A built-in one has every feature, and a folder has those that
 * its files allow. */
#ifndef GAVEL_PROBLEMS_FEATURE_H
#define GAVEL_PROBLEMS_FEATURE_H

#include "problems/problem.h"

enum feature {
    FEATURE_NONE, /* for an operation that every problem has */
    FEATURE_SOLVE,
    FEATURE_JUDGE,
    FEATURE_VALIDATE,
    FEATURE_GENERATE,
    FEATURE_TESTS,
    FEATURE_HUNT,
    FEATURE_SUBMIT,
    FEATURE_TRACE,
    FEATURE_DIAGNOSE,
    FEATURE_MISTAKES,
    FEATURE_BATCH,
    FEATURE_EXPORT,
    FEATURES,
};

/* "solve", "judge". */
const char *feature_name(enum feature feature);

static inline bool problem_has(const struct problem *problem, enum feature feature)
{
    return !(problem->lacks >> feature & 1);
}

/* Fails with FAULT_NOT_SUPPORTED, and says what the feature needs. Fails with FAULT_BROKEN_PROBLEM
 * if the problem has a defect. */
void problem_require_feature(struct work *work, const struct problem *problem,
                             enum feature feature);

/* Fails with FAULT_BROKEN_PROBLEM. `file` is the name of the one that is to blame, or NULL. */
noreturn void problem_blame(struct work *work, const struct problem *problem, const char *file,
                            const char *what);

#endif
