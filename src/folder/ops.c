/* What the rest of gavel asks of any problem, done with a folder's files and programs. */
#include "folder/compare.h"
#include "folder/full_size.h"
#include "folder/statement.h"
#include "folder/tests.h"
#include "folder/validate.h"
#include "layout/edits.h"

/* Without a validator, a solution's failure is the only sign of an illegal input. The folder's own
 * first input shows whether the solution is at fault instead. */
static noreturn void refuse_unsolved(struct work *work, const struct folder *folder,
                                     const struct result *result)
{
    struct text own = programs_first_input(work, folder);

    if (own.data)
        programs_solve(work, folder, own);
    work_fail(
        work, FAULT_INVALID_INPUT,
        SAY(work->language,
            "this input is probably not legal: the problem has no validator, and its solution fails on it (%s)",
            "올바른 입력이 아닌 것 같습니다. 이 문제에는 검증기가 없고, 정답 코드가 이 입력에서 실패합니다(%s)"),
        result->exception.size ? programs_message(work, result) : result->detail);
}

/* For an input that is not the folder's own. */
static struct solved solve(struct work *work, const struct problem *problem, struct text raw)
{
    const struct folder *folder = folder_of(problem);

    problem_require_feature(work, problem, FEATURE_SOLVE);

    const char *objection = validate_exactly(work, folder, raw);
    if (objection)
        work_fail(work, FAULT_INVALID_INPUT, "%s", objection);
    if (problem_has(problem, FEATURE_VALIDATE))
        return programs_solve(work, folder, raw);

    struct result result = programs_run(
        work, folder, &(struct invocation){programs_solution(work, folder), .input = raw});
    if (result.verdict != VERDICT_AC)
        refuse_unsolved(work, folder, &result);
    return folder_solved(folder, raw, result.output);
}

/* Shrinking. */

struct simplifier {
    struct work *work;
    const struct problem *problem;
    const struct editor *editor;
    struct text text;
    struct solved candidate;
};

static void *start_simplifying(struct work *work, const struct solved *solved)
{
    struct simplifier *simplifier = work_alloc(work, 1, sizeof *simplifier);

    *simplifier = (struct simplifier){
        work, solved->problem,
        .editor =
            editor_start(work, solved->raw, full_size_grammar(work, folder_of(solved->problem)))};
    return simplifier;
}

static void solve_candidate(struct work *work, void *context)
{
    struct simplifier *simplifier = context;

    simplifier->candidate = solve(work, simplifier->problem, simplifier->text);
}

static enum edit_result simplify(void *context, struct edit_cursor *cursor,
                                 struct solved *candidate)
{
    struct simplifier *simplifier = context;
    enum edit_result result = editor_next(simplifier->editor, cursor, &simplifier->text);

    if (result != EDIT_SIMPLER)
        return result;
    if (!try_if_legal(simplifier->work, solve_candidate, simplifier))
        return EDIT_USELESS;
    *candidate = simplifier->candidate;
    return EDIT_SIMPLER;
}

/* The rest. */

static const struct full_tests *make_full_tests(struct work *work, const struct problem *problem)
{
    return &full_size_make(work, folder_of(problem))->tests;
}

static struct solved load_test(struct work *work, const struct problem *problem,
                               const struct test *test)
{
    return (test->kind == TEST_FULL ? full_size_load : tests_load)(work, folder_of(problem), test);
}

static void prefetch(struct work *work, const struct problem *problem)
{
    programs_prefetch(work, folder_of(problem));
}

static void prepare(struct work *work, const struct problem *problem)
{
    programs_compile_needed(work, folder_of(problem));
}

const struct problem_ops folder_ops = {
    .statement = statement_text,
    .settle_limit = tests_settle_limit,
    .list_hidden_tests = tests_list_hidden,
    .check_answer = doubt_check_answer,
    .prefetch = prefetch,
    .prepare = prepare,
    .list_tests = tests_list,
    .make_full_tests = make_full_tests,
    .load_test = load_test,
    .accept = validate_typed,
    .solve = solve,
    .judge = compare_with_answer,
    .simplify_start = start_simplifying,
    .simplify_next = simplify,
};
