#include "fuzz/targets.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/form.h"
#include "api/operations.h"
#include "api/state.h"
#include "input/decode.h"
#include "input/json_scan.h"
#include "input/token.h"
#include "judge/testset.h"
#include "judge/trace.h"

static const struct work_limits limits = {.time_ns = 30 * NS_PER_MS, .memory = API_WORK_MEMORY};

static void require(bool condition, const char *promise)
{
    if (!condition) {
        fprintf(stderr, "a broken promise: %s\n", promise);
        abort();
    }
}

/* A name, so that the corpus can be read; any other line picks a problem by chance. */
static const struct problem *take_problem(struct text *bytes)
{
    struct text name = text_cut(bytes, '\n');
    const struct problem *named = problem_find(name);
    uint64_t count = 1;

    while (problems[count])
        count++;
    return named ? named : problems[text_hash(TEXT_HASH_START, name) % count];
}

static void scan_json(struct work *work, void *text)
{
    json_scan(work, *(struct text *)text, "\\u2400");
}

static void require_json(struct work *work, struct text text)
{
    require(work_try(work, scan_json, &text) || work->fault.code != FAULT_MALFORMED_REQUEST,
            "we write valid JSON");
}

static void require_sound_reply(struct work *work, const struct request *request)
{
    struct error_storage storage;
    struct work inner;

    work_start(&inner, &limits);

    struct reply reply = api_call(&inner, request, &storage);
    require(reply.status != 500, "no request is an internal error");
    require_json(work, reply.body);
    work_end(&inner);
}

/* Four lines and a body: the operation's number, the problem, the query, the Content-Type. */
static void fuzz_request(struct work *work, struct text bytes)
{
    struct text number = text_cut(&bytes, '\n');
    struct request request = {.test = TEXT("example-1")};

    request.operation = number.size ? (unsigned char)(number.data[0] - '0') % OPERATION_OPENAPI : 0;
    request.problem = text_from(take_problem(&bytes)->id);
    request.query = text_cut(&bytes, '\n');
    request.content_type = text_cut(&bytes, '\n');
    request.body = bytes;
    require_sound_reply(work, &request);
}

static void paint_step(struct tracer *tracer, const struct step *step)
{
    (void)tracer;
    for (int i = 0; i < step->panel_count; i++) {
        struct window window = panel_window(&step->panels[i]);

        for (int at = 0; at < window.rows * window.cols; at++)
            window_tile(&step->panels[i], &window, at / window.cols, at % window.cols);
    }
}

static struct input read_either_form(struct work *work, const struct format *format,
                                     struct text text)
{
    if (!form_is_json(work, FORM_EITHER, text))
        return input_read_raw(work, format, text);

    const cJSON *root = document_parse(work, text);
    return input_read_json(work, format, root, root);
}

/* A line with the problem, then an input in either form. */
static void fuzz_input(struct work *work, struct text bytes)
{
    const struct problem *problem = take_problem(&bytes);
    struct solved solved =
        solve_input(work, problem, read_either_form(work, problem->builtin->format, bytes));
    struct buffer raw = buffer_start(work);
    struct buffer json = buffer_start(work);
    struct buffer again = buffer_start(work);

    input_write_raw(&raw, &solved.input);
    input_write_json(&json, NULL, &solved.input);

    struct input copy = read_either_form(work, problem->builtin->format, buffer_text(&json));
    input_write_raw(&again, &copy);
    require(text_equals(buffer_text(&raw), buffer_text(&again)), "both forms hold the same input");
    require(judge_output(work, &solved, solve_by_model(work, &solved, NULL)).verdict == VERDICT_AC,
            "the model agrees with the fast solver");

    uint64_t count = 1;
    while (problem->builtin->mistakes[count].id)
        count++;

    uint64_t chance = text_hash(TEXT_HASH_START, bytes) >> 8;
    struct tracer tracer = {.watch = paint_step, .from = (int64_t)(chance / count % 8)};
    tracer.until = tracer.from + 2;
    trace_case(work, &solved, 0,
               (struct wrong_model){&problem->builtin->mistakes[chance % count], NULL}, &tracer);
}

/* A line with the problem, then an output for its first example. */
static void fuzz_output(struct work *work, struct text bytes)
{
    const struct problem *problem = take_problem(&bytes);
    struct solved example = test_load(work, problem, testset_list(work, problem).tests);
    struct judgement judgement = judge_output(work, &example, bytes);
    struct observation observation = observe(work, &example, &judgement);

    require(judgement.verdict == VERDICT_AC ||
                (judgement.detail[0] && judgement.line > 0 && judgement.case_number > 0),
            "a wrong answer says why and where");
    require(diagnose(work, &observation, 1, LANGUAGE_ENGLISH, NS_PER_MS).count == 0 ||
                judgement.verdict != VERDICT_AC,
            "a right answer gets no hint");
}

/* Two lines and a state's fields: the problem, and the step's other members. The fields get their
 * checksum, as they would from a client who has read our source. */
static void fuzz_state(struct work *work, struct text bytes)
{
    const struct problem *problem = take_problem(&bytes);
    struct text members = text_cut(&bytes, '\n');
    struct buffer state = buffer_start(work);
    struct buffer body = buffer_start(work);

    buffer_add_text(&state, text_trim(bytes));
    state_seal(&state, problem);
    json_object(&body, NULL);
    json_text(&body, "state", buffer_text(&state));
    buffer_printf(&body, ",%.*s}", TEXT_ARG(members));
    require_sound_reply(work, &(struct request){.operation = OPERATION_HUNT,
                                                .problem = text_from(problem->id),
                                                .body = buffer_text(&body)});
}

static void fuzz_text(struct work *work, struct text bytes)
{
    struct buffer json = buffer_start(work);
    struct text rest = decode_input(work, bytes);

    json_text(&json, NULL, rest);
    require_json(work, buffer_text(&json));
    for (struct text token; (token = token_next(work, &rest)).size;) {
        int64_t integer;
        double real;

        require(!text_to_integer(token, &integer) || token.size > 300 || text_to_real(token, &real),
                "an integer is a real number");
        require(!strpbrk(text_excerpt(token).string, "\n\r\033"), "an excerpt is safe to print");
    }
}

static void add_field(void *context, struct text name, struct text value, struct text file_name)
{
    buffer_add_text(context, file_name);
    buffer_add_text(context, name);
    buffer_add_text(context, value);
}

/* A line with the Content-Type, then a body: multipart, or without that line a query. */
static void fuzz_form(struct work *work, struct text bytes)
{
    struct text type = text_cut(&bytes, '\n');
    struct buffer fields = buffer_start(work);

    if (type.size)
        form_read_multipart(work, type, bytes, add_field, &fields);
    else
        form_read_urlencoded(work, bytes, add_field, &fields);
    require(fields.size <= bytes.size, "a form holds no more than was sent");
}

const struct fuzz_target fuzz_targets[] = {
    {"request", fuzz_request},
    {"input", fuzz_input},
    {"output", fuzz_output},
    {"state", fuzz_state},
    {"text", fuzz_text},
    {"form", fuzz_form},
    {0},
};

struct attempt {
    const struct fuzz_target *target;
    struct text bytes;
};

static void attempt(struct work *work, void *context)
{
    const struct attempt *given = context;

    given->target->run(work, given->bytes);
}

void fuzz_run(const struct fuzz_target *target, struct text bytes)
{
    struct work work;

    work_start(&work, &limits);
    if (!work_try(&work, attempt, &(struct attempt){target, bytes}))
        require(fault_status(work.fault.code) != 500 && work.fault.detail[0], work.fault.detail);
    work_end(&work);
}
