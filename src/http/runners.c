#include "http/runners.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "runner/broker.h"
#include "runner/sandbox.h"
#include "runner/scratch.h"

enum { LOOK_EVERY_MS = 20, EXIT_GRACE_MS = 10000 };

struct runner {
    pid_t pid;
    int socket; /* -1 if it could not be started */
    bool busy;
};

/* Returns an errno, or 0. The runner gets a session of its own, so that a Ctrl-C reaches only the
 * daemon, which then drains. */
static int spawn_runner(pid_t *pid, int socket)
{
    char *command[] = {"gavel", RUNNER_COMMAND, NULL};
    char *environment[2] = {NULL};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigset_t all;

    for (char **variable = environ; *variable; variable++)
        if (text_starts_with(text_from(*variable), "LD_LIBRARY_PATH="))
            environment[0] = *variable;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawn_file_actions_init(&actions);

    int error = posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO && !error; fd++)
        error = posix_spawn_file_actions_addopen(&actions, fd, "/dev/null", O_WRONLY, 0);
    if (!error)
        error = posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    if (!error)
        error = posix_spawn(pid, "/proc/self/exe", &actions, &attributes, command, environment);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

/* Returns an errno, or 0. */
static int runner_start(struct runner *runner)
{
    int ends[2];

    runner->socket = -1;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return errno;

    int error = spawn_runner(&runner->pid, ends[1]);
    close(ends[1]);
    if (error)
        close(ends[0]);
    else
        runner->socket = ends[0];
    return error;
}

/* Whether the runner, and its child, have closed their end of the socket by exiting. */
static bool has_exited(const struct runner *runner, int patience_ms)
{
    struct pollfd state = {runner->socket, POLLRDHUP, 0};

    return poll(&state, 1, patience_ms) > 0;
}

static void runner_end(struct runner *runner)
{
    if (runner->socket < 0)
        return;
    shutdown(runner->socket, SHUT_WR);
    if (!has_exited(runner, EXIT_GRACE_MS))
        kill(-runner->pid, SIGKILL);
    close(runner->socket);
    runner->socket = -1;
}

/* Returns an errno, or 0. */
static int replace_if_dead(struct runners *runners, struct runner *runner)
{
    if (runner->socket >= 0 && has_exited(runner, 0)) {
        runners->deaths++;
        runner_end(runner);
    }
    return runner->socket < 0 ? runner_start(runner) : 0;
}

void runners_replace_dead(struct runners *runners)
{
    pthread_mutex_lock(&runners->lock);
    for (int64_t i = 0; i < runners->count; i++)
        if (!runners->all[i].busy)
            replace_if_dead(runners, &runners->all[i]);
    pthread_mutex_unlock(&runners->lock);
}

static struct runner *claim(struct runners *runners)
{
    struct runner *runner = runners->all;

    pthread_mutex_lock(&runners->lock);
    while (runner->busy)
        runner++;
    runner->busy = true;
    pthread_mutex_unlock(&runners->lock);
    return runner;
}

static void release(struct runners *runners, struct runner *runner)
{
    pthread_mutex_lock(&runners->lock);
    runner->busy = false;
    pthread_mutex_unlock(&runners->lock);
}

/* A call while a runner has it. */
struct conversation {
    struct runners *runners;
    struct runner *runner;
    struct runner_call *call;
    struct scratch scratch;
    struct runner_job job;
};

/* Sends if `direction` is POLLOUT, and receives if it is POLLIN. */
static void transfer(struct conversation *talk, short direction, void *bytes, size_t size)
{
    struct work *work = &talk->call->work;
    struct pollfd state = {talk->runner->socket, direction, 0};

    for (char *at = bytes, *end = at + size; at < end;) {
        if (atomic_load(&talk->call->cancelled))
            work_fail(work, FAULT_TIME_LIMIT,
                      SAY(work->language, "the client has gone", "클라이언트의 연결이 끊겼습니다"));
        if (clock_now_ns() > talk->job.deadline_ns)
            work_fail(work, FAULT_TIME_LIMIT,
                      SAY(work->language,
                          "this server gives a runner %g s for a request, compiling included",
                          "이 서버는 요청 하나에 컴파일을 포함해 %g초까지만 씁니다"),
                      talk->call->timeout_s);
        if (poll(&state, 1, LOOK_EVERY_MS) <= 0)
            continue;

        size_t rest = (size_t)(end - at);
        ssize_t moved = direction == POLLOUT ? send(state.fd, at, rest, MSG_DONTWAIT | MSG_NOSIGNAL)
                                             : recv(state.fd, at, rest, MSG_DONTWAIT);
        if (moved > 0) {
            at += moved;
        } else if (moved == 0 || errno != EAGAIN) {
            talk->runners->deaths++;
            work_fail(work, FAULT_INTERNAL,
                      SAY(work->language, "the runner died, and has been replaced; try again",
                          "채점 프로세스가 죽어서 새로 시작했습니다. 다시 시도하세요"));
        }
    }
}

static void receive_reply(struct conversation *talk)
{
    struct runner_call *call = talk->call;
    struct runner_message *message = &call->last_message;

    for (;;) {
        struct arena_mark mark = work_mark(&call->work);

        transfer(talk, POLLIN, message, sizeof *message);

        char *bytes = work_alloc_raw(&call->work, message->size + 1, 1);
        struct text text = {bytes, message->size};
        transfer(talk, POLLIN, bytes, message->size);
        if (message->status <= RUNNER_REPORT && call->progress)
            call->progress(call, text, message->status == RUNNER_REPORT);
        if (message->status == RUNNER_QUESTION)
            transfer(talk, POLLOUT, &(bool){call->others_wait && call->others_wait(call)},
                     sizeof(bool));
        if (message->status == RUNNER_RESULT && call->take_result)
            call->take_result(call, text);
        if (message->status == RUNNER_WARNING)
            snprintf(call->warning, sizeof call->warning, "%.*s", TEXT_ARG(text));
        if (message->status >= RUNNER_NOTICES) {
            if (message->wants_precompiled)
                talk->runners->wants_precompiled = true;
            call->reply = (struct reply){message->status, message->content_type, .body = text};
            return;
        }
        if (message->status == RUNNER_SEQUEL)
            call->sequel = text;
        else
            work_rewind(&call->work, mark);
    }
}

static void tell_of_folders(struct runner_job *job, const struct folder_settings *folders)
{
    snprintf(job->problems, PATH_MAX, "%s", folders->problems ? folders->problems : "");
    snprintf(job->include, PATH_MAX, "%s", folders->include ? folders->include : "");
    snprintf(job->cache, PATH_MAX, "%s", folders->cache.folder);
    job->cache_size = folders->cache.size;
}

static void make_scratch(struct work *work, void *context)
{
    struct conversation *talk = context;

    scratch_create(work, &talk->scratch, talk->call->scratch_parent);
}

static void converse(struct work *work, void *context)
{
    struct conversation *talk = context;
    struct text request = talk->call->request;
    int error = replace_if_dead(talk->runners, talk->runner);

    if (error)
        work_fail(work, FAULT_INTERNAL, "cannot start a runner: %s", strerror(error));
    if (!work_try(work, make_scratch, talk)) {
        snprintf(talk->call->warning, sizeof talk->call->warning, "%s", work->fault.detail);
        work_fail(work, FAULT_INTERNAL, "cannot make a scratch folder; the server's log says why");
    }
    snprintf(talk->job.scratch, PATH_MAX, "%s", talk->scratch.path);
    talk->job.deadline_ns = clock_now_ns() + (int64_t)(talk->call->timeout_s * 1e9);
    talk->job.size = request.size;
    talk->job.hides_sizes = talk->runners->hides_sizes;
    tell_of_folders(&talk->job, &talk->runners->folders);
    transfer(talk, POLLOUT, &talk->job, sizeof talk->job);
    transfer(talk, POLLOUT, (void *)request.data, request.size);
    receive_reply(talk);
}

/* A runner removes its own scratch folder, unless it was killed. Then its program may go on writing
 * there for a moment, until the supervisor has noticed. */
static void remove_scratch(struct scratch *scratch)
{
    for (int tries = 0; scratch->path && !scratch_tree_remove(scratch->path) && tries < 100;
         tries++)
        usleep(LOOK_EVERY_MS * 1000);
    scratch_remove(scratch);
}

static void call_and_end(struct runners *runners, struct runner *runner, struct runner_call *call)
{
    struct conversation talk = {runners, runner, .call = call};

    if (!work_try(&call->work, converse, &talk))
        call->reply = api_error(&call->work.fault, call->work.language, &call->error);
    runner_end(runner);
    remove_scratch(&talk.scratch);
}

void runners_call(struct runners *runners, struct runner_call *call)
{
    struct runner *runner = claim(runners);

    call_and_end(runners, runner, call);
    runner_start(runner);
    release(runners, runner);
}

static void *precompile(void *context)
{
    struct runners *runners = context;

    call_and_end(runners, &(struct runner){.socket = -1}, runners->precompiling);
    return NULL;
}

static void stop_precompiling(struct runners *runners)
{
    if (!runners->precompiling)
        return;
    atomic_store(&runners->precompiling->cancelled, true);
    pthread_join(runners->precompiler, NULL);
    work_end(&runners->precompiling->work);
    runners->precompiling = NULL;
}

void runners_precompile(struct runners *runners)
{
    enum { TIMEOUT_S = 120, AGAIN_AFTER_S = 300 };
    static const struct request request = {.operation = OPERATION_PRECOMPILE};
    static struct runner_call call;

    if (!atomic_exchange(&runners->wants_precompiled, false) ||
        (runners->precompiling &&
         clock_now_ns() - runners->precompiled_ns < AGAIN_AFTER_S * NS_PER_S))
        return;
    stop_precompiling(runners);
    call = (struct runner_call){{(const char *)&request, sizeof request},
                                .timeout_s = TIMEOUT_S,
                                .scratch_parent = runners->folders.cache.folder};
    work_start(&call.work, NULL);
    runners->precompiling = &call;
    runners->precompiled_ns = clock_now_ns();
    if (pthread_create(&runners->precompiler, NULL, precompile, runners) != 0)
        runners->precompiling = NULL;
}

/* `secret` is a path that no program may read, and `name` says what it is. Both may be NULL. */
static void check_sandbox(struct work *work, const char *secret, const char *name)
{
    struct scratch scratch = {0};
    struct fault reason = {0};

    scratch_create(work, &scratch, NULL);

    bool holds = sandbox_check(&(struct sandbox_policy){.scratch = scratch.path},
                               (struct secret){secret, name}, &reason);
    scratch_remove(&scratch);
    if (!holds)
        work_fail(work, FAULT_INTERNAL, "%s", reason.detail);
}

/* The cache is made when it is first needed. Until then, the folder that will hold it stands for
 * it. */
static const char *nearest_existing(struct work *work, const char *path)
{
    char *shorter = work_printf(work, "%s", path);

    while (access(shorter, F_OK) != 0 && strrchr(shorter, '/') != shorter)
        *strrchr(shorter, '/') = '\0';
    return shorter;
}

void runners_start(struct runners *runners, struct work *work, const struct settings *settings)
{
    *runners = (struct runners){
        .folders = settings->folders,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .all = work_alloc(work, (size_t)settings->runners, sizeof *runners->all),
    };
    signal(SIGCHLD, SIG_DFL);
    check_sandbox(work, settings->api_keys_file, "the keys file");
    if (settings->folders.problems) {
        cache_prepare(work, &settings->folders.cache);
        check_sandbox(work, settings->folders.problems, "the problems' solutions");
        runners->hides_sizes = broker_can_hide_sizes();
    }
    check_sandbox(work, nearest_existing(work, settings->folders.cache.folder), "the cache");

    /* From here on the kernel reaps our children. In a container those include every orphan. */
    signal(SIGCHLD, SIG_IGN);
    for (; runners->count < settings->runners; runners->count++) {
        int error = runner_start(&runners->all[runners->count]);

        if (error)
            work_fail(work, FAULT_INTERNAL, "cannot start a runner: %s", strerror(error));
    }
}

void runners_stop(struct runners *runners)
{
    stop_precompiling(runners);
    for (int64_t i = 0; i < runners->count; i++)
        runner_end(&runners->all[i]);
}
