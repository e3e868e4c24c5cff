/* Compiles a folder's programs, when they are needed or ahead of that. */
#include <sys/param.h>

#include "base/file.h"
#include "folder/headers.h"
#include "folder/running.h"
#include "languages/scan.h"

const struct file *programs_solution(struct work *work, const struct folder *folder)
{
    struct files files = programs_files(work, folder);

    problem_require_feature(work, &folder->problem, FEATURE_SOLVE);
    for (const struct toolchain *const *at = toolchains; *at; at++)
        for (const struct file *file = files.items; file != files.items + files.count; file++)
            if (file->kind == FILE_SOLUTION && file->toolchain == *at &&
                toolchain_locate(work, *at, folder->catalogue->sandbox))
                return file;
    return files_first(&files, FILE_SOLUTION);
}

/* A user's reference is trusted no more than a learner's program. It has the same limits and
 * sandbox, is shown none of the folder's files, and stays out of the cache. */
static bool is_reference(const struct problem *problem, const struct file *file)
{
    return file->name == problem->reference;
}

/* A rejected solution has a learner's limits too, and any other program far more. */
static struct program_options choose_options(const struct problem *problem, const struct file *file)
{
    enum { TIME_FACTOR = 3, MORE_MS = 10000, QUICK_SOLUTION_MS = 2000, LEAST_MB = 1024 };
    struct program_options options = {problem, .jobs = 1};
    int64_t ms = TIME_FACTOR * (int64_t)problem->time_limit_ms;
    bool has_more_time =
        allowance_on(file->toolchain->time, problem->time_limit_ms) > problem->time_limit_ms;

    if (file->kind == FILE_REJECTED || is_reference(problem, file))
        return options;
    options.least_memory_mb = LEAST_MB;
    options.least_time_ms =
        file->kind == FILE_SOLUTION && !has_more_time ? MAX(ms, QUICK_SOLUTION_MS) : ms + MORE_MS;
    return options;
}

struct building {
    const struct running *running;
    const struct file *file;
    enum variant variant;
    struct own_program **own;
};

static struct source source_of(struct work *work, const struct building *building)
{
    const struct folder *folder = building->running->folder;
    const struct folder_settings *settings = &folder->catalogue->settings;
    const struct files *files = &building->running->files;
    const struct file *file = building->file;
    struct source source = {.language = text_from(file->toolchain->id),
                            .variant = building->variant,
                            .is_for_baekjoon = folder->problem.is_baekjoons,
                            .options = file->options,
                            .shared_cache = &settings->cache};

    if (is_reference(&folder->problem, file)) {
        source.bytes = folder->reference->bytes;
        source.file_name = folder->reference->file_name;
        return source;
    }
    source.bytes = files_fill_in(work, files, file_read(work, file->path));
    source.file_name = text_from(file->name);
    source.headers = headers_of(work, source.bytes, files, file, settings->include);
    source.cache = &settings->cache;
    return source;
}

static void build(struct work *home, void *context)
{
    const struct building *building = context;
    const struct folder *folder = building->running->folder;
    const struct catalogue *catalogue = folder->catalogue;
    const struct file *file = building->file;
    struct source source = source_of(home, building);
    struct program_options options = choose_options(&folder->problem, file);
    static struct sandbox_limits roomy; /* for a checker's three files */
    struct sandbox_policy policy =
        catalogue->sandbox ? *catalogue->sandbox : (struct sandbox_policy){0};

    roomy = sandbox_default_limits;
    roomy.scratch_bytes *= 4;
    if (!is_reference(&folder->problem, file)) {
        policy.limits = &roomy;
        policy.hides_sizes = false;
    }
    options.sandbox = catalogue->sandbox ? &policy : NULL;
    if (!*building->own)
        *building->own = work_alloc(home, 1, sizeof **building->own);

    struct program *program = &(*building->own)->program;
    program_stop(program); /* what an earlier attempt may have left */
    *program = (struct program){0};
    program_start_source(home, program, &source, &options);
}

static void build_to_last(struct work *work, void *context)
{
    struct building *building = context;

    catalogue_with_own_memory(work, building->running->folder->catalogue, build, building);
}

const char *quote_messages(struct work *work, struct text text)
{
    enum { LONGEST = 400 };
    struct buffer out = buffer_start(work);

    for (text = text_trim(text); text.size && out.size < LONGEST;) {
        size_t size = text_printable_size(text);

        buffer_add_text(&out, size                   ? (struct text){text.data, size}
                              : text.data[0] == '\n' ? TEXT("\n")
                                                     : TEXT(" "));
        text = text_after(text, size ? size : 1);
    }
    return buffer_string(&out);
}

static noreturn void blame_compiling(struct work *work, const struct folder *folder,
                                     const struct file *file, struct text messages)
{
    const char *header = scan_find(work, messages, "fatal error: ([^:\n]+): No such file");
    const char *package = header ? headers_package(header) : NULL;
    const char *name = file->name;

    if (package)
        problem_blame(
            work, &folder->problem, name,
            work_printf(work,
                        SAY(work->language, "%s includes %s: install the package %s",
                            "%s 파일에 필요한 %s 헤더가 없습니다. %s 패키지를 설치하세요"),
                        name, text_excerpt(text_from(header)).string, package));
    if (header && !is_reference(&folder->problem, file))
        problem_blame(
            work, &folder->problem, name,
            work_printf(
                work,
                SAY(work->language,
                    "%s includes %s, which is not in its folder; say where that is with --include DIR",
                    "%s 파일에 필요한 %s 헤더가 폴더에 없습니다. --include DIR로 위치를 알려 주세요"),
                name, text_excerpt(text_from(header)).string));
    problem_blame(work, &folder->problem, name,
                  work_printf(work,
                              SAY(work->language, "%s does not compile: %s", "%s 컴파일 실패: %s"),
                              name, quote_messages(work, messages)));
}

/* Optimising a program that includes testlib.h takes as long again as compiling it, and only a
 * solution, or a large input, repays that. */
enum variant compile_variant_for(const struct file *file, size_t input_size)
{
    enum { LARGE_INPUT = 100 * 1000 };

    return file->kind == FILE_SOLUTION || file->kind == FILE_REJECTED || input_size > LARGE_INPUT ||
                   !file->toolchain->options[VARIANT_QUICK]
               ? VARIANT_TIMED
               : VARIANT_QUICK;
}

struct program *compile_program(struct work *work, const struct folder *folder,
                                const struct file *file, enum variant variant)
{
    struct running *running = running_of(work, folder);
    struct own_program **own =
        &running->programs[VARIANTS * (file - running->files.items) + variant];

    if (!(*own && (*own)->is_built) &&
        !work_try(work, build_to_last, &(struct building){running, file, variant, own})) {
        if (work->fault.code == FAULT_INTERNAL || work->fault.code == FAULT_INTERRUPTED)
            work_rethrow(work);
        problem_blame(work, &folder->problem, file->name,
                      work_printf(work, "%s: %s", file->name, work->fault.detail));
    }
    (*own)->is_built = true;
    if (!(*own)->program.build.compiled)
        blame_compiling(work, folder, file, (*own)->program.build.messages);
    return &(*own)->program;
}

void programs_compile(struct work *work, const struct folder *folder, const struct file *file)
{
    compile_program(work, folder, file, compile_variant_for(file, 0));
}

/* Those that a search needs, in the order in which it does. */
static int list_needed(struct work *work, const struct folder *folder, const struct file **needed)
{
    static const enum file_kind kinds[] = {FILE_VALIDATOR, FILE_GENERATOR, FILE_CHECKER};
    struct files files = programs_files(work, folder);
    int count = 0;

    if (!problem_has(&folder->problem, FEATURE_SOLVE))
        return (needed[0] = files_first(&files, FILE_CHECKER)) != NULL;
    needed[count++] = programs_solution(work, folder);
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
        for (int i = 0; (kinds[kind] == FILE_GENERATOR || i == 0) &&
                        (needed[count] = files_nth(&files, kinds[kind], i));
             i++)
            count++;
    return count;
}

void programs_compile_needed(struct work *work, const struct folder *folder)
{
    const struct file **needed =
        work_alloc(work, (size_t)programs_files(work, folder).count + 1, sizeof(struct file *));

    for (int i = 0, count = list_needed(work, folder, needed); i < count; i++)
        programs_compile(work, folder, needed[i]);
}

struct fetching {
    const struct folder *folder;
    const struct file **files;
    int count;
};

static void fetch(struct work *work, void *context, int number)
{
    const struct fetching *fetching = context;

    programs_compile(work, fetching->folder, fetching->files[number]);
}

static void end_fetching(void *context)
{
    struct catalogue *catalogue = ((struct fetching *)context)->folder->catalogue;

    catalogue->running->prefetch = (struct prefetch){0}; /* these two are our parent's */
    catalogue->running->scratch = (struct scratch){0};
    programs_stop(catalogue);
}

static void list_uncached(struct work *work, void *context)
{
    struct fetching *fetching = context;
    const struct folder *folder = fetching->folder;
    const struct file **files = fetching->files;

    for (int i = 0, count = list_needed(work, folder, files); i < count; i++) {
        struct source source =
            source_of(work, &(struct building){running_of(work, folder), files[i],
                                               .variant = compile_variant_for(files[i], 0)});

        if (files[i]->toolchain->product && source.cache &&
            !build_is_cached(work, &source, folder->catalogue->sandbox))
            files[fetching->count++] = files[i];
    }
}

/* A fault here comes again, and is reported, when the program is needed. */
void programs_prefetch(struct work *work, const struct folder *folder)
{
    struct running *running = running_of(work, folder);
    struct arena_mark mark = work_mark(work);
    struct fetching fetching = {
        folder, .files = work_alloc(work, (size_t)running->files.count + 1, sizeof(struct file *))};

    if (!running->prefetch.has_begun && work_try(work, list_uncached, &fetching))
        prefetch_begin(work, &running->prefetch, fetching.count, fetch, end_fetching, &fetching);
    work_rewind(work, mark);
}
