/* The operations on one input: solve, judge, validate, generate. */
#include "api/operations.h"
#include "api/report.h"
#include "judge/board.h"
#include "judge/problem_ops.h"

void write_answer(struct buffer *out, const char *key, const struct problem *problem,
                  struct text answer)
{
    const struct builtin *builtin = problem->builtin;

    if (answer.size == 0 || (builtin && builtin->no_answer && text_is(answer, builtin->no_answer)))
        json_null(out, key);
    else if (!builtin || builtin->answer_type == ANSWER_WORD)
        json_text(out, key, answer);
    else
        json_verbatim(out, key, answer);
}

static void write_answers(struct buffer *out, const struct solved *solved)
{
    const struct problem *problem = solved->problem;
    struct text rest = solved->output;

    if (problem_max_cases(problem) == 1) {
        write_answer(out, "answer", problem, next_right_answer(solved, &rest));
        return;
    }
    json_array(out, "answer");
    while (rest.size)
        write_answer(out, NULL, problem, checker_next_answer(&rest));
    json_array_end(out);
}

static void begin_reply(struct buffer *out, const struct problem *problem)
{
    json_object(out, NULL);
    json_string(out, "problem", problem->id);
}

enum fields { ANSWER_ONLY, OUTPUT_ONLY, BOTH };

static int call_fields(const struct call *call)
{
    static const char *const choices[] = {"answer", "output", "answer,output", "output,answer"};

    return call_choice(call, PARAM_FIELDS, choices, COUNT_OF(choices), BOTH);
}

void write_solved(struct buffer *out, const struct call *call, const struct solved *solved)
{
    int64_t spent_ns = deadline_spent_ns(&call->work->deadline) - call->start_ns;
    int fields = call_fields(call);

    buffer_room(out, solved->output.size * (fields >= BOTH ? 2 : 1));
    begin_reply(out, solved->problem);
    if (fields != OUTPUT_ONLY)
        write_answers(out, solved);
    if (fields != ANSWER_ONLY)
        json_text(out, "output", solved->output);
    json_integer(out, "time_us", spent_ns / NS_PER_US);
    json_object_end(out);
}

void operation_solve(struct call *call, struct buffer *out)
{
    call_fields(call); /* a bad option is reported before a bad input */

    struct solved solved = call_solve(call);
    call->content_type = call->prefers_text ? "text/plain; charset=utf-8" : NULL;
    if (call->prefers_text)
        buffer_add_text(out, solved.output);
    else
        write_solved(out, call, &solved);
}

struct judged call_judge(struct call *call)
{
    struct text output = call_string(call, PARAM_OUTPUT);
    struct judged judged = {.solved = call_solve(call)};

    judged.judgement = problem_ops(call->problem)->judge(call->work, &judged.solved, output);
    if (judged.judgement.verdict != VERDICT_AC) {
        struct observation observation = observe(call->work, &judged.solved, &judged.judgement);

        judged.diagnosis =
            diagnose(call->work, &observation, 1, call->work->language, call->hint_ns);
    }
    judged.has_stderr = call_has(call, PARAM_STDERR);
    if (judged.has_stderr) {
        struct board_check board =
            board_check(call->work, &judged.solved, call_string(call, PARAM_STDERR));

        board_add_clue(call->work, &board, call->work->language, &judged.diagnosis.clues);
    }
    return judged;
}

void write_judged(struct buffer *out, const struct judged *judged)
{
    const struct judgement *judgement = &judged->judgement;
    struct text expected = judged->solved.output;
    bool cut = expected.size > API_EXPECTED_BYTES;

    begin_reply(out, judged->solved.problem);
    json_string(out, "verdict", verdict_codes[judgement->verdict]);
    if (judgement->verdict != VERDICT_AC) {
        json_string(out, "detail", judgement->detail);
        json_integer(out, "case", judgement->case_number);
        if (judgement->line)
            json_integer(out, "line", judgement->line);
        json_text(out, "expected",
                  cut ? (struct text){expected.data, API_EXPECTED_BYTES} : expected);
        json_bool(out, "expected_truncated", cut);
        write_hints(out, &judged->diagnosis);
        json_bool(out, "complete", !judged->diagnosis.cut_short);
    }
    if (judged->has_stderr)
        write_clues(out, &judged->diagnosis.clues);
    json_object_end(out);
}

void operation_judge(struct call *call, struct buffer *out)
{
    struct judged judged = call_judge(call);

    write_judged(out, &judged);
}

struct validation {
    struct call *call;
    struct solved *checked;
};

static void validate(struct work *work, void *context)
{
    const struct validation *validation = context;

    (void)work;
    *validation->checked = call_check(validation->call);
}

struct validated call_validate(struct call *call)
{
    struct validated validated = {.problem = call->problem};
    struct work *work = call->work;

    call_switch(call, PARAM_STRICT); /* a bad option is an error even if the input is invalid too */
    validated.valid = work_try(work, validate, &(struct validation){call, &validated.checked});
    if (validated.valid)
        return validated;
    if (work->fault.code != FAULT_INVALID_INPUT)
        work_rethrow(work);
    validated.fault = work->fault;
    return validated;
}

void write_validated(struct buffer *out, const struct validated *validated)
{
    begin_reply(out, validated->problem);
    json_bool(out, "valid", validated->valid);
    if (validated->valid) {
        json_text(out, "raw", solved_layout(out->work, &validated->checked));
        if (validated->problem->builtin)
            input_write_json(out, "json", &validated->checked.input);
    } else {
        write_fault_place(out, &validated->fault);
    }
    json_object_end(out);
}

void operation_validate(struct call *call, struct buffer *out)
{
    struct validated validated = call_validate(call);

    write_validated(out, &validated);
}

struct generated call_generate(struct call *call)
{
    struct generated generated = {.seed = call_seed(call)};

    generated.size = call_size(call);
    generated.solved = problem_generate(call->work, call->problem, generated.seed, generated.size);
    work_check(call->work);
    return generated;
}

void write_generated(struct buffer *out, const struct generated *generated)
{
    begin_reply(out, generated->solved.problem);
    json_integer(out, "seed", generated->seed);
    if (generated->solved.problem->builtin || generated->solved.description)
        json_string(out, "size", size_names[generated->size]);
    json_text(out, "input", generated->solved.raw);
    json_text(out, "output", generated->solved.output);
    json_object_end(out);
}

void operation_generate(struct call *call, struct buffer *out)
{
    struct generated generated = call_generate(call);

    write_generated(out, &generated);
}
