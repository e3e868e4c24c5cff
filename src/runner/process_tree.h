/* All the processes that descend from this one, which must lead its session and be a subreaper. */
#ifndef GAVEL_RUNNER_PROCESS_TREE_H
#define GAVEL_RUNNER_PROCESS_TREE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct usage {
    int64_t cpu_ns;
    int64_t memory; /* resident bytes, and page tables */
    int processes;
    int threads;
};

/* What the living ones use together. `first` is the eldest. Memory that they share counts once,
 * unless the sum is within `known_memory` even so. Within `most`, their memory may be as much as a
 * quarter too low. Once they have more processes or threads than
 * `most`, or one alone has more memory, the count stops short, and they may have been killed. */
struct usage process_tree_measure(pid_t first, int64_t known_memory, const struct usage *most);

/* Whether they all wait for something of their own, and not for a processor or the disk. */
bool process_tree_is_asleep(pid_t first, const struct usage *most);

/* Is given a thread's folder in /proc. Returns whether to go on to the process's next thread. */
typedef bool inspect_fn(const char *thread, void *context);

/* Inspects each of them. If they get past `most` in the meantime, they are killed, and this returns
 * what they used then. Otherwise it returns zeros. */
struct usage process_tree_inspect(pid_t first, const struct usage *most, inspect_fn *inspect,
                                  void *context);

/* Kills and reaps them all, and gives the wait status of `first`, which leads a process group.
 * Returns their CPU time in all, and the peak memory of the largest. */
struct usage process_tree_end(pid_t first, int *status);

#endif
