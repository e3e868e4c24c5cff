/* From how a run ended to its result. */
#ifndef GAVEL_RUNNER_ENDING_H
#define GAVEL_RUNNER_ENDING_H

#include "judge/result.h"
#include "languages/toolchain.h"
#include "runner/supervisor.h"

/* Fills in all of the result but its output. `toolchain` is NULL for a command. `has_flags` says
 * that its reader can raise a limit on the command line. */
struct result ending_to_result(struct work *work, const struct ending *ending, struct text errors,
                               const struct limits *limits, const struct toolchain *toolchain,
                               bool has_flags);

#endif
