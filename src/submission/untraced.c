/* In a language that has no tracer, the runtime's own last words tell the line and the cause. A
 * report keeps only the end of those, so the program runs on the failing input once more. */
#include "languages/scan.h"
#include "submission/lines.h"

static struct result run_again(struct judging *judging)
{
    struct work *work = judging->work;
    const struct build *build = &judging->program.build;
    struct run_order order = order_to_solve(&judging->ruling.report.input);

    if (judging->ruling.report.crash.line || !build->toolchain->tracing->run)
        return program_run(work, &judging->program, order);

    enum { ROOM_FOR_DEBUGGING = 256 * 1024 * 1024 };
    struct source source = build_again(work, build, build->unit.code, VARIANT_TRACED);
    if (!judging_start_other(judging, &source))
        return (struct result){0};
    judging->other.memory_limit += ROOM_FOR_DEBUGGING;
    order.time_limit_ns = judging->other.time_limit_ns + 2 * NS_PER_S;
    return program_run(work, &judging->other, order);
}

/* As a tracer would have told it. */
static struct moment moment_of(struct work *work, const struct patterns *patterns,
                               const struct result *result)
{
    const char *exception = text_to_string(work, result->exception);

    if (patterns->only_name)
        exception = work_printf(work, "%s: %s", patterns->only_name, exception);
    else
        exception = scan_find(work, text_from(exception), "^([^ :]*\\.)?(.+)");
    return (struct moment){MOMENT_CRASH, .lines = {result->crash.line}, .line_count = 1,
                           .text =
                               text_from(work_printf(work, "\ngavel: crash | %s\n", exception))};
}

static void explain_crash(struct work *work, struct judging *judging)
{
    struct report *report = &judging->ruling.report;
    const struct build *build = &judging->program.build;
    struct result result = run_again(judging);
    const char *headline = NULL;

    if (!result.crash.line || !result.exception.size ||
        (report->crash.line && report->crash.line != result.crash.line))
        return;

    struct moment moment = moment_of(work, build->toolchain->patterns, &result);
    struct finding finding = cause_of_moment(work, build, &moment, &headline);
    if (!finding.line)
        return;
    findings_add(&judging->ruling.lines, finding);
    report->crash.line = finding.line;
    report->judgement.detail = headline;
}

void judging_read_crash(struct work *work, void *context)
{
    struct judging *judging = context;
    struct ruling *ruling = &judging->ruling;
    const struct report *report = &ruling->report;

    if (ruling->verdict != VERDICT_RTE)
        return;
    if (!ruling->paused && report->crash.exception[0])
        explain_crash(work, judging);
    findings_add(&ruling->lines, (struct finding){report->crash.line, FINDING_CRASH,
                                                  .message = report->judgement.detail});
}
