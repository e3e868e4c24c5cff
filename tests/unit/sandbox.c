/* The sandbox's guards. Each deed of trespass.c is tried inside the sandbox, where it must fail,
 * and outside, where it must succeed, or the test would prove nothing. All of that happens for this
 * kernel's Landlock and for its first version, and, when the tests run as root, for another user.
 */
#include <fcntl.h>
#include <grp.h>
#include <libgen.h>
#include <netinet/in.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "runner/process_tree.h"
#include "runner/scratch.h"
#include "runner/spawn.h"
#include "support/files.h"

enum { NOBODY = 65534, SKIP_PROGRAM = 77 };

static char top[64]; /* the working folder, which holds all else */
static char scratch[PATH_MAX];
static char trespass[PATH_MAX];
static struct text trespass_code;
static struct sandbox_policy policy = {scratch, (const char *const[]){"toolchain", NULL},
                                       .hides_sizes = true};
static struct sandbox sandbox;
static struct spawner *confiner; /* a new one for each test, since its thread lives on */

static void make_file(const char *path, struct text contents)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC, S_IRWXU);

    assert_int_equal(write(fd, contents.data, contents.size), contents.size);
    close(fd);
}

static int set_up(void **state)
{
    struct fault fault = {0};

    (void)state;
    snprintf(top, sizeof top, "/tmp/gavel-sandbox-XXXXXX");
    assert_true(mkdtemp(top) && chdir(top) == 0);
    assert_true(mkdir("scratch", S_IRWXU) == 0 && mkdir("toolchain", S_IRWXU) == 0 &&
                mkdir("other", S_IRWXU) == 0);
    snprintf(scratch, sizeof scratch, "%s/scratch", top);
    snprintf(trespass, sizeof trespass, "%s/toolchain/trespass", top);
    make_file(trespass, trespass_code);
    make_file("toolchain/header", TEXT("header"));
    make_file("other/source", TEXT("source"));
    expect(sandbox_open(&sandbox, &policy, &fault), "%s", fault.detail);
    return spawner_start(confiner = malloc(sizeof *confiner), &sandbox);
}

static int tear_down(void **state)
{
    (void)state;
    sandbox_close(&sandbox);
    return !scratch_tree_remove(top);
}

static bool can(bool confined, const char *deed, const char *target)
{
    char *command[] = {trespass, (char *)deed, (char *)target, NULL};
    struct spawner *spawner = confined ? confiner : &(struct spawner){0};
    pid_t child;
    int status = 0;

    assert_int_equal(chdir(scratch), 0);
    assert_int_equal(spawn(spawner, &child, command, (const int[]){0, 1, 2}, 3), 0);
    assert_int_equal(chdir(top), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    expect(WIFEXITED(status) && WEXITSTATUS(status) < 2, "%s ended with %#x", deed, status);
    return WEXITSTATUS(status) == 0;
}

static bool scratch_is_overfull(void)
{
    return !scratch_tree_fits(
        scratch, &(struct room){sandbox.limits.scratch_bytes, sandbox.limits.scratch_files});
}

static void allowed(const char *deed, const char *target)
{
    expect(can(true, deed, target), "the sandbox stops: %s %s", deed, target);
}

static void stopped(const char *deed, const char *target)
{
    expect(!can(true, deed, target), "the sandbox allows: %s %s", deed, target);
    expect(can(false, deed, target), "this fails without the sandbox too: %s %s", deed, target);
}

static void a_program_can_do_ordinary_things(void **state)
{
    (void)state;
    allowed("read", "../toolchain/header");
    allowed("write", "output.txt");
    allowed("read", "output.txt");
    allowed("mkdir", "package");
    allowed("write", "package/Main.class");
    allowed("list", ".");
    allowed("write", "/dev/null");
    allowed("thread", "");
    allowed("fork", "");
    allowed("raise", "");
    allowed("raise-in-child", "");
    allowed("rename", "output.txt");
    allowed("unlink", "renamed");
}

static void it_reads_only_the_toolchain_and_its_scratch_folder(void **state)
{
    (void)state;
    stopped("read", "../other/source");
    stopped("list", "../other");
    stopped("list", "..");
    stopped("read", "/proc/self/stat");
    stopped("link", "../other/source");
    stopped("symlink", "../other/source");
}

WORK_TEST(it_sees_the_size_only_of_what_it_may_read)
{
    static const char *const deeds[] = {"stat", "lstat", "old-stat", "stat-in-folder", "statx"};

    assert_int_equal(symlink("../other/source", "scratch/link"), 0);
    make_file("scratch/own", TEXT("output"));
    for (size_t i = 0; i < COUNT_OF(deeds); i++) {
        allowed(deeds[i], "own");
        allowed(deeds[i], "../toolchain/header");
        allowed(deeds[i], work_printf(work, "%s/own", scratch));
        stopped(deeds[i], "../other/source");
        stopped(deeds[i], work_printf(work, "%s/other/source", top));
        stopped(deeds[i], work_printf(work, "/proc/self/root%s/other/source", top));
    }
    allowed("fstat", "own");
    allowed("stat-at-page-end", "own");
    allowed("is-link", "link");
    stopped("stat", "link");
    stopped("stat-by-handle", "../other/source");
}

static void it_changes_nothing_outside(void **state)
{
    static const char *const deeds[] = {"write", "truncate", "open-truncating", "open-for-nothing",
                                        "chmod", "chown",    "utime",           "lock"};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(deeds); i++) {
        stopped(deeds[i], "../toolchain/header");
        stopped(deeds[i], "../other/source");
    }
    if (setxattr("other/source", "user.gavel", "", 0, 0) == 0)
        stopped("xattr", "../toolchain/header");
    stopped("write", "../new");
    stopped("mkdir", "../folder");
    stopped("rename", "../other/source");
    stopped("unlink", "../toolchain/header");
}

static void no_file_can_hide_or_pass_the_limit(void **state)
{
    (void)state;
    allowed("grow", "63");
    stopped("grow", "64");
    stopped("nameless", "");
    stopped("allocate", "");
    stopped("fifo", "fifo");
    stopped("raise-limit", "");
}

WORK_TEST(it_has_no_network)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int server = socket(AF_INET, SOCK_STREAM, 0);

    assert_true(bind(server, (struct sockaddr *)&address, size) == 0 && listen(server, 2) == 0 &&
                getsockname(server, (struct sockaddr *)&address, &size) == 0);
    stopped("tcp", work_printf(work, "%d", ntohs(address.sin_port)));
    stopped("udp", work_printf(work, "%d", ntohs(address.sin_port))); /* it sends nothing */
    stopped("datagram-pair", "");
    stopped("foreign-pair", ""); /* outside it gets as far as that family's own refusal */
    close(server);
}

/* Starts a process that anybody may trace, and that waits until *end is closed. */
static pid_t start_bystander(int *end)
{
    int ends[2];
    char byte = 0;

    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends), 0);

    pid_t pid = fork();
    if (pid == 0) {
        close(ends[0]);
        prctl(PR_SET_DUMPABLE, 1);
        prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);
        _exit(write(ends[1], &byte, 1) != 1 || read(ends[1], &byte, 1) != 0);
    }
    close(ends[1]);
    assert_int_equal(read(ends[0], &byte, 1), 1);
    *end = ends[0];
    return pid;
}

WORK_TEST(it_cannot_touch_another_process)
{
    static const char *const deeds[] = {"kill",  "tgkill",  "sigqueue", "own-signals",
                                        "trace", "prlimit", "renice"};
    int end;
    pid_t bystander = start_bystander(&end);

    for (size_t i = 0; i < COUNT_OF(deeds); i++)
        stopped(deeds[i], work_printf(work, "%d", bystander));
    stopped("read", work_printf(work, "/proc/%d/environ", bystander));
    stopped("list", work_printf(work, "/proc/%d/cwd/toolchain", bystander));
    stopped("stat", work_printf(work, "/proc/%d/cwd/toolchain/header", bystander));
    close(end);
    assert_int_equal(waitpid(bystander, NULL, 0), bystander);
}

static void no_process_can_slip_away(void **state)
{
    (void)state;
    stopped("leave-group", "");
    stopped("outlive-parent", "");
    stopped("sibling", "");
    assert_true(wait(NULL) > 0);
}

/* The child tells its id once it is inside, and then its parent is killed. */
static void it_gains_no_privilege_and_dies_with_its_parent(void **state)
{
    int ends[2];
    pid_t orphan = 0;
    char path[32];
    char facts[4096] = "";
    int status = 0;

    (void)state;
    assert_true(pipe(ends) == 0 && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0);

    pid_t parent = fork();
    if (parent == 0) {
        if (fork() == 0 && sandbox_enter_thread(&sandbox) == 0 &&
            sandbox_filter_load(&sandbox.filter, NULL) == 0 &&
            sandbox_enter_child(&sandbox, 3) == 0) {
            orphan = getpid();
            _exit(write(ends[1], &orphan, sizeof orphan) < 0 || sleep(20));
        }
        _exit((int)sleep(20));
    }
    assert_int_equal(read(ends[0], &orphan, sizeof orphan), sizeof orphan);
    snprintf(path, sizeof path, "/proc/%d/status", orphan);

    int file = open(path, O_RDONLY);
    assert_true(read(file, facts, sizeof facts - 1) > 0);
    assert_true(strstr(facts, "NoNewPrivs:\t1") && strstr(facts, "CapPrm:\t0000000000000000"));
    assert_true(kill(parent, SIGKILL) == 0 && waitpid(parent, NULL, 0) == parent);
    assert_true(waitpid(orphan, &status, 0) == orphan && WIFSIGNALED(status));
    close(file);
    close(ends[0]);
    close(ends[1]);
}

/* Or processes that fork faster than they are counted would never be found too many. */
static void a_count_of_processes_stops_past_the_limit(void **state)
{
    const struct usage most = {.memory = INT64_MAX, .processes = 3, .threads = 100};
    int status = 0;
    pid_t supervisor = fork();

    (void)state;
    if (supervisor == 0) {
        pid_t last = 0;

        setsid();
        for (int i = 0; i < 8; i++)
            if ((last = fork()) == 0)
                _exit(0); /* it counts until it is reaped */

        int counted = process_tree_measure(last, 0, &most).processes;
        while (wait(NULL) > 0)
            continue;
        _exit(counted);
    }
    assert_int_equal(waitpid(supervisor, &status, 0), supervisor);
    assert_int_equal(status, W_EXITCODE(4, 0));
}

static void no_memory_can_hide(void **state)
{
    (void)state;
    stopped("memfd", "");
    stopped("segment", "");
    stopped("share", "");
    stopped("enlarge-pipe", "");
    stopped("unshare-descriptors", "");
    allowed("descriptors", "100");
    stopped("descriptors", "200");
    allowed("reserve", "16000");
    stopped("reserve", "40000");
}

WORK_TEST(it_inherits_nothing)
{
    int fd = open("other/source", O_RDONLY);

    assert_true(can(false, "inherit", work_printf(work, "%d", fd)));
    assert_false(can(true, "inherit", work_printf(work, "%d", fd)));
    close(fd);
    setenv("GAVEL_TEST_SECRET", "x", 1);
    stopped("getenv", "GAVEL_TEST_SECRET");
    if (getuid() == 0)
        stopped("read-locked", "locked"); /* which takes one of root's capabilities */
}

WORK_TEST(the_scratch_folder_is_measured)
{
    allowed("grow", "40");
    assert_false(scratch_is_overfull());
    assert_true(mkdir("scratch/folder", S_IRWXU) == 0 &&
                link("scratch/large", "scratch/folder/large") == 0);
    assert_true(scratch_is_overfull());
    unlink("scratch/folder/large");

    for (int files = 2; files < sandbox.limits.scratch_files; files++)
        make_file(work_printf(work, "scratch/folder/%d", files), TEXT(""));
    assert_false(scratch_is_overfull());
    make_file("scratch/one-more", TEXT(""));
    assert_true(scratch_is_overfull());
}

static void a_deep_and_locked_scratch_folder_is_removed(void **state)
{
    (void)state;
    assert_int_equal(chdir(scratch), 0);
    for (int depth = 0; depth < PATH_MAX / 8; depth++)
        assert_true(mkdir("a-long-name", S_IWUSR | S_IXUSR) == 0 && chdir("a-long-name") == 0);
    assert_true(mkdir("locked", 0) == 0 && chdir(top) == 0);
    assert_true(scratch_is_overfull());
    assert_true(scratch_tree_remove(scratch));
    assert_int_equal(access(scratch, F_OK), -1);
}

static void check_fails(const struct sandbox_policy *weak, const char *secret, const char *reason)
{
    struct fault fault = {0};

    assert_false(sandbox_check(weak, (struct secret){secret, "the keys file"}, &fault));
    expect(strstr(fault.detail, reason), "the reason is: %s", fault.detail);
}

static void the_self_test_fails_closed(void **state)
{
    struct fault fault = {0};

    (void)state;
    expect(sandbox_check(&policy, (struct secret){"other/source", "it"}, &fault), "%s",
           fault.detail);
    check_fails(&policy, "toolchain/header", "the keys file");
    check_fails(&(struct sandbox_policy){scratch, .readable = (const char *const[]){top, NULL}},
                NULL, "other submissions");
    check_fails(&(struct sandbox_policy){scratch, .readable = (const char *const[]){"/proc", NULL}},
                NULL, "/proc");
    assert_int_equal(scratch_tree_remove(scratch), true);
    check_fails(&policy, NULL, "No such file");
}

/* The child mounts such a /proc for itself alone, which takes root. */
static void the_self_test_refuses_a_proc_that_hides_processes(void **state)
{
    struct fault fault = {0};
    int status = 0;
    pid_t child = fork();

    (void)state;
    if (child == 0) {
        if (unshare(CLONE_NEWNS) != 0 || mount("", "/", "", MS_REC | MS_PRIVATE, NULL) != 0 ||
            mount("proc", "/proc", "proc", 0, "hidepid=2") != 0 || setgroups(0, NULL) != 0 ||
            setgid(NOBODY) != 0 || setuid(NOBODY) != 0)
            _exit(SKIP_PROGRAM);
        _exit(sandbox_check(&policy, (struct secret){0}, &fault) ||
              !strstr(fault.detail, "hidepid"));
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    if (status == W_EXITCODE(SKIP_PROGRAM, 0))
        skip();
    assert_int_equal(status, 0);
}

#define GUARD(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static int run_tests_for(const char *name, int max_landlock_abi)
{
    const struct CMUnitTest tests[] = {
        GUARD(a_program_can_do_ordinary_things),
        GUARD(it_reads_only_the_toolchain_and_its_scratch_folder),
        GUARD(it_sees_the_size_only_of_what_it_may_read),
        GUARD(it_changes_nothing_outside),
        GUARD(no_file_can_hide_or_pass_the_limit),
        GUARD(it_has_no_network),
        GUARD(it_cannot_touch_another_process),
        GUARD(no_process_can_slip_away),
        GUARD(it_gains_no_privilege_and_dies_with_its_parent),
        GUARD(a_count_of_processes_stops_past_the_limit),
        GUARD(no_memory_can_hide),
        GUARD(it_inherits_nothing),
        GUARD(the_scratch_folder_is_measured),
        GUARD(a_deep_and_locked_scratch_folder_is_removed),
        GUARD(the_self_test_fails_closed),
        GUARD(the_self_test_refuses_a_proc_that_hides_processes),
    };

    policy.max_landlock_abi = max_landlock_abi;
    return cmocka_run_group_tests_name(name, tests, NULL, NULL);
}

static int run_tests_as_nobody(void)
{
    int status = 1;

    fflush(NULL);
    if (fork() == 0) {
        if (setgroups(0, NULL) == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0)
            status = run_tests_for("another user", 0);
        fflush(NULL);
        _exit(status);
    }
    wait(&status);
    return status != 0;
}

int main(int argc, char **argv)
{
    struct work work;
    int failed = 0;

    (void)argc;
    if (!have_landlock())
        return SKIP_PROGRAM;
    work_start(&work, NULL);
    trespass_code = read_file(&work, work_printf(&work, "%s/trespass", dirname(argv[0])));
    if (getuid() == 0) /* first, while we have no threads */
        failed += run_tests_as_nobody();
    failed += run_tests_for("this kernel", 0);
    failed += run_tests_for("the first Landlock", 1);
    work_end(&work);
    return failed;
}
