/* What a hunt knows, and the stages that it goes through. Only hunt/ includes this.
 *
 *   hunt.c     the machine: batches, and the change from stage to stage
 *   search.c   the stage that finds a failure, in the order of schedule.c
 *   shrink.c   the stages that make it small
 *   explain.c  the stages that explain it, with the tasks in explain.h
 *   plan.c     the inputs that those tasks want the program to run on
 *   record.c   what the stages note of the runs
 *   visit.c    saving and restoring all of it */
#ifndef GAVEL_HUNT_STATE_H
#define GAVEL_HUNT_STATE_H

#include "hunt/hunt.h"
#include "hunt/schedule.h"
#include "judge/board.h"
#include "judge/problem_ops.h"

enum stage {
    STAGE_SEARCH,
    STAGE_TINY,       /* looks for a tiny failure, as a better start for editing */
    STAGE_EDIT,       /* tries simpler forms of the failing input */
    STAGE_CONFIRM,    /* holds what timed out under the short limit to the full one */
    STAGE_EXPERIMENT, /* runs the program on the inputs of a plan */
    STAGE_THINK,      /* weighs the runs, and makes the next plan */
    STAGE_DONE,
};

/* How far a stage has come through its inputs. Each stage starts from zero. */
struct position {
    int64_t number;
    int64_t bytes;             /* of the inputs so far; for STAGE_EDIT */
    struct edit_cursor cursor; /* likewise */
};

/* A name for an input, from which record_load() makes it again. */
struct input_name {
    enum input_kind {
        INPUT_TEST,
        INPUT_FAILURE,
        INPUT_NEIGHBOUR, /* of the failure, by its number; see judge/neighbour.h */
        INPUT_HALVED,    /* the failure, with the bound of its values halved that many times */
        INPUT_KINDS,
    } kind;
    struct test test;
    int number;
};

static inline struct input_name name_of_test(struct test test)
{
    return (struct input_name){.kind = INPUT_TEST, .test = test};
}

/* An input of the batch. */
struct pending {
    struct solved input;
    struct input_name name; /* where it came from, unless it was edited */
    uint32_t hash;          /* of its text, if it was */
    struct position after;
};

/* The smallest failing run so far. */
struct failure {
    enum verdict verdict; /* AC until there is one */
    struct test source;   /* what the search found */
    int64_t source_tokens;
    struct buffer input; /* empty while it is still the source */
    struct buffer detail;
    struct buffer output;
    struct buffer errors;
    uint64_t output_hash; /* of all of it, since a saved state holds only its start */
    int64_t time_ns;
    struct board_check board;
    struct crash crash;
};

enum { TIMED_RUNS = 63 };

/* Of the runs that ended normally. */
struct timing {
    bool has_wrong_answer;
    bool is_slow;         /* an input simpler than the failure took long, and ended */
    int64_t fastest_ns;   /* or TIME_UNKNOWN */
    enum measure measure; /* the most telling that any run had; only such runs are kept */
    struct timed_run runs[TIMED_RUNS]; /* the slowest for each doubling of the size */
};

enum { MAX_TRIES = 16384 };

struct shrinking {
    bool full_limit;           /* the short limit misled us, so tries get the full one */
    int finds;                 /* tries in this stage that failed as the failure does */
    int misses;                /* tries since the last of those */
    int timeouts;              /* tries in this stage that ran out of time */
    struct buffer unconfirmed; /* a smaller input that timed out, but only under the short limit */
    int tried_count;
    uint32_t tried[MAX_TRIES]; /* hashes of the edited inputs that were run */
};

enum { MAX_PLAN = 128 };

/* For finding the step of a trace that a hint or a clue refers to. */
enum { STEP_TICKS = 100 * 1000 * 1000 };

struct explaining {
    enum task { TASK_HINTS, TASK_TWIN, TASK_EVENT, TASK_TIMING, TASKS } task;
    bool cut_short;     /* not every known mistake was tried */
    bool ran_out;       /* of time, by the last turn of thinking; it need not be saved */
    bool is_flaky;      /* a second run on the failure's input went otherwise */
    bool times_out;     /* it has been seen to, so a run past the short limit is taken for a hang */
    uint32_t next_seed; /* for random inputs */
    int planned;
    struct input_name plan[MAX_PLAN];

    /* TASK_HINTS */
    struct suspects suspects;
    struct probing { /* the choice of inputs for the present suspects */
        int random_plans;
        int probes;
        int confirmations;
        int dividing; /* inputs of the plan on which the suspects disagree */
        int64_t ticks;
    } probing;

    /* TASK_TWIN */
    int neighbours; /* that were considered */

    /* TASK_EVENT */
    int event_tests;
    uint64_t tested_events;
    int runs_before_test; /* the count of observations when the last of them was planned */

    /* TASK_TIMING */
    bool is_timed;
};

struct hunt {
    struct work *work;
    const struct problem *problem;
    const struct problem_ops *ops;
    struct hunt_options options;

    enum stage stage;
    struct position position; /* after the last input that has its result */
    int time_spent;           /* of the phase, in percent */
    int64_t runs;
    int64_t search_runs;
    int64_t search_ns;
    int64_t slowest_ns; /* of the small runs that ended normally, or TIME_UNKNOWN */
    struct schedule schedule;
    struct failure failure;
    struct timing timing;
    struct shrinking shrinking;
    struct explaining explaining;

    /* The runs that the explanation rests on. The first is the failure's. Each has the input
     * that its name gives, and its `solved` is filled in only by record_load_observations(). */
    int observation_count;
    struct observation observations[MAX_OBSERVATIONS];
    struct input_name input_names[MAX_OBSERVATIONS];
    struct outcome *outcomes; /* room for those of every observation */

    /* What the search has run. It is not saved. */
    bool *has_run; /* by the number of a test */
    int64_t generated[SIZE_COUNT];
    bool has_odd_layout;
    int first_failed; /* the lowest number of a test that failed */

    /* What follows is not saved, and lies in the arena after `mark`. */
    struct arena_mark mark;
    struct batch {
        int count;
        int taken;
        size_t bytes;
        int64_t ticks;
        struct position ahead; /* after the last input that was handed out */
        void *simplifier;      /* of the input that is being edited, once it is needed */
        int loaded;            /* observations */
    } batch;
    struct pending pending[HUNT_MAX_BATCH];
};

enum offer {
    OFFERS_INPUT,
    OFFERS_NOTHING_YET, /* it did a small piece of work; ask again */
    OFFERS_NO_MORE,
};

struct stage_entry {
    enum phase phase;
    /* Fills in the input that follows `at`, and moves `at` past it. Changes nothing else that is
     * saved, unless the stage has no inputs at all. */
    enum offer (*next)(struct hunt *hunt, struct position *at, struct pending *pending);
    /* Notes a run. False if the inputs that follow are no longer those that `next` gave. */
    bool (*take)(struct hunt *hunt, const struct pending *pending, const struct result *result,
                 const struct judgement *judgement);
    /* Called once every input has its result. Returns the stage to go on with. */
    enum stage (*end)(struct hunt *hunt);
    int64_t (*time_limit_ns)(const struct hunt *hunt); /* NULL for the full limit */
};

extern const struct stage_entry search_stage, tiny_stage, edit_stage, confirm_stage,
    experiment_stage, think_stage;

static inline bool time_is_up(const struct hunt *hunt)
{
    return hunt->time_spent >= 100;
}

/* Only a validator can say whether an input of our own making is legal. */
static inline bool can_edit(const struct hunt *hunt)
{
    return problem_has(hunt->problem, FEATURE_VALIDATE) &&
           problem_has(hunt->problem, FEATURE_SOLVE);
}

/* explain.c */

/* Makes the first plan. Returns the stage to go on with. */
enum stage explain_start(struct hunt *hunt);

/* Adds the hints, the clues and the advice to a report that has its failure. */
void explain_conclude(struct hunt *hunt, enum language language, struct report *report);

/* timing.c */

/* Notes how long a run took. */
void timing_record(struct hunt *hunt, enum phase phase, const struct pending *pending,
                   const struct result *result, const struct judgement *judgement);

/* record.c */

/* Makes a run the failure. */
void record_failure(struct hunt *hunt, const struct solved *input, const struct result *result,
                    const struct judgement *judgement);

/* Keeps a run as an observation, if there is room. */
void record_observation(struct hunt *hunt, const struct pending *pending,
                        const struct judgement *judgement);

/* The same for a run that we did not choose for that, if it is small and among the first. */
void record_if_cheap(struct hunt *hunt, const struct pending *pending, const struct result *result,
                     const struct judgement *judgement);

bool record_has_observed(const struct hunt *hunt, const struct test *test);

/* A failure that was never shrunk is there twice, and would count as two runs. */
void record_drop_copy_of_failure(struct hunt *hunt);

/* Fails with FAULT_INVALID_INPUT if changing the failure gives no legal input. */
struct solved record_load(const struct hunt *hunt, const struct input_name *name);
struct solved record_load_failure(const struct hunt *hunt);

/* Fills in the inputs of the first `count` observations. */
void record_load_observations(struct hunt *hunt, int count);

/* Where the outcomes of the observation with that index are kept. */
struct outcome *record_outcomes(const struct hunt *hunt, int index);

/* A time limit far above what the program's small runs have taken, and at most the full one. */
int64_t record_short_limit_ns(const struct hunt *hunt, int64_t extra_ns);

#endif
