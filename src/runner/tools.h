/* What a toolchain's tools are asked beside building a program. */
#ifndef GAVEL_RUNNER_TOOLS_H
#define GAVEL_RUNNER_TOOLS_H

#include "languages/toolchain.h"
#include "runner/cache.h"
#include "runner/sandbox.h"

/* "12.2.0", or NULL if the toolchain is not installed, or does not start. It runs the tool to ask,
 * so keep the answer. `policy` is as for build_start(). */
const char *tools_version(struct work *work, const struct toolchain *toolchain,
                          const struct sandbox_policy *policy);

/* Precompiles what the cache lacks, for one toolchain or, if that is NULL, for all, unless another
 * process is doing that. It lowers this process's priority, and passes over what fails. */
void tools_precompile(struct work *work, const struct cache *cache, const struct toolchain *only,
                      bool sandboxed);

#endif
