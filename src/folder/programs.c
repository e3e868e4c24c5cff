#include "folder/programs.h"

#include <inttypes.h>

#include "base/file.h"
#include "folder/running.h"
#include "input/decode.h"
#include "input/tidy.h"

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
    struct program *program = compile_program(work, folder, invocation->file, variant);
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

    enum variant variant = invocation->is_checked
                               ? VARIANT_CHECKED
                               : compile_variant_for(invocation->file, invocation->input.size +
                                                                           invocation->output.size);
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
        return quote_messages(work, result->exception);
    return quote_messages(work, text_trim(result->errors).size ? result->errors : result->output);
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
