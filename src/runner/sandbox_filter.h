/* The sandbox's seccomp filter: the system calls that a program may make. */
#ifndef GAVEL_RUNNER_SANDBOX_FILTER_H
#define GAVEL_RUNNER_SANDBOX_FILTER_H

#include <linux/filter.h>
#include <stdbool.h>
#include <stdint.h>

enum { SANDBOX_FILTER_CAPACITY = 512 };

struct sandbox_filter {
    bool signals_are_scoped; /* Landlock keeps them inside the sandbox */
    uint64_t password;       /* see sandbox_filter.c */
    unsigned short length;
    struct sock_filter code[SANDBOX_FILTER_CAPACITY];
};

/* Both return 0 or an errno. */
int sandbox_filter_build(struct sandbox_filter *filter, bool signals_are_scoped);

/* Sets `signals` to a descriptor for sandbox_answer_signal(). If `signals` is NULL, or is set to
 * -1, a program may send a signal only where Landlock guards that. */
int sandbox_filter_load(const struct sandbox_filter *filter, int *signals);

#endif
