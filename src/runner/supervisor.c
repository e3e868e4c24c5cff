#include "runner/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/deadline.h"
#include "runner/deleted_files.h"
#include "runner/scratch.h"
#include "runner/spawn.h"

enum {
    LOOK_EVERY_MS = 10,
    LOOK_AT_TOOL_MS = 50, /* since nothing depends on just when a compiler passes a limit */
    LOOK_AT_IDLE_MS = 50,
    HOST_GRACE_MS = 100, /* to finish a run that is no longer wanted, which saves starting anew */
    FULL_DISK = 1024 * 1024, /* a disk with less room than this may have failed a write */
};
enum stream { FROM_OUTPUT, FROM_ERROR, FROM_HOST, FROM_CHILDREN, FROM_GAVEL, STREAMS };

struct watch {
    const struct setup *setup;
    char *const *command;
    const struct sandbox *sandbox; /* may be NULL */
    struct spawner spawner;
    int spawner_error;
    struct pollfd streams[STREAMS];
    int output; /* the ends that a program writes to; see open_outputs() */
    int errors;
    int to_host;
    pid_t pid;             /* 0 while nothing is alive */
    int64_t cpu_before_ns; /* what a host had used before this run */
    bool uses_files;       /* what is alive has changed its folder */

    /* The present run. */
    struct limits limits;
    int64_t start_ns;
    int64_t looked_ns; /* when its use was last measured */
    int64_t busy_ns;   /* when its CPU time last grew */
    int64_t slept_ns;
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
static int open_pipe(struct pollfd *stream)
{
    int ends[2];

    if (pipe2(ends, O_CLOEXEC) != 0)
        return -1;
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    stream->fd = ends[0];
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
    enum role role = watch->setup->role;
    char *rest = role == ROLE_HOST ? NULL : watch->limits.arguments;
    char *words[MOST_WORDS + sizeof watch->limits.arguments];
    size_t count = 0;

    for (; watch->command[count]; count++) {
        if (count == MOST_WORDS)
            return E2BIG;
        words[count] = watch->command[count];
    }
    while (rest && *rest)
        words[count++] = strsep(&rest, (char[]){watch->limits.separator, 0});
    words[count] = NULL;
    return spawn(&watch->spawner, &watch->pid, words, descriptors, role == ROLE_HOST ? 5 : 3);
}

static void close_outputs(struct watch *watch)
{
    close_if_open(&watch->output);
    close_if_open(&watch->errors);
    close_if_open(&watch->streams[FROM_OUTPUT].fd);
    close_if_open(&watch->streams[FROM_ERROR].fd);
}

/* Making two pipes, and waking for their ends, would be a fifth of what a short run costs us. So
 * they serve run after run, with whatever flags the last program set taken off. */
static bool open_outputs(struct watch *watch)
{
    if (watch->errors >= 0)
        return fcntl(watch->output, F_SETFL, 0) == 0 && fcntl(watch->errors, F_SETFL, 0) == 0;
    close_outputs(watch);
    return (watch->output = open_pipe(&watch->streams[FROM_OUTPUT])) >= 0 &&
           (watch->errors = open_pipe(&watch->streams[FROM_ERROR])) >= 0;
}

/* Returns an errno, or 0. */
static int start(struct watch *watch)
{
    enum role role = watch->setup->role;
    int requests[2] = {-1, -1};
    int replies = -1;
    bool opened = open_outputs(watch);

    if (opened && role == ROLE_HOST)
        opened = pipe2(requests, O_CLOEXEC | O_NONBLOCK) == 0 &&
                 fcntl(requests[0], F_SETFL, 0) == 0 &&
                 (replies = open_pipe(&watch->streams[FROM_HOST])) >= 0;
    watch->to_host = requests[1];

    int error = opened ? watch->spawner_error : errno;
    int given[] = {watch->setup->channel.input, watch->output,
                   watch->limits.merges_errors ? watch->output : watch->errors, requests[0],
                   replies};
    limit_stack(watch->limits.stack);
    if (!error)
        error = spawn_command(watch, given);
    close_if_open(&requests[0]);
    close_if_open(&replies);
    return error;
}

static void keep_output(struct watch *watch, const char *bytes, ssize_t size)
{
    struct ending *ending = &watch->ending;
    ssize_t written = pwrite(watch->setup->channel.output, bytes, (size_t)size,
                             OUTPUT_OFFSET + ending->output_size);

    if (written != size)
        ending->error = written < 0 ? errno : ENOSPC;
    ending->output_size += size;
    if (ending->output_size > watch->limits.output)
        ending->excess = EXCESS_OUTPUT;
}

static void keep_error(struct watch *watch, const char *bytes, ssize_t size)
{
    int64_t *kept = &watch->ending.error_size;

    while (size > 0) {
        int64_t at = *kept < RESULT_ERRORS_START
                         ? *kept
                         : RESULT_ERRORS_START + (*kept - RESULT_ERRORS_START) % ERRORS_RING;
        ssize_t piece = MIN(size, OUTPUT_OFFSET - at);

        if (pwrite(watch->setup->channel.output, bytes, (size_t)piece, at) < 0)
            watch->ending.error = errno;
        bytes += piece, size -= piece, *kept += piece;
    }
}

/* Takes what waits in a pipe. False if that was nothing. */
static bool take(struct watch *watch, enum stream stream)
{
    static char bytes[1 << 16];
    ssize_t size = read(watch->streams[stream].fd, bytes, sizeof bytes);

    if (size > 0 && stream == FROM_OUTPUT)
        keep_output(watch, bytes, size);
    else if (size > 0)
        keep_error(watch, bytes, size);
    return size > 0;
}

/* A host may still be writing, but no more than a pipe holds belongs to the run. False if something
 * is left. */
static bool take_the_rest(struct watch *watch)
{
    enum { MOST_READS = 32 };

    for (enum stream stream = FROM_OUTPUT; stream <= FROM_ERROR; stream++)
        for (int reads = 1; take(watch, stream); reads++)
            if (reads == MOST_READS || watch->ending.excess == EXCESS_OUTPUT)
                return false;
    return true;
}

static void take_reply(struct watch *watch)
{
    char reply;

    if (read(watch->streams[FROM_HOST].fd, &reply, 1) != 1) {
        close_if_open(&watch->streams[FROM_HOST].fd);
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

    return read(watch->streams[FROM_CHILDREN].fd, &notice, sizeof notice) > 0 &&
           waitid(P_PID, (id_t)watch->pid, &child, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           child.si_pid != 0;
}

static enum excess find_excess(const struct watch *watch, struct usage now)
{
    const struct sandbox *sandbox = watch->sandbox;
    const struct usage *peak = &watch->ending.usage;

    if (peak->memory > watch->limits.memory)
        return EXCESS_MEMORY;
    if (peak->cpu_ns > watch->limits.cpu_ns)
        return EXCESS_CPU;
    if (sandbox &&
        (now.processes > sandbox->limits.processes || now.threads > sandbox->limits.threads))
        return EXCESS_TASKS;
    if (watch->limits.threads && now.threads > watch->limits.threads)
        return EXCESS_TASKS;
    return EXCESS_NONE;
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

static struct usage most_of(const struct watch *watch)
{
    return (struct usage){
        .memory = watch->limits.memory,
        .processes = watch->sandbox ? watch->sandbox->limits.processes : INT_MAX,
        .threads = watch->sandbox ? watch->sandbox->limits.threads : INT_MAX,
    };
}

static bool files_fit(struct watch *watch)
{
    const struct sandbox_limits *limits = &watch->sandbox->limits;
    const struct usage most = most_of(watch);
    struct deleted_files deleted = {.folder = watch->setup->folder,
                                    .largest = limits->scratch_bytes};

    if (watch->pid && watch->setup->role != ROLE_TOOL)
        account(watch, process_tree_inspect(watch->pid, &most, deleted_files_add, &deleted));

    struct room room = {limits->scratch_bytes, limits->scratch_files};
    if (!scratch_tree_fits(watch->setup->folder, &room) || deleted.is_hiding)
        return false;
    return deleted_files_size(&deleted) <= room.bytes;
}

/* Few programs make a file, so for most this is one stat(). */
static void measure_files(struct watch *watch)
{
    const char *folder = watch->setup->folder;
    struct ending *ending = &watch->ending;

    watch->uses_files |= folder[0] && scratch_has_changed(folder);
    if (!watch->uses_files || ending->excess)
        return;
    if (watch->sandbox && !files_fit(watch) && !ending->excess)
        ending->excess = EXCESS_FILES;
    if (!ending->excess && scratch_is_short_of(folder, FULL_DISK))
        ending->error = ENOSPC;
}

static void measure(struct watch *watch)
{
    const struct usage most = most_of(watch);

    account(watch, process_tree_measure(watch->pid, watch->ending.usage.memory, &most));
    measure_files(watch);
}

static int look_every_ms(const struct watch *watch)
{
    return watch->setup->role == ROLE_TOOL ? LOOK_AT_TOOL_MS : LOOK_EVERY_MS;
}

/* A program that sleeps is stopped in the end too. Time in which it only waited for a processor, or
 * in which we did, does not count, so that no load on the machine can make it too slow. */
static void look(struct watch *watch)
{
    enum { QUIET_MS = 50 };
    const struct usage most = most_of(watch);
    struct ending *ending = &watch->ending;
    int64_t since_ns = clock_now_ns() - watch->looked_ns;

    if (since_ns < look_every_ms(watch) * NS_PER_MS)
        return;
    watch->looked_ns += since_ns;
    measure(watch);
    if (watch->looked_ns - watch->busy_ns > QUIET_MS * NS_PER_MS &&
        process_tree_is_asleep(watch->pid, &most))
        watch->slept_ns += MIN(since_ns, QUIET_MS * NS_PER_MS);
    if (!ending->excess && watch->slept_ns + ending->usage.cpu_ns > limits_wall_ns(&watch->limits))
        ending->excess = EXCESS_SLEEP;
}

/* Until the program ends, passes a limit, or is no longer wanted. */
static void follow(struct watch *watch)
{
    struct pollfd *streams = watch->streams;
    const struct ending *ending = &watch->ending;
    int64_t grace_ns = watch->setup->role == ROLE_HOST ? HOST_GRACE_MS * NS_PER_MS : 0;
    int64_t stop_ns = INT64_MAX;

    while (!ending->excess && !ending->error && !ending->replied && clock_now_ns() < stop_ns) {
        poll(streams, STREAMS, look_every_ms(watch));
        for (enum stream stream = FROM_OUTPUT; stream <= FROM_ERROR; stream++)
            if (streams[stream].revents)
                take(watch, stream);
        if (streams[FROM_HOST].revents)
            take_reply(watch);
        else if (streams[FROM_CHILDREN].revents && has_ended(watch))
            break;
        if (streams[FROM_GAVEL].revents & ~POLLIN)
            break;
        if (streams[FROM_GAVEL].revents) {
            stop_ns = clock_now_ns() + grace_ns;
            streams[FROM_GAVEL].events &= ~POLLIN;
        }
        look(watch);
    }
    streams[FROM_GAVEL].events |= POLLIN;
}

/* Nothing that a program does wrong brings it one of these. */
static bool is_from_outside(const struct watch *watch, int number)
{
    return (number == SIGKILL || number == SIGTERM || number == SIGINT || number == SIGHUP ||
            number == SIGQUIT) &&
           !(watch->spawner.broker.sent & broker_bit_of(number));
}

/* A program's peak starts at ours, which is some 3 MB. So one that is no higher says nothing
 * against the program, and only what we measured while it ran can. The kernel's counts are a little
 * loose. */
static bool may_be_our_own(int64_t peak)
{
    enum { SLACK_KB = 512 };
    struct rusage own;

    return getrusage(RUSAGE_SELF, &own) == 0 && peak / 1024 <= own.ru_maxrss + SLACK_KB;
}

/* Kills whatever is alive, and empties its pipes. */
static void end(struct watch *watch)
{
    struct ending *ending = &watch->ending;

    if (watch->pid) {
        struct usage usage = process_tree_end(watch->pid, &ending->status);

        if (may_be_our_own(usage.memory))
            usage.memory = MIN(usage.memory, watch->limits.memory);
        account(watch, usage);
        watch->pid = 0;
        measure_files(watch);
    }
    if (!take_the_rest(watch))
        close_outputs(watch);
    ending->killed = !ending->excess && WIFSIGNALED(ending->status) &&
                     is_from_outside(watch, WTERMSIG(ending->status));
    close_if_open(&watch->streams[FROM_HOST].fd);
    close_if_open(&watch->to_host);
    watch->cpu_before_ns = 0;
    watch->uses_files = false;
    watch->spawner.broker.sent = 0;
}

/* Notes what the run did with its folder, and makes that as new for the next. */
static void clear_folder(struct watch *watch)
{
    const char *folder = watch->setup->folder;
    struct ending *ending = &watch->ending;

    if (!folder[0] || watch->setup->role == ROLE_TOOL || !scratch_has_changed(folder))
        return;
    ending->wrote_output_file = scratch_has_file(folder, "output.txt");
    if (!scratch_reset(folder) && !ending->error)
        ending->error = errno ? errno : EIO;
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
    watch->slept_ns = 0;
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
    clear_folder(watch);
}

/* Between runs a host must keep quiet, and within the last run's limits. Returns when gavel has
 * more to say, or the host is gone. */
static void watch_idle_host(struct watch *watch)
{
    const struct pollfd *streams = watch->streams;

    while (watch->pid) {
        if (poll(watch->streams, STREAMS, LOOK_AT_IDLE_MS) == 0)
            measure(watch);
        if (watch->ending.excess || streams[FROM_OUTPUT].revents || streams[FROM_ERROR].revents ||
            streams[FROM_HOST].revents || streams[FROM_CHILDREN].revents)
            end(watch);
        else if (streams[FROM_GAVEL].revents)
            return;
    }
}

void supervisor_serve(const struct setup *setup, char *const *command)
{
    struct watch watch = {setup,        command,      setup->sandboxed ? &setup->sandbox : NULL,
                          .output = -1, .errors = -1, .to_host = -1};
    struct channel channel = setup->channel;
    struct limits limits;
    sigset_t child_ended;

    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    for (enum stream stream = 0; stream < STREAMS; stream++)
        watch.streams[stream] = (struct pollfd){-1, POLLIN, 0};
    watch.spawner_error = spawner_start(&watch.spawner, watch.sandbox);
    watch.streams[FROM_GAVEL] = (struct pollfd){channel.socket, POLLIN | POLLRDHUP, 0};

    int children = watch.streams[FROM_CHILDREN].fd =
        signalfd(-1, &child_ended, SFD_CLOEXEC | SFD_NONBLOCK);
    while (children >= 0 && recv(channel.socket, &limits, sizeof limits, 0) == sizeof limits) {
        if (limits.cpu_ns > 0) {
            run(&watch, limits);
            send(channel.socket, &watch.ending, sizeof watch.ending, MSG_NOSIGNAL);
        }
        watch_idle_host(&watch);
    }
    end(&watch);
}
