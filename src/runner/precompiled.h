/* A precompiled header makes a C++ build three times cheaper.
 *
 * It is used only where it cannot change a program's meaning: for a source that begins by including
 * that header. It is made from no user's source, and a compiler may only read it. It takes some
 * five seconds to make, so no build waits for that: a build that finds none goes on without, and
 * its caller has one made in the background. */
#ifndef GAVEL_RUNNER_PRECOMPILED_H
#define GAVEL_RUNNER_PRECOMPILED_H

#include "languages/toolchain.h"
#include "runner/cache.h"
#include "runner/sandbox.h"

/* The path of the one that suits this code, or NULL. */
const char *precompiled_find(struct work *work, const struct cache *cache,
                             const struct toolchain *toolchain, const char *tool, struct text code);

/* Whether this process has looked for one that was not there, and that the cache has room for. */
bool precompiled_was_missed(void);

/* Where in the cache the toolchain's belongs. */
const char *precompiled_path(struct work *work, const struct cache *cache,
                             const struct toolchain *toolchain, const char *tool);

#endif
