#include "http/machine.h"

#include <fcntl.h>
#include <limits.h>
#include <malloc.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/text.h"

/* A file of the kernel's as a string, which is empty if there is no such file. */
static char *read_into(char *contents, size_t capacity, const char *path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t size = file < 0 ? 0 : read(file, contents, capacity - 1);

    if (file >= 0)
        close(file);
    contents[size < 0 ? 0 : size] = '\0';
    return contents;
}

/* The number in a file's `index`th word, or 0. */
static int64_t read_number(const char *path, int index)
{
    char contents[128];
    struct text rest = text_trim(text_from(read_into(contents, sizeof contents, path)));
    int64_t number;

    while (index--)
        text_cut(&rest, ' ');
    return text_to_integer(text_cut(&rest, ' '), &number) ? number : 0;
}

static int quota_of_group(struct work *work, const char *group, bool version_2)
{
    const char *quota_file = version_2 ? "cpu.max" : "cpu.cfs_quota_us";
    const char *period_file = version_2 ? "cpu.max" : "cpu.cfs_period_us";
    int64_t quota = read_number(work_printf(work, "%s/%s", group, quota_file), 0);
    int64_t period = read_number(work_printf(work, "%s/%s", group, period_file), version_2);

    if (quota <= 0 || period <= 0 || quota / period >= INT_MAX)
        return INT_MAX;
    return (int)((quota - 1) / period + 1);
}

/* Any group above ours may set the limit. In a container the top one is the container's own, and
 * the path may not exist. */
static int quota_along(struct work *work, const char *root, struct text path, bool version_2)
{
    int least = INT_MAX;

    for (size_t size = 0; size <= path.size; size++) {
        if (size < path.size && path.data[size] != '/')
            continue;

        const char *group = work_printf(work, "%s/sys/fs/cgroup%s%.*s", root,
                                        version_2 ? "" : "/cpu", (int)size, path.data);
        int quota = quota_of_group(work, group, version_2);
        least = quota < least ? quota : least;
    }
    return least;
}

int machine_cpu_quota(struct work *work, const char *root)
{
    char contents[8192];
    struct text lines = text_from(
        read_into(contents, sizeof contents, work_printf(work, "%s/proc/self/cgroup", root)));
    int least = INT_MAX;

    while (lines.size) {
        struct text line = text_cut(&lines, '\n'); /* ID:CONTROLLERS:PATH */

        text_cut(&line, ':');

        struct text controllers = text_cut(&line, ':');
        bool version_2 = controllers.size == 0;
        bool has_cpu = version_2;
        while (controllers.size)
            has_cpu |= text_is(text_cut(&controllers, ','), "cpu");

        int quota = has_cpu ? quota_along(work, root, line, version_2) : INT_MAX;
        least = quota < least ? quota : least;
    }
    return least;
}

int machine_cpus(struct work *work)
{
    cpu_set_t allowed;
    long cpus = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                                    : sysconf(_SC_NPROCESSORS_ONLN);
    int quota = machine_cpu_quota(work, "");

    return cpus < 1 ? 1 : (int)(cpus < quota ? cpus : quota);
}

int machine_default_workers(int cpus)
{
    enum { MOST = 64 };

    return cpus < MOST ? cpus : MOST;
}

int64_t machine_fit_connections(int64_t wanted, int64_t threads)
{
    rlim_t others = 16 + 2 * (rlim_t)threads;
    rlim_t needed = (rlim_t)wanted + others;
    struct rlimit limit;

    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed)
        return wanted;

    struct rlimit raised = {needed < limit.rlim_max ? needed : limit.rlim_max, limit.rlim_max};
    if (setrlimit(RLIMIT_NOFILE, &raised) == 0)
        limit = raised;
    return limit.rlim_cur > others ? (int64_t)(limit.rlim_cur - others) : 1;
}

/* Left alone, glibc raises its thresholds after a burst and keeps tens of megabytes in each
 * thread's heap, where malloc_trim() does not reach. Work takes memory in few, large blocks, so
 * one heap is not fought over. A solver's scratch memory is reused from that heap, since faulting
 * in fresh pages would cost as much as the solving; anything larger goes straight back. */
void machine_tune_malloc(void)
{
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 12 * 1024 * 1024);
    mallopt(M_TRIM_THRESHOLD, 48 * 1024 * 1024);
#endif
}

void machine_trim_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

/* `freed` also counts memory that has been reused since, so it is often far too high. It cannot be
 * more than all that is resident, and if even that fits, malloc may keep what it has. */
void machine_trim_quota(struct quota *quota)
{
    size_t resident = (size_t)machine_resident_bytes();
    bool fits = resident && resident + atomic_load(&quota->used) <= quota->limit;

    atomic_store(&quota->freed, fits ? resident : 0);
    if (!fits)
        machine_trim_memory();
}

int64_t machine_resident_bytes(void)
{
    return read_number("/proc/self/statm", 1) * sysconf(_SC_PAGESIZE);
}
