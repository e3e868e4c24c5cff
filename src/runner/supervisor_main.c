/* How a supervisor's process begins and ends. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner/scratch.h"
#include "runner/supervisor.h"

/* Loading gavel's libraries has made some 4 MB resident, which every program would be charged for.
 * A forked process gets back only the pages that it uses. */
static void go_on_in_a_child(void)
{
    pid_t child = fork();

    if (child == 0)
        return;
    close_range(0, ~0U, 0);
    _exit(child < 0 || waitpid(child, NULL, 0) < 0);
}

static bool settle_in(const struct setup *setup)
{
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    fcntl(setup->channel.input, F_SETFD, FD_CLOEXEC);
    fcntl(setup->channel.output, F_SETFD, FD_CLOEXEC);
    if (setup->sandboxed)
        fcntl(setup->sandbox.ruleset, F_SETFD, FD_CLOEXEC);
    /* Java needs a UTF-8 locale to find a class whose name is not ASCII. */
    return !setup->folder[0] ||
           (chdir(setup->folder) == 0 && setenv("TMPDIR", setup->folder, 1) == 0 &&
            setenv("LC_ALL", "C.UTF-8", 1) == 0);
}

/* To stop us, gavel shuts down only its sending side of the socket. */
static bool gavel_has_died(int socket)
{
    struct pollfd state = {socket, 0, 0};

    return poll(&state, 1, 0) > 0 && (state.revents & POLLHUP);
}

void supervisor_main_if_asked(char **argv)
{
    struct setup setup;

    if (!argv[0] || !argv[1] || strcmp(argv[1], SUPERVISOR_COMMAND) != 0)
        return;
    prctl(PR_SET_NAME, "supervisor");
    go_on_in_a_child();
    if (recv(STDIN_FILENO, &setup, sizeof setup, 0) != sizeof setup)
        _exit(1);
    setup.channel.socket = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
    dup2(setup.channel.input, STDIN_FILENO); /* for the broker, when it is asked about /dev/stdin */

    int lock = setup.scratch[0] ? scratch_join(setup.scratch) : -1;
    if (settle_in(&setup))
        supervisor_serve(&setup, argv + 2);
    if (lock >= 0 && gavel_has_died(setup.channel.socket))
        scratch_remove_when_free(setup.scratch, lock);
    _exit(0);
}
