#include "folder/programs.h"

#include <inttypes.h>
#include <sys/param.h>
#include <sys/stat.h>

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
    struct own_program *programs; /* for each file, one for each variant */
    void *kept;                   /* see programs_keep() */
    uint64_t stamp;               /* see programs_key() */
    struct prefetch prefetch;
    struct memo memo;
};

static void add_running(struct work *home, void *context)
{
    const struct folder *folder = context;
    struct running *running = work_alloc(home, 1, sizeof *running);

    running->next = folder->catalogue->running;
    running->folder = folder;
    running->files = files_read(home, folder->path);
    running->programs =
        work_alloc(home, VARIANTS * (size_t)running->files.count + 1, sizeof *running->programs);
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
    return folder->catalogue->may_run ? running_of(work, folder)->files
                                      : files_read(work, folder->path);
}

struct text programs_key(struct work *work, const struct folder *folder, const char *what)
{
    struct running *running = running_of(work, folder);
    uint64_t stamp = text_hash(TEXT_HASH_START, text_from(folder->catalogue->settings.include));

    for (int i = -1; i < running->files.count && !running->stamp; i++) {
        struct stat status = {0};

        stat(i < 0 ? "/proc/self/exe" : running->files.items[i].path, &status);

        const int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                                 status.st_ctim.tv_nsec};
        stamp = text_hash(stamp, (struct text){(const char *)facts, sizeof facts});
    }
    running->stamp = running->stamp ? running->stamp : stamp;
    return text_from(work_printf(work, "%s/%s/%" PRIx64, what, folder->problem.id, running->stamp));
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

/* A rejected solution has a learner's limits, and any other program far more. */
static struct program_options choose_options(const struct problem *problem, const struct file *file)
{
    enum { TIME_FACTOR = 3, MORE_MS = 10000, QUICK_SOLUTION_MS = 2000, LEAST_MB = 1024 };
    struct program_options options = {problem, .jobs = 1};
    int64_t ms = TIME_FACTOR * (int64_t)problem->time_limit_ms;
    bool has_more_time =
        allowance_on(file->toolchain->time, problem->time_limit_ms) > problem->time_limit_ms;

    if (file->kind == FILE_REJECTED)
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
    struct program *program;
};

static struct source source_of(struct work *work, const struct building *building)
{
    const struct folder *folder = building->running->folder;
    const struct folder_settings *settings = &folder->catalogue->settings;
    struct text bytes = file_read(work, building->file->path);

    return (struct source){
        bytes,
        text_from(building->file->name),
        .variant = building->variant,
        .is_for_baekjoon = folder->problem.is_baekjoons,
        .headers = headers_of(work, bytes, &building->running->files, settings->include),
        .cache = &settings->cache,
        .header_cache = &settings->cache};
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
    options.sandbox = catalogue->sandbox ? &policy : NULL;
    program_stop(building->program); /* what an earlier attempt may have left */
    *building->program = (struct program){0};
    program_start_source(home, building->program, &source, &options);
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

    problem_blame(
        work, &folder->problem, file->name,
        header
            ? work_printf(
                  work,
                  SAY(work->language,
                      "%s includes %s, which is not in its folder; say where that is with --include DIR",
                      "%s 파일에 필요한 %s 헤더가 폴더에 없습니다. --include DIR로 위치를 알려 주세요"),
                  file->name, text_excerpt(text_from(header)).string)
            : work_printf(work,
                          SAY(work->language, "%s does not compile: %s",
                              "%s 파일이 컴파일되지 않습니다: %s"),
                          file->name, quote(work, messages)));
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
    struct own_program *own =
        &running->programs[VARIANTS * (file - running->files.items) + variant];

    if (!own->is_built &&
        !work_try(work, build_to_last, &(struct building){running, file, variant, &own->program})) {
        if (work->fault.code == FAULT_INTERNAL || work->fault.code == FAULT_INTERRUPTED)
            work_rethrow(work);
        problem_blame(work, &folder->problem, file->name,
                      work_printf(work, "%s: %s", file->name, work->fault.detail));
    }
    own->is_built = true;
    if (!own->program.build.compiled)
        blame_compiling(work, folder, file, own->program.build.messages);
    return &own->program;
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

    catalogue->running->prefetch = (struct prefetch){0}; /* those children are our parent's */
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

        if (files[i]->toolchain->product &&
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

/* The time that it takes counts as ticks, which bound a hunt's batch. */
static struct result run(struct work *work, struct program *program,
                         const struct invocation *invocation)
{
    enum { NS_PER_TICK = 50, MOST_WARM_INPUT = 256 * 1024, MOST_OUTPUT = 64 * 1024 * 1024 };
    const struct named_text answer = {NULL, "answer", invocation->answer};
    const struct named_text output = {&answer, "output", invocation->output};
    const struct named_text input = {&output, "input", invocation->input};
    struct run_order order = {
        invocation->input, invocation->seed, .time_limit_ns = invocation->time_limit_ns,
        .output_limit = MOST_OUTPUT,
        .warm = !invocation->afresh && invocation->input.size < MOST_WARM_INPUT};
    int64_t start_ns = clock_now_ns();

    if (invocation->file->kind == FILE_CHECKER) {
        order.arguments = "input output answer";
        order.files = &input;
    }

    struct result result = program_run(work, program, order);
    work_tick(work, (clock_now_ns() - start_ns) / NS_PER_TICK);
    return result;
}

static uint64_t key_of(struct work *work, const struct invocation *invocation)
{
    const struct text parts[] = {
        text_from(work_printf(work, "%s/%zu/%zu/", invocation->file->name, invocation->input.size,
                              invocation->output.size)),
        text_from(invocation->seed),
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
    struct result result =
        run(work, require_program(work, folder, invocation->file, variant), invocation);
    if (result.verdict == VERDICT_TLE && variant == VARIANT_QUICK)
        result =
            run(work, require_program(work, folder, invocation->file, VARIANT_TIMED), invocation);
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

    if (invocation->seed)
        given = work_printf(work, SAY(work->language, " with the seed %s", "(시드 %s)"),
                            invocation->seed);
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
        invocation.seed = work_printf(work, "%" PRIu32, seed & INT32_MAX); /* fits an int */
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

void programs_stop(struct catalogue *catalogue)
{
    for (struct running *running = catalogue->running; running; running = running->next) {
        for (int i = 0; i < VARIANTS * running->files.count; i++)
            program_stop(&running->programs[i].program);
        prefetch_end(&running->prefetch);
        memo_free(&running->memo);
    }
    catalogue->running = NULL;
}
