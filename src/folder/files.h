/* What each file in a problem's folder is, by its name. */
#ifndef GAVEL_FOLDER_FILES_H
#define GAVEL_FOLDER_FILES_H

#include "languages/toolchain.h"

enum file_kind {
    FILE_SOLUTION,
    FILE_VALIDATOR,
    FILE_CHECKER,
    FILE_GENERATOR,
    FILE_SINGLE_GENERATOR, /* prints one fixed test */
    FILE_REJECTED,
    FILE_INPUT, /* the first kind that is no program */
    FILE_STATEMENT,
    FILE_UNKNOWN,
    FILE_METADATA,
    FILE_OTHER, /* an answer, a header, or an editor's own file */
};

struct file {
    const char *name;
    const char *path;
    enum file_kind kind;
    const struct toolchain *toolchain; /* NULL unless it is a program in one of our languages */
};

struct files {
    int count;
    struct file *items; /* by name */
};

/* Lists the regular files. A link counts only if it leads to one beside or within the folder, so
 * that a stranger's folder cannot have us serve the machine's files. */
struct files files_read(struct work *work, const char *folder);

/* These three pass over a program in a language that is not ours. */
int files_count(const struct files *files, enum file_kind kind);
const struct file *files_nth(const struct files *files, enum file_kind kind, int index);

static inline const struct file *files_first(const struct files *files, enum file_kind kind)
{
    return files_nth(files, kind, 0);
}

/* In whatever language. */
bool files_has_any(const struct files *files, enum file_kind kind);

/* NULL if there is no such file. */
const struct file *files_find(const struct files *files, const char *name);

/* The stored answer to an input or to a single generator's, or NULL. */
const struct file *files_answer(struct work *work, const struct files *files,
                                const struct file *test);

/* A bit for each feature that these files do not allow. */
unsigned files_lacks(const struct files *files, bool has_no_input);

#endif
