#include "judge/generate.h"

const char *const size_names[SIZE_COUNT] = {"tiny", "small", "large", "max"};

struct attempt {
    const struct problem *problem;
    generator_fn *generate;
    const struct sweep *sweep; /* in its place, if that is set */
    const int64_t *marks;      /* the value for each case; NULL for random ones */
    int cases;                 /* 0 for a random number */
    struct rng rng;
    enum size size;
    struct solved solved;
};

static int draw_case_count(struct attempt *attempt)
{
    static const int most[SIZE_COUNT] = {2, 5, 12};
    int limit = attempt->problem->builtin->format->max_cases;

    if (attempt->cases)
        return attempt->cases;
    if (limit == 0)
        return 1;
    return attempt->size == SIZE_MAXIMUM ? limit : rng_int(&attempt->rng, 1, most[attempt->size]);
}

static void draw_case(struct work *work, struct attempt *attempt, int index, void *one_case)
{
    const struct sweep *sweep = attempt->sweep;
    const struct draw draw = {work, &attempt->rng, attempt->size};

    if (!sweep)
        attempt->generate(&draw, one_case);
    else if (attempt->marks)
        sweep->generate(&draw, attempt->marks[index], one_case);
    else
        sweep->generate(&draw, rng_long(draw.rng, sweep->min, sweep->max), one_case);
}

/* Going by way of the text puts every generated input through the checks that a user's gets. */
static void draw_and_solve(struct work *work, void *context)
{
    struct attempt *attempt = context;
    struct buffer raw = buffer_start(work);
    struct arena_mark mark = work_mark(work);
    struct input input = {attempt->problem->builtin->format, draw_case_count(attempt), NULL};

    input.cases = work_alloc(work, (size_t)input.count, input.format->case_size);
    for (int index = 0; index < input.count; index++)
        draw_case(work, attempt, index, input_case(&input, index));
    input_write_raw(&raw, &input);
    work_rewind(work, mark);

    attempt->solved = solve_raw(work, attempt->problem, buffer_text(&raw));
}

static struct solved draw_until_legal(struct work *work, struct attempt *attempt)
{
    enum { TRIES = 1000 };
    struct arena_mark mark = work_mark(work);

    for (int tried = 0; tried < TRIES; tried++) {
        if (work_try(work, draw_and_solve, attempt))
            return attempt->solved;
        if (work->fault.code != FAULT_INVALID_INPUT)
            work_rethrow(work);
        work_rewind(work, mark);
    }
    work_fail(work, FAULT_INTERNAL, "the generator made no legal input: %s", work->fault.detail);
}

/* NULL half of the time. */
static const struct sweep *choose_sweep(const struct problem *problem, struct rng *rng)
{
    const struct sweep *sweeps = problem->builtin->sweeps;
    int count = 0;

    while (sweeps && sweeps[count].name)
        count++;
    return count && rng_percent(rng, 50) ? &sweeps[rng_int(rng, 0, count - 1)] : NULL;
}

struct solved generate_input(struct work *work, const struct problem *problem, uint32_t seed,
                             enum size size)
{
    struct rng rng = {(uint64_t)size << 32 | seed};
    struct attempt attempt = {
        .problem = problem, .generate = problem->builtin->generate, .size = size};

    attempt.rng.state = rng_next(&rng);
    if (size == SIZE_LARGE)
        attempt.sweep = choose_sweep(problem, &rng);
    return draw_until_legal(work, &attempt);
}

struct solved generate_worst(struct work *work, const struct problem *problem,
                             const struct worst_case *worst)
{
    struct attempt attempt = {
        .problem = problem,
        .generate = worst->generate,
        .rng = {text_hash(TEXT_HASH_START, text_from(worst->name))},
        .size = SIZE_MAXIMUM,
    };

    return draw_until_legal(work, &attempt);
}

struct solved generate_sweep(struct work *work, const struct problem *problem,
                             const struct sweep *sweep, const int64_t *marks, int count)
{
    struct attempt attempt = {
        .problem = problem,
        .sweep = sweep,
        .marks = marks,
        .cases = count,
        .rng = {text_hash((uint64_t)marks[0], text_from(sweep->name))},
        .size = SIZE_LARGE,
    };

    return draw_until_legal(work, &attempt);
}
