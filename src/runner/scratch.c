#include "runner/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define PREFIX "gavel-scratch-"

const char *scratch_default_parent(void)
{
    const char *chosen = getenv("TMPDIR");

    return chosen && *chosen ? chosen : "/tmp";
}

static int open_folder(const char *path)
{
    return open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

static void remove_abandoned(const char *pattern)
{
    glob_t found = {0};
    struct stat status;

    glob(pattern, GLOB_NOSORT, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        int lock = open_folder(found.gl_pathv[i]);

        if (lock < 0)
            continue;
        if (fstat(lock, &status) == 0 && status.st_uid == geteuid() &&
            flock(lock, LOCK_EX | LOCK_NB) == 0)
            scratch_tree_remove(found.gl_pathv[i]);
        close(lock);
    }
    globfree(&found);
}

int scratch_join(const char *path)
{
    int lock = open_folder(path);

    if (lock >= 0)
        TEMP_FAILURE_RETRY(flock(lock, LOCK_SH));
    return lock;
}

/* Until a new folder is locked, somebody else may take it for abandoned. Then we make another. */
void scratch_create(struct work *work, struct scratch *scratch, const char *parent)
{
    char absolute[PATH_MAX];

    if (!parent)
        parent = scratch_default_parent();

    bool exists = realpath(parent, absolute);
    if (exists)
        remove_abandoned(work_printf(work, "%s/" PREFIX "??????", absolute));
    while (exists && !scratch->path) {
        const char *path = mkdtemp(work_printf(work, "%s/" PREFIX "XXXXXX", absolute));

        if (!path || ((scratch->lock = scratch_join(path)) < 0 && errno != ENOENT))
            break;
        if (access(path, F_OK) == 0)
            scratch->path = path;
        else if (scratch->lock >= 0)
            close(scratch->lock);
    }
    if (!scratch->path)
        work_fail(work, FAULT_INTERNAL, "cannot make a scratch folder in %s: %s; set TMPDIR",
                  parent, strerror(errno));
}

const char *scratch_add_folder(struct work *work, const struct scratch *scratch, const char *name)
{
    const char *path = work_printf(work, "%s/%s", scratch->path, name);

    if (mkdir(path, S_IRWXU) != 0)
        work_fail(work, FAULT_INTERNAL, "cannot make %s: %s", path, strerror(errno));
    return path;
}

void scratch_remove(struct scratch *scratch)
{
    if (!scratch->path)
        return;
    scratch_tree_remove(scratch->path);
    close(scratch->lock);
    scratch->path = NULL;
}

void scratch_remove_when_free(const char *path, int lock)
{
    if (flock(lock, LOCK_UN) == 0 && flock(lock, LOCK_EX) == 0)
        scratch_tree_remove(path);
}

bool scratch_is_short_of(const char *path, int64_t bytes)
{
    enum { FEW_INODES = 8 };
    struct statvfs disk;

    return statvfs(path, &disk) == 0 &&
           ((disk.f_blocks && disk.f_bavail * disk.f_frsize < (uint64_t)bytes) ||
            (disk.f_files && disk.f_favail < FEW_INODES));
}

bool scratch_link_input(const char *folder)
{
    int fd = open_folder(folder);
    bool done = fd >= 0 && symlinkat("/dev/stdin", fd, SCRATCH_INPUT_FILE) == 0 &&
                symlinkat("/dev", fd, "dev") == 0;

    if (fd >= 0)
        close(fd);
    return done;
}

/* The folder's times are set to 0. Any file that a run makes or removes changes them. */
bool scratch_reset(const char *folder)
{
    return scratch_tree_empty(folder) && scratch_link_input(folder) &&
           utimensat(AT_FDCWD, folder, (struct timespec[2]){{0}}, 0) == 0;
}

bool scratch_has_changed(const char *folder)
{
    struct stat status;

    return stat(folder, &status) != 0 || status.st_mtime != 0;
}

bool scratch_has_file(const char *folder, const char *name)
{
    char path[PATH_MAX];

    return snprintf(path, sizeof path, "%s/%s", folder, name) < PATH_MAX &&
           lstat(path, &(struct stat){0}) == 0;
}
