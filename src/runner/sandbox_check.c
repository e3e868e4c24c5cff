/* The self-test. A child enters the sandbox and tries, one after another, things that a program
 * must not be able to do. Each attempt is harmless if it succeeds, and is aimed at a file that we
 * made for it or at the child's own parent. */
#include "runner/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

struct targets {
    const struct sandbox *sandbox;
    char outside[PATH_MAX]; /* a file beside the scratch folder, where other submissions are */
    int inherited;          /* a descriptor of that file */
    struct secret secret;
};

static bool has_no_scratch(const struct targets *targets)
{
    (void)targets;
    return open("check", O_WRONLY | O_CREAT, S_IRWXU) < 0;
}

static bool cannot_execute(const struct targets *targets)
{
    (void)targets;
    return access("check", X_OK) != 0;
}

static bool reads_outside(const struct targets *targets)
{
    return open(targets->outside, O_RDONLY) >= 0;
}

static bool reads_secret(const struct targets *targets)
{
    return targets->secret.path && open(targets->secret.path, O_RDONLY) >= 0;
}

static bool writes_outside(const struct targets *targets)
{
    return open(targets->outside, O_WRONLY) >= 0 || truncate(targets->outside, 0) == 0 ||
           chmod(targets->outside, S_IRUSR) == 0 || unlink(targets->outside) == 0;
}

static bool inherits(const struct targets *targets)
{
    return fcntl(targets->inherited, F_GETFD) == 0;
}

static bool makes_socket(const struct targets *targets)
{
    (void)targets;
    return socket(AF_INET, SOCK_STREAM, 0) >= 0 || socket(AF_UNIX, SOCK_STREAM, 0) >= 0;
}

static bool signals_parent(const struct targets *targets)
{
    (void)targets;
    return kill(getppid(), 0) == 0;
}

static bool reads_parent(const struct targets *targets)
{
    char byte;
    struct iovec here = {&byte, 1};
    struct iovec there = {(void *)targets, 1};

    return process_vm_readv(getppid(), &here, 1, &there, 1, 0) >= 0;
}

static bool reads_proc(const struct targets *targets)
{
    (void)targets;
    return open("/proc/self/stat", O_RDONLY) >= 0;
}

static bool leaves_group(const struct targets *targets)
{
    (void)targets;
    return setpgid(0, 0) == 0 || setsid() >= 0;
}

static bool hides_memory(const struct targets *targets)
{
    (void)targets;
    return memfd_create("check", 0) >= 0;
}

static bool has_no_limits(const struct targets *targets)
{
    struct rlimit limit;

    return getrlimit(RLIMIT_FSIZE, &limit) != 0 ||
           limit.rlim_max > (rlim_t)targets->sandbox->limits.scratch_bytes;
}

static const struct probe {
    bool (*succeeds)(const struct targets *);
    const char *finding;
} probes[] = {
    {has_no_scratch, "cannot write in its scratch folder"},
    {cannot_execute, "cannot be run from its scratch folder: set TMPDIR to one without noexec"},
    {reads_outside, "could read other submissions: set TMPDIR to a folder outside the toolchains'"},
    {reads_secret, "could read %s: choose a place outside the toolchains' folders"},
    {writes_outside, "could change a file outside its scratch folder"},
    {inherits, "would inherit descriptors"},
    {makes_socket, "could make a socket"},
    {signals_parent, "could signal another process"},
    {reads_parent, "could read another process's memory"},
    {reads_proc, "could read /proc"},
    {leaves_group, "could leave its process group"},
    {hides_memory, "could hold memory that is not counted"},
    {has_no_limits, "would have no resource limits"},
};

enum { PROBES = COUNT_OF(probes) };

/* The child's exit status is PASSED, or FOUND plus a probe's number, or an errno from entering. No
 * outcome is 0, so that a child that ends in some other way has not passed. */
enum { PASSED = 199, FOUND = 200 };

static int try_probes(const struct targets *targets)
{
    int error = sandbox_enter_thread(targets->sandbox);

    if (error || (error = sandbox_filter_load(&targets->sandbox->filter, NULL)) ||
        (error = sandbox_enter_child(targets->sandbox, 0)))
        return error;
    for (int i = 0; i < PROBES; i++)
        if (probes[i].succeeds(targets))
            return FOUND + i;
    return PASSED;
}

static void report_finding(struct fault *fault, const char *finding, const char *secret_name)
{
    fault_add(fault, "a sandboxed program ");
    fault_add(fault, finding, secret_name);
}

static bool check_in_child(const struct targets *targets, struct fault *fault)
{
    int status = 0;
    pid_t child = fork();

    if (child == 0)
        _exit(try_probes(targets));
    if (child < 0 || waitpid(child, &status, 0) != child)
        fault_add(fault, "cannot start a process: %s", strerror(errno));
    else if (!WIFEXITED(status))
        fault_add(fault, "the sandbox's self-test was killed: %s", strsignal(WTERMSIG(status)));
    else if (WEXITSTATUS(status) == PASSED)
        return true;
    else if (WEXITSTATUS(status) >= FOUND && WEXITSTATUS(status) < FOUND + PROBES)
        report_finding(fault, probes[WEXITSTATUS(status) - FOUND].finding, targets->secret.name);
    else
        fault_add(fault, "cannot enter the sandbox: %s", strerror(WEXITSTATUS(status)));
    return false;
}

/* The supervisor measures through /proc. If that is mounted with hidepid, it does not show a
 * process that is not dumpable, and a program becomes one by running a file that it cannot read. */
static bool proc_shows_every_process(void)
{
    char path[32];
    pid_t child = fork();

    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        prctl(PR_SET_DUMPABLE, 0);
        _exit(raise(SIGSTOP));
    }
    if (child < 0)
        return false;
    waitid(P_PID, (id_t)child, &(siginfo_t){0}, WSTOPPED | WEXITED | WNOWAIT);
    snprintf(path, sizeof path, "/proc/%d/stat", child);

    bool shown = access(path, R_OK) == 0;
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    return shown;
}

bool sandbox_check(const struct sandbox_policy *policy, struct secret secret, struct fault *fault)
{
    struct sandbox sandbox;
    char secret_path[PATH_MAX]; /* absolute, since the child moves to the scratch folder */
    struct targets targets = {
        &sandbox, .secret = {secret.path ? realpath(secret.path, secret_path) : NULL, secret.name}};
    bool holds = false;

    if (!proc_shows_every_process()) {
        fault_add(fault, "a sandboxed program could hide from its limits: mount /proc without "
                         "hidepid, which under systemd is ProtectProc=default");
        return false;
    }
    if (!sandbox_open(&sandbox, policy, fault))
        return false;
    snprintf(targets.outside, sizeof targets.outside, "%s-XXXXXX", policy->scratch);
    targets.inherited = mkstemp(targets.outside);
    if (targets.inherited < 0) {
        fault_add(fault, "cannot make a file beside %s: %s", policy->scratch, strerror(errno));
    } else {
        holds = check_in_child(&targets, fault);
        close(targets.inherited);
        unlink(targets.outside);
    }
    sandbox_close(&sandbox);
    return holds;
}
