/* What each file in a problem's folder is, by its name. */
#ifndef GAVEL_FOLDER_LAYOUT_H
#define GAVEL_FOLDER_LAYOUT_H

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

struct layout {
    int count;
    struct file *files; /* by name */
};

/* Lists the regular files. A link counts only if it leads to one beside or within the folder, so
 * that a stranger's folder cannot have us serve the machine's files. */
struct layout layout_read(struct work *work, const char *folder);

/* These three pass over a program in a language that is not ours. */
int layout_count(const struct layout *layout, enum file_kind kind);
const struct file *layout_nth(const struct layout *layout, enum file_kind kind, int index);

static inline const struct file *layout_first(const struct layout *layout, enum file_kind kind)
{
    return layout_nth(layout, kind, 0);
}

/* In whatever language. */
bool layout_has_any(const struct layout *layout, enum file_kind kind);

/* NULL if there is no such file. */
const struct file *layout_find(const struct layout *layout, const char *name);

/* The stored answer to an input or to a single generator's, or NULL. */
const struct file *layout_answer(struct work *work, const struct layout *layout,
                                 const struct file *test);

/* A bit for each feature that these files do not allow. */
unsigned layout_lacks(const struct layout *layout, bool has_no_input);

#endif
