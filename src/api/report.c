#include "api/report.h"

#include <inttypes.h>

#include "api/form.h"

struct trace_place report_trace_place(const struct report *report)
{
    const struct hint *hint = &report->diagnosis.hints[0];
    const struct clues *clues = &report->diagnosis.clues;

    if (hint->mistake && hint->step >= 0)
        return (struct trace_place){hint->case_number, hint->step, hint->mistake};
    if (clues->event && clues->event_step >= 0)
        return (struct trace_place){clues->event_case, clues->event_step, NULL};
    return (struct trace_place){report->judgement.case_number, 0, NULL};
}

const char *report_link(struct work *work, const struct report *report)
{
    enum { LONGEST_INPUT = 2000 }; /* so that it can be copied from a terminal */
    struct trace_place place = report_trace_place(report);
    struct buffer link = buffer_start(work);

    buffer_add(&link, "#problem=");
    percent_encode(&link, text_from(report->problem->id));
    if (report->input.raw.size <= LONGEST_INPUT) {
        buffer_add(&link, "&input=");
        percent_encode(&link, report->input.raw);
    } else if (report->shrunk) {
        return NULL;
    } else if (report->test.name) {
        buffer_add(&link, "&test=");
        percent_encode(&link, text_from(report->test.name));
    } else {
        buffer_printf(&link, "&seed=%" PRIu32 "&size=%s", report->test.seed,
                      size_names[report->test.size]);
    }
    if (place.case_number > 1)
        buffer_printf(&link, "&case=%d", place.case_number);
    if (place.step > 0)
        buffer_printf(&link, "&step=%" PRId64, place.step);
    if (place.mistake)
        buffer_printf(&link, "&mistake=%s&parting=%" PRId64, place.mistake, place.step);
    return buffer_string(&link);
}

static void write_hint(struct buffer *out, const struct hint *hint)
{
    json_object(out, NULL);
    json_string(out, "id", hint->id);
    json_string(out, "message", hint->message);
    if (hint->mistake) {
        json_string(out, "mistake", hint->mistake);
        json_integer(out, "run", hint->run);
        json_integer(out, "case", hint->case_number);
        if (hint->step >= 0)
            json_integer(out, "step", hint->step);
    }
    json_object_end(out);
}

void write_hints(struct buffer *out, const struct diagnosis *diagnosis)
{
    json_array(out, "hints");
    for (int i = 0; i < diagnosis->count; i++)
        write_hint(out, &diagnosis->hints[i]);
    json_array_end(out);
}

static void write_event(struct buffer *out, const struct clues *clues)
{
    json_string(out, "event", clues->event->id);
    json_integer(out, "wrong_with", clues->event_counts.wrong_with);
    json_integer(out, "right_with", clues->event_counts.right_with);
    json_integer(out, "wrong_without", clues->event_counts.wrong_without);
    json_integer(out, "right_without", clues->event_counts.right_without);
    if (clues->event_step >= 0) {
        json_integer(out, "case", clues->event_case);
        json_integer(out, "step", clues->event_step);
    }
}

static void write_times(struct buffer *out, const struct times *times)
{
    json_array(out, "times");
    for (const struct timed_run *run = times->runs; run != times->runs + times->count; run++) {
        json_object(out, NULL);
        json_integer(out, "size", run->size);
        json_integer(out, "time_ms", run->time_ns / NS_PER_MS);
        json_object_end(out);
    }
    json_array_end(out);
    json_integer(out, "size", times->failing_size);
    json_integer(out, "time_limit_ms", times->limit_ns / NS_PER_MS);
}

void write_clues(struct buffer *out, const struct clues *clues)
{
    json_array(out, "clues");
    for (enum clue_kind kind = 0; kind < CLUE_KINDS; kind++) {
        if (!clues->messages[kind])
            continue;
        json_object(out, NULL);
        json_string(out, "kind", clue_names[kind]);
        json_string(out, "message", clues->messages[kind]);
        if (kind == CLUE_EVENT)
            write_event(out, clues);
        if (kind == CLUE_SLOW)
            write_times(out, &clues->times);
        if (kind == CLUE_TWIN)
            json_text(out, "input", clues->twin);
        if (kind == CLUE_BOARD) {
            json_integer(out, "round", clues->board_round);
            json_integer(out, "row", clues->board_cell.row + 1);
            json_integer(out, "col", clues->board_cell.col + 1);
        }
        json_object_end(out);
    }
    json_array_end(out);
}

void write_explanation(struct buffer *out, const struct report *report)
{
    write_hints(out, &report->diagnosis);
    write_clues(out, &report->diagnosis.clues);
    json_bool(out, "complete", !report->diagnosis.cut_short);
    if (report->advice)
        json_string(out, "advice", report->advice);

    const char *link = report->found ? report_link(out->work, report) : NULL;
    if (link)
        json_string(out, "link", link);
}

void write_crash(struct buffer *out, const struct crash *crash)
{
    if (crash->exit_status)
        json_integer(out, "exit_status", crash->exit_status);
    if (crash->signal)
        json_integer(out, "signal", crash->signal);
    if (crash->exception[0])
        json_string(out, "exception", crash->exception);
    if (crash->line)
        json_integer(out, "source_line", crash->line);
}

void write_failing_run(struct buffer *out, const struct report *report)
{
    json_string(out, "detail", report->judgement.detail);
    json_string(out, "source", report->source);
    json_text(out, "input", report->input.raw);
    if (report->description)
        json_string(out, "description", report->description);
    json_text(out, "expected", report->input.output);
    json_text(out, "actual", report->judgement.output);
    json_text(out, "stderr", report->errors);
    write_crash(out, &report->crash);
}

void write_failure(struct buffer *out, const struct report *report)
{
    write_failing_run(out, report);
    write_explanation(out, report);
}

void write_search(struct buffer *out, const struct report *report, bool found)
{
    json_integer(out, "seed", report->seed);
    json_bool(out, "found", found);
    json_integer(out, "runs", report->runs);
    json_integer(out, "search_ms", report->search_ns / NS_PER_MS);
}

void write_report(struct buffer *out, const char *key, const struct report *report)
{
    json_object(out, key);
    json_string(out, "problem", report->problem->id);
    write_search(out, report, report->found);
    if (report->found) {
        json_string(out, "verdict", verdict_codes[report->judgement.verdict]);
        write_failure(out, report);
    }
    json_object_end(out);
}
