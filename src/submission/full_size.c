/* Runs a program on a folder's full-size tests, and on smaller sizes of one that it fails. */
#include <math.h>

#include "judge/problem_ops.h"
#include "submission/judging.h"

struct resizing {
    struct judging *judging;
    struct test test;
    enum verdict verdict; /* of the test at its own size */
    bool fails;           /* at this one */
};

/* A run that is timed gets a third of the limit, and says nothing if it needs more. */
static void run_resized(struct work *work, void *context)
{
    struct resizing *resizing = context;
    struct judging *judging = resizing->judging;
    const struct problem *problem = hunt_problem(judging->hunt);
    struct solved input = problem_ops(problem)->load_test(work, problem, &resizing->test);
    struct run_order order = order_to_solve(&input);

    if (resizing->verdict == VERDICT_TLE)
        order.time_limit_ns = judging->program.time_limit_ns / 3;

    struct result result = program_run(work, &judging->program, order);
    if (result.verdict == VERDICT_TLE)
        resizing->fails = true;
    else if (!judging_answer_has_wrapped(work, &input, result.output))
        resizing->fails = hunt_add_test(judging->hunt, &resizing->test, &input, &result).verdict ==
                          resizing->verdict;
}

static bool fails_at(struct resizing *resizing, int64_t count)
{
    struct work *work = resizing->judging->work;
    struct arena_mark mark = work_mark(work);

    resizing->test.count = count;
    resizing->test.is_resized = true;
    resizing->fails = false;
    try_if_legal(work, run_resized, resizing);
    work_rewind(work, mark);
    return resizing->fails;
}

/* Each try halves the ratio between a size that passes and one that fails, until it is near 1. The
 * hunt keeps the smallest failure that it is given. */
static void shrink_by_size(struct resizing *resizing)
{
    int64_t end_ns = clock_now_ns() + judging_share(resizing->judging, 50);

    for (int64_t passes = 0, fails = resizing->test.count;
         fails - passes > MAX(1, fails / 50) && clock_now_ns() < end_ns;) {
        int64_t middle = llround(sqrt((double)MAX(passes, 1) * (double)fails));

        middle = MAX(passes + 1, MIN(middle, fails - 1));
        *(fails_at(resizing, middle) ? &fails : &passes) = middle;
    }
}

/* An input that only just times out would pass on another machine, so a slow program keeps the
 * largest, and we measure it on the way there. */
static void time_by_size(struct resizing *resizing)
{
    static const int64_t fractions[] = {1000, 100, 30, 10, 4, 2};
    int64_t count = resizing->test.count;

    for (size_t i = 0; i < COUNT_OF(fractions); i++)
        if (count / fractions[i] > 0 && fails_at(resizing, count / fractions[i]))
            return;
}

static enum verdict run_full(struct judging *judging, const struct test *test)
{
    struct work *work = judging->work;
    const struct problem *problem = hunt_problem(judging->hunt);
    struct arena_mark mark = work_mark(work);
    struct solved input = problem_ops(problem)->load_test(work, problem, test);
    struct result result = judging_run_test(judging, test, &input, false);
    enum verdict verdict = VERDICT_AC;

    if (result.verdict == VERDICT_AC && judging_answer_has_wrapped(work, &input, result.output)) {
        judging->ruling.test_count--;
        judging->ruling.full_size = false;
    } else {
        verdict = judging_add_test(judging, test, &input, &result);
    }
    work_rewind(work, mark);
    return verdict;
}

void judging_run_full_size(struct work *work, void *context)
{
    struct judging *judging = context;
    const struct submission *submission = judging->submission;
    const struct problem *problem = hunt_problem(judging->hunt);
    struct ruling *ruling = &judging->ruling;

    judging_show(judging, (struct progress){.activity = ACTIVITY_FULL_SIZE});

    const struct full_tests *full = problem_ops(problem)->make_full_tests(work, problem);
    judging->has_all_tests = true;
    ruling->test_count += full->set.count;
    ruling->full_size = full->reach_limits;
    ruling->is_capped = full->is_capped;
    for (const struct test *test = full->set.tests; test != full->set.tests + full->set.count;
         test++) {
        struct resizing resizing = {judging, *test, .verdict = run_full(judging, test)};

        if (resizing.verdict == VERDICT_AC || submission->testing == TESTING_ALL)
            continue;
        if (resizing.verdict == VERDICT_TLE && submission->phase_ns[PHASE_EXPLAIN])
            time_by_size(&resizing);
        else if (resizing.verdict != VERDICT_TLE && submission->phase_ns[PHASE_SHRINK])
            shrink_by_size(&resizing);
        return;
    }
}
