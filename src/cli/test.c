/* gavel test: judges a program on a problem's built-in tests, and explains a failure. */
#include "api/call.h"
#include "base/file.h"
#include "cli/failure.h"
#include "cli/hints.h"
#include "cli/program.h"
#include "cli/terminal.h"

static void print_row(struct work *work, const struct progress *progress, void *context)
{
    const struct test_result *test = progress->ended;

    if (test)
        print_test_row(test->name, test->verdict, test->time_ns, test->memory, test->detail);
    else
        show_progress(work, progress, context);
}

static void write_row(struct buffer *out, const struct test_result *test)
{
    json_object(out, NULL);
    write_test_result(out, test);
    if (test->verdict != VERDICT_AC) {
        json_string(out, "detail", test->detail);
        json_text(out, "stderr", (struct text){test->errors, test->errors_size});
    }
    json_object_end(out);
}

static void write_ruling(struct buffer *out, const struct ruling *ruling)
{
    json_object(out, NULL);
    json_string(out, "problem", ruling->report.problem->id);
    json_string(out, "verdict", verdict_codes[ruling->verdict]);
    json_integer(out, "passed", ruling->tests_passed);
    json_integer(out, "skipped", ruling->test_count - ruling->tests_run);
    json_array(out, "tests");
    for (int i = 0; i < ruling->test_room; i++)
        if (ruling->tests[i].name && ruling->tests[i].verdict != VERDICT_UNFINISHED)
            write_row(out, &ruling->tests[i]);
    json_array_end(out);
    write_effort(out, ruling);
    write_crash(out, &ruling->report.crash);
    write_explanation(out, &ruling->report);
    write_program_members(out, ruling);
    json_object_end(out);
}

static void print_summary(struct work *work, const struct arguments *arguments,
                          const struct ruling *ruling)
{
    enum language language = work->language;
    const struct report *report = &ruling->report;

    putchar('\n');

    bool has_warned = print_warnings(ruling, language);
    print_tally(ruling->verdict, ruling->tests_passed, ruling->test_count,
                describe_reach(ruling, language), language);
    if (ruling->verdict == VERDICT_AC)
        print_effort(work, ruling);
    if (ruling->tests_run < ruling->test_count && !ruling->interrupted)
        printf(SAY(language, "Skipped %d; --all runs every test.\n",
                   "%d개를 건너뛰었습니다. 모두 실행하려면 --all을 쓰세요.\n"),
               ruling->test_count - ruling->tests_run);
    if (!has_warned)
        print_notes(&ruling->notes, language);
    if (!report->found) {
        print_lines(work, arguments, ruling);
        return;
    }
    printf(SAY(language, "The smallest test with this verdict is %s: %s\n",
               "이 결과가 나온 가장 작은 테스트는 %s입니다: %s\n"),
           report->source, report->judgement.detail);

    const char *path = failure_print(work, arguments, ruling);
    if (!problem_has(report->problem, FEATURE_HUNT) || report->problem->reference)
        return;
    fputs(SAY(language, "To print any test's input:\n    gavel generate",
              "테스트의 입력을 출력하려면:\n    gavel generate"),
          stdout);
    print_problem_words(arguments, report->problem);
    fputs(" --test ", stdout);
    terminal_print_word(report->source);
    fputs(SAY(language, "\nTo look for a smaller one:\n    gavel stress",
              "\n더 작은 반례를 찾으려면:\n    gavel stress"),
          stdout);
    print_problem_words(arguments, report->problem);
    print_program_words(arguments);
    putchar('\n');
    hints_print_ways_to_trace(work, report, path, language);
    print_rerun(arguments, report->problem, path);
}

static void write_one_run(struct buffer *out, const struct ruling *ruling)
{
    json_object(out, NULL);
    json_string(out, "problem", ruling->report.problem->id);
    json_string(out, "verdict", verdict_codes[ruling->verdict]);
    if (ruling->verdict < RUN_VERDICTS)
        write_run(out, ruling);
    write_program_members(out, ruling);
    json_object_end(out);
}

static void print_one_run(struct work *work, const struct arguments *arguments,
                          const struct ruling *ruling)
{
    bool passed = ruling->verdict == VERDICT_AC;

    if (!print_warnings(ruling, work->language))
        print_notes(&ruling->notes, work->language);
    printf("%s (%s)%s%s\n", verdict_name(ruling->verdict, work->language),
           verdict_codes[ruling->verdict], passed ? "" : ": ",
           passed           ? ""
           : ruling->detail ? ruling->detail
                            : ruling->report.judgement.detail);
    if (!passed && !ruling->detail)
        failure_print_run(&ruling->report, work->language);
    print_lines(work, arguments, ruling);
}

static const struct solved *read_input(struct work *work, const struct problem *problem,
                                       const char *path)
{
    struct call call = {.work = work, .problem = problem, .takes = TAKES_AN_INPUT};

    call_set(&call, TEXT("input"), (struct value){FROM_BODY, file_read(work, path), .json = NULL});
    return call_solve_for_program(&call);
}

static enum exit_status run(struct work *work, const struct arguments *arguments)
{
    const char *path = arguments_value(arguments, "input");
    const struct problem *problem = arguments_problem_to_judge(
        work, arguments,
        path && !arguments_value(arguments, "repair") ? FEATURE_SUBMIT : FEATURE_TESTS);
    struct submission submission = {
        .options = {problem, .jobs = 1},
        .input = path ? read_input(work, problem, path) : NULL,
        .testing = arguments_value(arguments, "all") ? TESTING_ALL : TESTING_TO_TIMEOUTS,
        .phase_ns[PHASE_EXPLAIN] = SUBMISSION_EXPLAIN_NS,
        .watch = arguments->json ? show_progress : print_row,
    };
    struct ruling ruling = judge_program(work, arguments, &submission);

    if (arguments->json)
        (path ? write_one_run : write_ruling)(arguments->json, &ruling);
    else if (ruling.verdict == VERDICT_CE)
        failure_print_compile_error(&ruling, work->language);
    else
        (path ? print_one_run : print_summary)(work, arguments, &ruling);
    return exit_status_for(ruling.verdict);
}

const struct command test_command = {
    .name = "test",
    .operands = "PROBLEM FILE",
    .summary = "Judge your program on the built-in tests",
    .min_operands = 1,
    .max_operands = 2,
    .takes_program = true,
    .flags = (const struct flag[]){FLAG_LANGUAGE,
                                   FLAG_TIME_SCALE,
                                   FLAG_MEMORY_SCALE,
                                   {"all", NULL, "run every test, however many fail"},
                                   {"input", "FILE", "run only this input"},
                                   FLAG_REPAIR,
                                   FLAG_AGAINST,
                                   FLAG_LANG,
                                   FLAG_JSON,
                                   {0}},
    .run = run,
};
