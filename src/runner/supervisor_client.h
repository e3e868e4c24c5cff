/* gavel's side of a supervisor (see supervisor.h). What fails here is FAULT_INTERNAL. */
#ifndef GAVEL_RUNNER_SUPERVISOR_CLIENT_H
#define GAVEL_RUNNER_SUPERVISOR_CLIENT_H

#include "base/text.h"
#include "base/work.h"
#include "runner/supervisor.h"

enum { SUPERVISOR_MOST_AT_ONCE = 256 };

/* What a supervisor runs. */
struct launch {
    enum role role;
    char **command;
    const char *scratch; /* these three are NULL for a command that runs where gavel does */
    const char *folder;  /* to run in; unless it is a tool's, it is made now */
    const struct sandbox_policy *sandbox; /* may be NULL; `folder` takes the place of its scratch */
};

/* Start from zero. */
struct supervisor {
    pid_t pid; /* 0 unless it is alive */
    struct channel channel;
    struct limits limits; /* of the last run */
    bool is_running;      /* that run has not been ended */
};

void supervisor_start(struct work *work, struct supervisor *supervisor,
                      const struct launch *launch);

/* Ends it and all that it runs, if it is alive. */
void supervisor_stop(struct supervisor *supervisor);

/* Each run that is begun must be ended, even if it is cancelled. */
void supervisor_begin_run(struct work *work, struct supervisor *supervisor, struct text input,
                          struct limits limits);
void supervisor_cancel_run(struct work *work, const struct supervisor *supervisor);
struct ending supervisor_end_run(struct work *work, struct supervisor *supervisor);

/* Waits until one of them is ready to end its run, and returns its place, or -1 once an interrupt
 * is due. Those that are NULL are passed over. */
int supervisor_wait(struct work *work, struct supervisor *const *supervisors, int count);

/* The first `size` bytes that the last run printed. A NUL follows. */
struct text supervisor_output(struct work *work, const struct supervisor *supervisor, size_t size);

/* What it wrote to standard error, without the middle if that was long. */
struct text supervisor_errors(struct work *work, const struct supervisor *supervisor,
                              const struct ending *ending);

/* How the last run read its input. It can reopen that as /dev/stdin, or by a link to that. */
enum input_use { INPUT_UNREAD, INPUT_READ, INPUT_REOPENED };
enum input_use supervisor_input_use(const struct supervisor *supervisor);

/* Fails, with errno's reason, unless `done`. `what` follows "cannot". */
void require_done(struct work *work, bool done, const char *what);

#endif
