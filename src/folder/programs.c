#include "folder/programs.h"

#include <stdio.h>
#include <sys/param.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "folder/headers.h"
#include "folder/memo.h"
#include "languages/scan.h"
#include "runner/ending.h"

enum { MIB = 1024 * 1024 };

struct own_program {
    struct build build;
    struct supervisor supervisor;
    struct limits limits;
    bool is_built; /* whether or not it compiled */
};

/* What a catalogue keeps of a folder that is in use. */
struct running {
    struct running *next;
    const struct folder *folder;
    struct files files;
    struct own_program *programs; /* one for each file */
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
        work_alloc(home, (size_t)running->files.count + 1, sizeof *running->programs);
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

static struct limits choose_limits(const struct problem *problem, const struct file *file)
{
    enum { SOLUTION_TIME_FACTOR = 3, SOLUTION_MS = 2000, OTHER_MS = 10000, LEAST_MB = 1024 };
    const struct toolchain *toolchain = file->toolchain;
    int64_t ms = allowance_on(toolchain->time, problem->time_limit_ms);
    int64_t mb = allowance_on(toolchain->memory, problem->memory_limit_mb);

    if (file->kind == FILE_SOLUTION)
        ms = MAX(ms, MAX(SOLUTION_TIME_FACTOR * (int64_t)problem->time_limit_ms, SOLUTION_MS));
    else if (file->kind != FILE_REJECTED)
        ms = MAX(ms, OTHER_MS);
    if (file->kind != FILE_REJECTED)
        mb = MAX(mb, LEAST_MB);
    return (struct limits){
        .cpu_ns = ms * NS_PER_MS,
        .memory = mb * MIB,
        .stack = (toolchain->stack_mb ? toolchain->stack_mb : mb) * MIB,
        .output = 64 * MIB,
    };
}

struct building {
    const struct running *running;
    const struct file *file;
    struct own_program *program;
};

static void build(struct work *home, void *context)
{
    static const char *const arguments[FILE_INPUT] = {
        [FILE_GENERATOR] = " seed", [FILE_CHECKER] = " input output answer"};
    const struct building *building = context;
    const struct folder *folder = building->running->folder;
    const struct catalogue *catalogue = folder->catalogue;
    const struct file *file = building->file;
    struct own_program *program = building->program;
    struct source source = {file_read(home, file->path), text_from(file->name),
                            .cache = &catalogue->settings.cache};
    struct sandbox_limits roomy = sandbox_default_limits; /* for a checker's three files */
    struct sandbox_policy policy = {catalogue->sandbox ? catalogue->sandbox->scratch : NULL,
                                    .limits = &roomy};

    roomy.scratch_bytes *= 4;
    source.headers =
        headers_of(home, source.bytes, &building->running->files, catalogue->settings.include);
    build_end(&program->build); /* what an earlier attempt may have left */
    program->build = (struct build){0};
    build_start(home, &program->build, &source, catalogue->sandbox ? &policy : NULL);
    program->limits = choose_limits(&folder->problem, file);
    if (program->build.compiled) {
        const char *command = work_printf(home, "%s%s", file->toolchain->run,
                                          arguments[file->kind] ? arguments[file->kind] : "");
        struct launch launch =
            build_launch(home, &program->build, ROLE_PROGRAM, command, program->limits.memory);

        supervisor_start(home, &program->supervisor, &launch);
    }
    program->is_built = true;
}

static void build_at_home(struct work *work, void *context)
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
        work, &folder->problem,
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

static struct own_program *require_program(struct work *work, const struct folder *folder,
                                           const struct file *file)
{
    struct running *running = running_of(work, folder);
    struct own_program *program = &running->programs[file - running->files.items];

    if (!program->is_built &&
        !work_try(work, build_at_home, &(struct building){running, file, program})) {
        if (work->fault.code == FAULT_INTERNAL)
            work_rethrow(work);
        problem_blame(work, &folder->problem,
                      work_printf(work, "%s: %s", file->name, work->fault.detail));
    }
    if (!program->build.compiled)
        blame_compiling(work, folder, file, program->build.messages);
    return program;
}

void programs_compile(struct work *work, const struct folder *folder, const struct file *file)
{
    require_program(work, folder, file);
}

static void replace_file(struct work *work, const struct build *build, const char *name,
                         struct text contents)
{
    unlink(scratch_path(work, &build->scratch, name));
    scratch_write(work, &build->scratch, name, contents);
}

static bool holds(struct text text, const char *part)
{
    return part && text.size && memmem(text.data, text.size, part, strlen(part));
}

/* The time that it takes counts as ticks, which bound a hunt's batch. */
static struct ended run(struct work *work, struct own_program *program,
                        const struct invocation *invocation)
{
    enum { NS_PER_TICK = 50 };
    const struct build *build = &program->build;
    struct limits limits = program->limits;

    if (invocation->seed)
        snprintf(limits.argument, sizeof limits.argument, "%s", invocation->seed);
    if (invocation->file->kind == FILE_CHECKER) {
        replace_file(work, build, "input", invocation->input);
        replace_file(work, build, "output", invocation->output);
        replace_file(work, build, "answer", invocation->answer);
    }
    supervisor_begin_run(work, &program->supervisor, invocation->input, limits);

    struct ending ending = supervisor_end_run(work, &program->supervisor);
    if (ending.error)
        work_fail(work, FAULT_INTERNAL, "cannot run %s: %s", invocation->file->name,
                  strerror(ending.error));

    struct ended ended = {ending_to_result(work, &ending, &limits, false), .exit_status = -1};
    struct result *result = &ended.result;
    result->output = supervisor_output(work, &program->supervisor, (size_t)ending.output_size);
    result->errors = build_restore_name(work, build, result->errors);
    if ((result->verdict == VERDICT_AC || result->verdict == VERDICT_RTE) && !ending.excess &&
        WIFEXITED(ending.status))
        ended.exit_status = WEXITSTATUS(ending.status);
    ended.threw = result->verdict == VERDICT_RTE &&
                  scan_find(work, result->errors, build->toolchain->patterns->exception);
    work_tick(work, ending.wall_ns / NS_PER_TICK);
    return ended;
}

struct ended programs_run(struct work *work, const struct folder *folder,
                          const struct invocation *invocation)
{
    struct own_program *program = require_program(work, folder, invocation->file);

    if (invocation->afresh || invocation->file->kind == FILE_CHECKER)
        return run(work, program, invocation);

    struct memo *memo = &running_of(work, folder)->memo;
    const char *call = work_printf(work, "%s/%s/", invocation->file->name,
                                   invocation->seed ? invocation->seed : "");
    uint64_t key = text_hash(text_hash(TEXT_HASH_START, text_from(call)), invocation->input);
    struct text known = memo_recall(memo, key);
    if (known.data) {
        char *output = memcpy(work_alloc(work, known.size + 1, 1), known.data, known.size);

        return (struct ended){.result = {.output = {output, known.size}}};
    }

    struct ended ended = run(work, program, invocation);
    if (ended.result.verdict == VERDICT_AC)
        memo_keep(memo, key, ended.result.output);
    return ended;
}

/* Python ends with its message. Java and Node put theirs after the first line that names an error.
 */
const char *programs_message(struct work *work, const struct ended *ended)
{
    struct text errors = text_trim(ended->result.errors);
    struct text message = errors.size ? errors : text_trim(ended->result.output);

    for (struct text rest = errors; ended->threw && rest.size;) {
        struct text line = text_cut(&rest, '\n');

        if (line.size && line.data[0] != ' ' && line.data[0] != '\t' &&
            !text_starts_with(line, "Node.js"))
            message = line;
        if (line.size && line.data[0] != ' ' && holds(line, "Error: "))
            break;
    }
    return quote(work, message);
}

void programs_blame(struct work *work, const struct folder *folder,
                    const struct invocation *invocation, const struct ended *ended)
{
    const char *message = ended->result.errors.size ? programs_message(work, ended) : "";
    const char *given = "";

    if (invocation->seed)
        given = work_printf(work, SAY(work->language, " with the seed %s", "(시드 %s)"),
                            invocation->seed);
    else if (invocation->input.size)
        given = work_printf(work, SAY(work->language, " on the input \"%s\"", "(입력 \"%s\")"),
                            text_excerpt(invocation->input).string);
    problem_blame(work, &folder->problem,
                  work_printf(work,
                              SAY(work->language, "%s failed%s: %s%s%s", "%s 실행 실패%s: %s%s%s"),
                              invocation->file->name, given, ended->result.detail,
                              *message ? ": " : "", message));
}

struct text programs_output(struct work *work, const struct folder *folder,
                            const struct invocation *invocation)
{
    struct ended ended = programs_run(work, folder, invocation);

    if (ended.result.verdict != VERDICT_AC)
        programs_blame(work, folder, invocation, &ended);
    return ended.result.output;
}

void programs_stop(struct catalogue *catalogue)
{
    for (struct running *running = catalogue->running; running; running = running->next) {
        for (int i = 0; i < running->files.count; i++) {
            supervisor_stop(&running->programs[i].supervisor);
            build_end(&running->programs[i].build);
        }
        memo_free(&running->memo);
    }
    catalogue->running = NULL;
}
