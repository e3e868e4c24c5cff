#include "cli/hints.h"

#include <inttypes.h>
#include <stdlib.h>

#include "api/report.h"
#include "cli/terminal.h"
#include "problems/feature.h"

/* Without its line end. A case number of 0 names none. */
static void print_trace_command(const struct problem *problem, const char *input_path,
                                int case_number)
{
    printf("    gavel trace %s ", problem->id);
    terminal_print_word(input_path);
    if (problem_max_cases(problem) > 1 && case_number)
        printf(" --case %d", case_number);
}

static void print_step_command(const struct problem *problem, const char *input_path,
                               int case_number, int64_t step, const char *mistake)
{
    print_trace_command(problem, input_path, case_number);
    printf(" --from %" PRId64 " --count 1%s%s\n", step, mistake ? " --mistake " : "",
           mistake ? mistake : "");
}

static void print_hint(const struct problem *problem, const struct hint *hint,
                       const char *input_path, enum language language)
{
    printf("%s [%s]\n", hint->message, hint->id);
    if (!hint->mistake || hint->step < 0 || hint->run != 0)
        return;
    printf(SAY(language, "  It first shows at step %" PRId64 ". Compare:\n",
               "  %" PRId64 "번 스텝에서 처음 달라집니다. 비교해 보세요:\n"),
           hint->step);
    print_step_command(problem, input_path, hint->case_number, hint->step, NULL);
    print_step_command(problem, input_path, hint->case_number, hint->step, hint->mistake);
}

static void print_clues(const struct problem *problem, const struct clues *clues,
                        const char *input_path, enum language language)
{
    for (enum clue_kind kind = 0; kind < CLUE_KINDS; kind++) {
        if (!clues->messages[kind])
            continue;
        printf(SAY(language, "Clue: %s [%s]\n", "단서: %s [%s]\n"), clues->messages[kind],
               clue_names[kind]);
        if (kind == CLUE_EVENT && clues->event_step >= 0) {
            printf(SAY(language, "  In this input that first happens at step %" PRId64 ":\n",
                       "  이 입력에서는 %" PRId64 "번 스텝에서 처음 일어납니다:\n"),
                   clues->event_step);
            print_step_command(problem, input_path, clues->event_case, clues->event_step, NULL);
        } else if (kind == CLUE_BOARD) {
            print_trace_command(problem, input_path, 0);
            printf(" --round %" PRId64 "\n", clues->board_round);
        }
    }
}

static void print_hints(const struct problem *problem, const struct diagnosis *diagnosis,
                        const char *input_path, enum language language)
{
    for (int i = 0; i < diagnosis->count; i++)
        print_hint(problem, &diagnosis->hints[i], input_path, language);
    if (diagnosis->count == 0 && diagnosis->cut_short)
        puts(SAY(language, "There was no time to try every known mistake.",
                 "시간이 모자라 알려진 실수를 모두 확인하지는 못했습니다."));
}

void hints_print(const struct problem *problem, const struct diagnosis *diagnosis,
                 const char *input_path, enum language language)
{
    print_hints(problem, diagnosis, input_path, language);
    print_clues(problem, &diagnosis->clues, input_path, language);
}

static void print_fit(const struct report *report, enum language language)
{
    const struct diagnosis *diagnosis = &report->diagnosis;

    if (diagnosis->count == 0 && !diagnosis->cut_short && report->problem->builtin)
        puts(SAY(language, "No known mistake fits your program's outputs.",
                 "알려진 실수 중에는 이 프로그램의 출력과 맞는 것이 없습니다."));
    else if (diagnosis->loose)
        printf(
            SAY(language,
                "(Of %d inputs tried you fail %d, just where this mistake can show. "
                "Our solver with it gives other wrong answers.)\n",
                "(시도한 입력 %d개 중 %d개가 오답이며, 모두 이 실수가 드러날 수 있는 입력입니다. "
                "다만 이 실수를 한 풀이와 오답의 내용은 다릅니다.)\n"),
            diagnosis->runs, diagnosis->wrong);
    else if (diagnosis->hints[0].mistake)
        printf(SAY(language,
                   "(A solver with this mistake gives your output on all %d inputs tried, "
                   "%d of them wrong.)\n",
                   "(이 실수를 한 풀이는 시도한 입력 %d개 모두에서 같은 출력을 내며, "
                   "그중 %d개가 오답입니다.)\n"),
               diagnosis->runs, diagnosis->wrong);
}

void hints_print_report(const struct report *report, const char *input_path, enum language language)
{
    const struct clues *clues = &report->diagnosis.clues;

    print_hints(report->problem, &report->diagnosis, input_path, language);
    print_fit(report, language);
    print_clues(report->problem, clues, input_path, language);
    if (report->advice)
        puts(report->advice);
    if (report->judgement.verdict == VERDICT_TLE && !clues->messages[CLUE_HANG])
        puts(SAY(language,
                 "If your language or this machine is slow, --time-scale raises the limit.",
                 "언어나 컴퓨터가 느린 것이라면 --time-scale로 제한 시간을 늘릴 수 있습니다."));
}

void hints_print_ways_to_trace(struct work *work, const struct report *report,
                               const char *input_path, enum language language)
{
    enum { DEFAULT_PORT = 8080 };
    const char *link = report_link(work, report);
    int64_t port;

    if (!problem_has(report->problem, FEATURE_TRACE))
        return;
    if (!text_to_integer(text_from(getenv("GAVEL_PORT")), &port) || port <= 0)
        port = DEFAULT_PORT;
    puts(SAY(language, "To see each step of the right run on this input:",
             "이 입력에서 올바른 풀이의 각 스텝을 보려면:"));
    print_trace_command(report->problem, input_path, report_trace_place(report).case_number);
    putchar('\n');
    printf(SAY(language, "Or, while `gavel serve` runs, %s:\n",
               "또는 `gavel serve`를 실행한 뒤 %s:\n"),
           link ? SAY(language, "open", "다음 주소를 여세요")
                : SAY(language, "drop that file on", "다음 페이지에 그 파일을 끌어 놓으세요"));
    printf("    http://localhost:%" PRId64 "/%s\n", port,
           link ? link : work_printf(work, "#problem=%s", report->problem->id));
}
