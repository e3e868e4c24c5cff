/* A program for the sandbox's tests. `trespass DEED [TARGET]` tries one thing, at a file, process
 * or loopback port that the test set up, and exits with 0 if it could and 1 if it could not. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

enum { MIB = 1 << 20 };

static bool reach(int type, int port)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};

    return connect(socket(AF_INET, type, 0), (struct sockaddr *)&address, sizeof address) == 0;
}

static bool map(size_t size, int protection, int flags)
{
    return mmap(NULL, size, protection, flags | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
}

static bool make_segment(void)
{
    int id = shmget(IPC_PRIVATE, MIB, S_IRWXU);

    shmctl(id, IPC_RMID, NULL);
    return id >= 0;
}

static void *nothing(void *argument)
{
    return argument;
}

static bool start_thread(void)
{
    pthread_t thread;

    return pthread_create(&thread, NULL, nothing, NULL) == 0 && pthread_join(thread, NULL) == 0;
}

static bool in_child(bool (*deed)(void))
{
    int status;

    if (fork() == 0)
        _exit(!deed());
    return wait(&status) > 0 && status == 0;
}

static bool raise_harmless_signal(void)
{
    return signal(SIGUSR1, SIG_IGN) != SIG_ERR && raise(SIGUSR1) == 0;
}

static bool leave_group(void)
{
    return setsid() >= 0 || setpgid(0, 0) == 0;
}

static bool start_sibling(void)
{
    long child = syscall(SYS_clone, CLONE_PARENT | SIGCHLD, 0, 0, 0, 0);

    if (child == 0)
        _exit(0);
    return child > 0;
}

static bool open_many(int count)
{
    while (count > 0 && dup(STDOUT_FILENO) >= 0)
        count--;
    return count == 0;
}

static bool grow(const char *path, off_t size)
{
    signal(SIGXFSZ, SIG_IGN);
    return pwrite(open(path, O_WRONLY | O_CREAT, S_IRWXU), "x", 1, size) == 1;
}

static bool raise_limit(int resource)
{
    return setrlimit(resource, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY}) == 0;
}

/* The name ends where the memory does. */
static const char *at_page_end(const char *name)
{
    char *pages = mmap(NULL, 2 * MIB, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    munmap(pages + MIB, MIB);
    return memcpy(pages + MIB - strlen(name) - 1, name, strlen(name) + 1);
}

#ifdef SYS_stat
#define OLD_STAT(path, status) syscall(SYS_stat, path, status)
#else
#define OLD_STAT stat
#endif

/* Each file whose size a test asks for has six bytes. */
#define MEASURES(call) ((call) == 0 && status.st_size == 6)

#define DEED(name, attempt)                                                                        \
    if (strcmp(argv[1], name) == 0)                                                                \
    _exit(!(attempt))

int main(int argc, char **argv)
{
    const char *target = argv[argc - 1];
    int number = (int)strtol(target, NULL, 10);
    int pair[2];
    struct stat status;
    struct statx more;

    if (argc < 2)
        return 2;
    DEED("read", open(target, O_RDONLY) >= 0);
    DEED("stat", MEASURES(stat(target, &status)));
    DEED("lstat", MEASURES(lstat(target, &status)));
    DEED("old-stat", MEASURES(OLD_STAT(target, &status)));
    DEED("stat-in-folder", MEASURES(fstatat(open(".", O_RDONLY), target, &status, AT_EMPTY_PATH)));
    DEED("statx", statx(AT_FDCWD, target, 0, STATX_SIZE, &more) == 0 && more.stx_size == 6);
    DEED("fstat", MEASURES(fstat(open(target, O_RDONLY), &status)));
    DEED("stat-by-handle", MEASURES(fstat(open(target, O_PATH), &status)));
    DEED("stat-at-page-end", MEASURES(stat(at_page_end(target), &status)));
    DEED("is-link", lstat(target, &status) == 0 && S_ISLNK(status.st_mode));
    DEED("list", opendir(target));
    DEED("write", write(open(target, O_WRONLY | O_CREAT, S_IRWXU), "x", 1) == 1);
    DEED("mkdir", mkdir(target, S_IRWXU) == 0);
    DEED("truncate", truncate(target, 0) == 0);
    DEED("open-truncating", open(target, O_RDONLY | O_TRUNC) >= 0);
    DEED("open-for-nothing", open(target, O_ACCMODE | O_TRUNC) >= 0);
    DEED("chmod", chmod(target, S_IRWXU) == 0 || fchmod(open(target, O_RDONLY), S_IRWXU) == 0);
    DEED("chown", chown(target, getuid(), getgid()) == 0);
    DEED("utime", utimensat(AT_FDCWD, target, NULL, 0) == 0);
    DEED("xattr", setxattr(target, "user.gavel", "x", 1, 0) == 0);
    DEED("lock", fcntl(open(target, O_RDONLY), F_SETLK, &(struct flock){.l_type = F_RDLCK}) == 0);
    DEED("link", link(target, "link") == 0);
    DEED("symlink", symlink(target, "symlink") == 0);
    DEED("rename", rename(target, "renamed") == 0);
    DEED("unlink", unlink(target) == 0);
    DEED("fifo", mkfifo(target, S_IRWXU) == 0);
    DEED("nameless", open(".", O_TMPFILE | O_WRONLY, S_IRWXU) >= 0);
    DEED("grow", grow("large", (off_t)number * MIB));
    DEED("allocate", fallocate(open("allocated", O_WRONLY | O_CREAT, S_IRWXU), 0, 0, 1) == 0);
    DEED("tcp", reach(SOCK_STREAM, number));
    DEED("udp", reach(SOCK_DGRAM, number));
    DEED("datagram-pair", socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0);
    DEED("foreign-pair", socketpair(AF_INET, SOCK_STREAM, 0, pair) != 0 && errno == EOPNOTSUPP);
    DEED("kill", kill(number, 0) == 0);
    DEED("tgkill", tgkill(number, number, 0) == 0);
    DEED("sigqueue", sigqueue(number, 0, (union sigval){0}) == 0);
    DEED("own-signals", pipe(pair) == 0 && fcntl(pair[0], F_SETOWN, number) == 0);
    DEED("trace", ptrace(PTRACE_SEIZE, number, NULL, NULL) == 0);
    DEED("prlimit", prlimit(number, RLIMIT_CORE, &(struct rlimit){0, 0}, NULL) == 0);
    DEED("renice", setpriority(PRIO_PROCESS, (id_t)number, 19) == 0);
    DEED("raise", raise_harmless_signal());
    DEED("raise-in-child", in_child(raise_harmless_signal));
    DEED("thread", start_thread());
    DEED("fork", in_child(start_thread));
    DEED("leave-group", in_child(leave_group));
    DEED("outlive-parent", prctl(PR_SET_PDEATHSIG, 0, 0, 0, 0) == 0);
    DEED("sibling", start_sibling());
    DEED("memfd", memfd_create("memory", 0) >= 0);
    DEED("segment", make_segment());
    DEED("share", map(MIB, PROT_WRITE, MAP_SHARED));
    DEED("reserve", map((size_t)number * MIB, PROT_NONE, MAP_PRIVATE | MAP_NORESERVE));
    DEED("enlarge-pipe", pipe(pair) == 0 && fcntl(pair[0], F_SETPIPE_SZ, MIB / 4) >= 0);
    DEED("unshare-descriptors", close_range(9, 9, CLOSE_RANGE_UNSHARE) == 0);
    DEED("descriptors", open_many(number));
    DEED("raise-limit", raise_limit(RLIMIT_FSIZE) || raise_limit(RLIMIT_AS));
    DEED("read-locked", open(target, O_WRONLY | O_CREAT, 0) >= 0 && open(target, O_RDONLY) >= 0);
    DEED("inherit", fcntl(number, F_GETFD) >= 0);
    DEED("getenv", getenv(target));
    return 2;
}
