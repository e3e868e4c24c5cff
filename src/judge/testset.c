#include "judge/testset.h"

#include <inttypes.h>

#include "base/asset.h"

void testset_add(struct buffer *tests, struct test test)
{
    test.number = (int)(tests->size / sizeof test);
    buffer_add_text(tests, BYTES_OF(test));
}

struct testset testset_of(const struct buffer *tests)
{
    return (struct testset){(int)(tests->size / sizeof(struct test)), (struct test *)tests->data};
}

static void add_stored(struct buffer *tests, const struct problem *problem, enum test_kind kind)
{
    const char *folder = work_printf(tests->work, "src/problems/%s/cases/", problem->id);
    size_t folder_size = strlen(folder);

    for (const struct asset *asset = assets; asset->path; asset++) {
        if (strncmp(asset->path, folder, folder_size) != 0 ||
            !text_ends_with(text_from(asset->path), ".in"))
            continue;

        struct text name = text_from(asset->path + folder_size);
        name.size -= strlen(".in");
        if (text_starts_with(name, "example-") == (kind == TEST_EXAMPLE))
            testset_add(tests, (struct test){.name = text_to_string(tests->work, name),
                                             .kind = kind,
                                             .stored = asset->contents});
    }
}

static void add_sweep(struct buffer *tests, const struct problem *problem,
                      const struct sweep *sweep)
{
    struct test test = {.kind = TEST_SWEEP, .sweep = sweep, .marks = sweep->marks};

    if (problem->builtin->format->max_cases) {
        while (sweep->marks[test.mark_count] != MARKS_END)
            test.mark_count++;
        test.name = work_printf(tests->work, "sweep-%s", sweep->name);
        testset_add(tests, test);
        return;
    }
    for (test.mark_count = 1; *test.marks != MARKS_END; test.marks++) {
        test.name = work_printf(tests->work, "sweep-%s-%" PRId64, sweep->name, *test.marks);
        testset_add(tests, test);
    }
}

struct testset testset_list(struct work *work, const struct problem *problem)
{
    static const uint32_t generated[SIZE_COUNT] = {8, 10, 5, 2};
    struct buffer tests = buffer_start(work);

    add_stored(&tests, problem, TEST_EXAMPLE);
    add_stored(&tests, problem, TEST_STORED);
    for (enum size size = SIZE_TINY; size < SIZE_COUNT; size++)
        for (uint32_t seed = 1; seed <= generated[size]; seed++)
            testset_add(&tests,
                        (struct test){.name = work_printf(work, "%s-%02u", size_names[size], seed),
                                      .kind = TEST_GENERATED,
                                      .seed = seed,
                                      .size = size});
    for (const struct sweep *sweep = problem->builtin->sweeps; sweep && sweep->name; sweep++)
        add_sweep(&tests, problem, sweep);
    for (const struct worst_case *worst = problem->builtin->worst_cases; worst->name; worst++)
        testset_add(&tests, (struct test){.name = worst->name, .kind = TEST_WORST, .worst = worst});
    return testset_of(&tests);
}

struct solved test_load(struct work *work, const struct problem *problem, const struct test *test)
{
    if (test->kind == TEST_GENERATED)
        return generate_input(work, problem, test->seed, test->size);
    if (test->kind == TEST_SWEEP)
        return generate_sweep(work, problem, test->sweep, test->marks, test->mark_count);
    if (test->kind == TEST_WORST)
        return generate_worst(work, problem, test->worst);
    return solve_raw(work, problem, test->stored);
}
