#include "folder/validate.h"

#include "input/decode.h"
#include "input/tidy.h"

/* Any exit status but 0 is a refusal, and so are a failed assertion and most exceptions, as when
 * int() meets a word. These exceptions are a slip of the validator's author. */
static bool is_refusal(const struct result *result)
{
    static const char *const slips[] = {"NameError",      "UnboundLocalError",
                                        "ImportError",    "ModuleNotFoundError",
                                        "AttributeError", "ReferenceError"};

    for (size_t i = 0; i < COUNT_OF(slips); i++)
        if (strcmp(result->crash.exception, slips[i]) == 0)
            return false;
    return result->verdict == VERDICT_RTE && (result->exception.size || result->crash.exit_status);
}

static const char *word_refusal(struct work *work, const struct file *validator,
                                const struct result *result)
{
    const char *message = programs_message(work, result);

    if (!is_refusal(result))
        return work_printf(work,
                           SAY(work->language, "%s could not read this input: %s",
                               "%s 검증기가 이 입력을 읽지 못했습니다: %s"),
                           validator->name, result->exception.size ? message : result->detail);
    if (text_starts_with(text_from(message), "FAIL ")) /* testlib's way to begin */
        return message + strlen("FAIL ");
    return *message ? message
                    : work_printf(work,
                                  SAY(work->language, "%s refuses this input, and does not say why",
                                      "%s 검증기가 이유를 밝히지 않고 이 입력을 거부했습니다"),
                                  validator->name);
}

/* If the validator fails on a typed input, the folder's own first input shows whose fault that is.
 */
static const char *find_objection(struct work *work, const struct folder *folder, struct text raw,
                                  bool is_typed)
{
    struct files files = programs_files(work, folder);
    struct invocation invocation = {files_first(&files, FILE_VALIDATOR), .input = raw};

    if (!invocation.file)
        return NULL;

    struct result result = programs_run(work, folder, &invocation);
    if (result.verdict == VERDICT_AC)
        return NULL;
    if (!is_refusal(&result) && !is_typed)
        programs_blame(work, folder, &invocation, &result);
    if (!is_refusal(&result) && (raw = programs_first_input(work, folder)).data)
        validate_exactly(work, folder, raw);
    return word_refusal(work, invocation.file, &result);
}

const char *validate_exactly(struct work *work, const struct folder *folder, struct text raw)
{
    return find_objection(work, folder, raw, false);
}

struct validation {
    const struct folder *folder;
    struct text text;
    bool is_typed;
    bool strict;
};

/* If every tidied form is refused, we report the validator's message for the tidiest one that still
 * has the lines and spaces that the user typed. */
static void tidy_until_legal(struct work *work, void *context)
{
    struct validation *validation = context;
    struct text text = validation->strict ? validation->text : decode_input(work, validation->text);
    const char *objection = NULL;

    if (!problem_has(&validation->folder->problem, FEATURE_VALIDATE)) {
        validation->text = tidy(work, text, validation->is_typed ? TIDY_BLANKS : TIDY_LINE_ENDS);
        return;
    }
    for (enum tidiness degree = 0; degree < TIDY_DEGREES; degree++) {
        struct text raw = validation->strict ? text : tidy(work, text, degree);

        if (degree > 0 && text_equals(raw, validation->text))
            continue;

        const char *found =
            find_objection(work, validation->folder, validation->text = raw, validation->is_typed);
        if (!found)
            return;
        if (degree <= TIDY_MARGINS)
            objection = found;
    }
    work_fail(work, FAULT_INVALID_INPUT, "%s", objection);
}

struct text validate_typed(struct work *work, const struct problem *problem, struct text bytes,
                           bool strict)
{
    struct validation validation = {folder_of(problem), bytes, true, strict};

    tidy_until_legal(work, &validation);
    return validation.text;
}

struct text validate_own(struct work *work, const struct folder *folder, struct text bytes,
                         const char *origin)
{
    struct validation validation = {folder, .text = bytes};

    if (work_try(work, tidy_until_legal, &validation))
        return validation.text;
    if (work->fault.code != FAULT_INVALID_INPUT && work->fault.code != FAULT_UNSUPPORTED_ENCODING)
        work_rethrow(work);
    problem_blame(work, &folder->problem, NULL,
                  work_printf(work,
                              SAY(work->language, "%s gives an illegal input: %s",
                                  "%s에서 나온 입력이 올바르지 않습니다: %s"),
                              origin, work->fault.detail));
}
