/* Runs a program on a problem's hidden tests. Nothing of such a run leaves this file but its
 * verdict, its time and its memory: the hunt never hears of it, and it has a process of its own. */
#include <stdio.h>

#include "folder/programs.h"
#include "judge/problem_ops.h"
#include "submission/judging.h"

struct hidden_run {
    struct judging *judging;
    const struct test *test;
    struct test_result *kept;
};

static void run_and_judge(struct work *work, void *context)
{
    const struct hidden_run *run = context;
    const struct problem *problem = hunt_problem(run->judging->hunt);
    struct solved input = problem_ops(problem)->load_test(work, problem, run->test);
    struct run_order order = order_to_solve(&input);

    order.is_hidden = true;

    struct result result = program_run(work, &run->judging->program, order);
    run->kept->verdict = judge_result(work, &input, &result).verdict;
    run->kept->time_ns = result.time_ns;
    run->kept->memory = result.memory;
}

/* The message of a fault may quote the test. */
static void run_test(struct work *work, struct hidden_run run)
{
    struct arena_mark mark = work_mark(work);

    run.judging->test_name = run.test->name;
    if (!work_try(work, run_and_judge, &run)) {
        if (work->fault.code == FAULT_INTERRUPTED || work->fault.code == FAULT_INTERNAL)
            work_rethrow(work);
        problem_blame(
            work, hunt_problem(run.judging->hunt), NULL,
            work_printf(work,
                        SAY(work->language,
                            "the hidden test %s could not be judged; gavel verify says more",
                            "숨긴 테스트(%s)를 채점하지 못했습니다. gavel verify로 확인하세요"),
                        run.test->name));
    }
    run.judging->test_name = NULL;
    work_rewind(work, mark);
    if (run.kept->verdict != VERDICT_AC)
        snprintf(run.kept->detail, sizeof run.kept->detail,
                 SAY(work->language, "the hidden test %s fails, and hidden tests are not shown",
                     "숨긴 테스트(%s)에서 틀렸습니다. 숨긴 테스트의 내용은 볼 수 없습니다"),
                 run.test->name);
}

void judging_run_hidden(struct work *work, void *context)
{
    struct judging *judging = context;
    struct ruling *ruling = &judging->ruling;
    struct test_result *results = ruling->tests + ruling->test_room - judging->hidden.count;
    bool counts_all = judging->submission->testing >= TESTING_THEN_COUNT;

    /* What the user's program or reference has left alive in a host could watch these runs. */
    if (judging->hidden_run < judging->hidden.count) {
        program_stop_hosts(&judging->program);
        programs_stop_hosts(work, folder_of(hunt_problem(judging->hunt)));
    }
    for (int timeouts = 0; judging->hidden_run < judging->hidden.count &&
                           (counts_all || !judging->hidden_failure) &&
                           !judging_has_waited_enough(judging, timeouts);) {
        struct test_result *kept = &results[judging->hidden_run];

        run_test(work,
                 (struct hidden_run){judging, &judging->hidden.tests[judging->hidden_run], kept});
        judging->hidden_run++;
        ruling->tests_run++;
        ruling->tests_passed += kept->verdict == VERDICT_AC;
        timeouts += kept->verdict == VERDICT_TLE;
        if (kept->verdict != VERDICT_AC && !judging->hidden_failure)
            judging->hidden_failure = kept;
        if (hunt_phase(judging->hunt) == PHASE_SEARCH)
            judging_show(judging, (struct progress){ACTIVITY_TESTS, .runs = ruling->tests_run,
                                                    .tests = ruling->test_count, .ended = kept});
    }
}
