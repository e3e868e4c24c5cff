/* The search: runs the program on the schedule's inputs until it fails one. */
#include "hunt/state.h"

static bool has_input(const struct hunt *hunt, const struct position *at)
{
    int64_t begun = hunt->search_runs + at->number - hunt->position.number;

    return !hunt_has_failure(hunt) && (!hunt->options.max_runs || begun < hunt->options.max_runs) &&
           schedule_has(&hunt->schedule, at->number) && !(time_is_up(hunt) && begun > 0);
}

/* It moves past the tests that were run before the search came to them. */
static void skip_tests_run(struct hunt *hunt, struct position *at)
{
    for (; has_input(hunt, at); at->number++) {
        int number =
            schedule_test(hunt->work, &hunt->schedule, hunt->options.seed, at->number).number;

        if (number < 0 || !hunt->has_run[number])
            return;
    }
}

bool hunt_can_search(struct hunt *hunt)
{
    struct position at = hunt->batch.ahead;

    skip_tests_run(hunt, &at);
    return hunt->stage == STAGE_SEARCH && has_input(hunt, &at);
}

static enum offer next(struct hunt *hunt, struct position *at, struct pending *pending)
{
    skip_tests_run(hunt, at);
    if (!has_input(hunt, at))
        return OFFERS_NO_MORE;
    pending->name =
        name_of_test(schedule_test(hunt->work, &hunt->schedule, hunt->options.seed, at->number++));
    pending->input = record_load(hunt, &pending->name);
    return OFFERS_INPUT;
}

static bool is_better_start(const struct failure *failure, const struct pending *pending,
                            enum verdict verdict)
{
    if (verdict == VERDICT_AC || failure->verdict == VERDICT_AC)
        return verdict != VERDICT_AC;
    return verdict == failure->verdict &&
           (pending->name.test.is_resized ||
            (int64_t)count_tokens(pending->input.raw) < failure->source_tokens);
}

static bool take(struct hunt *hunt, const struct pending *pending, const struct result *result,
                 const struct judgement *judgement)
{
    struct failure *failure = &hunt->failure;
    const struct test *test = &pending->name.test;

    if (test->number >= 0)
        hunt->has_run[test->number] = true;
    else
        hunt->generated[test->size]++;
    hunt->has_odd_layout |= judgement->has_odd_layout;
    hunt->search_runs++;
    hunt->search_ns += result->time_ns == TIME_UNKNOWN ? 0 : result->time_ns;
    record_if_cheap(hunt, pending, result, judgement);
    if (is_better_start(failure, pending, judgement->verdict)) {
        record_failure(hunt, &pending->input, result, judgement);
        failure->source = *test;
        failure->source_tokens = (int64_t)count_tokens(pending->input.raw);
    }
    return judgement->verdict == VERDICT_AC;
}

static enum stage end(struct hunt *hunt)
{
    return hunt->failure.verdict == VERDICT_AC ? STAGE_DONE : STAGE_TINY;
}

const struct stage_entry search_stage = {PHASE_SEARCH, next, take, end, NULL};

struct judgement hunt_add_test(struct hunt *hunt, const struct test *test,
                               const struct solved *input, const struct result *result)
{
    struct judgement judgement = judge_result(hunt->work, input, result);

    if (judgement.verdict != VERDICT_AC &&
        (!hunt_has_failure(hunt) || test->number < hunt->first_failed)) {
        hunt->first_failed = test->number;
        if (judgement.verdict != hunt->failure.verdict)
            hunt->failure.verdict = VERDICT_AC; /* so that this run takes its place */
    }
    hunt->runs++;

    const struct pending pending = {*input, .name = name_of_test(*test)};
    timing_record(hunt, PHASE_SEARCH, &pending, result, &judgement);
    take(hunt, &pending, result, &judgement);
    return judgement;
}

bool hunt_has_failure(const struct hunt *hunt)
{
    return hunt->failure.verdict != VERDICT_AC;
}

bool hunt_failure_is_hard_to_edit(const struct hunt *hunt)
{
    enum { MANY_TOKENS = 300 };
    const struct failure *failure = &hunt->failure;

    return failure->source.kind == TEST_FULL &&
           (failure->verdict == VERDICT_TLE || failure->source_tokens > MANY_TOKENS);
}

bool hunt_has_run(const struct hunt *hunt, const struct test *test)
{
    return hunt->has_run[test->number];
}
