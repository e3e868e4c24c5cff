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

/* An exception's exit status may be one that refuses, but that is no verdict. */
static struct judgement judge_decoded(struct work *work, const struct solved *solved,
                                      struct text output)
{
    const struct folder *folder = folder_of(solved->problem);
    struct files files = programs_files(work, folder);
    const struct test_rules *rules = solved->rules ? solved->rules : &files.rules;
    struct invocation invocation = {files_first(&files, FILE_CHECKER), solved->raw,
                                    rules->checker_arguments, output, .answer = solved->output};

    if (!invocation.file)
        return compare_outputs(work, solved->output, output, rules->comparison);
    if (!files.convention->reads_output)
        invocation.output = without_end_blanks(work, output);

    struct result result = programs_run(work, folder, &invocation);
    int status = result.crash.exit_status;
    if (result.verdict == VERDICT_AC)
        return (struct judgement){.verdict = VERDICT_AC, .output = output, .detail = ""};
    if (result.exception.size || status >= 64 || !(files.convention->refuses >> status & 1))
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
