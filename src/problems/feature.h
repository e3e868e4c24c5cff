/* What can be done with a problem. A built-in one has every feature but `reference`, and a folder
 * has those that its files allow. */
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
    FEATURE_REFERENCE, /* a user may bring the solution that it lacks */
    FEATURE_TRACE,
    FEATURE_DIAGNOSE,
    FEATURE_MISTAKES,
    FEATURE_BATCH,
    FEATURE_EXPORT,
    FEATURES,
};

/* What a folder may lack. An error names the first that a feature needs. */
enum part {
    PART_CHECKER, /* if it needs one */
    PART_SOLUTION,
    PART_GENERATOR,
    PART_VALIDATOR,
    PART_TESTS,
    PART_PUBLIC_TESTS,
    PART_ANSWERS, /* a solution, or stored ones */
    PARTS,
};

/* A bit for each feature that a folder lacks, given a bit for each part that it lacks. */
unsigned features_lacking(unsigned missing);

/* "solve", "judge". */
const char *feature_name(enum feature feature);

static inline bool problem_has(const struct problem *problem, enum feature feature)
{
    return problem->builtin ? feature != FEATURE_REFERENCE : !(problem->lacks >> feature & 1);
}

/* Fails with FAULT_NOT_SUPPORTED, and says what the feature needs. Fails with FAULT_BROKEN_PROBLEM
 * if the problem has a defect. */
void problem_require_feature(struct work *work, const struct problem *problem,
                             enum feature feature);

/* Why no program can be judged on its tests, or NULL if one can, if only against a reference. */
const char *problem_why_unfit(struct work *work, const struct problem *problem);

/* Fails with FAULT_BROKEN_PROBLEM, or with FAULT_BAD_REFERENCE. `file` is the name of the one that
 * is to blame, or NULL. */
noreturn void problem_blame(struct work *work, const struct problem *problem, const char *file,
                            const char *what);

#endif
