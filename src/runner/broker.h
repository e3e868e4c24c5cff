/* The broker is a thread of a supervisor. It answers two kinds of system call that the sandbox's
 * filter holds up, because neither the filter nor Landlock can judge them.
 *
 * - A program may signal the processes of its own run, and no other. Landlock can see to that only
 *   since Linux 6.12, and a filter cannot know which processes those are.
 * - A program may learn the size of a file only if it may read the file, or it could tell a hidden
 *   test's YES from a NO. Landlock does not check stat(). So the broker, which is under the same
 *   rules of Landlock, makes the call in the program's place. */
#ifndef GAVEL_RUNNER_BROKER_H
#define GAVEL_RUNNER_BROKER_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

struct broker {
    int listener;          /* from sandbox_filter_load() */
    _Atomic uint64_t sent; /* a bit for each signal that a program has sent */
};

static inline uint64_t broker_bit_of(int signal)
{
    return signal > 0 && signal < 64 ? 1ULL << signal : 0;
}

/* Answers calls for as long as the process lives. */
void broker_serve(struct broker *broker);

/* Whether this machine lets a broker answer stat(). That takes a listener, of which a process can
 * have only one, and leave to read and write a child's memory. */
bool broker_can_hide_sizes(void);

#endif
