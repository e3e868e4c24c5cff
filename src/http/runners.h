/* The daemon's runner processes. A runner is gavel's own binary, started afresh, so it has none of
 * the daemon's memory, environment or descriptors. It takes one job and exits, and the next is
 * started at once. So a submission can leave nothing behind for the next one, and a runner that
 * dies is replaced in the same way as one that has finished. */
#ifndef GAVEL_HTTP_RUNNERS_H
#define GAVEL_HTTP_RUNNERS_H

#include <pthread.h>

#include "api/api.h"
#include "http/settings.h"

struct runners {
    int64_t count;
    struct folder_settings folders;
    bool hides_sizes;     /* of the folders' files, from programs */
    atomic_llong deaths;  /* of runners that were neither finished nor stopped */
    pthread_mutex_t lock; /* for the runners that have no job */
    struct runner *all;

    /* The job that precompiles, in the background. */
    atomic_bool wants_precompiled;
    struct runner_call *precompiling; /* NULL until it has been begun */
    pthread_t precompiler;
    int64_t precompiled_ns; /* when */
};

/* One job for a runner, and its reply. */
struct runner_call {
    struct text request;        /* serialised */
    struct work work;           /* holds the reply's body */
    double timeout_s;           /* on the wall clock, from when a runner has it */
    const char *scratch_parent; /* NULL for the usual one */
    atomic_bool cancelled;
    void (*progress)(struct runner_call *call, struct text line, bool is_urgent); /* may be NULL */
    bool (*others_wait)(struct runner_call *call);                                /* likewise */
    void (*take_result)(struct runner_call *call, struct text result); /* likewise; it may fail */

    struct reply reply;
    struct text sequel;              /* see RUNNER_SEQUEL; it may be empty */
    char warning[FAULT_DETAIL_SIZE]; /* the last, for the log; it may be empty */
    struct runner_message last_message;
    struct error_storage error;
};

/* Tests the sandbox, and fails with the reason if it does not hold. Call it before any thread. */
void runners_start(struct runners *runners, struct work *work, const struct settings *settings);

/* Waits until they have all exited. None may have a job. */
void runners_stop(struct runners *runners);

/* Gives the call to a runner, and sets its reply. When this returns, the job's processes and files
 * are gone. It blocks, and at most `count` threads may be in it. */
void runners_call(struct runners *runners, struct runner_call *call);

/* If a job has missed something precompiled, has that made by one more runner, unless that
 * was tried just now. */
void runners_precompile(struct runners *runners);

/* Replaces those that have died while they had no job. */
void runners_replace_dead(struct runners *runners);

#endif
