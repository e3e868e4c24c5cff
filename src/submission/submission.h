/* Judges one program. POST /submit, `gavel test` and `gavel stress` all come here, and only print
 * the ruling that they get back. */
#ifndef GAVEL_SUBMISSION_SUBMISSION_H
#define GAVEL_SUBMISSION_SUBMISSION_H

#include "hunt/hunt.h"
#include "runner/program.h"

/* How long a search may go on past its time, to run the tests that it has not come to. */
#define SUBMISSION_OVERTIME_NS (10 * NS_PER_S)
#define SUBMISSION_SHRINK_NS (10 * NS_PER_S)
#define SUBMISSION_EXPLAIN_NS (10 * NS_PER_S)
#define SUBMISSION_REPAIR_NS (10 * NS_PER_S)

/* Something that is proven of one line of the source. */
struct finding {
    int line; /* from 1 */
    enum finding_kind {
        FINDING_CRASH,
        FINDING_UNDEFINED,
        FINDING_REPAIR,
        FINDING_WARNING,
        FINDING_HOT
    } kind;
    enum blame blame;
    const char *message;
};

/* By enum finding_kind: "crash". */
extern const char *const finding_kinds[];

enum { MOST_FINDINGS = 3 };

/* The surest first. */
struct findings {
    int count;
    struct finding list[MOST_FINDINGS];
};

/* An edit of one line, with which the program passed all that we tried. */
struct repair {
    int line; /* 0 if none was found */
    struct text before;
    struct text after;
    int64_t runs;
};

/* How the program fared on one test. */
struct test_result {
    const char *name;     /* NULL for a place that no test has */
    enum verdict verdict; /* UNFINISHED until it is run */
    int64_t time_ns;
    int64_t memory;
    char detail[FAULT_DETAIL_SIZE];
    char errors[RESULT_ERRORS];
    size_t errors_size;
    bool is_hidden; /* then it has no errors, and a detail that tells nothing of the test */
};

/* What is going on. */
struct progress {
    enum activity {
        ACTIVITY_COMPILE,
        ACTIVITY_PREPARE,
        ACTIVITY_TESTS,
        ACTIVITY_FULL_SIZE,
        ACTIVITY_HUNT,
        ACTIVITY_REPAIR,
    } activity;
    enum phase phase;                /* of the hunt */
    int64_t runs;                    /* of the tests, or of the hunt */
    int tests;                       /* how many there are; or how many edits have been tried */
    const struct test_result *ended; /* the test that has just ended, or NULL */
    /* A failure that is now small, and not yet explained. If its verdict is UNFINISHED, the program
     * has only been at that small input for long, and is still running. It is NULL at any other
     * time. */
    const struct report *report;
};

struct ruling;

/* When the problem's tests are run, and which. */
enum testing {
    TESTING_IN_SEARCH,   /* as the search comes to them */
    TESTING_TO_FAILURE,  /* first, until one fails */
    TESTING_THEN_COUNT,  /* likewise, and the rest once the failure is small, to count those that
                            pass */
    TESTING_TO_TIMEOUTS, /* first, until several have run out of time */
    TESTING_ALL,
};

struct submission {
    struct program_options options;
    struct source source;
    char **command; /* in place of a source, or NULL */

    const struct solved *input; /* if it is given, the program runs on it and on nothing else */
    /* Inputs that have failed before. They come ahead of all else, with that limit unless it is 0.
     */
    const struct solved *first_inputs;
    int first_input_count;
    int64_t first_limit_ns;
    enum testing testing;
    bool wants_lines;
    int64_t repair_ns; /* the wall time to look for a repair; 0 for none */
    uint32_t seed;
    int64_t max_runs;             /* of the search; 0 for no limit */
    int64_t phase_ns[PHASE_DONE]; /* the wall time for each phase of the hunt */
    int64_t deadline_ns;          /* for everything, on the monotonic clock; 0 for none */

    /* Is called for each test, and some ten times a second during the hunt. May be NULL. */
    void (*watch)(struct work *work, const struct progress *progress, void *context);
    /* Says whether to stop once the failure is small, and leave the rest for later. May be NULL. */
    bool (*should_pause)(void *context);
    /* If it is set, this is the rest of a submission that paused. It restores the hunt, and sets
     * the ruling's `tests_passed` and its report's `search_ns`. */
    void (*resume)(struct work *work, struct hunt *hunt, struct ruling *ruling, void *context);
    void *context;
};

struct ruling {
    enum verdict verdict;
    const char *detail;  /* for UNFINISHED: what is left; or which hidden test failed */
    bool is_hidden;      /* only hidden tests failed, so the report has no failure */
    struct hunt *paused; /* to save, if the submission paused; else NULL */
    bool interrupted;    /* by interrupt_request() */
    const struct toolchain *toolchain; /* NULL for a command */
    struct text compiler;              /* its messages, for CE */
    int compiler_line;                 /* the first line of the source that those name, or 0 */
    struct notes notes;
    struct text code; /* the source, as it was compiled */
    struct findings lines;
    struct repair repair;

    int test_count;
    int tests_run;
    int tests_passed;
    struct test_result *tests; /* by their numbers, and then the hidden ones */
    int test_room;             /* how many places that has */

    /* How hard the program was tried. */
    bool full_size; /* on inputs at the problem's limits */
    bool is_capped; /* those were held to the largest input that we make */
    bool is_short;  /* the search had time for few inputs */
    struct cost cost;
    int64_t time_limit_ns;
    int64_t memory_limit;

    /* The hunt's. For a given input, it has only the members that describe that run. */
    struct report report;
};

/* Compiles the program, runs it, and stops it again, also after a fault. */
struct ruling submission_judge(struct work *work, const struct submission *submission);

#endif
