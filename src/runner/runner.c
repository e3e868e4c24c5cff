/* A runner leaves the job itself to a child, and only watches. So whether that child finishes,
 * crashes or is no longer wanted, and even if the daemon has been killed, a process is left to
 * clear up after it. */
#include "runner/runner.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner/process_tree.h"
#include "runner/scratch.h"

enum { DAEMON = STDIN_FILENO, NICER_BY = 5, LOOK_EVERY_MS = 20 };

static bool receive(void *bytes, size_t size)
{
    return recv(DAEMON, bytes, size, MSG_WAITALL) == (ssize_t)size;
}

void runner_send(struct runner_message message, struct text text)
{
    struct iovec pieces[] = {{&message, sizeof message}, {(void *)text.data, text.size}};

    message.size = text.size;
    sendmsg(DAEMON, &(struct msghdr){.msg_iov = pieces, .msg_iovlen = 2}, MSG_NOSIGNAL);
}

bool runner_has_queue(void)
{
    bool others_wait = false;

    runner_send((struct runner_message){.status = RUNNER_QUESTION}, TEXT(""));
    return receive(&others_wait, sizeof others_wait) && others_wait;
}

struct answering {
    struct runner_job job;
    runner_answer_fn *answer;
};

static void read_and_answer(struct work *work, void *context)
{
    const struct answering *answering = context;
    size_t size = answering->job.size;
    char *request = work_alloc_raw(work, size, 1);

    if (receive(request, size))
        answering->answer(work, &answering->job, (struct text){request, size});
}

static pid_t start_child(struct answering *answering)
{
    pid_t runner = getpid();
    pid_t child = fork();
    struct work work;

    if (child != 0)
        return child;
    work_start(&work, NULL);
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == runner)
        work_try(&work, read_and_answer, answering);
    _exit(0);
}

/* Returns, leaving it unreaped, when the child has ended or the daemon wants no more of it. */
static void watch(pid_t child)
{
    struct pollfd daemon = {DAEMON, POLLRDHUP, 0};
    siginfo_t ended = {0};

    while (!ended.si_pid && poll(&daemon, 1, LOOK_EVERY_MS) <= 0)
        waitid(P_PID, (id_t)child, &ended, WEXITED | WNOHANG | WNOWAIT);
}

/* If the machine runs short of processors or of memory, the daemon must not be the one to suffer.
 * Both settings pass on to every program. */
static void yield_to_the_daemon(void)
{
    int score = open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC);

    if (score >= 0) {
        dprintf(score, "1000");
        close(score);
    }
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, (id_t)getppid()) + NICER_BY);
}

int runner_main(runner_answer_fn *answer)
{
    struct answering answering = {.answer = answer};

    prctl(PR_SET_NAME, "gavel-runner");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    yield_to_the_daemon();
    if (!receive(&answering.job, sizeof answering.job))
        return 0;

    pid_t child = start_child(&answering);
    if (child > 0) {
        watch(child);
        process_tree_end(child, NULL);
    }
    return !scratch_tree_remove(answering.job.scratch);
}
