/* A runner is stopped at the submission's deadline, and then all is lost. So each part of the work
 * takes only a share of the time that is left, and is interrupted if it would overstay that. */
#include <sys/param.h>

#include "judge/problem_ops.h"
#include "runner/interrupt.h"
#include "submission/judging.h"

static int64_t share_of_time_left(const struct judging *judging, int percent)
{
    int64_t deadline_ns = judging->submission->deadline_ns;

    return deadline_ns ? MAX(deadline_ns - clock_now_ns(), NS_PER_MS) * percent / 100
                       : WORK_ENDLESS;
}

/* Does a part of the work within that time. False if it was interrupted. */
static bool finish_within(struct judging *judging, int64_t ns, void (*part)(struct work *, void *))
{
    struct work *work = judging->work;

    if (judging->ruling.interrupted)
        return false;
    interrupt_at(clock_now_ns() + ns);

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

static void run_once(struct work *work, struct judging *judging)
{
    const struct solved *input = judging->submission->input;
    struct result result = program_run(work, &judging->program, order_to_solve(input));
    struct ruling *ruling = &judging->ruling;

    ruling->report.input = *input;
    ruling->report.judgement = judge_result(work, input, &result);
    ruling->report.judgement.output = result.output;
    ruling->report.crash = result.crash;
    ruling->report.errors = result.errors;
    ruling->verdict = ruling->report.judgement.verdict;
    ruling->time_ns = result.time_ns;
    ruling->memory = result.memory;
}

static void test_and_hunt(struct work *work, struct judging *judging)
{
    static const int shares[PHASE_DONE] = {55, 25, 10};
    const struct submission *submission = judging->submission;
    struct ruling *ruling = &judging->ruling;

    judging_show(judging, (struct progress){.activity = ACTIVITY_PREPARE});
    judging->hunt = hunt_start(work, submission->options.problem,
                               (struct hunt_options){submission->seed, submission->max_runs,
                                                     judging->program.time_limit_ns});
    if (submission->tests_first &&
        !finish_within(judging, share_of_time_left(judging, 80), judging_run_tests) &&
        !ruling->tests_run)
        work_rethrow(work);
    for (enum phase phase = 0; phase < PHASE_DONE; phase++)
        judging->phase_ns[phase] =
            MIN(submission->phase_ns[phase], share_of_time_left(judging, shares[phase]));
    if (!finish_within(judging, share_of_time_left(judging, 90), judging_hunt))
        hunt_finish(judging->hunt);
    ruling->report = hunt_report(judging->hunt, work->language);
    ruling->report.search_ns = judging->search_ns;
    ruling->verdict = ruling->report.judgement.verdict;
}

/* False for a compile error. */
static bool start_program(struct work *work, struct judging *judging)
{
    const struct submission *submission = judging->submission;
    struct program *program = &judging->program;

    if (submission->command) {
        program_start_command(work, program, submission->command, &submission->options);
        return true;
    }
    judging_show(judging, (struct progress){.activity = ACTIVITY_COMPILE});
    return program_start_source(work, program, &submission->source, &submission->options);
}

static void judge(struct work *work, void *context)
{
    struct judging *judging = context;
    const struct submission *submission = judging->submission;
    const struct problem *problem = submission->options.problem;
    struct program *program = &judging->program;
    struct ruling *ruling = &judging->ruling;
    int64_t longest_run_ns = roundup(share_of_time_left(judging, 50), NS_PER_S);

    ruling->report = (struct report){.problem = problem, .seed = submission->seed};
    if (!submission->input)
        ruling->test_count = problem_ops(problem)->list_tests(work, problem).count;
    ruling->tests = work_alloc(work, (size_t)ruling->test_count + 1, sizeof *ruling->tests);
    if (start_program(work, judging)) {
        /* With a limit past the deadline, a program that hangs would get no verdict. */
        judging->full_time_limit_ns = program->time_limit_ns;
        program->time_limit_ns = MIN(program->time_limit_ns, longest_run_ns);
        (submission->input ? run_once : test_and_hunt)(work, judging);
    } else {
        ruling->verdict = VERDICT_CE;
        ruling->compiler = program->build.messages;
        ruling->compiler_line = program->build.error_line;
    }
    ruling->toolchain = program->build.toolchain;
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
