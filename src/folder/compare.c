#include "folder/compare.h"

#include "folder/programs.h"
#include "input/tidy.h"
#include "judge/outputs.h"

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
        return compare_outputs(work, solved->output, output, (struct comparison){0});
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
