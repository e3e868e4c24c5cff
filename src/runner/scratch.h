/* The folder in which a source is compiled and run.
 *
 * A process of its own removes it, so that this happens even if gavel is killed. That process waits
 * on a socket whose other end gavel holds, and with it every supervisor that gavel starts later. So
 * the socket closes only once they are all gone, and their programs before them. */
#ifndef GAVEL_RUNNER_SCRATCH_H
#define GAVEL_RUNNER_SCRATCH_H

#include <sys/types.h>

#include "base/text.h"
#include "base/work.h"

/* Start from zero. */
struct scratch {
    const char *path; /* absolute */
    pid_t remover;
    int to_remover;
};

/* $TMPDIR, or /tmp. */
const char *scratch_default_parent(void);

/* Makes it in `parent` or, if that is NULL, in the default one. */
void scratch_create(struct work *work, struct scratch *scratch, const char *parent);

/* Removes it, if it was made. Nothing may still run there. */
void scratch_remove(struct scratch *scratch);

const char *scratch_path(struct work *work, const struct scratch *scratch, const char *name);

/* These make what is not there yet. */
void scratch_write(struct work *work, const struct scratch *scratch, const char *name,
                   struct text contents);
void scratch_link(struct work *work, const struct scratch *scratch, const char *name,
                  const char *target);

/* Whether anything has followed that link. Always false on a file system with noatime. */
bool scratch_link_was_followed(struct work *work, const struct scratch *scratch, const char *name);

#endif
