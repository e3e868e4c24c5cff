/* gavel solve, judge, validate, generate */
#include "cli/call.h"
#include "cli/hints.h"
#include "cli/terminal.h"

static enum exit_status solve(struct work *work, const struct arguments *arguments)
{
    struct call call;
    call_from_arguments(&call, work, arguments, OPERATION_SOLVE);

    struct solved solved = call_solve(&call);
    if (arguments->json)
        write_solved(arguments->json, &call, &solved);
    else
        terminal_print(solved.output);
    return EXIT_OK;
}

const struct command solve_command = {
    .name = "solve",
    .operands = "PROBLEM [FILE]",
    .summary = "Print the right output for an input, raw or JSON",
    .min_operands = 1,
    .max_operands = 2,
    .flags = (const struct flag[]){FLAG_TEST, FLAG_LANG, FLAG_JSON, {0}},
    .run = solve,
};

static void print_judged(const struct judged *judged, const char *input_path,
                         enum language language)
{
    if (judged->judgement.verdict == VERDICT_AC)
        puts("AC");
    else if (!judged->judgement.line)
        printf("WA: %s\n", judged->judgement.detail);
    else
        printf(SAY(language, "WA on line %d: %s\n", "WA, %d번째 줄: %s\n"), judged->judgement.line,
               judged->judgement.detail);
    hints_print(judged->solved.problem, &judged->diagnosis, input_path, language);
}

static enum exit_status judge(struct work *work, const struct arguments *arguments)
{
    const char *input_path = arguments->operands[1];
    struct call call;

    if (strcmp(input_path, "-") == 0 && strcmp(arguments->operands[2], "-") == 0)
        arguments_reject(arguments,
                         SAY(work->language, "only one of INPUT and OUTPUT can be standard input",
                             "INPUT과 OUTPUT 중 하나만 표준 입력일 수 있습니다"));
    call_from_arguments(&call, work, arguments, OPERATION_JUDGE);

    struct judged judged = call_judge(&call);
    if (arguments->json)
        write_judged(arguments->json, &judged);
    else
        print_judged(&judged, input_path, work->language);
    return judged.judgement.verdict == VERDICT_AC ? EXIT_OK : EXIT_NEGATIVE;
}

/* ANSWER is not read, as we work out our own. online-judge-tools passes it to every judge. */
const struct command judge_command = {
    .name = "judge",
    .operands = "PROBLEM INPUT OUTPUT [ANSWER]",
    .summary = "Give the verdict on an output",
    .min_operands = 3,
    .max_operands = 4,
    .flags = (const struct flag[]){{"stderr", "FILE",
                                    "your standard error, with your board after each round"},
                                   FLAG_LANG,
                                   FLAG_JSON,
                                   {0}},
    .run = judge,
};

/* FORM_EITHER asks for no conversion. */
static void print_validated(struct work *work, const struct validated *validated, enum form to)
{
    struct buffer out = buffer_start(work);

    if (!validated->valid) {
        fprintf(stderr, "gavel: %s\n", validated->fault.detail);
        return;
    }
    if (to == FORM_JSON && !validated->problem->builtin)
        work_fail(work, FAULT_NOT_SUPPORTED,
                  SAY(work->language, "%s has no JSON form of its input",
                      "%s 문제의 입력에는 JSON 형식이 없습니다"),
                  validated->problem->id);
    if (to == FORM_JSON)
        input_write_json(&out, NULL, &validated->checked.input);
    if (to == FORM_RAW)
        buffer_add_text(&out, solved_layout(work, &validated->checked));
    else
        buffer_add(&out,
                   to == FORM_JSON ? "\n" : SAY(work->language, "valid\n", "올바른 입력입니다\n"));
    terminal_print(buffer_text(&out));
}

static enum exit_status validate(struct work *work, const struct arguments *arguments)
{
    static const char *const forms[] = {[FORM_RAW] = "raw", [FORM_JSON] = "json"};
    enum form to = arguments_choice(arguments, "to", forms, COUNT_OF(forms), FORM_EITHER);
    struct call call;
    call_from_arguments(&call, work, arguments, OPERATION_VALIDATE);

    struct validated validated = call_validate(&call);
    if (arguments->json)
        write_validated(arguments->json, &validated);
    else
        print_validated(work, &validated, to);
    return validated.valid ? EXIT_OK : EXIT_NEGATIVE;
}

const struct command validate_command = {
    .name = "validate",
    .operands = "PROBLEM [FILE]",
    .summary = "Check an input against the problem's limits, or convert it",
    .min_operands = 1,
    .max_operands = 2,
    .flags = (const struct flag[]){{"strict", NULL, "demand the judge's exact layout"},
                                   {"to", "raw|json", "print the input in that form"},
                                   FLAG_LANG,
                                   FLAG_JSON,
                                   {0}},
    .run = validate,
};

static enum exit_status print_test(struct work *work, const struct arguments *arguments)
{
    struct call call;

    if (arguments_value(arguments, "seed") || arguments_value(arguments, "size"))
        arguments_reject(arguments,
                         SAY(work->language, "give either --test, or --seed and --size",
                             "--test를 쓰거나 --seed와 --size를 쓰세요. 함께 쓸 수는 없습니다"));
    call_from_arguments(&call, work, arguments, OPERATION_TEST);
    call.test = text_from(arguments_value(arguments, "test"));

    struct solved solved = call_load_test(&call);
    if (arguments->json)
        write_test(arguments->json, call.test, &solved);
    else
        terminal_print(solved.raw);
    return EXIT_OK;
}

static enum exit_status generate(struct work *work, const struct arguments *arguments)
{
    struct call call;

    if (arguments_value(arguments, "test"))
        return print_test(work, arguments);
    call_from_arguments(&call, work, arguments, OPERATION_GENERATE);

    struct generated generated = call_generate(&call);
    if (arguments->json)
        write_generated(arguments->json, &generated);
    else
        terminal_print(generated.solved.raw);
    return EXIT_OK;
}

const struct command generate_command = {
    .name = "generate",
    .operands = "PROBLEM",
    .summary = "Print a legal input",
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const struct flag[]){{"seed", "N", "0 to 4294967295 (default: random)"},
                                   {"size", "tiny|small|large|max", "(default: small)"},
                                   {"test", "NAME", "print that built-in test instead"},
                                   FLAG_JSON,
                                   {0}},
    .run = generate,
};
