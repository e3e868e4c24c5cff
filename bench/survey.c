/* How good a problem's generator is: for each size, how large its inputs are, how its answers
 * spread, and how many of them expose each known mistake.
 * Usage: bench/survey PROBLEM */
#include <stdio.h>

#include "judge/generate.h"
#include "judge/wrong_model.h"

enum { MAX_SEEDS = 1000, MAX_MISTAKES = 128 };

struct tally {
    int seeds;
    size_t bytes;
    int distinct;
    int commonest;
    int exposed[MAX_MISTAKES];
};

static void tally_mistakes(struct work *work, const struct solved *solved, struct tally *tally)
{
    const struct problem *problem = solved->problem;
    int64_t right_ticks = right_model_ticks(work, solved);
    struct arena_mark mark = work_mark(work);

    for (int i = 0; problem->builtin->mistakes[i].id; i++, work_rewind(work, mark)) {
        struct wrong_model model = {&problem->builtin->mistakes[i], NULL};
        struct text output = wrong_model_run(work, solved, model, right_ticks, NULL).output;

        tally->exposed[i] += judge_output(work, solved, output).verdict != VERDICT_AC;
    }
}

static void tally_size(struct work *work, const struct problem *problem, enum size size,
                       struct tally *tally)
{
    uint64_t hashes[MAX_SEEDS];
    struct arena_mark mark = work_mark(work);

    for (int seed = 0; seed < tally->seeds; seed++, work_rewind(work, mark)) {
        struct solved solved = generate_input(work, problem, (uint32_t)seed, size);
        int alike = 1;

        hashes[seed] = text_hash(TEXT_HASH_START, solved.output);
        for (int earlier = 0; earlier < seed; earlier++)
            alike += hashes[earlier] == hashes[seed];
        tally->distinct += alike == 1;
        tally->commonest = alike > tally->commonest ? alike : tally->commonest;
        tally->bytes += solved.raw.size;
        if (size < SIZE_MAXIMUM)
            tally_mistakes(work, &solved, tally);
    }
}

static void survey(struct work *work, void *name)
{
    const struct problem *problem = problem_require(work, text_from(name));
    struct tally tallies[SIZE_COUNT] = {
        {.seeds = MAX_SEEDS}, {.seeds = 500}, {.seeds = 40}, {.seeds = 10}};

    printf("%-8s %8s %12s %10s %10s\n", "size", "inputs", "mean bytes", "answers", "commonest");
    for (enum size size = SIZE_TINY; size < SIZE_COUNT; size++) {
        struct tally *tally = &tallies[size];

        tally_size(work, problem, size, tally);
        printf("%-8s %8d %12zu %10d %9d%%\n", size_names[size], tally->seeds,
               tally->bytes / (size_t)tally->seeds, tally->distinct,
               100 * tally->commonest / tally->seeds);
    }
    printf("\n%-36s %7s %7s %7s\n", "inputs that expose", "tiny", "small", "large");
    for (int i = 0; problem->builtin->mistakes[i].id; i++) {
        printf("%-36s", mistake_name(work, problem, &problem->builtin->mistakes[i]));
        for (enum size size = SIZE_TINY; size < SIZE_MAXIMUM; size++)
            printf(" %6.1f%%", 100.0 * tallies[size].exposed[i] / tallies[size].seeds);
        putchar('\n');
    }
}

int main(int argc, char **argv)
{
    struct work work;

    work_start(&work, NULL);

    bool done = work_try(&work, survey, argc == 2 ? argv[1] : "");
    if (!done)
        fprintf(stderr, "survey: %s\n", work.fault.detail);
    work_end(&work);
    return !done;
}
