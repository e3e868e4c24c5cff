/* A hunt looks for an input that a program fails, makes it small, and explains the failure.
 *
 * It is a state machine that runs no program and reads no clock. Its driver takes inputs from it,
 * runs the program on them, and gives the results back in the same order:
 *
 *     while (hunt_phase(hunt) != PHASE_DONE) {
 *         hunt_new_batch(hunt);
 *         call hunt_next() for as many inputs as suits, and run the program on them;
 *         call hunt_take() for each result, until it returns false;
 *     }
 *
 * The hunt itself goes one run at a time. The later inputs of a batch are those that it would ask
 * for next if the earlier ones brought no news, and are dropped when one does. So its course
 * depends on the seed and the results alone, however the driver cuts it into batches. */
#ifndef GAVEL_HUNT_HUNT_H
#define GAVEL_HUNT_HUNT_H

#include "judge/diagnose.h"
#include "judge/testset.h"

enum phase { PHASE_SEARCH, PHASE_SHRINK, PHASE_EXPLAIN, PHASE_DONE };

/* "search", "shrink", "explain". */
extern const char *const phase_names[PHASE_DONE];

enum { HUNT_MAX_BATCH = 256 };

struct hunt_options {
    uint32_t seed;
    int64_t max_runs;      /* of the search; 0 for no limit */
    int64_t time_limit_ns; /* of one run */
};

/* The hunt lives in the work's arena, and hunt_new_batch() frees whatever was allocated after it.
 */
struct hunt *hunt_start(struct work *work, const struct problem *problem,
                        struct hunt_options options);

const struct problem *hunt_problem(const struct hunt *hunt);
const struct testset *hunt_tests(const struct hunt *hunt);
enum phase hunt_phase(const struct hunt *hunt);

/* How many results it has taken, in all phases. */
int64_t hunt_runs(const struct hunt *hunt);

/* Forgets the inputs that have no result yet. */
void hunt_new_batch(struct hunt *hunt);

/* Adds an input to the batch. NULL if the results so far must come first, if the phase has just
 * changed, or if the batch is full. The work for one batch is bounded, so it may be full and empty.
 */
const struct solved *hunt_next(struct hunt *hunt);

/* Takes the result for the oldest input that has none. False if that makes the rest of the batch
 * needless. */
bool hunt_take(struct hunt *hunt, const struct result *result);

/* The time limit for the inputs that are out now. Shrinking and explaining use a short one where
 * they can, since a program that hangs would spend the whole limit on each run. */
int64_t hunt_time_limit_ns(const struct hunt *hunt);

/* How many inputs a driver should take at once if each batch costs it a round trip. */
int hunt_batch_size(const struct hunt *hunt);

/* Says how much of this phase's time is spent. At 100 the hunt winds the phase up. */
void hunt_set_time_spent(struct hunt *hunt, int percent);

/* Ends the hunt with what is known so far. */
void hunt_finish(struct hunt *hunt);

/* Between two batches of the search: judges a run on one of the problem's tests, and counts it
 * towards the search. Among the tests with the verdict of the failed one that is listed first, the
 * hunt goes on from the smallest. */
struct judgement hunt_add_test(struct hunt *hunt, const struct test *test,
                               const struct solved *input, const struct result *result);

bool hunt_has_failure(const struct hunt *hunt);

/* Whether the search has another input. If not, hunt_next() ends it. */
bool hunt_can_search(struct hunt *hunt);

/* Whether it is on a full-size test that is still large, or that takes the whole time limit. */
bool hunt_failure_is_hard_to_edit(const struct hunt *hunt);

/* Whether the search has run that test of the problem's. A restored hunt does not know. */
bool hunt_has_run(const struct hunt *hunt, const struct test *test);

struct report {
    const struct problem *problem;
    uint32_t seed;
    int64_t runs;                  /* of the search */
    int64_t search_ns;             /* the time of those runs, where it is known */
    int tests_run;                 /* how many of the problem's tests were among them */
    int64_t generated[SIZE_COUNT]; /* and how many other inputs of each size */
    bool has_odd_layout;           /* as the judgement of one of them says */
    bool found;
    /* The rest is for a failure. */
    struct test test;     /* what the search found */
    const char *source;   /* its name, or if it has none its size */
    size_t source_tokens; /* how large that was */
    bool shrunk;          /* `input` is not that input any more */
    struct solved input;
    const char *description;    /* of an input that is too large to read; else NULL */
    struct judgement judgement; /* its verdict, detail and output */
    struct crash crash;
    struct text errors;
    struct diagnosis diagnosis;
    const char *advice; /* why there is no more to say, or what to do next; may be NULL */
};

/* All of a report but its explanation, at any time between two batches. */
struct report hunt_report_failure(struct hunt *hunt, enum language language);

/* For a hunt that is done. */
struct report hunt_report(struct hunt *hunt, enum language language);

/* A hunt's state is a sequence of numbers and texts, which hunt_visit() shows to a writer or asks
 * of a reader. A reader fails the work on a number out of its range. */
struct state_io {
    void (*number)(struct state_io *io, int64_t *value, int64_t min, int64_t max);
    void (*text)(struct state_io *io, struct buffer *text);
};

/* Saves a hunt, or restores one into a hunt that was just started for the same problem. Inputs that
 * have no result yet are not saved: hunt_next() gives them again. Whatever a reader supplies is
 * safe, but what makes no sense fails some later call with FAULT_INVALID_INPUT. */
void hunt_visit(struct hunt *hunt, struct state_io *io);

#endif
