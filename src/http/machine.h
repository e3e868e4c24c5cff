/* What the daemon asks of the operating system. */
#ifndef GAVEL_HTTP_MACHINE_H
#define GAVEL_HTTP_MACHINE_H

#include "base/work.h"

/* The CPUs that this process may run on, or its control group's quota if that is less. */
int machine_cpus(struct work *work);

/* One for each CPU, but no more than fit in the limit on tasks that the files in deploy/ set. */
int machine_default_workers(int cpus);

/* How many CPUs the control groups allow, rounded up, or INT_MAX. `root` is put before the paths
 * /proc and /sys; only tests pass anything but "". */
int machine_cpu_quota(struct work *work, const char *root);

/* Raises the limit on descriptors, and returns how many of `wanted` connections then fit beside
 * those that the workers and the runners, `threads` in all, may need. */
int64_t machine_fit_connections(int64_t wanted, int64_t threads);

/* Call before the first thread starts. */
void machine_tune_malloc(void);

/* Gives the memory that malloc holds unused back to the system. */
void machine_trim_memory(void);

/* The `trim` of a quota that bounds resident memory. */
void machine_trim_quota(struct quota *quota);

int64_t machine_resident_bytes(void);

#endif
