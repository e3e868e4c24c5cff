#include "cli/call.h"

#include "base/file.h"
#include "cli/problem.h"

static void set_flags(struct call *call, const struct arguments *arguments)
{
    for (int i = 0; arguments->flags[i].name; i++) {
        if (!arguments->values[i])
            continue;

        struct text name = text_from(arguments->flags[i].name);
        const char *value = arguments->flags[i].value ? arguments->values[i] : "true";
        if (!(call->takes >> param_find(name) & 1))
            continue;

        bool names_a_file = text_is(text_from(arguments->flags[i].value), "FILE");
        call_set(call, name,
                 (struct value){FROM_QUERY,
                                names_a_file ? file_read(call->work, value) : text_from(value),
                                .json = NULL});
    }
}

void call_from_arguments(struct call *call, struct work *work, const struct arguments *arguments,
                         enum operation operation)
{
    *call =
        (struct call){.work = work, .takes = operations[operation].takes, .hint_ns = 2 * NS_PER_S};
    if (operations[operation].needs_problem)
        call->problem = arguments_problem(work, arguments, operations[operation].feature);
    set_flags(call, arguments);
    if (call_has(call, PARAM_TEST) && arguments->operands[1])
        arguments_reject(arguments, SAY(work->language, "give either FILE or --test",
                                        "FILE과 --test 중 하나만 지정하세요"));
    if (call_has(call, PARAM_TEST) || !(call->takes & TAKES(INPUT)))
        return;

    struct text input = file_read(work, arguments->operands[1]);
    if (call->takes & TAKES(OUTPUT))
        call_set(call, TEXT("output"),
                 (struct value){FROM_QUERY, file_read(work, arguments->operands[2]), .json = NULL});
    if (call->problem->builtin)
        call_read_body(call, TEXT(""), input);
    else /* it is raw text, even if it looks like JSON */
        call_set(call, TEXT("input"), (struct value){FROM_BODY, input, .json = NULL});
}
