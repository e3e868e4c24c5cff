#include "submission/judging.h"

/* Choosing PyPy is sometimes the whole fix. We say so only if it passes every test too. */
void judging_try_faster_toolchain(struct work *work, void *context)
{
    struct judging *judging = context;
    const struct submission *submission = judging->submission;
    struct ruling *ruling = &judging->ruling;
    const struct toolchain *faster = ruling->toolchain->faster;
    struct submission other = {.source = submission->source,
                               .input = submission->input,
                               .first_inputs = &ruling->report.input,
                               .first_input_count = !submission->input,
                               .testing = TESTING_TO_FAILURE,
                               .deadline_ns = submission->deadline_ns};

    if (!faster || (ruling->verdict != VERDICT_TLE && ruling->verdict != VERDICT_MLE) ||
        ruling->paused || ruling->report.diagnosis.clues.messages[CLUE_HANG] ||
        !toolchain_locate(work, faster, submission->options.sandbox))
        return;
    other.source.language = text_from(faster->id);
    if (!judging_passes_instead(judging, &other, &(struct ruling){0}))
        return;
    notes_add(
        &ruling->notes,
        (struct note){
            faster->id,
            work_printf(
                work,
                submission->input
                    ? SAY(work->language, "As %s, the same code passes this input.",
                          "같은 코드를 %s로 실행하면 이 입력을 통과합니다.")
                    : SAY(work->language,
                          "As %s, the same code passes this input and every test. Choose that language when you submit.",
                          "같은 코드를 %s로 실행하면 이 입력과 모든 테스트를 통과합니다. 제출할 때 그 언어를 고르세요."),
                faster->name),
            .is_warning = false});
}
