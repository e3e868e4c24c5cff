#include "runner/sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include "languages/toolchain.h"

const struct sandbox_limits sandbox_default_limits = {
    .scratch_bytes = 64 << 20,
    .scratch_files = 1024,
    .processes = 16,
    .threads = 128,
    .descriptors = 128,
    .address_space = 32LL << 30,
    .cpu_seconds = 300,
};

/* The working folder is the scratch folder. */
char *const sandbox_environment[] = {
    "PATH=/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8", "HOME=.", "TMPDIR=.", NULL,
};

/* Where toolchains are installed. It leaves out /usr/src and /usr/local/etc, where people keep
 * their own things. */
static const char system_paths[] = "{/bin,/lib*,/usr/{,local/}{bin,include,lib*},/usr/share,"
                                   "/etc/ld.so.cache,/dev/{random,urandom}}";

/* What Landlock has gained since the kernel headers of Debian 12, and the version of its ABI that
 * brought each. */
enum { ABI_REFER = 2, ABI_TRUNCATE = 3, ABI_SCOPES = 6 };
enum { ACCESS_REFER = 1 << 13, ACCESS_TRUNCATE = 1 << 14, SCOPE_SIGNAL = 1 << 1 };

struct ruleset_attributes {
    uint64_t handled_access_fs;
    uint64_t handled_access_net;
    uint64_t scoped;
};

enum {
    ACCESS_READ =
        LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE,
    ACCESS_WRITE = LANDLOCK_ACCESS_FS_WRITE_FILE | ACCESS_TRUNCATE,
    ACCESS_CREATE = LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR,
    ACCESS_REMOVE = LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR | ACCESS_REFER,
};

struct ruleset {
    int fd;
    uint64_t handled; /* the kinds of access that this kernel can deny */
};

static struct ruleset create_ruleset(int abi)
{
    struct ruleset_attributes attributes = {
        .handled_access_fs = (ACCESS_REFER - 1) | (abi >= ABI_REFER ? ACCESS_REFER : 0) |
                             (abi >= ABI_TRUNCATE ? ACCESS_TRUNCATE : 0),
        .scoped = abi >= ABI_SCOPES ? SCOPE_SIGNAL : 0,
    };

    return (struct ruleset){
        (int)syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0),
        attributes.handled_access_fs,
    };
}

/* Allows access to a file, or to all that is under a folder. Returns 0 or an errno. */
static int allow(struct ruleset ruleset, const char *path, uint64_t access)
{
    struct landlock_path_beneath_attr rule = {access & ruleset.handled,
                                              open(path, O_PATH | O_CLOEXEC)};
    struct stat status;

    if (rule.parent_fd < 0)
        return errno;
    if (fstat(rule.parent_fd, &status) == 0 && !S_ISDIR(status.st_mode))
        rule.allowed_access &= ~LANDLOCK_ACCESS_FS_READ_DIR;

    long result = syscall(SYS_landlock_add_rule, ruleset.fd, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    int error = result == 0 ? 0 : errno;

    close(rule.parent_fd);
    return error;
}

static void allow_reading_all(struct ruleset ruleset, const char *pattern)
{
    glob_t found = {0};

    glob(pattern, GLOB_BRACE | GLOB_NOSORT, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        allow(ruleset, found.gl_pathv[i], ACCESS_READ);
    globfree(&found);
}

/* A rule that cannot be added leaves its path closed, so only the scratch folder's is checked. */
static int add_rules(struct ruleset ruleset, const struct sandbox_policy *policy)
{
    allow_reading_all(ruleset, system_paths);
    for (const struct toolchain *const *at = toolchains; *at; at++) {
        char pattern[PATH_MAX];

        if (!(*at)->settings)
            continue;
        snprintf(pattern, sizeof pattern, "/etc/%s", (*at)->settings);
        allow_reading_all(ruleset, pattern);
    }
    for (const char *const *path = policy->readable; path && *path; path++)
        allow(ruleset, *path, ACCESS_READ);
    allow(ruleset, "/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | ACCESS_WRITE);
    return allow(ruleset, policy->scratch,
                 ACCESS_READ | ACCESS_WRITE | ACCESS_CREATE | ACCESS_REMOVE);
}

/* The descriptor is moved up, out of the way of those that a child sets up for its program. */
static int open_ruleset(struct sandbox *sandbox, const struct sandbox_policy *policy, int abi)
{
    struct ruleset ruleset = create_ruleset(abi);

    if (ruleset.fd < 0)
        return errno;

    int error = add_rules(ruleset, policy);
    if (!error && (sandbox->ruleset = fcntl(ruleset.fd, F_DUPFD_CLOEXEC, 64)) < 0)
        error = errno;
    close(ruleset.fd);
    return error;
}

static const char *why_no_landlock(int error)
{
    if (error == EOPNOTSUPP)
        return "this kernel has Landlock turned off: add landlock to its lsm= parameter";
    if (error == ENOSYS)
        return "there is no Landlock here: it needs Linux 5.13 or later, built with it";
    return "Landlock's system calls are refused here, perhaps by a container's seccomp profile";
}

bool sandbox_open(struct sandbox *sandbox, const struct sandbox_policy *policy, struct fault *fault)
{
    int abi = (int)syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);

    sandbox->ruleset = -1;
    if (abi < 0) {
        fault_add(fault, "%s", why_no_landlock(errno));
        return false;
    }
    if (policy->max_landlock_abi && abi > policy->max_landlock_abi)
        abi = policy->max_landlock_abi;
    sandbox->limits = policy->limits ? *policy->limits : sandbox_default_limits;
    snprintf(sandbox->scratch, sizeof sandbox->scratch, "%s", policy->scratch);

    int error = sandbox_filter_build(&sandbox->filter);
    sandbox->filter.signals_are_scoped = abi >= ABI_SCOPES;
    sandbox->filter.holds_up_stat = policy->hides_sizes;
    sandbox->filter.waits_for_answers = abi >= ABI_REFER; /* both came with Linux 5.19 */
    if (error)
        fault_add(fault, "cannot build the seccomp filter: %s", strerror(error));
    else if ((error = open_ruleset(sandbox, policy, abi)))
        fault_add(fault, "cannot make a sandbox in %s: %s", policy->scratch, strerror(error));
    return !error;
}

void sandbox_close(struct sandbox *sandbox)
{
    if (sandbox->ruleset >= 0)
        close(sandbox->ruleset);
    sandbox->ruleset = -1;
}

/* Sets the hard limit too, so that the program cannot raise it again. */
static bool lower_limit(const struct sandbox *sandbox, int resource, int64_t value)
{
    struct rlimit64 limit;

    if (getrlimit64(resource, &limit) != 0)
        return false;
    if (limit.rlim_max > (rlim64_t)value)
        limit.rlim_max = (rlim64_t)value;
    limit.rlim_cur = limit.rlim_max;
    return syscall(SYS_prlimit64, 0, resource, &limit, NULL, sandbox->filter.password) == 0;
}

/* RLIMIT_NPROC counts all of the user's tasks, wherever they run, and does not bind root. So it is
 * only a second line behind the supervisor's count, set well above all that the machine has now. */
static bool lower_limits(const struct sandbox *sandbox)
{
    const struct sandbox_limits *limits = &sandbox->limits;
    struct sysinfo machine;

    return sysinfo(&machine) == 0 &&
           lower_limit(sandbox, RLIMIT_NPROC, machine.procs + 8LL * limits->threads) &&
           lower_limit(sandbox, RLIMIT_FSIZE, limits->scratch_bytes) &&
           lower_limit(sandbox, RLIMIT_NOFILE, limits->descriptors) &&
           lower_limit(sandbox, RLIMIT_AS, limits->address_space) &&
           lower_limit(sandbox, RLIMIT_CPU, limits->cpu_seconds) &&
           lower_limit(sandbox, RLIMIT_SIGPENDING, 1024) && lower_limit(sandbox, RLIMIT_CORE, 0);
}

/* With no_new_privs, not even root gets them back on exec. */
static bool drop_capabilities(void)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {0};

    return syscall(SYS_capset, &header, none) == 0;
}

/* The supervisor, and the daemon, must get the processor whatever the program does. */
static bool lower_priority(void)
{
    errno = 0;
    return nice(3) != -1 || errno == 0;
}

int sandbox_enter_thread(const struct sandbox *sandbox)
{
    bool confined = lower_priority() && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                    drop_capabilities() &&
                    syscall(SYS_landlock_restrict_self, sandbox->ruleset, 0) == 0;

    return confined ? 0 : errno;
}

/* Landlock again puts the child a level below the supervisor's threads. They can reach into it, and
 * it cannot reach into them. */
int sandbox_enter_child(const struct sandbox *sandbox, int kept)
{
    uint64_t password = sandbox->filter.password;
    bool confined = syscall(SYS_setpgid, 0, 0, password) == 0 &&
                    syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL, password) == 0 &&
                    chdir(sandbox->scratch) == 0 &&
                    close_range((unsigned)kept, ~0U, CLOSE_RANGE_CLOEXEC) == 0 &&
                    lower_limits(sandbox) &&
                    syscall(SYS_landlock_restrict_self, sandbox->ruleset, 0) == 0;

    return confined ? 0 : errno;
}
