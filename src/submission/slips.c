/* These hold in any language whose syntax is like C's. */
#include "submission/lines.h"

/* A declaration in the condition, as in `if (int x = f())`, is meant. */
static const struct word *find_assignment(const struct word *open)
{
    if (open[1].kind == WORD_KEYWORD || open[2].kind == WORD_NAME)
        return NULL;
    for (const struct word *word = open + 1; word < open->partner; word = word_after(word))
        if (word_is(word, " = ") && !word_is(word + 2, " ( . -> "))
            return word;
    return NULL;
}

void slips_find(struct work *work, const struct words *words, struct findings *findings)
{
    for (const struct word *word = words->first; word != words->end && !words->syntax->is_indented;
         word++) {
        if (!word_is(word, " if ") || !word_is(word + 1, " ( ") || !word[1].partner ||
            word->in_directive)
            continue;

        const struct word *body = word_after(word + 1);
        const struct word *assignment = find_assignment(word + 1);
        if (word_is(body, " ; ") && !word_is(body + 1, " else } "))
            findings_add(
                findings,
                (struct finding){
                    body->line, FINDING_WARNING,
                    .message = work_printf(
                        work,
                        SAY(work->language,
                            "The `;` after the `if` on line %d ends it, so what follows always runs.",
                            "%d번째 줄의 `if`는 바로 뒤의 `;`에서 끝나므로, 그다음 코드는 항상 실행됩니다."),
                        body->line)});
        if (assignment)
            findings_add(
                findings,
                (struct finding){
                    assignment->line, FINDING_WARNING,
                    .message = work_printf(
                        work,
                        SAY(work->language,
                            "The condition on line %d assigns with `=`. To compare, write `==`.",
                            "%d번째 줄의 조건은 `=`로 값을 대입합니다. 비교하려면 `==`를 쓰세요."),
                        assignment->line)});
    }
}

/* The name before the parameters, if this brace opens a function's body. */
static const struct word *function_of(const struct word *brace)
{
    return word_is(brace, " { ") && word_is(brace - 1, " ) ") && brace[-1].partner
               ? brace[-1].partner - 1
               : NULL;
}

bool slips_uses_value(const struct words *words, int line)
{
    const struct word *name = NULL;

    for (const struct word *word = words->first; word != words->end; word++)
        if (word->partner && word->partner->line == line && function_of(word) &&
            function_of(word)->kind == WORD_NAME)
            name = function_of(word);
    for (const struct word *word = words->first; name && word != words->end; word++)
        if (text_equals(word->text, name->text) &&
            (word_is(word - 1, " return ") ||
             (word[-1].kind == WORD_MARK && !word_is(word - 1, " ; { } ) : * "))))
            return true;
    return false;
}

int slips_find_return_of_main(const struct words *words)
{
    int line = 0;

    for (const struct word *brace = words->first; brace != words->end; brace++) {
        if (!function_of(brace) || !word_is(function_of(brace), " main "))
            continue;
        for (const struct word *word = brace; word < brace->partner; word++) {
            if (!word_is(word, " return ") ||
                (word_is(word + 1, " 0 ") && word_is(word + 2, " ; ")))
                continue;
            if (line)
                return 0;
            line = word->line;
        }
    }
    return line;
}
