/* The kinds of edit, and their ranks, follow the one-line fixes that people really make. */
#include "repair/edits.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "input/token.h"
#include "repair/names.h"

struct editing {
    struct work *work;
    const struct words *words;
    struct buffer edits;
    struct text wanted; /* the first tokens in which the two outputs differ */
    struct text found;
};

static void add_for(struct editing *editing, enum blame mends, int rank, int line, struct text old,
                    const char *new)
{
    const struct source_edit edit = {old, new, line, rank, mends};

    if (!text_is(old, new) && !memchr(old.data, '\n', old.size) && !strchr(new, '\n'))
        buffer_add_text(&editing->edits, (struct text){(const char *)&edit, sizeof edit});
}

static void replace(struct editing *editing, int rank, const struct word *first,
                    const struct word *last, const char *new)
{
    add_for(editing, BLAME_NONE, rank, first->line, words_text(first, last), new);
}

static const char *string_of(struct work *work, struct text text)
{
    return work_printf(work, "%.*s", TEXT_ARG(text));
}

static void swap_within(struct editing *editing, int rank, const struct word *word,
                        const char *list)
{
    for (struct text rest = text_from(list + 1); rest.size && word_is(word, list);)
        replace(editing, rank, word, word, string_of(editing->work, text_cut(&rest, ' ')));
}

static bool ends_operand(const struct word *word)
{
    return word->kind == WORD_NAME || word->kind == WORD_NUMBER || word->kind == WORD_STRING ||
           word_is(word, " ) ] ");
}

/* The last word of the operand that begins here, with its calls, indices and members. */
static const struct word *operand_end(const struct word *word)
{
    for (word = word_after(word);
         !word->starts_line && (word_is(word, " ( [ ") || word_is(word, " . -> "));)
        word = word_is(word, " . -> ") ? word + 2 : word_after(word);
    return word - 1;
}

static const struct word *operand_start(const struct word *word)
{
    for (;;) {
        bool is_bracket = word->partner && word->partner < word;

        word = is_bracket ? word->partner : word;
        if (is_bracket && !word->starts_line && ends_operand(word - 1))
            word--;
        else if (word_is(word - 1, " . -> "))
            word -= 2;
        else
            return word;
    }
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
    add_for(editing, BLAME_NONE, 3, joint->line,
            text_between(joint[-1].text.data + joint[-1].text.size,
                         last[-1].text.data + last[-1].text.size),
            "");
    while (first->kind && !word_is(first, borders) && !word_is(first, " ( [ ") &&
           first->line == joint->line)
        first = (first->partner && first->partner < first ? first->partner : first) - 1;
    add_for(editing, BLAME_NONE, 3, joint->line,
            text_between(first[1].text.data, joint[1].text.data), "");
}

static void edit_operator(struct editing *editing, const struct word *word)
{
    static const struct {
        int rank;
        const char *list;
    } groups[] = {
        {0, " < <= "},  {0, " > >= "},    {1, " == != "}, {1, " + - "},
        {1, " && || "}, {1, " += -= = "}, {1, " ++ -- "}, {2, " < <= > >= == != "},
        {3, " + * "},   {3, " * / % "},   {3, " & | ^ "}, {4, " += *= "},
    };
    struct work *work = editing->work;
    const struct syntax *syntax = editing->words->syntax;
    bool is_binary = ends_operand(word - 1) && !word->starts_line;

    if (word_is(word, " ! not ") || (word_is(word, " - ") && !is_binary))
        add_for(editing, BLAME_NONE, 2, word->line,
                text_between(word->text.data, word[1].text.data), "");
    for (size_t i = 0; i < COUNT_OF(groups) && is_binary; i++)
        swap_within(editing, groups[i].rank, word, groups[i].list);
    if (syntax->is_indented)
        swap_within(editing, 1, word, " / // % ");
    if (word_is(word, " && || and or "))
        drop_condition(editing, word);
    if (!is_binary || !word[1].kind || (word[1].kind == WORD_MARK && !word_is(word + 1, " ( ")))
        return;

    const struct word *left = operand_start(word - 1);
    const struct word *right = operand_end(word + 1);
    if (!left->kind || !right->kind)
        return;
    if (word_is(word, " + - * / // % "))
        add_for(editing, BLAME_NONE, word_is(right, " 1 ") ? 0 : 3, word->line,
                text_between(word[-1].text.data + word[-1].text.size,
                             right->text.data + right->text.size),
                "");
    if (word_is(word, " - / // % , "))
        replace(editing, 4, left, right,
                work_printf(work, "%.*s%.*s%.*s", TEXT_ARG(words_text(word + 1, right)),
                            TEXT_ARG(text_between(word[-1].text.data + word[-1].text.size,
                                                  word[1].text.data)),
                            TEXT_ARG(words_text(left, word - 1))));
    if (word_is(word, " == != ") && syntax->equals && word[1].kind != WORD_NUMBER)
        replace(editing, word[1].text.data[0] == '"' ? 0 : 4, left, right,
                work_printf(work, "%s%.*s.%s(%.*s)", word_is(word, " != ") ? "!" : "",
                            TEXT_ARG(words_text(left, word - 1)), syntax->equals,
                            TEXT_ARG(words_text(word + 1, right))));
    if (word_is(word, " - ") && (word_is(left - 1, " ( = , if and or return += ")))
        replace(editing, 4, left, right,
                work_printf(work, "%s(%.*s)", syntax->absolute, TEXT_ARG(words_text(left, right))));
    if (word_is(word, " * << ") && syntax->wide_factor && !word_is(left - 1, " * << ") &&
        !word_is(left, " cout "))
        add_for(editing, BLAME_OVERFLOW, 2, left->line, (struct text){left->text.data, 0},
                syntax->wide_factor);
}

static void edit_number(struct editing *editing, const struct word *word)
{
    struct work *work = editing->work;
    int64_t value = 0;
    bool is_plain = word->text.size < 18 && text_to_integer(word->text, &value);

    if (word_is(word + 1, " ** ") && word[2].kind == WORD_NUMBER)
        replace(editing, 1, word, word + 2, editing->words->syntax->huge);
    if (!is_plain || value >= 99)
        replace(editing, 1, word, word, editing->words->syntax->huge);
    if (!is_plain)
        return;
    add_for(editing, BLAME_INDEX, 1, word->line, word->text,
            work_printf(work, "%" PRId64, value + 1));
    replace(editing, value ? 1 : 2, word, word, work_printf(work, "%" PRId64, value - 1));
    if (value >= 3) {
        add_for(editing, BLAME_INDEX, 2, word->line, word->text,
                work_printf(work, "%" PRId64, value * 10));
        add_for(editing, BLAME_INDEX, 3, word->line, word->text,
                work_printf(work, "%" PRId64, value * 2));
        replace(editing, 4, word, word, "0");
    }
    if (value >= 99)
        replace(editing, 2, word, word, "1000000000");
    replace(editing, 4, word, word, work_printf(work, "%" PRId64, value + 2));
}

/* If the string holds the wrong token, or the end of it that differs, puts the right one there. */
static void correct_string(struct editing *editing, const struct word *word, struct text found,
                           struct text wanted)
{
    enum { LONGEST = 40 };

    while (found.size && found.size < LONGEST && wanted.size < LONGEST) {
        const char *at = memmem(word->text.data + 1, word->text.size - 1, found.data, found.size);

        if (at)
            add_for(editing, BLAME_NONE, 0, word->line, (struct text){at, found.size},
                    string_of(editing->work, wanted));
        if (at || !wanted.size || found.data[0] != wanted.data[0])
            return;
        found = text_after(found, 1);
        wanted = text_after(wanted, 1);
    }
}

static void edit_string(struct editing *editing, const struct word *word)
{
    enum { MOST_OTHERS = 4 };
    struct work *work = editing->work;
    const char *at = memmem(word->text.data, word->text.size, "%d", 2);
    int others = 0;

    correct_string(editing, word, editing->found, editing->wanted);
    if (at)
        add_for(editing, BLAME_OVERFLOW, 3, word->line, (struct text){at, 2}, "%lld");
    for (const struct word *other = editing->words->first;
         other != editing->words->end && others < MOST_OTHERS; other++) {
        if (other->kind == WORD_STRING && other->text.data[0] == word->text.data[0] &&
            !other->in_directive && !text_equals(other->text, word->text) &&
            abs(other->line - word->line) < 15) {
            replace(editing, 3, word, word, string_of(work, other->text));
            others++;
        }
    }
}

/* One more or less is likeliest at the end of a bound or an index. */
static void add_one(struct editing *editing, const struct word *last)
{
    const struct word *first = operand_start(last);
    const struct text after = {last->text.data + last->text.size, 0};

    if (word_is(last + 1, " ( [ . -> :: = += -= *= ++ -- { in ") ||
        word_is(first - 1, " def for import >> & ++ -- new ") ||
        (first->starts_line && !word_is(last + 1, " , ) ")) || word_is(first - 1, " ; { } ") ||
        first[-1].kind == WORD_NAME ||
        (word_is(first, " ( ") && word_is(first - 1, " if while for ")) ||
        (word_is(last + 1, " + - ") && word_is(last + 2, " 1 ")))
        return;

    int rank =
        word_is(first - 1, " < <= > >= [ ") || word_is(last + 1, " ] ") || word_is(last + 1, " ) ")
            ? 1
            : 2;
    add_for(editing, BLAME_INDEX, rank, last->line, after, " + 1");
    add_for(editing, BLAME_NONE, rank + 1, last->line, after, " - 1");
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
        add_for(editing, BLAME_OVERFLOW, word_is(first, " for ") ? 4 : 1, first->line,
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
            add_for(
                editing, BLAME_NONE, 3, first->line, indent,
                string_of(editing->work, (struct text){word->text.data - level, (size_t)level}));
        }
    }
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
    if (syntax->is_indented && word_is(word, " ] ") && word[-1].kind == WORD_NUMBER)
        replace(editing, 4, word, word, ":]");
    if (word->kind == WORD_MARK || word->kind == WORD_KEYWORD)
        edit_operator(editing, word);
    if (word->kind == WORD_NUMBER)
        edit_number(editing, word);
    if (word->kind == WORD_STRING)
        edit_string(editing, word);
    if (word->kind == WORD_NAME || (word_is(word, " ) ] ") && word->partner))
        add_one(editing, word);
    if (word->kind != WORD_NAME && word->kind != WORD_NUMBER)
        return;

    const struct word *others[MOST_OTHER_NAMES];
    for (int i = 0, count = names_in_place_of(editing->words, word, others); i < count; i++)
        replace(editing, (i < 4 ? 2 : 3) + 2 * (word->kind == WORD_NUMBER), word, word,
                string_of(editing->work, others[i]->text));
}

struct source_edits source_edits_list(struct work *work, const struct words *words,
                                      struct text expected, struct text actual)
{
    enum { MOST_WORDS = 5000 };
    struct editing editing = {work, words, .edits = buffer_start(work)};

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
