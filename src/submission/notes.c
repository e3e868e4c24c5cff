/* Notes tell a learner what we put up with but the original judge would not, and why a program
 * never saw its input. */
#include "languages/scan.h"
#include "layout/layout.h"
#include "problems/feature.h"
#include "submission/judging.h"

/* One that can also open /dev/stdin chooses that on a judge. */
static bool needs_input_file(struct work *work, const struct program *program)
{
    if (!program->reopened_input)
        return false;

    struct text code = scan_without_comments(work, program->build.unit.code);
    return scan_find(work, code, SCRATCH_INPUT_FILE) && !scan_find(work, code, "dev/stdin");
}

static void add_source_notes(struct work *work, struct notes *notes, const struct program *program)
{
    const struct build *build = &program->build;

    if (build->standard)
        notes_add(notes,
                  (struct note){
                      "standard",
                      work_printf(work,
                                  SAY(work->language,
                                      "Your program compiles as %s, but not as C++17. Choose that "
                                      "version when you submit.",
                                      "이 프로그램은 %s로는 컴파일되지만 C++17로는 되지 않습니다. "
                                      "제출할 때 그 버전을 고르세요."),
                                  build->standard),
                      .is_warning = true});
    if (needs_input_file(work, program))
        notes_add(notes, (struct note){"input-file",
                                       SAY(work->language,
                                           "Your program opens " SCRATCH_INPUT_FILE
                                           ". We put the input there, but the "
                                           "original judge gives it only on standard input.",
                                           "프로그램이 " SCRATCH_INPUT_FILE
                                           "를 엽니다. 여기서는 그 파일에도 입력을 "
                                           "넣었지만, 원래 채점기는 표준 입력으로만 줍니다."),
                                       .is_warning = true});
    if (program->wrote_output_file)
        notes_add(
            notes,
            (struct note){"output-file",
                          SAY(work->language,
                              "Your program writes to output.txt. Only standard output is judged.",
                              "프로그램이 output.txt에 씁니다. 채점되는 것은 표준 출력뿐입니다."),
                          .is_warning = true});
}

/* Only Python can say what its encoding is, and then its code stays as it was saved. */
static void add_encoding_note(struct work *work, struct notes *notes, const struct unit *unit)
{
    struct text rest = unit->as_saved;
    int line = 1;

    if (text_is_utf8(rest) || !text_is_utf8(unit->code))
        return;
    while (text_is_utf8(text_cut(&rest, '\n')))
        line++;
    notes_add(
        notes,
        (struct note){
            "encoding",
            work_printf(
                work,
                SAY(work->language,
                    "Line %d is not UTF-8. Its letters are garbled, here and in whatever the program prints. Save the file as UTF-8.",
                    "%d번째 줄이 UTF-8이 아닙니다. 이 줄의 글자는 여기서도, 프로그램의 출력에서도 깨집니다. 파일을 UTF-8로 저장하세요."),
                line),
            .is_warning = false});
}

/* The file that a program which never read its input wanted instead, or NULL. */
static const char *find_missing_file(struct work *work, const struct program *program)
{
    const struct build *build = &program->build;

    if (!build->toolchain || !build->toolchain->patterns->opens_silently)
        return program->missing_file[0] ? program->missing_file : NULL;

    const char *name = scan_find(work, scan_without_comments(work, build->unit.code),
                                 build->toolchain->patterns->missing_file);
    return name && !text_is(text_from(name), SCRATCH_INPUT_FILE) ? name : NULL;
}

/* A program that always crashes may simply not have come as far as its input. */
static void add_unread_input_note(struct work *work, struct notes *notes,
                                  const struct program *program)
{
    const char *file = find_missing_file(work, program);

    if (file)
        notes_add(
            notes,
            (struct note){
                "missing-file",
                work_printf(work,
                            SAY(work->language,
                                "Your program wants the file '%s', which a judge does not have, "
                                "and never reads its input. Read standard input instead.",
                                "프로그램이 채점기에 없는 '%s' 파일을 열려고 하고, 입력은 "
                                "읽지 않습니다. 표준 입력에서 읽으세요."),
                            text_excerpt(text_from(file)).string),
                .is_warning = false});
    else if (program->ended_normally)
        notes_add(notes,
                  (struct note){
                      "input-not-read",
                      SAY(work->language,
                          "Your program never reads its input, which is on standard input.",
                          "프로그램이 입력을 전혀 읽지 않습니다. 입력은 표준 입력으로 주어집니다."),
                      .is_warning = false});
}

static void add_run_notes(struct work *work, struct notes *notes, const struct ruling *ruling)
{
    const struct report *report = &ruling->report;

    if (report->has_odd_layout)
        notes_add(
            notes,
            (struct note){
                "layout",
                SAY(work->language,
                    "Your output has the right values, but its spaces or empty lines differ from the expected output's. The original judge may refuse that as a presentation error.",
                    "출력한 값은 맞지만 공백이나 빈 줄이 정답과 다릅니다. 원래 채점기에서는 '출력 형식이 잘못되었습니다'가 나올 수 있습니다."),
                .is_warning = true});
    if (ruling->verdict == VERDICT_AC && problem_has(report->problem, FEATURE_REFERENCE) &&
        !(report->problem->missing >> PART_GENERATOR & 1))
        notes_add(
            notes,
            (struct note){
                "no-solution",
                SAY(work->language,
                    "This problem has no solution, so only its stored tests were run. Give a right program as the reference, and generated inputs are tried too.",
                    "이 문제에는 정답 코드가 없어 저장된 테스트만 실행했습니다. 맞는 프로그램을 기준 코드로 주면 생성한 입력도 시도합니다."),
                .is_warning = false});
    if (ruling->verdict == VERDICT_AC && ruling->is_capped)
        notes_add(
            notes,
            (struct note){
                "size-capped",
                work_printf(
                    work,
                    SAY(work->language,
                        "The problem allows larger inputs than the %d MB at which we stop.",
                        "이 문제에는 더 큰 입력도 있을 수 있지만, 입력은 %d MB까지만 만듭니다."),
                    LAYOUT_MOST_BYTES / 1000000),
                .is_warning = false});
    if (ruling->verdict == VERDICT_UNFINISHED && report->tests_run < ruling->test_count)
        notes_add(
            notes,
            (struct note){
                "tests-unfinished",
                SAY(work->language,
                    "gavel test, on your own machine, runs every test however long that takes.",
                    "내 컴퓨터에서 gavel test를 실행하면 시간이 얼마가 걸리든 모든 테스트를 실행합니다."),
                .is_warning = false});
}

void judging_add_notes(struct judging *judging)
{
    const struct program *program = &judging->program;
    struct notes *notes = &judging->ruling.notes;

    *notes = program->build.unit.notes;
    if (judging->ruling.verdict != VERDICT_AC)
        add_encoding_note(judging->work, notes, &program->build.unit);
    if (judging->ruling.verdict == VERDICT_CE)
        return;
    if (!program->read_input && program->cost.input_size &&
        judging->ruling.verdict != VERDICT_UNFINISHED)
        add_unread_input_note(judging->work, notes, program);
    if (program->build.compiled)
        add_source_notes(judging->work, notes, program);
    add_run_notes(judging->work, notes, &judging->ruling);
}
