/* A folder's statement, and the files that go with it. */
#ifndef GAVEL_FOLDER_STATEMENT_H
#define GAVEL_FOLDER_STATEMENT_H

#include "folder/programs.h"

/* In Markdown: that language's, else the English one, else any. It is empty if there is none. */
struct text statement_text(struct work *work, const struct problem *problem,
                           enum language language);

/* The name by which statement_file() gives the statement in another format, from number 0 on. NULL
 * past the last. */
const char *statement_download(const struct files *files, int number);

/* One of those, or a picture by its path from the statement. Fails with FAULT_NOT_FOUND. */
struct text statement_file(struct work *work, const struct problem *problem, struct text name);

#endif
