/* From a learner's source to commands that run it.
 *
 * The source is saved in a scratch folder under a name of ours. What the tools then print is given
 * the learner's name back. */
#ifndef GAVEL_RUNNER_BUILD_H
#define GAVEL_RUNNER_BUILD_H

#include "languages/toolchain.h"
#include "runner/cache.h"
#include "runner/scratch.h"
#include "runner/supervisor_client.h"

/* One of a list of files to write. */
struct named_text {
    const struct named_text *next;
    const char *name; /* a relative path */
    struct text contents;
    const char *link; /* for a run, in place of contents: where it leads */
};

struct source {
    struct text bytes;     /* as they were saved */
    struct text file_name; /* may be empty, if the language is given */
    struct text language;  /* a toolchain's id; if it is empty, the file's name tells */
    enum variant variant;
    bool is_for_baekjoon;
    bool has_few_runs;   /* so that a quick build is worth more than a quick start */
    const char *options; /* more of them, or NULL. With these, no other standard is tried. */
    const struct named_text *headers; /* that it includes; a learner's source has none */
    const struct cache *cache;        /* for the product; may be NULL */
    const struct cache *shared_cache; /* for what the builds of all sources share; likewise */
};

/* Start from zero. */
struct build {
    const struct toolchain *toolchain;
    const char *tool;
    struct unit unit;
    const char *options;     /* for {options} */
    const char *judge;       /* for {judge}; may be NULL */
    const char *tracer;      /* for {tracer}; likewise, and empty in a language that has none */
    bool is_repeat;          /* so no other standard is tried, and no person reads the messages */
    const char *precompiled; /* the path of what precompiled_find() gave, or NULL */
    const struct cache *shared_cache;
    const char *own_name;
    const char *saved_name;

    struct scratch scratch;
    const char *folder;                   /* in that, for the source and the product */
    const struct sandbox_policy *sandbox; /* NULL if it runs as the user */
    struct supervisor compiler;

    bool compiled;
    struct text transcript; /* what the compiler printed at its first attempt, as it was */
    struct text messages;   /* the compiler's, if it did not */
    int error_line;         /* the first line of the source that those name, or 0 */
    const char *standard;   /* "C++14", if it compiled only as that */
};

/* Saves and compiles the source, in a sandbox with that policy unless it is NULL. The policy's
 * `scratch` says where to make the scratch folder, and may be NULL. Fails with
 * FAULT_UNSUPPORTED_LANGUAGE if the language is unknown or not installed. Call build_end() whatever
 * happens. */
void build_start(struct work *work, struct build *build, const struct source *source,
                 const struct sandbox_policy *policy);

/* A source to build as that one was, for its judge and in its standard. Its product is not cached.
 */
struct source build_again(struct work *work, const struct build *build, struct text code,
                          enum variant variant);

/* Removes the scratch folder. Nothing may still run there. */
void build_end(struct build *build);

/* One of the toolchain's commands, filled in, as a supervisor takes it. It runs in the
 * build's folder. */
struct launch build_launch(struct work *work, const struct build *build, enum role role,
                           const char *command, int64_t memory_limit);

/* The text with the learner's name for the source, in place of ours. */
struct text build_restore_name(struct work *work, const struct build *build, struct text text);

/* Whether build_start() would find the product in the source's cache. */
bool build_is_cached(struct work *work, const struct source *source, bool sandboxed);

/* For running a toolchain's tool on its own. The first makes the build's folder, and the second
 * puts the toolchain's helper there. The third runs a command there, and keeps the start of what it
 * prints; of several, what the last to run does. */
void build_make_folder(struct work *work, struct build *build, const struct sandbox_policy *policy);
void build_write_helper(struct work *work, const struct build *build);
bool build_run_tool(struct work *work, struct build *build, const char *command, struct text input,
                    struct text *messages);

#endif
