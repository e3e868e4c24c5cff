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

const struct test *problem_require_test(struct work *work, const struct problem *problem,
                                        struct text name)
{
    struct testset set = problem_ops(problem)->list_tests(work, problem);
    struct nearest nearest = nearest_to(name);

    problem_require_feature(work, problem, FEATURE_TESTS);
    for (const struct test *test = set.tests; test != set.tests + set.count; test++)
        if (text_is(name, test->name))
            return test;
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

struct solved problem_generate(struct work *work, const struct problem *problem, uint32_t seed,
                               enum size size)
{
    struct test test = test_generated(seed, size);

    return problem_ops(problem)->load_test(work, problem, &test);
}
