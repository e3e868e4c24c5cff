/* A runner is stopped at the submission's deadline, and then all is lost. So each part of the work
 * is interrupted shortly before that. No run ever gets less than its time limit and then a verdict:
 * if the work was cut short and nothing has failed, the verdict is UNFINISHED. */
#include "judge/problem_ops.h"
#include "runner/interrupt.h"
#include "submission/judging.h"

/* Does a part of the work in most of the time that is left. False if it was interrupted. */
static bool finish_in_time(struct judging *judging, void (*part)(struct work *, void *))
{
    struct work *work = judging->work;

    if (judging->ruling.interrupted)
        return false;
    interrupt_at(clock_now_ns() + judging_share(judging, 90));

    bool finished = work_try(work, part, judging);
    interrupt_at(0);
    if (finished)
        return true;
    if (work->fault.code != FAULT_INTERRUPTED)
        work_rethrow(work);
    program_cancel_runs(work, &judging->program);
    judging->ruling.interrupted = interrupt_take_request();
    return false;
}

static void start_program(struct work *work, void *context)
{
    struct judging *judging = context;
    const struct submission *submission = judging->submission;
    struct program *program = &judging->program;

    if (submission->command) {
        program_start_command(work, program, submission->command, &submission->options);
        return;
    }
    judging_show(judging, (struct progress){.activity = ACTIVITY_COMPILE});
    if (!program_start_source(work, program, &submission->source, &submission->options)) {
        judging->ruling.verdict = VERDICT_CE;
        judging->ruling.compiler = program->build.messages;
        judging->ruling.compiler_line = program->build.error_line;
    }
}

static void run_once(struct work *work, void *context)
{
    struct judging *judging = context;
    const struct solved *input = judging->submission->input;
    struct result result = program_run(work, &judging->program, order_to_solve(input));
    struct ruling *ruling = &judging->ruling;
    struct report *run = &ruling->report;

    run->judgement = judge_result(work, input, &result);
    run->judgement.output = result.output;
    run->has_odd_layout = run->judgement.has_odd_layout;
    run->input = *input;
    run->crash = result.crash;
    run->errors = result.errors;
    ruling->verdict = run->judgement.verdict;
    ruling->time_ns = result.time_ns;
    ruling->memory = result.memory;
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

static void test_and_hunt(struct work *work, struct judging *judging)
{
    struct ruling *ruling = &judging->ruling;
    bool goes_on = !judging->submission->tests_first ||
                   finish_in_time(judging, judging_run_tests) || hunt_has_failure(judging->hunt);

    plan_phases(judging);
    if (goes_on && finish_in_time(judging, judging_search) &&
        (hunt_phase(judging->hunt) != PHASE_SEARCH ||
         finish_in_time(judging, judging_finish_tests)))
        finish_in_time(judging, judging_hunt);
    if (hunt_phase(judging->hunt) != PHASE_DONE)
        hunt_finish(judging->hunt);
    ruling->report = hunt_report(judging->hunt, work->language);
    ruling->report.search_ns = judging->search_ns;
    if (ruling->report.found ||
        (ruling->report.tests_run == ruling->test_count && !judging->program.stopped_after_ns))
        ruling->verdict = ruling->report.judgement.verdict;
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

/* The verdict is UNFINISHED until the work shows otherwise. */
static void judge(struct work *work, void *context)
{
    struct judging *judging = context;
    const struct submission *submission = judging->submission;
    const struct problem *problem = submission->options.problem;
    struct ruling *ruling = &judging->ruling;

    ruling->verdict = VERDICT_UNFINISHED;
    ruling->report = (struct report){.problem = problem, .seed = submission->seed};
    if (!submission->input)
        ruling->test_count = problem_ops(problem)->list_tests(work, problem).count;
    ruling->tests = work_alloc(work, (size_t)ruling->test_count + 1, sizeof *ruling->tests);
    if (finish_in_time(judging, start_program) && ruling->verdict != VERDICT_CE) {
        if (submission->input)
            finish_in_time(judging, run_once);
        else if (finish_in_time(judging, start_hunt))
            test_and_hunt(work, judging);
    }
    if (ruling->verdict == VERDICT_UNFINISHED)
        ruling->detail = describe_unfinished(work, judging);
    ruling->toolchain = judging->program.build.toolchain;
    judging_add_notes(judging);
}

struct ruling submission_judge(struct work *work, const struct submission *submission)
{
    struct judging judging = {.work = work, .submission = submission};
    bool judged = work_try(work, judge, &judging);

    program_stop(&judging.program);
    if (!judged)
        work_rethrow(work);
    return judging.ruling;
}
