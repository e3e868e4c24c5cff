/* gavel new: writes a problem folder to start from. */
#include "base/asset.h"
#include "base/file.h"
#include "cli/command.h"
#include "cli/terminal.h"

#define TEMPLATE "src/folder/template/"

/* Where a problem is wanted, only a word with a slash is a path. */
static void print_as_problem(struct work *work, const char *path)
{
    terminal_print_word(strchr(path, '/') ? path : work_printf(work, "./%s", path));
}

static enum exit_status write_new(struct work *work, const struct arguments *arguments)
{
    const char *folder = arguments->operands[0];

    if (!*folder || (file_is_folder(folder) && file_list(work, folder).count))
        work_fail(work, FAULT_MALFORMED_REQUEST,
                  SAY(work->language, "name a new or an empty folder, not '%s'",
                      "'%s' 대신 새 폴더나 빈 폴더를 지정하세요"),
                  folder);
    for (const struct asset *asset = assets; asset->path; asset++)
        if (text_starts_with(text_from(asset->path), TEMPLATE))
            file_create(work, work_printf(work, "%s/%s", folder, asset->path + strlen(TEMPLATE)),
                        asset->contents, 0666);
    fputs(
        SAY(work->language,
            "Wrote a small problem in Python. Edit its files, and check them with:\n    gavel verify ",
            "Python으로 된 작은 문제를 만들었습니다. 파일을 고친 뒤 다음 명령으로 확인하세요:\n    gavel verify "),
        stdout);
    terminal_print_word(folder);
    fputs(SAY(work->language,
              "\nTo see what a learner with a wrong program would:\n    gavel stress ",
              "\n틀린 프로그램을 낸 학습자가 보게 될 내용을 보려면:\n    gavel stress "),
          stdout);
    print_as_problem(work, folder);
    putchar(' ');
    terminal_print_word(work_printf(work, "%s/rejected.py", folder));
    putchar('\n');
    return EXIT_OK;
}

const struct command new_command = {
    .name = "new",
    .operands = "DIR",
    .summary = "Write a small problem folder in Python, to edit",
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const struct flag[]){FLAG_LANG, {0}},
    .run = write_new,
};
