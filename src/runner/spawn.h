/* The one place where a supervisor starts a compiler, a program or a host. */
#ifndef GAVEL_RUNNER_SPAWN_H
#define GAVEL_RUNNER_SPAWN_H

#include <sys/types.h>

#include "runner/sandbox.h"

enum { SPAWN_MOST_DESCRIPTORS = 5 };

struct child {
    pid_t pid;
    int signals; /* for sandbox_answer_signal(); -1 if there is nothing to answer */
};

/* Starts the command in a process group of its own, with no signal blocked, and with `descriptors`
 * as its first `count`. Without a sandbox it runs as we do, and is looked for on PATH. The caller
 * must have one thread. Returns an errno, or 0. */
int spawn(struct child *child, char *const *command, const struct sandbox *sandbox,
          const int *descriptors, int count);

#endif
