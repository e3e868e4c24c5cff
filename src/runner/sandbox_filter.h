/* The sandbox's seccomp filter: the system calls that a program may make. */
#ifndef GAVEL_RUNNER_SANDBOX_FILTER_H
#define GAVEL_RUNNER_SANDBOX_FILTER_H

#include <linux/filter.h>
#include <stdbool.h>
#include <stdint.h>

enum { SANDBOX_FILTER_CAPACITY = 512 };

struct sandbox_filter {
    bool signals_are_scoped; /* Landlock keeps them inside the sandbox */
    bool holds_up_stat;      /* for the broker */
    bool waits_for_answers;  /* no signal interrupts a call that the broker has taken up */
    uint64_t password;       /* see sandbox_filter.c */
    unsigned short length;
    struct sock_filter code[SANDBOX_FILTER_CAPACITY];
};

/* Both return 0 or an errno. */
int sandbox_filter_build(struct sandbox_filter *filter);

/* Sets `listener` to a descriptor for the broker. If `listener` is NULL, or is set to -1, a program
 * may send a signal only where Landlock guards that, and stat() is not held up. */
int sandbox_filter_load(const struct sandbox_filter *filter, int *listener);

#endif
