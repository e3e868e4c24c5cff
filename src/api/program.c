#include "api/program.h"

#include <stdio.h>

#include "api/report.h"

static struct source read_source(const struct call *call, enum param code, enum param language,
                                 struct text fallback)
{
    struct source source = {call_string(call, code), call->values[code].file_name,
                            .language = TEXT("")};

    if (source.bytes.size > API_SOURCE_BYTES)
        work_fail(call->work, FAULT_TOO_LARGE,
                  SAY(call->work->language, "a source may have at most %d KiB, found %zu bytes",
                      "소스 코드는 %d KiB 이하여야 하는데 %zu바이트입니다"),
                  API_SOURCE_BYTES / 1024, source.bytes.size);
    if (!text_trim(source.bytes).size)
        work_fail(call->work, FAULT_MALFORMED_REQUEST,
                  SAY(call->work->language, "the source is empty", "소스 코드가 비어 있습니다"));
    if (call_has(call, language))
        source.language = call_string(call, language);
    else if (!toolchain_of_file(source.file_name))
        source.language = fallback;
    if (!source.language.size && !source.file_name.size)
        work_fail(
            call->work, FAULT_MALFORMED_REQUEST,
            SAY(call->work->language,
                "\"language\" is missing: give an id from GET /languages, or upload the source "
                "as a file, as curl -F source=@Main.java does",
                "\"language\" 값이 없습니다. GET /languages에 나오는 id를 지정하거나, curl -F source=@Main.java처럼 소스를 파일로 올리세요"));
    toolchain_require(call->work, toolchain_choose(call->work, source.language, source.file_name),
                      true);
    return source;
}

struct source call_source(const struct call *call)
{
    return read_source(call, PARAM_SOURCE, PARAM_LANGUAGE, TEXT(""));
}

struct source call_reference(const struct call *call, const struct source *source)
{
    return read_source(
        call, PARAM_REFERENCE, PARAM_REFERENCE_LANGUAGE,
        text_from(toolchain_choose(call->work, source->language, source->file_name)->id));
}

/* Learners' programs have a part of the cache to themselves, so that they cannot crowd out the
 * rest. A submission needs no cache, and goes without one that cannot be used. */
void call_use_cache(struct call *call, struct source *source)
{
    enum { SHARE = 8 };
    struct cache *whole = &call->catalogue->settings.cache;
    struct cache *own = work_alloc(call->work, 1, sizeof *own);

    *own = (struct cache){work_printf(call->work, "%s/submissions", whole->folder),
                          whole->size / SHARE};
    if (cache_is_usable(call->work, whole) && cache_is_usable(call->work, own)) {
        source->cache = own;
        source->shared_cache = whole;
    }
}

static bool is_small(const struct report *report)
{
    return report->input.raw.size + report->input.output.size + report->judgement.output.size <=
           API_EARLY_REPORT_BYTES;
}

void send_progress(struct work *work, const struct progress *progress, void *context)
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

struct verdict_labels verdict_labels_of(const struct toolchain *toolchain, enum verdict verdict)
{
    struct verdict_labels labels = {0};

    snprintf(labels.language, sizeof labels.language, "%s", toolchain->id);
    snprintf(labels.verdict, sizeof labels.verdict, "%s", verdict_codes[verdict]);
    return labels;
}
