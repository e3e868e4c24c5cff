#include "folder/tests.h"

#include <inttypes.h>
#include <sys/stat.h>

#include "folder/compare.h"
#include "folder/validate.h"

enum { GENERATED_TESTS = 20 };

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

struct testset tests_list(struct work *work, const struct problem *problem)
{
    struct files files = programs_files(work, folder_of(problem));
    struct buffer tests = buffer_start(work);

    add_files(&tests, &files, TEST_EXAMPLE);
    add_files(&tests, &files, TEST_STORED);
    if (folder_of(problem)->has_no_input && !tests.size)
        testset_add(&tests, (struct test){"empty", .kind = TEST_STORED});
    for (uint32_t seed = 1; seed <= GENERATED_TESTS && problem_has(problem, FEATURE_GENERATE);
         seed++)
        testset_add(&tests, (struct test){work_printf(work, "generated-%02" PRIu32, seed),
                                          .kind = TEST_GENERATED, .seed = seed});
    add_files(&tests, &files, TEST_SWEEP);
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

    drawing->raw = validate_own(work, drawing->folder, text,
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
    struct result result = programs_run(work, folder, &invocation);

    if (result.verdict == VERDICT_AC && !text_equals(result.output, stored->output)) {
        struct judgement judgement = compare_with_answer(work, stored, result.output);

        if (judgement.verdict != VERDICT_AC)
            problem_blame(work, stored->problem, NULL,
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

/* Where no program may run, an example is shown as it is stored. */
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
    struct text raw = file->kind == FILE_INPUT ? programs_read_text(work, folder, file)
                                               : programs_generate(work, folder, file, 0, false);
    return folder->catalogue->may_run ? validate_own(work, folder, raw, file->name) : raw;
}

static struct solved make_test(struct work *work, const struct folder *folder,
                               const struct test *test)
{
    struct files files = programs_files(work, folder);
    struct text raw = make_input(work, folder, test);
    const struct file *answer =
        test->file ? files_answer(work, &files, file_of(work, folder, test)) : NULL;

    if (!answer)
        return programs_solve(work, folder, raw);

    struct solved stored = folder_solved(folder, raw, programs_read_text(work, folder, answer));
    if (folder->catalogue->may_run && problem_has(&folder->problem, FEATURE_JUDGE))
        require_agreement(work, &stored, answer);
    return stored;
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
struct solved tests_load(struct work *work, const struct folder *folder, const struct test *test)
{
    if (!test->name || !folder->catalogue->may_run)
        return make_test(work, folder, test);

    struct text key = programs_key(work, folder, work_printf(work, "test-%d", test->number));
    struct text entry = cache_get(work, &folder->catalogue->settings.cache, key, make_entry,
                                  &(struct loading){folder, test});
    int64_t size = 0;
    text_to_integer(text_cut(&entry, '\n'), &size);
    return folder_solved(folder, (struct text){entry.data, (size_t)size},
                         text_after(entry, (size_t)size));
}
