#include "folder/verify.h"

#include <stdio.h>

#include "folder/compare.h"
#include "folder/tests.h"
#include "folder/validate.h"
#include "input/token.h"

/* How one file has fared so far. */
struct standing {
    struct fault fault; /* the first that it was blamed for; FAULT_NONE until then */
    int inputs;         /* that it has given, or has been run on */
    int64_t slowest_ns;
    char caught[256]; /* for a rejected solution: the first input that it fails, and how */
    bool varies;      /* for a generator: two seeds gave different inputs */
    uint64_t first_hash;
    bool lacks_answer;
};

struct verifying {
    const struct folder *folder;
    struct files files;
    struct standing *standings; /* one for each file */
    char real_answer[256];      /* the first input whose answer has a real number that must match */

    /* The step that is being taken. */
    const struct file *file; /* to blame if it fails */
    uint32_t seed;
    const char *origin; /* of the input */
    struct solved solved;
    const struct file *authority; /* where its answer came from; NULL while it has none */
};

static struct standing *standing_of(const struct verifying *verifying, const struct file *file)
{
    return &verifying->standings[file - verifying->files.items];
}

/* Takes a step with a file that has not failed yet. False if it has, now or before. */
static bool attempt(struct work *work, struct verifying *verifying, const struct file *file,
                    void (*step)(struct work *, void *))
{
    if (standing_of(verifying, file)->fault.code)
        return false;
    verifying->file = file;
    if (work_try(work, step, verifying))
        return true;
    if (work->fault.code != FAULT_BROKEN_PROBLEM)
        work_rethrow(work);

    /* A validator or a checker may fail while it is another file's turn. */
    const struct file *culprit =
        work->fault.file ? files_find(&verifying->files, work->fault.file) : file;
    struct standing *standing =
        standing_of(verifying, culprit->kind == FILE_OTHER ? file : culprit);
    if (!standing->fault.code)
        standing->fault = work->fault;
    return false;
}

static void compile(struct work *work, void *context)
{
    const struct verifying *verifying = context;

    programs_compile(work, verifying->folder, verifying->file);
}

static struct text generate_twice(struct work *work, const struct verifying *verifying)
{
    const struct folder *folder = verifying->folder;
    struct standing *standing = standing_of(verifying, verifying->file);
    struct text text = programs_generate(work, folder, verifying->file, verifying->seed, true);
    uint64_t hash = text_hash(TEXT_HASH_START, text);

    if (!text_equals(text, programs_generate(work, folder, verifying->file, verifying->seed, true)))
        problem_blame(
            work, &folder->problem, NULL,
            work_printf(work,
                        SAY(work->language,
                            "%s gave two different inputs; it must depend on its seed alone",
                            "%s에서 서로 다른 입력이 나왔습니다. 입력은 시드로만 정해져야 합니다"),
                        verifying->origin));
    if (!standing->inputs)
        standing->first_hash = hash;
    standing->varies |= hash != standing->first_hash;
    return text;
}

/* A checker may never look at the answer, so it is given that as an output too. A contest's answer
 * need not be an output, though. */
static void take_stored_answer(struct work *work, struct verifying *verifying)
{
    struct solved *solved = &verifying->solved;

    solved->output = programs_read_text(work, verifying->folder, verifying->authority);
    if (verifying->files.is_from_contest)
        return;

    struct judgement judgement = compare_with_answer(work, solved, solved->output);
    if (judgement.verdict != VERDICT_AC)
        problem_blame(work, solved->problem, NULL,
                      work_printf(work,
                                  SAY(work->language, "the checker refuses %s: %s",
                                      "체커가 %s 파일을 오답으로 판정합니다: %s"),
                                  verifying->authority->name, judgement.detail));
}

static void make_input(struct work *work, void *context)
{
    struct verifying *verifying = context;
    const struct file *file = verifying->file;

    verifying->origin =
        file->kind == FILE_GENERATOR ? tests_name_seed(work, file, verifying->seed) : file->name;
    verifying->solved.rules = file->rules;
    verifying->solved.raw =
        validate_own(work, verifying->folder,
                     file->kind >= FILE_INPUT ? programs_read_text(work, verifying->folder, file)
                                              : generate_twice(work, verifying),
                     file->rules, verifying->origin);
    verifying->authority = files_answer(work, &verifying->files, file);
    if (verifying->authority)
        take_stored_answer(work, verifying);
    standing_of(verifying, file)->inputs++;
}

/* Without a stored answer, the first solution to finish gives it. A checker must accept that too.
 */
static void try_solution(struct work *work, void *context)
{
    struct verifying *verifying = context;
    const struct file *file = verifying->file;
    struct standing *standing = standing_of(verifying, file);
    struct invocation invocation = {file, verifying->solved.raw, .afresh = true};

    if (verifying->files.is_from_contest)
        invocation.time_limit_ns =
            allowance_on(file->toolchain->time, verifying->folder->problem.time_limit_ms) *
            NS_PER_MS;

    struct result result = programs_run(work, verifying->folder, &invocation);
    if (file->kind == FILE_SOLUTION && !verifying->authority && result.verdict == VERDICT_AC) {
        verifying->solved.output = result.output;
        verifying->authority = file;
    }

    struct judgement judgement = judge_result(work, &verifying->solved, &result);
    standing->inputs++;
    if (standing->slowest_ns < result.time_ns)
        standing->slowest_ns = result.time_ns;
    if (judgement.verdict == VERDICT_AC || file->expectation.permitted >> judgement.verdict & 1)
        return;

    const char *how = work_printf(work, SAY(work->language, "%s on %s", "%2$s에서 %1$s"),
                                  verdict_codes[judgement.verdict], verifying->origin);
    if (file->kind == FILE_REJECTED && file->expectation.required >> judgement.verdict & 1) {
        snprintf(standing->caught, sizeof standing->caught, "%s", how);
        return;
    }

    const char *more =
        judgement.verdict == VERDICT_WA && verifying->authority
            ? work_printf(work, SAY(work->language, "the answer is from %s", "정답의 출처는 %s"),
                          verifying->authority->name)
        : result.errors.size ? programs_message(work, &result)
                             : NULL;
    problem_blame(work, &verifying->folder->problem, NULL,
                  work_printf(work, "%s: %s%s%s%s", how, judgement.detail, more ? " (" : "",
                              more ? more : "", more ? ")" : ""));
}

/* Whatever a learner prints must get a verdict. */
static void try_checker(struct work *work, void *context)
{
    const struct verifying *verifying = context;

    compare_with_answer(work, &verifying->solved, TEXT(""));
    compare_with_answer(work, &verifying->solved, TEXT("oops\n"));
    standing_of(verifying, verifying->file)->inputs++;
}

static void read_statement(struct work *work, void *context)
{
    const struct verifying *verifying = context;

    if (!text_is_utf8(programs_read_text(work, verifying->folder, verifying->file)))
        problem_blame(work, &verifying->folder->problem, NULL,
                      SAY(work->language, "is not UTF-8; save it as that",
                          "UTF-8이 아닙니다. UTF-8로 저장하세요"));
}

static void try_solutions(struct work *work, struct verifying *verifying)
{
    const struct files *files = &verifying->files;
    const struct file *file;

    for (int i = 0; (file = files_nth(files, FILE_SOLUTION, i)); i++)
        attempt(work, verifying, file, try_solution);
    if ((file = files_first(files, FILE_CHECKER)) && verifying->authority &&
        !standing_of(verifying, file)->inputs)
        attempt(work, verifying, file, try_checker);
    for (int i = 0; verifying->authority && (file = files_nth(files, FILE_REJECTED, i)); i++)
        if (!standing_of(verifying, file)->caught[0])
            attempt(work, verifying, file, try_solution);
}

static void look_for_real_answer(struct work *work, struct verifying *verifying)
{
    const struct files *files = &verifying->files;
    const struct solved *solved = &verifying->solved;
    struct text rest = solved->output;
    double value;

    if (verifying->real_answer[0] || !verifying->authority || files_first(files, FILE_CHECKER) ||
        (solved->rules ? solved->rules : &files->rules)->comparison.is_tolerant)
        return;
    for (struct text token; (token = token_next(work, &rest)).size;)
        if (memchr(token.data, '.', token.size - 1) && text_to_real(token, &value))
            snprintf(verifying->real_answer, sizeof verifying->real_answer, "%s",
                     verifying->origin);
}

static void try_input(struct work *work, struct verifying *verifying, const struct file *source,
                      uint32_t seed)
{
    struct arena_mark mark = work_mark(work);

    verifying->seed = seed;
    if (attempt(work, verifying, source, make_input)) {
        try_solutions(work, verifying);
        look_for_real_answer(work, verifying);
        standing_of(verifying, source)->lacks_answer =
            !verifying->authority && !files_first(&verifying->files, FILE_SOLUTION);
    }
    work_rewind(work, mark);
}

static bool has_uncaught(const struct verifying *verifying)
{
    const struct file *file;

    for (int i = 0; (file = files_nth(&verifying->files, FILE_REJECTED, i)); i++)
        if (!standing_of(verifying, file)->caught[0] && !standing_of(verifying, file)->fault.code)
            return true;
    return false;
}

/* A hunt tries far more inputs than we do, so a rejected solution gets more seeds to fail on. */
static void try_inputs(struct work *work, struct verifying *verifying, int seeds)
{
    enum { MORE_SEEDS = 10 };
    const struct files *files = &verifying->files;
    const struct file *file;

    if (files->has_no_input) {
        verifying->origin = "\"\"";
        try_solutions(work, verifying);
    }
    for (file = files->items; file != files->items + files->count; file++)
        if (file->test && (file->toolchain || file->kind >= FILE_INPUT))
            try_input(work, verifying, file, 0);
    for (int seed = 1; seed <= seeds || (seed <= MORE_SEEDS * seeds && has_uncaught(verifying));
         seed++)
        for (int i = 0; (file = files_nth(files, FILE_GENERATOR, i)); i++)
            try_input(work, verifying, file, (uint32_t)seed);
}

static struct check conclude_on_solution(struct work *work, const struct problem *problem,
                                         const struct file *file, const struct standing *standing)
{
    enum language language = work->language;
    int64_t limit_ms = allowance_on(file->toolchain->time, problem->time_limit_ms);
    int slowest_ms = (int)(standing->slowest_ns / NS_PER_MS);

    if (file->kind == FILE_REJECTED && standing->caught[0])
        return (struct check){
            file->name, CHECK_PASSED,
            work_printf(work, SAY(language, "fails, as it should: %s", "예상대로 틀립니다: %s"),
                        standing->caught)};
    if (!standing->inputs)
        return (struct check){file->name,
                              file->kind == FILE_REJECTED ? CHECK_FAILED : CHECK_SKIPPED,
                              SAY(language, "compiles, but could not be tried on any input",
                                  "컴파일은 되지만 실행해 볼 입력이 없습니다")};
    if (file->kind == FILE_REJECTED)
        return (struct check){
            file->name, CHECK_FAILED,
            work_printf(
                work,
                SAY(language, "fails none of %d inputs as it should; add a test that it fails",
                    "입력 %d개 중 어느 것도 예상대로 틀리지 않습니다. 이 코드가 틀리는 테스트를 추가하세요"),
                standing->inputs)};
    return (struct check){file->name, CHECK_PASSED,
                          work_printf(work,
                                      SAY(language, "is right on %d inputs, in at most %d ms%s",
                                          "입력 %d개에서 모두 맞았고, 최대 %d ms 걸렸습니다%s"),
                                      standing->inputs, slowest_ms,
                                      slowest_ms > limit_ms
                                          ? SAY(language, ", which a learner would not be allowed",
                                                ". 학습자에게는 허용되지 않는 시간입니다")
                                          : "")};
}

static struct check conclude_on_source(struct work *work, const struct problem *problem,
                                       const struct file *file, const struct standing *standing)
{
    enum language language = work->language;

    if (!standing->inputs)
        return (struct check){file->name, CHECK_SKIPPED,
                              SAY(language, "could not be validated", "검증하지 못했습니다")};

    const char *legal =
        problem_has(problem, FEATURE_VALIDATE)
            ? SAY(language, "is legal", "올바른 입력입니다")
            : SAY(language, "has no validator to check it", "확인할 검증기가 없습니다");
    if (file->kind != FILE_GENERATOR)
        return (struct check){file->name, CHECK_PASSED, legal};
    return (struct check){
        file->name, CHECK_PASSED,
        work_printf(work,
                    SAY(language, "repeats on %d seeds%s, and %s", "시드 %d개에서 재현되고%s, %s"),
                    standing->inputs,
                    standing->varies || standing->inputs == 1
                        ? ""
                        : SAY(language, " (all give one input)", "(모두 같은 입력)"),
                    legal)};
}

static struct check conclude(struct work *work, const struct verifying *verifying,
                             const struct file *file)
{
    const struct problem *problem = &verifying->folder->problem;
    const struct standing *standing = standing_of(verifying, file);

    if (standing->fault.code)
        return (struct check){file->name, CHECK_FAILED,
                              standing->fault.detail + standing->fault.reason};
    if (standing->lacks_answer && file->kind != FILE_GENERATOR)
        return (struct check){
            file->name,
            files_first(&verifying->files, FILE_GENERATOR) ? CHECK_WARNED : CHECK_FAILED,
            SAY(work->language,
                "has no .out or .ans file, and there is no solution to give its answer",
                ".out이나 .ans 파일이 없고, 답을 구할 정답 코드도 없습니다")};
    if (file->kind == FILE_STATEMENT)
        return (struct check){file->name, CHECK_PASSED,
                              SAY(work->language, "is readable", "읽을 수 있습니다")};
    if (file->kind == FILE_UNKNOWN)
        return (struct check){file->name, CHECK_SKIPPED,
                              SAY(work->language, "is not used: its name says nothing to gavel",
                                  "쓰이지 않습니다. gavel이 모르는 이름입니다")};
    if (file->kind < FILE_INPUT && !file->toolchain)
        return (struct check){file->name, CHECK_SKIPPED,
                              SAY(work->language,
                                  "is not one source in a language that gavel knows",
                                  "gavel이 아는 언어의 소스 파일 하나가 아닙니다")};
    if (file->kind == FILE_VALIDATOR || file->kind == FILE_CHECKER)
        return (struct check){file->name, CHECK_PASSED,
                              SAY(work->language, "compiles", "컴파일됩니다")};
    if (file->kind == FILE_SOLUTION || file->kind == FILE_REJECTED)
        return conclude_on_solution(work, problem, file, standing);
    return conclude_on_source(work, problem, file, standing);
}

static struct check warn_of_real_answer(struct work *work, const struct verifying *verifying)
{
    return (struct check){
        work_printf(work, "%s", verifying->real_answer), CHECK_WARNED,
        SAY(work->language,
            "has a real number in its answer, which must match digit for digit; set a tolerance, or add a checker",
            "정답에 실수가 있는데 숫자가 글자 그대로 같아야 합니다. 허용 오차(tolerance)를 정하거나 체커를 추가하세요")};
}

struct checks folder_verify(struct work *work, const struct problem *problem, int seeds)
{
    if (problem_why_unfit(work, problem)) {
        struct check *check = work_alloc(work, 1, sizeof *check);

        *check = (struct check){problem->id, CHECK_FAILED, problem_why_unfit(work, problem)};
        return (struct checks){1, check};
    }
    tests_settle_limit(work, problem);

    struct verifying verifying = {folder_of(problem), programs_files(work, folder_of(problem)),
                                  .solved = {problem, .input = {.count = 1}, TEXT("")}};
    const struct file *files = verifying.files.items;
    const struct file *end = files + verifying.files.count;
    struct checks checks = {0, work_alloc(work, (size_t)(end - files) + 1, sizeof *checks.items)};
    verifying.standings = work_alloc(work, (size_t)(end - files), sizeof *verifying.standings);
    for (const struct file *file = files; file != end; file++)
        if (file->toolchain || file->kind == FILE_STATEMENT)
            attempt(work, &verifying, file, file->toolchain ? compile : read_statement);
    try_inputs(work, &verifying, seeds);
    for (const struct file *file = files; file != end; file++)
        if (file->kind <= FILE_UNKNOWN)
            checks.items[checks.count++] = conclude(work, &verifying, file);
    if (verifying.real_answer[0])
        checks.items[checks.count++] = warn_of_real_answer(work, &verifying);
    return checks;
}
