/* Runs a folder's own programs. Each is compiled when it is first needed, and stays ready until
 * programs_stop(). Whatever goes wrong with one is FAULT_BROKEN_PROBLEM, and never a verdict. */
#ifndef GAVEL_FOLDER_PROGRAMS_H
#define GAVEL_FOLDER_PROGRAMS_H

#include "folder/files.h"
#include "folder/folder.h"
#include "judge/result.h"

/* The folder's files. Where no program may run, each call reads them; see folder_with_files(). */
struct files programs_files(struct work *work, const struct folder *folder);

/* A key for the cache, for something that depends on the folder's files and on this build of gavel.
 */
struct text programs_key(struct work *work, const struct folder *folder, const char *what);

/* For what depends on the solution. With a reference, it lasts only as long as the programs. */
const struct cache *programs_cache(struct work *work, const struct folder *folder);

/* Memory that lasts as long as the folder's programs. It is the same each time, and starts as
 * zeros. */
void *programs_keep(struct work *work, const struct folder *folder, size_t size);

/* The solution whose outputs count: one in the fastest language that is installed. */
const struct file *programs_solution(struct work *work, const struct folder *folder);

void programs_compile(struct work *work, const struct folder *folder, const struct file *file);

/* These are for all that a search needs. The second only begins, in the background. Call it before
 * any program of this process has started. */
void programs_compile_needed(struct work *work, const struct folder *folder);
void programs_prefetch(struct work *work, const struct folder *folder);

struct invocation {
    const struct file *file;
    struct text input;
    const char *arguments; /* a generator's seed, or those of a test's rules; may be NULL */
    struct text output;    /* these two for a checker */
    struct text answer;
    int64_t time_limit_ns; /* 0 for the usual one, which is far above a learner's */
    bool is_checked;       /* run its VARIANT_CHECKED */
    bool afresh;           /* run it in a new process, even if the result is remembered */
};

/* Fails only if the program does not compile. A validator or a checker that accepts gets AC, by
 * whatever exit status its convention has for that. */
struct result programs_run(struct work *work, const struct folder *folder,
                           const struct invocation *invocation);

/* The output of a run that must end normally. */
struct text programs_output(struct work *work, const struct folder *folder,
                            const struct invocation *invocation);

/* What a generator prints. A single generator takes no seed. `afresh` is as in an invocation. */
struct text programs_generate(struct work *work, const struct folder *folder,
                              const struct file *generator, uint32_t seed, bool afresh);

/* A legal input with the solution's answer. */
struct solved programs_solve(struct work *work, const struct folder *folder, struct text raw);

/* One of the folder's files, decoded, with LF for its line ends. */
struct text programs_read_text(struct work *work, const struct folder *folder,
                               const struct file *file);

/* An input of the folder's own, to try a program on. Its data is NULL if there is none. */
struct text programs_first_input(struct work *work, const struct folder *folder);

/* Fails, and says how that run ended. */
noreturn void programs_blame(struct work *work, const struct folder *folder,
                             const struct invocation *invocation, const struct result *result);

/* The line of standard error that says most, safe inside any message. It may be empty. */
const char *programs_message(struct work *work, const struct result *result);

/* See program_stop_hosts(). */
void programs_stop_hosts(struct work *work, const struct folder *folder);

/* Ends every process of the catalogue's folders, and removes their scratch folders. */
void programs_stop(struct catalogue *catalogue);

#endif
