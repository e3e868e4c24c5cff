/* Runs a program on the problem's tests. */
#include <stdio.h>
#include <sys/param.h>

#include "judge/problem_ops.h"
#include "submission/judging.h"

static enum verdict run_test(struct judging *judging, const struct test *test)
{
    struct work *work = judging->work;
    struct ruling *ruling = &judging->ruling;
    const struct problem *problem = hunt_problem(judging->hunt);
    struct arena_mark mark = work_mark(work);
    struct solved input = problem_ops(problem)->load_test(work, problem, test);
    struct result result = program_run(work, &judging->program, order_to_solve(&input));
    struct judgement judgement = hunt_add_test(judging->hunt, test, &input, &result);
    struct test_result *kept = &ruling->tests[test->number];

    *kept = (struct test_result){test->name, judgement.verdict, result.time_ns, result.memory,
                                 .errors_size = MIN(result.errors.size, sizeof kept->errors)};
    snprintf(kept->detail, sizeof kept->detail, "%s", judgement.detail);
    if (kept->errors_size)
        memcpy(kept->errors, result.errors.data + result.errors.size - kept->errors_size,
               kept->errors_size);
    ruling->tests_run++;
    ruling->tests_passed += judgement.verdict == VERDICT_AC;
    judging_show(judging, (struct progress){ACTIVITY_TESTS, .runs = ruling->tests_run,
                                            .tests = ruling->test_count, .ended = kept});
    work_rewind(work, mark);
    return kept->verdict;
}

static bool has_waited_enough(const struct judging *judging, int timeouts)
{
    enum { MOST_TIMEOUTS = 3, MOST_SECONDS = 10 };

    return !judging->submission->all_tests &&
           (timeouts >= MOST_TIMEOUTS ||
            timeouts * judging->program.time_limit_ns >= MOST_SECONDS * NS_PER_S);
}

void judging_run_tests(struct work *work, void *context)
{
    struct judging *judging = context;
    const struct testset *set = hunt_tests(judging->hunt);

    (void)work;
    judging_show(judging, (struct progress){ACTIVITY_TESTS, .tests = set->count});
    for (int i = 0, timeouts = 0; i < set->count && !has_waited_enough(judging, timeouts); i++)
        timeouts += run_test(judging, &set->tests[i]) == VERDICT_TLE;
}
