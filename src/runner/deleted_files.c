#include "runner/deleted_files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

static void add(struct deleted_files *files, ino_t inode, int64_t size)
{
    for (struct deleted_file *file = files->list; file != files->list + files->count; file++) {
        if (file->inode == inode) {
            file->size = size < file->size ? size : file->size;
            return;
        }
    }
    if (files->count == MOST_DELETED_FILES)
        files->is_hiding = true;
    else
        files->list[files->count++] = (struct deleted_file){inode, size};
}

static void add_open(struct deleted_files *files, DIR *descriptors)
{
    struct stat file;

    for (const struct dirent *entry; (entry = readdir(descriptors));) {
        char target[PATH_MAX];
        ssize_t size = readlinkat(dirfd(descriptors), entry->d_name, target, sizeof target);

        files->is_hiding |= size < 0 && errno == ENAMETOOLONG;
        if (size > 0 && text_starts_with((struct text){target, (size_t)size}, files->folder) &&
            fstatat(dirfd(descriptors), entry->d_name, &file, 0) == 0 && file.st_nlink == 0)
            add(files, file.st_ino, file.st_size);
    }
}

/* A line of the map has the address, the rights, the offset, the device, the inode and the path.
 * False if the map is empty. */
static bool add_mapped(struct deleted_files *files, FILE *map)
{
    char *line = NULL;
    size_t room = 0;
    bool has_memory = false;

    for (; getline(&line, &room, map) > 0; has_memory = true) {
        struct text rest = text_from(line);

        for (int field = 0; field < 4; field++)
            text_cut(&rest, ' ');
        if (strstr(line, files->folder) && text_ends_with(rest, " (deleted)\n"))
            add(files, strtoull(rest.data, NULL, 10), files->largest);
    }
    free(line);
    return has_memory;
}

/* Threads share their descriptors and their memory, so the first that is alive tells all. */
bool deleted_files_add(const char *thread, void *context)
{
    struct deleted_files *files = context;
    char path[PATH_MAX];

    snprintf(path, sizeof path, "%s/fd", thread);

    DIR *descriptors = opendir(path);
    if (descriptors) {
        add_open(files, descriptors);
        closedir(descriptors);
    }
    snprintf(path, sizeof path, "%s/maps", thread);

    FILE *map = fopen(path, "re");
    if (!map) {
        files->is_hiding |= errno == EACCES;
        return true;
    }

    bool is_alive = add_mapped(files, map);
    fclose(map);
    return !is_alive;
}

int64_t deleted_files_size(const struct deleted_files *files)
{
    int64_t size = 0;

    for (int i = 0; i < files->count; i++)
        size += files->list[i].size;
    return size;
}
