/* The machine that all stages run in. */
#include "hunt/state.h"

/* A batch ends once it has taken this much to make, so that it fits one request. */
enum { BATCH_BYTES = 1024 * 1024, BATCH_TICKS = 40 * 1000 * 1000 };

const char *const phase_names[PHASE_DONE] = {"search", "shrink", "explain"};

static const struct stage_entry *stage_of(const struct hunt *hunt)
{
    static const struct stage_entry done_stage = {.phase = PHASE_DONE};
    static const struct stage_entry *const stages[] = {
        [STAGE_SEARCH] = &search_stage,
        [STAGE_TINY] = &tiny_stage,
        [STAGE_EDIT] = &edit_stage,
        [STAGE_CONFIRM] = &confirm_stage,
        [STAGE_EXPERIMENT] = &experiment_stage,
        [STAGE_THINK] = &think_stage,
        [STAGE_DONE] = &done_stage,
    };

    return stages[hunt->stage];
}

struct hunt *hunt_start(struct work *work, const struct problem *problem,
                        struct hunt_options options)
{
    struct hunt *hunt = work_alloc(work, 1, sizeof *hunt);
    struct buffer *texts[] = {&hunt->failure.input, &hunt->failure.detail, &hunt->failure.output,
                              &hunt->failure.errors, &hunt->shrinking.unconfirmed};

    problem_require_feature(work, problem, FEATURE_TESTS);
    hunt->work = work;
    hunt->problem = hunt->explaining.suspects.problem = problem;
    hunt->ops = problem_ops(problem);
    hunt->options = options;
    hunt->slowest_ns = hunt->timing.fastest_ns = TIME_UNKNOWN;
    hunt->schedule = schedule_start(work, problem);
    hunt->has_run =
        work_alloc(work, (size_t)hunt->schedule.set.count + MOST_FULL_TESTS, sizeof *hunt->has_run);
    hunt->observation_count = 1;
    hunt->outcomes =
        work_alloc(work, MAX_OBSERVATIONS * problem_max_cases(problem), sizeof *hunt->outcomes);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = buffer_start(work);
    hunt->mark = work_mark(work);
    return hunt;
}

const struct problem *hunt_problem(const struct hunt *hunt)
{
    return hunt->problem;
}

const struct testset *hunt_tests(const struct hunt *hunt)
{
    return &hunt->schedule.set;
}

enum phase hunt_phase(const struct hunt *hunt)
{
    return stage_of(hunt)->phase;
}

int64_t hunt_runs(const struct hunt *hunt)
{
    return hunt->runs;
}

int64_t hunt_time_limit_ns(const struct hunt *hunt)
{
    const struct stage_entry *stage = stage_of(hunt);

    return stage->time_limit_ns ? stage->time_limit_ns(hunt) : hunt->options.time_limit_ns;
}

/* What follows a find is run in vain. So a batch is about as long as the wait for one has been. */
int hunt_batch_size(const struct hunt *hunt)
{
    enum { SHORTEST = 32, LONGEST = 128 };
    int64_t waited = hunt_phase(hunt) == PHASE_SEARCH ? hunt->search_runs : hunt->shrinking.misses;

    if (hunt_phase(hunt) == PHASE_EXPLAIN || SHORTEST + waited > LONGEST)
        return LONGEST;
    return SHORTEST + (int)waited;
}

void hunt_set_time_spent(struct hunt *hunt, int percent)
{
    hunt->time_spent = percent;
}

void hunt_new_batch(struct hunt *hunt)
{
    work_rewind(hunt->work, hunt->mark);
    hunt->batch = (struct batch){.ahead = hunt->position};
}

static void enter(struct hunt *hunt, enum stage stage)
{
    enum phase before = hunt_phase(hunt);

    hunt->stage = stage;
    hunt->position = hunt->batch.ahead = (struct position){0};
    if (hunt_phase(hunt) != before)
        hunt->time_spent = 0;
}

static bool has_room(const struct batch *batch)
{
    return batch->count < HUNT_MAX_BATCH && batch->bytes < BATCH_BYTES &&
           batch->ticks < BATCH_TICKS;
}

const struct solved *hunt_next(struct hunt *hunt)
{
    struct batch *batch = &hunt->batch;
    enum phase phase = hunt_phase(hunt);

    while (phase != PHASE_DONE && hunt_phase(hunt) == phase && has_room(batch)) {
        struct pending *pending = &hunt->pending[batch->count];
        int64_t ticks = work_ticks(hunt->work);
        enum offer offer = stage_of(hunt)->next(hunt, &batch->ahead, pending);

        batch->ticks += work_ticks(hunt->work) - ticks;
        if (offer == OFFERS_INPUT) {
            pending->after = batch->ahead;
            batch->count++;
            batch->bytes += pending->input.raw.size + pending->input.output.size;
            return &pending->input;
        }
        if (batch->taken == batch->count)
            hunt->position = batch->ahead; /* no result can undo the work up to here */
        if (offer == OFFERS_NO_MORE && batch->taken < batch->count)
            return NULL;
        if (offer == OFFERS_NO_MORE)
            enter(hunt, stage_of(hunt)->end(hunt));
    }
    return NULL;
}

bool hunt_take(struct hunt *hunt, const struct result *result)
{
    struct batch *batch = &hunt->batch;
    const struct pending *pending = &hunt->pending[batch->taken++];
    struct arena_mark mark = work_mark(hunt->work);
    struct judgement judgement = judge_result(hunt->work, &pending->input, result);

    hunt->runs++;
    hunt->position = pending->after;
    timing_record(hunt, hunt_phase(hunt), pending, result, &judgement);

    bool goes_on = stage_of(hunt)->take(hunt, pending, result, &judgement);
    work_rewind(hunt->work, mark);
    if (!goes_on) {
        batch->taken = batch->count;
        batch->ahead = hunt->position;
        batch->simplifier = NULL;
    }
    return goes_on;
}

void hunt_finish(struct hunt *hunt)
{
    hunt_new_batch(hunt);
    if (hunt_phase(hunt) < PHASE_EXPLAIN)
        enter(hunt, explain_start(hunt));
    hunt->time_spent = 100;
    hunt_next(hunt); /* with its time up, explaining only weighs the runs that it has */
    hunt->explaining.cut_short = hunt->stage != STAGE_DONE && hunt->explaining.task == TASK_HINTS;
    hunt->stage = STAGE_DONE;
}

static const char *describe_input(struct work *work, const struct solved *input,
                                  enum language language)
{
    enum { READABLE_BYTES = 1500 };
    struct text rest = input->raw;
    struct text first_line = text_cut(&rest, '\n');

    if (input->raw.size <= READABLE_BYTES)
        return NULL;
    if (input->description)
        return input->description;
    return work_printf(work,
                       SAY(language, "%s values in %s bytes, with the first line \"%s\"",
                           "값 %s개, %s바이트, 첫 줄은 \"%s\""),
                       with_commas(work, (int64_t)count_tokens(input->raw)),
                       with_commas(work, (int64_t)input->raw.size),
                       text_excerpt(first_line).string);
}

struct report hunt_report_failure(struct hunt *hunt, enum language language)
{
    struct failure *failure = &hunt->failure;
    struct report report = {
        .problem = hunt->problem,
        .seed = hunt->options.seed,
        .runs = hunt->search_runs,
        .search_ns = hunt->search_ns,
        .has_odd_layout = hunt->has_odd_layout,
        .found = failure->verdict != VERDICT_AC,
    };

    memcpy(report.generated, hunt->generated, sizeof report.generated);
    for (int i = 0; i < hunt->schedule.set.count + MOST_FULL_TESTS; i++)
        report.tests_run += hunt->has_run[i];
    if (!report.found)
        return report;
    record_load_observations(hunt, 1);
    report.test = failure->source;
    report.source = failure->source.name     ? failure->source.name
                    : hunt->problem->builtin ? size_names[failure->source.size]
                                             : "generated";
    report.source_tokens = (size_t)failure->source_tokens;
    report.shrunk = failure->input.size > 0 || failure->source.is_resized;
    report.input = hunt->observations[0].solved;
    report.description = describe_input(hunt->work, &report.input, language);
    report.judgement = (struct judgement){
        .verdict = failure->verdict,
        .output = buffer_text(&failure->output),
        .detail = buffer_string(&failure->detail),
        .case_number =
            hunt->observations[0].outcomes
                ? 1 + outcomes_first_wrong(hunt->observations[0].outcomes, report.input.input.count)
                : 0,
    };
    report.crash = failure->crash;
    report.errors = buffer_text(&failure->errors);
    return report;
}

struct report hunt_report(struct hunt *hunt, enum language language)
{
    struct report report = hunt_report_failure(hunt, language);

    if (report.found) {
        record_load_observations(hunt, hunt->observation_count);
        explain_conclude(hunt, language, &report);
    }
    return report;
}
