#include "folder/doubt.h"

#include "folder/compare.h"

struct trial {
    const struct solved *input;
    struct invocation invocation;
    enum verdict verdict;
};

static void run_and_judge(struct work *work, void *context)
{
    struct trial *trial = context;
    struct result result = programs_run(work, folder_of(trial->input->problem), &trial->invocation);

    trial->verdict = result.verdict
                         ? result.verdict
                         : compare_with_answer(work, trial->input, result.output).verdict;
}

/* The verdict on a solution, against the input's answer. CE says that we could not get one. */
static enum verdict try_solution(struct work *work, const struct solved *input,
                                 struct invocation invocation)
{
    struct trial trial = {input, invocation, VERDICT_CE};
    struct arena_mark mark = work_mark(work);

    try_if_legal(work, run_and_judge, &trial);
    work_rewind(work, mark);
    return trial.verdict;
}

static void check_own_answer(struct work *work, void *context)
{
    struct trial *trial = context;

    trial->verdict = compare_with_answer(work, trial->input, trial->input->output).verdict;
}

static struct doubt doubt_on(const struct file *file, enum doubt_kind kind)
{
    return (struct doubt){kind, text_excerpt(text_from(file->name))};
}

/* Some folders keep a slow solution beside the fast one, so another's limits say nothing. */
static struct doubt ask_the_others(struct work *work, const struct solved *input,
                                   const struct file *solution)
{
    enum { MOST_SOLUTIONS = 3, PATIENCE_MS = 1500 };
    struct files files = programs_files(work, folder_of(input->problem));
    const struct file *other;

    for (int i = 0; i < MOST_SOLUTIONS && (other = files_nth(&files, FILE_SOLUTION, i)); i++) {
        if (other == solution)
            continue;

        enum verdict verdict = try_solution(
            work, input,
            (struct invocation){other, input->raw, .time_limit_ns = PATIENCE_MS * NS_PER_MS});
        if (verdict == VERDICT_WA || verdict == VERDICT_RTE)
            return doubt_on(other, verdict == VERDICT_WA ? DOUBT_DISAGREES : DOUBT_FAILS);
    }
    return (struct doubt){0};
}

struct doubt doubt_answer(struct work *work, struct solved *input)
{
    const struct problem *problem = input->problem;
    const struct file *solution = programs_solution(work, folder_of(problem));
    const struct toolchain *toolchain = solution->toolchain;
    const struct invocation timed = {
        solution, input->raw, .afresh = true,
        .time_limit_ns = allowance_on(toolchain->time, problem->time_limit_ms) * NS_PER_MS / 2};
    struct result result = programs_run(work, folder_of(problem), &timed);
    struct trial own = {input, .verdict = VERDICT_CE};

    input->output = result.output;
    if (result.verdict == VERDICT_RTE)
        return doubt_on(solution, DOUBT_FAILS);
    if (result.verdict != VERDICT_AC ||
        result.memory > (allowance_on(toolchain->memory, problem->memory_limit_mb) << 20) / 10 * 9)
        return doubt_on(solution, DOUBT_NEAR_LIMIT);
    if (!try_if_legal(work, check_own_answer, &own) || own.verdict != VERDICT_AC)
        return doubt_on(solution, DOUBT_FAILS);
    if (toolchain->options[VARIANT_CHECKED] &&
        try_solution(work, input, (struct invocation){solution, input->raw, .is_checked = true}) !=
            VERDICT_AC)
        return doubt_on(solution, DOUBT_UNDEFINED);
    return ask_the_others(work, input, solution);
}

void doubt_check_answer(struct work *work, const struct solved *input)
{
    const struct file *solution = programs_solution(work, folder_of(input->problem));

    if (solution->toolchain->options[VARIANT_CHECKED] &&
        try_solution(work, input, (struct invocation){solution, input->raw, .is_checked = true}) ==
            VERDICT_RTE)
        problem_blame(work, input->problem, solution->name,
                      work_printf(work,
                                  SAY(work->language, "%s overflows on the input '%s'",
                                      "%s 코드가 입력 '%s'에서 오버플로를 일으킵니다"),
                                  text_excerpt(text_from(solution->name)).string,
                                  text_excerpt(text_trim(input->raw)).string));
}

const char *doubt_describe(struct work *work, const struct doubt *doubt)
{
    static const struct phrase reasons[] = {
        [DOUBT_NEAR_LIMIT] = {"is itself near a limit on it",
                              "코드도 이 입력에서 제한에 가깝습니다"},
        [DOUBT_FAILS] = {"fails on it", "코드가 이 입력에서 실패합니다"},
        [DOUBT_UNDEFINED] = {"has undefined behaviour on it",
                             "코드가 이 입력에서 정의되지 않은 동작을 합니다"},
        [DOUBT_DISAGREES] = {"gives another answer", "코드가 다른 답을 냅니다"},
    };

    return work_printf(work, "%s %s", doubt->file.string,
                       phrase_in(reasons[doubt->kind], work->language));
}
