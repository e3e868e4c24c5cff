/* A plain submission is a program with tests of its own, and no problem. It is compiled once, and
 * runs once on each test, in a new process and with exactly the test's limits. POST /run,
 * `gavel run` and Judge0's routes all come here. */
#ifndef GAVEL_SUBMISSION_PLAIN_H
#define GAVEL_SUBMISSION_PLAIN_H

#include "judge/outputs.h"
#include "submission/submission.h"

enum { PLAIN_TIME_MS = 5000, PLAIN_MEMORY_MB = 256, PLAIN_ERRORS = 64 * 1024 };

struct plain_test {
    struct text input;
    struct text expected; /* its data is NULL if any output will do */
    struct limits limits;
};

/* Its output may be as large as a problem's would be allowed to be. */
struct plain_test plain_test_of(struct text input, struct text expected, int64_t time_ns,
                                int64_t memory);

struct plain {
    struct source source;
    const struct sandbox_policy *sandbox; /* may be NULL */
    const struct plain_test *tests;
    int test_count;
    int64_t deadline_ns; /* on the monotonic clock; 0 for none */
    void (*watch)(struct work *work, const struct progress *progress, void *context); /* or NULL */
    void *context;
};

struct plain_ruling {
    const struct toolchain *toolchain;
    bool is_refused;      /* by the compiler */
    struct text compiler; /* its errors, or else its warnings */
    int compiler_line;    /* the first line of the source that its errors name, or 0 */
    int tests_run;        /* the deadline may leave some */

    /* Only plain_judge() sets these. */
    enum verdict verdict;
    int tests_passed;
    struct plain_result *results; /* for each test that was run */
};

/* Is given the result of test number `ruling->tests_run`. Its `errors` are the start and the end of
 * standard error, within PLAIN_ERRORS. The arena is rewound afterwards. */
typedef void plain_take_fn(struct work *work, const struct plain_ruling *ruling,
                           const struct result *result, void *context);

/* Runs the tests in order, and leaves judging their outputs to `take`. */
struct plain_ruling plain_run(struct work *work, const struct plain *plain, plain_take_fn *take,
                              void *context);

struct plain_result {
    enum verdict verdict;
    char detail[FAULT_DETAIL_SIZE];
    struct crash crash;
    bool was_stopped; /* at a limit, and so has no exit status */
    struct text output;
    bool is_cut; /* its output was longer */
    struct text errors;
    int64_t time_ns;
    int64_t memory;
};

/* Runs and judges them, and keeps the first `kept_bytes` of each output. */
struct plain_ruling plain_judge(struct work *work, const struct plain *plain,
                                struct comparison rules, size_t kept_bytes);

#endif
