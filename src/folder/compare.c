#include "folder/compare.h"

#include "folder/programs.h"
#include "folder/tidy.h"
#include "input/token.h"

static bool is_picture(struct text text)
{
    while (text.size) {
        struct text line = tidy_line_end(tidy_next_line(&text));

        if (text_starts_with(line, " ") || memmem(line.data, line.size, "  ", 2))
            return true;
    }
    return false;
}

static struct text next_line(struct work *work, struct text *rest)
{
    work_tick(work, 16);
    return tidy_line_end(tidy_next_line(rest));
}

static const char *describe(struct work *work, struct text expected, struct text found,
                            bool has_ended)
{
    enum language language = work->language;

    if (has_ended)
        return work_printf(work,
                           SAY(language, "expected %s, found nothing more",
                               "정답은 %s인데 더 출력된 것이 없습니다"),
                           token_quote(work, expected));
    if (!expected.data)
        return work_printf(work,
                           SAY(language, "expected the output to end, found %s",
                               "출력이 끝나야 하는데 %s 부분이 더 있습니다"),
                           token_quote(work, found));
    return work_printf(work,
                       SAY(language, "expected %s, found %s", "정답은 %s인데 출력은 %s입니다"),
                       token_quote(work, expected), token_quote(work, found));
}

struct judgement compare_outputs(struct work *work, struct text expected, struct text output)
{
    struct text (*take)(struct work *, struct text *) =
        is_picture(expected) ? next_line : token_next;
    struct text rest = output;

    while (expected.size || rest.size) {
        struct text wanted = take(work, &expected);
        struct text found = take(work, &rest);

        if (text_equals(wanted, found))
            continue;
        if (!wanted.size && !text_trim(expected).size)
            wanted.data = NULL;

        struct fault place;
        place_in_text(&place, work->language, output, found.data);
        return (struct judgement){
            .verdict = VERDICT_WA,
            .output = output,
            .detail = describe(work, wanted, found, !found.size && !text_trim(rest).size),
            .case_number = 1,
            .line = place.line,
        };
    }
    return (struct judgement){.verdict = VERDICT_AC, .output = output, .detail = ""};
}

/* Many checkers refuse a blank at the end of a line, or an empty line at the end of the output.
 * Their judges drop those first. */
static struct text without_end_blanks(struct work *work, struct text output)
{
    output = tidy(work, output, TIDY_BLANKS);
    while (text_ends_with(output, "\n\n"))
        output.size--;
    return output;
}

/* The exit statuses are testlib's. An exception's is 1 too, but that is no verdict. */
static struct judgement judge_decoded(struct work *work, const struct solved *solved,
                                      struct text output)
{
    enum { WRONG_ANSWER = 1, PRESENTATION = 2, DIRT = 4, POINTS = 7, UNEXPECTED_END = 8 };
    const struct folder *folder = folder_of(solved->problem);
    struct files files = programs_files(work, folder);
    struct invocation invocation = {files_first(&files, FILE_CHECKER), solved->raw,
                                    .output = output, .answer = solved->output};

    if (!invocation.file)
        return compare_outputs(work, solved->output, output);
    invocation.output = without_end_blanks(work, output);

    struct result result = programs_run(work, folder, &invocation);
    int status = result.crash.exit_status;
    if (result.verdict == VERDICT_AC)
        return (struct judgement){.verdict = VERDICT_AC, .output = output, .detail = ""};
    if (result.verdict != VERDICT_RTE || result.exception.size ||
        (status != WRONG_ANSWER && status != PRESENTATION && status != DIRT && status != POINTS &&
         status != UNEXPECTED_END))
        programs_blame(work, folder, &invocation, &result);

    const char *message = programs_message(work, &result);
    return (struct judgement){
        VERDICT_WA, output,
        *message ? message
                 : SAY(work->language, "the checker refuses it", "체커가 오답으로 판정했습니다"),
        .case_number = 1};
}

struct judgement compare_with_answer(struct work *work, const struct solved *solved,
                                     struct text bytes)
{
    return judge_bytes(work, solved, bytes, judge_decoded);
}
