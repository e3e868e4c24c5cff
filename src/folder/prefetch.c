#include "folder/prefetch.h"

#include <errno.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner/interrupt.h"

struct step {
    void (*task)(struct work *work, void *context, int number);
    void *context;
    int number;
};

static void take_step(struct work *work, void *context)
{
    const struct step *step = context;

    step->task(work, step->context, step->number);
}

static void stop_soon(int signal)
{
    (void)signal;
    interrupt_request(); // NOLINT(bugprone-signal-handler,cert-sig30-c): it only sets a flag
}

/* A child that cannot be started only means that we compile those programs ourselves. */
void prefetch_begin(struct work *work, struct prefetch *prefetch, int count,
                    void (*task)(struct work *work, void *context, int number),
                    void (*finish)(void *context), void *context)
{
    prefetch->has_begun = true;
    for (int child = 0; child < PREFETCH_CHILDREN && child < count; child++) {
        if ((prefetch->children[child] = fork()) != 0)
            continue;
        signal(SIGTERM, stop_soon);
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        close_range(STDERR_FILENO + 1, ~0U, 0);
        for (int number = child; number < count && !interrupt_is_due(); number += PREFETCH_CHILDREN)
            work_try(work, take_step, &(struct step){task, context, number});
        finish(context);
        _exit(0);
    }
}

void prefetch_end(struct prefetch *prefetch)
{
    for (pid_t *child = prefetch->children; child != prefetch->children + PREFETCH_CHILDREN;
         *child++ = 0)
        if (*child > 0 && kill(*child, SIGTERM) == 0)
            TEMP_FAILURE_RETRY(waitpid(*child, NULL, 0));
}
