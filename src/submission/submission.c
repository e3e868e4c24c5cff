/* A runner is stopped at the submission's deadline, and then all is lost. So each part of the work
 * is interrupted shortly before that. No run ever gets less than its time limit and then a verdict:
 * if the work was cut short and nothing has failed, the verdict is UNFINISHED. */
#include "folder/programs.h"
#include "judge/problem_ops.h"
#include "runner/interrupt.h"
#include "submission/lines.h"

/* Does a part of the work in most of the time that is left. False if it failed. */
static bool try_in_time(struct judging *judging, void (*part)(struct work *, void *))
{
    interrupt_at(clock_now_ns() + judging_share(judging, 90));

    bool finished = work_try(judging->work, part, judging);
    interrupt_at(0);
    if (!finished)
        judging->ruling.interrupted |= interrupt_take_request();
    return finished;
}

/* For a part that the verdict rests on. False if it was interrupted; other faults are passed on. */
static bool finish_in_time(struct judging *judging, void (*part)(struct work *, void *))
{
    struct work *work = judging->work;

    if (judging->ruling.interrupted)
        return false;
    if (try_in_time(judging, part))
        return true;
    if (work->fault.code != FAULT_INTERRUPTED)
        work_rethrow(work);
    program_cancel_runs(work, &judging->program);
    return false;
}

static void start_program(struct work *work, void *context)
{
    struct judging *judging = context;
    const struct submission *submission = judging->submission;
    const struct problem *problem = submission->options.problem;
    struct program *program = &judging->program;
    struct source source = submission->source;

    source.is_for_baekjoon = problem->is_baekjoons;
    if (!problem->builtin)
        problem_ops(problem)->settle_limit(work, problem);
    if (!problem->builtin && !submission->input)
        problem_ops(problem)->prefetch(work, problem);
    if (submission->command) {
        program_start_command(work, program, submission->command, &submission->options);
        return;
    }
    judging_show(judging, (struct progress){.activity = ACTIVITY_COMPILE});
    if (!program_start_source(work, program, &source, &submission->options)) {
        judging->ruling.verdict = VERDICT_CE;
        judging->ruling.compiler = program->build.messages;
        judging->ruling.compiler_line = program->build.error_line;
    }
}

bool judging_start_other(struct judging *judging, const struct source *source)
{
    struct program_options options = judging->submission->options;

    options.jobs = 1;
    options.cold = false;
    program_stop(&judging->other);
    judging->other = (struct program){0};
    return program_start_source(judging->work, &judging->other, source, &options);
}

static enum verdict run_on(struct judging *judging, const struct solved *input, int64_t limit_ns)
{
    struct run_order order = order_to_solve(input);
    struct report *run = &judging->ruling.report;

    order.time_limit_ns = limit_ns;

    struct result result = program_run(judging->work, &judging->program, order);
    run->judgement = judge_result(judging->work, input, &result);
    run->judgement.output = result.output;
    run->has_odd_layout = run->judgement.has_odd_layout;
    run->input = *input;
    run->crash = result.crash;
    run->errors = result.errors;
    return run->judgement.verdict;
}

/* It sets the verdict, unless the tests are to follow. */
static void run_given_inputs(struct work *work, void *context)
{
    struct judging *judging = context;
    const struct submission *submission = judging->submission;
    enum verdict verdict = VERDICT_AC;

    (void)work;
    for (int i = 0; i < submission->first_input_count && verdict == VERDICT_AC; i++)
        verdict = run_on(judging, &submission->first_inputs[i], submission->first_limit_ns);
    if (submission->input && verdict == VERDICT_AC)
        judging->ruling.verdict = run_on(judging, submission->input, 0);
    else if (verdict != VERDICT_AC)
        judging->ruling.verdict = verdict;
}

static void start_hunt(struct work *work, void *context)
{
    struct judging *judging = context;
    const struct submission *submission = judging->submission;

    judging_show(judging, (struct progress){.activity = ACTIVITY_PREPARE});
    judging->hunt = hunt_start(work, submission->options.problem,
                               (struct hunt_options){submission->seed, submission->max_runs,
                                                     judging->program.time_limit_ns});
}

/* The search leaves room for its last run to take as long as a test did. */
static void plan_phases(struct judging *judging)
{
    static const int shares[PHASE_DONE] = {55, 25, 10};

    for (enum phase phase = 0; phase < PHASE_DONE; phase++)
        judging->phase_ns[phase] = MIN(judging->submission->phase_ns[phase],
                                       MAX(judging_share(judging, shares[phase]) -
                                               (phase == PHASE_SEARCH) * judging->longest_test_ns,
                                           0));
}

/* After a failure that can be shown, /submit counts the hidden tests with the rest. */
static bool finish_hidden(struct judging *judging)
{
    if (hunt_has_failure(judging->hunt) && judging->submission->testing < TESTING_TO_TIMEOUTS)
        return true;
    return finish_in_time(judging, judging_run_hidden) || hunt_has_failure(judging->hunt);
}

/* Making the full-size tests takes time, so they come last: it must not delay a failure that a
 * small input shows. */
static bool finish_full_size(struct judging *judging)
{
    const struct problem *problem = hunt_problem(judging->hunt);

    /* A contest's own tests decide. Ours only look for an input that can be shown. */
    if (!problem->builtin && !judging->hidden_failure)
        judging->has_all_tests |= programs_files(judging->work, folder_of(problem)).is_from_contest;
    if (judging->has_all_tests ||
        (hunt_has_failure(judging->hunt) && judging->submission->testing != TESTING_ALL))
        return true;

    bool finished = finish_in_time(judging, judging_run_full_size);
    if (hunt_failure_is_hard_to_edit(judging->hunt))
        judging->phase_ns[PHASE_SHRINK] = 0;
    return finished || hunt_has_failure(judging->hunt);
}

/* False if it was cut short before a failure was found. */
static bool find_and_shrink(struct judging *judging)
{
    if (judging->submission->testing != TESTING_IN_SEARCH &&
        !finish_in_time(judging, judging_run_tests) && !hunt_has_failure(judging->hunt))
        return false;
    plan_phases(judging);
    return finish_in_time(judging, judging_search) &&
           finish_in_time(judging, judging_finish_tests) && finish_hidden(judging) &&
           finish_full_size(judging) && finish_in_time(judging, judging_shrink);
}

/* Shows the failure, and says whether the rest is to wait. A full-size test cannot be saved. */
static bool pauses(struct work *work, struct judging *judging)
{
    const struct submission *submission = judging->submission;
    struct report *report = &judging->ruling.report;

    *report = hunt_report_failure(judging->hunt, work->language);
    judging_check_answer(work, report);
    judging_show(judging, (struct progress){ACTIVITY_HUNT, PHASE_EXPLAIN, hunt_runs(judging->hunt),
                                            .report = report});
    return submission->should_pause && report->test.kind != TEST_FULL &&
           submission->should_pause(submission->context);
}

static void explain(struct judging *judging, enum verdict verdict)
{
    if (judging->submission->testing == TESTING_THEN_COUNT && verdict != VERDICT_TLE &&
        finish_in_time(judging, judging_count_tests))
        finish_in_time(judging, judging_run_hidden);
    judging->phase_ns[PHASE_EXPLAIN] =
        MIN(judging->submission->phase_ns[PHASE_EXPLAIN], judging_share(judging, 50));
    finish_in_time(judging, judging_explain);
}

static void test_and_hunt(struct work *work, struct judging *judging)
{
    enum { FEW_INPUTS = 100 };
    const struct submission *submission = judging->submission;
    struct ruling *ruling = &judging->ruling;
    struct report *report = &ruling->report;

    ruling->full_size = judging->has_all_tests = report->problem->builtin;
    if (submission->resume) {
        submission->resume(work, judging->hunt, ruling, submission->context);
        judging->search_ns = report->search_ns;
        explain(judging, hunt_report_failure(judging->hunt, work->language).judgement.verdict);
    } else if (find_and_shrink(judging) && hunt_has_failure(judging->hunt)) {
        if (pauses(work, judging))
            ruling->paused = judging->hunt;
        else
            explain(judging, report->judgement.verdict);
    }
    if (!ruling->paused && hunt_phase(judging->hunt) != PHASE_DONE)
        hunt_finish(judging->hunt);
    if (!ruling->paused)
        *report = hunt_report(judging->hunt, work->language);
    report->diagnosis.cut_short |= ruling->paused != NULL;
    report->search_ns = judging->search_ns;
    ruling->is_short = submission->testing < TESTING_TO_TIMEOUTS &&
                       problem_has(report->problem, FEATURE_GENERATE) &&
                       report->runs - report->tests_run < FEW_INPUTS;
    report->tests_run += judging->hidden_run;
    report->runs += judging->hidden_run;
    ruling->is_hidden = judging->hidden_failure && !report->found;
    if (ruling->is_hidden) {
        ruling->verdict = judging->hidden_failure->verdict;
        ruling->detail = judging->hidden_failure->detail;
    } else if (report->found ||
               (judging->has_all_tests && report->tests_run == ruling->test_count &&
                !judging->program.stopped_after_ns)) {
        ruling->verdict = report->judgement.verdict;
    }
    ruling->full_size &= ruling->verdict != VERDICT_UNFINISHED;
}

static const char *describe_unfinished(struct work *work, const struct judging *judging)
{
    const struct program *program = &judging->program;
    const struct ruling *ruling = &judging->ruling;
    struct buffer out = buffer_start(work);

    if (!judging->hunt && !program->stopped_after_ns)
        return SAY(
            work->language,
            "the time for this submission ran out before your program could be run; try again",
            "프로그램을 실행하기 전에 이 제출에 주어진 시간이 다 되었습니다. 다시 시도하세요");
    buffer_add(&out, SAY(work->language, "nothing failed, but the time ran out",
                         "틀린 것은 없지만 채점할 시간이 모자랐습니다"));
    if (ruling->report.tests_run < ruling->test_count)
        buffer_printf(&out,
                      SAY(work->language, " with %d of the %d tests left",
                          ". 테스트 %2$d개 중 %1$d개가 남았습니다"),
                      ruling->test_count - ruling->report.tests_run, ruling->test_count);
    else if (!judging->has_all_tests && judging->hunt)
        buffer_add(
            &out,
            SAY(work->language,
                " before the full-size tests were made; what is made is kept, so try again",
                ". 최대 크기의 테스트를 아직 다 만들지 못했습니다. 만든 것은 보관되니 다시 시도하세요"));
    if (program->stopped_after_ns)
        buffer_printf(
            &out,
            SAY(work->language,
                "; a run%s%s was stopped after %.1f s, before its limit of %g s of CPU time",
                ". %s%s 실행을 %.1f초 만에 멈췄습니다(CPU 시간 제한 %g초)"),
            judging->test_name ? SAY(work->language, " on ", "테스트 ")
                               : SAY(work->language, "", "마지막"),
            judging->test_name ? judging->test_name : "",
            (double)program->stopped_after_ns / NS_PER_S,
            (double)program->time_limit_ns / NS_PER_S);
    return buffer_string(&out);
}

/* The verdict stands by now, so no fault in a further part may cost us the ruling. */
static void add_if_possible(struct judging *judging, void (*part)(struct work *, void *))
{
    if (judging->ruling.interrupted)
        return;
    judging->ruling.report.diagnosis.cut_short |= !try_in_time(judging, part);
    program_stop(&judging->other);
}

static void list_tests(struct work *work, struct judging *judging)
{
    const struct problem *problem = judging->submission->options.problem;
    struct ruling *ruling = &judging->ruling;
    struct testset shown = {0};

    if (!judging->submission->input) {
        shown = problem_ops(problem)->list_tests(work, problem);
        judging->hidden = problem_hidden_tests(work, problem);
    }
    ruling->test_count = shown.count + judging->hidden.count;
    ruling->test_room = ruling->test_count + MOST_FULL_TESTS;
    ruling->tests = work_alloc(work, (size_t)ruling->test_room, sizeof *ruling->tests);
    for (int i = 0; i < ruling->test_count; i++) {
        bool is_hidden = i >= shown.count;

        ruling->tests[is_hidden ? i + MOST_FULL_TESTS : i] = (struct test_result){
            is_hidden ? judging->hidden.tests[i - shown.count].name : shown.tests[i].name,
            VERDICT_UNFINISHED, .is_hidden = is_hidden};
    }
}

/* The verdict is UNFINISHED until the work shows otherwise. */
static void judge(struct work *work, void *context)
{
    struct judging *judging = context;
    const struct submission *submission = judging->submission;
    const struct problem *problem = submission->options.problem;
    struct ruling *ruling = &judging->ruling;

    ruling->verdict = VERDICT_UNFINISHED;
    ruling->report = (struct report){.problem = problem, .seed = submission->seed};
    list_tests(work, judging);
    if (finish_in_time(judging, start_program) && ruling->verdict != VERDICT_CE &&
        finish_in_time(judging, run_given_inputs) && ruling->verdict == VERDICT_UNFINISHED &&
        finish_in_time(judging, start_hunt))
        test_and_hunt(work, judging);
    if (ruling->verdict == VERDICT_UNFINISHED)
        ruling->detail = describe_unfinished(work, judging);
    ruling->toolchain = judging->program.build.toolchain;
    ruling->code = judging->program.build.unit.code;
    ruling->cost = judging->program.cost;
    ruling->time_limit_ns = judging->program.time_limit_ns;
    ruling->memory_limit = judging->program.memory_limit;
    judging_add_notes(judging);
    if (!submission->wants_lines || !ruling->toolchain || ruling->verdict >= RUN_VERDICTS ||
        ruling->is_hidden)
        return;
    add_if_possible(judging,
                    ruling->toolchain->tracing->tracer ? judging_find_lines : judging_read_crash);
    add_if_possible(judging, judging_try_faster_toolchain);
    if (submission->repair_ns && ruling->toolchain->syntax && ruling->verdict != VERDICT_AC &&
        !ruling->paused)
        add_if_possible(judging, judging_repair);
}

struct ruling submission_judge(struct work *work, const struct submission *submission)
{
    struct judging judging = {.work = work, .submission = submission};
    bool judged = work_try(work, judge, &judging);

    program_stop(&judging.program);
    program_stop(&judging.other);
    if (!judged)
        work_rethrow(work);
    return judging.ruling;
}

bool judging_passes_instead(struct judging *judging, struct submission *other,
                            struct ruling *ruling)
{
    other->options = judging->submission->options;
    *ruling = submission_judge(judging->work, other);
    judging->ruling.interrupted |= ruling->interrupted;
    return ruling->verdict == VERDICT_AC;
}
