/* Explaining a failure by experiment.
 *
 * Four tasks have their turn: naming a known mistake (hints.c), finding the nearest input that the
 * program gets right (twin.c), finding the event that goes with its wrong runs (event.c), and
 * timing a slow program (timing.c). A task thinks until it has a plan of inputs, the program runs
 * on those, and the task thinks again. The runs become observations, which all tasks may use. */
#include "hunt/explain.h"

/* Such a slip is the whole explanation. Any clue would only describe it in other words. */
static bool is_only_about_form(const struct hunt *hunt)
{
    enum slip slip = hunt->observations[0].slip;

    return slip && !slips[slip].stops_short;
}

static bool may_be_slow(const struct hunt *hunt)
{
    return hunt->failure.verdict == VERDICT_TLE && !timing_shows_hang(hunt);
}

/* Under the short limit a slow program would seem to fail inputs that it passes. */
static bool wants_clue_runs(const struct hunt *hunt)
{
    return !is_only_about_form(hunt) && !hunt->explaining.is_flaky && !may_be_slow(hunt);
}

static const struct {
    bool (*is_wanted)(const struct hunt *hunt); /* the first always is */
    bool (*think)(struct hunt *hunt);
} tasks[TASKS] = {
    [TASK_HINTS] = {NULL, hints_think},
    [TASK_TWIN] = {wants_clue_runs, twin_think},
    [TASK_EVENT] = {wants_clue_runs, event_think},
    [TASK_TIMING] = {may_be_slow, timing_think},
};

enum stage explain_start(struct hunt *hunt)
{
    enum { REPEATS = 4, QUICK_MS = 300 };
    const struct failure *failure = &hunt->failure;
    bool is_quick = failure->verdict != VERDICT_TLE && failure->time_ns < QUICK_MS * NS_PER_MS;

    hunt->shrinking.unconfirmed.size = hunt->shrinking.tried_count = 0;
    if (failure->verdict == VERDICT_AC)
        return STAGE_DONE;
    hunt->time_spent = 0;
    hunt->explaining.times_out = failure->verdict == VERDICT_TLE;
    record_drop_copy_of_failure(hunt);
    for (int i = 0; i < REPEATS && is_quick; i++)
        plan_add(hunt, (struct input_name){.kind = INPUT_FAILURE});
    hints_start(hunt);
    return STAGE_EXPERIMENT;
}

/* STAGE_EXPERIMENT. */

static enum offer next_planned(struct hunt *hunt, struct position *at, struct pending *pending)
{
    if (!plan_has_time(hunt) || at->number >= hunt->explaining.planned)
        return OFFERS_NO_MORE;
    pending->name = hunt->explaining.plan[at->number++];
    pending->input = record_load(hunt, &pending->name);
    return OFFERS_INPUT;
}

/* A run that passes a limit this time may only have been near it before. */
static bool differs_from_failure(const struct hunt *hunt, const struct judgement *judgement)
{
    const struct observation *failure = &hunt->observations[0];

    if (judgement->verdict == VERDICT_TLE || judgement->verdict == VERDICT_MLE ||
        failure->verdict == VERDICT_MLE)
        return false;
    if (judgement->verdict != failure->verdict)
        return true;
    return judgement->verdict == VERDICT_WA &&
           text_hash(TEXT_HASH_START, judgement->output) != hunt->failure.output_hash;
}

static bool take_planned(struct hunt *hunt, const struct pending *pending,
                         const struct result *result, const struct judgement *judgement)
{
    (void)result;
    hunt->explaining.times_out |= judgement->verdict == VERDICT_TLE;
    if (pending->name.kind == INPUT_HALVED) {
        /* These grow, so after a timeout the rest would time out too. */
        if (judgement->verdict == VERDICT_TLE)
            hunt->explaining.planned = 0;
        return hunt->explaining.planned > 0;
    }
    if (pending->name.kind == INPUT_FAILURE)
        hunt->explaining.is_flaky |= differs_from_failure(hunt, judgement);
    else
        record_observation(hunt, pending, judgement);
    return true;
}

static enum stage end_plan(struct hunt *hunt)
{
    hunt->explaining.planned = hunt->explaining.probing.dividing = 0;
    return STAGE_THINK;
}

static int64_t time_limit_ns(const struct hunt *hunt)
{
    if (hunt->explaining.task == TASK_TIMING)
        return record_short_limit_ns(hunt, 600 * NS_PER_MS);
    return record_short_limit_ns(hunt, hunt->explaining.times_out ? 0 : 2 * NS_PER_S);
}

const struct stage_entry experiment_stage = {PHASE_EXPLAIN, next_planned, take_planned, end_plan,
                                             time_limit_ns};

/* STAGE_THINK. */

static enum offer think(struct hunt *hunt, struct position *at, struct pending *pending)
{
    struct explaining *explaining = &hunt->explaining;

    (void)at, (void)pending;
    explaining->ran_out = time_is_up(hunt);
    /* Only a model looks at the other inputs, and a folder's are slow to make again. */
    record_load_observations(hunt, hunt->problem->builtin ? hunt->observation_count : 1);
    if (suspects_check_next(hunt->work, &explaining->suspects, hunt->observations,
                            hunt->observation_count) ||
        tasks[explaining->task].think(hunt))
        return OFFERS_NOTHING_YET;
    for (enum task task = explaining->task + 1; task < TASKS && !explaining->planned; task++) {
        if (tasks[task].is_wanted(hunt)) {
            explaining->task = task;
            return OFFERS_NOTHING_YET;
        }
    }
    return OFFERS_NO_MORE;
}

static enum stage end_thinking(struct hunt *hunt)
{
    return hunt->explaining.planned ? STAGE_EXPERIMENT : STAGE_DONE;
}

const struct stage_entry think_stage = {PHASE_EXPLAIN, think, NULL, end_thinking, NULL};

/* The conclusion. */

static const char *describe_flakiness(enum language language)
{
    return SAY(
        language,
        "The same input gave two different results. Look for a variable that is read before "
        "it is set, an index outside its array, or an order that depends on a hash.",
        "같은 입력에서 서로 다른 결과가 나왔습니다. 초기화하지 않은 변수, 배열 범위를 벗어난 "
        "인덱스, 해시에 따라 달라지는 순서가 있는지 찾아보세요.");
}

static const char *describe_late_end(enum verdict verdict, enum language language)
{
    if (verdict == VERDICT_RTE)
        return SAY(
            language,
            "The answer was right, and then the program crashed, or ended with a status "
            "other than 0. Look at what runs after the answer is printed.",
            "답은 맞았지만, 그 뒤에 프로그램이 비정상 종료했거나 0이 아닌 값으로 끝났습니다. "
            "답을 출력한 뒤에 실행되는 코드를 살펴보세요.");
    return SAY(language,
               "The answer was right, but the program did not end after it. Look at what runs "
               "after the answer is printed.",
               "답은 맞았지만, 그 뒤에 프로그램이 끝나지 않았습니다. 답을 출력한 뒤에 실행되는 "
               "코드를 살펴보세요.");
}

struct early_output {
    const struct report *report;
    bool is_right;
};

static void judge_early_output(struct work *work, void *context)
{
    struct early_output *early = context;
    const struct report *report = early->report;

    early->is_right = problem_ops(report->problem)
                          ->judge(work, &report->input, report->judgement.output)
                          .verdict == VERDICT_AC;
}

/* A folder's checker may fail on half an output, which must not cost us the report. */
static bool ended_badly_after_right_answer(struct hunt *hunt, const struct report *report)
{
    enum verdict verdict = hunt->failure.verdict;
    struct early_output early = {report, false};

    return (verdict == VERDICT_RTE || (verdict == VERDICT_TLE && timing_shows_hang(hunt))) &&
           try_if_legal(hunt->work, judge_early_output, &early) && early.is_right;
}

static void add_advice(struct work *work, struct report *report, const char *advice)
{
    if (advice)
        report->advice =
            report->advice ? work_printf(work, "%s %s", report->advice, advice) : advice;
}

void explain_conclude(struct hunt *hunt, enum language language, struct report *report)
{
    struct clues *clues = &report->diagnosis.clues;
    const struct board_check *board = &hunt->failure.board;

    report->diagnosis = hints_conclude(hunt, language);
    if (!can_edit(hunt) && report->input.raw.size && problem_has(hunt->problem, FEATURE_SOLVE))
        report->advice = SAY(
            language,
            "This is the smallest failing input that was met. The problem has no validator, so there is no telling which smaller ones are legal.",
            "시도한 입력 중 가장 작은 반례입니다. 이 문제에는 입력 검증기(validator)가 없어, 더 줄인 입력이 올바른지 알 수 없습니다.");
    if (is_only_about_form(hunt))
        return;
    if (hunt->explaining.is_flaky)
        clues->messages[CLUE_FLAKY] = describe_flakiness(language);
    if (ended_badly_after_right_answer(hunt, report))
        clues->messages[CLUE_LATE_CRASH] = describe_late_end(hunt->failure.verdict, language);
    board_add_clue(hunt->work, board, language, clues);
    timing_add_clue(hunt, language, clues);
    if (wants_clue_runs(hunt)) {
        event_add_clue(hunt, language, clues);
        constant_add_clue(hunt, language, clues);
        twin_add_clue(hunt, language, clues);
    }
    if (report->diagnosis.count > 0 || clues->messages[CLUE_LATE_CRASH] ||
        clues->messages[CLUE_SLOW])
        return;
    if (hunt->explaining.ran_out && !clues->event)
        add_advice(hunt->work, report,
                   SAY(language, "There was no time to look for every clue.",
                       "시간이 모자라 단서를 모두 찾아보지는 못했습니다."));
    if (hunt->failure.verdict == VERDICT_WA || board->rounds > 0)
        add_advice(hunt->work, report, board_advice(hunt->work, hunt->problem, board, language));
}
