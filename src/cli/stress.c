/* gavel stress: finds an input that a program fails, makes it small, and names the mistake. */
#include <inttypes.h>
#include <sched.h>

#include "cli/failure.h"
#include "cli/hints.h"
#include "cli/program.h"
#include "cli/terminal.h"
#include "judge/simplify.h"

static void write_ruling(struct buffer *out, const struct ruling *ruling)
{
    const struct report *report = &ruling->report;

    json_object(out, NULL);
    json_string(out, "problem", report->problem->id);
    if (ruling->verdict != VERDICT_AC)
        json_string(out, "verdict", verdict_codes[ruling->verdict]);
    if (ruling->detail)
        json_string(out, "detail", ruling->detail);
    write_search(out, report, report->found || ruling->verdict == VERDICT_CE);
    if (report->found)
        write_failure(out, report);
    else if (ruling->verdict == VERDICT_CE)
        write_explanation(out, report);
    write_effort(out, ruling);
    write_program_members(out, ruling);
    json_object_end(out);
}

static void print_repeat(const struct report *report, const struct arguments *arguments)
{
    fputs(SAY(arguments_language(arguments), "To repeat this search:\n    gavel stress",
              "같은 탐색을 다시 하려면:\n    gavel stress"),
          stdout);
    print_problem_words(arguments, report->problem);
    printf(" --seed %" PRIu32, report->seed);
    for (int i = 0; arguments->command->flags[i].name; i++) {
        const struct flag *flag = &arguments->flags[i];

        if (!arguments->values[i] || !strcmp(flag->name, "seed") ||
            !strcmp(flag->name, "language") || !strcmp(flag->name, "against"))
            continue;
        printf(" --%s%s", flag->name, flag->value ? " " : "");
        if (flag->value)
            terminal_print_word(arguments->values[i]);
    }
    print_program_words(arguments);
    putchar('\n');
}

static void print_no_failure(struct work *work, const struct ruling *ruling)
{
    enum language language = work->language;
    const struct report *report = &ruling->report;
    const int64_t *generated = report->generated;

    if (!problem_has(report->problem, FEATURE_GENERATE))
        printf(SAY(language, "No failure on %" PRId64 " tests. The problem has no generator.%s\n",
                   "테스트 %" PRId64
                   "개에서 반례를 찾지 못했습니다. 이 문제에는 생성기가 없습니다.%s\n"),
               report->runs, describe_reach(ruling, language));
    else
        printf(SAY(language,
                   "No failure on %" PRId64 " inputs in %.1f s (seed %" PRIu32
                   ").%s%s --seconds searches for longer.\n",
                   "입력 %" PRId64
                   "개를 %.1f초 동안 시도했지만 반례를 찾지 못했습니다(시드 %" PRIu32
                   ").%s%s 더 오래 찾으려면 --seconds를 쓰세요.\n"),
               report->runs, (double)report->search_ns / NS_PER_S, report->seed,
               describe_reach(ruling, language),
               ruling->is_short
                   ? SAY(language, " That was a short search.", " 시도한 입력이 적습니다.")
                   : "");
    if (report->problem->builtin)
        printf(SAY(language,
                   "They were the %d tests, and generated inputs: %" PRId64 " tiny, %" PRId64
                   " small, %" PRId64 " large, %" PRId64 " of the largest size.\n",
                   "테스트 %d개와, 생성한 입력(아주 작은 것 %" PRId64 "개, 작은 것 %" PRId64
                   "개, 큰 것 %" PRId64 "개, 최대 크기 %" PRId64 "개)을 시도했습니다.\n"),
               ruling->test_count, generated[SIZE_TINY], generated[SIZE_SMALL],
               generated[SIZE_LARGE], generated[SIZE_MAXIMUM]);
    print_effort(work, ruling);
}

static void print_failure(struct work *work, const struct arguments *arguments,
                          const struct ruling *ruling)
{
    const struct report *report = &ruling->report;
    enum language language = arguments_language(arguments);
    enum verdict verdict = report->judgement.verdict;
    size_t tokens = count_tokens(report->input.raw);
    printf(SAY(language, "%s (%s) on input %" PRId64 " (%s)", "%s (%s), %" PRId64 "번째 입력(%s)"),
           verdict_name(verdict, language), verdict_codes[verdict], report->runs, report->source);
    if (tokens < report->source_tokens)
        printf(SAY(language, ", shrunk from %zu tokens to %zu", ", 값 %zu개를 %zu개로 줄임"),
               report->source_tokens, tokens);
    else if (report->shrunk)
        printf(SAY(language, ", simplified", ", 단순하게 바꿈"));
    printf(": %s\n", report->judgement.detail);
    if (ruling->interrupted)
        puts(SAY(language, "Interrupted: this is what was known by then.",
                 "중단되었습니다. 그때까지 알아낸 내용입니다."));
    print_notes(&ruling->notes, language);

    const char *path = failure_print(work, arguments, ruling);
    print_repeat(report, arguments);
    hints_print_ways_to_trace(work, report, path, language);
    print_rerun(arguments, report->problem, path);
}

static int count_cores(void)
{
    cpu_set_t cores;

    if (sched_getaffinity(0, sizeof cores, &cores) != 0)
        return 1;
    return CPU_COUNT(&cores) < PROGRAM_MAX_JOBS ? CPU_COUNT(&cores) : PROGRAM_MAX_JOBS;
}

static int64_t duration_ns(const struct arguments *arguments, const char *name, double fallback)
{
    return (int64_t)(arguments_real(arguments, name, 0, 1e6, fallback) * NS_PER_S);
}

static uint32_t choose_seed(const struct arguments *arguments)
{
    return (uint32_t)arguments_integer(arguments, "seed", 0, UINT32_MAX,
                                       clock_now_ns() / NS_PER_US % 1000000);
}

static enum exit_status run(struct work *work, const struct arguments *arguments)
{
    struct submission submission = {
        .options.problem = arguments_problem_to_judge(work, arguments, FEATURE_HUNT),
        .options.jobs =
            (int)arguments_integer(arguments, "jobs", 1, PROGRAM_MAX_JOBS, count_cores()),
        .options.cold = arguments_value(arguments, "cold"),
        .seed = choose_seed(arguments),
        .phase_ns = {duration_ns(arguments, "seconds", 10),
                     duration_ns(arguments, "shrink-seconds", 10), SUBMISSION_EXPLAIN_NS},
        .watch = show_progress,
    };
    struct ruling ruling = judge_program(work, arguments, &submission);

    if (arguments->json) {
        write_ruling(arguments->json, &ruling);
    } else if (ruling.verdict == VERDICT_CE) {
        failure_print_compile_error(&ruling, work->language);
    } else if (ruling.report.found) {
        print_failure(work, arguments, &ruling);
    } else {
        bool has_warned = print_warnings(&ruling, work->language);

        if (ruling.detail)
            printf("%s (%s): %s.\n", verdict_name(ruling.verdict, work->language),
                   verdict_codes[ruling.verdict], ruling.detail);
        else
            print_no_failure(work, &ruling);
        if (!has_warned)
            print_notes(&ruling.notes, work->language);
        print_lines(work, arguments, &ruling);
    }
    return exit_status_for(ruling.verdict);
}

const struct command stress_command = {
    .name = "stress",
    .operands = "PROBLEM FILE",
    .summary = "Find a small input that your program fails, and name the mistake",
    .min_operands = 1,
    .max_operands = 2,
    .takes_program = true,
    .flags = (const struct flag[]){FLAG_LANGUAGE,
                                   {"seed", "N", "0 to 4294967295 (default: random)"},
                                   {"seconds", "S", "how long to search (default: 10)"},
                                   {"shrink-seconds", "S", "how long to shrink (default: 10)"},
                                   {"jobs", "N", "runs at a time (default: one for each core)"},
                                   {"cold", NULL, "start a new process for every input"},
                                   FLAG_REPAIR,
                                   FLAG_AGAINST,
                                   FLAG_TIME_SCALE,
                                   FLAG_MEMORY_SCALE,
                                   FLAG_LANG,
                                   FLAG_JSON,
                                   {0}},
    .run = run,
};
