/* What the readers of the two layouts share. */
#ifndef GAVEL_FOLDER_LAYOUTS_H
#define GAVEL_FOLDER_LAYOUTS_H

#include "base/file.h"
#include "folder/files.h"

enum { MOST_TIME_MS = 3600 * 1000, MOST_MEMORY_MB = 16 * 1024 };

struct folder_reader {
    struct work *work;
    const char *folder;
    struct watchlist *watchlist;
    struct buffer items;
    struct files files;
    int listed; /* entries so far */
};

/* The files and folders in `inner`, which is "" or ends with a slash. Each has its path within the
 * problem's folder as its name, and the type DT_REG or DT_DIR. It is empty if `inner` is no folder.
 */
struct listing reader_list(struct folder_reader *reader, const char *inner);

/* The entry whose own name that is, or NULL. */
const char *listing_find(struct listing listing, const char *name, unsigned char type);

/* Reads a file of settings, and adds it. A NULL name gives the empty text. */
struct text reader_settings(struct folder_reader *reader, const char *name);

/* Sets the file's path, and adds it. */
void reader_add(struct folder_reader *reader, struct file file);

/* What follows the last slash. */
const char *own_name(const char *name);

/* Where ".in" stands in "1.in" or in "1.in.txt", or NULL. */
const char *find_extension(const char *name, const char *extension);

void flat_read(struct folder_reader *reader, struct listing top);
void package_read(struct folder_reader *reader, struct listing top);

#endif
