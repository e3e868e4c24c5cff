/* `gavel verify` on many folders at once, which also fills the cache before a lesson. */
#ifndef GAVEL_CLI_VERIFY_SET_H
#define GAVEL_CLI_VERIFY_SET_H

#include "cli/command.h"

/* Checks one folder, and adds what is to be printed of it: an object with --json, else a line. */
typedef bool verify_fn(struct work *work, const struct arguments *arguments, const char *path,
                       struct buffer *out);

/* Each folder is checked in a process of its own, with one going on for each core. */
enum exit_status verify_set(struct work *work, const struct arguments *arguments,
                            const char *const *paths, int count, verify_fn *verify);

#endif
