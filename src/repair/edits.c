#include "repair/edits.h"

#include "input/token.h"
#include "repair/editing.h"
#include "repair/names.h"

static void swap_within(struct editing *editing, int rank, const struct word *word,
                        const char *list)
{
    for (struct text rest = text_from(list + 1); rest.size && word_is(word, list);)
        editing_replace(editing, rank, word, word,
                        text_to_string(editing->work, text_cut(&rest, ' ')));
}

/* Drops one side of an "and" or an "or". */
static void drop_condition(struct editing *editing, const struct word *joint)
{
    static const char borders[] = " && || and or : ; , ? = if elif while else return ";
    const struct word *last = joint + 1;
    const struct word *first = joint - 1;

    while (last->kind && !word_is(last, borders) && !word_is(last, " ) ] ") &&
           last->line == joint->line)
        last = word_after(last);
    editing_add(editing, BLAME_NONE, 3, joint->line,
                text_between(joint[-1].text.data + joint[-1].text.size,
                             last[-1].text.data + last[-1].text.size),
                "");
    while (first->kind && !word_is(first, borders) && !word_is(first, " ( [ ") &&
           first->line == joint->line)
        first = (first->partner && first->partner < first ? first->partner : first) - 1;
    editing_add(editing, BLAME_NONE, 3, joint->line,
                text_between(first[1].text.data, joint[1].text.data), "");
}

/* `left` begins the operand before the sign, and `right` ends the one after it. */
static void edit_operands(struct editing *editing, const struct word *left, const struct word *sign,
                          const struct word *right)
{
    struct work *work = editing->work;
    const struct syntax *syntax = editing->words->syntax;
    const struct text first = words_text(left, sign - 1);
    const struct text second = words_text(sign + 1, right);
    const struct text between = text_between(first.data + first.size, second.data);
    bool begins_statement = left->starts_line || word_is(left - 1, " ; { } ");

    if (word_is(sign, " + - * / // % ")) {
        editing_add(editing, BLAME_NONE, word_is(right, " 1 ") ? 0 : 3, sign->line,
                    text_between(between.data, second.data + second.size), "");
        editing_add(editing, BLAME_NONE, 4, sign->line, text_between(first.data, second.data), "");
    }
    if (word_is(sign, " - / // % , in "))
        editing_replace(editing, 4, left, right,
                        work_printf(work, "%.*s%.*s%.*s", TEXT_ARG(second), TEXT_ARG(between),
                                    TEXT_ARG(first)));
    if (word_is(sign, " == != ") && syntax->equals && sign[1].kind != WORD_NUMBER)
        editing_replace(editing, second.data[0] == '"' ? 0 : 4, left, right,
                        work_printf(work, "%s%.*s.%s(%.*s)", word_is(sign, " != ") ? "!" : "",
                                    TEXT_ARG(first), syntax->equals, TEXT_ARG(second)));
    if (word_is(sign, " += -= "))
        editing_replace(editing, 1, sign, sign, "=");
    if (word_is(sign, " = ") && (begins_statement || word_is(left - 1, " ) else : "))) {
        editing_replace(editing, 2, sign, sign, "+=");
        editing_replace(editing, 4, sign, sign, "-=");
    }
    if (word_is(sign, " == ") && begins_statement &&
        (right[1].starts_line || word_is(right + 1, " ; ")))
        editing_replace(editing, 0, sign, sign, "=");
    if (word_is(sign, " = ") && !syntax->is_indented && word_is(left - 1, " ( && || ") &&
        !word_is(left - 2, " for "))
        editing_replace(editing, 0, sign, sign, "==");
    if (word_is(sign, " - ") && word_is(left - 1, " ( = , if and or return += "))
        editing_wrap(editing, 4, left, right, work_printf(work, "%s(", syntax->absolute), ")");

    /* A bracket may close an operand too soon or too late, or be missing. */
    if (word_is(sign, " + - * / // % ") && word_is(sign - 1, " ) "))
        editing_replace(editing, 4, sign - 1, right,
                        work_printf(work, "%.*s%.*s)", TEXT_ARG(between), TEXT_ARG(second)));
    if (word_is(sign, " + - * / // % ") && word_is(right + 1, " ) "))
        editing_add(editing, BLAME_NONE, 4, sign->line,
                    text_between(between.data, right[1].text.data + 1),
                    work_printf(work, ")%.*s%.*s", TEXT_ARG(between), TEXT_ARG(second)));
    if (word_is(sign, " + - * / // % & | ^ << >> ") &&
        (word_is(left - 1, " * / // % - ) ") ||
         (!word_is(sign, " * / // % ") && word_is(right + 1, " * / // % == != "))))
        editing_wrap(editing, 3, left, right, "(", ")");
}

static void prevent_overflow(struct editing *editing, const struct word *left,
                             const struct word *sign, const struct word *right)
{
    if (word_is(sign, " * << + - ") && !word_is(left - 1, " * << + - ") &&
        !word_is(left, " cout ") && left->kind != WORD_STRING &&
        (word_is(sign, " * << ") || right->kind != WORD_NUMBER))
        editing_add(editing, BLAME_OVERFLOW, word_is(sign, " * << ") ? 2 : 4, left->line,
                    (struct text){left->text.data, 0}, editing->words->syntax->wide_factor);
    if (!editing->modulus || !word_is(sign, " * "))
        return;

    const char *remainder =
        work_printf(editing->work, " %% %.*s", TEXT_ARG(editing->modulus->text));
    if (!word_is(left - 1, " % "))
        editing_add(editing, BLAME_OVERFLOW, 3, sign->line,
                    (struct text){sign[-1].text.data + sign[-1].text.size, 0}, remainder);
    if (!word_is(right + 1, " % * "))
        editing_add(editing, BLAME_OVERFLOW, 3, right->line,
                    (struct text){right->text.data + right->text.size, 0}, remainder);
}

static void edit_operator(struct editing *editing, const struct word *word)
{
    static const struct {
        int rank;
        const char *list;
    } groups[] = {
        {0, " < <= "},  {0, " > >= "},  {1, " == != "}, {1, " + - "},
        {1, " && || "}, {1, " += -= "}, {1, " ++ -- "}, {2, " < <= > >= == != "},
        {3, " + * "},   {3, " * / % "}, {3, " & | ^ "}, {4, " += *= "},
        {4, " & % "},
    };
    const struct syntax *syntax = editing->words->syntax;
    bool is_binary = ends_operand(word - 1) && !word->starts_line;

    if (word_is(word, " ! not ") || (word_is(word, " - ") && !is_binary))
        editing_add(editing, BLAME_NONE, 2, word->line,
                    text_between(word->text.data, word[1].text.data), "");
    for (size_t i = 0; i < COUNT_OF(groups) && is_binary; i++)
        swap_within(editing, groups[i].rank, word, groups[i].list);
    if (syntax->is_indented)
        swap_within(editing, 1, word, " / // % ");
    if (syntax->is_indented && is_binary)
        swap_within(editing, 4, word, " * ** ");
    if (word_is(word, " && || and or "))
        drop_condition(editing, word);
    if (!is_binary || !word[1].kind || (word[1].kind == WORD_MARK && !word_is(word + 1, " ( ")))
        return;

    const struct word *left = operand_start(word - 1);
    const struct word *right = operand_end(word + 1);
    if (!left->kind || !right->kind)
        return;
    edit_operands(editing, left, word, right);
    if (syntax->wide_factor)
        prevent_overflow(editing, left, word, right);
}

/* One more or less is likeliest at the end of a bound or an index. */
static void add_one(struct editing *editing, const struct word *last)
{
    const struct word *first = operand_start(last);
    const struct text after = {last->text.data + last->text.size, 0};

    if (word_is(last + 1, " ( [ . -> :: = += -= *= ++ -- { ") ||
        word_is(first - 1, " def for import >> & ++ -- new ") ||
        (first->starts_line && !word_is(last + 1, " , ) ")) || word_is(first - 1, " ; { } ") ||
        first[-1].kind == WORD_NAME || names_is_being_declared(editing->words, first) ||
        word_is(last + 1, " throws ") || (word_is(last, " ] ") && word_is(last - 1, " [ ")) ||
        (word_is(first, " ( ") && word_is(first - 1, " if while for ")) ||
        (word_is(last + 1, " + - ") && word_is(last + 2, " 1 ")))
        return;

    int rank =
        word_is(first - 1, " < <= > >= [ ") || word_is(last + 1, " ] ") || word_is(last + 1, " ) ")
            ? 1
            : 2;
    editing_add(editing, BLAME_INDEX, rank, last->line, after, " + 1");
    editing_add(editing, BLAME_NONE, rank + 1, last->line, after, " - 1");
    if (first->kind &&
        (word_is(first - 1, " * / // % ** ") || word_is(last + 1, " * / // % ** "))) {
        editing_wrap(editing, 3, first, last, "(", " + 1)");
        editing_wrap(editing, 3, first, last, "(", " - 1)");
    }
    if (first->kind && (word_is(first - 1, " < <= ") || word_is(first - 2, " range ")))
        editing_wrap(editing, 4, first, last, "2 * ", "");
}

/* Every such word on the line at once, since a declaration and what it reads must change together.
 */
static void widen_line(struct editing *editing, const struct word *first)
{
    struct buffer line = buffer_start(editing->work);
    const char *copied = first->text.data;

    for (const struct word *word = first; word->line == first->line; word++) {
        for (const char *const *pair = editing->words->syntax->widenings; pair && *pair;
             pair += 2) {
            if (text_is(word->text, pair[0]) && !word_is(word + 1, " main ") &&
                !word_is(word - 1, " long ")) {
                buffer_add_text(&line, text_between(copied, word->text.data));
                buffer_add(&line, pair[1]);
                copied = word->text.data + word->text.size;
            }
        }
    }
    if (line.size)
        editing_add(editing, BLAME_OVERFLOW, word_is(first, " for ") ? 4 : 1, first->line,
                    text_between(first->text.data, copied), buffer_string(&line));
}

/* To the level of the line before, or to that of the block round it. */
static void indent_line(struct editing *editing, const struct word *first)
{
    const struct text indent = {first->text.data - first->indent, (size_t)first->indent};
    int level = INT32_MAX;

    if (word_is(first - 1, " : "))
        return;
    for (const struct word *word = first - 1; word->kind && level >= first->indent; word--) {
        if (word->starts_line && word->indent < level) {
            level = word->indent;
            editing_add(editing, BLAME_NONE, 3, first->line, indent,
                        text_to_string(editing->work,
                                       (struct text){word->text.data - level, (size_t)level}));
        }
    }
}

/* Python's range may start at the wrong one of 0 and 1. */
static void edit_range(struct editing *editing, const struct word *open)
{
    const struct word *word = open + 1;

    while (word < open->partner && !word_is(word, " , "))
        word = word_after(word);
    if (word == open->partner && word > open + 1) {
        editing_wrap(editing, 2, open + 1, word - 1, "1, ", "");
        editing_wrap(editing, 2, open + 1, word - 1, "1, ", " + 1");
    }
}

/* Exchanges a name with the next other one on its line. */
static void exchange_names(struct editing *editing, const struct word *word)
{
    const struct word *other = word + 1;

    while (other->line == word->line && (other->kind != WORD_NAME || word_is(other + 1, " ( ") ||
                                         text_equals(other->text, word->text)))
        other++;
    if (other->line == word->line && !word_is(word + 1, " ( "))
        editing_replace(
            editing, 5, word, other,
            work_printf(editing->work, "%.*s%.*s%.*s", TEXT_ARG(other->text),
                        TEXT_ARG(text_between(word->text.data + word->text.size, other->text.data)),
                        TEXT_ARG(word->text)));
}

/* A function that has a type and no `return` may be meant to have none. */
static void make_void(struct editing *editing, const struct word *name)
{
    const struct word *end = names_function_end(name);
    const struct word *type = name - 1;

    if (!end || word_is(name, " main ") || word_is(type, " public private protected function ") ||
        !names_is_being_declared(editing->words, name))
        return;
    for (const struct word *word = name; word != end; word++)
        if (word_is(word, " return "))
            return;
    while (word_is(type - 1, " long unsigned "))
        type--;
    editing_add(editing, BLAME_NO_RETURN, 1, type->line, words_text(type, name - 1), "void");
}

static void edit_word(struct editing *editing, const struct word *word)
{
    const struct syntax *syntax = editing->words->syntax;

    if (word->starts_line && syntax->is_indented)
        indent_line(editing, word);
    if (word->line != word[-1].line)
        widen_line(editing, word);
    for (const char *const *list = syntax->swaps; *list; list++)
        swap_within(editing, word_is(word, " if elif while int float ") ? 3 : 1, word, *list);
    swap_within(editing, 2, word, " break continue ");
    if (word_is(word, " break "))
        editing_replace(editing, 3, word, word, syntax->is_indented ? "exit()" : "return");
    if (syntax->is_indented && word_is(word, " ] ") && word[-1].kind == WORD_NUMBER)
        editing_replace(editing, 4, word, word, ":]");
    if (syntax->is_indented && word_is(word, " ( ") && word_is(word - 1, " range "))
        edit_range(editing, word);
    if (syntax->wide_factor && word_is(word, " pow ") && word_is(word + 1, " ( "))
        editing_wrap(editing, 1, word_is(word - 1, " . :: ") && word[-2].kind ? word - 2 : word,
                     word, "(long) ", "");
    if (word->kind == WORD_MARK || word->kind == WORD_KEYWORD)
        edit_operator(editing, word);
    if (word->kind == WORD_NAME)
        make_void(editing, word);
    if (word->kind == WORD_NUMBER)
        edit_number(editing, word);
    if (word->kind == WORD_STRING)
        edit_string(editing, word);
    if (word->kind == WORD_NAME || (word_is(word, " ) ] ") && word->partner))
        add_one(editing, word);
    if (word->kind != WORD_NAME && word->kind != WORD_NUMBER)
        return;

    const struct word *others[MOST_OTHER_NAMES];
    int count = names_in_place_of(editing->words, word, others);
    if (count && word->kind == WORD_NAME && !word_is(word + 1, " = "))
        exchange_names(editing, word);
    for (int i = 0; i < count; i++) {
        editing_replace(editing,
                        (i < 4 ? 2 : 3) +
                            (word->kind == WORD_NUMBER) * (word_is(word, " 0 1 ") ? 2 : 1),
                        word, word, text_to_string(editing->work, others[i]->text));
        if (i < 4 && word->kind == WORD_NAME)
            editing_replace_all(editing, 4, word, others[i]->text);
    }
}

/* What the source divides by for a remainder, if that may be a task's modulus. */
static const struct word *find_modulus(const struct words *words)
{
    const struct word *found = NULL;

    for (const struct word *word = words->first; word != words->end; word++) {
        if (text_is_nocase(word->text, "mod") && !word_is(word + 1, " ( "))
            return word;
        if (!found && word_is(word - 1, " % %= ") &&
            (word->kind == WORD_NAME || word->text.size > 4))
            found = word;
    }
    return found;
}

struct source_edits source_edits_list(struct work *work, const struct words *words,
                                      struct text input, struct text expected, struct text actual)
{
    enum { MOST_WORDS = 5000 };
    struct editing editing = {work,
                              words,
                              .edits = buffer_start(work),
                              .input = input,
                              .modulus = find_modulus(words),
                              .is_idle = names_find_idle_lines(work, words)};
    struct source_places places = source_places_find(work, words);

    token_first_difference(work, expected, actual, &editing.wanted, &editing.found);
    for (const struct word *word = words->first;
         word != words->end && word - words->first < MOST_WORDS; word++) {
        if (word->starts_line && (word_is(word, " import from package ") ||
                                  (word->in_directive && !word_is(word + 1, " define "))))
            while (word[1].line == word->line)
                word++;
        else
            edit_word(&editing, word);
    }
    for (int i = 0; i < places.count && places.items[i].last - words->first < MOST_WORDS; i++)
        edit_place(&editing, &places.items[i]);
    return (struct source_edits){(int)(editing.edits.size / sizeof(struct source_edit)),
                                 (struct source_edit *)editing.edits.data};
}

struct text source_edit_apply(struct work *work, const struct source_edit *edit, struct text part)
{
    struct buffer out = buffer_start(work);

    buffer_add_text(&out, text_between(part.data, edit->old.data));
    buffer_add(&out, edit->new);
    buffer_add_text(&out, text_between(edit->old.data + edit->old.size, part.data + part.size));
    return buffer_text(&out);
}
