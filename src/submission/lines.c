/* A second build of the program runs on the failing input, and tells where things happen. It
 * decides no verdict: what it finds counts only if it fits the verdict that the program already
 * has. */
#include "submission/lines.h"

#include <signal.h>

#include "judge/problem_ops.h"

enum { MIB = 1024 * 1024, SMALL_INPUT = 10 * 1000 };

const char *const finding_kinds[] = {"crash", "undefined", "repair", "warning", "hot"};

void findings_add(struct findings *findings, struct finding finding)
{
    int at = findings->count;

    for (int i = 0; i < findings->count; i++)
        if (findings->list[i].line == finding.line && finding.kind != FINDING_REPAIR &&
            finding.kind != FINDING_HOT)
            return;
    while (at > 0 && findings->list[at - 1].kind > finding.kind)
        at--;
    if (!finding.line || at == MOST_FINDINGS)
        return;
    findings->count += findings->count < MOST_FINDINGS;
    memmove(findings->list + at + 1, findings->list + at,
            (size_t)(findings->count - 1 - at) * sizeof finding);
    findings->list[at] = finding;
}

/* The checks take memory of their own, but the stack must overflow where the program's did. */
static bool start_traced(struct judging *judging, enum variant variant, bool looks_closely)
{
    struct work *work = judging->work;
    const struct build *build = &judging->program.build;
    const struct tracing *tracing = build->toolchain->tracing;
    struct source source = build_again(work, build, build->unit.code, variant);

    if (variant == VARIANT_TRACED)
        source.options =
            work_printf(work, "%s %.*s %.*s", source.options,
                        TEXT_ARG(text_from(looks_closely ? tracing->closer_checks : NULL)),
                        TEXT_ARG(text_from(build->sandbox ? NULL : tracing->unconfined_checks)));
    if (!judging_start_other(judging, &source))
        return false;
    judging->other.memory_limit += judging->other.memory_limit / 4 + 256 * MIB;
    return true;
}

static struct moments run_traced(struct judging *judging, const struct solved *input,
                                 int64_t limit_ns)
{
    struct run_order order = order_to_solve(input);

    order.time_limit_ns = limit_ns;

    struct result result = program_run(judging->work, &judging->other, order);
    return tracing_read(judging->work, &judging->other.build, &result);
}

/* UBSan names the line where such a function begins, and the compiler the one where it ends. */
static void move_to_end_of_function(struct moment *moment, const struct finding *warnings)
{
    for (const struct finding *warning = warnings; warning->line; warning++) {
        if (warning->blame == BLAME_NO_RETURN && warning->line >= moment->lines[0]) {
            moment->lines[0] = warning->line;
            return;
        }
    }
}

/* Whether the traced run's end is the one that the verdict is about. */
static bool explains_end(const struct ruling *ruling, const struct finding *finding)
{
    const struct crash *crash = &ruling->report.crash;

    if (finding->blame == BLAME_RECURSION)
        return ruling->verdict == VERDICT_MLE ||
               (ruling->verdict == VERDICT_RTE && (crash->line || crash->signal == SIGSEGV));
    if (finding->blame == BLAME_EXIT)
        return crash->exit_status != 0;
    return ruling->verdict == VERDICT_RTE && (!crash->line || crash->line == finding->line);
}

/* A crash says less than undefined behaviour on the same line, so it takes that one's words. And a
 * check that stops a program which did not crash has found undefined behaviour. */
static void add_moments(struct judging *judging, struct moments moments,
                        const struct finding *warnings)
{
    enum { MOST_UNDEFINED = 2 };
    struct ruling *ruling = &judging->ruling;
    struct finding undefined[MOST_UNDEFINED];
    const char *headlines[MOST_UNDEFINED];
    int count = 0;

    for (struct moment *moment = moments.items; moment != moments.items + moments.count; moment++) {
        const char *headline = NULL;

        if (moment->kind > MOMENT_UNDEFINED ||
            (moment->kind == MOMENT_UNDEFINED && count == MOST_UNDEFINED))
            continue;

        struct finding finding =
            cause_of_moment(judging->work, &judging->other.build, moment, &headline);
        if (moment->kind == MOMENT_CRASH && count && undefined[count - 1].blame == BLAME_NO_RETURN)
            finding.line = undefined[count - 1].line;
        if (finding.blame == BLAME_NO_RETURN && moment->kind == MOMENT_UNDEFINED) {
            move_to_end_of_function(moment, warnings);
            finding = cause_of_moment(judging->work, &judging->other.build, moment, &headline);
        }
        if (!finding.line)
            continue;
        if (moment->kind == MOMENT_CRASH && explains_end(ruling, &finding)) {
            for (int i = 0; i < count; i++) {
                if (undefined[i].line == finding.line) {
                    finding = (struct finding){finding.line, FINDING_CRASH, undefined[i].blame,
                                               undefined[i].message};
                    headline = headlines[i];
                }
            }
            findings_add(&ruling->lines, finding);
            ruling->report.crash.line = finding.line;
            if (ruling->verdict == VERDICT_RTE)
                ruling->report.judgement.detail = headline;
        } else if (count < MOST_UNDEFINED && judging->other.build.toolchain->patterns->aborts &&
                   finding.blame != BLAME_RECURSION && finding.blame != BLAME_EXIT) {
            finding.kind = FINDING_UNDEFINED;
            headlines[count] = headline;
            undefined[count++] = finding;
        }
    }
    for (int i = 0; i < count; i++)
        findings_add(&ruling->lines, undefined[i]);
}

/* In C++ the traced run has shown whether a return is missed. C can tell only that it may be. */
static void add_warnings(struct judging *judging, const struct words *words,
                         const struct finding *warnings)
{
    struct ruling *ruling = &judging->ruling;
    bool checks_returns = judging->other.build.toolchain->header != NULL;

    for (const struct finding *warning = warnings; warning->line; warning++) {
        struct finding finding = *warning;

        if (finding.blame == BLAME_EXIT && ruling->report.crash.exit_status &&
            !ruling->report.crash.line)
            finding.kind = FINDING_CRASH;
        else if (finding.blame == BLAME_EXIT ||
                 (finding.blame == BLAME_NO_RETURN &&
                  (checks_returns || !slips_uses_value(words, finding.line))))
            continue;
        findings_add(&ruling->lines, finding);
    }
}

static void trace_failure(struct judging *judging, const struct words *words)
{
    struct ruling *ruling = &judging->ruling;
    const struct solved *input = &ruling->report.input;

    if (!start_traced(judging, VARIANT_TRACED, input->raw.size <= SMALL_INPUT))
        return;

    const struct finding *warnings = causes_of_warnings(judging->work, &judging->other.build);
    add_moments(judging,
                run_traced(judging, input, (ruling->verdict == VERDICT_TLE ? 1 : 4) * NS_PER_S),
                warnings);
    add_warnings(judging, words, warnings);
}

static void sample_failure(struct judging *judging, const struct words *words)
{
    struct ruling *ruling = &judging->ruling;
    bool hangs = ruling->report.diagnosis.clues.messages[CLUE_HANG];

    if (!start_traced(judging, VARIANT_SAMPLED, false))
        return;

    struct moments moments =
        run_traced(judging, &ruling->report.input,
                   MIN(judging->program.time_limit_ns, (hangs ? 1 : 3) * NS_PER_S));
    findings_add(&ruling->lines, hot_find(judging->work, words, moments, hangs));
}

/* What the run that got the verdict shows by itself. */
static void add_plain_crash(struct work *work, const struct words *words, struct ruling *ruling)
{
    const struct report *report = &ruling->report;
    int line = report->crash.exit_status && ruling->toolchain->patterns->aborts
                   ? slips_find_return_of_main(words)
                   : 0;

    if (ruling->lines.count && ruling->lines.list[0].kind == FINDING_CRASH)
        return;
    if (report->crash.line)
        findings_add(&ruling->lines, (struct finding){report->crash.line, FINDING_CRASH,
                                                      .message = report->judgement.detail});
    else if (line && !ruling->paused)
        findings_add(
            &ruling->lines,
            (struct finding){
                line, FINDING_CRASH, BLAME_EXIT,
                work_printf(
                    work,
                    SAY(work->language,
                        "`main` returns %d on line %d, and a judge takes any status but 0 for a crash.",
                        "%2$d번째 줄에서 `main`이 0이 아닌 값(%1$d)을 반환합니다. 채점기는 이것을 런타임 에러로 봅니다."),
                    report->crash.exit_status, line)});
}

/* Without a test, it runs on the submission's one input. */
static void trace_test(struct judging *judging, const struct test *test)
{
    struct work *work = judging->work;
    struct ruling *ruling = &judging->ruling;
    const struct problem *problem = ruling->report.problem;
    struct solved input =
        test ? problem_ops(problem)->load_test(work, problem, test) : ruling->report.input;

    add_moments(judging, run_traced(judging, &input, NS_PER_S / 2), &(struct finding){0});
    if (ruling->lines.count)
        notes_add(
            &ruling->notes,
            (struct note){
                "undefined",
                work_printf(
                    work,
                    SAY(work->language,
                        "Your program has undefined behaviour on %s, at line %d, so another machine may fail it.",
                        "%s에서 %d번째 줄이 정의되지 않은 동작을 하므로, 다른 컴퓨터에서는 틀릴 수 있습니다."),
                    test ? work_printf(work, SAY(work->language, "the test %s", "테스트 %s"),
                                       test->name)
                         : SAY(work->language, "this input", "이 입력"),
                    ruling->lines.list[0].line),
                true, ruling->lines.list[0].line});
}

/* The tests take turns from both ends of their list, since the time may not do for all, and the
 * largest are where arrays end. */
static void trace_accepted(struct work *work, struct judging *judging)
{
    const struct problem *problem = judging->ruling.report.problem;

    if (!start_traced(judging, VARIANT_TRACED, false))
        return;
    if (judging->submission->input) {
        trace_test(judging, NULL);
        return;
    }

    struct testset set = problem_all_tests(work, problem);
    int64_t end_ns = clock_now_ns() + 3 * NS_PER_S / 2;
    for (int i = 0; i < set.count && clock_now_ns() < end_ns && !judging->ruling.lines.count; i++) {
        struct arena_mark mark = work_mark(work);

        trace_test(judging, &set.tests[i % 2 ? set.count - 1 - i / 2 : i / 2]);
        if (!judging->ruling.lines.count)
            work_rewind(work, mark);
    }
}

void judging_find_lines(struct work *work, void *context)
{
    struct judging *judging = context;
    struct ruling *ruling = &judging->ruling;
    const struct build *build = &judging->program.build;
    bool can_be_undefined = build->toolchain->options[VARIANT_CHECKED];

    if (ruling->verdict == VERDICT_AC) {
        if (can_be_undefined)
            trace_accepted(work, judging);
        return;
    }

    struct words words = words_of(work, build->unit.code, build->toolchain->syntax);
    if (!ruling->paused &&
        (can_be_undefined || ruling->verdict == VERDICT_RTE || ruling->verdict == VERDICT_MLE))
        trace_failure(judging, &words);
    add_plain_crash(work, &words, ruling);
    slips_find(work, &words, &ruling->lines);
    if (!ruling->paused && ruling->verdict == VERDICT_TLE)
        sample_failure(judging, &words);
}
