#include "runner/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

static int spawn_freely(pid_t *pid, char *const *command, const int *descriptors, int count)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;

    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawn_file_actions_init(&actions);
    for (int fd = 0; fd < count; fd++)
        posix_spawn_file_actions_adddup2(&actions, descriptors[fd], fd);

    int error = posix_spawnp(pid, command[0], &actions, &attributes, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

struct birth {
    struct child *child;
    char *const *command;
    const struct sandbox *sandbox;
    const int *descriptors;
    int count;
    int error;
};

/* In the child. Returns only if it fails, with an errno. */
static int become(const struct birth *birth)
{
    sigset_t none;

    for (int fd = 0; fd < birth->count; fd++)
        if (dup2(birth->descriptors[fd], fd) < 0)
            return errno;
    if (setpgid(0, 0) != 0)
        return errno;

    int error = sandbox_enter(birth->sandbox, birth->count, &birth->child->signals);
    if (error)
        return error;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execve(birth->command[0], birth->command, sandbox_environment);
    return errno;
}

static int start_child(void *context)
{
    struct birth *birth = context;

    birth->error = become(birth);
    return 1;
}

/* posix_spawn() has no place for entering the sandbox, so we do as it does: until the exec we wait,
 * and the child shares our memory. It shares our descriptors too, which is how we get the one for
 * its signals. So we put aside those that it replaces. */
static int spawn_confined(struct birth *birth)
{
    static _Alignas(16) char stack[64 * 1024];
    int saved[SPAWN_MOST_DESCRIPTORS];

    for (int fd = 0; fd < birth->count; fd++)
        saved[fd] = fcntl(fd, F_DUPFD_CLOEXEC, SPAWN_MOST_DESCRIPTORS);

    pid_t pid = clone(start_child, stack + sizeof stack,
                      CLONE_VM | CLONE_VFORK | CLONE_FILES | SIGCHLD, birth);
    int error = pid < 0 ? errno : birth->error;
    for (int fd = 0; fd < birth->count; fd++) {
        if (saved[fd] >= 0)
            dup3(saved[fd], fd, fd > STDERR_FILENO ? O_CLOEXEC : 0);
        close(saved[fd] >= 0 ? saved[fd] : fd);
    }
    if (pid > 0 && error)
        waitpid(pid, NULL, 0);
    birth->child->pid = error ? 0 : pid;
    return error;
}

int spawn(struct child *child, char *const *command, const struct sandbox *sandbox,
          const int *descriptors, int count)
{
    *child = (struct child){.signals = -1};
    return sandbox ? spawn_confined(&(struct birth){child, command, sandbox, descriptors, count, 0})
                   : spawn_freely(&child->pid, command, descriptors, count);
}
