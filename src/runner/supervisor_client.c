#include "runner/supervisor_client.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner/interrupt.h"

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

void supervisor_start(struct work *work, struct supervisor *supervisor, const struct launch *launch)
{
    int input = memfd_create("input", MFD_CLOEXEC);
    int output = memfd_create("output", MFD_CLOEXEC);
    int ends[2] = {-1, -1};
    bool opened = input >= 0 && output >= 0 &&
                  socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0;
    pid_t pid = opened ? fork() : -1;
    int error = errno;

    if (pid == 0) {
        close(ends[0]);
        supervisor_serve((struct channel){ends[1], input, output}, launch);
    }
    close(ends[1]);
    supervisor->channel = (struct channel){ends[0], input, output};
    if (pid < 0)
        close_channel(supervisor->channel);
    errno = error;
    require_done(work, pid > 0, "start a process");
    supervisor->pid = pid;
}

/* Younger processes have copies of the socket, so closing ours would not be enough. */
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

/* The input's time of access is set to 0, and any read of it changes that. */
void supervisor_begin_run(struct work *work, struct supervisor *supervisor, struct text input,
                          struct limits limits)
{
    int file = supervisor->channel.input;

    require_done(work,
                 pwrite(file, input.data, input.size, 0) == (ssize_t)input.size &&
                     ftruncate(file, (off_t)input.size) == 0 && lseek(file, 0, SEEK_SET) == 0 &&
                     futimens(file, (struct timespec[2]){{0}}) == 0,
                 "store the input");
    supervisor->limits = limits;
    send_limits(work, supervisor, &limits);
    supervisor->is_running = true;
}

bool supervisor_input_was_read(const struct supervisor *supervisor)
{
    struct stat status;

    return fstat(supervisor->channel.input, &status) != 0 || status.st_atime != 0 ||
           status.st_size == 0 || lseek(supervisor->channel.input, 0, SEEK_CUR) != 0;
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

static struct text read_back(struct work *work, const struct supervisor *supervisor, off_t offset,
                             size_t size)
{
    char *bytes = work_alloc_raw(work, size + 1, 1);

    require_done(work,
                 !size || pread(supervisor->channel.output, bytes, size, offset) == (ssize_t)size,
                 "read the program's output");
    bytes[size] = '\0';
    return (struct text){bytes, size};
}

struct text supervisor_output(struct work *work, const struct supervisor *supervisor, size_t size)
{
    return read_back(work, supervisor, OUTPUT_OFFSET, size);
}

struct text supervisor_errors_start(struct work *work, const struct supervisor *supervisor,
                                    const struct ending *ending)
{
    return read_back(work, supervisor, 0,
                     ending->error_size < OUTPUT_OFFSET ? (size_t)ending->error_size
                                                        : OUTPUT_OFFSET);
}
