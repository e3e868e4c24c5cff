/* What the rest of gavel asks of any problem, done with a folder's files and programs. */
#include <inttypes.h>
#include <sys/stat.h>

#include "base/file.h"
#include "folder/compare.h"
#include "folder/edits.h"
#include "folder/ops.h"
#include "folder/tidy.h"
#include "input/decode.h"

static struct solved solved_as(const struct problem *problem, struct text raw, struct text output)
{
    return (struct solved){problem, .input = {.count = 1}, raw, output};
}

/* Validating. */

/* Most exceptions are how a validator refuses, as when int() meets a word. No input causes these.
 */
static bool tells_of_a_bug(const char *exception)
{
    static const char *const names[] = {"NameError",      "UnboundLocalError",
                                        "ImportError",    "ModuleNotFoundError",
                                        "AttributeError", "ReferenceError"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(exception, names[i]) == 0)
            return true;
    return false;
}

/* NULL if the validator accepts the text, or if there is none. Any exit status but 0 is a refusal,
 * and so is a failed assertion. */
static const char *find_objection(struct work *work, const struct folder *folder, struct text raw)
{
    struct files files = programs_files(work, folder);
    struct invocation invocation = {files_first(&files, FILE_VALIDATOR), .input = raw};

    if (!invocation.file)
        return NULL;

    struct result result = programs_run(work, folder, &invocation);
    if (result.verdict == VERDICT_AC)
        return NULL;
    if (result.verdict != VERDICT_RTE ||
        (result.exception.size ? tells_of_a_bug(result.crash.exception)
                               : !result.crash.exit_status))
        programs_blame(work, folder, &invocation, &result);

    const char *message = programs_message(work, &result);
    if (text_starts_with(text_from(message), "FAIL ")) /* testlib's way to begin */
        return message + strlen("FAIL ");
    return *message ? message
                    : work_printf(work,
                                  SAY(work->language, "%s refuses this input, and does not say why",
                                      "%s 검증기가 이유를 밝히지 않고 이 입력을 거부했습니다"),
                                  invocation.file->name);
}

static noreturn void refuse(struct work *work, const char *objection)
{
    work_fail(work, FAULT_INVALID_INPUT, "%s", objection);
}

/* If every tidied form is refused, we report the validator's message for the tidiest one that still
 * has the lines and spaces that the user typed. */
static struct text accept_input(struct work *work, const struct problem *problem, struct text bytes,
                                bool strict)
{
    struct text text = strict ? bytes : decode_input(work, bytes);
    struct text before = {0};
    const char *objection = NULL;

    if (!problem_has(problem, FEATURE_VALIDATE))
        return tidy(work, text, TIDY_BLANKS);
    for (enum tidiness degree = 0; degree < TIDY_DEGREES; degree++) {
        struct text raw = strict ? bytes : tidy(work, text, degree);

        if (degree > 0 && text_equals(raw, before))
            continue;

        const char *found = find_objection(work, folder_of(problem), before = raw);
        if (!found)
            return raw;
        if (degree <= TIDY_MARGINS)
            objection = found;
    }
    refuse(work, objection);
}

/* Solving and judging. */

static struct solved solve(struct work *work, const struct problem *problem, struct text raw)
{
    const struct folder *folder = folder_of(problem);
    const char *objection = find_objection(work, folder, raw);

    if (objection)
        refuse(work, objection);
    return solved_as(
        problem, raw,
        programs_output(work, folder,
                        &(struct invocation){programs_solution(work, folder), .input = raw}));
}

/* The exit statuses are testlib's. An exception's is 1 too, but that is no verdict. */
static struct judgement judge_decoded(struct work *work, const struct solved *solved,
                                      struct text output)
{
    enum { WRONG_ANSWER = 1, PRESENTATION = 2, DIRT = 4, POINTS = 7, UNEXPECTED_END = 8 };
    const struct folder *folder = folder_of(solved->problem);
    struct files files = programs_files(work, folder);
    struct invocation invocation = {files_first(&files, FILE_CHECKER), solved->raw,
                                    .output = output, .answer = solved->output};

    if (!invocation.file)
        return compare_outputs(work, solved->output, output);
    invocation.output = tidy(work, output, TIDY_LINE_ENDS);

    struct result result = programs_run(work, folder, &invocation);
    int status = result.crash.exit_status;
    if (result.verdict == VERDICT_AC)
        return (struct judgement){.verdict = VERDICT_AC, .output = output, .detail = ""};
    if (result.verdict != VERDICT_RTE || result.exception.size ||
        (status != WRONG_ANSWER && status != PRESENTATION && status != DIRT && status != POINTS &&
         status != UNEXPECTED_END))
        programs_blame(work, folder, &invocation, &result);

    const char *message = programs_message(work, &result);
    return (struct judgement){
        VERDICT_WA, output,
        *message ? message
                 : SAY(work->language, "the checker refuses it", "체커가 오답으로 판정했습니다"),
        .case_number = 1};
}

static struct judgement judge(struct work *work, const struct solved *solved, struct text bytes)
{
    return judge_bytes(work, solved, bytes, judge_decoded);
}

/* Tests. */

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

struct text ops_read_text(struct work *work, const struct folder *folder, const struct file *file)
{
    struct reading reading = {.file = file};

    if (work_try(work, read_and_decode, &reading))
        return reading.text;
    if (work->fault.code != FAULT_UNSUPPORTED_ENCODING && work->fault.code != FAULT_NOT_FOUND)
        work_rethrow(work);
    problem_blame(work, &folder->problem, file->name,
                  work_printf(work, "%s: %s", file->name, work->fault.detail));
}

static const char *name_of_test(struct work *work, const struct file *file)
{
    struct text name = text_from(file->name);

    name.size -= text_ends_with(name, ".in") ? strlen(".in") : 0;
    return work_printf(work, "%.*s", TEXT_ARG(name));
}

/* An example can be shown without running a program. */
static enum test_kind kind_of_test(struct work *work, const struct files *files,
                                   const struct file *file)
{
    struct text name = text_from(file->name);

    if (file->kind == FILE_SINGLE_GENERATOR)
        return TEST_SWEEP;
    return (text_starts_with(name, "sample") || text_starts_with(name, "example")) &&
                   files_answer(work, files, file)
               ? TEST_EXAMPLE
               : TEST_STORED;
}

static void add_files(struct buffer *tests, const struct files *files, enum test_kind kind)
{
    for (const struct file *file = files->items; file != files->items + files->count; file++) {
        struct stat status = {0};

        if ((file->kind != FILE_INPUT &&
             (file->kind != FILE_SINGLE_GENERATOR || !file->toolchain)) ||
            kind_of_test(tests->work, files, file) != kind)
            continue;
        stat(file->path, &status);
        testset_add(tests,
                    (struct test){name_of_test(tests->work, file), .kind = kind,
                                  .stored = {NULL, (size_t)status.st_size}, .file = file->name});
    }
}

static struct testset list_tests(struct work *work, const struct problem *problem)
{
    enum { GENERATED = 20 };
    struct files files = programs_files(work, folder_of(problem));
    struct buffer tests = buffer_start(work);

    add_files(&tests, &files, TEST_EXAMPLE);
    add_files(&tests, &files, TEST_STORED);
    if (folder_of(problem)->has_no_input && !tests.size)
        testset_add(&tests, (struct test){"empty", .kind = TEST_STORED});
    for (uint32_t seed = 1; seed <= GENERATED && problem_has(problem, FEATURE_GENERATE); seed++)
        testset_add(&tests, (struct test){work_printf(work, "generated-%02" PRIu32, seed),
                                          .kind = TEST_GENERATED, .seed = seed});
    add_files(&tests, &files, TEST_SWEEP);
    return testset_of(&tests);
}

struct text ops_generate(struct work *work, const struct folder *folder,
                         const struct file *generator, uint32_t seed, bool afresh)
{
    struct invocation invocation = {generator, TEXT(""), .afresh = afresh};

    if (generator->kind == FILE_GENERATOR)
        invocation.seed = work_printf(work, "%" PRIu32, seed & INT32_MAX); /* fits an int */
    return programs_output(work, folder, &invocation);
}

struct acceptance {
    const struct problem *problem;
    struct text text;
};

static void accept_own(struct work *work, void *context)
{
    struct acceptance *acceptance = context;

    acceptance->text = accept_input(work, acceptance->problem, acceptance->text, false);
}

struct text ops_require_legal(struct work *work, const struct folder *folder, struct text bytes,
                              const char *origin)
{
    struct acceptance acceptance = {&folder->problem, bytes};

    if (!problem_has(&folder->problem, FEATURE_VALIDATE))
        return tidy(work, bytes, TIDY_LINE_ENDS);
    if (work_try(work, accept_own, &acceptance))
        return acceptance.text;
    if (work->fault.code != FAULT_INVALID_INPUT && work->fault.code != FAULT_UNSUPPORTED_ENCODING)
        work_rethrow(work);
    problem_blame(work, &folder->problem, NULL,
                  work_printf(work,
                              SAY(work->language, "%s gives an illegal input: %s",
                                  "%s에서 나온 입력이 올바르지 않습니다: %s"),
                              origin, work->fault.detail));
}

const char *ops_name_seed(struct work *work, const struct file *generator, uint32_t seed)
{
    return work_printf(work,
                       SAY(work->language, "%s with the seed %" PRIu32, "%s(시드 %" PRIu32 ")"),
                       generator->name, seed & INT32_MAX);
}

/* The generators take turns, by the seed. */
static struct solved load_generated(struct work *work, const struct folder *folder, uint32_t seed)
{
    struct files files = programs_files(work, folder);
    int count = files_count(&files, FILE_GENERATOR);

    problem_require_feature(work, &folder->problem, FEATURE_GENERATE);

    const struct file *generator = files_nth(&files, FILE_GENERATOR, (int)(seed % (uint32_t)count));
    return solve(work, &folder->problem,
                 ops_require_legal(work, folder, ops_generate(work, folder, generator, seed, false),
                                   ops_name_seed(work, generator, seed)));
}

/* Where no program may run, an example is shown as it is stored. */
static struct solved load_test(struct work *work, const struct problem *problem,
                               const struct test *test)
{
    const struct folder *folder = folder_of(problem);
    struct files files = programs_files(work, folder);

    if (test->kind == TEST_GENERATED)
        return load_generated(work, folder, test->seed);
    if (!test->file)
        return solve(work, problem, TEXT(""));

    const struct file *file = files_find(&files, test->file);
    if (!file)
        problem_blame(work, problem, NULL,
                      work_printf(work, SAY(work->language, "%s is gone", "%s 파일이 없어졌습니다"),
                                  test->file));

    const struct file *answer = files_answer(work, &files, file);
    struct text raw = file->kind == FILE_INPUT ? ops_read_text(work, folder, file)
                                               : ops_generate(work, folder, file, 0, false);
    if (folder->catalogue->may_run)
        raw = ops_require_legal(work, folder, raw, file->name);
    return answer ? solved_as(problem, raw, ops_read_text(work, folder, answer))
                  : solve(work, problem, raw);
}

/* Shrinking. */

struct simplifier {
    struct work *work;
    const struct problem *problem;
    const struct editor *editor;
    struct text text;
    struct solved candidate;
};

static void *start_simplifying(struct work *work, const struct solved *solved)
{
    struct simplifier *simplifier = work_alloc(work, 1, sizeof *simplifier);

    *simplifier =
        (struct simplifier){work, solved->problem, .editor = editor_start(work, solved->raw)};
    return simplifier;
}

static void solve_candidate(struct work *work, void *context)
{
    struct simplifier *simplifier = context;

    simplifier->candidate = solve(work, simplifier->problem, simplifier->text);
}

static enum edit_result simplify(void *context, struct edit_cursor *cursor,
                                 struct solved *candidate)
{
    struct simplifier *simplifier = context;
    enum edit_result result = editor_next(simplifier->editor, cursor, &simplifier->text);

    if (result != EDIT_SIMPLER)
        return result;
    if (!try_if_legal(simplifier->work, solve_candidate, simplifier))
        return EDIT_USELESS;
    *candidate = simplifier->candidate;
    return EDIT_SIMPLER;
}

/* The rest. */

static void prepare(struct work *work, const struct problem *problem)
{
    const struct folder *folder = folder_of(problem);
    struct files files = programs_files(work, folder);
    const struct file *solution = programs_solution(work, folder);

    for (const struct file *file = files.items; file != files.items + files.count; file++)
        if (file == solution ||
            (file->toolchain && file->kind != FILE_SOLUTION && file->kind != FILE_REJECTED))
            programs_compile(work, folder, file);
}

static struct text statement(struct work *work, const struct problem *problem,
                             enum language language)
{
    struct files files = programs_files(work, folder_of(problem));
    const struct file *file = files_first(&files, FILE_STATEMENT);

    (void)language;
    return file ? ops_read_text(work, folder_of(problem), file) : TEXT("");
}

const struct problem_ops folder_ops = {
    .statement = statement,
    .prepare = prepare,
    .list_tests = list_tests,
    .load_test = load_test,
    .accept = accept_input,
    .solve = solve,
    .judge = judge,
    .simplify_start = start_simplifying,
    .simplify_next = simplify,
};
