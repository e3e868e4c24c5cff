#include "fuzz/targets.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/form.h"
#include "api/judge0/judge0.h"
#include "api/operations.h"
#include "api/state.h"
#include "base/file.h"
#include "folder/files.h"
#include "folder/objection.h"
#include "input/decode.h"
#include "input/json_scan.h"
#include "input/tidy.h"
#include "input/token.h"
#include "judge/testset.h"
#include "judge/trace.h"
#include "layout/edits.h"
#include "layout/layout.h"
#include "repair/switched.h"
#include "runner/ending.h"
#include "runner/scratch.h"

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

/* Three lines and a body: the path, the query, the Content-Type. It goes to /run too. */
static void fuzz_judge0(struct work *work, struct text bytes)
{
    struct text path = text_cut(&bytes, '\n');
    struct request request = {OPERATION_RUN, .query = text_cut(&bytes, '\n'),
                              .most = {15000, 1024}};
    struct judge0_answer answer;

    request.content_type = text_cut(&bytes, '\n');
    request.body = bytes;

    struct work inner;
    work_start(&inner, &limits);
    require(api_call(&inner, &request, &(struct error_storage){0}).status != 500,
            "no request is an internal error");
    work_end(&inner);
    judge0_answer(
        work,
        &(struct judge0_request){&request, bytes.size > 0, path, TEXT(""),
                                 TEXT("{\"languages\":[{\"id\":\"c\",\"version\":\"1\"}]}"), 1,
                                 results_in_memory(work, &(struct quota){.limit = 1 << 20}, 1),
                                 &(struct judge0_wait){.token = ""}},
        &answer);
    if (answer.reply.body.size)
        require_json(work, answer.reply.body);
    if (answer.count)
        require_json(work, answer.job);
}

static void describe_folder(struct work *work, void *path)
{
    struct files files = files_read(work, path, NULL);

    require(files.time_limit_ms > 0 && files.memory_limit_mb > 0, "a folder has limits");
    files_fill_in(work, &files, TEXT("{{a}} {{a.b}}"));
}

/* The text is in turn each file of settings that a folder may have. */
static void fuzz_folder(struct work *work, struct text bytes)
{
    static const char *const names[] = {"metadata.yaml", "problem.yaml",
                                        "data/secret/test_group.yaml", "domjudge-problem.ini"};
    struct scratch scratch = {0};

    scratch_create(work, &scratch, NULL);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *path = work_printf(work, "%s/%zu", scratch.path, i);

        file_create(work, work_printf(work, "%s/%s", path, names[i]), bytes, 0600);
        if (i > 1)
            file_create(work, work_printf(work, "%s/problem.yaml", path), TEXT(""), 0600);
        require(work_try(work, describe_folder, (void *)path) || work->fault.code != FAULT_INTERNAL,
                work->fault.detail);
    }
    scratch_remove(&scratch);
}

/* A line with the language's id, then a source, which also stands for what its tools print. */
static void fuzz_source(struct work *work, struct text bytes)
{
    const struct toolchain *toolchain = toolchain_choose(work, text_cut(&bytes, '\n'), TEXT("a.c"));
    struct unit unit = {bytes, bytes, .stem = SOURCE_STEM};

    if (toolchain->prepare)
        toolchain->prepare(work, &unit);
    require(objection_read(work, work_printf(work, "%.*s", TEXT_ARG(bytes))).line >= 0,
            "a line is a line");
    ending_to_result(work, &(struct ending){.status = 256}, bytes, &(struct limits){0}, toolchain,
                     false);
    if (!toolchain->syntax)
        return;

    struct words words = words_of(work, bytes, toolchain->syntax);
    struct source_edits edits = source_edits_list(work, &words, words.code, TEXT("10"), TEXT("2"));
    for (int i = 0; i < edits.count; i++)
        require(edits.items[i].old.data >= bytes.data &&
                    edits.items[i].old.data + edits.items[i].old.size <= bytes.data + bytes.size,
                "an edit lies in the source");

    struct switched switched = switched_start(work, &words, edits);
    switched_write(work, &switched);
}

static bool is_mostly_legal(struct work *work, void *context, struct text input,
                            const char **message)
{
    (void)work, (void)context, (void)message;
    return input.size < 4096 && text_hash(TEXT_HASH_START, input) % 8;
}

/* Inputs with a semicolon between them, from which to learn a layout. */
static void fuzz_layout(struct work *work, struct text bytes)
{
    struct text examples[24];
    int count = 0;

    while (bytes.size && count < (int)COUNT_OF(examples))
        examples[count++] = tidy(work, text_cut(&bytes, ';'), TIDY_LINE_ENDS);
    if (!count)
        return;
    require(compare_outputs(work, examples[0], examples[0], with_tolerance(0)).verdict ==
                VERDICT_AC,
            "an output matches itself");
    compare_outputs(work, examples[0], examples[count - 1],
                    (struct comparison){.is_by_tokens = count % 2, .minds_blanks = true});

    const struct layout *layout =
        layout_learn(work, &(struct layout_evidence){examples, count, TEXT("1 20 100"),
                                                     is_mostly_legal, .budget = 1 << 16});
    const struct editor *editor =
        editor_start(work, examples[0], layout->grammar.count ? &layout->grammar : NULL);
    struct edit_cursor cursor = {0};
    struct text edited;
    for (int i = 0; i < 50 && editor_next(editor, &cursor, &edited) != EDIT_NO_MORE; i++)
        continue;
}

const struct fuzz_target fuzz_targets[] = {
    {"request", fuzz_request},
    {"input", fuzz_input},
    {"output", fuzz_output},
    {"state", fuzz_state},
    {"text", fuzz_text},
    {"form", fuzz_form},
    {"judge0", fuzz_judge0},
    {"folder", fuzz_folder},
    {"source", fuzz_source},
    {"layout", fuzz_layout},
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
