#include "api/ruling.h"

#include <signal.h>

static void write_lines(struct buffer *out, const struct ruling *ruling)
{
    const struct findings *lines = &ruling->lines;

    json_array(out, "lines");
    for (const struct finding *finding = lines->list; finding != lines->list + lines->count;
         finding++) {
        json_object(out, NULL);
        json_integer(out, "line", finding->line);
        json_string(out, "kind", finding_kinds[finding->kind]);
        json_string(out, "message", finding->message);
        json_object_end(out);
    }
    json_array_end(out);
    if (!ruling->repair.line)
        return;
    json_object(out, "repair");
    json_integer(out, "line", ruling->repair.line);
    json_text(out, "before", ruling->repair.before);
    json_text(out, "after", ruling->repair.after);
    json_integer(out, "runs", ruling->repair.runs);
    json_object_end(out);
}

void write_program_members(struct buffer *out, const struct ruling *ruling)
{
    const struct notes *notes = &ruling->notes;

    if (ruling->is_hidden)
        json_bool(out, "hidden", true);
    if (ruling->toolchain)
        json_string(out, "language", ruling->toolchain->id);
    if (ruling->verdict == VERDICT_CE)
        json_text(out, "compiler", ruling->compiler);
    if (ruling->compiler_line)
        json_integer(out, "source_line", ruling->compiler_line);
    if (ruling->verdict != VERDICT_CE)
        write_lines(out, ruling);
    if (!ruling->toolchain && notes->count == 0)
        return;
    json_array(out, "notes");
    for (const struct note *note = notes->list; note != notes->list + notes->count; note++) {
        json_object(out, NULL);
        json_string(out, "id", note->id);
        json_string(out, "message", note->message);
        if (note->is_warning)
            json_bool(out, "warning", true);
        if (note->line)
            json_integer(out, "source_line", note->line);
        json_object_end(out);
    }
    json_array_end(out);
}

void write_test_result(struct buffer *out, const struct test_result *test)
{
    json_string(out, "name", test->name);
    json_string(out, "verdict", verdict_codes[test->verdict]);
    json_integer(out, "time_ms", test->time_ns / NS_PER_MS);
    json_integer(out, "memory_kb", test->memory / 1024);
    if (test->is_hidden)
        json_bool(out, "hidden", true);
}

void write_effort(struct buffer *out, const struct ruling *ruling)
{
    if (ruling->verdict != VERDICT_AC && ruling->verdict != VERDICT_UNFINISHED)
        return;
    json_bool(out, "full_size", ruling->full_size);
    json_bool(out, "short_search", ruling->is_short);
    json_integer(out, "input_bytes", (int64_t)ruling->cost.input_size);
    json_integer(out, "time_ms", ruling->cost.time_ns / NS_PER_MS);
    json_integer(out, "time_limit_ms", ruling->time_limit_ns / NS_PER_MS);
    json_integer(out, "memory_kb", ruling->cost.memory / 1024);
    json_integer(out, "memory_limit_kb", ruling->memory_limit / 1024);
}

void write_run(struct buffer *out, const struct ruling *ruling)
{
    const struct report *run = &ruling->report;

    if (ruling->verdict != VERDICT_AC)
        json_string(out, "detail", run->judgement.detail);
    json_text(out, "expected", run->input.output);
    json_text(out, "actual", run->judgement.output);
    json_text(out, "stderr", run->errors);
    write_crash(out, &run->crash);
    json_integer(out, "time_ms", ruling->cost.time_ns / NS_PER_MS);
    json_integer(out, "memory_kb", ruling->cost.memory / 1024);
}

static const char *describe_unfinished(enum language language)
{
    return SAY(language, "the server's time for one request ran out before every test had ended",
               "테스트가 모두 끝나기 전에 서버가 요청 하나에 쓰는 시간이 다 되었습니다");
}

/* Of a test that was not run, `result` is NULL. */
static void write_plain_result(struct buffer *out, const struct plain_result *result)
{
    json_string(out, "verdict", verdict_codes[result ? result->verdict : VERDICT_UNFINISHED]);
    if (!result) {
        json_string(out, "detail", describe_unfinished(out->work->language));
        return;
    }
    if (result->verdict != VERDICT_AC)
        json_string(out, "detail", result->detail);
    json_text(out, "actual", result->output);
    if (result->is_cut)
        json_bool(out, "truncated", true);
    json_text(out, "stderr", result->errors);
    json_integer(out, "time_ms", result->time_ns / NS_PER_MS);
    json_integer(out, "memory_kb", result->memory / 1024);
    if (result->was_stopped)
        json_integer(out, "signal", SIGKILL);
    else if (!verdict_is_abnormal(result->verdict))
        json_integer(out, "exit_status", 0);
    write_crash(out, &result->crash);
}

void write_plain_ruling(struct buffer *out, const struct plain_ruling *ruling, int test_count)
{
    json_object(out, NULL);
    json_string(out, "language", ruling->toolchain->id);
    if (ruling->is_refused) {
        json_string(out, "verdict", verdict_codes[VERDICT_CE]);
        json_text(out, "compiler", ruling->compiler);
        if (ruling->compiler_line)
            json_integer(out, "source_line", ruling->compiler_line);
    } else if (!test_count) {
        write_plain_result(out, ruling->tests_run ? ruling->results : NULL);
    } else {
        json_string(out, "verdict", verdict_codes[ruling->verdict]);
        if (ruling->verdict == VERDICT_UNFINISHED)
            json_string(out, "detail", describe_unfinished(out->work->language));
        json_integer(out, "passed", ruling->tests_passed);
        json_array(out, "results");
        for (int i = 0; i < test_count; i++) {
            json_object(out, NULL);
            write_plain_result(out, i < ruling->tests_run ? &ruling->results[i] : NULL);
            json_object_end(out);
        }
        json_array_end(out);
    }
    json_object_end(out);
}
