/* gavel verify: checks a problem folder for its author. */
#include "folder/verify.h"
#include "base/json.h"
#include "cli/problem.h"
#include "cli/terminal.h"
#include "cli/verify_limits.h"

static const char *const result_names[CHECK_RESULTS] = {"ok", "skipped", "failed"};

static void write_checks(struct buffer *out, const struct problem *problem,
                         const struct checks *checks, int failed, const struct full_size *full)
{
    json_object(out, NULL);
    json_string(out, "problem", problem->id);
    json_bool(out, "ok", failed == 0);
    json_array(out, "checks");
    for (const struct check *check = checks->items; check != checks->items + checks->count;
         check++) {
        json_object(out, NULL);
        json_string(out, "file", check->file);
        json_string(out, "result", result_names[check->result]);
        json_string(out, "message", check->message);
        json_object_end(out);
    }
    json_array_end(out);
    if (full)
        write_full_size(out, full);
    json_object_end(out);
}

static void print_checks(struct work *work, const struct checks *checks, int failed,
                         const struct full_size *full)
{
    enum language language = work->language;

    for (const struct check *check = checks->items; check != checks->items + checks->count; check++)
        printf("%-8s%-24s %s\n", result_names[check->result],
               text_excerpt(text_from(check->file)).string, check->message);
    if (full)
        print_full_size(work, full);
    if (failed)
        printf(SAY(language, "\nFiles with a fault: %d of %d.\n",
                   "\n파일 %2$d개 중 %1$d개에 문제가 있습니다.\n"),
               failed, checks->count);
    else
        puts(SAY(language, "\nNo fault was found.", "\n이상을 찾지 못했습니다."));
}

static enum exit_status verify(struct work *work, const struct arguments *arguments)
{
    int seeds = (int)arguments_integer(arguments, "seeds", 1, 1000000, 20);
    const struct problem *problem = arguments_folder(work, arguments);
    int failed = 0;

    progress_show(SAY(work->language, "Compiling and checking", "컴파일하고 확인하는 중"));

    struct checks checks = folder_verify(work, problem, seeds);
    for (int i = 0; i < checks.count; i++)
        failed += checks.items[i].result == CHECK_FAILED;

    const struct full_size *full = failed ? NULL : full_size_make(work, folder_of(problem));
    progress_clear();
    if (arguments->json)
        write_checks(arguments->json, problem, &checks, failed, full);
    else
        print_checks(work, &checks, failed, full);
    return failed ? EXIT_NEGATIVE : EXIT_OK;
}

const struct command verify_command = {
    .name = "verify",
    .operands = "DIR",
    .summary = "Check a problem folder's programs and tests against each other",
    .min_operands = 1,
    .max_operands = 1,
    .flags =
        (const struct flag[]){
            {"seeds", "N", "inputs from each generator (default: 20)"}, FLAG_LANG, FLAG_JSON, {0}},
    .run = verify,
};
