/* The edits of a whole statement, value or condition. */
#include "repair/editing.h"
#include "repair/names.h"

/* The start of a call to `min` or `max`, which lie beside `abs` in each language's library. */
static const char *call_of(struct editing *editing, const char *name, struct text argument)
{
    const char *absolute = editing->words->syntax->absolute;

    return work_printf(editing->work, "%.*s%s(%.*s, ", (int)(strlen(absolute) - strlen("abs")),
                       absolute, name, TEXT_ARG(argument));
}

enum { NEAR_NAMES = 4 };

/* What Python may have to do with a sequence or a quotient before it is used or printed. */
static void edit_indented_value(struct editing *editing, const struct word *first,
                                const struct word *last, bool is_printed)
{
    static const struct {
        int rank;
        bool needs_print;
        bool needs_operand;
        const char *before, *after;
    } ways[] = {
        {2, true, false, "*", ""},           {2, false, false, "int(", ")"},
        {3, true, false, "*", ", sep=\"\""}, {3, false, false, "sorted(", ")"},
        {3, false, true, "", "[::-1]"},      {3, true, true, "", "[1:]"},
        {3, false, true, "", " // 2"},
    };
    bool is_spread = word_is(first, " * ");

    if (is_spread)
        editing_wrap(editing, 2, first, last, "", ", sep=\"\"");
    first += is_spread;
    for (size_t i = 0; i < COUNT_OF(ways) && first <= last; i++)
        if ((is_printed || !ways[i].needs_print) && !(is_spread && ways[i].before[0] == '*') &&
            (!ways[i].needs_operand || operand_end(first) == last))
            editing_wrap(editing, ways[i].rank + 2 * !is_printed, first, last, ways[i].before,
                         ways[i].after);
}

/* It may lack a term, a factor or a bound. */
static void bring_in_names(struct editing *editing, const struct word *first,
                           const struct word *last, int rank)
{
    const struct word *names[MOST_OTHER_NAMES];

    for (int i = 0, count = names_up_to(last, names); i < count && i < NEAR_NAMES; i++) {
        const struct text name = names[i]->text;

        for (const char *sign = "+-*"; *sign; sign++)
            editing_wrap(editing, rank, first, last, "",
                         work_printf(editing->work, " %c %.*s", *sign, TEXT_ARG(name)));
        editing_wrap(editing, rank, first, last, call_of(editing, "min", name), ")");
        editing_wrap(editing, rank, first, last, call_of(editing, "max", name), ")");
    }
}

/* A value that is assigned, returned or printed may lack its last step. */
static void edit_value(struct editing *editing, const struct word *first, const struct word *last,
                       bool is_printed)
{
    const struct syntax *syntax = editing->words->syntax;
    bool is_operand = operand_end(first) == last;

    if (first > last || first->kind == WORD_STRING || word_is(first, " [ { lambda ") ||
        (first == last && first->kind != WORD_NAME))
        return;
    if (syntax->is_indented)
        edit_indented_value(editing, first, last, is_printed);
    if (word_is(first, " * "))
        return;
    bring_in_names(editing, first, last, is_printed ? 5 : 6);
    editing_wrap(editing, is_printed ? 3 : 5, first, last,
                 work_printf(editing->work, "%s(", syntax->absolute), ")");
    if (is_operand)
        editing_wrap(editing, 4, first, last, "-", "");
    if (editing->modulus && !word_is(last - 1, " % "))
        editing_wrap(editing, is_printed ? 1 : 3, first, last, is_operand ? "" : "(",
                     work_printf(editing->work, "%s %% %.*s", is_operand ? "" : ")",
                                 TEXT_ARG(editing->modulus->text)));
    editing_wrap(editing, is_printed ? 2 : 4, first, last, call_of(editing, "max", TEXT("0")), ")");
    if (word_is(first - 1, " = ") && operand_start(first - 2)->starts_line) {
        const struct text target = words_text(operand_start(first - 2), first - 2);

        editing_wrap(editing, 4, first, last, call_of(editing, "max", target), ")");
        editing_wrap(editing, 4, first, last, call_of(editing, "min", target), ")");
    }
    if (is_printed && syntax->equals) {
        editing_wrap(editing, 2, first, last, is_operand ? "(long) " : "(long) (",
                     is_operand ? "" : ")");
        editing_wrap(editing, 3, first, last, "", " + \" \"");
    }
}

/* A condition may be the wrong way round, or forget a case: that a name is 0 or 1, or that two are
 * equal. */
static void edit_condition(struct editing *editing, const struct word *first,
                           const struct word *last)
{
    bool in_words = editing->words->syntax->is_indented;
    const char *both = in_words ? "and" : "&&";
    const char *either = in_words ? "or" : "||";
    const struct word *names[MOST_OTHER_NAMES];

    editing_wrap(editing, 4, first, last, in_words ? "not (" : "!(", ")");
    for (int i = 0, count = names_up_to(last, names); i < count && i < NEAR_NAMES; i++) {
        int rank = text_equals(names[i]->text, first->text) ? 4 : 5;
        const char *name = text_to_string(editing->work, names[i]->text);

        for (int value = 0; value <= 1; value++) {
            editing_wrap(editing, rank + value, first, last, "",
                         work_printf(editing->work, " %s %s != %d", both, name, value));
            editing_wrap(editing, rank + value, first, last, "",
                         work_printf(editing->work, " %s %s == %d", either, name, value));
        }
        if (i > 0)
            editing_wrap(
                editing, 5, first, last, "",
                work_printf(editing->work, " %s %s != %.*s", both, name, TEXT_ARG(names[0]->text)));
    }
}

/* The statement that is likeliest to be one too many is a print that was for debugging. */
static void edit_statement(struct editing *editing, const struct word *first,
                           const struct word *last)
{
    const struct word *open = word_is(last, " ) ") ? last->partner : NULL;
    bool prints =
        word_is(first, " cout ") || (open && word_is(open - 1, " print println printf puts log "));
    const struct word *word = prints && open ? open : first;

    editing_replace(editing, prints ? 1 : 4, first, last,
                    editing->words->syntax->is_indented ? "pass" : "");
    if (word == open) {
        while (word + 1 < last && !word_is(word + 1, " , "))
            word = word_after(word + 1) - 1;
        edit_value(editing, open + 1, word, true);
        return;
    }
    while (word < last && !word_is(word, " = += return "))
        word = word_after(word);
    if (word_is(word, " += ") && word > first && word < last && editing->modulus)
        editing_replace(editing, 3, word, last,
                        work_printf(editing->work, "= (%.*s + %.*s) %% %.*s",
                                    TEXT_ARG(words_text(first, word - 1)),
                                    TEXT_ARG(words_text(word + 1, last)),
                                    TEXT_ARG(editing->modulus->text)));
    if (word > last && editing->words->syntax->is_indented && !first->indent)
        editing_wrap(editing, 3, first, last, "print(", ")");
    edit_value(editing, word + 1, last, false);
}

void edit_place(struct editing *editing, const struct source_place *place)
{
    if (place->first->line != place->last->line)
        return;
    if (place->is_statement)
        edit_statement(editing, place->first, place->last);
    else if (word_is(place->first - 1, " = return "))
        edit_value(editing, place->first, place->last, false);
    else if (word_is(place->first - (editing->words->syntax->is_indented ? 1 : 2), " if elif "))
        edit_condition(editing, place->first, place->last);
}
