/* The seam between gavel and a problem, built in or a folder. Inputs and outputs cross it as text.
 * JSON inputs, traces and known mistakes are extras, which only a built-in problem has. */
#ifndef GAVEL_JUDGE_PROBLEM_OPS_H
#define GAVEL_JUDGE_PROBLEM_OPS_H

#include "judge/simplify.h"
#include "judge/testset.h"
#include "problems/feature.h"

/* A member without a comment is described where its built-in form is declared. */
struct problem_ops {
    struct text (*statement)(struct work *, const struct problem *, enum language);
    /* These do what would otherwise hold up the first inputs of a hunt: the first begins it in the
     * background, and the second waits for it. They are NULL for a built-in problem. */
    void (*prefetch)(struct work *, const struct problem *);
    void (*prepare)(struct work *, const struct problem *);
    /* Only for a folder: a user's input as the programs get it, or it fails with
     * FAULT_INVALID_INPUT. With `strict`, nothing is tidied. */
    struct text (*accept)(struct work *, const struct problem *, struct text bytes, bool strict);
    struct testset (*list_tests)(struct work *, const struct problem *);
    /* These two only for a folder. No other list has the hidden tests, so nothing that shows a test
     * can come upon one. The second may raise the time limit, so call it before reading that. */
    struct testset (*list_hidden_tests)(struct work *, const struct problem *);
    void (*settle_limit)(struct work *, const struct problem *);
    /* Takes time, and is NULL for a built-in problem, whose list has those tests already. */
    const struct full_tests *(*make_full_tests)(struct work *, const struct problem *);
    struct solved (*load_test)(struct work *, const struct problem *, const struct test *);
    struct solved (*solve)(struct work *, const struct problem *, struct text raw);
    /* Only for a folder: fails if its solution has undefined behaviour on the input. */
    void (*check_answer)(struct work *, const struct solved *);
    judge_fn *judge;
    void *(*simplify_start)(struct work *, const struct solved *);
    enum edit_result (*simplify_next)(void *simplifier, struct edit_cursor *, struct solved *);
};

const struct problem_ops *problem_ops(const struct problem *problem);

struct testset problem_hidden_tests(struct work *work, const struct problem *problem);

/* With the full-size ones, which this may have to make. */
struct testset problem_all_tests(struct work *work, const struct problem *problem);

/* These fail with FAULT_NOT_FOUND if the problem has no test of that name. */
const struct test *problem_require_test(struct work *work, const struct problem *problem,
                                        struct text name);
struct solved problem_load_named(struct work *work, const struct problem *problem,
                                 struct text name);

/* A folder's generator has no sizes. For `large` and `max` the seed picks one of its largest
 * full-size tests instead, if it has any. */
struct solved problem_generate(struct work *work, const struct problem *problem, uint32_t seed,
                               enum size size);

#endif
