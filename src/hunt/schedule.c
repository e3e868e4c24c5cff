#include "hunt/schedule.h"

#include "judge/problem_ops.h"

enum {
    TINY_FIRST = 40,    /* so that a failure is small from the start, if it can be */
    OPENING_PERIOD = 25 /* until each worst case, and as many of size max, have had their turn */
};

struct schedule schedule_start(struct work *work, const struct problem *problem)
{
    struct schedule schedule = {problem, .set = problem_ops(problem)->list_tests(work, problem)};

    for (int i = 0; i < schedule.set.count; i++) {
        schedule.stored += schedule.set.tests[i].kind <= TEST_STORED;
        schedule.sweeps += schedule.set.tests[i].kind == TEST_SWEEP;
        schedule.worst += schedule.set.tests[i].kind == TEST_WORST;
    }
    return schedule;
}

/* The more a largest input holds, the rarer it is, so that it does not take all the time. */
static int64_t choose_period(struct work *work, const struct problem *problem)
{
    struct arena_mark mark = work_mark(work);
    struct solved largest = problem_generate(work, problem, 1, SIZE_MAXIMUM);

    work_rewind(work, mark);
    return 20 + (int64_t)largest.raw.size / 1000 + 5 * largest.input.count;
}

bool schedule_has(const struct schedule *schedule, int64_t number)
{
    return number < schedule->set.count || problem_has(schedule->problem, FEATURE_GENERATE);
}

struct test schedule_test(struct work *work, struct schedule *schedule, uint32_t seed,
                          int64_t number)
{
    int64_t turn = number - schedule->stored - TINY_FIRST - schedule->sweeps + 1;
    int64_t opening = turn % OPENING_PERIOD == 0 ? turn / OPENING_PERIOD : 0;

    seed = (uint32_t)rng_next(&(struct rng){seed}) + (uint32_t)number;
    if (number < schedule->stored || !problem_has(schedule->problem, FEATURE_GENERATE))
        return schedule->set.tests[number];
    if (turn <= -schedule->sweeps)
        return test_generated(seed, SIZE_TINY);
    if (turn <= 0)
        return schedule->set.tests[schedule->set.count - schedule->worst - 1 + turn];
    if (!schedule->problem->builtin)
        return test_generated(seed, SIZE_TINY);
    if (!schedule->period)
        schedule->period = choose_period(work, schedule->problem);
    if (opening > 0 && opening <= 2 * schedule->worst && opening % 2 == 0)
        return schedule->set.tests[schedule->set.count - opening / 2];
    if ((opening > 0 && opening <= 2 * schedule->worst + 1) || turn % schedule->period == 0)
        return test_generated(seed, SIZE_MAXIMUM);
    if (turn % (schedule->period < 100 ? 7 : 23) == 0)
        return test_generated(seed, SIZE_LARGE);
    return test_generated(seed, turn % 2 ? SIZE_SMALL : SIZE_TINY);
}
