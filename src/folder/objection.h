/* What a validator says against an input, in words for a learner. */
#ifndef GAVEL_FOLDER_OBJECTION_H
#define GAVEL_FOLDER_OBJECTION_H

#include "base/work.h"

struct objection {
    const char *reason; /* NULL if there is none */
    int line;           /* from 1; 0 if the validator names none */
};

/* A message names its line as testlib does, or by starting with "line 3: ". */
struct objection objection_read(struct work *work, const char *message);

#endif
