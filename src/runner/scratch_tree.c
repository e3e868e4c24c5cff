/* The scratch folder, from outside. What lies in it was made by a program that we do not trust: it
 * may be nested deeper than a path can name, and have modes that shut its owner out. */
#include "runner/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_DEPTH = 32 };

static DIR *open_folder(int parent, const char *name)
{
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    DIR *folder = fd < 0 ? NULL : fdopendir(fd);

    if (fd >= 0 && !folder)
        close(fd);
    return folder;
}

static const char *next_name(DIR *folder)
{
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            return entry->d_name;
    return NULL;
}

/* The program may delete a file or a folder while we look. */
static bool fits(int parent, const char *path, int depth, struct room *room)
{
    DIR *folder = depth < MAX_DEPTH ? open_folder(parent, path) : NULL;
    bool fitting = folder || (depth < MAX_DEPTH && (errno == ENOENT || errno == ENOTDIR));
    struct stat status;

    for (const char *name; folder && fitting && (name = next_name(folder));) {
        if (fstatat(dirfd(folder), name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            fitting = errno == ENOENT;
        else if (S_ISDIR(status.st_mode))
            fitting = --room->files >= 0 && fits(dirfd(folder), name, depth + 1, room);
        else
            fitting = --room->files >= 0 && (room->bytes -= status.st_size) >= 0;
    }
    if (folder)
        closedir(folder);
    return fitting;
}

bool scratch_tree_fits(const char *path, struct room *room)
{
    return fits(AT_FDCWD, path, 0, room);
}

/* Deletes a file or an empty folder. Any other folder is moved up into `top`, under a new name. */
static bool delete_or_lift(int parent, const char *name, int top)
{
    char new_name[64];
    struct stat status;

    if (unlinkat(parent, name, 0) == 0 || unlinkat(parent, name, AT_REMOVEDIR) == 0)
        return true;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(status.st_mode) ||
        fchmodat(parent, name, S_IRWXU, AT_SYMLINK_NOFOLLOW) != 0)
        return false;
    for (unsigned long long n = status.st_ino;; n++) {
        snprintf(new_name, sizeof new_name, "%llu", n);
        if (faccessat(top, new_name, F_OK, AT_SYMLINK_NOFOLLOW) != 0)
            return renameat(parent, name, top, new_name) == 0;
    }
}

/* Removes one entry of `top`. The folders inside it become entries of `top`, for a later pass, and
 * so no depth takes more than two descriptors. */
static bool remove_entry(int top, const char *path)
{
    if (unlinkat(top, path, 0) == 0)
        return true;
    if (errno != EISDIR || fchmodat(top, path, S_IRWXU, AT_SYMLINK_NOFOLLOW) != 0)
        return false;

    DIR *folder = open_folder(top, path);
    if (!folder)
        return false;
    for (const char *name; (name = next_name(folder));)
        delete_or_lift(dirfd(folder), name, top);
    closedir(folder);
    return unlinkat(top, path, AT_REMOVEDIR) == 0;
}

bool scratch_tree_empty(const char *path)
{
    DIR *top = open_folder(AT_FDCWD, path);
    bool is_empty = false;

    if (!top)
        return false;
    for (bool removed_any = true; removed_any; rewinddir(top)) {
        removed_any = false;
        is_empty = true;
        for (const char *name; (name = next_name(top)); is_empty = false)
            removed_any |= remove_entry(dirfd(top), name);
    }
    closedir(top);
    return is_empty;
}

bool scratch_tree_remove(const char *path)
{
    scratch_tree_empty(path);
    return rmdir(path) == 0 || errno == ENOENT;
}
