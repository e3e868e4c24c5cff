/* The kinds of edit, and their ranks, follow the one-line fixes that people really make. */
#include "repair/edits.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "input/token.h"
#include "repair/names.h"
#include "repair/places.h"

struct editing {
    struct work *work;
    const struct words *words;
    struct buffer edits;
    struct text wanted; /* the first tokens in which the two outputs differ */
    struct text found;
    const struct word *modulus; /* NULL if the source has none */
    const bool *is_idle;        /* by line */
};

static void add_for(struct editing *editing, enum blame mends, int rank, int line, struct text old,
                    const char *new)
{
    enum { IDLE = 6 };
    const struct source_edit edit = {old, new, line, rank + IDLE * editing->is_idle[line], mends};

    if (!text_is(old, new) && !memchr(old.data, '\n', old.size) && !strchr(new, '\n'))
        buffer_add_text(&editing->edits, BYTES_OF(edit));
}

static void replace(struct editing *editing, int rank, const struct word *first,
                    const struct word *last, const char *new)
{
    add_for(editing, BLAME_NONE, rank, first->line, words_text(first, last), new);
}

/* Puts something before and after those words. */
static void wrap(struct editing *editing, int rank, const struct word *first,
                 const struct word *last, const char *before, const char *after)
{
    replace(
        editing, rank, first, last,
        work_printf(editing->work, "%s%.*s%s", before, TEXT_ARG(words_text(first, last)), after));
}

/* Replaces each such word on the line, if this is the first of several. */
static void replace_all(struct editing *editing, int rank, const struct word *first,
                        struct text new)
{
    const struct word *last = first;

    for (const struct word *word = first - 1; word->line == first->line; word--)
        if (text_equals(word->text, first->text))
            return;

    struct buffer line = buffer_start(editing->work);
    buffer_add_text(&line, new);
    for (const struct word *word = first + 1; word->line == first->line; word++) {
        if (text_equals(word->text, first->text)) {
            buffer_add_text(&line,
                            text_between(last->text.data + last->text.size, word->text.data));
            buffer_add_text(&line, new);
            last = word;
        }
    }
    if (last != first)
        replace(editing, rank, first, last, buffer_string(&line));
}

static void swap_within(struct editing *editing, int rank, const struct word *word,
                        const char *list)
{
    for (struct text rest = text_from(list + 1); rest.size && word_is(word, list);)
        replace(editing, rank, word, word, text_to_string(editing->work, text_cut(&rest, ' ')));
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
    static const char *const primes[] = {"998244353", "1000000007"};
    struct work *work = editing->work;
    int64_t value = 0;
    bool is_plain = word->text.size < 18 && text_to_integer(word->text, &value);

    if (word_is(word + 1, " ** ") && word[2].kind == WORD_NUMBER)
        replace(editing, 1, word, word + 2, editing->words->syntax->huge);
    if (!is_plain || value >= 99)
        replace(editing, 1, word, word, editing->words->syntax->huge);
    if (!is_plain)
        return;
    for (size_t i = 0; i < COUNT_OF(primes); i++)
        if (value % 10 && word->text.size > 7 && word->text.size < 12)
            replace(editing, 1, word, word, primes[i]);
    if (word_is(word - 1, " ** "))
        wrap(editing, 3, word, word, "", " + 1");
    if (word_is(word - 1, " - ") && !ends_operand(word - 2))
        replace(editing, 3, word - 1, word, "0");
    if (value >= 10)
        add_for(editing, BLAME_INDEX, 3, word->line, word->text,
                work_printf(work, "%.*s00", TEXT_ARG(word->text)));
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
                    text_to_string(editing->work, wanted));
        if (at || !wanted.size || found.data[0] != wanted.data[0])
            return;
        found = text_after(found, 1);
        wanted = text_after(wanted, 1);
    }
}

/* Gives the line's strings the letter case of the right answer, as "Yes" has it for "NO". */
static void recase_line(struct editing *editing, const struct word *first)
{
    const struct text wanted = editing->wanted;
    const struct word *last = first;

    for (const struct word *word = first; word->line == first->line; word++)
        last = word->kind == WORD_STRING ? word : last;

    char *line = text_to_string(editing->work, words_text(first, last));
    for (const struct word *word = first; word <= last; word++) {
        char *letters = line + (word->text.data - first->text.data) + 1;

        for (size_t i = 0; word->kind == WORD_STRING && isalpha((unsigned char)letters[i]); i++)
            letters[i] = (char)(isupper((unsigned char)wanted.data[i ? wanted.size - 1 : 0])
                                    ? toupper(letters[i])
                                    : tolower(letters[i]));
    }
    if (last != first)
        replace(editing, 0, first, last, line);
}

static void edit_string(struct editing *editing, const struct word *word)
{
    enum { MOST_OTHERS = 4 };
    struct work *work = editing->work;
    const char *at = memmem(word->text.data, word->text.size, "%d", 2);
    int others = 0;

    correct_string(editing, word, editing->found, editing->wanted);
    if (editing->wanted.size && text_equals_nocase(editing->found, editing->wanted))
        recase_line(editing, word);
    if (word_is(word, " \"\" \",\" '' ',' ") || text_is(word->text, "\", \"")) {
        replace(editing, 2, word, word, "\" \"");
        replace_all(editing, 2, word, TEXT("\" \""));
    }
    if (at)
        add_for(editing, BLAME_OVERFLOW, 3, word->line, (struct text){at, 2}, "%lld");
    for (const struct word *other = editing->words->first;
         other != editing->words->end && others < MOST_OTHERS; other++) {
        if (other->kind == WORD_STRING && other->text.data[0] == word->text.data[0] &&
            !other->in_directive && !text_equals(other->text, word->text) &&
            abs(other->line - word->line) < 15) {
            replace(editing, 3, word, word, text_to_string(work, other->text));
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
            add_for(editing, BLAME_NONE, 3, first->line, indent,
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
        wrap(editing, 2, open + 1, word - 1, "1, ", "");
        wrap(editing, 2, open + 1, word - 1, "1, ", " + 1");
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
    if (syntax->is_indented && word_is(word, " ( ") && word_is(word - 1, " range "))
        edit_range(editing, word);
    if (syntax->wide_factor && word_is(word, " pow ") && word_is(word + 1, " ( "))
        wrap(editing, 1, word_is(word - 1, " . :: ") && word[-2].kind ? word - 2 : word, word,
             "(long) ", "");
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
    for (int i = 0, count = names_in_place_of(editing->words, word, others); i < count; i++) {
        replace(editing, (i < 4 ? 2 : 3) + 2 * (word->kind == WORD_NUMBER), word, word,
                text_to_string(editing->work, others[i]->text));
        if (i < 4 && word->kind == WORD_NAME)
            replace_all(editing, 4, word, others[i]->text);
    }
}

/* The start of a call to `min` or `max`, which lie beside `abs` in each language's library. */
static const char *call_of(struct editing *editing, const char *name, struct text argument)
{
    const char *absolute = editing->words->syntax->absolute;

    return work_printf(editing->work, "%.*s%s(%.*s, ", (int)(strlen(absolute) - strlen("abs")),
                       absolute, name, TEXT_ARG(argument));
}

/* A value that is assigned, returned or printed may lack its last step. */
static void edit_value(struct editing *editing, const struct word *first, const struct word *last,
                       bool is_printed)
{
    const struct syntax *syntax = editing->words->syntax;
    bool is_operand = operand_end(first) == last;

    if (first > last || first->kind == WORD_STRING || word_is(first, " * [ { lambda ") ||
        (first == last && first->kind != WORD_NAME))
        return;
    if (editing->modulus && !word_is(last - 1, " % "))
        wrap(editing, is_printed ? 1 : 3, first, last, is_operand ? "" : "(",
             work_printf(editing->work, "%s %% %.*s", is_operand ? "" : ")",
                         TEXT_ARG(editing->modulus->text)));
    wrap(editing, is_printed ? 2 : 4, first, last, call_of(editing, "max", TEXT("0")), ")");
    if (word_is(first - 1, " = ") && operand_start(first - 2)->starts_line) {
        const struct text target = words_text(operand_start(first - 2), first - 2);

        wrap(editing, 4, first, last, call_of(editing, "max", target), ")");
        wrap(editing, 4, first, last, call_of(editing, "min", target), ")");
    }
    if (is_printed && syntax->is_indented) {
        wrap(editing, 2, first, last, "*", "");
        wrap(editing, 2, first, last, "int(", ")");
    } else if (is_printed && syntax->equals) {
        wrap(editing, 2, first, last, is_operand ? "(long) " : "(long) (", is_operand ? "" : ")");
    }
}

/* A condition may be the wrong way round, or forget that its first name can be 0. */
static void edit_condition(struct editing *editing, const struct word *first,
                           const struct word *last)
{
    bool in_words = editing->words->syntax->is_indented;

    wrap(editing, 4, first, last, in_words ? "not (" : "!(", ")");
    if (first->kind != WORD_NAME || operand_end(first) != first)
        return;
    wrap(editing, 4, first, last, "",
         work_printf(editing->work, " %s %.*s != 0", in_words ? "and" : "&&",
                     TEXT_ARG(first->text)));
    wrap(
        editing, 4, first, last, "",
        work_printf(editing->work, " %s %.*s == 0", in_words ? "or" : "||", TEXT_ARG(first->text)));
}

/* The statement that is likeliest to be one too many is a print that was for debugging. */
static void edit_statement(struct editing *editing, const struct word *first,
                           const struct word *last)
{
    const struct word *open = word_is(last, " ) ") ? last->partner : NULL;
    bool prints =
        word_is(first, " cout ") || (open && word_is(open - 1, " print println printf puts log "));
    const struct word *word = prints && open ? open : first;

    replace(editing, prints ? 1 : 4, first, last,
            editing->words->syntax->is_indented ? "pass" : "");
    if (word == open) {
        while (word + 1 < last && !word_is(word + 1, " , "))
            word = word_after(word + 1) - 1;
        edit_value(editing, open + 1, word, true);
        return;
    }
    while (word < last && !word_is(word, " = return "))
        word = word_after(word);
    edit_value(editing, word + 1, last, false);
}

static void edit_place(struct editing *editing, const struct source_place *place)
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
                                      struct text expected, struct text actual)
{
    enum { MOST_WORDS = 5000 };
    struct editing editing = {work, words, .edits = buffer_start(work),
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
