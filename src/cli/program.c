#include "cli/program.h"

#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/failure.h"
#include "cli/terminal.h"
#include "folder/folder.h"
#include "runner/interrupt.h"

static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};
static volatile sig_atomic_t caught_signal;

static void take_signal(int number)
{
    caught_signal = number;
    interrupt_request();
}

/* SIGPIPE means that the report cannot be written. */
static void die_of_signal(int number)
{
    if (number == SIGPIPE)
        _exit(EXIT_TROUBLE);
    signal(number, SIG_DFL);
    raise(number);
}

static void handle_fatal_signals(void (*handler)(int))
{
    struct sigaction before;

    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        if (sigaction(fatal_signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(fatal_signals[i], &(struct sigaction){.sa_handler = handler}, NULL);
}

static void read_language(struct work *work, void *context)
{
    const struct source *source = context;

    toolchain_choose(work, source->language, source->file_name);
}

struct source arguments_source(struct work *work, const struct arguments *arguments,
                               const char *path)
{
    struct source source = {file_read(work, path), text_from(path),
                            .language = text_from(arguments_value(arguments, "language")),
                            .shared_cache = &arguments_catalogue(work, arguments)->settings.cache};

    if (work_try(work, read_language, &source))
        return source;
    if (!source.language.size && arguments->command->takes_program)
        fault_add(&work->fault,
                  SAY(work->language, " with --language, or put -- before a command",
                      ". 언어는 --language로 지정하고, 명령이라면 앞에 --를 넣으세요"));
    else if (!source.language.size)
        fault_add(&work->fault,
                  SAY(work->language, " with --language", ". 언어는 --language로 지정하세요"));
    work_rethrow(work);
}

const struct problem *arguments_problem_to_judge(struct work *work,
                                                 const struct arguments *arguments,
                                                 enum feature feature)
{
    const char *path = arguments_value(arguments, "against");
    const struct problem *problem =
        arguments_problem(work, arguments, path ? FEATURE_REFERENCE : FEATURE_SUBMIT);

    if (path)
        problem = folder_with_reference(
            work, problem, (struct source){file_read(work, path), .file_name = text_from(path)});
    problem_require_feature(work, problem, feature);
    return problem;
}

struct task {
    const struct submission *submission;
    struct ruling ruling;
};

static void judge(struct work *work, void *context)
{
    struct task *task = context;

    task->ruling = submission_judge(work, task->submission);
}

/* The supervisors would clear up after our death too. By catching the signals, we have that done
 * when the prompt returns. */
struct ruling judge_program(struct work *work, const struct arguments *arguments,
                            struct submission *submission)
{
    struct task task = {.submission = submission};

    submission->options.time_scale = arguments_real(arguments, "time-scale", 0.01, 1000, 1);
    submission->options.memory_scale = arguments_real(arguments, "memory-scale", 0.01, 100, 1);
    submission->command = arguments->program;
    submission->wants_lines = true;
    submission->repair_ns = arguments_value(arguments, "repair") ? SUBMISSION_REPAIR_NS : 0;
    if (!submission->command)
        submission->source = arguments_source(work, arguments, arguments->operands[1]);
    else if (arguments_value(arguments, "language") || submission->repair_ns)
        arguments_reject(arguments,
                         SAY(work->language, "--%s is for a source file, not for a command",
                             "--%s 옵션은 명령이 아니라 소스 파일에 씁니다"),
                         submission->repair_ns ? "repair" : "language");
    handle_fatal_signals(take_signal);

    bool judged = work_try(work, judge, &task);
    progress_clear();
    handle_fatal_signals(die_of_signal);
    if (caught_signal && !(caught_signal == SIGINT && task.ruling.report.found)) {
        problem_close();
        die_of_signal(caught_signal);
    }
    if (!judged)
        work_rethrow(work);
    return task.ruling;
}

void show_progress(struct work *work, const struct progress *progress, void *context)
{
    static const struct phrase phases[PHASE_DONE] = {{"Searching", "반례를 찾는 중"},
                                                     {"Shrinking", "반례를 줄이는 중"},
                                                     {"Looking for the mistake", "실수를 찾는 중"}};
    enum language language = work->language;

    (void)context;
    if (progress->activity == ACTIVITY_COMPILE)
        progress_show(SAY(language, "Compiling", "컴파일 중"));
    else if (progress->activity == ACTIVITY_PREPARE)
        progress_show(
            SAY(language, "Compiling the problem's programs", "문제의 프로그램을 컴파일하는 중"));
    else if (progress->activity == ACTIVITY_FULL_SIZE)
        progress_show(SAY(language, "Making tests at the problem's limits",
                          "최대 크기의 테스트를 만드는 중"));
    else if (progress->activity == ACTIVITY_REPAIR)
        progress_show(
            SAY(language, "Looking for a small fix: %d edits", "작은 수정을 찾는 중: %d개 시도"),
            progress->tests);
    else if (progress->activity == ACTIVITY_TESTS)
        progress_show(SAY(language, "Tests done: %" PRId64, "끝난 테스트: %" PRId64 "개"),
                      progress->runs);
    else
        progress_show(SAY(language, "%s: run %" PRId64, "%s: %" PRId64 "번째 실행"),
                      phrase_in(phases[progress->phase], language), progress->runs + 1);
}

void print_test_row(const char *name, enum verdict verdict, int64_t time_ns, int64_t memory,
                    const char *detail)
{
    bool passed = verdict == VERDICT_AC;
    bool colour = terminal_has_colour(stdout);
    const char *tint = passed ? "\033[32m" : "\033[31m";

    progress_clear();
    printf("%s%-3s%s  %-30s %5" PRId64 " ms %6.1f MB%s%s\n", colour ? tint : "",
           verdict_codes[verdict], colour ? "\033[0m" : "", name, time_ns / NS_PER_MS,
           (double)memory / (1024 * 1024), passed ? "" : "  ", detail);
    fflush(stdout);
}

void print_tally(enum verdict verdict, int passed, int count, const char *more,
                 enum language language)
{
    printf(SAY(language, "%s (%s): passed %d of %d tests.%s\n",
               "%1$s (%2$s): 테스트 %4$d개 중 %3$d개를 통과했습니다.%5$s\n"),
           verdict_name(verdict, language), verdict_codes[verdict], passed, count, more);
}

void print_program_words(const struct arguments *arguments)
{
    const char *language = arguments_value(arguments, "language");

    if (arguments_value(arguments, "against")) {
        fputs(" --against ", stdout);
        terminal_print_word(arguments_value(arguments, "against"));
    }
    if (arguments->program) {
        fputs(" --", stdout);
        failure_print_command(arguments->program);
        return;
    }
    putchar(' ');
    terminal_print_word(arguments->operands[1]);
    if (language)
        printf(" --language %s", language);
}

void print_rerun(const struct arguments *arguments, const struct problem *problem, const char *path)
{
    static const char *const limits[] = {"time-scale", "memory-scale"};

    fputs(SAY(arguments_language(arguments), "To run this input again:\n    gavel test",
              "이 입력으로 다시 실행하려면:\n    gavel test"),
          stdout);
    print_problem_words(arguments, problem);
    if (!arguments->program)
        print_program_words(arguments);
    fputs(" --input ", stdout);
    terminal_print_word(path);
    for (size_t i = 0; i < COUNT_OF(limits); i++)
        if (arguments_value(arguments, limits[i]))
            printf(" --%s %s", limits[i], arguments_value(arguments, limits[i]));
    if (arguments->program)
        print_program_words(arguments);
    putchar('\n');
}
