/* The small edits of a source that might mend it. Each changes one line. */
#ifndef GAVEL_REPAIR_EDITS_H
#define GAVEL_REPAIR_EDITS_H

#include "languages/toolchain.h"
#include "languages/words.h"

struct source_edit {
    struct text old; /* lies within the source, and may be empty */
    const char *new;
    int line;
    int rank;         /* the lower, the more often such an edit is the fix */
    enum blame mends; /* the kind of fault that it is for, if it is for one */
};

struct source_edits {
    int count;
    struct source_edit *items;
};

/* The texts are those of a failing run. They suggest what a literal should have been. */
struct source_edits source_edits_list(struct work *work, const struct words *words,
                                      struct text input, struct text expected, struct text actual);

/* `part` is the source, or a part of it in which the edit lies. */
struct text source_edit_apply(struct work *work, const struct source_edit *edit, struct text part);

#endif
