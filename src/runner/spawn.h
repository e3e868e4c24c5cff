/* The one place where a supervisor starts a compiler, a program or a host. */
#ifndef GAVEL_RUNNER_SPAWN_H
#define GAVEL_RUNNER_SPAWN_H

#include <semaphore.h>
#include <sys/types.h>

#include "runner/broker.h"
#include "runner/sandbox.h"

/* The kernel takes longer to load the sandbox's filter than to run a small program. So one thread
 * loads it once, and starts every program, which inherits it. The broker has a thread too, which is
 * under Landlock but not under the filter. */
struct spawner {
    const struct sandbox *sandbox; /* NULL to run programs as we do; there are then no threads */
    struct broker broker;

    sem_t filtered;
    sem_t asked;
    sem_t answered;
    char *const *command;
    const int *descriptors;
    int count;
    pid_t pid;
    volatile int error;
};

/* It lasts as long as the process, and must not move. Returns an errno, or 0. */
int spawner_start(struct spawner *spawner, const struct sandbox *sandbox);

/* Starts the command in a process group of its own, with no signal blocked, and with `descriptors`
 * as its first `count`. Without a sandbox it is looked for on PATH. Returns an errno, or 0. */
int spawn(struct spawner *spawner, pid_t *pid, char *const *command, const int *descriptors,
          int count);

#endif
