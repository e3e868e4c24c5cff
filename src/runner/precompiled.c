#include "runner/precompiled.h"

#include <string.h>
#include <sys/stat.h>

#include "languages/scan.h"
#include "runner/scratch.h"

static const struct toolchain *missed;

static bool begins_by_including(struct work *work, struct text code, const char *header)
{
    enum { MOST_WORDS = 16 };
    const char *wanted = work_printf(work, "#include<%s>", header);

    for (int i = 0; *wanted && i < MOST_WORDS; i++) {
        struct text word = scan_word(&code);

        if (!word.size || strlen(wanted) < word.size || memcmp(wanted, word.data, word.size) != 0)
            return false;
        wanted += word.size;
    }
    return !*wanted;
}

const char *precompiled_path(struct work *work, const struct cache *cache,
                             const struct toolchain *toolchain, const char *tool)
{
    struct stat status = {0};

    stat(tool, &status);
    return cache_path(
        work, cache,
        text_from(work_printf(work, "%s\n%jd\n%jd\n%s\n%s", tool, (intmax_t)status.st_size,
                              (intmax_t)status.st_mtime, toolchain->precompile,
                              toolchain->options[VARIANT_TIMED])));
}

const char *precompiled_find(struct work *work, const struct cache *cache,
                             const struct toolchain *toolchain, const char *tool,
                             enum variant variant, struct text code)
{
    const int64_t room = 200 << 20; /* twice a header's size */

    if (!toolchain->precompile || cache->size < room)
        return NULL;
    if (toolchain->header && ((variant != VARIANT_TIMED && variant != VARIANT_SWITCHED) ||
                              !begins_by_including(work, code, toolchain->header)))
        return NULL;
    if (!cache_is_usable(work, cache))
        return NULL;

    const char *path = precompiled_path(work, cache, toolchain, tool);
    if (cache_use_file(path))
        return path;
    if (!scratch_is_short_of(cache->folder, room))
        missed = toolchain;
    return NULL;
}

const struct toolchain *precompiled_missed(void)
{
    return missed;
}
