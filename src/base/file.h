/* Whole files, and the names in a folder. */
#ifndef GAVEL_BASE_FILE_H
#define GAVEL_BASE_FILE_H

#include <sys/types.h>

#include "base/text.h"
#include "base/work.h"

/* A NULL path, or "-", is standard input. Fails with FAULT_NOT_FOUND if it cannot be read. */
struct text file_read(struct work *work, const char *path);

/* Makes a file that is not there yet, and any folders that lead to it. */
void file_create(struct work *work, const char *path, struct text contents, mode_t mode);

void file_make_parents(struct work *work, const char *path);

bool file_is_folder(const char *path);

/* By the end of the name, in any letter case. */
const char *file_media_type(struct text name);
bool file_is_picture(struct text name);

/* Adds to a hash what changes when the file or the folder does. It need not exist. */
uint64_t file_stamp(uint64_t stamp, const char *path);

struct listing {
    int count;
    struct entry {
        const char *name;
        unsigned char type; /* as in struct dirent; it may be DT_UNKNOWN */
    } * entries;
};

/* Without "." and "..", and sorted so that "2" comes before "10". Fails as file_read() does. */
struct listing file_list(struct work *work, const char *folder);

#endif
