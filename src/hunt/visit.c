/* A hunt's state, described once for saving and for restoring. A restored state comes from a
 * client, so each range here is what makes its value safe to index, count or divide with. */
#include "hunt/state.h"

/* Bounds a counter, and leaves room to go on counting. */
enum { MANY = 1 << 30 };
#define LONG_TIME (INT64_C(1) << 58)

static int64_t visit_number(struct state_io *io, int64_t value, int64_t min, int64_t max)
{
    io->number(io, &value, min, max);
    return value;
}

#define VISIT(member, min, max) ((member) = visit_number(io, (int64_t)(member), min, max))
#define VISIT_BITS(member)                                                                         \
    ((member) = (uint64_t)visit_number(io, (int64_t)(member), INT64_MIN, INT64_MAX))

static void visit_test(const struct hunt *hunt, struct state_io *io, struct test *test)
{
    const struct testset *set = &hunt->schedule.set;

    if (VISIT(test->number, -1, set->count - 1) >= 0) {
        *test = set->tests[test->number];
        return;
    }
    test->kind = TEST_GENERATED;
    VISIT(test->seed, 0, UINT32_MAX);
    VISIT(test->size, 0, SIZE_COUNT - 1);
}

static void visit_input_name(const struct hunt *hunt, struct state_io *io, struct input_name *name)
{
    if (VISIT(name->kind, 0, INPUT_KINDS - 1) == INPUT_TEST)
        visit_test(hunt, io, &name->test);
    else
        VISIT(name->number, 0, MANY);
}

static void visit_board(struct state_io *io, struct board_check *board)
{
    VISIT(board->rounds, 0, MANY);
    if (!VISIT(board->differs, false, true))
        return;
    VISIT(board->cell.row, 0, MANY);
    VISIT(board->cell.col, 0, MANY);
    VISIT(board->one_row, false, true);
    VISIT(board->found, INT64_MIN, INT64_MAX);
    VISIT(board->expected, INT64_MIN, INT64_MAX);
}

static void visit_timing(struct state_io *io, struct timing *timing)
{
    VISIT(timing->has_wrong_answer, false, true);
    VISIT(timing->is_slow, false, true);
    VISIT(timing->fastest_ns, TIME_UNKNOWN, LONG_TIME);
    VISIT(timing->measure, 0, MEASURES - 1);
    for (struct timed_run *run = timing->runs; run != timing->runs + TIMED_RUNS; run++)
        if (VISIT(run->size, 0, INT64_MAX))
            VISIT(run->time_ns, 0, LONG_TIME);
}

static void visit_position(struct state_io *io, struct position *position)
{
    struct edit_cursor *cursor = &position->cursor;

    VISIT(position->number, 0, MANY);
    VISIT(position->bytes, 0, INT64_C(2) * MANY);
    VISIT(cursor->grain, 0, MANY);
    VISIT(cursor->group, 0, EDIT_GROUPS - 1);
    VISIT(cursor->edit, 0, MANY);
    VISIT(cursor->node, 0, MANY);
    VISIT(cursor->way, 0, MANY);
    VISIT(cursor->cut, false, true);
    VISIT(cursor->moved, false, true);
}

static void visit_crash(struct state_io *io, struct crash *crash)
{
    VISIT(crash->exit_status, 0, UINT8_MAX);
    VISIT(crash->signal, 0, UINT8_MAX);
    VISIT(crash->line, 0, MANY);
    for (size_t i = 0;
         i + 1 < sizeof crash->exception && VISIT(crash->exception[i], INT8_MIN, UINT8_MAX); i++)
        continue;
}

/* Only the report needs the output, and one of megabytes would not fit a request beside the next.
 */
static void visit_failure(struct hunt *hunt, struct state_io *io)
{
    enum { LONGEST_OUTPUT = 1024 * 1024 };
    struct failure *failure = &hunt->failure;

    if (failure->output.size > LONGEST_OUTPUT)
        failure->output.size = LONGEST_OUTPUT;
    visit_test(hunt, io, &failure->source);
    VISIT(failure->source_tokens, 0, MANY);
    VISIT(failure->time_ns, TIME_UNKNOWN, LONG_TIME);
    VISIT_BITS(failure->output_hash);
    visit_board(io, &failure->board);
    visit_crash(io, &failure->crash);
    io->text(io, &failure->input);
    io->text(io, &failure->detail);
    io->text(io, &failure->output);
    io->text(io, &failure->errors);
}

/* The outcomes after the last wrong one are left out. */
static void visit_outcomes(struct state_io *io, struct outcome *outcomes, int most)
{
    int count = most;

    while (count > 0 && outcomes[count - 1].right)
        count--;
    VISIT(count, 0, most);
    for (struct outcome *outcome = outcomes; outcome != outcomes + most; outcome++) {
        if (outcome >= outcomes + count || VISIT(outcome->right, false, true)) {
            outcome->right = true;
            continue;
        }
        VISIT(outcome->kind, 0, OUTCOME_KINDS - 1);
        VISIT_BITS(outcome->hash);
    }
}

static void visit_observation(struct hunt *hunt, struct state_io *io, int index)
{
    struct observation *observation = &hunt->observations[index];
    struct outcome *outcomes = record_outcomes(hunt, index);
    int cases = problem_max_cases(hunt->problem);

    if (index == 0) {
        observation->verdict = hunt->failure.verdict;
    } else {
        visit_input_name(hunt, io, &hunt->input_names[index]);
        VISIT(observation->verdict, VERDICT_AC, RUN_VERDICTS - 1);
    }
    VISIT(observation->slip, SLIP_NONE, SLIPS - 1);
    VISIT(observation->answered, 0, cases);
    VISIT(observation->right_ticks, 0, INT64_C(1) << 40);
    VISIT_BITS(observation->events);
    observation->events &= problem_all_events(hunt->problem);
    if (visit_number(io, observation->outcomes != NULL, false, true)) {
        observation->outcomes = outcomes;
        visit_outcomes(io, outcomes, cases);
    }
}

static void visit_shrinking(struct state_io *io, struct shrinking *shrinking)
{
    VISIT(shrinking->full_limit, false, true);
    VISIT(shrinking->finds, 0, MANY);
    VISIT(shrinking->misses, 0, MANY);
    VISIT(shrinking->timeouts, 0, MANY);
    io->text(io, &shrinking->unconfirmed);
    VISIT(shrinking->tried_count, 0, MAX_TRIES);
    for (int i = 0; i < shrinking->tried_count; i++)
        VISIT(shrinking->tried[i], 0, UINT32_MAX);
}

static void visit_suspects(struct work *work, struct state_io *io, struct suspects *suspects)
{
    VISIT(suspects->fit, 0, FITS - 1);
    VISIT(suspects->considered, 0, suspects_count_numbers(suspects));
    VISIT(suspects->failing, 0, MANY);
    VISIT(suspects->count, 0, MAX_SUSPECTS);
    for (struct suspect *suspect = suspects->items; suspect != suspects->items + suspects->count;
         suspect++) {
        VISIT(suspect->number, 0, suspects->considered - 1);
        suspect->model = suspects_model_numbered(suspects, suspect->number);
        if (!suspect->model.first)
            work_fail(work, FAULT_INVALID_INPUT,
                      SAY(work->language, "a suspect is no known mistake",
                          "알려지지 않은 실수가 후보에 있음"));
        VISIT(suspect->fails, false, true);
        VISIT(suspect->reproduces, false, true);
        for (size_t i = 0; i < COUNT_OF(suspect->checked); i++)
            VISIT_BITS(suspect->checked[i]);
    }
}

static void visit_explaining(struct hunt *hunt, struct state_io *io)
{
    struct explaining *explaining = &hunt->explaining;

    visit_suspects(hunt->work, io, &explaining->suspects);
    VISIT(explaining->task, 0, TASKS - 1);
    VISIT(explaining->is_flaky, false, true);
    VISIT(explaining->times_out, false, true);
    VISIT(explaining->next_seed, 0, MANY);
    VISIT(explaining->probing.random_plans, 0, MANY);
    VISIT(explaining->probing.probes, 0, MANY);
    VISIT(explaining->probing.confirmations, 0, MANY);
    VISIT(explaining->probing.ticks, 0, LONG_TIME);
    VISIT(explaining->probing.dividing, 0, MANY);
    VISIT(explaining->neighbours, 0, MANY);
    VISIT(explaining->is_timed, false, true);
    VISIT(explaining->event_tests, 0, MANY);
    VISIT_BITS(explaining->tested_events);
    VISIT(explaining->runs_before_test, 0, MANY);
    VISIT(explaining->planned, 0, MAX_PLAN);
    for (int i = 0; i < explaining->planned; i++)
        visit_input_name(hunt, io, &explaining->plan[i]);
}

void hunt_visit(struct hunt *hunt, struct state_io *io)
{
    VISIT(hunt->options.seed, 0, UINT32_MAX);
    VISIT(hunt->options.max_runs, 0, MANY);
    VISIT(hunt->stage, STAGE_SEARCH, STAGE_DONE - 1);
    visit_position(io, &hunt->position);
    VISIT(hunt->time_spent, 0, 100);
    VISIT(hunt->runs, 0, MANY);
    VISIT(hunt->search_runs, 0, MANY);
    VISIT(hunt->search_ns, 0, LONG_TIME);
    VISIT(hunt->slowest_ns, TIME_UNKNOWN, LONG_TIME);
    visit_timing(io, &hunt->timing);
    VISIT(hunt->schedule.period, 0, MANY);
    VISIT(hunt->failure.verdict, hunt->stage == STAGE_SEARCH ? VERDICT_AC : VERDICT_WA,
          RUN_VERDICTS - 1);
    if (hunt->failure.verdict != VERDICT_AC)
        visit_failure(hunt, io);
    VISIT(hunt->observation_count, 1, MAX_OBSERVATIONS);
    for (int index = 0; index < hunt->observation_count; index++)
        visit_observation(hunt, io, index);
    if (hunt_phase(hunt) == PHASE_SHRINK)
        visit_shrinking(io, &hunt->shrinking);
    if (hunt_phase(hunt) == PHASE_EXPLAIN)
        visit_explaining(hunt, io);
}
