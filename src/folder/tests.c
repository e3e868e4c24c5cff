#include "folder/tests.h"

#include <inttypes.h>
#include <math.h>
#include <sys/param.h>
#include <sys/stat.h>

#include "folder/compare.h"
#include "folder/validate.h"

enum { GENERATED_TESTS = 20 };

/* An example can be shown without running a program. */
static enum test_kind kind_of_test(const struct file *file, bool has_answer)
{
    if (file->kind == FILE_INPUT)
        return file->is_example && has_answer ? TEST_EXAMPLE : TEST_STORED;
    return file->kind == FILE_HIDDEN_INPUT ? TEST_HIDDEN : TEST_SWEEP;
}

/* Without a solution, an input that has no stored answer is no test. */
static void add_files(struct buffer *tests, const struct problem *problem,
                      const struct files *files, enum test_kind kind)
{
    for (const struct file *file = files->items; file != files->items + files->count; file++) {
        if (!file->test || (file->kind == FILE_HIDDEN_INPUT) != (kind == TEST_HIDDEN) ||
            (file->kind == FILE_SINGLE_GENERATOR && !file->toolchain))
            continue;

        bool has_answer = kind == TEST_HIDDEN || files_answer(tests->work, files, file);
        struct stat status = {0};
        if (kind_of_test(file, has_answer) != kind ||
            !(has_answer || problem_has(problem, FEATURE_SOLVE)))
            continue;
        stat(file->path, &status);
        testset_add(tests,
                    (struct test){file->test, .kind = kind,
                                  .stored = {NULL, (size_t)status.st_size}, .file = file->name});
    }
}

struct testset tests_list_hidden(struct work *work, const struct problem *problem)
{
    const struct sandbox_policy *sandbox = folder_of(problem)->catalogue->sandbox;
    struct files files = programs_files(work, folder_of(problem));
    struct buffer tests = buffer_start(work);

    add_files(&tests, problem, &files, TEST_HIDDEN);
    if (tests.size && sandbox && !sandbox->hides_sizes)
        work_fail(
            work, FAULT_NOT_SUPPORTED,
            SAY(work->language,
                "this server cannot keep the sizes of hidden tests from a program, so it does not judge on them; its sandbox needs process_vm_writev() and a seccomp listener",
                "이 서버는 숨긴 테스트의 크기를 프로그램에 감출 수 없어 숨긴 테스트로 채점하지 않습니다. 샌드박스에 process_vm_writev()와 seccomp 리스너가 필요합니다"));
    return testset_of(&tests);
}

struct testset tests_list(struct work *work, const struct problem *problem)
{
    struct files files = programs_files(work, folder_of(problem));
    struct buffer tests = buffer_start(work);

    add_files(&tests, problem, &files, TEST_EXAMPLE);
    add_files(&tests, problem, &files, TEST_STORED);
    if (files.has_no_input && !tests.size && problem_has(problem, FEATURE_SOLVE))
        testset_add(&tests, (struct test){"empty", .kind = TEST_STORED});
    for (uint32_t seed = 1; seed <= GENERATED_TESTS && problem_has(problem, FEATURE_GENERATE);
         seed++)
        testset_add(&tests, (struct test){work_printf(work, "generated-%02" PRIu32, seed),
                                          .kind = TEST_GENERATED, .seed = seed});
    add_files(&tests, problem, &files, TEST_SWEEP);
    return testset_of(&tests);
}

const char *tests_name_seed(struct work *work, const struct file *generator, uint32_t seed)
{
    return work_printf(work,
                       SAY(work->language, "%s with the seed %" PRIu32, "%s(시드 %" PRIu32 ")"),
                       generator->name, seed & INT32_MAX);
}

struct drawing {
    const struct folder *folder;
    const struct file *generator;
    uint32_t seed;
    struct text raw;
};

static void draw(struct work *work, void *context)
{
    struct drawing *drawing = context;
    struct text text =
        programs_generate(work, drawing->folder, drawing->generator, drawing->seed, false);

    drawing->raw = validate_own(work, drawing->folder, text, NULL,
                                tests_name_seed(work, drawing->generator, drawing->seed));
}

/* False if the generator fails with that seed, or prints an illegal input. */
static bool try_to_draw(struct work *work, struct drawing *drawing)
{
    if (work_try(work, draw, drawing))
        return true;
    if (work->fault.code != FAULT_BROKEN_PROBLEM)
        work_rethrow(work);
    return false;
}

/* The generators take turns, by the seed. A seed that fails gives way to another, and the operator
 * is told, unless most of those that we then try fail too. A generator that hangs gets fewer tries.
 */
static struct text generate(struct work *work, const struct folder *folder, uint32_t seed)
{
    enum { MAJORITY = 8, STRIDE = 1000003, PATIENCE_S = 15 };
    struct files files = programs_files(work, folder);
    uint32_t count = (uint32_t)files_count(&files, FILE_GENERATOR);
    struct drawing drawing = {folder, files_nth(&files, FILE_GENERATOR, (int)(seed % count)),
                              .seed = seed};
    struct text substitute = {0};

    programs_compile(work, folder, drawing.generator);

    int64_t give_up_ns = clock_now_ns() + PATIENCE_S * NS_PER_S;
    if (try_to_draw(work, &drawing))
        return drawing.raw;

    struct fault first = work->fault;
    for (int good = 0, bad = 1; good < MAJORITY;) {
        drawing.seed += STRIDE;
        if (try_to_draw(work, &drawing)) {
            substitute = good++ ? substitute : drawing.raw;
        } else if (++bad == MAJORITY || (!good && clock_now_ns() > give_up_ns)) {
            work->fault = first;
            work_rethrow(work);
        }
    }
    if (folder->catalogue->warn)
        folder->catalogue->warn(work_printf(
            work,
            SAY(work->language, "%s: skipped a seed: %s", "%s: 시드 하나를 건너뛰었습니다: %s"),
            folder->problem.id, first.detail + first.reason));
    return substitute;
}

/* The solution answers the same input when a user types it, or when a failure is shrunk. */
static void require_agreement(struct work *work, const struct solved *stored,
                              const struct file *answer)
{
    const struct folder *folder = folder_of(stored->problem);
    struct arena_mark mark = work_mark(work);
    const struct invocation invocation = {programs_solution(work, folder), .input = stored->raw};

    if (!toolchain_locate(work, invocation.file->toolchain, folder->catalogue->sandbox))
        return;

    struct result result = programs_run(work, folder, &invocation);
    if (result.verdict != VERDICT_AC && folder->reference)
        programs_blame(work, folder, &invocation, &result);
    if (result.verdict == VERDICT_AC && !text_equals(result.output, stored->output)) {
        struct judgement judgement = compare_with_answer(work, stored, result.output);

        if (judgement.verdict != VERDICT_AC)
            problem_blame(work, stored->problem, invocation.file->name,
                          work_printf(work,
                                      SAY(work->language, "%s disagrees with %s: %s",
                                          "%s의 답이 %s 파일과 다릅니다: %s"),
                                      invocation.file->name, answer->name, judgement.detail));
    }
    work_rewind(work, mark);
}

static const struct file *file_of(struct work *work, const struct folder *folder,
                                  const struct test *test)
{
    struct files files = programs_files(work, folder);
    const struct file *file = files_find(&files, test->file);

    if (!file)
        problem_blame(work, &folder->problem, NULL,
                      work_printf(work, SAY(work->language, "%s is gone", "%s 파일이 없어졌습니다"),
                                  test->file));
    return file;
}

static struct text make_input(struct work *work, const struct folder *folder,
                              const struct test *test)
{
    if (test->kind == TEST_GENERATED) {
        problem_require_feature(work, &folder->problem, FEATURE_GENERATE);
        return generate(work, folder, test->seed);
    }
    if (!test->file)
        return TEXT("");

    const struct file *file = file_of(work, folder, test);
    struct text raw = file->kind == FILE_SINGLE_GENERATOR
                          ? programs_generate(work, folder, file, 0, false)
                          : programs_read_text(work, folder, file);
    return validate_own(work, folder, raw, file->rules, file->name);
}

static const struct file *answer_of(struct work *work, const struct folder *folder,
                                    const struct test *test)
{
    struct files files = programs_files(work, folder);

    return test->file ? files_answer(work, &files, file_of(work, folder, test)) : NULL;
}

/* A user's reference is never given a hidden test. */
static struct solved make_test(struct work *work, const struct folder *folder,
                               const struct test *test)
{
    const struct file *answer = answer_of(work, folder, test);
    bool may_solve = !folder->reference || test->kind != TEST_HIDDEN;
    struct text raw = make_input(work, folder, test);

    if (!answer && !may_solve)
        problem_blame(work, &folder->problem, NULL, test->file);
    if (!answer)
        return programs_solve(work, folder, raw);

    struct solved stored = folder_solved(folder, raw, programs_read_text(work, folder, answer));
    if (may_solve && problem_has(&folder->problem, FEATURE_JUDGE))
        require_agreement(work, &stored, answer);
    return stored;
}

/* Where no program may run, an example is shown as it is stored. */
static bool is_taken_as_stored(struct work *work, const struct folder *folder)
{
    const struct problem *problem = &folder->problem;

    return !folder->catalogue->may_run ||
           (programs_files(work, folder).is_from_contest && !folder->reference) ||
           !(problem_has(problem, FEATURE_SOLVE) || problem_has(problem, FEATURE_VALIDATE));
}

struct loading {
    const struct folder *folder;
    const struct test *test;
};

/* The input's size, the input and the answer. */
static struct text make_entry(struct work *work, void *context)
{
    const struct loading *loading = context;
    struct solved solved = make_test(work, loading->folder, loading->test);
    struct buffer entry = buffer_start(work);

    buffer_printf(&entry, "%zu\n", solved.raw.size);
    buffer_add_text(&entry, solved.raw);
    buffer_add_text(&entry, solved.output);
    return buffer_text(&entry);
}

/* A test is the same for every learner, so its programs run for the first alone. */
static struct solved recall_test(struct work *work, const struct folder *folder,
                                 const struct test *test)
{
    struct text key = programs_key(
        work, folder, work_printf(work, "test-%s/%s", test->name, test->file ? test->file : ""));
    struct text entry = cache_get(work, programs_cache(work, folder), key, make_entry,
                                  &(struct loading){folder, test});
    int64_t size = 0;

    text_to_integer(text_cut(&entry, '\n'), &size);
    return folder_solved(folder, (struct text){entry.data, (size_t)size},
                         text_after(entry, (size_t)size));
}

struct solved tests_load(struct work *work, const struct folder *folder, const struct test *test)
{
    if (!test->name)
        return make_test(work, folder, test);

    const struct file *file = test->file ? file_of(work, folder, test) : NULL;
    const struct file *answer = answer_of(work, folder, test);
    struct solved solved =
        answer && file->kind != FILE_SINGLE_GENERATOR && is_taken_as_stored(work, folder)
            ? folder_solved(folder, programs_read_text(work, folder, file),
                            programs_read_text(work, folder, answer))
            : recall_test(work, folder, test);
    solved.rules = file ? file->rules : NULL;
    return solved;
}

struct timing {
    const struct folder *folder;
    const struct file *input;
};

/* A run that fails says nothing of the limit; gavel verify shows it. */
static struct text time_solution(struct work *work, void *context)
{
    enum { PATIENCE_S = 20 };
    const struct timing *timing = context;
    const struct folder *folder = timing->folder;
    struct result result =
        programs_run(work, folder,
                     &(struct invocation){programs_solution(work, folder),
                                          programs_read_text(work, folder, timing->input),
                                          .time_limit_ns = PATIENCE_S * NS_PER_S, .afresh = true});

    return text_from(work_printf(work, "%" PRId64, result.verdict ? 0 : result.time_ns));
}

/* The programs are stopped, since each was built with the old limit. */
void tests_settle_limit(struct work *work, const struct problem *problem)
{
    struct folder *folder = (struct folder *)problem;
    struct files files = programs_files(work, folder);
    struct arena_mark mark = work_mark(work);
    int64_t slowest_ns = 0;

    if (files.time_factor == 0 || folder->reference || !problem_has(problem, FEATURE_SOLVE))
        return;
    for (const struct file *file = files.items; file != files.items + files.count; file++) {
        int64_t time_ns = 0;

        if (file->test)
            text_to_integer(
                cache_get(work, programs_cache(work, folder),
                          programs_key(work, folder, work_printf(work, "time-%s", file->name)),
                          time_solution, &(struct timing){folder, file}),
                &time_ns);
        slowest_ns = MAX(slowest_ns, time_ns);
        work_rewind(work, mark);
    }

    int limit_ms = 1000 * (int)ceil(files.time_factor * (double)slowest_ns / NS_PER_S);
    if (limit_ms > problem->time_limit_ms) {
        folder->problem.time_limit_ms = limit_ms;
        programs_stop(folder->catalogue);
    }
}
