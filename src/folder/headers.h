/* Finds the headers that a folder's program includes. They are compiled beside it, so that the
 * compiler needs to see no other folder, and a change to one is a change to the program. */
#ifndef GAVEL_FOLDER_HEADERS_H
#define GAVEL_FOLDER_HEADERS_H

#include "folder/files.h"
#include "runner/build.h"

/* Those that are in the problem's folder or else under `include`, which may be NULL, and those that
 * they include in turn. Any other is left for the compiler to find. */
const struct named_text *headers_of(struct work *work, struct text source,
                                    const struct files *files, const struct file *program,
                                    const char *include);

/* Debian's package with that header, if we know it; else NULL. */
const char *headers_package(const char *header);

#endif
