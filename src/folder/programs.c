#include "folder/programs.h"

#include <inttypes.h>
#include <sys/param.h>

#include "base/file.h"
#include "folder/headers.h"
#include "folder/memo.h"
#include "folder/prefetch.h"
#include "input/decode.h"
#include "input/tidy.h"
#include "languages/scan.h"
#include "runner/program.h"

struct own_program {
    struct program program;
    bool is_built; /* whether or not it compiled */
};

/* What a catalogue keeps of a folder that is in use. */
struct running {
    struct running *next;
    const struct folder *folder;
    struct files files;
    struct own_program *
        *programs;          /* for each file, one for each variant; NULL until it is needed */
    struct scratch scratch; /* holds `cache`, for a folder with a reference */
    struct cache cache;
    void *kept;     /* see programs_keep() */
    uint64_t stamp; /* see programs_key() */
    struct prefetch prefetch;
    struct memo memo;
};

/* It goes last, so that the folder's own files keep their numbers. */
static void add_reference(struct work *home, struct running *running)
{
    const struct folder *folder = running->folder;
    const struct catalogue *catalogue = folder->catalogue;
    struct files *files = &running->files;
    struct file *items = work_alloc(home, (size_t)files->count + 1, sizeof *items);

    files->items = memcpy(items, files->items, (size_t)files->count * sizeof *items);
    items[files->count++] =
        (struct file){folder->problem.reference, "", FILE_SOLUTION,
                      .toolchain = toolchain_choose(home, folder->reference->language,
                                                    folder->reference->file_name)};
    scratch_create(home, &running->scratch,
                   catalogue->sandbox ? catalogue->sandbox->scratch : NULL);
    running->cache = (struct cache){scratch_add_folder(home, &running->scratch, "cache"),
                                    catalogue->settings.cache.size};
}

static void add_running(struct work *home, void *context)
{
    const struct folder *folder = context;
    struct running *running = work_alloc(home, 1, sizeof *running);

    running->next = folder->catalogue->running;
    running->folder = folder;
    running->files = files_read(home, folder->path, NULL);
    running->cache = folder->catalogue->settings.cache;
    running->programs = work_alloc(home, VARIANTS * ((size_t)running->files.count + 1),
                                   sizeof(struct own_program *));
    if (folder->reference)
        add_reference(home, running);
    folder->catalogue->running = running;
}

static struct running *running_of(struct work *work, const struct folder *folder)
{
    struct catalogue *catalogue = folder->catalogue;

    if (!catalogue->may_run)
        work_fail(work, FAULT_INTERNAL, "a folder's program can run only on a runner");
    for (struct running *running = catalogue->running; running; running = running->next)
        if (running->folder == folder)
            return running;
    catalogue_with_own_memory(work, catalogue, add_running, (void *)folder);
    return catalogue->running;
}

struct files programs_files(struct work *work, const struct folder *folder)
{
    if (folder->files)
        return *folder->files;
    return folder->catalogue->may_run ? running_of(work, folder)->files
                                      : files_read(work, folder->path, NULL);
}

struct text programs_key(struct work *work, const struct folder *folder, const char *what)
{
    struct running *running = running_of(work, folder);

    if (!running->stamp) {
        running->stamp =
            file_stamp(text_hash(TEXT_HASH_START, text_from(folder->catalogue->settings.include)),
                       "/proc/self/exe");
        for (int i = 0; i < running->files.count; i++)
            running->stamp = file_stamp(running->stamp, running->files.items[i].path);
    }
    return text_from(work_printf(work, "%s/%s/%" PRIx64, what, folder->problem.id, running->stamp));
}

const struct cache *programs_cache(struct work *work, const struct folder *folder)
{
    return &running_of(work, folder)->cache;
}

struct keeping {
    struct running *running;
    size_t size;
};

static void make_room(struct work *home, void *context)
{
    const struct keeping *keeping = context;

    keeping->running->kept = work_alloc(home, 1, keeping->size);
}

void *programs_keep(struct work *work, const struct folder *folder, size_t size)
{
    struct running *running = running_of(work, folder);

    if (!running->kept)
        catalogue_with_own_memory(work, folder->catalogue, make_room,
                                  &(struct keeping){running, size});
    return running->kept;
}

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

/* A rejected solution and a user's reference have a learner's limits, and any other program far
 * more. */
static struct program_options choose_options(const struct problem *problem, const struct file *file)
{
    enum { TIME_FACTOR = 3, MORE_MS = 10000, QUICK_SOLUTION_MS = 2000, LEAST_MB = 1024 };
    struct program_options options = {problem, .jobs = 1};
    int64_t ms = TIME_FACTOR * (int64_t)problem->time_limit_ms;
    bool has_more_time =
        allowance_on(file->toolchain->time, problem->time_limit_ms) > problem->time_limit_ms;

    if (file->kind == FILE_REJECTED || file->name == problem->reference)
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
                            .header_cache = &settings->cache};

    if (file->name == folder->problem.reference) { /* it is shown none of the folder's files */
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
    struct sandbox_policy policy = {catalogue->sandbox ? catalogue->sandbox->scratch : NULL,
                                    .limits = &roomy};

    roomy = sandbox_default_limits;
    roomy.scratch_bytes *= 4;
    if (file->name == folder->problem.reference)
        policy.limits = NULL;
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

/* Its printable start. */
static const char *quote(struct work *work, struct text text)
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
    if (header && name != folder->problem.reference)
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
                              name, quote(work, messages)));
}

/* Optimising a program that includes testlib.h takes as long again as compiling it, and only a
 * solution, or a large input, repays that. */
static enum variant variant_for(const struct file *file, size_t input_size)
{
    enum { LARGE_INPUT = 100 * 1000 };

    return file->kind == FILE_SOLUTION || file->kind == FILE_REJECTED || input_size > LARGE_INPUT ||
                   !file->toolchain->options[VARIANT_QUICK]
               ? VARIANT_TIMED
               : VARIANT_QUICK;
}

static struct program *require_program(struct work *work, const struct folder *folder,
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
    require_program(work, folder, file, variant_for(file, 0));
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
                                               .variant = variant_for(files[i], 0)});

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

/* A checker's files. The messages that it may leave in feedback/ come to its standard error. */
static void add_checker_files(struct work *work, const struct convention *convention,
                              const struct invocation *invocation, struct run_order *order)
{
    const struct named_text all[] = {
        {NULL, "input", .contents = invocation->input},
        {NULL, "answer", .contents = invocation->answer},
        {NULL, "output", .contents = invocation->output},
        {NULL, "feedback/judgemessage.txt", .link = "/dev/stderr"},
        {NULL, "feedback/teammessage.txt", .link = "/dev/stderr"},
    };
    struct named_text *files = memcpy(work_alloc_raw(work, 1, sizeof all), all, sizeof all);

    files[0].next = &files[1];
    files[1].next = &files[convention->reads_output ? 3 : 2];
    files[3].next = &files[4];
    order->files = files;
    order->arguments = work_printf(work, "%s %.*s", convention->arguments,
                                   TEXT_ARG(text_from(invocation->arguments)));
    if (convention->reads_output)
        order->input = invocation->output;
}

static void take_status(struct work *work, int accepts, struct result *result)
{
    if (result->verdict == VERDICT_RTE && result->crash.exit_status == accepts) {
        result->verdict = VERDICT_AC;
    } else if (result->verdict == VERDICT_AC) {
        result->verdict = VERDICT_RTE;
        result->detail = work_printf(
            work, SAY(work->language, "exit status 0, where %d accepts", "종료 코드 0(통과는 %d)"),
            accepts);
    }
}

/* The time that it takes counts as ticks, which bound a hunt's batch. A host tells only whether a
 * program ended with 0. */
static struct result run(struct work *work, const struct folder *folder, enum variant variant,
                         const struct invocation *invocation)
{
    enum { NS_PER_TICK = 50, MOST_WARM_INPUT = 256 * 1024, MOST_OUTPUT = 64 * 1024 * 1024 };
    struct program *program = require_program(work, folder, invocation->file, variant);
    const struct convention *convention = running_of(work, folder)->files.convention;
    enum file_kind kind = invocation->file->kind;
    int accepts = kind == FILE_VALIDATOR || kind == FILE_CHECKER ? convention->accepts : 0;
    struct run_order order = {
        invocation->input, invocation->arguments, .time_limit_ns = invocation->time_limit_ns,
        .output_limit = MOST_OUTPUT,
        .warm = !accepts && !invocation->afresh && invocation->input.size < MOST_WARM_INPUT};
    int64_t start_ns = clock_now_ns();

    if (kind == FILE_CHECKER)
        add_checker_files(work, convention, invocation, &order);

    struct result result = program_run(work, program, order);
    if (accepts)
        take_status(work, accepts, &result);
    work_tick(work, (clock_now_ns() - start_ns) / NS_PER_TICK);
    return result;
}

static uint64_t key_of(struct work *work, const struct invocation *invocation)
{
    const struct text parts[] = {
        text_from(work_printf(work, "%s/%zu/%zu/", invocation->file->name, invocation->input.size,
                              invocation->output.size)),
        text_from(invocation->arguments),
        invocation->input,
        invocation->output,
        invocation->answer,
    };
    uint64_t key = TEXT_HASH_START;

    for (size_t i = 0; i < COUNT_OF(parts); i++)
        key = text_hash(key, parts[i]);
    return key;
}

struct result programs_run(struct work *work, const struct folder *folder,
                           const struct invocation *invocation)
{
    struct memo *memo = &running_of(work, folder)->memo;
    uint64_t key = key_of(work, invocation);
    struct text known = memo_recall(memo, key);

    if (known.data && !invocation->afresh && !invocation->is_checked) {
        char *output = memcpy(work_alloc(work, known.size + 1, 1), known.data, known.size);

        return (struct result){.output = {output, known.size}};
    }

    enum variant variant =
        invocation->is_checked
            ? VARIANT_CHECKED
            : variant_for(invocation->file, invocation->input.size + invocation->output.size);
    struct result result = run(work, folder, variant, invocation);
    if (result.verdict == VERDICT_TLE && variant == VARIANT_QUICK)
        result = run(work, folder, VARIANT_TIMED, invocation);
    if (result.verdict == VERDICT_AC && !invocation->is_checked)
        memo_keep(memo, key, result.output);
    return result;
}

const char *programs_message(struct work *work, const struct result *result)
{
    if (result->exception.size)
        return quote(work, result->exception);
    return quote(work, text_trim(result->errors).size ? result->errors : result->output);
}

void programs_blame(struct work *work, const struct folder *folder,
                    const struct invocation *invocation, const struct result *result)
{
    const char *message = result->errors.size ? programs_message(work, result) : "";
    const char *given = "";

    if (invocation->file->kind == FILE_GENERATOR)
        given = work_printf(work, SAY(work->language, " with the seed %s", "(시드 %s)"),
                            invocation->arguments);
    else if (invocation->input.size)
        given = work_printf(work, SAY(work->language, " on the input \"%s\"", "(입력 \"%s\")"),
                            text_excerpt(invocation->input).string);
    problem_blame(
        work, &folder->problem, invocation->file->name,
        work_printf(work, SAY(work->language, "%s failed%s: %s%s%s", "%s 실행 실패%s: %s%s%s"),
                    invocation->file->name, given, result->detail, *message ? ": " : "", message));
}

struct text programs_output(struct work *work, const struct folder *folder,
                            const struct invocation *invocation)
{
    struct result result = programs_run(work, folder, invocation);

    if (result.verdict != VERDICT_AC)
        programs_blame(work, folder, invocation, &result);
    return result.output;
}

struct text programs_generate(struct work *work, const struct folder *folder,
                              const struct file *generator, uint32_t seed, bool afresh)
{
    struct invocation invocation = {generator, TEXT(""), .afresh = afresh};

    if (generator->kind == FILE_GENERATOR)
        invocation.arguments = work_printf(work, "%" PRIu32, seed & INT32_MAX); /* fits an int */
    return programs_output(work, folder, &invocation);
}

struct solved programs_solve(struct work *work, const struct folder *folder, struct text raw)
{
    const struct invocation invocation = {programs_solution(work, folder), .input = raw};

    return folder_solved(folder, raw, programs_output(work, folder, &invocation));
}

struct reading {
    const struct file *file;
    struct text text;
};

static void read_and_decode(struct work *work, void *context)
{
    struct reading *reading = context;

    reading->text =
        tidy(work, decode_text(work, file_read(work, reading->file->path)), TIDY_LINE_ENDS);
}

struct text programs_read_text(struct work *work, const struct folder *folder,
                               const struct file *file)
{
    struct reading reading = {.file = file};

    if (work_try(work, read_and_decode, &reading))
        return reading.text;
    if (work->fault.code != FAULT_UNSUPPORTED_ENCODING && work->fault.code != FAULT_NOT_FOUND)
        work_rethrow(work);
    problem_blame(work, &folder->problem, file->name,
                  work_printf(work, "%s: %s", file->name, work->fault.detail));
}

struct text programs_first_input(struct work *work, const struct folder *folder)
{
    struct files files = programs_files(work, folder);
    const struct file *stored = files_first(&files, FILE_INPUT);
    const struct file *generator = files_first(&files, FILE_GENERATOR);

    if (stored)
        return programs_read_text(work, folder, stored);
    return generator ? programs_generate(work, folder, generator, 1, false) : (struct text){0};
}

void programs_stop_hosts(struct work *work, const struct folder *folder)
{
    const struct running *running = running_of(work, folder);

    for (int i = 0; i < VARIANTS * running->files.count; i++)
        if (running->programs[i])
            program_stop_hosts(&running->programs[i]->program);
}

void programs_stop(struct catalogue *catalogue)
{
    for (struct running *running = catalogue->running; running; running = running->next) {
        for (int i = 0; i < VARIANTS * running->files.count; i++)
            if (running->programs[i])
                program_stop(&running->programs[i]->program);
        scratch_remove(&running->scratch);
        prefetch_end(&running->prefetch);
        memo_free(&running->memo);
    }
    catalogue->running = NULL;
}
