/* A runner's job is a list of submissions. It takes those that share a program with the first that
 * is not done, and sends each one's result as soon as it has it. The daemon queues the rest again.
 */
#include <signal.h>
#include <stdio.h>

#include "api/judge0/parts.h"
#include "api/operations.h"
#include "api/program.h"
#include "runner/interrupt.h"
#include "submission/plain.h"

enum { MOST_MESSAGES = 64 * 1024 };

static struct text next_line(struct text *rest)
{
    struct text line = text_cut(rest, '\n');

    while (line.size && strchr(" \t\v\f\r", line.data[line.size - 1]))
        line.size--;
    return line;
}

/* Blanks at the end of a line, and empty lines at the end, are all that may differ. */
static bool outputs_match(struct text expected, struct text output)
{
    while (expected.size || output.size)
        if (!text_equals(next_line(&expected), next_line(&output)))
            return false;
    return true;
}

struct judge0_result {
    enum judge0_status status;
    const char *message; /* may be NULL */
    int signal;
    struct text compiler;
    const struct result *result; /* NULL if it did not run */
};

static struct text or_null(struct text text)
{
    return text.size ? text : (struct text){0};
}

static struct text write_result(struct work *work, struct judge0_result told)
{
    const struct result *result = told.result;
    struct buffer out = buffer_start(work);

    json_object(&out, NULL);
    json_integer(&out, "status_id", told.status);
    json_base64(&out, "message", or_null(text_from(told.message)));
    json_base64(&out, "compile_output", or_null(text_start(told.compiler, MOST_MESSAGES)));
    json_now(&out, "finished_at");
    if (result) {
        json_base64(&out, "stdout", or_null(result->output));
        json_base64(&out, "stderr", or_null(result->errors));
        json_string(&out, "time", decimal(work, (double)result->time_ns / NS_PER_S));
        json_string(&out, "wall_time", decimal(work, (double)result->wall_ns / NS_PER_S));
        json_integer(&out, "memory", result->memory / 1024);
        json_integer(&out, "exit_code", result->crash.exit_status);
    }
    if (told.signal)
        json_integer(&out, "exit_signal", told.signal);
    json_object_end(&out);
    return buffer_text(&out);
}

struct text judge0_failure(struct work *work, const char *message)
{
    return write_result(work, (struct judge0_result){STATUS_INTERNAL, .message = message});
}

static enum judge0_status status_of_signal(int number)
{
    return number == SIGSEGV   ? STATUS_SIGSEGV
           : number == SIGXFSZ ? STATUS_SIGXFSZ
           : number == SIGFPE  ? STATUS_SIGFPE
           : number == SIGABRT ? STATUS_SIGABRT
                               : STATUS_OTHER;
}

/* Judge0 has no status for memory or output. It shows how the kernel ended such a run. */
static struct judge0_result judge(struct work *work, const struct plain_test *test,
                                  const struct result *result)
{
    const struct crash *crash = &result->crash;

    if (result->verdict == VERDICT_AC)
        return (struct judge0_result){
            .status = !test->expected.data || outputs_match(test->expected, result->output)
                          ? STATUS_ACCEPTED
                          : STATUS_WRONG};
    if (result->verdict == VERDICT_TLE)
        return (struct judge0_result){STATUS_TOO_SLOW,
                                      .message = result->time_ns > test->limits.cpu_ns
                                                     ? "Time limit exceeded"
                                                     : "Time limit exceeded (wall clock)"};
    if (crash->exit_status)
        return (struct judge0_result){
            STATUS_NOT_ZERO,
            .message = work_printf(work, "Exited with error status %d", crash->exit_status)};
    if (crash->signal)
        return (struct judge0_result){status_of_signal(crash->signal),
                                      work_printf(work, "Caught fatal signal %d", crash->signal),
                                      .signal = crash->signal};

    int number = result->verdict == VERDICT_OLE ? SIGXFSZ : SIGKILL;
    return (struct judge0_result){status_of_signal(number),
                                  work_printf(work, "%s: %s",
                                              verdict_name(result->verdict, LANGUAGE_ENGLISH),
                                              result->detail),
                                  .signal = number};
}

static void send_result(struct work *work, const struct plain_ruling *ruling, enum verdict verdict,
                        struct judge0_result told)
{
    told.compiler = ruling->compiler;
    runner_send((struct runner_message){RUNNER_RESULT,
                                        .labels = verdict_labels_of(ruling->toolchain, verdict)},
                write_result(work, told));
}

static void take_result(struct work *work, const struct plain_ruling *ruling,
                        const struct result *result, void *context)
{
    const struct plain_test *test = (const struct plain_test *)context + ruling->tests_run;
    struct judge0_result told = judge(work, test, result);
    struct result shown = *result;

    shown.output = text_start(result->output, (size_t)test->limits.output);
    told.result = &shown;
    send_result(work, ruling, told.status == STATUS_WRONG ? VERDICT_WA : result->verdict, told);
}

/* Judge0 checks no script before it runs, so there a syntax error is a run that fails. */
static void send_refusal(struct work *work, struct plain_ruling ruling,
                         const struct plain_test *test)
{
    struct result run = {.verdict = VERDICT_RTE, .crash.exit_status = 1};
    struct judge0_result told = {.status = STATUS_NOT_COMPILED};

    if (!ruling.toolchain->product) {
        *(test->limits.merges_errors ? &run.output : &run.errors) =
            text_start(ruling.compiler, MOST_MESSAGES);
        ruling.compiler = TEXT("");
        told = judge(work, test, &run);
        told.result = &run;
    }
    send_result(work, &ruling, VERDICT_CE, told);
}

/* For Judge0, a limit of 0 on the time, the stack or the output is none. */
static struct plain_test test_of(const struct judge0_submission *submission,
                                 struct most_for_run most)
{
    double limits[FIELDS];

    for (enum judge0_field field = 0; field < FIELDS; field++)
        limits[field] = submission->numbers[field] > 0 ? submission->numbers[field]
                                                       : judge0_rule(field, most).most;

    struct plain_test test = {
        submission->texts[FIELD_INPUT].data ? submission->texts[FIELD_INPUT] : TEXT(""),
        submission->texts[FIELD_EXPECTED],
        {
            .cpu_ns = (int64_t)(limits[FIELD_TIME] * NS_PER_S),
            .memory = (int64_t)limits[FIELD_MEMORY] * 1024,
            .stack = (int64_t)limits[FIELD_STACK] * 1024,
            .output = (int64_t)limits[FIELD_FILE_SIZE] * 1024,
            .wall_ns = (int64_t)(limits[FIELD_WALL_TIME] * NS_PER_S),
            .threads = (int)limits[FIELD_THREADS],
            .merges_errors = submission->numbers[FIELD_REDIRECT] != 0,
            .separator = '\n',
        },
    };
    snprintf(test.limits.arguments, sizeof test.limits.arguments, "%.*s",
             TEXT_ARG(submission->arguments));
    return test;
}

static struct judge0_submission read_item(const struct call *call, const cJSON *item)
{
    struct judge0_submission submission = {0};

    judge0_set_members(call->work, &submission, item);
    if (!judge0_check(call->work, &submission, true, call->most))
        work_fail(call->work, FAULT_INTERNAL, "the runner cannot read the submission");
    return submission;
}

void operation_judge0(struct call *call, struct buffer *out)
{
    struct work *work = call->work;
    const struct in_runner *runner = call->runner;
    const cJSON *item = cJSON_GetArrayItem(document_parse_exactly(work, runner->request->body),
                                           runner->request->first_item);
    const struct judge0_submission first = read_item(call, item);
    struct plain_test *tests = work_alloc_raw(work, JUDGE0_BATCH, sizeof *tests);
    struct plain plain = {
        {first.texts[FIELD_SOURCE], TEXT(""), text_from(first.toolchain->id),
         first.options ? VARIANT_CUSTOM : VARIANT_TIMED, .options = first.options},
        runner->sandbox,
        tests,
        .deadline_ns = runner->deadline_ns,
    };

    for (; item; item = item->next) {
        struct judge0_submission submission = plain.test_count ? read_item(call, item) : first;

        if (!judge0_share_program(&first, &submission))
            break;
        tests[plain.test_count++] = test_of(&submission, call->most);
    }
    if (!first.options) /* the cache keeps no warnings */
        call_use_cache(call, &plain.source);

    struct plain_ruling ruling = plain_run(work, &plain, take_result, tests);
    for (int i = 0; ruling.is_refused && i < plain.test_count; i++)
        send_refusal(work, ruling, &tests[i]);
    if (!ruling.is_refused && !ruling.tests_run)
        interrupt_fail(work);
    buffer_add(out, "{}");
}
