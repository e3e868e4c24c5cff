/* What `gavel verify` says of a folder's full-size tests. */
#ifndef GAVEL_CLI_VERIFY_LIMITS_H
#define GAVEL_CLI_VERIFY_LIMITS_H

#include "folder/full_size.h"

/* Adds members to an object that is open. */
void write_full_size(struct buffer *out, const struct full_size *full);

void print_full_size(struct work *work, const struct full_size *full);

#endif
