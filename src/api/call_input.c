/* From a call's parameters to the input that they name, and the run that they describe. */
#include "api/call.h"
#include "input/decode.h"
#include "judge/problem_ops.h"

uint32_t call_seed(const struct call *call)
{
    if (!call_has(call, PARAM_SEED))
        return (uint32_t)rng_fresh_seed();
    return (uint32_t)call_integer(call, PARAM_SEED, 0, UINT32_MAX, 0);
}

enum size call_size(const struct call *call)
{
    return call_choice(call, PARAM_SIZE, size_names, SIZE_COUNT, SIZE_SMALL);
}

struct raw_reading {
    const struct format *format;
    struct text text;
    struct input input;
};

static void read_raw_text(struct work *work, void *context)
{
    struct raw_reading *reading = context;

    reading->input = input_read_raw(work, reading->format, reading->text);
}

/* What probably happened to a text that does not read, or "". */
static const char *advice_on(const struct call *call, struct text text)
{
    enum { START = 256 };
    struct text start = text_trim((struct text){text.data, text.size < START ? text.size : START});

    if (text_starts_with(start, "```"))
        return SAY(call->work->language, ". Remove the Markdown fence round the input",
                   ". 입력을 감싼 마크다운 코드 블록 표시를 지우세요");
    if (text_starts_with(start, "//") || text_starts_with(start, "/*") ||
        text_starts_with(start, "#"))
        return SAY(call->work->language, ". An input cannot have comments",
                   ". 입력에는 주석을 쓸 수 없습니다");
    if (call->form_typed_raw && text.size && !memchr(text.data, '\n', text.size) &&
        !memchr(text.data, '\r', text.size))
        return SAY(
            call->work->language,
            ". The body has no line breaks: if you sent it with curl -d @FILE, which removes "
            "them, use --data-binary @FILE",
            ". 본문에 줄 바꿈이 없습니다. curl -d @FILE은 줄 바꿈을 지우므로 --data-binary @FILE을 쓰세요");
    return "";
}

static struct input read_raw(const struct call *call, struct text text)
{
    struct raw_reading reading = {.format = call->problem->builtin->format, .text = text};

    if (work_try(call->work, read_raw_text, &reading))
        return reading.input;
    if (call->work->fault.code == FAULT_INVALID_INPUT) {
        input_blame_line(call->work, reading.format, text);
        fault_add(&call->work->fault, "%s", advice_on(call, text));
    }
    work_rethrow(call->work);
}

/* For a problem that takes only raw text. */
static struct text accept_given(const struct call *call)
{
    if (call->values[PARAM_INPUT].json && !cJSON_IsString(call->values[PARAM_INPUT].json))
        work_fail(
            call->work, FAULT_NOT_SUPPORTED,
            SAY(call->work->language,
                "%s has no JSON form of its input: send the text, as the body or as \"input\". If the text starts with {, add ?format=raw",
                "%s 문제의 입력에는 JSON 형식이 없습니다. 텍스트를 본문이나 \"input\"으로 보내세요. 텍스트가 {로 시작하면 ?format=raw를 붙이세요"),
            call->problem->id);
    return problem_ops(call->problem)
        ->accept(call->work, call->problem, call->values[PARAM_INPUT].text,
                 call_switch(call, PARAM_STRICT));
}

static struct solved solve_given(struct call *call)
{
    const struct value *value = &call->values[PARAM_INPUT];
    const struct problem *problem = call->problem;
    struct work *work = call->work;
    enum form form = call_form(call);

    if (!problem->builtin)
        return problem_ops(problem)->solve(work, problem, accept_given(call));

    const struct format *format = problem->builtin->format;
    if (value->json && (cJSON_IsObject(value->json) || value->json == call->root))
        return solve_input(work, problem, input_read_json(work, format, call->root, value->json));
    if (value->json && !cJSON_IsString(value->json))
        call_reject(call, PARAM_INPUT,
                    SAY(call->work->language, "a string of raw text, or an object",
                        "입력 텍스트를 담은 문자열이나 객체"));

    struct text text = decode_input(work, value->text);
    if (form_is_json(work, value->json && form == FORM_JSON ? FORM_EITHER : form, text)) {
        const cJSON *root = document_parse(work, text);

        return solve_input(work, problem, input_read_json(work, format, root, root));
    }

    struct solved solved = solve_input(work, problem, read_raw(call, text));
    if (call_switch(call, PARAM_STRICT))
        input_require_layout(work, &solved.input, value->text);
    return solved;
}

static struct solved solve_named(struct call *call)
{
    struct work *work = call->work;
    bool drawn = call_has(call, PARAM_SEED) || call_has(call, PARAM_SIZE);

    if (call_has(call, PARAM_INPUT) + call_has(call, PARAM_TEST) + drawn != 1 ||
        drawn != call_has(call, PARAM_SEED))
        work_fail(
            work, FAULT_MALFORMED_REQUEST,
            SAY(call->work->language,
                "name the input in exactly one way: \"input\", \"test\", or \"seed\" and \"size\"",
                "입력은 \"input\", \"test\", 또는 \"seed\"와 \"size\" 중 정확히 한 가지 방법으로 지정하세요"));
    if (drawn)
        return problem_generate(work, call->problem, call_seed(call), call_size(call));
    if (call_has(call, PARAM_INPUT))
        return solve_given(call);
    return problem_load_named(work, call->problem, call_string(call, PARAM_TEST));
}

struct solved call_solve(struct call *call)
{
    struct solved solved = solve_named(call);

    work_check(call->work); /* a small input may finish before the clock is ever read */
    return solved;
}

struct solved call_check(struct call *call)
{
    if (call->problem->builtin || call_has(call, PARAM_TEST) || call_has(call, PARAM_SEED) ||
        !call_has(call, PARAM_INPUT))
        return call_solve(call);
    return (struct solved){call->problem, .raw = accept_given(call)};
}

struct text solved_layout(struct work *work, const struct solved *solved)
{
    struct buffer raw = buffer_start(work);

    if (!solved->problem->builtin)
        return solved->raw;
    input_write_raw(&raw, &solved->input);
    return buffer_text(&raw);
}

const struct solved *call_solve_for_program(struct call *call)
{
    struct solved *input = work_alloc(call->work, 1, sizeof *input);

    *input = call_solve(call);
    input->raw = solved_layout(call->work, input);
    return input;
}

static struct text end_of(struct text text, size_t most)
{
    return text.size > most ? text_after(text, text.size - most) : text;
}

static int64_t call_time_ns(const struct call *call)
{
    const double day_ms = 86400e3;
    double ms;

    if (!call_has(call, PARAM_TIME))
        return TIME_UNKNOWN;
    if (!text_to_real(call->values[PARAM_TIME].text, &ms) || ms < 0 || ms > day_ms)
        call_reject(
            call, PARAM_TIME,
            SAY(call->work->language, "a number from 0 to 86400000", "0 이상 86400000 이하의 수"));
    return (int64_t)(ms * (double)NS_PER_MS);
}

struct result call_result(const struct call *call)
{
    enum { FIRST = VERDICT_TLE }; /* of those that only the one who ran the program can give */
    struct result result = {.output = TEXT(""), .errors = TEXT(""), .time_ns = call_time_ns(call)};

    if (call_has(call, PARAM_VERDICT))
        result.verdict = FIRST + call_choice(call, PARAM_VERDICT, verdict_codes + FIRST,
                                             RUN_VERDICTS - FIRST, 0);
    if (call_has(call, PARAM_OUTPUT) || result.verdict == VERDICT_AC)
        result.output = call_string(call, PARAM_OUTPUT);
    if (call_has(call, PARAM_STDERR)) {
        result.errors_start = call_string(call, PARAM_STDERR);
        result.errors = end_of(result.errors_start, RESULT_ERRORS);
    }
    return result;
}
