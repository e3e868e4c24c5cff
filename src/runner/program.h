/* The one way to run a program, be it a learner's or a folder's generator: a command or a source,
 * through supervisors.
 *
 * A hunt is hundreds of tiny runs, and starting Python, the JVM or Node takes far longer than one
 * of them. So a run may be warm: it goes to a host, which has the runtime loaded already. A host
 * only imitates a new process, so all that we ever believe of it is a success, with time and memory
 * to spare. Any other run is done again in a new process, and that result counts. One input in a
 * hundred, the first included, goes there in any case. A program that does not take to its host
 * loses it. */
#ifndef GAVEL_RUNNER_PROGRAM_H
#define GAVEL_RUNNER_PROGRAM_H

#include "judge/result.h"
#include "runner/build.h"

enum { PROGRAM_MAX_JOBS = SUPERVISOR_MOST_AT_ONCE };

struct program_options {
    const struct problem *problem; /* for its limits; NULL if each order has its own */
    double time_scale;             /* on top of the language's allowance; 0 for 1 */
    double memory_scale;
    int64_t least_time_ms; /* the limits are raised to these */
    int64_t least_memory_mb;
    int jobs;                             /* how many runs may go on at once */
    bool cold;                            /* every run gets a new process */
    const struct sandbox_policy *sandbox; /* for a source: see build_start(); may be NULL */
};

/* The most that any one run had. Only runs in a new process count towards the time and the memory.
 */
struct cost {
    int64_t time_ns;
    int64_t memory;
    size_t input_size;
};

/* Start from zero. It keeps memory in the arena, so start it before a hunt. */
struct program {
    char **command;     /* as the user gave it; NULL for a source */
    struct build build; /* for a source */
    int64_t time_limit_ns;
    int64_t memory_limit; /* bytes */
    int64_t stack_limit;
    int job_count; /* they are numbered from 0 */
    struct job *jobs;

    int64_t stopped_after_ns; /* the wall time of the last run that was cancelled; 0 if none was */

    struct cost cost;

    /* How warm runs have fared. */
    int64_t warm_offers;
    int64_t warm_hits;
    int64_t warm_misses;

    /* What the runs have shown of how it takes its input. */
    bool read_input;
    bool ended_normally;
    bool reopened_input; /* a run read it under a name, and not as standard input */
    bool wrote_output_file;
    char missing_file[256];
};

/* What it points to must last until the run has ended. */
struct run_order {
    struct text input;
    const char *arguments;          /* words with a space between them; may be NULL */
    const struct named_text *files; /* to find in its folder; may be NULL */
    int64_t time_limit_ns;          /* 0 for the program's */
    int64_t output_limit;           /* bytes */
    bool warm;                      /* if it can be */
    bool is_hidden;   /* the program keeps nothing of the run but its time and memory */
    bool trusts_host; /* it is warm and is not done again, for a guess that decides no verdict */
    const struct solved *solved; /* if it is known, only a right answer is a success */
    /* For a source without a problem, in place of the arguments and the limits above. A language
     * that needs a stack of some size gets that. The result has all of the output, however the run
     * ends. */
    const struct limits *limits;
};

/* The order for a run that is to be judged. */
struct run_order order_to_solve(const struct solved *input);

/* Whatever happens, even a
 * fault, call program_stop() later. program_start_source() returns false for a compile error, and
 * then `build.messages` has the compiler's. */
void program_start_command(struct work *work, struct program *program, char **command,
                           const struct program_options *options);
bool program_start_source(struct work *work, struct program *program, const struct source *source,
                          const struct program_options *options);

/* Ends every process, and removes the scratch folder. That also happens, a moment later, if gavel
 * dies. It is safe to call again. */
void program_stop(struct program *program);

/* Ends its hosts, and whatever a run has left alive in one. The next warm run starts another. */
void program_stop_hosts(struct program *program);

/* Runs it once, while no other run of it is going on. Fails if the command cannot start, or if the
 * wait is interrupted. */
struct result program_run(struct work *work, struct program *program, struct run_order order);

/* The same in steps, for several runs at once. The first starts a run on a job that is idle. The
 * second waits until one has ended, and returns its job. The third
 * takes the result of that job, and makes it idle. */
void program_begin_run(struct work *work, struct program *program, int number,
                       struct run_order order);
int program_wait(struct work *work, struct program *program);
struct result program_end_run(struct work *work, struct program *program, int number);

/* Stops the runs that are going on, and makes every job idle. */
void program_cancel_runs(struct work *work, struct program *program);

#endif
