/* POST /run. As with /submit, the daemon only checks the request, and a runner reads it again. */
#include <sys/param.h>

#include "api/operations.h"
#include "api/program.h"
#include "api/ruling.h"
#include "input/decode.h"

enum { MIB = 1024 * 1024 };

static double read_limit(const struct call *call, enum param param, double fallback, int64_t most,
                         const char *flag)
{
    double limit;

    if (!call_has(call, param))
        return MIN(fallback, (double)most);
    if (!text_to_real(call->values[param].text, &limit) || limit < 1 || limit > (double)most)
        call_reject(call, param,
                    work_printf(call->work,
                                SAY(call->work->language,
                                    "a number from 1 to this server's limit of %jd (%s)",
                                    "1 이상, 이 서버의 한도인 %jd(%s) 이하의 수"),
                                (intmax_t)most, flag));
    return limit;
}

static struct comparison read_comparison(const struct call *call)
{
    double error;

    if (!call_has(call, PARAM_TOLERANCE))
        return (struct comparison){0};
    if (!text_to_real(call->values[PARAM_TOLERANCE].text, &error) || error < 0)
        call_reject(call, PARAM_TOLERANCE,
                    SAY(call->work->language, "a number, 0 or more", "0 이상의 수"));
    return with_tolerance(error);
}

/* Its data is NULL if it was not given. */
static struct text read_text(const struct call *call, enum param param)
{
    if (!call_has(call, param))
        return (struct text){0};

    struct text text = call_string(call, param);
    if (text.size > API_TEST_BYTES)
        work_fail(
            call->work, FAULT_TOO_LARGE,
            SAY(call->work->language,
                "a test's input and its expected output may each have at most %d MiB, found %zu bytes",
                "테스트의 입력과 정답은 각각 %d MiB 이하여야 하는데 %zu바이트입니다"),
            API_TEST_BYTES / MIB, text.size);
    return text.size ? text : TEXT("");
}

static struct plain_test read_test(const struct call *call, int64_t time_ns, int64_t memory)
{
    struct text input = read_text(call, PARAM_INPUT);
    struct text expected = read_text(call, PARAM_EXPECTED);

    return plain_test_of(input.data ? input : TEXT(""),
                         expected.size ? decode_text(call->work, expected) : expected, time_ns,
                         memory);
}

static void read_tests(const struct call *call, struct plain *plain)
{
    struct work *work = call->work;
    int64_t time_ns = (int64_t)(read_limit(call, PARAM_TIME_LIMIT, PLAIN_TIME_MS,
                                           call->most.time_ms, "--max-run-time") *
                                NS_PER_MS);
    int64_t memory = (int64_t)(read_limit(call, PARAM_MEMORY_LIMIT, PLAIN_MEMORY_MB,
                                          call->most.memory_mb, "--max-run-memory") *
                               MIB);
    const cJSON *items =
        call_has(call, PARAM_TESTS) ? call_array(call, PARAM_TESTS, API_RUN_TESTS) : NULL;
    struct plain_test *tests =
        work_alloc_raw(work, (size_t)cJSON_GetArraySize(items) + 1, sizeof *tests);
    const cJSON *item;

    plain->tests = tests;
    if (!items)
        tests[plain->test_count++] = read_test(call, time_ns, memory);
    else if (!items->child)
        call_reject(
            call, PARAM_TESTS,
            SAY(work->language, "an array with at least one test", "테스트가 하나 이상 든 배열"));
    else if (call_has(call, PARAM_INPUT) || call_has(call, PARAM_EXPECTED))
        work_fail(
            work, FAULT_MALFORMED_REQUEST,
            SAY(work->language, "give either \"tests\", or \"input\" and \"expected\"",
                "\"tests\"를 주거나 \"input\"과 \"expected\"를 주세요. 둘 다 줄 수는 없습니다"));
    cJSON_ArrayForEach (item, items) {
        struct call inner = call_within(call, item, TAKES(INPUT) | TAKES(EXPECTED));

        tests[plain->test_count++] = read_test(&inner, time_ns, memory);
    }
}

void operation_run(struct call *call, struct buffer *out)
{
    struct plain plain = {call_source(call), .watch = send_progress, .context = call};
    struct comparison rules = read_comparison(call);
    struct in_runner *runner = call->runner;

    read_tests(call, &plain);
    call->needs_runner = !runner;
    if (call->needs_runner)
        return;
    plain.sandbox = runner->sandbox;
    plain.deadline_ns = runner->deadline_ns;
    call_use_cache(call, &plain.source);

    struct plain_ruling ruling =
        plain_judge(call->work, &plain, rules,
                    plain.test_count <= API_RUN_FEW_TESTS ? API_RUN_OUTPUT_BYTES : PLAIN_ERRORS);
    runner->labels = verdict_labels_of(ruling.toolchain, ruling.verdict);
    write_plain_ruling(out, &ruling, call_has(call, PARAM_TESTS) ? plain.test_count : 0);
}
