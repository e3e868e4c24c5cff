/* Calls to the API, without HTTP. Most are data, in calls/, as paragraphs like this one:
 *
 *     solve baby-shark ?fields=answer     the operation, its problem and its query
 *     type text/plain                     a Content-Type, if any
 *     > 2\n9 1\n0 0\n                     the body; \n \r \t \xNN are bytes, and \\ is a backslash
 *     < 200 "answer":1                    the status, and something that the reply holds
 *     ! "output"                          something that it does not
 */
#include <stdlib.h>

#include "api/api.h"
#include "base/json.h"
#include "input/document.h"
#include "judge/testset.h"
#include "support/files.h"

static const char *const operation_names[] = {"solve",    "judge", "validate", "trace",  "generate",
                                              "diagnose", "batch", "problems", "problem"};

/* Answers under the default limits, and checks that the reply is strict JSON. */
static struct reply call(struct work *work, const struct request *request)
{
    struct error_storage storage;
    struct work inner;

    work_start(&inner, &(struct work_limits){.memory = API_WORK_MEMORY});

    struct reply reply = api_call(&inner, request, &storage);
    reply.body = text_from(work_printf(work, "%.*s", TEXT_ARG(reply.body)));
    work_end(&inner);
    if (reply.body.size < 100000)
        document_parse(work, reply.body);
    return reply;
}

static void add_unescaped(struct buffer *out, struct text text)
{
    static const char escapes[] = "nrt\\";

    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        char next = c == '\\' && i + 1 < text.size ? text.data[i + 1] : '\0';

        if (next == 'x') {
            c = (char)(text_hex_digit(text.data[i + 2]) << 4 | text_hex_digit(text.data[i + 3]));
            i += 3;
        } else if (next && strchr(escapes, next)) {
            c = "\n\r\t\\"[strchr(escapes, next) - escapes];
            i++;
        }
        buffer_add_char(out, c);
    }
}

static struct request parse_first_line(struct text line)
{
    struct text head = text_cut(&line, '?');
    struct text name = text_cut(&head, ' ');
    struct request request = {.problem = text_trim(head), .query = line};

    for (; !text_is(name, operation_names[request.operation]); request.operation++)
        expect(request.operation + 1 < COUNT_OF(operation_names), "no operation %.*s",
               TEXT_ARG(name));
    return request;
}

static void check_line(struct reply reply, struct text line, const char *where, struct work *work)
{
    bool wanted = text_is(text_cut(&line, ' '), "<");
    int64_t status = reply.status;

    if (wanted)
        text_to_integer(text_cut(&line, ' '), &status);
    expect(status == reply.status &&
               text_contains(reply.body, work_printf(work, "%.*s", TEXT_ARG(line))) == wanted,
           "%s: the reply is %.2000s", where, reply.body.data);
}

/* Makes the call again in Korean. The status must be the same, and no English may be left. */
static void check_in_korean(struct work *work, struct request request, int status,
                            const char *where)
{
    static const char *const keys[] = {"title", "detail"};
    static const char *const english[] = {"the ", " must ", "found ", "expected ",
                                          " is ", " or ",   "line "};

    request.language = LANGUAGE_KOREAN;

    struct reply reply = call(work, &request);
    expect(reply.status == status, "%s: in Korean the reply is %.2000s", where, reply.body.data);
    if (reply.body.size >= 100000 || text_contains(request.query, "lang=en"))
        return;

    const cJSON *root = document_parse(work, reply.body);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *message = cJSON_GetStringValue(cJSON_GetObjectItem(root, keys[i]));

        expect(!message || strpbrk(message, "\xea\xeb\xec\xed"), "%s: no Korean in %s", where,
               message);
        for (size_t j = 0; message && j < COUNT_OF(english); j++)
            expect(!strstr(message, english[j]) || text_contains(request.body, english[j]),
                   "%s: English in %s", where, message);
    }
}

static void run_calls(struct work *work, const char *path)
{
    struct text rest = read_file(work, path);
    struct buffer body = buffer_start(work);
    struct request request = {0};
    struct reply reply = {0};

    for (int number = 1; rest.size; number++) {
        struct text line = text_cut(&rest, '\n');

        if (line.size == 0 || line.data[0] == '#')
            continue;
        if (text_starts_with(line, "type ")) {
            request.content_type = text_after(line, strlen("type "));
        } else if (text_starts_with(line, "> ")) {
            add_unescaped(&body, text_after(line, 2));
        } else if (line.data[0] == '<' || line.data[0] == '!') {
            const char *where = work_printf(work, "%s:%d", path, number);

            request.body = buffer_text(&body);
            if (!reply.status) {
                reply = call(work, &request);
                check_in_korean(work, request, reply.status, where);
            }
            check_line(reply, line, where, work);
        } else {
            request = parse_first_line(line);
            body.size = 0;
            reply.status = 0;
        }
    }
}

WORK_TEST(calls_get_their_replies)
{
    struct paths files = find_files(work, work_printf(work, "%s/tests/unit/calls/*", source_dir()));

    assert_true(files.count > 0);
    for (int i = 0; i < files.count; i++)
        run_calls(work, files.path[i]);
}

static struct text repeated(struct work *work, const char *before, const char *piece, int count,
                            const char *after)
{
    struct buffer out = buffer_start(work);

    buffer_add(&out, before);
    for (int i = 0; i < count; i++)
        buffer_add(&out, piece);
    buffer_add(&out, after);
    return buffer_text(&out);
}

static enum fault_code fault_of(struct work *work, enum operation operation, const char *query,
                                struct text body)
{
    struct request request = {operation, TEXT("baby-shark"), .query = text_from(query),
                              .body = body};

    return call(work, &request).fault;
}

WORK_TEST(a_document_has_at_most_half_a_million_values)
{
    struct text at_limit = repeated(work, "{\"grid\":[", "0,", DOCUMENT_MAX_VALUES - 3, "0]}");
    struct text past = repeated(work, "{\"grid\":[", "0,", DOCUMENT_MAX_VALUES - 2, "0]}");

    assert_int_equal(fault_of(work, OPERATION_SOLVE, "", at_limit), FAULT_INVALID_INPUT);
    assert_int_equal(fault_of(work, OPERATION_SOLVE, "", past), FAULT_TOO_LARGE);
}

WORK_TEST(a_document_is_at_most_32_deep)
{
    for (int depth = DOCUMENT_MAX_DEPTH; depth <= DOCUMENT_MAX_DEPTH + 1; depth++) {
        struct text closing = repeated(work, "", "]", depth - 1, "}");
        struct text body = repeated(work, "{\"grid\":", "[", depth - 1,
                                    work_printf(work, "%.*s", TEXT_ARG(closing)));

        assert_int_equal(fault_of(work, OPERATION_SOLVE, "", body),
                         depth > DOCUMENT_MAX_DEPTH ? FAULT_TOO_LARGE : FAULT_INVALID_INPUT);
    }
}

WORK_TEST(batches_and_diagnoses_have_a_longest_length)
{
    const char *item = "{\"op\":\"solve\",\"problem\":\"16236\",\"input\":\"2 9 1 0 0\"},";
    const char *run = "{\"input\":\"2 9 1 0 0\",\"output\":\"1\"},";
    const char *last_run = "{\"input\":\"2 9 1 0 0\",\"output\":\"1\"}]}";

    for (int past = 0; past <= 1; past++) {
        struct text batch =
            repeated(work, "{\"requests\":[", item, API_BATCH_ITEMS - 1 + past, "{}]}");
        struct text runs =
            repeated(work, "{\"runs\":[", run, API_DIAGNOSE_RUNS - 1 + past, last_run);

        assert_int_equal(fault_of(work, OPERATION_BATCH, "", batch), past ? FAULT_TOO_LARGE : 0);
        assert_int_equal(fault_of(work, OPERATION_DIAGNOSE, "", runs), past ? FAULT_TOO_LARGE : 0);
    }
}

WORK_TEST(the_replies_to_a_batch_are_bounded)
{
    const char *item = "{\"op\":\"solve\",\"problem\":\"hamiltonian-tour\",\"test\":\"max-01\"},";

    assert_int_equal(
        fault_of(work, OPERATION_BATCH, "", repeated(work, "{\"requests\":[", item, 9, "{}]}")),
        FAULT_TOO_LARGE);
}

/* At 100 ms each, the hints for these items would take twice the limit. */
WORK_TEST(hints_leave_a_batch_time_for_its_verdicts)
{
    const char *item =
        "{\"op\":\"judge\",\"problem\":\"conveyor-robots\",\"test\":\"max-01\",\"output\":\"7\"},";
    struct text batch = repeated(work, "{\"requests\":[", item, 20, "{}]}");

    assert_int_equal(fault_of(work, OPERATION_BATCH, "time_limit_ms=1000", batch), FAULT_NONE);
}

/* Each body ends in an error that only a parser which got to the end could report. */
WORK_TEST(the_time_limit_stops_every_parser)
{
    const struct text bodies[] = {
        repeated(work, "2", "    ", 1000000, "x"),
        repeated(work, "", "7777", 1000000, "x"),
        repeated(work, "{\"grid\":[", "0,", 400000, "x"),
        repeated(work, "{\"grid\":\"", "\\n", 2000000, "\x01"),
        repeated(work, "\xfe\xff", "\x01\x01", 2000000, "\x01"),
    };

    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        assert_int_not_equal(fault_of(work, OPERATION_SOLVE, "", bodies[i]), FAULT_TIME_LIMIT);
        assert_int_equal(fault_of(work, OPERATION_SOLVE, "time_limit_ms=0.05", bodies[i]),
                         FAULT_TIME_LIMIT);
    }
}

static void expect_wrong(struct work *work, enum operation operation, const char *query,
                         const char *type, struct text body)
{
    struct request request = {operation, TEXT("baby-shark"), .query = text_from(query),
                              .content_type = text_from(type), .body = body};
    struct reply reply = call(work, &request);

    expect(
        reply.status == 200 &&
            text_contains(reply.body, operation == OPERATION_DIAGNOSE ? "\"wrong\":1" : "\"WA\""),
        "?%s, %s, %s: %.300s", query, type, text_excerpt(body).string, reply.body.data);
}

static struct text between(struct work *work, const char *before, struct text text,
                           const char *after)
{
    struct buffer out = buffer_start(work);

    buffer_add(&out, before);
    buffer_add_text(&out, text);
    buffer_add(&out, after);
    return buffer_text(&out);
}

static void expect_wrong_in_every_body(struct work *work, struct text output)
{
    const char *form = "application/x-www-form-urlencoded";
    struct buffer escaped = buffer_start(work);
    struct buffer json = buffer_start(work);

    for (size_t i = 0; i < output.size; i++)
        buffer_printf(&escaped, "%%%02x", (unsigned char)output.data[i]);
    json_text(&json, "output", output);

    expect_wrong(work, OPERATION_JUDGE, "test=example-1", "", output);
    expect_wrong(work, OPERATION_JUDGE, "seed=1", "text/plain", output);
    expect_wrong(work, OPERATION_JUDGE, "input=2+9+0+0+1", form, output);
    expect_wrong(work, OPERATION_JUDGE, "", form,
                 between(work, "seed=1&output=", buffer_text(&escaped), ""));
    expect_wrong(work, OPERATION_JUDGE, "seed=1", "multipart/form-data; boundary=b",
                 between(work, "--b\r\nContent-Disposition: form-data; name=output\r\n\r\n", output,
                         "\r\n--b--"));
    expect_wrong(work, OPERATION_JUDGE, "seed=1", "application/json",
                 between(work, "{", buffer_text(&json), "}"));
    expect_wrong(work, OPERATION_DIAGNOSE, "", "",
                 between(work, "{\"runs\":[{\"seed\":1,", buffer_text(&json), "}]}"));
    expect_wrong(work, OPERATION_BATCH, "", "",
                 between(work, "{\"requests\":[{\"op\":\"judge\",\"problem\":\"16236\",\"seed\":1,",
                         buffer_text(&json), "}]}"));
}

WORK_TEST(any_output_gets_a_verdict)
{
    const struct text outputs[] = {
        TEXT(""),
        TEXT("\xff\xfe\x41"),        /* UTF-16 that is cut */
        TEXT("\xff\xfe\x00\xd8x\0"), /* half a surrogate pair */
        TEXT("\xff\xfe\0\0x\0\0\0"), /* UTF-32 */
        TEXT("x\0y\0"),              /* UTF-16 without a mark */
        TEXT("\x1f\x8b\x08"),        /* gzip */
        TEXT("PK\3\4"),
        TEXT("{"),
        TEXT("{1: 2}\n"),
        TEXT("{\"test\":\"example-2\"}"),
        TEXT("{\"size\":2}"),
        TEXT("case=1"),
        TEXT("size=100%\n"),
        repeated(work, "{\"a\":", "[", DOCUMENT_MAX_DEPTH, ""),
    };

    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        expect_wrong_in_every_body(work, outputs[i]);
}

/* The runs of a start-taxi program that is right but for five inputs, in which walls cut the only
 * passenger off. `failure` is what it does there. */
static struct reply diagnose_taxi(struct work *work, const char *failure)
{
    const struct problem *problem = problem_require(work, TEXT("start-taxi"));
    struct buffer body = buffer_start(work);

    buffer_add(&body, "{\"runs\":[");
    for (int fuel = 1; fuel <= 5; fuel++)
        buffer_printf(&body, "%s{\"input\":\"3 1 %d 0 1 0 0 1 0 0 1 0 1 1 1 3 3 3\",%s}",
                      fuel > 1 ? "," : "", 10 * fuel, failure);
    for (uint32_t seed = 1, right = 0; right < 45; seed++) {
        struct solved solved = generate_input(work, problem, seed, SIZE_SMALL);

        if (text_is(solved.output, "-1\n"))
            continue;
        json_object(&body, NULL);
        json_text(&body, "input", solved.raw);
        json_text(&body, "output", solved.output);
        json_object_end(&body);
        right++;
    }
    buffer_add(&body, "]}");
    return call(work, &(struct request){OPERATION_DIAGNOSE, TEXT("start-taxi"),
                                        .body = buffer_text(&body)});
}

WORK_TEST(a_program_that_crashes_is_not_told_that_it_prints_nothing)
{
    struct text crashes = diagnose_taxi(work, "\"verdict\":\"RTE\",\"output\":\"\"").body;
    struct text silent = diagnose_taxi(work, "\"output\":\"\"").body;

    expect(text_contains(crashes, "\"runs\":50,\"wrong\":5") &&
               !text_contains(crashes, "slip-no-output") &&
               !text_contains(crashes, "prints nothing"),
           "%s", crashes.data);
    expect(text_contains(crashes, "trap-unreachable-pickup") && text_equals(crashes, silent), "%s",
           silent.data);
}

static int64_t number_after(struct text body, const char *key)
{
    const char *found = memmem(body.data, body.size, key, strlen(key));

    expect(found, "no %s in %.200s", key, body.data);
    return strtoll(found + strlen(key), NULL, 10);
}

/* The longest page at the start and at the end of the largest inputs. */
WORK_TEST(a_page_of_any_trace_fits_the_limits)
{
    for (const struct problem *const *problem = problems; *problem; problem++) {
        struct request request = {OPERATION_TRACE, text_from((*problem)->id), .language = 0};
        const char *test = (*problem)->builtin->worst_cases[0].name;
        int64_t from = 0;

        for (int page = 0; page < 2; page++) {
            struct arena_mark mark = work_mark(work);

            request.query =
                text_from(work_printf(work, "test=%s&count=1000&from=%d", test, (int)from));

            struct reply reply = call(work, &request);
            expect(reply.status == 200 && reply.body.size <= API_TRACE_PAGE_BYTES &&
                       number_after(reply.body, "\"index\":") == from,
                   "%s: %.300s", (*problem)->id, reply.body.data);
            assert_true(page == 0 || text_contains(reply.body, "\"next\":null"));
            from = number_after(reply.body, "\"total\":") - 1;
            work_rewind(work, mark);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(calls_get_their_replies),
        cmocka_unit_test(a_document_has_at_most_half_a_million_values),
        cmocka_unit_test(a_document_is_at_most_32_deep),
        cmocka_unit_test(batches_and_diagnoses_have_a_longest_length),
        cmocka_unit_test(the_replies_to_a_batch_are_bounded),
        cmocka_unit_test(hints_leave_a_batch_time_for_its_verdicts),
        cmocka_unit_test(the_time_limit_stops_every_parser),
        cmocka_unit_test(any_output_gets_a_verdict),
        cmocka_unit_test(a_program_that_crashes_is_not_told_that_it_prints_nothing),
        cmocka_unit_test(a_page_of_any_trace_fits_the_limits),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
