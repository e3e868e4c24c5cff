#include "runner/tools.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/file.h"
#include "languages/scan.h"
#include "runner/build.h"
#include "runner/precompiled.h"

struct version_query {
    struct build build;
    const struct sandbox_policy *policy;
};

static void ask_version(struct work *work, void *context)
{
    struct version_query *query = context;
    struct build *build = &query->build;
    const char *command = build->toolchain->version;

    if (query->policy)
        build_make_folder(work, build, query->policy);
    build->compiled = build_run_tool(work, build, command ? command : "{tool} --version", TEXT(""),
                                     &build->messages);
}

const char *tools_version(struct work *work, const struct toolchain *toolchain,
                          const struct sandbox_policy *policy)
{
    struct version_query query = {
        {toolchain, .tool = toolchain_locate(work, toolchain, policy != NULL)}, policy};
    struct build *build = &query.build;
    bool answered = build->tool && work_try(work, ask_version, &query) && build->compiled;

    build_end(build);
    return answered ? scan_find(work, build->messages, "(^|[ a-z])([0-9][0-9.]*)") : NULL;
}

struct precompiling {
    struct build build;
    const struct cache *cache;
    bool sandboxed;
};

/* It is made inside the cache, so that one rename puts it in place whole. */
static void precompile(struct work *work, void *context)
{
    struct precompiling *precompiling = context;
    struct build *build = &precompiling->build;
    const struct toolchain *toolchain = build->toolchain;
    const char *path = precompiled_path(work, precompiling->cache, toolchain, build->tool);
    struct sandbox_limits roomy = sandbox_default_limits;

    if (cache_use_file(path))
        return;
    roomy.scratch_bytes *= 4;
    build_make_folder(work, build,
                      &(struct sandbox_policy){precompiling->cache->folder, .limits = &roomy});
    build->sandbox = precompiling->sandboxed ? build->sandbox : NULL;
    build->options = toolchain->options[VARIANT_TIMED];
    build_write_helper(work, build);
    if (toolchain->header)
        file_create(work, work_printf(work, "%s/header.h", build->folder),
                    text_from(work_printf(work, "#include <%s>\n", toolchain->header)), 0600);
    if (build_run_tool(work, build, toolchain->precompile, TEXT(""), &build->messages))
        rename(work_printf(work, "%s/precompiled", build->folder), path);
}

void tools_precompile(struct work *work, const struct cache *cache, const struct toolchain *only,
                      bool sandboxed)
{
    enum { NICER_BY = 5 };
    int lock = open(cache->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool is_alone = lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0;

    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICER_BY);
    for (const struct toolchain *const *at = toolchains; *at && is_alone; at++) {
        struct precompiling precompiling = {
            {*at, .tool = toolchain_locate(work, *at, sandboxed)}, cache, sandboxed};

        if ((*at)->precompile && (!only || *at == only) && precompiling.build.tool)
            work_try(work, precompile, &precompiling);
        build_end(&precompiling.build);
    }
    close(lock);
}
