#include "runner/supervisor_client.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner/interrupt.h"
#include "runner/scratch.h"

void require_done(struct work *work, bool done, const char *what)
{
    if (!done)
        work_fail(work, FAULT_INTERNAL, "cannot %s: %s", what, strerror(errno));
}

static void close_channel(struct channel channel)
{
    close(channel.socket);
    close(channel.input);
    close(channel.output);
}

/* Returns an errno, or 0. Every signal is blocked, so that only gavel hears a Ctrl-C. */
static int spawn_supervisor(pid_t *pid, char **command, int socket, const struct setup *setup)
{
    const int kept[] = {setup->channel.input, setup->channel.output, setup->sandbox.ruleset};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t signals;

    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    sigfillset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawn_file_actions_init(&actions);

    int error = posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    for (size_t i = 0; i < COUNT_OF(kept) - !setup->sandboxed && !error; i++)
        error = posix_spawn_file_actions_adddup2(&actions, kept[i], kept[i]);
    if (!error)
        error = posix_spawn(pid, "/proc/self/exe", &actions, &attributes, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

static char **command_for(struct work *work, const struct launch *launch)
{
    size_t count = 0;

    while (launch->command[count])
        count++;

    char **words = work_alloc(work, count + 3, sizeof *words);
    words[0] = "gavel";
    words[1] = SUPERVISOR_COMMAND;
    memcpy(words + 2, launch->command, count * sizeof *words);
    return words;
}

static void prepare_folder(struct work *work, const struct launch *launch, struct setup *setup)
{
    struct fault fault = {0};

    snprintf(setup->scratch, sizeof setup->scratch, "%s", launch->scratch);
    snprintf(setup->folder, sizeof setup->folder, "%s", launch->folder);
    if (launch->role != ROLE_TOOL)
        require_done(work,
                     (mkdir(launch->folder, S_IRWXU) == 0 || errno == EEXIST) &&
                         scratch_reset(launch->folder),
                     "make a folder for the program");
    if (!launch->sandbox)
        return;

    struct sandbox_policy policy = *launch->sandbox;
    policy.scratch = launch->folder;
    /* A compiler runs none of the user's code, and looks at thousands of files. */
    policy.hides_sizes &= launch->role != ROLE_TOOL;
    setup->sandboxed = sandbox_open(&setup->sandbox, &policy, &fault);
    if (!setup->sandboxed)
        work_fail(work, FAULT_INTERNAL, "%s", fault.detail);
}

void supervisor_start(struct work *work, struct supervisor *supervisor, const struct launch *launch)
{
    char **command = command_for(work, launch);
    struct setup setup = {.role = launch->role};
    struct channel *channel = &setup.channel;
    int ends[2] = {-1, -1};

    if (launch->folder)
        prepare_folder(work, launch, &setup);
    channel->input = memfd_create("input", MFD_CLOEXEC);
    channel->output = memfd_create("output", MFD_CLOEXEC);

    bool opened = channel->input >= 0 && channel->output >= 0 &&
                  socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0 &&
                  send(ends[0], &setup, sizeof setup, 0) == sizeof setup;
    int error = opened ? spawn_supervisor(&supervisor->pid, command, ends[1], &setup) : errno;
    close(ends[1]);
    if (setup.sandboxed)
        sandbox_close(&setup.sandbox);
    supervisor->channel = (struct channel){ends[0], channel->input, channel->output};
    if (error)
        close_channel(supervisor->channel);
    errno = error;
    require_done(work, !error, "start a process");
}

void supervisor_stop(struct supervisor *supervisor)
{
    if (!supervisor->pid)
        return;
    shutdown(supervisor->channel.socket, SHUT_WR);
    TEMP_FAILURE_RETRY(waitpid(supervisor->pid, NULL, 0));
    supervisor->pid = 0;
    close_channel(supervisor->channel);
}

static void send_limits(struct work *work, const struct supervisor *supervisor,
                        const struct limits *limits)
{
    ssize_t sent = send(supervisor->channel.socket, limits, sizeof *limits, MSG_NOSIGNAL);

    require_done(work, sent == sizeof *limits, "reach the process that runs your program");
}

/* The input's time of access is set to 0, and any read of it changes that. The last program may
 * have set O_APPEND on the file, and then its input would stay there for the next. */
void supervisor_begin_run(struct work *work, struct supervisor *supervisor, struct text input,
                          struct limits limits)
{
    int file = supervisor->channel.input;

    require_done(work,
                 fcntl(file, F_SETFL, 0) == 0 &&
                     pwrite(file, input.data, input.size, 0) == (ssize_t)input.size &&
                     ftruncate(file, (off_t)input.size) == 0 && lseek(file, 0, SEEK_SET) == 0 &&
                     futimens(file, (struct timespec[2]){{0}}) == 0,
                 "store the input");
    supervisor->limits = limits;
    send_limits(work, supervisor, &limits);
    supervisor->is_running = true;
}

/* Whoever opens the input anew has a position of their own in it. */
enum input_use supervisor_input_use(const struct supervisor *supervisor)
{
    struct stat status;

    if (lseek(supervisor->channel.input, 0, SEEK_CUR) != 0 ||
        fstat(supervisor->channel.input, &status) != 0)
        return INPUT_READ;
    return status.st_atime ? INPUT_REOPENED : INPUT_UNREAD;
}

void supervisor_cancel_run(struct work *work, const struct supervisor *supervisor)
{
    send_limits(work, supervisor, &(struct limits){0});
}

int supervisor_wait(struct work *work, struct supervisor *const *supervisors, int count)
{
    enum { CHECK_EVERY_MS = 50 };
    struct pollfd sockets[SUPERVISOR_MOST_AT_ONCE];

    for (int i = 0; i < count; i++)
        sockets[i] =
            (struct pollfd){supervisors[i] ? supervisors[i]->channel.socket : -1, POLLIN, 0};
    while (!interrupt_is_due()) {
        require_done(work, poll(sockets, (nfds_t)count, CHECK_EVERY_MS) >= 0 || errno == EINTR,
                     "wait for your program");
        for (int i = 0; i < count; i++)
            if (sockets[i].revents)
                return i;
    }
    return -1;
}

struct ending supervisor_end_run(struct work *work, struct supervisor *supervisor)
{
    struct ending ending;
    ssize_t size = TEMP_FAILURE_RETRY(recv(supervisor->channel.socket, &ending, sizeof ending, 0));

    supervisor->is_running = false;
    if (size >= 0)
        errno = EPIPE;
    require_done(work, size == sizeof ending, "reach the process that runs your program");
    return ending;
}

static void read_back(struct work *work, const struct supervisor *supervisor, char *to,
                      off_t offset, int64_t size)
{
    require_done(work, !size || pread(supervisor->channel.output, to, (size_t)size, offset) == size,
                 "read the program's output");
    to[size] = '\0';
}

struct text supervisor_output(struct work *work, const struct supervisor *supervisor, size_t size)
{
    char *bytes = work_alloc_raw(work, size + 1, 1);

    read_back(work, supervisor, bytes, OUTPUT_OFFSET, (int64_t)size);
    return (struct text){bytes, size};
}

struct text supervisor_errors(struct work *work, const struct supervisor *supervisor,
                              const struct ending *ending)
{
    int64_t size = MIN(ending->error_size, OUTPUT_OFFSET);
    int64_t newest = (ending->error_size - size) % ERRORS_RING; /* bytes at the start of the ring */
    char *bytes = work_alloc_raw(work, (size_t)size + 1, 1);

    read_back(work, supervisor, bytes, 0, size);
    if (newest) {
        memmove(bytes + RESULT_ERRORS_START, bytes + RESULT_ERRORS_START + newest,
                (size_t)(ERRORS_RING - newest));
        read_back(work, supervisor, bytes + size - newest, RESULT_ERRORS_START, newest);
    }
    return (struct text){bytes, (size_t)size};
}
