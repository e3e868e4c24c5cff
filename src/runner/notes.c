#include "runner/notes.h"

#include <unistd.h>

#include "languages/scan.h"

static void add_source_notes(struct work *work, struct notes *notes, const struct build *build,
                             enum language language)
{
    if (build->standard)
        notes_add(notes,
                  (struct note){
                      "standard",
                      work_printf(work,
                                  SAY(language,
                                      "Your program compiles as %s, but not as C++17. Choose that "
                                      "version when you submit.",
                                      "이 프로그램은 %s로는 컴파일되지만 C++17로는 되지 않습니다. "
                                      "제출할 때 그 버전을 고르세요."),
                                  build->standard)});
    if (scratch_link_was_followed(work, &build->scratch, BUILD_INPUT_FILE))
        notes_add(notes, (struct note){"input-file",
                                       SAY(language,
                                           "Your program opens " BUILD_INPUT_FILE
                                           ". We put the input there, but the "
                                           "original judge gives it only on standard input.",
                                           "프로그램이 " BUILD_INPUT_FILE
                                           "를 엽니다. 여기서는 그 파일에도 입력을 "
                                           "넣었지만, 원래 채점기는 표준 입력으로만 줍니다.")});
    if (access(scratch_path(work, &build->scratch, "output.txt"), F_OK) == 0)
        notes_add(
            notes,
            (struct note){"output-file",
                          SAY(language,
                              "Your program writes to output.txt. Only standard output is judged.",
                              "프로그램이 output.txt에 씁니다. 채점되는 것은 표준 출력뿐입니다.")});
}

/* The file that a program which never read its input wanted instead, or NULL. */
static const char *find_missing_file(struct work *work, const struct program *program)
{
    const struct build *build = &program->build;

    if (!build->toolchain || !build->toolchain->patterns->opens_silently)
        return program->missing_file[0] ? program->missing_file : NULL;

    const char *name = scan_find(work, scan_without_comments(work, build->unit.code),
                                 build->toolchain->patterns->missing_file);
    return name && !text_is(text_from(name), BUILD_INPUT_FILE) ? name : NULL;
}

/* A program that always crashes may simply not have come as far as its input. */
static void add_unread_input_note(struct work *work, struct notes *notes,
                                  const struct program *program, enum language language)
{
    const char *file = find_missing_file(work, program);

    if (file)
        notes_add(
            notes,
            (struct note){
                "missing-file",
                work_printf(work,
                            SAY(language,
                                "Your program wants the file '%s', which a judge does not have, "
                                "and never reads its input. Read standard input instead.",
                                "프로그램이 채점기에 없는 '%s' 파일을 열려고 하고, 입력은 "
                                "읽지 않습니다. 표준 입력에서 읽으세요."),
                            text_excerpt(text_from(file)).string)});
    else if (program->ended_normally)
        notes_add(
            notes,
            (struct note){
                "input-not-read",
                SAY(language, "Your program never reads its input, which is on standard input.",
                    "프로그램이 입력을 전혀 읽지 않습니다. 입력은 표준 입력으로 주어집니다.")});
}

struct notes notes_on_program(struct work *work, const struct program *program,
                              enum language language)
{
    struct notes notes = program->build.unit.notes;

    if (!program->command && !program->build.compiled)
        return notes;
    if (!program->read_input)
        add_unread_input_note(work, &notes, program, language);
    if (!program->command)
        add_source_notes(work, &notes, &program->build, language);
    return notes;
}
