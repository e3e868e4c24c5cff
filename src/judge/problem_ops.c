#include "judge/problem_ops.h"

const struct problem_ops *problem_ops(const struct problem *problem)
{
    static const struct problem_ops built_in = {
        .statement = problem_statement,
        .list_tests = testset_list,
        .load_test = test_load,
        .solve = solve_raw,
        .judge = judge_output,
        .simplify_start = simplify_start,
        .simplify_next = simplify_next,
    };

    return problem->builtin ? &built_in : problem->ops;
}

struct testset problem_hidden_tests(struct work *work, const struct problem *problem)
{
    return problem->builtin ? (struct testset){0} : problem->ops->list_hidden_tests(work, problem);
}

struct testset problem_all_tests(struct work *work, const struct problem *problem)
{
    struct testset listed = problem_ops(problem)->list_tests(work, problem);

    if (problem->builtin)
        return listed;

    struct testset full = problem_ops(problem)->make_full_tests(work, problem)->set;
    struct buffer all = buffer_start(work);
    for (int i = 0; i < listed.count + full.count; i++)
        testset_add(&all, i < listed.count ? listed.tests[i] : full.tests[i - listed.count]);
    return testset_of(&all);
}

static const struct test *find_test(struct testset set, struct text name)
{
    for (const struct test *test = set.tests; test != set.tests + set.count; test++)
        if (text_is(name, test->name))
            return test;
    return NULL;
}

const struct test *problem_require_test(struct work *work, const struct problem *problem,
                                        struct text name)
{
    struct testset set = problem_ops(problem)->list_tests(work, problem);
    struct nearest nearest = nearest_to(name);

    problem_require_feature(work, problem, FEATURE_TESTS);

    const struct test *found = find_test(set, name);
    if (!found && (text_starts_with(name, "max") || text_starts_with(name, "extreme"))) {
        set = problem_all_tests(work, problem);
        found = find_test(set, name);
    }
    if (found)
        return found;
    if (!set.count)
        work_fail(work, FAULT_NOT_FOUND,
                  SAY(work->language, "all the tests of %s are hidden",
                      "%s 문제의 테스트는 모두 숨겨져 있습니다"),
                  problem->id);
    for (const struct test *test = set.tests; test != set.tests + set.count; test++)
        nearest_consider(&nearest, test->name);
    work_fail(work, FAULT_NOT_FOUND,
              SAY(work->language, "%s has no test \"%s\"; the nearest name is \"%s\"",
                  "%s에 \"%s\" 테스트는 없습니다. 가장 비슷한 이름은 \"%s\"입니다"),
              problem->id, text_excerpt(name).string, nearest.name);
}

struct solved problem_load_named(struct work *work, const struct problem *problem, struct text name)
{
    return problem_ops(problem)->load_test(work, problem,
                                           problem_require_test(work, problem, name));
}

struct loading {
    const struct problem *problem;
    struct test test;
    struct solved input;
};

static void load(struct work *work, void *context)
{
    struct loading *loading = context;

    loading->input =
        problem_ops(loading->problem)->load_test(work, loading->problem, &loading->test);
}

static bool pick_full_test(struct work *work, struct loading *loading, uint32_t seed)
{
    struct testset set =
        problem_ops(loading->problem)->make_full_tests(work, loading->problem)->set;
    const struct test *largest[MOST_FULL_TESTS];
    int64_t most = 0;
    uint32_t count = 0;

    for (int i = 0; i < set.count; i++)
        most = set.tests[i].count > most ? set.tests[i].count : most;
    for (int i = 0; i < set.count; i++)
        if (set.tests[i].count == most && text_starts_with(text_from(set.tests[i].name), "max-"))
            largest[count++] = &set.tests[i];
    if (count)
        loading->test = *largest[seed % count];
    return count;
}

struct solved problem_generate(struct work *work, const struct problem *problem, uint32_t seed,
                               enum size size)
{
    enum { MAX_TO_LARGE = 10 };
    struct loading loading = {problem, .test = test_generated(seed, size)};

    if (!problem->builtin && size >= SIZE_LARGE && pick_full_test(work, &loading, seed) &&
        size == SIZE_LARGE) {
        struct loading resized = loading;

        resized.test.count = (resized.test.count + MAX_TO_LARGE - 1) / MAX_TO_LARGE;
        resized.test.is_resized = true;
        if (try_if_legal(work, load, &resized))
            return resized.input;
    }
    load(work, &loading);
    return loading.input;
}
