/* Has a folder's programs compiled side by side, while this process does other work. Children build
 * them into the cache, where programs.c finds them, or waits for them, when it needs them. */
#ifndef GAVEL_FOLDER_PREFETCH_H
#define GAVEL_FOLDER_PREFETCH_H

#include <sys/types.h>

#include "base/work.h"

enum { PREFETCH_CHILDREN = 2 };

/* Start from zero. */
struct prefetch {
    bool has_begun;
    pid_t children[PREFETCH_CHILDREN];
};

/* Each child calls task(work, context, i) for its share of the numbers below `count`, and then
 * finish(context). A fault ends only that call. */
void prefetch_begin(struct work *work, struct prefetch *prefetch, int count,
                    void (*task)(struct work *work, void *context, int number),
                    void (*finish)(void *context), void *context);

/* Stops the children, and waits until they have cleared up. */
void prefetch_end(struct prefetch *prefetch);

#endif
