/* What the operations that take source code share. */
#ifndef GAVEL_API_PROGRAM_H
#define GAVEL_API_PROGRAM_H

#include "api/call.h"
#include "submission/submission.h"

/* Reads `source` and `language`, and fails unless that language is installed. */
struct source call_source(const struct call *call);

/* Likewise `reference` and `reference_language`, which is by default that of the source. */
struct source call_reference(const struct call *call, const struct source *source);

/* These are for a runner. */

void call_use_cache(struct call *call, struct source *source);

/* For a submission's `watch`, with the call as its context. */
void send_progress(struct work *work, const struct progress *progress, void *context);

struct verdict_labels verdict_labels_of(const struct toolchain *toolchain, enum verdict verdict);

#endif
