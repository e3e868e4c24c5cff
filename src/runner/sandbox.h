/* The sandbox in which submitted programs, and their compilers, run. It needs no privileges.
 *
 *     Landlock      which files may be read, and that only the scratch folder may be written
 *     seccomp       which system calls may be made (sandbox_filter.c)
 *     the broker    which signals may be sent, and which files' sizes may be seen (broker.h)
 *     rlimits       the size of a file, descriptors, address space and CPU time
 *     no_new_privs  that no program gains a privilege, and root gives up its capabilities
 *
 * sandbox_open() does the slow part once for a supervisor. Its threads then enter a part of the
 * sandbox, and each child enters the rest between fork and exec (spawn.h).
 *
 * Without cgroups the kernel cannot bound a sum: of resident memory, of threads, or of the sizes of
 * files. The supervisor measures those, and the sandbox sees to it that nothing can hide from it.
 * No process can leave its process group, no memory but pipes' can be held outside a process, and
 * a deleted file can be held only where /proc shows it.
 *
 * What a caller must know:
 * - Nothing inside can change a file's mode, not even the linker. Make its output executable.
 * - Nothing inside can link a file, open a connection, or read /proc. */
#ifndef GAVEL_RUNNER_SANDBOX_H
#define GAVEL_RUNNER_SANDBOX_H

#include <limits.h>
#include <stdint.h>
#include <sys/types.h>

#include "base/fault.h"
#include "runner/sandbox_filter.h"

struct sandbox_limits {
    int64_t scratch_bytes; /* of all files together, and so of any one */
    int scratch_files;     /* folders included */
    int processes;         /* at one time */
    int threads;           /* of all processes together */
    int descriptors;       /* of each process */
    int64_t address_space; /* of each process; the JVM and Node reserve far more than they use */
    int cpu_seconds;       /* of each process, in case that its supervisor is killed */
};

/* The limits that the manual states. */
extern const struct sandbox_limits sandbox_default_limits;

struct sandbox_policy {
    const char *scratch; /* the absolute path of a folder that exists */
    /* What may be read and executed beside the system's own programs and libraries: a list of paths
     * that ends with NULL, or NULL. One that does not exist is passed over. */
    const char *const *readable;
    const struct sandbox_limits
        *limits;          /* NULL for the default ones; they must outlast the policy */
    bool hides_sizes;     /* of files that may not be read; only if broker_can_hide_sizes() */
    int max_landlock_abi; /* for tests, to act as on an older kernel; 0 for any */
};

/* It holds no pointer, so it may be copied, and a forked process may use it. */
struct sandbox {
    int ruleset; /* Landlock's descriptor: keep it open. It is above 63, and closes on exec. */
    struct sandbox_filter filter;
    struct sandbox_limits limits;
    char scratch[PATH_MAX];
};

/* If it cannot, returns false and adds the reason to `fault`. */
bool sandbox_open(struct sandbox *sandbox, const struct sandbox_policy *policy,
                  struct fault *fault);
void sandbox_close(struct sandbox *sandbox);

/* Both confine the caller for good, and return 0 or an errno: then it must start no program. */

/* Gives up the thread's privileges, and puts it under Landlock. sandbox_filter_load() comes next.
 */
int sandbox_enter_thread(const struct sandbox *sandbox);

/* Call it last before exec, once the child has its standard streams. The child gets a process
 * group, and moves to the scratch folder. Descriptors from `kept` up will close on exec, so 3 keeps
 * just the standard streams. It is killed when its parent dies. It is safe after vfork(). */
int sandbox_enter_child(const struct sandbox *sandbox, int kept);

/* The whole environment of a sandboxed program, for execve(). */
extern char *const sandbox_environment[];

/* A file or a folder that no program may read. */
struct secret {
    const char *path; /* NULL if there is none */
    const char *name; /* "the keys file" */
};

/* Tries each guard from inside a sandbox with this policy, and tries to read the secret. If a guard
 * does not hold, returns false and adds the reason to `fault`. It leaves a file in the scratch
 * folder. */
bool sandbox_check(const struct sandbox_policy *policy, struct secret secret, struct fault *fault);

#endif
