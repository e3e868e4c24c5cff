/* A file that a program has deleted takes up room for as long as the program has it open or mapped.
 * No folder lists it, so we look for it in /proc. */
#ifndef GAVEL_RUNNER_DELETED_FILES_H
#define GAVEL_RUNNER_DELETED_FILES_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

enum { MOST_DELETED_FILES = 256 };

/* Set the first two members, and leave the rest zero. */
struct deleted_files {
    const char *folder; /* only files from under it count */
    int64_t largest;    /* what one is taken to hold, if its size cannot be seen */

    bool is_hiding; /* a process has too many, or does not let us look */
    int count;
    struct deleted_file {
        ino_t inode;
        int64_t size;
    } list[MOST_DELETED_FILES];
};

/* Adds those of one process. It suits process_tree_inspect(). */
bool deleted_files_add(const char *thread, void *files);

int64_t deleted_files_size(const struct deleted_files *files);

#endif
