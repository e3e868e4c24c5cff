/* What must hold of every problem. Name problems as arguments to test only those. */
#include <inttypes.h>
#include <stdlib.h>

#include "input/document.h"
#include "judge/problem_ops.h"
#include "judge/trace.h"
#include "support/files.h"

#ifdef GAVEL_SANITIZED
enum { THRIFT = 5 }; /* the sanitizers slow the models down about this much */
#else
enum { THRIFT = 1 };
#endif

static void expect_accepted(struct work *work, const struct solved *solved, struct text output,
                            const char *who, const char *name)
{
    struct judgement judgement = judge_output(work, solved, output);

    expect(judgement.verdict == VERDICT_AC, "%s on %s: %s", who, name, judgement.detail);
}

/* The checker holds each output against the fast solver's, or checks it by itself. */
static void expect_solvers_agree(struct work *work, const struct solved *solved, const char *name)
{
    const struct problem *problem = solved->problem;

    expect_accepted(work, solved, solved->output, "the fast solver", name);
    expect_accepted(work, solved, solve_by_model(work, solved, NULL), "the model", name);
    simd_use_baseline(true);

    struct text baseline = solve_input(work, problem, solved->input).output;
    simd_use_baseline(false);
    expect(text_equals(baseline, solved->output), "the baseline path differs on %s", name);
}

static void expect_forms_agree(struct work *work, const struct solved *solved, struct text raw,
                               const char *name)
{
    struct buffer json = buffer_start(work);
    struct buffer again = buffer_start(work);

    input_write_json(&json, NULL, &solved->input);

    const cJSON *root = document_parse(work, buffer_text(&json));
    struct input input = input_read_json(work, solved->problem->builtin->format, root, root);
    input_write_raw(&again, &input);
    expect(text_equals(buffer_text(&again), raw), "%s changes on its way through JSON", name);
}

static void check_cases_in(struct work *work, const struct problem *problem, const char *folder)
{
    struct paths inputs = find_files(work, work_printf(work, "%s/*.in{,.gz}", folder));
    struct arena_mark mark = work_mark(work);

    expect(inputs.count > 0, "no cases in %s", folder);
    for (int i = 0; i < inputs.count; i++, work_rewind(work, mark)) {
        const char *path = inputs.path[i];
        struct solved solved = solve_raw(work, problem, read_file(work, path));

        expect_accepted(work, &solved, read_answer(work, path), "the stored answer", path);
        expect_solvers_agree(work, &solved, path);
    }
}

static void check_outputs_in(struct work *work, const struct problem *problem, const char *folder,
                             const char *input)
{
    struct paths outputs = find_files(work, work_printf(work, "%s/{right,wrong}-*.out", folder));

    expect((outputs.count > 0) == (problem->builtin->check != NULL),
           "a checker needs outputs to judge");
    for (int i = 0; i < outputs.count; i++) {
        const char *path = outputs.path[i];
        struct text raw = read_file(work, work_printf(work, "%s/%s", folder, input));
        struct solved solved = solve_raw(work, problem, raw);
        bool accepted = judge_output(work, &solved, read_file(work, path)).verdict == VERDICT_AC;

        expect(accepted == text_starts_with(text_from(strrchr(path, '/')), "/right-"),
               "the wrong verdict on %s", path);
    }
}

static const char *cases_of(struct work *work, const struct problem *problem)
{
    return work_printf(work, "%s/src/problems/%s/cases", source_dir(), problem->id);
}

WORK_TEST(stored_cases_get_their_answers)
{
    check_cases_in(work, context, cases_of(work, context));
    check_outputs_in(work, context, cases_of(work, context), "example-1.in");
}

WORK_TEST(shared_cases_get_their_answers)
{
    const struct problem *problem = context;
    const char *folder = work_printf(work, "%s/cases/%s", shared_dir_or_skip(), problem->id);

    check_cases_in(work, problem, folder);
    check_outputs_in(work, problem, folder, "sample-1.in");
}

WORK_TEST(solvers_agree_on_generated_inputs)
{
    static const uint32_t seeds[SIZE_COUNT] = {1500, 800, 60, 2};
    struct arena_mark mark = work_mark(work);

    for (enum size size = SIZE_TINY; size < SIZE_COUNT; size++) {
        for (uint32_t seed = 0; seed <= seeds[size] / THRIFT; seed++, work_rewind(work, mark)) {
            const char *name =
                work_printf(work, "--size %s --seed %u", size_names[size], seed + 100);
            struct solved solved = generate_input(work, context, seed + 100, size);

            expect_solvers_agree(work, &solved, name);
            if (seed < 100)
                expect_forms_agree(work, &solved, solved.raw, name);
        }
    }
}

WORK_TEST(generated_answers_are_spread)
{
    enum { SEEDS = 200 };
    struct text answers[SEEDS];

    for (enum size size = SIZE_TINY; size <= SIZE_SMALL; size++) {
        for (int i = 0; i < SEEDS; i++) {
            struct text output = generate_input(work, context, (uint32_t)i, size).output;
            int alike = 1;

            answers[i] = checker_next_answer(&output);
            for (int earlier = 0; earlier < i; earlier++)
                alike += text_equals(answers[earlier], answers[i]);
            expect(alike <= SEEDS / 2, "most %s answers are %s", size_names[size],
                   text_excerpt(answers[i]).string);
        }
    }
}

/* To change a generator on purpose, run this test once with PIN_TESTS=1. */
WORK_TEST(built_in_tests_are_pinned)
{
    const struct problem *problem = context;
    const char *path = work_printf(work, "%s/generated.sums", cases_of(work, problem));
    struct testset set = testset_list(work, problem);
    struct buffer sums = buffer_start(work);
    struct arena_mark mark = work_mark(work);

    expect(set.count >= 30 && set.tests[0].kind == TEST_EXAMPLE, "too few tests, or no example");
    for (const struct test *test = set.tests; test != set.tests + set.count; test++) {
        struct solved solved = test_load(work, problem, test);

        expect_forms_agree(work, &solved, solved.raw, test->name);
        if (test->kind >= TEST_SWEEP)
            expect_solvers_agree(work, &solved, test->name);
        if (test->kind >= TEST_GENERATED)
            buffer_printf(&sums, "%016" PRIx64 "  %s\n", text_hash(TEXT_HASH_START, solved.raw),
                          test->name);
        work_rewind(work, mark);
    }
    if (getenv("PIN_TESTS")) {
        FILE *file = fopen(path, "w");

        expect(file && fputs(buffer_string(&sums), file) >= 0 && fclose(file) == 0, "%s", path);
    }
    expect(text_equals(read_file(work, path), buffer_text(&sums)), "%s no longer holds", path);
}

static bool fails(struct work *work, const struct solved *solved, const struct mistake *mistake)
{
    struct prediction prediction = wrong_model_run(
        work, solved, (struct wrong_model){mistake, NULL}, right_model_ticks(work, solved), NULL);

    return judge_output(work, solved, prediction.output).verdict != VERDICT_AC;
}

static bool shows_in_trace(struct work *work, const struct solved *solved,
                           const struct mistake *mistake)
{
    for (int index = 0; index < solved->input.count; index++)
        if (trace_parting(work, solved, index, (struct wrong_model){mistake, NULL}) >= 0)
            return true;
    return false;
}

/* A mistake's own case has its id, or for a later way of writing it, "-2" after the id. */
static const struct test *own_case(struct work *work, const struct problem *problem,
                                   const struct mistake *mistake)
{
    struct testset set = testset_list(work, problem);
    int way = (int)(mistake - mistake_first_way(problem, mistake)) + 1;

    for (int i = 0; way > 1 && i < set.count; i++)
        if (strcmp(set.tests[i].name, work_printf(work, "%s-%d", mistake->id, way)) == 0)
            return &set.tests[i];
    return problem_require_test(work, problem, text_from(mistake->id));
}

WORK_TEST(each_mistake_fails_its_own_built_in_test)
{
    const struct problem *problem = context;
    struct arena_mark mark = work_mark(work);

    for (const struct mistake *mistake = problem->builtin->mistakes; mistake->id; mistake++) {
        const char *name = mistake_name(work, problem, mistake);
        struct phrase hint = mistake_first_way(problem, mistake)->hint;
        struct solved solved = test_load(work, problem, own_case(work, problem, mistake));

        expect(hint.english && hint.korean, "%s has no hint", name);
        expect(mistake_first_way(problem, mistake) == mistake || !mistake->hint.english,
               "%s has a hint that nobody will see", name);
        expect(fails(work, &solved, mistake), "%s passes its own case", name);
        expect(shows_in_trace(work, &solved, mistake), "%s does not show in the trace", name);
        work_rewind(work, mark);
    }
}

static void look_at_step(struct tracer *tracer, const struct step *step)
{
    size_t size = strlen(step->note);
    bool korean = strpbrk(step->note, "\xea\xeb\xec\xed") != NULL;

    expect((step->index == 0) == (strcmp(step->kind, "start") == 0), "a misplaced start");
    expect(size > 0 && size + 1 < sizeof step->note, "a note is empty or cut: %s", step->note);
    expect(korean == (tracer->language == LANGUAGE_KOREAN), "the wrong language: %s", step->note);
    expect(step->panel_count > 0, "step %" PRId64 " shows nothing", step->index);
    for (int i = 0; i < step->panel_count; i++) {
        const struct panel *panel = &step->panels[i];
        struct window window = panel_window(panel);

        expect(phrase_in(panel->name, tracer->language) &&
                   phrase_in(panel->legend, tracer->language),
               "a panel has no name or no legend");
        for (int at = 0; at < window.rows * window.cols; at++)
            assert_non_null(
                tone_name(window_tile(panel, &window, at / window.cols, at % window.cols).tone));
    }
}

/* The sanitizers watch here: every mistake, alone and with another, must be safe on any input. */
WORK_TEST(mistaken_solvers_stay_in_bounds)
{
    const struct problem *problem = context;
    struct arena_mark mark = work_mark(work);
    struct rng rng = {1};
    int count = 0;

    while (problem->builtin->mistakes[count].id)
        count++;
    for (int round = 0; round < 12 * count; round++, work_rewind(work, mark)) {
        enum size size = round < count ? SIZE_LARGE : round / count % 2;
        struct solved solved = generate_input(work, problem, (uint32_t)round, size);
        struct wrong_model wrong_model = {&problem->builtin->mistakes[round % count], NULL};
        struct tracer tracer = {.watch = look_at_step, .until = 8};

        if (round >= 4 * count)
            wrong_model.second = &problem->builtin->mistakes[rng_int(&rng, 0, count - 1)];
        if (wrong_model_is_possible(problem, wrong_model)) {
            trace_case(work, &solved, solved.input.count - 1, wrong_model, &tracer);
            assert_true(tracer.total > 0 || solved.input.count > 1);
        }
    }
}

static void look_at_end(struct tracer *tracer, const struct step *step)
{
    look_at_step(tracer, step);
    assert_string_equal(step->kind, "end");
}

WORK_TEST(traces_run_from_start_to_answer)
{
    const struct problem *problem = context;
    struct testset set = testset_list(work, problem);
    struct arena_mark mark = work_mark(work);

    for (int i = 0; i < set.count; i++, work_rewind(work, mark)) {
        struct solved solved = test_load(work, problem, &set.tests[i]);
        struct tracer tracer = {.watch = look_at_step, .language = i % 2, .until = 60};
        struct text answer = trace_case(work, &solved, 0, (struct wrong_model){0}, &tracer);

        expect(problem->builtin->check || text_equals(answer, checker_next_answer(&solved.output)),
               "the trace of %s ends in another answer", set.tests[i].name);
        tracer = (struct tracer){look_at_end, .from = tracer.total - 1, .until = tracer.total};
        trace_case(work, &solved, 0, (struct wrong_model){0}, &tracer);
        expect(tracer.total == tracer.until, "%s has other steps when watched", set.tests[i].name);
    }
}

static struct text fenced(struct work *work, struct text statement, const char *label)
{
    const char *fence = work_printf(work, "```%s\n", label);
    const char *start = strstr(statement.data, fence);

    expect(start, "the statement has no %s block", label);
    start += strlen(fence);
    return text_between(start, strstr(start, "```"));
}

WORK_TEST(statements_work_the_first_example)
{
    const struct problem *problem = context;
    struct solved example = test_load(work, problem, testset_list(work, problem).tests);

    for (enum language language = LANGUAGE_ENGLISH; language <= LANGUAGE_KOREAN; language++) {
        struct text statement = problem_statement(work, problem, language);

        expect(text_equals(fenced(work, statement, "input"), example.raw), "another input");
        expect_accepted(work, &example, fenced(work, statement, "output"), "the statement",
                        "example-1");
        expect(!text_contains(statement, "trap-"), "the statement gives a trap away");
    }
}

static int test_problem(const struct problem *problem)
{
#define TEST(name) cmocka_unit_test_prestate(name, (void *)problem)
    const struct CMUnitTest tests[] = {
        TEST(stored_cases_get_their_answers),    TEST(shared_cases_get_their_answers),
        TEST(solvers_agree_on_generated_inputs), TEST(generated_answers_are_spread),
        TEST(built_in_tests_are_pinned),         TEST(each_mistake_fails_its_own_built_in_test),
        TEST(mistaken_solvers_stay_in_bounds),   TEST(traces_run_from_start_to_answer),
        TEST(statements_work_the_first_example),
    };

    print_message("%s\n", problem->id);
    return cmocka_run_group_tests_name(problem->id, tests, NULL, NULL);
}

int main(int argc, char **argv)
{
    return test_problems(argc, argv, test_problem);
}
