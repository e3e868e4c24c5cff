#include "cli/failure.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/hints.h"
#include "cli/terminal.h"
#include "languages/words.h"

enum { MOST_LINES = 30, LINES_OF_LARGE = 5, MOST_COLUMNS = 160 };

/* A program's bytes must not drive the terminal. */
static void print_safely(struct text line, int most_columns)
{
    for (int column = 0; line.size && column < most_columns; column++) {
        size_t size = line.data[0] == '\t' ? 1 : text_printable_size(line);

        if (size) {
            terminal_print((struct text){line.data, size});
        } else {
            printf("\\x%02x", (unsigned char)line.data[0]);
            size = 1;
        }
        line = text_after(line, size);
    }
    puts(line.size ? "..." : "");
}

static void print_line_safely(struct text line)
{
    line.size -= text_ends_with(line, "\r");
    fputs("    ", stdout);
    print_safely(line, MOST_COLUMNS);
}

static int count_lines(struct text text)
{
    int count = 0;

    for (; text.size; count++)
        text_cut(&text, '\n');
    return count;
}

static void print_block(const char *title, struct text text, int most_lines, enum language language)
{
    printf("%s:%s\n", title, text.size ? "" : SAY(language, " (nothing)", " (없음)"));
    for (int line = 0; text.size && line < most_lines; line++)
        print_line_safely(text_cut(&text, '\n'));
    if (text.size)
        puts("    ...");
}

static struct text last_lines(struct text text)
{
    for (int count = count_lines(text); count > MOST_LINES; count--)
        text_cut(&text, '\n');
    return text;
}

/* Returns the new file's path, or NULL. */
static const char *save_input(struct work *work, const struct solved *solved)
{
    char *path =
        work_printf(work, "%s/gavel-%s-XXXXXX.in", scratch_default_parent(), solved->problem->id);
    int fd = mkostemps(path, (int)strlen(".in"), O_CLOEXEC);

    if (fd < 0)
        return NULL;

    bool whole = write(fd, solved->raw.data, solved->raw.size) == (ssize_t)solved->raw.size;
    if (close(fd) == 0 && whole)
        return path;
    unlink(path);
    return NULL;
}

void print_notes(const struct notes *notes, enum language language)
{
    for (int i = 0; i < notes->count; i++)
        printf("%s: %s [%s]\n", SAY(language, "Note", "참고"), notes->list[i].message,
               notes->list[i].id);
}

bool print_warnings(const struct ruling *ruling, enum language language)
{
    if (ruling->verdict != VERDICT_AC || !notes_warn(&ruling->notes))
        return false;
    puts(SAY(
        language, "The original judge may refuse this program, though nothing failed here.",
        "여기서는 틀린 것이 없지만, 원래 채점기에서는 이 프로그램이 통과하지 못할 수 있습니다."));
    print_notes(&ruling->notes, language);
    return true;
}

void print_effort(struct work *work, const struct ruling *ruling)
{
    const double mb = 1024 * 1024;

    printf(
        SAY(work->language,
            "The largest input had %s bytes. The worst run took %.2f of %g s, and %.0f of %.0f MB.\n",
            "가장 큰 입력은 %1$s바이트였습니다. 최대 시간은 %3$g초 중 %2$.2f초, 최대 메모리는 %5$.0f MB 중 %4$.0f MB였습니다.\n"),
        with_commas(work, (int64_t)ruling->cost.input_size),
        (double)ruling->cost.time_ns / NS_PER_S, (double)ruling->time_limit_ns / NS_PER_S,
        (double)ruling->cost.memory / mb, (double)ruling->memory_limit / mb);
}

const char *describe_reach(const struct ruling *ruling, enum language language)
{
    if (ruling->verdict != VERDICT_AC || ruling->full_size)
        return "";
    return SAY(language,
               " None is known to be of full size, so a program that is too slow may pass.",
               " 다만 최대 크기의 입력은 확인하지 못해, 느린 프로그램도 통과할 수 있습니다.");
}

void failure_print_compile_error(const struct ruling *ruling, enum language language)
{
    printf("%s (CE):\n", verdict_name(VERDICT_CE, language));
    for (struct text rest = ruling->compiler; rest.size;)
        print_line_safely(text_cut(&rest, '\n'));
    print_notes(&ruling->notes, language);
}

void failure_print_command(char *const *command)
{
    for (char *const *word = command; *word; word++) {
        putchar(' ');
        terminal_print_word(*word);
    }
}

void print_lines(struct work *work, const struct arguments *arguments, const struct ruling *ruling)
{
    const struct findings *lines = &ruling->lines;

    for (const struct finding *finding = lines->list; finding != lines->list + lines->count;
         finding++) {
        printf("%s:%d: ", arguments->operands[1], finding->line);
        print_safely(text_from(finding->message), INT_MAX);
        print_line_safely(code_line(ruling->code, finding->line));
        if (finding->kind != FINDING_REPAIR)
            continue;
        puts(SAY(work->language, "  Change it to:", "  이렇게 바꾸세요:"));
        print_line_safely(ruling->repair.after);
    }
    if (arguments_value(arguments, "repair") && ruling->verdict != VERDICT_AC &&
        !ruling->repair.line)
        puts(SAY(work->language, "No small change to one line was found that fixes it.",
                 "한 줄을 조금 바꿔서 고치는 방법은 찾지 못했습니다."));
}

void failure_print_run(const struct report *report, enum language language)
{
    int lines = report->description ? LINES_OF_LARGE : MOST_LINES;

    putchar('\n');
    if (report->description)
        printf(SAY(language, "The input is large: %s.\n", "큰 입력입니다: %s.\n"),
               report->description);
    print_block(SAY(language, "Input", "입력"), report->input.raw, lines, language);
    print_block(report->problem->builtin && report->problem->builtin->check
                    ? SAY(language, "Expected (one right output)", "정답 (가능한 출력 중 하나)")
                    : SAY(language, "Expected", "정답"),
                report->input.output, lines, language);
    print_block(SAY(language, "Your output", "내 출력"), report->judgement.output, lines, language);
    if (report->errors.size)
        print_block(SAY(language, "The end of your standard error", "표준 오류의 끝부분"),
                    last_lines(report->errors), MOST_LINES, language);
    putchar('\n');
}

const char *failure_print(struct work *work, const struct arguments *arguments,
                          const struct ruling *ruling)
{
    const struct report *report = &ruling->report;
    const char *path = save_input(work, &report->input);
    char *const *command = arguments->program;
    enum language language = work->language;

    failure_print_run(report, language);
    print_lines(work, arguments, ruling);
    hints_print_report(report, path ? path : "INPUT", language);
    if (!path) {
        puts(SAY(language,
                 "\nThe input could not be saved: set TMPDIR to a folder that you can write to.",
                 "\n입력을 저장하지 못했습니다. TMPDIR을 쓰기 가능한 폴더로 지정하세요."));
        return "INPUT";
    }
    if (!command) {
        printf(SAY(language, "\nThe whole input is saved in %s\n",
                   "\n전체 입력을 %s에 저장했습니다.\n"),
               path);
        return path;
    }
    printf(SAY(language, "\nThe whole input is saved. To run your program on it:\n   ",
               "\n전체 입력을 저장했습니다. 이 입력으로 프로그램을 실행하려면:\n   "));
    failure_print_command(command);
    fputs(" < ", stdout);
    terminal_print_word(path);
    putchar('\n');
    return path;
}
