#include "runner/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/deadline.h"
#include "runner/spawn.h"

enum {
    LOOK_EVERY_MS = 10,
    HOST_GRACE_MS = 100, /* to finish a run that is no longer wanted, which saves starting anew */
};
enum source { FROM_OUTPUT, FROM_ERROR, FROM_HOST, FROM_CHILDREN, FROM_GAVEL, SOURCES };

struct watch {
    struct channel channel;
    const struct launch *launch;
    struct pollfd sources[SOURCES];
    int to_host;
    pid_t pid;             /* 0 while nothing is alive */
    int64_t cpu_before_ns; /* what a host had used before this run */

    /* The present run. */
    struct limits limits;
    int64_t start_ns;
    int64_t looked_ns; /* when its use was last measured */
    int64_t busy_ns;   /* when its CPU time last grew */
    struct ending ending;
};

static void limit_stack(int64_t bytes)
{
    struct rlimit stack;

    if (getrlimit(RLIMIT_STACK, &stack) != 0)
        return;
    stack.rlim_cur = (rlim_t)bytes < stack.rlim_max ? (rlim_t)bytes : stack.rlim_max;
    setrlimit(RLIMIT_STACK, &stack);
}

/* Returns the end to write to, or -1. */
static int open_pipe(struct pollfd *source)
{
    int ends[2];

    if (pipe2(ends, O_CLOEXEC) != 0)
        return -1;
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    source->fd = ends[0];
    return ends[1];
}

static void close_if_open(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

/* A host is given its arguments for each run, and any other command when it starts. */
static int spawn_command(struct watch *watch, const int *descriptors)
{
    enum { MOST_WORDS = 1024 };
    const struct launch *launch = watch->launch;
    char *rest = launch->role == ROLE_HOST ? NULL : watch->limits.arguments;
    char *words[MOST_WORDS + sizeof watch->limits.arguments];
    size_t count = 0;

    for (; launch->command[count]; count++) {
        if (count == MOST_WORDS)
            return E2BIG;
        words[count] = launch->command[count];
    }
    while (rest && *rest)
        words[count++] = strsep(&rest, " ");
    words[count] = NULL;
    return spawn(&watch->pid, words, launch->sandbox, descriptors,
                 launch->role == ROLE_HOST ? 5 : 3);
}

/* Returns an errno, or 0. */
static int start(struct watch *watch)
{
    const struct launch *launch = watch->launch;
    int output = open_pipe(&watch->sources[FROM_OUTPUT]);
    int errors = open_pipe(&watch->sources[FROM_ERROR]);
    int requests[2] = {-1, -1};
    int replies = -1;
    bool opened = output >= 0 && errors >= 0;

    if (opened && launch->role == ROLE_HOST)
        opened = pipe2(requests, O_CLOEXEC | O_NONBLOCK) == 0 &&
                 fcntl(requests[0], F_SETFL, 0) == 0 &&
                 (replies = open_pipe(&watch->sources[FROM_HOST])) >= 0;
    watch->to_host = requests[1];

    int error = opened ? 0 : errno;
    int given[] = {watch->channel.input, output, launch->role == ROLE_TOOL ? output : errors,
                   requests[0], replies};
    limit_stack(watch->limits.stack);
    if (!error)
        error = spawn_command(watch, given);
    close_if_open(&output);
    close_if_open(&errors);
    close_if_open(&requests[0]);
    close_if_open(&replies);
    return error;
}

static void keep_output(struct watch *watch, const char *bytes, ssize_t size)
{
    struct ending *ending = &watch->ending;
    ssize_t written =
        pwrite(watch->channel.output, bytes, (size_t)size, OUTPUT_OFFSET + ending->output_size);

    if (written != size)
        ending->error = written < 0 ? errno : ENOSPC;
    ending->output_size += size;
    if (ending->output_size > watch->limits.output)
        ending->excess = EXCESS_OUTPUT;
}

static void keep_error(struct watch *watch, const char *bytes, ssize_t size)
{
    struct ending *ending = &watch->ending;
    ssize_t room = OUTPUT_OFFSET - ending->error_size;

    if (room > 0 && pwrite(watch->channel.output, bytes, (size_t)(size < room ? size : room),
                           ending->error_size) < 0)
        ending->error = errno;
    for (ssize_t i = size > ENDING_ERROR_TAIL ? size - ENDING_ERROR_TAIL : 0; i < size; i++)
        ending->error_tail[(ending->error_size + i) % ENDING_ERROR_TAIL] = bytes[i];
    ending->error_size += size;
}

/* Takes what waits in a pipe. False if that was nothing. */
static bool take(struct watch *watch, enum source source)
{
    static char bytes[1 << 16];
    int *fd = &watch->sources[source].fd;
    ssize_t size = *fd < 0 ? 0 : read(*fd, bytes, sizeof bytes);

    if (size == 0)
        close_if_open(fd);
    else if (size > 0 && source == FROM_OUTPUT)
        keep_output(watch, bytes, size);
    else if (size > 0)
        keep_error(watch, bytes, size);
    return size > 0;
}

/* A host may still be writing, but no more than a pipe holds belongs to the run. */
static void take_the_rest(struct watch *watch)
{
    enum { MOST_READS = 32 };

    for (enum source source = FROM_OUTPUT; source <= FROM_ERROR; source++)
        for (int i = 0; i < MOST_READS && watch->ending.excess != EXCESS_OUTPUT; i++)
            if (!take(watch, source))
                break;
}

static void take_reply(struct watch *watch)
{
    char reply;

    if (read(watch->sources[FROM_HOST].fd, &reply, 1) != 1) {
        close_if_open(&watch->sources[FROM_HOST].fd);
        return;
    }
    watch->ending.replied = true;
    watch->ending.status = W_EXITCODE(reply == 'y' ? 0 : 1, 0);
}

/* Leaves the program unreaped, so that its number still names its process group. */
static bool has_ended(const struct watch *watch)
{
    struct signalfd_siginfo notice;
    siginfo_t child = {0};

    return read(watch->sources[FROM_CHILDREN].fd, &notice, sizeof notice) > 0 &&
           waitid(P_PID, (id_t)watch->pid, &child, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           child.si_pid != 0;
}

static enum excess find_excess(const struct watch *watch, struct usage now)
{
    const struct sandbox *sandbox = watch->launch->sandbox;
    const struct usage *peak = &watch->ending.usage;

    if (peak->memory > watch->limits.memory)
        return EXCESS_MEMORY;
    if (peak->cpu_ns > watch->limits.cpu_ns)
        return EXCESS_CPU;
    if (sandbox &&
        (now.processes > sandbox->limits.processes || now.threads > sandbox->limits.threads))
        return EXCESS_TASKS;
    return sandbox && sandbox_scratch_is_overfull(sandbox) ? EXCESS_FILES : EXCESS_NONE;
}

static void account(struct watch *watch, struct usage usage)
{
    struct ending *ending = &watch->ending;

    if (ending->usage.cpu_ns < usage.cpu_ns - watch->cpu_before_ns) {
        ending->usage.cpu_ns = usage.cpu_ns - watch->cpu_before_ns;
        watch->busy_ns = watch->looked_ns;
    }
    if (ending->usage.memory < usage.memory)
        ending->usage.memory = usage.memory;
    if (!ending->excess)
        ending->excess = find_excess(watch, usage);
}

static void measure(struct watch *watch)
{
    const struct sandbox *sandbox = watch->launch->sandbox;
    const struct usage most = {
        .memory = watch->limits.memory,
        .processes = sandbox ? sandbox->limits.processes : INT_MAX,
        .threads = sandbox ? sandbox->limits.threads : INT_MAX,
    };

    account(watch, process_tree_measure(watch->pid, watch->ending.usage.memory, &most));
}

/* The wall limit is for a program that waits. One that still computes is merely on a busy machine,
 * and gets much longer. */
static void look(struct watch *watch)
{
    int64_t now = clock_now_ns();
    int64_t wall_limit = watch->limits.cpu_ns * 3 / 2 + NS_PER_S;

    if (now - watch->looked_ns < LOOK_EVERY_MS * NS_PER_MS)
        return;
    watch->looked_ns = now;
    measure(watch);
    if (now - watch->busy_ns < NS_PER_S)
        wall_limit *= 10;
    if (!watch->ending.excess && now - watch->start_ns > wall_limit)
        watch->ending.excess = EXCESS_WALL;
}

/* Until the program ends, passes a limit, or is no longer wanted. */
static void follow(struct watch *watch)
{
    struct pollfd *sources = watch->sources;
    const struct ending *ending = &watch->ending;
    int64_t grace_ns = watch->launch->role == ROLE_HOST ? HOST_GRACE_MS * NS_PER_MS : 0;
    int64_t stop_ns = INT64_MAX;

    while (!ending->excess && !ending->error && !ending->replied && clock_now_ns() < stop_ns) {
        poll(sources, SOURCES, LOOK_EVERY_MS);
        for (enum source source = FROM_OUTPUT; source <= FROM_ERROR; source++)
            if (sources[source].revents)
                take(watch, source);
        if (sources[FROM_HOST].revents)
            take_reply(watch);
        else if (sources[FROM_CHILDREN].revents && has_ended(watch))
            break;
        if (sources[FROM_GAVEL].revents & ~POLLIN)
            break;
        if (sources[FROM_GAVEL].revents) {
            stop_ns = clock_now_ns() + grace_ns;
            sources[FROM_GAVEL].events &= ~POLLIN;
        }
        look(watch);
    }
    sources[FROM_GAVEL].events |= POLLIN;
}

/* Kills whatever is alive, and closes its pipes. */
static void end(struct watch *watch)
{
    if (watch->pid)
        account(watch, process_tree_end(watch->pid, &watch->ending.status));
    take_the_rest(watch);
    for (enum source source = FROM_OUTPUT; source <= FROM_HOST; source++)
        close_if_open(&watch->sources[source].fd);
    close_if_open(&watch->to_host);
    watch->pid = 0;
    watch->cpu_before_ns = 0;
}

static void run(struct watch *watch, struct limits limits)
{
    struct ending *ending = &watch->ending;

    if (limits.new_host)
        end(watch);
    watch->limits = limits;
    if (watch->pid)
        watch->cpu_before_ns += ending->usage.cpu_ns;
    *ending = (struct ending){0};
    watch->start_ns = watch->looked_ns = watch->busy_ns = clock_now_ns();
    if (!watch->pid)
        ending->error = start(watch);
    if (!ending->error && watch->to_host >= 0 &&
        dprintf(watch->to_host, "%s\n", limits.arguments) < 0)
        close_if_open(&watch->to_host);
    follow(watch);
    ending->wall_ns = clock_now_ns() - watch->start_ns;
    if (ending->replied) {
        take_the_rest(watch);
        measure(watch);
    }
    if (!ending->replied || ending->excess || ending->error) {
        ending->replied = false;
        end(watch);
    }
}

/* Between runs a host must keep quiet, and within the last run's limits. Returns when gavel has
 * more to say, or the host is gone. */
static void watch_idle_host(struct watch *watch)
{
    const struct pollfd *sources = watch->sources;

    while (watch->pid) {
        if (poll(watch->sources, SOURCES, LOOK_EVERY_MS) == 0)
            measure(watch);
        if (watch->ending.excess || sources[FROM_OUTPUT].revents || sources[FROM_ERROR].revents ||
            sources[FROM_HOST].revents || sources[FROM_CHILDREN].revents)
            end(watch);
        else if (sources[FROM_GAVEL].revents)
            return;
    }
}

/* Returns a descriptor that is readable when a child has ended, or -1. */
static int settle_in(const struct launch *launch)
{
    sigset_t signals;

    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, NULL);
    signal(SIGCHLD, SIG_DFL);
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* Java needs a UTF-8 locale to find a class whose name is not ASCII. */
    if (launch->folder && (chdir(launch->folder) != 0 || setenv("TMPDIR", launch->folder, 1) != 0 ||
                           setenv("LC_ALL", "C.UTF-8", 1) != 0))
        return -1;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    return signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
}

void supervisor_serve(struct channel channel, const struct launch *launch)
{
    int children = settle_in(launch);
    struct limits limits;
    struct watch watch = {
        .channel = channel,
        .launch = launch,
        .to_host = -1,
        .sources = {[FROM_OUTPUT] = {.fd = -1, .events = POLLIN},
                    [FROM_ERROR] = {.fd = -1, .events = POLLIN},
                    [FROM_HOST] = {.fd = -1, .events = POLLIN},
                    [FROM_CHILDREN] = {.fd = children, .events = POLLIN},
                    [FROM_GAVEL] = {.fd = channel.socket, .events = POLLIN | POLLRDHUP}},
    };

    while (children >= 0 && recv(channel.socket, &limits, sizeof limits, 0) == sizeof limits) {
        if (limits.cpu_ns > 0) {
            run(&watch, limits);
            send(channel.socket, &watch.ending, sizeof watch.ending, MSG_NOSIGNAL);
        }
        watch_idle_host(&watch);
    }
    end(&watch);
    _exit(0);
}
