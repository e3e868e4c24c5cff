/* gavel run: runs a program on tests of your own, as POST /run does. */
#include <inttypes.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/failure.h"
#include "cli/program.h"
#include "cli/terminal.h"
#include "folder/files.h"
#include "input/decode.h"

enum { MIB = 1024 * 1024 };

struct reading {
    int64_t time_ns;
    int64_t memory;
    struct plain_test *tests;
    const char **names;
    int count;
};

/* A NULL `input` is standard input, and a NULL `expected` is none. */
static void add_test(struct work *work, struct reading *reading, const char *input,
                     const char *expected)
{
    struct text answer = expected ? decode_text(work, file_read(work, expected)) : (struct text){0};

    reading->names[reading->count] = input;
    reading->tests[reading->count++] =
        plain_test_of(file_read(work, input), expected && !answer.size ? TEXT("") : answer,
                      reading->time_ns, reading->memory);
}

static const char *find_answer(struct work *work, const char *input)
{
    for (int i = 0; i < ANSWER_NAMES; i++) {
        const char *path = answer_name(work, input, i);

        if (access(path, F_OK) == 0)
            return path;
    }
    answer_fail_to_find(work, FAULT_NOT_FOUND, input);
}

static void read_tests(struct work *work, const struct arguments *arguments,
                       struct reading *reading)
{
    const char *folder = arguments_value(arguments, "tests");
    const char *input = arguments_value(arguments, "input");
    const char *expected = arguments_value(arguments, "expected");
    struct listing listing = folder ? file_list(work, folder) : (struct listing){0};

    reading->tests = work_alloc(work, (size_t)listing.count + 1, sizeof *reading->tests);
    reading->names = work_alloc(work, (size_t)listing.count + 1, sizeof *reading->names);
    if (!folder)
        add_test(work, reading, input, expected);
    else if (input || expected)
        arguments_reject(arguments,
                         SAY(work->language, "give either --tests, or --input and --expected",
                             "--tests를 주거나 --input과 --expected를 주세요"));
    for (int i = 0; i < listing.count; i++) {
        const char *path = work_printf(work, "%s/%s", folder, listing.entries[i].name);

        if (text_ends_with(text_from(path), ".in"))
            add_test(work, reading, path, find_answer(work, path));
    }
    if (!reading->count)
        work_fail(work, FAULT_NOT_FOUND,
                  SAY(work->language, "%s has no .in file", "%s 폴더에 .in 파일이 없습니다"),
                  folder);
}

/* The program's streams stay its own, so that the output can be piped on. */
static void print_one(const struct plain_result *result, enum language language)
{
    terminal_print(result->output);
    fflush(stdout);
    fwrite(result->errors.data, 1, result->errors.size, stderr);
    fprintf(stderr, "%s (%s), %" PRId64 " ms, %.1f MB%s%s\n",
            verdict_name(result->verdict, language), verdict_codes[result->verdict],
            result->time_ns / NS_PER_MS, (double)result->memory / MIB, *result->detail ? ": " : "",
            result->detail);
}

static void print_all(const struct plain_ruling *ruling, const char *const *names,
                      enum language language)
{
    for (int i = 0; i < ruling->tests_run; i++) {
        const struct plain_result *result = &ruling->results[i];

        print_test_row(names[i], result->verdict, result->time_ns, result->memory, result->detail);
    }
    putchar('\n');
    print_tally(ruling->verdict, ruling->tests_passed, ruling->tests_run, "", language);
}

static enum exit_status run(struct work *work, const struct arguments *arguments)
{
    bool has_list = arguments_value(arguments, "tests");
    struct plain plain = {arguments_source(work, arguments, arguments->operands[0]),
                          .watch = show_progress};
    struct reading reading = {
        (int64_t)(arguments_real(arguments, "time-limit-ms", 1, 3600e3, PLAIN_TIME_MS) * NS_PER_MS),
        .memory =
            (int64_t)(arguments_real(arguments, "memory-limit-mb", 1, 1e6, PLAIN_MEMORY_MB) * MIB)};
    double tolerance = arguments_real(arguments, "tolerance", 0, 1e9, -1);

    read_tests(work, arguments, &reading);
    plain.tests = reading.tests;
    plain.test_count = reading.count;

    struct plain_ruling ruling = plain_judge(
        work, &plain, tolerance < 0 ? (struct comparison){0} : with_tolerance(tolerance),
        has_list ? API_RUN_OUTPUT_BYTES : SIZE_MAX);
    progress_clear();
    if (arguments->json)
        write_plain_ruling(arguments->json, &ruling, has_list ? plain.test_count : 0);
    else if (ruling.is_refused)
        failure_print_compile_error(&(struct ruling){.compiler = ruling.compiler}, work->language);
    else if (has_list)
        print_all(&ruling, reading.names, work->language);
    else
        print_one(ruling.results, work->language);
    return exit_status_for(ruling.verdict);
}

const struct command run_command = {
    .name = "run",
    .operands = "FILE",
    .summary = "Run your program on tests of your own, with no problem",
    .min_operands = 1,
    .max_operands = 1,
    .flags =
        (const struct flag[]){
            FLAG_LANGUAGE,
            {"input", "FILE", "the input (default: standard input)"},
            {"expected", "FILE", "the output that it should print"},
            {"tests", "DIR", "run each NAME.in there, with NAME.out or NAME.ans"},
            {"time-limit-ms", "MS", "CPU time for each test (default: 5000)"},
            {"memory-limit-mb", "MB", "memory for each test (default: 256)"},
            {"tolerance", "X", "the absolute or relative error that a number may have"},
            FLAG_LANG,
            FLAG_JSON,
            {0}},
    .run = run,
};
