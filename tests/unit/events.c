/* What must hold of every model's events, rounds and boards. Usage: events.test [PROBLEM...] */
#include "judge/testset.h"
#include "judge/trace.h"
#include "support/harness.h"

static int count_events(const struct problem *problem)
{
    int count = 0;

    while (problem->builtin->events[count].id)
        count++;
    return count;
}

static void expect_all(const struct problem *problem, uint64_t events, const char *what)
{
    for (int i = 0; i < count_events(problem); i++)
        expect(events >> i & 1, "%s: %s", what, problem->builtin->events[i].id);
}

WORK_TEST(events_are_named_once_and_in_both_languages)
{
    const struct problem *problem = context;

    assert_in_range(count_events(problem), 1, MAX_EVENTS);
    for (const struct event *event = problem->builtin->events; event->id; event++) {
        expect(event->what.english && event->what.korean &&
                   strpbrk(event->what.korean, "\xea\xeb\xec\xed"),
               "%s lacks a language", event->id);
        for (const struct event *other = problem->builtin->events; other != event; other++)
            expect(strcmp(event->id, other->id) != 0, "%s is there twice", event->id);
    }
}

WORK_TEST(the_built_in_tests_reach_every_event)
{
    struct testset set = testset_list(work, context);
    struct arena_mark mark = work_mark(work);
    uint64_t reached = 0;

    for (int i = 0; i < set.count; i++, work_rewind(work, mark)) {
        struct solved solved = test_load(work, context, &set.tests[i]);

        if (solved.raw.size < 100000)
            reached |= solve_for_events(work, &solved);
    }
    expect_all(context, reached, "no test has the event");
}

/* A clue needs inputs with an event, and inputs without. */
WORK_TEST(random_inputs_have_and_lack_every_event)
{
    static const uint32_t seeds[SIZE_COUNT] = {600, 400, 100, 0};
    struct arena_mark mark = work_mark(work);
    uint64_t had = 0;
    uint64_t lacked = 0;

    for (enum size size = SIZE_TINY; size < SIZE_COUNT; size++) {
        for (uint32_t seed = 0; seed < seeds[size]; seed++, work_rewind(work, mark)) {
            struct solved solved = generate_input(work, context, seed, size);
            uint64_t events = solve_for_events(work, &solved);

            had |= events;
            lacked |= ~events;
        }
    }
    expect_all(context, had, "no random input has the event");
    expect_all(context, lacked, "every random input has the event");
}

/* Some draw again until an input fits, and the budget fails one that never finds any. */
static void sweep_through(struct work *work, void *context)
{
    enum { VALUES = 12 };
    const struct problem *problem = context;
    struct arena_mark mark = work_mark(work);

    for (const struct sweep *sweep = problem->builtin->sweeps; sweep && sweep->name; sweep++) {
        for (int i = 0; i <= VALUES; i++, work_rewind(work, mark)) {
            int64_t value = sweep->min + (sweep->max - sweep->min) * i / VALUES;

            generate_sweep(work, problem, sweep, &value, 1);
        }
    }
}

WORK_TEST(a_sweep_gives_a_legal_input_all_through_its_range)
{
    expect(work_try_within(work, (struct work_budget){.ticks = 2000000000}, sweep_through, context),
           "%s", work->fault.detail);
}

static void look_at_round(struct tracer *tracer, const struct step *step)
{
    assert_int_equal(step->round, tracer->rounds);
    assert_true(step->index > 0 || step->round == 0);
}

WORK_TEST(every_event_belongs_to_a_step)
{
    for (uint32_t seed = 0; seed < 100; seed++) {
        struct solved solved = generate_input(work, context, seed, seed % 2);
        struct tracer tracer = {.watch = look_at_round, .until = 20};

        solved.input.count = 1;
        trace_case(work, &solved, 0, (struct wrong_model){0}, &tracer);
        assert_int_equal(tracer.events, solve_for_events(work, &solved));
    }
}

struct board_counter {
    struct run run;
    int64_t boards;
};

static void count_board(struct run *run, const struct round_board *board)
{
    assert_int_equal(run->round, ((struct board_counter *)run)->boards++);
    assert_true(board->rows > 0 && board->cols > 0);
    for (int at = 0; at < board->rows * board->cols; at++)
        board->value(board->state, (struct cell){at / board->cols, at % board->cols});
}

/* A last round that is broken off has none. */
WORK_TEST(a_simulation_shows_a_board_for_each_round)
{
    const struct problem *problem = context;

    for (uint32_t seed = 0; seed < 100; seed++) {
        struct solved solved = generate_input(work, problem, seed, seed % 2);
        struct buffer output = buffer_start(work);
        struct board_counter counter = {
            {work, &output, .rules = problem->builtin->rules, .watch_board = count_board}, 0};

        run_cases(&counter.run, problem->builtin->model, &solved.input);
        if (problem->builtin->board.english)
            assert_in_range(counter.boards, counter.run.round ? counter.run.round : 1,
                            counter.run.round + 1);
        else
            assert_int_equal(counter.boards, 0);
    }
    assert_true(
        !problem->builtin->board.english ||
        (problem->builtin->board.korean &&
         text_contains(problem_statement(work, problem, LANGUAGE_ENGLISH), "standard error") &&
         text_contains(problem_statement(work, problem, LANGUAGE_KOREAN), "표준 오류")));
}

static int test_problem(const struct problem *problem)
{
#define TEST(name) cmocka_unit_test_prestate(name, (void *)problem)
    const struct CMUnitTest tests[] = {
        TEST(events_are_named_once_and_in_both_languages),
        TEST(the_built_in_tests_reach_every_event),
        TEST(random_inputs_have_and_lack_every_event),
        TEST(a_sweep_gives_a_legal_input_all_through_its_range),
        TEST(every_event_belongs_to_a_step),
        TEST(a_simulation_shows_a_board_for_each_round),
    };

    print_message("%s\n", problem->id);
    return cmocka_run_group_tests_name(problem->id, tests, NULL, NULL);
}

int main(int argc, char **argv)
{
    return test_problems(argc, argv, test_problem);
}
