/* POST /submit, and GET /languages. A submission comes through here twice. The daemon only checks
 * it, so that a bad one is refused without waiting in the queue. A runner then reads it again, and
 * compiles and judges the program. */
#include <inttypes.h>
#include <stdio.h>
#include <sys/param.h>

#include "api/operations.h"
#include "api/ruling.h"
#include "api/state.h"
#include "runner/tools.h"

#define DEFAULT_SEARCH_NS (5 * NS_PER_S)

static struct source read_source(const struct call *call)
{
    struct source source = {call_string(call, PARAM_SOURCE), call->file_name, .language = TEXT("")};

    if (source.bytes.size > API_SOURCE_BYTES)
        work_fail(call->work, FAULT_TOO_LARGE,
                  SAY(call->work->language, "a source may have at most %d KiB, found %zu bytes",
                      "소스 코드는 %d KiB 이하여야 하는데 %zu바이트입니다"),
                  API_SOURCE_BYTES / 1024, source.bytes.size);
    if (!text_trim(source.bytes).size)
        work_fail(call->work, FAULT_MALFORMED_REQUEST,
                  SAY(call->work->language, "the source is empty", "소스 코드가 비어 있습니다"));
    if (call_has(call, PARAM_LANGUAGE))
        source.language = call_string(call, PARAM_LANGUAGE);
    if (!source.language.size && !source.file_name.size)
        work_fail(
            call->work, FAULT_MALFORMED_REQUEST,
            SAY(call->work->language,
                "\"language\" is missing: give an id from GET /languages, or upload the source "
                "as a file, as curl -F source=@Main.java does",
                "\"language\" 값이 없습니다. GET /languages에 나오는 id를 지정하거나, curl -F source=@Main.java처럼 소스를 파일로 올리세요"));
    return source;
}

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

static bool is_small(const struct report *report)
{
    return report->input.raw.size + report->input.output.size + report->judgement.output.size <=
           API_EARLY_REPORT_BYTES;
}

static void send_progress(struct work *work, const struct progress *progress, void *context)
{
    static const char *const phases[] = {[ACTIVITY_COMPILE] = "compile",
                                         [ACTIVITY_TESTS] = "tests",
                                         [ACTIVITY_FULL_SIZE] = "limits",
                                         [ACTIVITY_REPAIR] = "repair"};
    const struct report *report = progress->report;
    bool has_resumed = ((const struct call *)context)->runner->request->paused.size;
    struct arena_mark mark = work_mark(work);
    struct buffer line = buffer_start(work);

    if (progress->activity == ACTIVITY_PREPARE ||
        (progress->activity == ACTIVITY_COMPILE && has_resumed))
        return;
    json_object(&line, NULL);
    json_string(&line, "phase",
                progress->activity == ACTIVITY_HUNT ? phase_names[progress->phase]
                                                    : phases[progress->activity]);
    json_integer(&line, "runs", progress->runs);
    if (progress->activity == ACTIVITY_TESTS || progress->activity == ACTIVITY_REPAIR)
        json_integer(&line, progress->activity == ACTIVITY_TESTS ? "tests" : "edits",
                     progress->tests);
    if (report && is_small(report)) {
        json_object(&line, "report");
        json_string(&line, "verdict", verdict_codes[report->judgement.verdict]);
        write_failing_run(&line, report);
        json_object_end(&line);
    }
    json_object_end(&line);
    buffer_add_char(&line, '\n');
    runner_send((struct runner_message){.status = report ? RUNNER_REPORT : RUNNER_PROGRESS},
                buffer_text(&line));
    work_rewind(work, mark);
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

/* Learners' programs have a part of the cache to themselves, so that they cannot crowd out the
 * rest. A submission needs no cache, and goes without one that cannot be used. */
static void use_cache(struct call *call, struct source *source)
{
    enum { SHARE = 8 };
    struct cache *whole = &call->catalogue->settings.cache;
    struct cache *own = work_alloc(call->work, 1, sizeof *own);

    *own = (struct cache){work_printf(call->work, "%s/submissions", whole->folder),
                          whole->size / SHARE};
    if (cache_is_usable(call->work, whole) && cache_is_usable(call->work, own)) {
        source->cache = own;
        source->header_cache = whole;
    }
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
    struct submission submission = {{call->problem, .jobs = 1},    read_source(call),
                                    .testing = TESTING_THEN_COUNT, .watch = send_progress,
                                    .should_pause = others_wait,   .context = call};
    const struct source *source = &submission.source;

    toolchain_require(work, toolchain_choose(work, source->language, source->file_name), true);
    submission.seed = call_seed(call);
    submission.phase_ns[PHASE_SEARCH] = read_search_ns(call);
    submission.phase_ns[PHASE_SHRINK] = SUBMISSION_SHRINK_NS;
    submission.phase_ns[PHASE_EXPLAIN] = SUBMISSION_EXPLAIN_NS;
    submission.wants_lines = true;
    submission.repair_ns = call_switch(call, PARAM_REPAIR) ? SUBMISSION_REPAIR_NS : 0;
    if (call_has(call, PARAM_INPUT) || call_has(call, PARAM_TEST))
        submission.input = read_input(call);
    if (!submission.input || submission.repair_ns)
        problem_require_feature(work, call->problem, FEATURE_HUNT);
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
}

void operation_submit(struct call *call, struct buffer *out)
{
    struct submission submission = read_submission(call);
    struct in_runner *runner = call->runner;

    call->needs_runner = !runner;
    if (call->needs_runner)
        return;
    submission.options.sandbox = &(struct sandbox_policy){.scratch = runner->scratch};
    submission.deadline_ns = runner->deadline_ns;
    if (runner->request->paused.size)
        submission.resume = resume;
    use_cache(call, &submission.source);

    struct ruling ruling = submission_judge(call->work, &submission);
    const char *verdict = verdict_codes[ruling.verdict];
    snprintf(runner->labels.language, sizeof runner->labels.language, "%s", ruling.toolchain->id);
    snprintf(runner->labels.verdict, sizeof runner->labels.verdict, "%s", verdict);
    if (ruling.paused)
        send_sequel(call, &ruling);
    json_object(out, NULL);
    json_string(out, "problem", call->problem->id);
    json_string(out, "verdict", verdict);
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
    tools_precompile(call->work, &call->catalogue->settings.cache, true);
    buffer_add(out, "{}");
}

void operation_languages(struct call *call, struct buffer *out)
{
    const struct sandbox_policy policy = {.scratch = call->runner->scratch};

    json_object(out, NULL);
    json_array(out, "languages");
    for (const struct toolchain *const *at = toolchains; *at; at++) {
        const struct toolchain *toolchain = *at;
        const char *version = tools_version(call->work, toolchain, &policy);

        if (!version)
            continue;
        json_object(out, NULL);
        json_string(out, "id", toolchain->id);
        json_string(out, "name", toolchain->name);
        json_string(out, "version", version);
        json_object_end(out);
    }
    json_array_end(out);
    json_object_end(out);
}
