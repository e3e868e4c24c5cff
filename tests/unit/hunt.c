/* The hunt as a whole, with programs that run in this process. */
#include "judge/problem_ops.h"
#include "support/programs.h"

static struct report finish(struct work *work, struct hunt *hunt, struct fake_program *program,
                            int batch)
{
    hunt_until(work, hunt, program, batch, PHASE_DONE);
    return hunt_report(hunt, LANGUAGE_ENGLISH);
}

static struct result run_rightly(struct fake_program *program, struct work *work,
                                 const struct solved *input)
{
    (void)program, (void)work;
    return printed(input->output);
}

WORK_TEST(a_right_program_is_run_as_often_as_allowed_and_not_blamed)
{
    struct hunt *hunt = start_hunt(work, problem_require(work, TEXT("baby-shark")));
    struct report report = finish(work, hunt, &(struct fake_program){run_rightly}, 64);

    assert_false(report.found);
    assert_int_equal(report.runs, 300);
    assert_int_equal(report.search_ns, 300 * NS_PER_MS);
}

/* Hashes the inputs whose results the hunt takes. */
struct recorder {
    struct fake_program program;
    struct mistaken_program inner;
    uint64_t hash;
};

static struct result run_and_record(struct fake_program *program, struct work *work,
                                    const struct solved *input)
{
    struct recorder *recorder = (struct recorder *)program;

    recorder->hash = text_hash(recorder->hash, input->raw);
    return recorder->inner.program.run(&recorder->inner.program, work, input);
}

WORK_TEST(the_size_of_the_batches_changes_nothing)
{
    static const int batches[] = {1, 7, HUNT_MAX_BATCH};
    struct arena_mark mark = work_mark(work);

    for (const struct problem *const *problem = problems; *problem; problem++) {
        uint64_t hashes[COUNT_OF(batches)];

        for (size_t i = 0; i < COUNT_OF(batches); i++, work_rewind(work, mark)) {
            struct recorder recorder = {
                {run_and_record},
                mistaken_program(work, *problem, (*problem)->builtin->mistakes[0].id),
                0};

            assert_true(
                finish(work, start_hunt(work, *problem), &recorder.program, batches[i]).found);
            hashes[i] = recorder.hash;
            expect(hashes[i] == hashes[0], "%s goes another way in batches of %d", (*problem)->id,
                   batches[i]);
        }
    }
}

WORK_TEST(finishing_early_reports_the_smallest_failure_so_far)
{
    const struct problem *problem = problem_require(work, TEXT("start-taxi"));
    struct mistaken_program program =
        mistaken_program(work, problem, problem->builtin->mistakes[0].id);
    struct hunt *hunt = start_hunt(work, problem);

    hunt_until(work, hunt, &program.program, 1, PHASE_SHRINK);
    hunt_finish(hunt);

    struct report report = hunt_report(hunt, LANGUAGE_ENGLISH);
    struct result again = program.program.run(&program.program, work, &report.input);
    assert_int_equal(hunt_phase(hunt), PHASE_DONE);
    assert_true(report.found && !report.shrunk);
    assert_int_equal(judge_result(work, &report.input, &again).verdict, report.judgement.verdict);
}

/* A problem that is nothing but text, to show that the seam is all that a hunt needs. An input is a
 * word of a and b, and its right output is the word itself. */

static struct solved solve_word(struct work *work, const struct problem *problem, struct text raw)
{
    (void)work;
    return (struct solved){problem, .input = {.count = 1}, raw, raw};
}

static struct testset list_words(struct work *work, const struct problem *problem)
{
    static struct test only = {.name = "only", .stored = {"a", 1}};

    (void)work, (void)problem;
    return (struct testset){1, &only};
}

static struct solved load_word(struct work *work, const struct problem *problem,
                               const struct test *test)
{
    enum { LETTERS = 30 };
    struct rng rng = {test->seed};
    char *word = work_alloc(work, LETTERS, 1);

    for (int i = 0; i < LETTERS; i++)
        word[i] = "ab"[rng_int(&rng, 0, 1)];
    return solve_word(work, problem, test->name ? test->stored : (struct text){word, LETTERS});
}

static struct judgement judge_word(struct work *work, const struct solved *solved,
                                   struct text output)
{
    (void)work;
    return (struct judgement){text_equals(output, solved->output) ? VERDICT_AC : VERDICT_WA, output,
                              .detail = "another word"};
}

struct word_simplifier {
    struct work *work;
    struct solved from;
};

static void *start_on_word(struct work *work, const struct solved *solved)
{
    struct word_simplifier *simplifier = work_alloc(work, 1, sizeof *simplifier);

    *simplifier = (struct word_simplifier){work, *solved};
    return simplifier;
}

static enum edit_result drop_letter(void *context, struct edit_cursor *cursor,
                                    struct solved *candidate)
{
    const struct word_simplifier *simplifier = context;
    struct text word = simplifier->from.raw;
    size_t at = (size_t)cursor->way++;

    if (at >= word.size || word.size == 1)
        return EDIT_NO_MORE;
    *candidate = solve_word(simplifier->work, simplifier->from.problem,
                            text_from(work_printf(simplifier->work, "%.*s%.*s", (int)at, word.data,
                                                  TEXT_ARG(text_after(word, at + 1)))));
    return EDIT_SIMPLER;
}

static const struct problem word_problem = {
    .id = "word",
    .time_limit_ms = 1000,
    .ops = &(const struct problem_ops){.list_tests = list_words,
                                       .load_test = load_word,
                                       .solve = solve_word,
                                       .judge = judge_word,
                                       .simplify_start = start_on_word,
                                       .simplify_next = drop_letter},
};

static int count_bs(struct text word)
{
    int count = 0;

    for (size_t i = 0; i < word.size; i++)
        count += word.data[i] == 'b';
    return count;
}

static struct result fail_on_three_bs(struct fake_program *program, struct work *work,
                                      const struct solved *input)
{
    (void)program, (void)work;
    return printed(count_bs(input->raw) >= 3 ? TEXT("oops") : input->output);
}

WORK_TEST(a_problem_that_is_only_text_can_be_hunted)
{
    struct report report =
        finish(work, start_hunt(work, &word_problem), &(struct fake_program){fail_on_three_bs}, 8);

    expect(text_is(report.input.raw, "bbb"), "found %.*s", TEXT_ARG(report.input.raw));
    assert_true(text_is(report.judgement.output, "oops"));
    assert_int_equal(report.diagnosis.count, 0);
}

/* Takes 100 ms for each b, or hangs from three of them on, within the hunt's limit. */
struct slow_program {
    struct fake_program program;
    struct hunt *hunt;
    bool hangs;
    int64_t spent_ns;
};

static struct result run_slowly(struct fake_program *program, struct work *work,
                                const struct solved *input)
{
    struct slow_program *slow = (struct slow_program *)program;
    int64_t limit_ns = hunt_time_limit_ns(slow->hunt);
    int bs = count_bs(input->raw);
    struct result result = printed(input->output);

    (void)work;
    result.time_ns = slow->hangs ? (bs >= 3 ? INT64_MAX : NS_PER_MS) : bs * 100 * NS_PER_MS;
    if (result.time_ns > limit_ns)
        result = (struct result){.verdict = VERDICT_TLE, .time_ns = limit_ns};
    slow->spent_ns += result.time_ns;
    return result;
}

WORK_TEST(a_hang_shrinks_under_a_short_limit)
{
    struct slow_program program = {{run_slowly}, start_hunt(work, &word_problem), .hangs = true};

    hunt_until(work, program.hunt, &program.program, 8, PHASE_EXPLAIN);
    assert_true(program.spent_ns < 6 * NS_PER_S); /* at the full limit it would take 28 s */

    struct report report = finish(work, program.hunt, &program.program, 8);

    assert_int_equal(report.judgement.verdict, VERDICT_TLE);
    assert_true(text_is(report.input.raw, "bbb"));
    assert_non_null(report.diagnosis.clues.messages[CLUE_HANG]);
    assert_null(report.diagnosis.clues.messages[CLUE_SLOW]);
}

WORK_TEST(what_a_slow_program_is_blamed_for_times_out_under_the_full_limit)
{
    struct slow_program program = {{run_slowly}, .hunt = start_hunt(work, &word_problem)};
    struct report report = finish(work, program.hunt, &program.program, 8);

    assert_true(report.judgement.verdict == VERDICT_TLE && report.shrunk);
    assert_true(count_bs(report.input.raw) > 10);
    assert_null(report.diagnosis.clues.messages[CLUE_HANG]);
    assert_non_null(report.diagnosis.clues.messages[CLUE_SLOW]);
}

static struct result crash_in_two_ways(struct fake_program *program, struct work *work,
                                       const struct solved *input)
{
    (void)program, (void)work;
    if (count_bs(input->raw) == 0)
        return printed(input->output);
    return (struct result){.verdict = VERDICT_RTE,
                           .crash.exit_status = count_bs(input->raw) > 4 ? 1 : 2};
}

WORK_TEST(a_crash_does_not_shrink_into_another)
{
    struct report report =
        finish(work, start_hunt(work, &word_problem), &(struct fake_program){crash_in_two_ways}, 8);

    assert_true(text_is(report.input.raw, "bbbbb"));
    assert_int_equal(report.crash.exit_status, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_program_is_run_as_often_as_allowed_and_not_blamed),
        cmocka_unit_test(the_size_of_the_batches_changes_nothing),
        cmocka_unit_test(finishing_early_reports_the_smallest_failure_so_far),
        cmocka_unit_test(a_problem_that_is_only_text_can_be_hunted),
        cmocka_unit_test(a_hang_shrinks_under_a_short_limit),
        cmocka_unit_test(what_a_slow_program_is_blamed_for_times_out_under_the_full_limit),
        cmocka_unit_test(a_crash_does_not_shrink_into_another),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
