/* What a hunt keeps of its runs. An input is kept as the test that gives it, and an output as its
 * outcomes, so that the state stays small. Only the failure is kept as text. */
#include "hunt/numbers.h"
#include "hunt/state.h"
#include "judge/neighbour.h"

enum { CHEAP_RUNS = 40, CHEAP_INPUT = 2048, CHEAP_OUTPUT = 16384 };

struct outcome *record_outcomes(const struct hunt *hunt, int index)
{
    return hunt->outcomes + index * problem_max_cases(hunt->problem);
}

static void keep(struct hunt *hunt, int index, const struct solved *input,
                 const struct judgement *judgement)
{
    struct observation observation = observe(hunt->work, input, judgement);
    struct outcome *outcomes = record_outcomes(hunt, index);

    for (int at = 0; observation.outcomes && at < problem_max_cases(hunt->problem); at++)
        outcomes[at] =
            at < input->input.count ? observation.outcomes[at] : (struct outcome){.right = true};
    if (observation.outcomes)
        observation.outcomes = outcomes;
    hunt->observations[index] = observation;
    if (hunt->batch.loaded > index)
        hunt->batch.loaded = index;
}

static void set_text(struct buffer *buffer, struct text text)
{
    buffer->size = 0;
    buffer_add_text(buffer, text);
}

void record_failure(struct hunt *hunt, const struct solved *input, const struct result *result,
                    const struct judgement *judgement)
{
    struct failure *failure = &hunt->failure;

    keep(hunt, 0, input, judgement);
    failure->verdict = judgement->verdict;
    failure->output_hash = text_hash(TEXT_HASH_START, judgement->output);
    failure->time_ns = result->time_ns;
    failure->crash = result->crash;
    failure->board = board_check(hunt->work, input, result->errors_start);
    if (hunt->stage != STAGE_SEARCH)
        set_text(&failure->input, input->raw);
    set_text(&failure->detail, text_from(judgement->detail));
    set_text(&failure->output, judgement->output);
    set_text(&failure->errors, result->errors);
}

void record_observation(struct hunt *hunt, const struct pending *pending,
                        const struct judgement *judgement)
{
    if (hunt->observation_count == MAX_OBSERVATIONS)
        return;
    hunt->input_names[hunt->observation_count] = pending->name;
    keep(hunt, hunt->observation_count++, &pending->input, judgement);
}

void record_if_cheap(struct hunt *hunt, const struct pending *pending, const struct result *result,
                     const struct judgement *judgement)
{
    if (hunt->observation_count > CHEAP_RUNS || pending->input.raw.size > CHEAP_INPUT ||
        result->output.size > CHEAP_OUTPUT)
        return;
    if (!verdict_is_abnormal(judgement->verdict) && hunt->slowest_ns < result->time_ns)
        hunt->slowest_ns = result->time_ns;
    record_observation(hunt, pending, judgement);
}

static bool is_test(struct input_name name, const struct test *test)
{
    return name.kind == INPUT_TEST && name.test.number == test->number &&
           name.test.seed == test->seed && name.test.size == test->size;
}

bool record_has_observed(const struct hunt *hunt, const struct test *test)
{
    for (int i = 1; i < hunt->observation_count; i++)
        if (is_test(hunt->input_names[i], test))
            return true;
    return hunt->failure.input.size == 0 && is_test(name_of_test(hunt->failure.source), test);
}

void record_drop_copy_of_failure(struct hunt *hunt)
{
    for (int i = 1; i < hunt->observation_count && hunt->failure.input.size == 0; i++) {
        if (!is_test(hunt->input_names[i], &hunt->failure.source))
            continue;

        int last = --hunt->observation_count;
        struct outcome *outcomes = record_outcomes(hunt, i);
        hunt->input_names[i] = hunt->input_names[last];
        hunt->observations[i] = hunt->observations[last];
        if (hunt->observations[i].outcomes)
            hunt->observations[i].outcomes =
                memmove(outcomes, record_outcomes(hunt, last),
                        (size_t)problem_max_cases(hunt->problem) * sizeof *outcomes);
        hunt->batch.loaded = 0;
    }
}

struct solved record_load_failure(const struct hunt *hunt)
{
    const struct failure *failure = &hunt->failure;

    if (failure->input.size)
        return hunt->ops->solve(hunt->work, hunt->problem, buffer_text(&failure->input));
    return hunt->ops->load_test(hunt->work, hunt->problem, &failure->source);
}

struct solved record_load(const struct hunt *hunt, const struct input_name *name)
{
    if (name->kind == INPUT_TEST)
        return hunt->ops->load_test(hunt->work, hunt->problem, &name->test);

    struct solved failure =
        hunt->batch.loaded ? hunt->observations[0].solved : record_load_failure(hunt);
    if (name->kind == INPUT_FAILURE)
        return failure;
    if (name->kind == INPUT_HALVED)
        return hunt->ops->solve(hunt->work, hunt->problem,
                                numbers_halve(hunt->work, failure.raw, name->number));
    return hunt->ops->solve(hunt->work, hunt->problem,
                            neighbour_numbered(hunt->work, failure.raw, name->number).raw);
}

void record_load_observations(struct hunt *hunt, int count)
{
    for (int *index = &hunt->batch.loaded; *index < count; ++*index) {
        struct observation *observation = &hunt->observations[*index];

        observation->solved =
            *index == 0 ? record_load_failure(hunt) : record_load(hunt, &hunt->input_names[*index]);
        if (observation->answered > observation->solved.input.count)
            work_fail(hunt->work, FAULT_INVALID_INPUT,
                      SAY(hunt->work->language, "a run answered more cases than it had",
                          "한 실행의 답이 케이스 수보다 많음"));
    }
}

int64_t record_short_limit_ns(const struct hunt *hunt, int64_t extra_ns)
{
    int64_t ample_ns =
        extra_ns + (hunt->slowest_ns == TIME_UNKNOWN ? 500 * NS_PER_MS
                                                     : 5 * hunt->slowest_ns + 100 * NS_PER_MS);

    return ample_ns < hunt->options.time_limit_ns ? ample_ns : hunt->options.time_limit_ns;
}
