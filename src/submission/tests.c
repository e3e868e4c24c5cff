/* Runs a program on the problem's tests.
 *
 * With a deadline there may not be time for them all, and the large ones are the likeliest to fail
 * a program that passes the first. So every few turns go to the largest test that is left. Whatever
 * the order, the verdict is that of the failed test that the problem lists first. */
#include <stdio.h>
#include <sys/param.h>

#include "judge/problem_ops.h"
#include "runner/interrupt.h"
#include "submission/judging.h"

/* A program that hangs would cost its whole limit before the learner heard anything. So, until that
 * has happened once, a tiny input first gets a second. False if that settles nothing. */
static bool ends_soon(struct judging *judging, const struct test *test, struct run_order order,
                      struct result *result)
{
    enum { TINY_INPUT = 400 };
    struct work *work = judging->work;

    if (judging->has_been_slow || judging->submission->testing != TESTING_THEN_COUNT ||
        order.input.size > TINY_INPUT || judging->program.time_limit_ns < 2 * NS_PER_S)
        return false;
    order.time_limit_ns = NS_PER_S;
    *result = program_run(work, &judging->program, order);
    if (result->verdict != VERDICT_TLE)
        return true;

    const struct report running = {
        .source = test->name,
        .input = *order.solved,
        .judgement = {VERDICT_UNFINISHED, result->output,
                      .detail =
                          SAY(work->language, "still running after a second on this small input",
                              "이 작은 입력에서 1초가 지나도 끝나지 않고 있습니다")}};
    judging->has_been_slow = true;
    judging_show(judging,
                 (struct progress){ACTIVITY_TESTS, .runs = judging->ruling.tests_run,
                                   .tests = judging->ruling.test_count, .report = &running});
    return false;
}

struct result judging_run_test(struct judging *judging, const struct test *test,
                               const struct solved *input, bool warm)
{
    struct run_order order = order_to_solve(input);
    int64_t start_ns = clock_now_ns();

    order.warm = warm;
    judging->test_name = test->name;

    struct result result;
    if (!ends_soon(judging, test, order, &result))
        result = program_run(judging->work, &judging->program, order);
    judging->test_name = NULL;
    judging->longest_test_ns = MAX(judging->longest_test_ns, clock_now_ns() - start_ns);
    return result;
}

enum verdict judging_add_test(struct judging *judging, const struct test *test,
                              const struct solved *input, const struct result *result)
{
    struct ruling *ruling = &judging->ruling;
    struct judgement judgement = hunt_phase(judging->hunt) == PHASE_SEARCH
                                     ? hunt_add_test(judging->hunt, test, input, result)
                                     : judge_result(judging->work, input, result);
    struct test_result *kept = &ruling->tests[test->number];

    *kept = (struct test_result){test->name, judgement.verdict, result->time_ns, result->memory,
                                 .errors_size = MIN(result->errors.size, sizeof kept->errors)};
    snprintf(kept->detail, sizeof kept->detail, "%s", judgement.detail);
    memcpy(kept->errors, result->errors.data + result->errors.size - kept->errors_size,
           kept->errors_size);
    ruling->tests_run++;
    ruling->tests_passed += judgement.verdict == VERDICT_AC;
    if (hunt_phase(judging->hunt) == PHASE_SEARCH)
        judging_show(judging, (struct progress){ACTIVITY_TESTS, .runs = ruling->tests_run,
                                                .tests = ruling->test_count, .ended = kept});
    return kept->verdict;
}

static enum verdict run_test(struct judging *judging, const struct test *test)
{
    struct work *work = judging->work;
    const struct problem *problem = hunt_problem(judging->hunt);
    struct arena_mark mark = work_mark(work);
    struct solved input = problem_ops(problem)->load_test(work, problem, test);
    struct result result = judging_run_test(judging, test, &input,
                                            judging->submission->testing == TESTING_IN_SEARCH ||
                                                hunt_phase(judging->hunt) != PHASE_SEARCH);
    enum verdict verdict = judging_add_test(judging, test, &input, &result);

    work_rewind(work, mark);
    return verdict;
}

/* About how many bytes its input has, as far as that is known before it is made. */
static size_t guess_size(const struct test *test)
{
    static const size_t generated[SIZE_COUNT] = {0, 1000, 30000, 1000000};

    if (test->kind == TEST_GENERATED)
        return generated[test->size];
    if (test->kind == TEST_SWEEP || test->kind == TEST_WORST)
        return generated[test->kind == TEST_SWEEP ? SIZE_LARGE : SIZE_MAXIMUM];
    return test->stored.size;
}

/* The first, or else the largest, of the tests of at most that size that have not been run. */
static const struct test *choose_test(const struct hunt *hunt, size_t most_size, bool largest)
{
    const struct testset *set = hunt_tests(hunt);
    const struct test *chosen = NULL;

    for (const struct test *test = set->tests; test != set->tests + set->count; test++)
        if (!hunt_has_run(hunt, test) && guess_size(test) <= most_size &&
            (!chosen || (largest && guess_size(test) >= guess_size(chosen))))
            chosen = test;
    return chosen;
}

bool judging_has_waited_enough(const struct judging *judging, int timeouts)
{
    enum { MOST_TIMEOUTS = 3, MOST_SECONDS = 10 };

    return judging->submission->testing != TESTING_ALL &&
           (timeouts >= MOST_TIMEOUTS ||
            timeouts * judging->program.time_limit_ns >= MOST_SECONDS * NS_PER_S);
}

/* A large test that fails out of its turn must not hide a failure on a small one. */
void judging_run_tests(struct work *work, void *context)
{
    enum { LARGEST_EVERY = 4, SMALL_TEST = 1000 };
    struct judging *judging = context;
    bool takes_largest = judging->submission->deadline_ns;
    size_t most_size = SIZE_MAX;
    int timeouts = 0;

    (void)work;
    judging_show(judging, (struct progress){ACTIVITY_TESTS, .tests = judging->ruling.test_count});
    for (int turn = 1; !judging_has_waited_enough(judging, timeouts); turn++) {
        bool largest = takes_largest && turn % LARGEST_EVERY == 0;
        const struct test *test = choose_test(judging->hunt, most_size, largest);

        if (!test)
            return;

        enum verdict verdict = run_test(judging, test);
        timeouts += verdict == VERDICT_TLE;
        if (verdict == VERDICT_AC || judging->submission->testing >= TESTING_TO_TIMEOUTS)
            continue;
        if (!largest || guess_size(test) <= SMALL_TEST)
            return;
        takes_largest = false;
        most_size = SMALL_TEST;
        timeouts = 0;
        interrupt_at(clock_now_ns() + judging_share(judging, 50)); /* the rest is for the hunt */
    }
}

void judging_count_tests(struct work *work, void *context)
{
    struct judging *judging = context;
    const struct testset *set = hunt_tests(judging->hunt);

    (void)work;
    interrupt_at(clock_now_ns() + judging_share(judging, 50));
    if (judging->submission->resume)
        judging->ruling.tests_passed = 0;
    for (int i = 0; i < set->count; i++)
        if (judging->ruling.tests[i].verdict == VERDICT_UNFINISHED &&
            run_test(judging, &set->tests[i]) == VERDICT_TLE)
            return;
}

void judging_finish_tests(struct work *work, void *context)
{
    struct judging *judging = context;
    int64_t end_ns = clock_now_ns() + SUBMISSION_OVERTIME_NS;

    (void)work;
    for (const struct test *test; !hunt_has_failure(judging->hunt) && clock_now_ns() < end_ns &&
                                  (test = choose_test(judging->hunt, SIZE_MAX, false));)
        run_test(judging, test);
}
