/* Time and memory against input size. Generated inputs of every size are grouped by their bytes,
 * and each group shows its slowest input, reading included, and its largest arena. Usage:
 * bench/growth */
#include <stdio.h>

#include "judge/testset.h"

enum { GROUPS = 13, REPEATS = 5 }; /* a group spans a factor of 4 */

struct group {
    size_t bytes;
    int64_t time_ns;
    size_t memory;
};

struct timed_input {
    const struct problem *problem;
    struct text raw;
};

static void solve(struct work *work, void *context)
{
    const struct timed_input *input = context;

    solve_raw(work, input->problem, input->raw);
}

static void measure(struct group *groups, const struct problem *problem, struct text raw)
{
    struct group *group = &groups[(63 - __builtin_clzll(raw.size)) / 2];
    int64_t best_ns = INT64_MAX;

    for (int repeat = 0; repeat < REPEATS; repeat++) {
        struct work work;

        work_start(&work, &(struct work_limits){.quick = true}); /* on the finer wall clock */
        work_try(&work, solve, &(struct timed_input){problem, raw});

        int64_t spent_ns = deadline_spent_ns(&work.deadline);
        best_ns = spent_ns < best_ns ? spent_ns : best_ns;
        group->memory = work.arena.peak > group->memory ? work.arena.peak : group->memory;
        work_end(&work);
    }
    if (best_ns > group->time_ns) {
        group->time_ns = best_ns;
        group->bytes = raw.size;
    }
}

static void survey(struct work *work, void *context)
{
    static const uint32_t seeds[SIZE_COUNT] = {200, 200, 100, 3};
    const struct problem *problem = context;
    struct group groups[GROUPS] = {{0}};
    struct arena_mark mark = work_mark(work);

    for (enum size size = SIZE_TINY; size < SIZE_COUNT; size++)
        for (uint32_t seed = 0; seed < seeds[size]; seed++, work_rewind(work, mark))
            measure(groups, problem, generate_input(work, problem, seed, size).raw);
    for (const struct worst_case *worst = problem->builtin->worst_cases; worst->name; worst++)
        measure(groups, problem, generate_worst(work, problem, worst).raw);

    for (const struct group *group = groups; group != groups + GROUPS; group++)
        if (group->bytes)
            printf("| %s | %zu | %.1f | %zu |\n", problem->id, group->bytes,
                   (double)group->time_ns / NS_PER_US, group->memory / 1024);
}

int main(void)
{
    bool done = true;

    puts("| problem | input bytes | microseconds | arena KiB |\n|---|--:|--:|--:|");
    for (const struct problem *const *problem = problems; *problem && done; problem++) {
        struct work work;

        work_start(&work, NULL);
        done = work_try(&work, survey, (void *)*problem);
        work_end(&work);
    }
    return !done;
}
