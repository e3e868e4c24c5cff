/* Diagnosis by experiment, with a mistaken model in the place of the user's program. */
#include "judge/problem_ops.h"
#include "support/programs.h"

struct stand_in {
    struct fake_program program;
    const struct problem *problem;
    struct mistaken_program mistaken;
    bool off_on_odd_sizes; /* a mistake that no table lists */
    bool garbles;          /* its wrong answers are not the model's */
};

static struct result run_stand_in(struct fake_program *program, struct work *work,
                                  const struct solved *input)
{
    struct stand_in *stand_in = (struct stand_in *)program;
    struct result result = stand_in->mistaken.program.run(&stand_in->mistaken.program, work, input);

    if (stand_in->garbles && judge_result(work, input, &result).verdict != VERDICT_AC)
        result.output = TEXT("123456789\n");
    if (stand_in->off_on_odd_sizes && input->raw.data[0] % 2)
        result.output = TEXT("-1\n");
    return result;
}

/* Explains the failure on one test, without shrinking it. */
static struct diagnosis examine(struct work *work, struct stand_in *stand_in, const char *name)
{
    struct hunt *hunt = start_hunt(work, stand_in->problem);

    add_test(work, hunt, &stand_in->program,
             *problem_require_test(work, stand_in->problem, text_from(name)));
    hunt_until(work, hunt, &stand_in->program, HUNT_MAX_BATCH, PHASE_SHRINK);
    hunt_set_time_spent(hunt, 100);
    hunt_until(work, hunt, &stand_in->program, HUNT_MAX_BATCH, PHASE_DONE);
    return hunt_report(hunt, LANGUAGE_ENGLISH).diagnosis;
}

static struct stand_in mistaken(struct work *work, const char *id, const char *mistakes)
{
    const struct problem *problem = problem_require(work, text_from(id));

    return (struct stand_in){
        {run_stand_in}, problem, .mistaken = mistaken_program(work, problem, mistakes)};
}

static struct observation observe_output(struct work *work, struct solved solved,
                                         struct text output)
{
    struct judgement judgement = judge_output(work, &solved, output);

    return observe(work, &solved, &judgement);
}

WORK_TEST(one_mistake_is_named_with_its_step)
{
    struct stand_in program = mistaken(work, "adult-shark", "trap-scent-late");
    struct diagnosis diagnosis = examine(work, &program, "trap-scent-late");

    assert_int_equal(diagnosis.count, 1);
    assert_string_equal(diagnosis.hints[0].id, "trap-scent-late");
    assert_true(text_starts_with(text_from(diagnosis.hints[0].message), "Likely mistake: you"));
    assert_int_equal(diagnosis.hints[0].step, 0); /* the first marks already last too long */
    assert_true(diagnosis.wrong >= 16 && diagnosis.runs > diagnosis.wrong);
}

WORK_TEST(every_problem_has_its_first_mistake_named)
{
    struct arena_mark mark = work_mark(work);

    for (const struct problem *const *problem = problems; *problem; problem++) {
        const char *id = (*problem)->builtin->mistakes[0].id;
        struct stand_in program = mistaken(work, (*problem)->id, id);
        struct diagnosis diagnosis = examine(work, &program, id);

        expect(diagnosis.count > 0 && strcmp(diagnosis.hints[0].id, id) == 0, "%s: %s is not named",
               (*problem)->id, id);
        work_rewind(work, mark);
    }
}

WORK_TEST(two_mistakes_at_once_are_both_named)
{
    struct stand_in program = mistaken(work, "adult-shark", "trap-three-way,trap-start-scent");
    struct diagnosis diagnosis = examine(work, &program, "trap-start-scent");

    assert_int_equal(diagnosis.count, 2);
    assert_string_equal(diagnosis.hints[0].id, "trap-three-way");
    assert_string_equal(diagnosis.hints[1].id, "trap-start-scent");
}

/* It fails the trap case just as the known mistake does, but the experiments refute that. */
WORK_TEST(an_unknown_mistake_gets_no_hint)
{
    struct stand_in program = mistaken(work, "adult-shark", "trap-limit-1000");

    program.off_on_odd_sizes = true;
    assert_int_equal(examine(work, &program, "trap-limit-1000").count, 0);
}

WORK_TEST(other_wrong_answers_on_the_same_inputs_make_a_mistake_possible)
{
    struct stand_in program = mistaken(work, "mecho", "trap-mid-minute");

    program.garbles = true;

    struct diagnosis diagnosis = examine(work, &program, "trap-mid-minute");
    assert_true(diagnosis.loose);
    assert_int_equal(diagnosis.count, 1);
    assert_string_equal(diagnosis.hints[0].id, "trap-mid-minute");
    assert_true(text_starts_with(text_from(diagnosis.hints[0].message), "Possible mistake: you"));
}

/* Any bug that takes a huge input to show would fail just there too. */
WORK_TEST(a_loose_fit_to_few_failures_gets_no_hint)
{
    struct stand_in program = mistaken(work, "mecho", "trap-16-bit");

    program.garbles = true;
    assert_int_equal(examine(work, &program, "trap-16-bit").count, 0);
}

static bool suspects_a_thin_town(struct work *work, struct text input, struct text output)
{
    struct suspects suspects = {.problem = problem_require(work, TEXT("hamiltonian-tour"))};
    struct observation run = observe_output(work, solve_raw(work, suspects.problem, input), output);

    while (suspects_check_next(work, &suspects, &run, 1))
        continue;
    assert_string_equal(diagnose(work, &run, 1, LANGUAGE_ENGLISH, 0).hints[0].id,
                        "slip-missing-cases");
    return suspects.count > 0 && strcmp(suspects.items[0].model.first->id, "trap-thin") == 0;
}

/* One way of writing trap-thin crashes on a town of one row. */
WORK_TEST(a_crash_is_not_suspected_in_a_case_that_was_answered)
{
    struct text first_answer = TEXT("Case #1: ESWN\n");

    assert_false(suspects_a_thin_town(work, TEXT("2\n1 1\n*\n2 2\n**\n**\n"), first_answer));
    assert_true(suspects_a_thin_town(work, TEXT("2\n2 2\n*#\n##\n1 1\n*\n"), first_answer));
}

WORK_TEST(a_spent_budget_means_fewer_hints_and_no_fault)
{
    struct stand_in program = mistaken(work, "adult-shark", "trap-limit-1000");
    const struct test *test = problem_require_test(work, program.problem, TEXT("trap-limit-1000"));
    struct observation failure =
        observe_output(work, test_load(work, program.problem, test), TEXT("-1"));

    assert_true(diagnose(work, &failure, 1, LANGUAGE_ENGLISH, 0).count > 0);

    struct diagnosis hurried = diagnose(work, &failure, 1, LANGUAGE_ENGLISH, 1);
    assert_true(hurried.count == 0 && hurried.cut_short);
    work_check(work);
}

WORK_TEST(so_does_a_lack_of_shared_memory)
{
    const struct problem *problem = problem_require(work, TEXT("mecho"));
    struct observation failure =
        observe_output(work, generate_input(work, problem, 1, SIZE_MAXIMUM), TEXT("777777"));
    static struct quota quota;

    quota = (struct quota){.used = work->arena.used, .limit = work->arena.used + 100000};
    work->arena.quota = &quota;
    assert_true(diagnose(work, &failure, 1, LANGUAGE_ENGLISH, 60 * NS_PER_S).cut_short);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_mistake_is_named_with_its_step),
        cmocka_unit_test(every_problem_has_its_first_mistake_named),
        cmocka_unit_test(two_mistakes_at_once_are_both_named),
        cmocka_unit_test(an_unknown_mistake_gets_no_hint),
        cmocka_unit_test(other_wrong_answers_on_the_same_inputs_make_a_mistake_possible),
        cmocka_unit_test(a_loose_fit_to_few_failures_gets_no_hint),
        cmocka_unit_test(a_crash_is_not_suspected_in_a_case_that_was_answered),
        cmocka_unit_test(a_spent_budget_means_fewer_hints_and_no_fault),
        cmocka_unit_test(so_does_a_lack_of_shared_memory),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
