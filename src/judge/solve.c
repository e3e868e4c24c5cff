#include "judge/solve.h"

#include "input/decode.h"

struct solved solve_input(struct work *work, const struct problem *problem, struct input input)
{
    struct buffer output = buffer_start(work);

    run_cases(&(struct run){.work = work, .output = &output}, problem->builtin->solve, &input);
    return (struct solved){.problem = problem, .input = input, .output = buffer_text(&output)};
}

struct solved solve_raw(struct work *work, const struct problem *problem, struct text raw)
{
    struct solved solved =
        solve_input(work, problem, input_read_raw(work, problem->builtin->format, raw));

    solved.raw = raw;
    return solved;
}

struct text solve_by_model(struct work *work, const struct solved *solved, struct tracer *tracer)
{
    const struct builtin *builtin = solved->problem->builtin;
    struct buffer output = buffer_start(work);
    struct run run = {.work = work, .output = &output, .rules = builtin->rules, .tracer = tracer};

    run_cases(&run, builtin->model, &solved->input);
    return buffer_text(&output);
}

uint64_t solve_for_events(struct work *work, const struct solved *solved)
{
    struct arena_mark mark = work_mark(work);
    struct buffer output = buffer_start(work);
    struct run run = {.work = work, .output = &output, .rules = solved->problem->builtin->rules};

    run_cases(&run, solved->problem->builtin->model, &solved->input);
    work_rewind(work, mark);
    return run.events;
}

static void decode_in_place(struct work *work, void *context)
{
    struct text *text = context;

    *text = decode_text(work, *text);
}

static struct judgement judge_by_checker(struct work *work, const struct solved *solved,
                                         struct text output)
{
    return checker_judge(work, solved->problem->builtin->check, &solved->input, solved->output,
                         output);
}

struct judgement judge_output(struct work *work, const struct solved *solved, struct text bytes)
{
    return judge_bytes(work, solved, bytes, judge_by_checker);
}

struct judgement judge_bytes(struct work *work, const struct solved *solved, struct text bytes,
                             judge_fn *judge_decoded)
{
    if (work_try(work, decode_in_place, &bytes))
        return judge_decoded(work, solved, bytes);
    if (work->fault.code != FAULT_UNSUPPORTED_ENCODING)
        work_rethrow(work);
    return (struct judgement){
        .verdict = VERDICT_WA,
        .output = bytes,
        .detail = work_printf(work, "%s", work->fault.detail),
        .case_number = 1,
        .line = 1,
    };
}

bool try_if_legal(struct work *work, void (*task)(struct work *, void *), void *context)
{
    if (work_try(work, task, context))
        return true;
    if (work->fault.code != FAULT_INVALID_INPUT && work->fault.code != FAULT_BROKEN_PROBLEM &&
        work->fault.code != FAULT_BAD_REFERENCE)
        work_rethrow(work);
    return false;
}
