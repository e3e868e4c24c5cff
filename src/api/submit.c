/* POST /submit, and GET /languages. A submission comes through here twice. The daemon only checks
 * it, so that a bad one is refused without waiting in the queue. A runner then reads it again, and
 * compiles and judges the program. */
#include <inttypes.h>
#include <sys/param.h>

#include "api/operations.h"
#include "api/program.h"
#include "api/ruling.h"
#include "api/state.h"
#include "folder/folder.h"
#include "runner/tools.h"

#define DEFAULT_SEARCH_NS (5 * NS_PER_S)

static int64_t read_search_ns(const struct call *call)
{
    const double hour_s = 3600; /* past any server's own limit */
    double seconds;

    if (!call_has(call, PARAM_SECONDS))
        return DEFAULT_SEARCH_NS;
    if (!text_to_real(call->values[PARAM_SECONDS].text, &seconds) || seconds < 0)
        call_reject(call, PARAM_SECONDS,
                    SAY(call->work->language, "a number, 0 or more", "0 이상의 수"));
    return (int64_t)(MIN(seconds, hour_s) * (double)NS_PER_S);
}

/* When others wait, everyone's verdict comes before anyone's explanation. A submission then pauses
 * once its failure is small: it replies without the explanation, and sends the daemon a request for
 * the rest. That holds two numbers, and the hunt's state as a client of /hunt would. */

static bool others_wait(void *context)
{
    (void)context;
    return runner_has_queue();
}

static void send_sequel(struct call *call, const struct ruling *ruling)
{
    struct request request = *call->runner->request;
    struct text state =
        state_write(call->work, ruling->paused, work_alloc(call->work, 1, sizeof(struct handout)));
    struct buffer sequel = buffer_start(call->work);

    request.paused = text_from(work_printf(call->work, "%d %" PRId64 " %.*s", ruling->tests_passed,
                                           ruling->report.search_ns, TEXT_ARG(state)));
    request_serialise(&sequel, &request);
    runner_send((struct runner_message){.status = RUNNER_SEQUEL}, buffer_text(&sequel));
}

static void resume(struct work *work, struct hunt *hunt, struct ruling *ruling, void *context)
{
    struct text rest = ((const struct call *)context)->runner->request->paused;
    int64_t passed = 0;

    text_to_integer(text_cut(&rest, ' '), &passed);
    text_to_integer(text_cut(&rest, ' '), &ruling->report.search_ns);
    ruling->tests_passed = (int)passed;
    state_read(work, rest, hunt, work_alloc(work, 1, sizeof(struct handout)));
}

static const struct solved *read_input(struct call *call)
{
    if (call_has(call, PARAM_SEED) || call_has(call, PARAM_SECONDS))
        work_fail(
            call->work, FAULT_MALFORMED_REQUEST,
            SAY(call->work->language,
                "with \"input\" or \"test\" the program runs once, so leave \"seed\" and \"seconds\" out",
                "\"input\"이나 \"test\"를 주면 프로그램을 한 번만 실행하므로 \"seed\"와 \"seconds\"는 빼세요"));
    return call_solve_for_program(call);
}

static struct submission read_submission(struct call *call)
{
    struct work *work = call->work;
    struct submission submission = {{call->problem, .jobs = 1},    call_source(call),
                                    .testing = TESTING_THEN_COUNT, .watch = send_progress,
                                    .should_pause = others_wait,   .context = call};

    if (call_has(call, PARAM_REFERENCE))
        submission.options.problem = call->problem =
            folder_with_reference(work, call->problem, call_reference(call, &submission.source));
    problem_require_feature(work, call->problem, FEATURE_SUBMIT);
    submission.seed = call_seed(call);
    submission.phase_ns[PHASE_SEARCH] = read_search_ns(call);
    submission.phase_ns[PHASE_SHRINK] = SUBMISSION_SHRINK_NS;
    submission.phase_ns[PHASE_EXPLAIN] = SUBMISSION_EXPLAIN_NS;
    submission.wants_lines = true;
    submission.repair_ns = call_switch(call, PARAM_REPAIR) ? SUBMISSION_REPAIR_NS : 0;
    if (call_has(call, PARAM_INPUT) || call_has(call, PARAM_TEST))
        submission.input = read_input(call);
    if (!submission.input || submission.repair_ns)
        problem_require_feature(work, call->problem, FEATURE_TESTS);
    return submission;
}

static void write_hunt(struct buffer *out, const struct ruling *ruling)
{
    write_search(out, &ruling->report, ruling->report.found);
    if (ruling->report.found)
        write_failure(out, &ruling->report);
    write_effort(out, ruling);
    json_integer(out, "passed", ruling->tests_passed);
    json_integer(out, "tests", ruling->test_count);
    json_array(out, "results");
    for (const struct test_result *test = ruling->tests; test != ruling->tests + ruling->test_room;
         test++) {
        if (!test->name)
            continue;
        json_object(out, NULL);
        write_test_result(out, test);
        json_object_end(out);
    }
    json_array_end(out);
}

void operation_submit(struct call *call, struct buffer *out)
{
    struct submission submission = read_submission(call);
    struct in_runner *runner = call->runner;

    call->needs_runner = !runner;
    if (call->needs_runner)
        return;
    submission.options.sandbox = runner->sandbox;
    submission.deadline_ns = runner->deadline_ns;
    if (runner->request->paused.size)
        submission.resume = resume;
    call_use_cache(call, &submission.source);

    struct ruling ruling = submission_judge(call->work, &submission);
    runner->labels = verdict_labels_of(ruling.toolchain, ruling.verdict);
    if (ruling.paused)
        send_sequel(call, &ruling);
    json_object(out, NULL);
    json_string(out, "problem", call->problem->id);
    json_string(out, "verdict", verdict_codes[ruling.verdict]);
    if (ruling.detail)
        json_string(out, "detail", ruling.detail);
    if (ruling.verdict != VERDICT_CE && !submission.input)
        write_hunt(out, &ruling);
    else if (ruling.verdict < RUN_VERDICTS)
        write_run(out, &ruling);
    write_program_members(out, &ruling);
    json_object_end(out);
}

void operation_precompile(struct call *call, struct buffer *out)
{
    tools_precompile(call->work, &call->catalogue->settings.cache, NULL, true);
    buffer_add(out, "{}");
}

void operation_languages(struct call *call, struct buffer *out)
{
    json_object(out, NULL);
    json_array(out, "languages");
    for (const struct toolchain *const *at = toolchains; *at; at++) {
        const struct toolchain *toolchain = *at;
        const char *version = tools_version(call->work, toolchain, call->runner->sandbox);

        if (!version)
            continue;
        json_object(out, NULL);
        json_string(out, "id", toolchain->id);
        json_string(out, "name", toolchain->name);
        json_string(out, "version", version);
        json_array(out, "extensions");
        for (const char *const *extension = toolchain->extensions; *extension; extension++)
            json_string(out, NULL, *extension);
        json_array_end(out);
        json_string(out, "editor_mode", toolchain->editor.mode);
        if (toolchain->editor.sign)
            json_string(out, "sign", toolchain->editor.sign);
        json_object_end(out);
    }
    json_array_end(out);
    json_object_end(out);
}
