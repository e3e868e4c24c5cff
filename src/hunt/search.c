/* The search: runs the program on the schedule's inputs until it fails one. */
#include "hunt/state.h"

static enum offer next(struct hunt *hunt, struct position *at, struct pending *pending)
{
    int64_t begun = hunt->search_runs + at->number - hunt->position.number;

    if (hunt->failure.verdict != VERDICT_AC || (time_is_up(hunt) && begun > 0) ||
        (hunt->options.max_runs && begun >= hunt->options.max_runs) ||
        !schedule_has(&hunt->schedule, at->number))
        return OFFERS_NO_MORE;
    pending->name =
        name_of_test(schedule_test(hunt->work, &hunt->schedule, hunt->options.seed, at->number++));
    if (pending->name.test.number >= 0 && hunt->has_run[pending->name.test.number])
        return OFFERS_NOTHING_YET;
    pending->input = record_load(hunt, &pending->name);
    return OFFERS_INPUT;
}

static bool is_better_start(const struct failure *failure, const struct solved *input,
                            enum verdict verdict)
{
    if (verdict == VERDICT_AC || failure->verdict == VERDICT_AC)
        return verdict != VERDICT_AC;
    return verdict == failure->verdict &&
           (int64_t)count_tokens(input->raw) < failure->source_tokens;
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
    if (is_better_start(failure, &pending->input, judgement->verdict)) {
        record_failure(hunt, &pending->input, result, judgement);
        failure->source = pending->name.test;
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
    timing_record(hunt, PHASE_SEARCH, input, result, &judgement);
    take(hunt, &(struct pending){.input = *input, .name = name_of_test(*test)}, result, &judgement);
    return judgement;
}

bool hunt_has_failure(const struct hunt *hunt)
{
    return hunt->failure.verdict != VERDICT_AC;
}

bool hunt_has_run(const struct hunt *hunt, const struct test *test)
{
    return hunt->has_run[test->number];
}
