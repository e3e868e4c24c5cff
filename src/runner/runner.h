/* A runner is the process that does one job for the daemon. http/runners.h is the daemon's side.
 * They talk over a stream socket that is the runner's
 * standard input. Both are the same binary, so the structs travel as they are.
 *
 *     daemon:  struct runner_job, then a serialised request (api/api.h)
 *     runner:  any number of notices, then the reply; each is a struct
 * runner_message and then its text daemon:  shuts its side down, which it may also do earlier, to
 * stop the work runner:  ends every process that it started, removes the scratch folder, and exits
 */
#ifndef GAVEL_RUNNER_RUNNER_H
#define GAVEL_RUNNER_RUNNER_H

#include <limits.h>

#include "base/text.h"
#include "base/work.h"

/* The word after the program's name that makes gavel a runner. It is not for users. */
#define RUNNER_COMMAND "--as-runner"

struct runner_job {
    char scratch[PATH_MAX]; /* an empty folder */
    int64_t deadline_ns;    /* on the monotonic clock */
    size_t size;
    bool hides_sizes; /* see runner/sandbox.h */

    /* A struct folder_settings. A path that is not set is empty. */
    char problems[PATH_MAX];
    char include[PATH_MAX];
    char cache[PATH_MAX];
    int64_t cache_size;
};

/* What came of a submission, for the metrics. */
struct verdict_labels {
    char language[16];
    char verdict[16];
};

/* What a message is, unless it is the reply. */
enum {
    RUNNER_PROGRESS,
    RUNNER_REPORT,   /* a line of progress that must go out at once */
    RUNNER_WARNING,  /* for the log */
    RUNNER_QUESTION, /* whether other jobs wait; the daemon answers with one bool */
    RUNNER_SEQUEL,   /* a request for the rest of this job, whose reply will replace the one that
                        follows */
    RUNNER_RESULT,   /* of one of the submissions in a job of Judge0's */
    RUNNER_NOTICES,
};

struct runner_message {
    int status; /* one of those, or the reply's */
    char content_type[64];
    struct verdict_labels labels;
    bool wants_precompiled; /* see precompiled.h */
    size_t size;
};

/* Answers a job, with runner_send(). */
typedef void runner_answer_fn(struct work *work, const struct runner_job *job, struct text request);

/* Waits for one job, has it answered, and clears up. Returns the process's exit status. */
int runner_main(runner_answer_fn *answer);

void runner_send(struct runner_message message, struct text text);

bool runner_has_queue(void);

#endif
