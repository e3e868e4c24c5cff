/* What a compiler can do ahead of all its builds. A precompiled header makes a C++ build three
 * times cheaper, and an archive of javac's own classes takes a third off a Java build.
 *
 * A header is used only where it cannot change a program's meaning: for a source that begins by
 * including it. Neither is made from a user's source, and a compiler may only read them. They take
 * some seconds to make, so no build waits for that: a build that finds none goes on without, and
 * its caller has one made in the background. */
#ifndef GAVEL_RUNNER_PRECOMPILED_H
#define GAVEL_RUNNER_PRECOMPILED_H

#include "languages/toolchain.h"
#include "runner/cache.h"
#include "runner/sandbox.h"

/* The path of the one that suits this code, or NULL. */
const char *precompiled_find(struct work *work, const struct cache *cache,
                             const struct toolchain *toolchain, const char *tool,
                             enum variant variant, struct text code);

/* The last toolchain for which this process found none, though the cache has room; or NULL. */
const struct toolchain *precompiled_missed(void);

/* Where in the cache the toolchain's belongs. */
const char *precompiled_path(struct work *work, const struct cache *cache,
                             const struct toolchain *toolchain, const char *tool);

#endif
