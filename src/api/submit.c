/* POST /submit, and GET /languages. A submission comes through here twice. The daemon only checks
 * it, so that a bad one is refused without waiting in the queue. A runner then reads it again, and
 * compiles and judges the program.
 *
 * The daemon stops a runner at its deadline, and then all is lost. So each stage here takes only a
 * share of the time that is left, and an alarm interrupts a run that would overstay it. */
#include <signal.h>
#include <stdio.h>
#include <sys/param.h>
#include <sys/time.h>

#include "api/operations.h"
#include "api/program.h"
#include "api/report.h"
#include "runner/drive.h"
#include "runner/notes.h"

#define DEFAULT_SEARCH_NS (5 * NS_PER_S)
#define SHRINK_NS (10 * NS_PER_S)

struct judging {
    struct watcher watcher; /* first, so that a pointer to it can be cast to the judging */
    struct call *call;
    struct buffer *out;

    struct source source;
    const struct toolchain *toolchain;
    bool has_input;
    struct solved input;
    uint32_t seed;
    int64_t search_ns;

    struct program program;
    int64_t full_time_limit_ns; /* of a run, if the submission had no deadline */
    int test_count;
    int tests_ended;
};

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

static void read_submission(struct judging *judging)
{
    struct call *call = judging->call;

    judging->source = read_source(call);
    judging->toolchain =
        toolchain_choose(call->work, judging->source.language, judging->source.file_name);
    toolchain_require(call->work, judging->toolchain, true);
    judging->seed = call_seed(call);
    judging->search_ns = read_search_ns(call);
    judging->has_input = call_has(call, PARAM_INPUT);
    if (judging->has_input && (call_has(call, PARAM_SEED) || call_has(call, PARAM_SECONDS)))
        work_fail(
            call->work, FAULT_MALFORMED_REQUEST,
            SAY(call->work->language,
                "with \"input\" the program runs once, so leave \"seed\" and \"seconds\" out",
                "\"input\"을 주면 프로그램을 한 번만 실행하므로 \"seed\"와 \"seconds\"는 빼세요"));
    if (!judging->has_input) {
        problem_require_feature(call->work, call->problem, FEATURE_HUNT);
        return;
    }
    judging->input = call_solve(call);
    judging->input.raw = solved_layout(call->work, &judging->input);
}

/* `tests` is 0 outside the phase of that name. */
static void send_progress(const struct judging *judging, const char *phase, int64_t runs, int tests)
{
    char storage[API_PROGRESS_BYTES];
    struct buffer line = buffer_over(storage, sizeof storage);

    json_object(&line, NULL);
    json_string(&line, "phase", phase);
    json_integer(&line, "runs", runs);
    if (tests)
        json_integer(&line, "tests", tests);
    json_object_end(&line);
    buffer_add_char(&line, '\n');
    judging->call->runner->progress(buffer_text(&line));
}

static void on_test_ended(struct watcher *watcher, const struct test *test,
                          const struct result *result, const struct judgement *judgement)
{
    struct judging *judging = (struct judging *)watcher;

    (void)test, (void)result, (void)judgement;
    send_progress(judging, "tests", ++judging->tests_ended, judging->test_count);
}

static void on_hunt_progress(struct watcher *watcher, enum phase phase, int64_t runs)
{
    send_progress((struct judging *)watcher, phase_names[phase], runs, 0);
}

static int64_t share_of_time_left(const struct judging *judging, int percent)
{
    return MAX(judging->call->runner->deadline_ns - clock_now_ns(), NS_PER_MS) * percent / 100;
}

static struct program *program_with_alarm;

static void on_alarm(int signal)
{
    (void)signal;
    program_with_alarm->interrupted = true;
}

/* Replaces any earlier alarm. With 0 there is none. */
static void interrupt_after(struct program *program, int64_t ns)
{
    struct itimerval timer = {.it_value = {ns / NS_PER_S, ns % NS_PER_S / NS_PER_US}};

    program_with_alarm = program;
    signal(SIGALRM, on_alarm);
    setitimer(ITIMER_REAL, &timer, NULL);
    program->interrupted = false;
}

static struct notes notes_for(const struct judging *judging, enum verdict verdict)
{
    struct work *work = judging->call->work;
    enum language language = judging->call->work->language;
    struct notes notes = notes_on_program(work, &judging->program, language);

    if (verdict == VERDICT_TLE && judging->program.time_limit_ns < judging->full_time_limit_ns)
        notes_add(
            &notes,
            (struct note){
                "time-limit-lowered",
                work_printf(work,
                            SAY(language,
                                "This server stops a run sooner than the %g s that your program "
                                "is due. gavel test, on your own machine, gives it all of that.",
                                "이 서버는 원래 제한인 %g초보다 일찍 실행을 멈춥니다. 내 "
                                "컴퓨터에서 gavel test로 실행하면 그 시간을 모두 줍니다."),
                            (double)judging->full_time_limit_ns / NS_PER_S)});
    return notes;
}

/* Writes what every reply has but `problem` and `verdict`, which a hunt's report brings with it. */
static void end_reply(const struct judging *judging, const char *verdict, struct notes notes)
{
    struct verdict_labels *labels = &judging->call->runner->labels;

    snprintf(labels->language, sizeof labels->language, "%s", judging->toolchain->id);
    snprintf(labels->verdict, sizeof labels->verdict, "%s", verdict);
    write_program_members(judging->out, &judging->program, &notes);
    json_object_end(judging->out);
}

static void begin_reply(const struct judging *judging, const char *verdict)
{
    json_object(judging->out, NULL);
    json_string(judging->out, "problem", judging->call->problem->id);
    json_string(judging->out, "verdict", verdict);
}

static void run_once(struct work *work, struct judging *judging)
{
    struct program *program = &judging->program;
    struct buffer *out = judging->out;

    struct result result = program_run(work, program, order_to_solve(&judging->input));
    struct judgement judgement = judge_result(work, &judging->input, &result);
    begin_reply(judging, verdict_codes[judgement.verdict]);
    if (judgement.verdict != VERDICT_AC)
        json_string(out, "detail", judgement.detail);
    json_text(out, "expected", judging->input.output);
    json_text(out, "actual", result.output);
    json_text(out, "stderr", result.errors);
    json_integer(out, "time_ms", result.time_ns / NS_PER_MS);
    json_integer(out, "memory_kb", result.memory / 1024);
    end_reply(judging, verdict_codes[judgement.verdict], notes_for(judging, judgement.verdict));
}

static struct test_totals run_tests(struct work *work, struct judging *judging, struct hunt *hunt)
{
    judging->test_count = hunt_tests(hunt)->count;
    send_progress(judging, "tests", 0, judging->test_count);
    interrupt_after(&judging->program, share_of_time_left(judging, 80));

    struct test_totals totals =
        drive_tests(work, &judging->program, hunt, false, &judging->watcher);
    if (totals.run == 0)
        work_fail(work, FAULT_TIME_LIMIT,
                  SAY(work->language,
                      "the program had not finished one test when the submission's time ran out",
                      "프로그램이 테스트를 하나도 끝내기 전에 제출에 주어진 시간이 다 되었습니다"));
    return totals;
}

static struct report run_hunt(struct work *work, struct judging *judging, struct hunt *hunt)
{
    const int64_t phase_ns[PHASE_DONE] = {
        [PHASE_SEARCH] = MIN(judging->search_ns, share_of_time_left(judging, 55)),
        [PHASE_SHRINK] = MIN(SHRINK_NS, share_of_time_left(judging, 25)),
        [PHASE_EXPLAIN] = MIN(DRIVE_EXPLAIN_NS, share_of_time_left(judging, 10)),
    };

    interrupt_after(&judging->program, share_of_time_left(judging, 90));
    return drive_hunt(work, &judging->program, hunt, phase_ns, judging->call->work->language,
                      &judging->watcher);
}

static void test_and_hunt(struct work *work, struct judging *judging)
{
    const struct hunt_options options = {judging->seed,
                                         .time_limit_ns = judging->program.time_limit_ns};
    struct hunt *hunt = hunt_start(work, judging->call->problem, options);
    struct test_totals totals = run_tests(work, judging, hunt);
    struct report report = run_hunt(work, judging, hunt);
    enum verdict verdict = report.found ? report.judgement.verdict : VERDICT_AC;
    struct notes notes = notes_for(judging, verdict);

    if (!report.found && totals.run < totals.count)
        notes_add(
            &notes,
            (struct note){
                "tests-unfinished",
                work_printf(work,
                            SAY(judging->call->work->language,
                                "There was time for only %d of the %d built-in tests.",
                                "시간이 모자라 내장 테스트는 %d개만 실행했습니다(전체 %d개)."),
                            totals.run, totals.count)});
    json_object(judging->out, NULL);
    if (!report.found)
        json_string(judging->out, "verdict", verdict_codes[VERDICT_AC]);
    write_report_members(judging->out, &report);
    json_integer(judging->out, "passed", totals.passed);
    json_integer(judging->out, "tests", totals.count);
    end_reply(judging, verdict_codes[verdict], notes);
}

static void judge(struct work *work, void *context)
{
    struct judging *judging = context;
    struct program *program = &judging->program;
    const struct sandbox_policy policy = {.scratch = judging->call->runner->scratch};
    const struct program_options options = {judging->call->problem, .jobs = 1, .sandbox = &policy};
    int64_t longest_run_ns = roundup(share_of_time_left(judging, 50), NS_PER_S);

    send_progress(judging, "compile", 0, 0);
    if (!program_start_source(work, program, &judging->source, &options)) {
        begin_reply(judging, "CE");
        end_reply(judging, "CE", (struct notes){0});
        return;
    }

    /* With a limit past the deadline, a program that hangs would get no verdict. */
    judging->full_time_limit_ns = program->time_limit_ns;
    program->time_limit_ns = MIN(program->time_limit_ns, longest_run_ns);
    if (judging->has_input)
        run_once(work, judging);
    else
        test_and_hunt(work, judging);
}

void operation_submit(struct call *call, struct buffer *out)
{
    struct judging judging = {{on_test_ended, on_hunt_progress}, call, .out = out};

    read_submission(&judging);
    call->needs_runner = !call->runner;
    if (call->needs_runner)
        return;

    bool judged = work_try(call->work, judge, &judging);
    interrupt_after(&judging.program, 0);
    program_stop(&judging.program);
    if (!judged)
        work_rethrow(call->work);
}

void operation_languages(struct call *call, struct buffer *out)
{
    const struct sandbox_policy policy = {.scratch = call->runner->scratch};

    json_object(out, NULL);
    json_array(out, "languages");
    for (const struct toolchain *const *at = toolchains; *at; at++) {
        const struct toolchain *toolchain = *at;
        const char *version = build_toolchain_version(call->work, toolchain, &policy);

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
