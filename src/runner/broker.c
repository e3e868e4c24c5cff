#include "runner/broker.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

/* Since Linux 6.6, this keeps a call and its answer on one processor. */
#define LISTENER_SET_FLAGS SECCOMP_IOW(4, uint64_t)
enum { LISTENER_WAKES_IN_PLACE = 1 };

/* These return 0 or an errno. */

static int check_signal(struct broker *broker, const struct seccomp_notif *call)
{
    pid_t own = getpgid((pid_t)call->pid);
    pid_t target = (pid_t)call->data.args[0];
    pid_t group = target > 0 ? getpgid(target) : target == 0 ? own : target == -own ? own : 0;

    if (group < 0 || group != own)
        return group < 0 ? ESRCH : EPERM;
    broker->sent |= broker_bit_of((int)call->data.args[call->data.nr == SYS_kill ? 1 : 2]);
    return 0;
}

static struct iovec remote(uint64_t address, size_t size)
{
    return (struct iovec){(void *)address, size}; // NOLINT(performance-no-int-to-ptr)
}

/* The page after the path's own may not exist. */
static int read_path(pid_t pid, uint64_t address, char path[PATH_MAX])
{
    size_t near = PATH_MAX - address % PATH_MAX;
    const struct iovec pages[] = {remote(address, near), remote(address + near, PATH_MAX - near)};
    ssize_t size = process_vm_readv(pid, &(struct iovec){path, PATH_MAX}, 1, pages, 2, 0);

    if (size < 0)
        return errno;
    return memchr(path, '\0', (size_t)size) ? 0 : ENAMETOOLONG;
}

/* The path may lead elsewhere by the time that we open it, so the answer is about what we open. */
static int stat_if_readable(const char *path, int flags, struct stat *status)
{
    if (fstatat(AT_FDCWD, path, status, flags) != 0)
        return errno;
    if (!S_ISREG(status->st_mode))
        return 0;

    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return errno;

    int error = fstat(file, status) == 0 ? 0 : errno;
    close(file);
    return error;
}

/* As fstatat() would in that process. But to us /proc/self is the supervisor, whose standard input
 * is therefore the program's. */
static int stat_for(pid_t pid, int folder, const char *path, int flags, struct stat *status)
{
    char whole[PATH_MAX + 32];
    int length = folder == AT_FDCWD ? snprintf(whole, sizeof whole, "/proc/%d/cwd", pid)
                                    : snprintf(whole, sizeof whole, "/proc/%d/fd/%d", pid, folder);

    if (!*path)
        return !(flags & AT_EMPTY_PATH) ? ENOENT : stat(whole, status) == 0 ? 0 : EBADF;
    snprintf(whole + length, sizeof whole - (size_t)length, "/%s", path);
    return stat_if_readable(*path == '/' ? path : whole, flags & AT_SYMLINK_NOFOLLOW, status);
}

static int answer_stat(const struct seccomp_notif *call)
{
    pid_t pid = (pid_t)call->pid;
    bool has_folder = call->data.nr == SCMP_SYS(newfstatat);
    const __u64 *arguments = call->data.args + has_folder; /* the path, the answer and the flags */
    int flags = call->data.nr == SCMP_SYS(lstat) ? AT_SYMLINK_NOFOLLOW : 0;
    char path[PATH_MAX];
    struct stat status;
    int error = read_path(pid, arguments[0], path);

    if (!error)
        error = has_folder ? stat_for(pid, (int)arguments[-1], path, (int)arguments[2], &status)
                           : stat_for(pid, AT_FDCWD, path, flags, &status);
    if (error)
        return error;

    const struct iovec answer = remote(arguments[1], sizeof status);
    ssize_t size =
        process_vm_writev(pid, &(struct iovec){&status, sizeof status}, 1, &answer, 1, 0);
    return size == sizeof status ? 0 : EFAULT;
}

void broker_serve(struct broker *broker)
{
    ioctl(broker->listener, LISTENER_SET_FLAGS, LISTENER_WAKES_IN_PLACE);
    for (;;) {
        struct seccomp_notif call = {0};

        if (ioctl(broker->listener, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) {
            if (errno == EINTR || errno == ENOENT) /* the caller has been interrupted */
                continue;
            return;
        }

        bool signals = call.data.nr == SYS_kill || call.data.nr == SYS_tgkill;
        struct seccomp_notif_resp answer = {
            call.id, .error = -(signals ? check_signal(broker, &call) : answer_stat(&call))};
        if (signals && !answer.error)
            answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
        ioctl(broker->listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
    }
}

/* In a child. It stops itself if it has got a listener. */
static void try_to_listen(void)
{
    struct sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);

    if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && prctl(PR_SET_DUMPABLE, 1) == 0 &&
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
        syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER,
                &(struct sock_fprog){1, &allow}) >= 0)
        raise(SIGSTOP);
    _exit(0);
}

bool broker_can_hide_sizes(void)
{
    const struct iovec byte = {&(char){0}, 1};
    pid_t child = fork();

    if (child == 0)
        try_to_listen();
    if (child < 0)
        return false;
    waitid(P_PID, (id_t)child, &(siginfo_t){0}, WSTOPPED | WEXITED | WNOWAIT);

    bool can_write = process_vm_writev(child, &byte, 1, &byte, 1, 0) == 1;
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    return can_write;
}
