#include "folder/validate.h"

#include <sys/param.h>

#include "folder/objection.h"
#include "input/decode.h"
#include "input/tidy.h"
#include "input/token.h"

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

static struct objection word_refusal(struct work *work, const struct file *validator,
                                     const struct result *result)
{
    const char *message = programs_message(work, result);

    if (!is_refusal(result))
        message = work_printf(work,
                              SAY(work->language, "%s could not read this input: %s",
                                  "%s 검증기가 이 입력을 읽지 못했습니다: %s"),
                              validator->name, result->exception.size ? message : result->detail);
    else if (!*message)
        message = work_printf(work,
                              SAY(work->language, "%s refuses this input, and does not say why",
                                  "%s 검증기가 이유를 밝히지 않고 이 입력을 거부했습니다"),
                              validator->name);
    return objection_read(work, message);
}

struct validation {
    const struct folder *folder;
    struct text text;
    const struct test_rules *rules; /* NULL for the folder's */
    bool is_typed;
    bool strict;
};

/* If a validator fails on a typed input, the folder's own first input shows whose fault that is. */
static struct objection find_objection(struct work *work, const struct validation *validation)
{
    const struct folder *folder = validation->folder;
    struct files files = programs_files(work, folder);
    const struct test_rules *rules = validation->rules ? validation->rules : &files.rules;
    struct invocation invocation = {NULL, validation->text,
                                    .arguments = rules->validator_arguments};

    for (int i = 0; (invocation.file = files_nth(&files, FILE_VALIDATOR, i)); i++) {
        struct result result = programs_run(work, folder, &invocation);
        struct text own;

        if (result.verdict == VERDICT_AC)
            continue;
        if (!is_refusal(&result) && !validation->is_typed)
            programs_blame(work, folder, &invocation, &result);
        if (!is_refusal(&result) && (own = programs_first_input(work, folder)).data)
            validate_exactly(work, folder, own);
        return word_refusal(work, invocation.file, &result);
    }
    return (struct objection){0};
}

const char *validate_exactly(struct work *work, const struct folder *folder, struct text raw)
{
    return find_objection(work, &(struct validation){folder, .text = raw}).reason;
}

/* The number that a line of the tidied text had in the given one. */
static int line_before_tidying(struct work *work, struct text given, enum tidiness degree, int line)
{
    int number = 0;
    bool has_begun = false;

    for (; line > 0; number++) {
        struct text words = given.size ? tidy_next_line(&given) : TEXT("?");
        bool is_empty = !token_next(work, &words).size;

        has_begun |= !is_empty;
        line -= degree == TIDY_SPACES ? !is_empty : degree < TIDY_MARGINS || has_begun;
    }
    return number;
}

static noreturn void refuse(struct work *work, struct objection objection)
{
    struct fault *fault = &work->fault;

    *fault = (struct fault){FAULT_INVALID_INPUT, objection.line, .column = 1};
    if (objection.line)
        fault_add(fault, SAY(work->language, "line %d: ", "%d번째 줄: "), objection.line);
    fault_add(fault, "%s", objection.reason);
    work_rethrow(work);
}

/* If every tidied form is refused, the objection that counts is the one that got furthest, since an
 * earlier one is only about blanks. If no line is named, it is to the tidiest form that still has
 * the lines and spaces that the user typed. */
static void tidy_until_legal(struct work *work, void *context)
{
    struct validation *validation = context;
    struct text text = validation->strict ? validation->text : decode_input(work, validation->text);
    struct objection best = {0};

    if (!problem_has(&validation->folder->problem, FEATURE_VALIDATE)) {
        validation->text = tidy(work, text, validation->is_typed ? TIDY_BLANKS : TIDY_LINE_ENDS);
        return;
    }
    for (enum tidiness degree = 0; degree < TIDY_DEGREES; degree++) {
        struct text raw = validation->strict ? text : tidy(work, text, degree);

        if (degree > 0 && text_equals(raw, validation->text))
            continue;
        validation->text = raw;

        struct objection found = find_objection(work, validation);
        if (!found.reason)
            return;
        found.line = line_before_tidying(work, text, degree, MIN(found.line, (int)text.size + 1));
        if (found.line ? found.line >= best.line : degree <= TIDY_MARGINS || best.line)
            best = found;
    }
    refuse(work, best);
}

struct text validate_typed(struct work *work, const struct problem *problem, struct text bytes,
                           bool strict)
{
    struct validation validation = {folder_of(problem), bytes, NULL, true, strict};

    tidy_until_legal(work, &validation);
    return validation.text;
}

struct text validate_own(struct work *work, const struct folder *folder, struct text bytes,
                         const struct test_rules *rules, const char *origin)
{
    struct validation validation = {folder, bytes, .rules = rules};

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
