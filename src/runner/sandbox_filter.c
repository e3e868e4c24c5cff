/* The filter is an allow-list. A call that is not on it fails with ENOSYS, as on a kernel that
 * lacks it, and so a C library that tries a newer call falls back on an older one.
 *
 * A call is on the list if it touches only the caller, a descriptor that the caller holds, or a
 * path that Landlock checks. Landlock does not check chmod, chown, utime, the xattr calls or
 * (before Linux 6.2) truncate, so those are absent. So are the ways to hold memory that no process
 * is charged for (memfd, System V IPC, io_uring), and setsid and setpgid.
 *
 * libseccomp takes milliseconds to compile the list, so we keep the code that it makes, and each
 * supervisor hands that to the kernel itself. */
#include "runner/sandbox_filter.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/text.h"

#define CALL(name) SCMP_SYS(name)

/* clang-format off */
static const int allowed[] = {
    /* Descriptors that it holds. */
    CALL(read), CALL(readv), CALL(pread64), CALL(preadv), CALL(write), CALL(writev),
    CALL(pwrite64), CALL(pwritev), CALL(lseek), CALL(close), CALL(dup),
    CALL(dup2), CALL(dup3), CALL(pipe), CALL(pipe2), CALL(eventfd2), CALL(ftruncate), CALL(fsync),
    CALL(fdatasync), CALL(fstat), CALL(getdents64), CALL(recvfrom), CALL(recvmsg), CALL(sendto),
    CALL(getsockname), CALL(getsockopt),
    /* Paths. */
    CALL(access), CALL(faccessat),
    CALL(faccessat2), CALL(readlink), CALL(readlinkat), CALL(getcwd), CALL(chdir), CALL(fchdir),
    CALL(mkdir), CALL(mkdirat), CALL(creat), CALL(umask), CALL(execve), CALL(unlink),
    CALL(unlinkat), CALL(rmdir), CALL(rename), CALL(renameat),
    /* Memory. */
    CALL(brk), CALL(munmap), CALL(mremap), CALL(mprotect), CALL(msync), CALL(membarrier),
    /* Waiting, and time. */
    CALL(poll), CALL(ppoll), CALL(select), CALL(pselect6), CALL(epoll_create1), CALL(epoll_ctl),
    CALL(epoll_wait), CALL(epoll_pwait), CALL(futex), CALL(nanosleep), CALL(clock_nanosleep),
    CALL(pause), CALL(sched_yield), CALL(wait4), CALL(waitid), CALL(restart_syscall),
    CALL(clock_gettime), CALL(clock_getres), CALL(gettimeofday), CALL(time), CALL(times),
    CALL(alarm), CALL(getitimer), CALL(setitimer),
    /* Its own signals, threads and end. */
    CALL(rt_sigprocmask), CALL(rt_sigreturn), CALL(rt_sigpending),
    CALL(rt_sigsuspend), CALL(rt_sigtimedwait), CALL(sigaltstack), CALL(arch_prctl), CALL(rseq),
    CALL(set_tid_address), CALL(set_robust_list), CALL(fork), CALL(vfork), CALL(exit),
    CALL(exit_group), CALL(landlock_restrict_self),
    /* Facts about itself and the machine. */
    CALL(getpid), CALL(getppid), CALL(gettid), CALL(getpgrp), CALL(getuid), CALL(geteuid),
    CALL(getgid), CALL(getegid), CALL(getresuid), CALL(getresgid), CALL(getgroups),
    CALL(getrlimit), CALL(getrusage), CALL(sched_getaffinity), CALL(getcpu), CALL(sysinfo),
    CALL(uname), CALL(getrandom),
};

/* A program may well try these, and its error should read "not permitted". Go's linker does
 * without fallocate only on that error. */
static const int refused[] = {
    CALL(socket), CALL(ptrace), CALL(setsid), CALL(chmod), CALL(fchmod),
    CALL(fchmodat), CALL(fallocate),
};

/* These are for the broker. Without statx, libraries use newfstatat. */
static const int signalling[] = {CALL(kill), CALL(tgkill)};
static const int measuring[] = {CALL(stat), CALL(lstat), CALL(newfstatat)};
/* clang-format on */

/* It marks the second of those lists in the code, until that is loaded. */
#define ACT_MEASURE SCMP_ACT_TRACE(0)

/* A call that is allowed if the bits `mask` of one argument are `value`. The kernel reads only the
 * low 32 bits of each argument that is tested here. */
struct condition {
    int call;
    unsigned argument;
    uint32_t mask;
    uint32_t value;
};

#define IS(value) UINT32_MAX, (value)

/* A file made with O_TMPFILE would leave no trace in the scratch folder, and so go unmeasured.
 * Landlock lets O_PATH open any file, and fstat() would then tell its size. Before Linux 6.2, it
 * lets O_TRUNC empty a file that is not opened for writing. */
#define OPEN_FLAGS (O_ACCMODE | O_PATH | (O_TMPFILE & ~O_DIRECTORY))
#define MAP_FLAGS (MAP_SHARED | MAP_HUGETLB)

/* A new task may share what threads share. It gets no namespace, and no parent but its creator,
 * whom it tells of its end by no signal but SIGCHLD: a SIGKILL would look like one from outside. */
#define CLONE_FLAGS                                                                                \
    (CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND | CLONE_VFORK | CLONE_THREAD |              \
     CLONE_SYSVSEM | CLONE_SETTLS | CLONE_PARENT_SETTID | CLONE_CHILD_SETTID |                     \
     CLONE_CHILD_CLEARTID)

static const struct condition conditions[] = {
    {CALL(open), 1, OPEN_FLAGS | O_TRUNC, O_RDONLY},
    {CALL(open), 1, OPEN_FLAGS, O_WRONLY},
    {CALL(open), 1, OPEN_FLAGS, O_RDWR},
    {CALL(openat), 2, OPEN_FLAGS | O_TRUNC, O_RDONLY},
    {CALL(openat), 2, OPEN_FLAGS, O_WRONLY},
    {CALL(openat), 2, OPEN_FLAGS, O_RDWR},

    /* Shared memory without a file stays allocated while it is resident in no process. */
    {CALL(mmap), 3, MAP_FLAGS, 0},
    {CALL(mmap), 3, MAP_FLAGS | MAP_ANONYMOUS, MAP_SHARED},
    {CALL(madvise), 2, ~15U, 0}, /* up to MADV_NOHUGEPAGE, and so not MADV_PAGEOUT */

    /* A thread must share its process's descriptors, or each could fill pipes of its own. */
    {CALL(clone), 0, ~(uint32_t)CLONE_FLAGS | CLONE_THREAD, 0},
    {CALL(clone), 0, ~(uint32_t)CLONE_FLAGS | CLONE_THREAD, SIGCHLD},
    {CALL(clone), 0, ~(uint32_t)CLONE_FLAGS | CLONE_FILES, CLONE_FILES},
    {CALL(close_range), 2, CLOSE_RANGE_UNSHARE, 0},

    {CALL(prctl), 0, IS(PR_SET_NAME)},
    {CALL(prctl), 0, IS(PR_GET_NAME)},

    /* Other commands send signals, take locks that others can see, or enlarge a pipe. */
    {CALL(fcntl), 1, IS(F_DUPFD)},
    {CALL(fcntl), 1, IS(F_DUPFD_CLOEXEC)},
    {CALL(fcntl), 1, IS(F_GETFD)},
    {CALL(fcntl), 1, IS(F_SETFD)},
    {CALL(fcntl), 1, IS(F_GETFL)},
    {CALL(fcntl), 1, IS(F_SETFL)},
    {CALL(ioctl), 1, IS(TCGETS)},
    {CALL(ioctl), 1, IS(TIOCGWINSZ)},
    {CALL(ioctl), 1, IS(FIONREAD)},
    {CALL(ioctl), 1, IS(FIONBIO)},
    {CALL(ioctl), 1, IS(FIOCLEX)},
    {CALL(ioctl), 1, IS(FIONCLEX)},
};

/* These return 0 or a negative errno, as libseccomp does. */

static int add_calls(scmp_filter_ctx rules, uint32_t action, const int *calls, size_t count)
{
    int error = 0;

    for (size_t i = 0; i < count && !error; i++)
        error = seccomp_rule_add(rules, action, calls[i], 0);
    return error;
}

static int add_conditions(scmp_filter_ctx rules, const struct condition *rows, size_t count)
{
    int error = 0;

    for (const struct condition *row = rows; row < rows + count && !error; row++)
        error =
            seccomp_rule_add(rules, SCMP_ACT_ALLOW, row->call, row->mask ? 1 : 0,
                             SCMP_CMP(row->argument, SCMP_CMP_MASKED_EQ, row->mask, row->value));
    return error;
}

/* Java cannot open a file without a socket pair. One of this kind can reach only itself. */
static int add_socket_pair(scmp_filter_ctx rules)
{
    const uint32_t type = ~(uint32_t)(SOCK_CLOEXEC | SOCK_NONBLOCK);

    return seccomp_rule_add(rules, SCMP_ACT_ALLOW, CALL(socketpair), 2,
                            SCMP_A0(SCMP_CMP_MASKED_EQ, UINT32_MAX, AF_UNIX),
                            SCMP_A1(SCMP_CMP_MASKED_EQ, type, SOCK_STREAM));
}

/* It may read its own limits, and set any but the one on CPU time. That one would have the kernel
 * kill it, which looks like a kill from outside. */
static int add_own_limits(scmp_filter_ctx rules)
{
    const struct scmp_arg_cmp is_own = SCMP_A0(SCMP_CMP_MASKED_EQ, UINT32_MAX, 0);
    int error = seccomp_rule_add(rules, SCMP_ACT_ALLOW, CALL(prlimit64), 2, is_own,
                                 SCMP_A2_64(SCMP_CMP_EQ, 0, 0));

    for (unsigned resource = 0; resource < RLIM_NLIMITS && !error; resource++)
        if (resource != RLIMIT_CPU)
            error = seccomp_rule_add(rules, SCMP_ACT_ALLOW, CALL(prlimit64), 2, is_own,
                                     SCMP_A1(SCMP_CMP_MASKED_EQ, UINT32_MAX, resource));
    return error;
}

/* The children of a process that ignores SIGCHLD vanish when they end, and nobody is charged for
 * their CPU time. A filter cannot see which action a call sets, so no call changes that signal's.
 * It still succeeds, since runtimes such as Go's set one for every signal. */
static int add_signal_actions(scmp_filter_ctx rules)
{
    const struct scmp_arg_cmp is_for_children = SCMP_A0(SCMP_CMP_MASKED_EQ, UINT32_MAX, SIGCHLD);
    int error = seccomp_rule_add(rules, SCMP_ACT_ALLOW, CALL(rt_sigaction), 2, is_for_children,
                                 SCMP_A1_64(SCMP_CMP_EQ, 0, 0));

    if (!error)
        error = seccomp_rule_add(rules, SCMP_ACT_ERRNO(0), CALL(rt_sigaction), 2, is_for_children,
                                 SCMP_A1_64(SCMP_CMP_NE, 0, 0));

    /* Any other number differs from that one in some bit. */
    for (uint32_t bit = 1; bit < NSIG && !error; bit <<= 1)
        error = seccomp_rule_add(rules, SCMP_ACT_ALLOW, CALL(rt_sigaction), 1,
                                 SCMP_A0(SCMP_CMP_MASKED_EQ, bit, ~(uint32_t)SIGCHLD & bit));
    return error;
}

/* A child makes some calls before its exec that the program must not. It passes the password in an
 * argument that they do not use. Nothing in the sandbox can read a filter. */
static int add_for_child(scmp_filter_ctx rules, uint64_t password)
{
    int error = seccomp_rule_add(rules, SCMP_ACT_ALLOW, CALL(setpgid), 1,
                                 SCMP_A2_64(SCMP_CMP_EQ, password, 0));

    if (!error)
        error = seccomp_rule_add(rules, SCMP_ACT_ALLOW, CALL(prlimit64), 1,
                                 SCMP_A4_64(SCMP_CMP_EQ, password, 0));
    return error ? error
                 : seccomp_rule_add(rules, SCMP_ACT_ALLOW, CALL(prctl), 2,
                                    SCMP_A0(SCMP_CMP_MASKED_EQ, UINT32_MAX, PR_SET_PDEATHSIG),
                                    SCMP_A2_64(SCMP_CMP_EQ, password, 0));
}

static int add_rules(scmp_filter_ctx rules, uint64_t password)
{
    int error = seccomp_attr_set(rules, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);

    if (!error)
        error = add_calls(rules, SCMP_ACT_ALLOW, allowed, COUNT_OF(allowed));
    if (!error)
        error = add_calls(rules, SCMP_ACT_ERRNO(EPERM), refused, COUNT_OF(refused));
    if (!error)
        error = add_conditions(rules, conditions, COUNT_OF(conditions));
    if (!error)
        error = add_socket_pair(rules);
    if (!error)
        error = add_own_limits(rules);
    if (!error)
        error = add_signal_actions(rules);
    if (!error)
        error = add_for_child(rules, password);
    if (!error)
        error = add_calls(rules, SCMP_ACT_NOTIFY, signalling, COUNT_OF(signalling));
    if (!error)
        error = add_calls(rules, ACT_MEASURE, measuring, COUNT_OF(measuring));
    return -error;
}

/* libseccomp 2.5 can give its code only to a file. */
static int compile(scmp_filter_ctx rules, struct sandbox_filter *filter)
{
    int file = memfd_create("filter", MFD_CLOEXEC);

    if (file < 0)
        return errno;

    int error = -seccomp_export_bpf(rules, file);
    ssize_t size = pread(file, filter->code, sizeof filter->code, 0);

    close(file);
    if (!error && (size <= 0 || size == sizeof filter->code))
        error = E2BIG;
    filter->length = error ? 0 : (unsigned short)((size_t)size / sizeof *filter->code);
    return error;
}

static int build(struct sandbox_filter *filter)
{
    scmp_filter_ctx rules = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));

    if (!rules)
        return ENOMEM;

    int error = getrandom(&filter->password, sizeof filter->password, 0) < 0
                    ? errno
                    : add_rules(rules, filter->password);
    if (!error)
        error = compile(rules, filter);
    seccomp_release(rules);
    return error;
}

int sandbox_filter_build(struct sandbox_filter *filter)
{
    static struct sandbox_filter built;
    int error = built.length ? 0 : build(&built);

    *filter = built;
    return error;
}

/* Returns what the kernel does. */
static int load(struct sandbox_filter filter, unsigned flags, uint32_t on_signal, uint32_t on_stat)
{
    for (struct sock_filter *step = filter.code; step != filter.code + filter.length; step++) {
        if (step->code == (BPF_RET | BPF_K) && step->k == SCMP_ACT_NOTIFY)
            step->k = on_signal;
        else if (step->code == (BPF_RET | BPF_K) && step->k == ACT_MEASURE)
            step->k = on_stat;
    }
    return (int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags,
                        &(struct sock_fprog){filter.length, filter.code});
}

/* A process can have only one listener, and some containers have taken that place. */
int sandbox_filter_load(const struct sandbox_filter *filter, int *listener)
{
    uint32_t on_signal = filter->signals_are_scoped ? SCMP_ACT_ALLOW : SCMP_ACT_ERRNO(EPERM);

    if (listener) {
        *listener =
            load(*filter,
                 SECCOMP_FILTER_FLAG_NEW_LISTENER |
                     (filter->waits_for_answers ? SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV : 0),
                 SCMP_ACT_NOTIFY, filter->holds_up_stat ? SCMP_ACT_NOTIFY : SCMP_ACT_ALLOW);
        if (*listener >= 0 || errno != EBUSY || filter->holds_up_stat)
            return *listener >= 0 ? 0 : errno;
    }
    return load(*filter, 0, on_signal, SCMP_ACT_ALLOW) == 0 ? 0 : errno;
}
