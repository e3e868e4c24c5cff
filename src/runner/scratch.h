/* The folder in which a source is compiled and run.
 *
 *     gavel-scratch-XXXXXX/build/    the source and what the compiler made; a run may only read it
 *     gavel-scratch-XXXXXX/run-N/    where one supervisor's runs take place, emptied after each
 *
 * Whoever uses the folder holds a shared lock on it. If gavel is killed, the last of its
 * supervisors removes the folder. If they are all killed, the folder is left without a lock, and
 * whoever next makes one beside it removes it. */
#ifndef GAVEL_RUNNER_SCRATCH_H
#define GAVEL_RUNNER_SCRATCH_H

#include <sys/types.h>

#include "base/text.h"
#include "base/work.h"

/* A program finds its input under this name too. */
#define SCRATCH_INPUT_FILE "input.txt"

/* Start from zero. */
struct scratch {
    const char *path; /* absolute; NULL unless it exists */
    int lock;
};

/* $TMPDIR, or /tmp. */
const char *scratch_default_parent(void);

/* Makes it in `parent` or, if that is NULL, in the default one. */
void scratch_create(struct work *work, struct scratch *scratch, const char *parent);

/* Makes a folder inside it, and returns the path. */
const char *scratch_add_folder(struct work *work, const struct scratch *scratch, const char *name);

/* Removes it, if it was made. Nothing may still run there. */
void scratch_remove(struct scratch *scratch);

/* For a supervisor. The first returns a descriptor that holds the lock, or -1. The second gives
 * that up, waits until nobody else holds it, and removes the folder. */
int scratch_join(const char *path);
void scratch_remove_when_free(const char *path, int lock);

/* Whether the folder's file system has less room than that, or is out of inodes. */
bool scratch_is_short_of(const char *path, int64_t bytes);

/* A run's folder. */

/* Makes the links under which a program may look for its input. Baekjoon runs a program in /, so
 * many of its users write "dev/stdin". */
bool scratch_link_input(const char *folder);

/* Leaves nothing in it but those. */
bool scratch_reset(const char *folder);

/* What has happened in it since then. */
bool scratch_has_changed(const char *folder);
bool scratch_has_file(const char *folder, const char *name);

/* scratch_tree.c. What lies in a folder may have any depth and any modes. */

struct room {
    int64_t bytes;
    int files; /* folders included */
};

/* Takes what the folder holds out of `room`. False if it does not fit, or cannot be measured. */
bool scratch_tree_fits(const char *path, struct room *room);

/* No sandboxed process may still be running there. */
bool scratch_tree_empty(const char *path);
bool scratch_tree_remove(const char *path);

#endif
