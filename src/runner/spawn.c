#include "runner/spawn.h"

#include <errno.h>
#include <pthread.h>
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

/* In the child. Returns only if it fails, with an errno. */
static int become(const struct spawner *spawner)
{
    sigset_t none;

    for (int fd = 0; fd < spawner->count; fd++)
        if (dup2(spawner->descriptors[fd], fd) < 0)
            return errno;

    int error = sandbox_enter_child(spawner->sandbox, spawner->count);
    if (error)
        return error;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execve(spawner->command[0], spawner->command, sandbox_environment);
    return errno;
}

/* posix_spawn() has no place for entering the sandbox. vfork() is what it uses too: no memory is
 * copied, and the child can hand its error back in a variable. */
static void spawn_confined(struct spawner *spawner)
{
    spawner->error = 0;
    // NOLINTBEGIN(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
    pid_t child = vfork();

    if (child == 0) {
        spawner->error = become(spawner);
        _exit(1);
    }
    // NOLINTEND(clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
    if (child < 0)
        spawner->error = errno;
    else if (spawner->error)
        waitpid(child, NULL, 0);
    spawner->pid = spawner->error ? 0 : child;
}

static void *spawn_when_asked(void *context)
{
    struct spawner *spawner = context;
    int error = spawner->error =
        sandbox_filter_load(&spawner->sandbox->filter, &spawner->broker.listener);

    sem_post(&spawner->filtered);
    sem_post(&spawner->answered);
    if (error)
        return NULL;
    for (;;) {
        TEMP_FAILURE_RETRY(sem_wait(&spawner->asked));
        spawn_confined(spawner);
        sem_post(&spawner->answered);
    }
}

/* The other thread inherits what this one has given up. */
static void *become_broker(void *context)
{
    struct spawner *spawner = context;
    pthread_t thread;
    int error = sandbox_enter_thread(spawner->sandbox);

    if (error || (error = pthread_create(&thread, NULL, spawn_when_asked, spawner))) {
        spawner->error = error;
        sem_post(&spawner->answered);
        return NULL;
    }
    TEMP_FAILURE_RETRY(sem_wait(&spawner->filtered));
    broker_serve(&spawner->broker);
    return NULL;
}

static int await_answer(struct spawner *spawner)
{
    TEMP_FAILURE_RETRY(sem_wait(&spawner->answered));
    return spawner->error;
}

int spawner_start(struct spawner *spawner, const struct sandbox *sandbox)
{
    pthread_t thread;

    *spawner = (struct spawner){sandbox, .broker.listener = -1};
    if (!sandbox)
        return 0;
    sem_init(&spawner->filtered, 0, 0);
    sem_init(&spawner->asked, 0, 0);
    sem_init(&spawner->answered, 0, 0);

    int error = pthread_create(&thread, NULL, become_broker, spawner);
    return error ? error : await_answer(spawner);
}

int spawn(struct spawner *spawner, pid_t *pid, char *const *command, const int *descriptors,
          int count)
{
    if (!spawner->sandbox)
        return spawn_freely(pid, command, descriptors, count);
    spawner->command = command;
    spawner->descriptors = descriptors;
    spawner->count = count;
    sem_post(&spawner->asked);

    int error = await_answer(spawner);
    *pid = spawner->pid;
    return error;
}
