/* Linux can total the use of a process tree only through cgroups, which take privileges. So we look
 * through /proc, at no more than the processes that were started after the first or are in our
 * session.
 *
 * The tree must not be able to hold a count up. So a count stops as soon as it has found too many
 * tasks, since they could fork faster than we read. And whatever looks at a process's pages is done
 * on a thread, because that needs a lock which a process can keep for as long as it takes to fill
 * gigabytes. */
#include "runner/process_tree.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/deadline.h"

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum {
    STATE = 3,
    PARENT = 4,
    GROUP = 5,
    SESSION = 6,
    FIRST_TIME = 14,
    LAST_TIME = 17,
    THREADS = 20,
    RESIDENT = 24,
};

/* What to do with each process of the tree, beside adding up its use. */
struct visit {
    bool shares_memory;
    bool kills;
    inspect_fn *inspect; /* may be NULL */
    void *context;
};

struct count {
    struct usage usage;
    int64_t largest; /* the memory of one process */
};

/* Reads a short file, and returns where `mark` last stands in it, or NULL. */
static char *read_up_to_last(const char *path, char mark, char *contents, size_t capacity)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);

    if (fd < 0)
        return NULL;

    ssize_t size = read(fd, contents, capacity - 1);
    close(fd);
    contents[size > 0 ? size : 0] = '\0';
    return strrchr(contents, mark);
}

static long newest_pid(void)
{
    char contents[128];
    const char *last_field = read_up_to_last("/proc/loadavg", ' ', contents, sizeof contents);

    return last_field ? strtol(last_field, NULL, 10) : 0;
}

/* The bytes in a line such as "\nPss:  12 kB", or -1 if there is none. */
static int64_t size_after(const char *contents, const char *label)
{
    const char *line = strstr(contents, label);

    return line ? strtoll(line + strlen(label), NULL, 10) * 1024 : -1;
}

/* Its resident memory, with each page divided among the processes that share it. This makes the
 * kernel walk the pages, so it is slow. */
static int64_t proportional_memory(pid_t pid, int64_t resident)
{
    char path[40];
    char contents[2048] = "";

    snprintf(path, sizeof path, "/proc/%d/smaps_rollup", pid);
    errno = 0;
    read_up_to_last(path, '\n', contents, sizeof contents);

    int64_t share = size_after(contents, "\nPss:");
    if (share >= 0)
        return share;
    return errno == ESRCH ? 0 : resident; /* ESRCH: it has just given its memory up */
}

/* Page tables count, because a program that scatters its pages can have gigabytes of them. */
struct memory {
    int64_t resident;
    int64_t page_tables;
};

/* False, with `memory` as it was, if that status file shows none. */
static bool read_memory(const char *path, struct memory *memory)
{
    char contents[4096] = "";

    read_up_to_last(path, '\n', contents, sizeof contents);

    struct memory found = {size_after(contents, "\nVmRSS:"), size_after(contents, "\nVmPTE:")};
    if (found.page_tables >= 0)
        *memory = found;
    return found.page_tables >= 0;
}

static void each_thread(pid_t pid, inspect_fn *inspect, void *context)
{
    char path[32];
    bool goes_on = true;

    snprintf(path, sizeof path, "/proc/%d/task", pid);

    DIR *threads = opendir(path);
    for (const struct dirent *entry; threads && goes_on && (entry = readdir(threads));) {
        char folder[sizeof path + sizeof entry->d_name];

        snprintf(folder, sizeof folder, "%s/%s", path, entry->d_name);
        goes_on = entry->d_name[0] == '.' || inspect(folder, context);
    }
    if (threads)
        closedir(threads);
}

/* Once its first thread has exited, a process's own files show no memory, but its other threads'
 * do. */
static bool look_for_memory(const char *thread, void *memory)
{
    char path[PATH_MAX];

    snprintf(path, sizeof path, "%s/status", thread);
    return !read_memory(path, memory);
}

static int64_t memory_of(pid_t pid, const int64_t *field, const struct visit *visit)
{
    struct memory memory = {field[RESIDENT] * sysconf(_SC_PAGESIZE), 0};
    char path[32];

    snprintf(path, sizeof path, "/proc/%d/status", pid);
    if (!read_memory(path, &memory) && field[THREADS] > 1)
        each_thread(pid, look_for_memory, &memory);
    else if (visit->shares_memory)
        memory.resident = proportional_memory(pid, memory.resident);
    return memory.resident + memory.page_tables;
}

/* One signal to its group also ends the processes that fork faster than we can list them. */
static void kill_member(pid_t pid, pid_t group)
{
    if (group > 1 && group != getpgrp())
        kill(-group, SIGKILL);
    kill(pid, SIGKILL);
}

/* Does nothing unless the process is in the tree. */
static void visit_member(pid_t pid, const struct visit *visit, struct count *count)
{
    struct usage *usage = &count->usage;
    char path[32];
    char contents[1024];
    int64_t field[RESIDENT + 1];

    snprintf(path, sizeof path, "/proc/%d/stat", pid);
    char *next = read_up_to_last(path, ')', contents, sizeof contents);
    if (!next || strlen(next) < strlen(") S"))
        return;
    next += strlen(") S");
    for (int i = STATE + 1; i <= RESIDENT; i++)
        field[i] = strtoll(next, &next, 10);
    if (pid == getpid() || (field[SESSION] != getpid() && field[PARENT] != getpid()))
        return;
    for (int i = FIRST_TIME; i <= LAST_TIME; i++)
        usage->cpu_ns += field[i] * (NS_PER_S / sysconf(_SC_CLK_TCK));

    int64_t memory = memory_of(pid, field, visit);
    if (count->largest < memory)
        count->largest = memory;
    usage->memory += memory;
    usage->processes++;
    usage->threads += (int)field[THREADS];
    if (visit->inspect)
        each_thread(pid, visit->inspect, visit->context);
    if (visit->kills)
        kill_member(pid, (pid_t)field[GROUP]);
}

/* Whether the tree is past `most`, however much memory its processes share. */
static bool is_past(const struct count *count, const struct usage *most)
{
    return count->largest > most->memory || count->usage.processes > most->processes ||
           count->usage.threads > most->threads;
}

static struct count visit_members(pid_t first, const struct visit *visit, const struct usage *most)
{
    struct count count = {0};
    bool pids_wrapped = newest_pid() < first;
    pid_t self = getpid();
    DIR *processes = opendir("/proc");

    if (!processes)
        return count;
    for (const struct dirent *entry; !is_past(&count, most) && (entry = readdir(processes));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);

        if (pid >= (pids_wrapped ? 1 : first) || (pid > 0 && getsid(pid) == self))
            visit_member(pid, visit, &count);
    }
    closedir(processes);
    return count;
}

struct sharing {
    pid_t first;
    const struct usage *most;
    int64_t known_memory;
    int64_t memory; /* the plain sum, until the thread lowers it */
};

/* Shares shift when a process forks or ends in the middle of a count, which can then come out too
 * high. So we count twice. */
static void *count_shared_memory(void *context)
{
    struct sharing *sharing = context;

    for (int i = 0; i < 2 && sharing->memory > sharing->known_memory; i++) {
        struct count count =
            visit_members(sharing->first, &(struct visit){.shares_memory = true}, sharing->most);

        if (sharing->memory > count.usage.memory)
            sharing->memory = count.usage.memory;
    }
    return NULL;
}

static bool ends_soon(pthread_t thread)
{
    enum { SOON_MS = 10 };
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);

    int64_t ns = now.tv_nsec + SOON_MS * NS_PER_MS;
    struct timespec until = {now.tv_sec + ns / NS_PER_S, ns % NS_PER_S};
    return pthread_timedjoin_np(thread, NULL, &until) == 0;
}

/* Does a task on a thread. If the tree gets past `most` in the meantime, it is killed, which frees
 * the lock. Then this is false, and `count` is the one that showed it. */
static bool do_on_thread(void *(*task)(void *), void *context, pid_t first,
                         const struct usage *most, struct count *count)
{
    pthread_t thread;

    if (pthread_create(&thread, NULL, task, context) != 0)
        return true;
    while (!ends_soon(thread)) {
        struct count now = visit_members(first, &(struct visit){0}, most);

        if (is_past(&now, most)) {
            kill(-first, SIGKILL);
            pthread_join(thread, NULL);
            *count = now;
            return false;
        }
    }
    return true;
}

struct inspection {
    pid_t first;
    const struct usage *most;
    struct visit visit;
};

static void *inspect_members(void *context)
{
    const struct inspection *inspection = context;

    visit_members(inspection->first, &inspection->visit, inspection->most);
    return NULL;
}

struct usage process_tree_inspect(pid_t first, const struct usage *most, inspect_fn *inspect,
                                  void *context)
{
    struct inspection inspection = {first, most, {.inspect = inspect, .context = context}};
    struct count count = {0};

    do_on_thread(inspect_members, &inspection, first, most, &count);
    count.usage.memory = count.largest;
    return count.usage;
}

struct states {
    int running;
    int on_disk;
};

static bool count_state(const char *thread, void *context)
{
    struct states *states = context;
    char path[PATH_MAX];
    char contents[1024];

    snprintf(path, sizeof path, "%s/stat", thread);

    const char *name_end = read_up_to_last(path, ')', contents, sizeof contents);
    states->running += name_end && strncmp(name_end, ") R", 3) == 0;
    states->on_disk += name_end && strncmp(name_end, ") D", 3) == 0;
    return !states->running;
}

/* The parent of a vfork() has the same state as a process that waits for the disk. */
bool process_tree_is_asleep(pid_t first, const struct usage *most)
{
    struct states states = {0};
    struct count count =
        visit_members(first, &(struct visit){.inspect = count_state, .context = &states}, most);

    return !states.running && (!states.on_disk || count.usage.processes > 1);
}

/* Sharing takes about as much CPU time as the tree itself does. So it is left out where no verdict
 * depends on it, and one process holds most of the memory anyway, as under a compiler. */
struct usage process_tree_measure(pid_t first, int64_t known_memory, const struct usage *most)
{
    struct count count = visit_members(first, &(struct visit){0}, most);
    int64_t sum = count.usage.memory;
    bool is_lopsided = sum <= most->memory && sum - count.largest <= sum / 4;
    struct sharing sharing = {first, most, known_memory, sum};

    if (!is_lopsided && !is_past(&count, most) && count.usage.processes > 1 && sum > known_memory &&
        do_on_thread(count_shared_memory, &sharing, first, most, &count))
        count.usage.memory = sharing.memory;
    if (is_lopsided || is_past(&count, most))
        count.usage.memory = count.largest;
    return count.usage;
}

static int64_t nanoseconds(struct timeval time)
{
    return time.tv_sec * NS_PER_S + time.tv_usec * NS_PER_US;
}

/* Whoever left the process group becomes our child when its parent dies, and is found then. */
struct usage process_tree_end(pid_t first, int *status)
{
    enum { LONGEST_WAIT_MS = 5000 }; /* for a process that we may not kill */
    const struct usage any = {.memory = INT64_MAX, .processes = INT_MAX, .threads = INT_MAX};
    struct usage usage = {0};
    struct rusage used;
    int waited_ms = 0;

    kill(-first, SIGKILL);
    kill(first, SIGKILL);
    for (pid_t pid = wait4(first, status, 0, &used); pid >= 0 && waited_ms < LONGEST_WAIT_MS;
         pid = wait4(-1, NULL, WNOHANG, &used)) {
        if (pid == 0) {
            visit_members(1, &(struct visit){.kills = true}, &any);
            usleep(1000);
            waited_ms++;
            continue;
        }
        usage.cpu_ns += nanoseconds(used.ru_utime) + nanoseconds(used.ru_stime);
        if (usage.memory < used.ru_maxrss * 1024)
            usage.memory = used.ru_maxrss * 1024;
    }
    return usage;
}
