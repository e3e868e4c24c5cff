#include "layout/lines.h"

#include <sys/param.h>

enum { MOST_FIXED = 10, MOST_BEFORE = 4, MOST_EACH = 4, MOST_AFTER = 2, MOST_KINDS = 10 };

int lines_add_piece(struct grammar *grammar, int parent, enum piece_kind kind)
{
    int at = grammar->count++;

    grammar->pieces[at] =
        (struct piece){kind, parent, .end = kind >= PIECE_NUMBER ? at + 1 : 0, .step = 1};
    return at;
}

/* Every token starts as a number. The survey finds out what it is. */
static void add_tokens(struct grammar *grammar, int parent, int count)
{
    for (int i = 0; i < count; i++)
        lines_add_piece(grammar, parent, PIECE_NUMBER);
}

static int add_list(struct grammar *grammar, int line, struct formula count, int each)
{
    int list = lines_add_piece(grammar, line, PIECE_LIST);

    add_tokens(grammar, list, each);
    grammar->pieces[list].exact = count;
    grammar->pieces[list].end = grammar->count;
    return list;
}

/* A list's count in that instance, if the list comes after the line's pieces so far. */
static int64_t count_in(const struct grammar *grammar, int line, const struct instance *instance,
                        struct formula count)
{
    for (int at = line + 1; at < grammar->count && at - line <= instance->line->count; at++)
        if (at == count.a || at == count.b)
            instance->scope->quantities[at] = parse_number(instance->line->tokens[at - line - 1]);
    if (instance->row)
        instance->scope->rows[grammar_list_of(grammar, line)] = instance->row;
    return MAX(MIN(formula_value(count, instance->scope), INT32_MAX), -1);
}

/* Adds a list with that count, if it explains the width of every line. The first line and one of
 * another width, if there is one, say how many tokens an item has. What is left over is an item
 * more or less than the count, or a few tokens after the list. */
static bool add_if_it_fits(struct work *work, struct grammar *grammar, int line,
                           struct instances instances, const struct instance *other,
                           struct formula count)
{
    int width = instances.items->line->count;
    int64_t items = count_in(grammar, line, instances.items, count);
    int64_t more = other ? count_in(grammar, line, other, count) - items : 1;
    int64_t each = other && more ? (other->line->count - width) / more : 1;
    int64_t rest = width - (grammar->count - line - 1) - items * each;

    work_tick(work, 32);
    if (each < 1 || each > MOST_EACH || items < 0 || (!other && rest))
        return false;
    count.plus = rest == each ? 1 : -(rest < 0);

    int64_t after = rest - count.plus * each;
    if (after < 0 || after > MOST_AFTER)
        return false;
    for (struct instance *it = instances.items; it != instances.items + instances.count; it++) {
        int64_t its = count_in(grammar, line, it, count);

        work_tick(work, 16);
        if (its < 0 || it->line->count != width + (its - items - count.plus) * each)
            return false;
    }
    add_list(grammar, line, count, (int)each);
    add_tokens(grammar, line, (int)after);
    return true;
}

/* A list with a count, perhaps after a few other tokens. If the lines are all as wide, only the
 * plainest such list is believed. */
static bool add_counted(struct work *work, struct grammar *grammar, int line,
                        struct instances instances, const struct instance *other)
{
    int start = grammar->count;

    for (int before = 0; before <= (other ? MOST_BEFORE : 0); before++) {
        struct formula formulas[MOST_FORMULAS];
        int count = grammar_formulas(grammar, line, grammar->count, formulas);

        for (int i = 0; i < count && (other || formulas[i].operation == FORMULA_SAME); i++)
            if (add_if_it_fits(work, grammar, line, instances, other, formulas[i]))
                return true;
        add_tokens(grammar, line, 1);
    }
    grammar->count = start;
    return false;
}

/* Text with spaces in it, or numbers up to the end of the line or up to a mark such as -1. */
static void add_uncounted(struct grammar *grammar, int line, struct instances instances)
{
    const struct line *first = instances.items[0].line;
    int before = grammar->count - line - 1;
    bool is_text = false;
    bool has_empty = false;
    bool has_mark = true;

    for (struct instance *it = instances.items; it != instances.items + instances.count; it++) {
        const struct line *at = it->line;

        for (int i = before; i < at->count; i++)
            is_text |= parse_number(at->tokens[i]) == NOT_A_NUMBER;
        has_empty |= at->count == before;
        has_mark = has_mark && !has_empty &&
                   text_equals(at->tokens[at->count - 1], first->tokens[first->count - 1]);
    }
    if (is_text && !has_empty) {
        grammar->pieces[lines_add_piece(grammar, line, PIECE_WORD)].has_spaces = true;
        return;
    }
    grammar->pieces[add_list(grammar, line, (struct formula){0}, 1)].after = has_mark;
    add_tokens(grammar, line, has_mark);
}

static void finish_line(struct work *work, struct grammar *grammar, int line,
                        struct instances instances)
{
    int width = instances.items[0].line->count;
    int left = width - (grammar->count - line - 1);
    const struct instance *other = NULL;

    for (int i = 0; i < instances.count && !other; i++)
        if (instances.items[i].line->count != width)
            other = &instances.items[i];
    if ((!other && left <= 3) || !add_counted(work, grammar, line, instances, other)) {
        if (other)
            add_uncounted(grammar, line, instances);
        else if (left <= MOST_FIXED)
            add_tokens(grammar, line, left);
        else
            add_list(grammar, line, (struct formula){FORMULA_CONSTANT, .plus = left}, 1);
    }
    grammar->pieces[line].end = grammar->count;
}

void lines_add(struct work *work, struct grammar *grammar, int parent, struct instances instances)
{
    work_tick(work, 4 * (int64_t)instances.count);
    finish_line(work, grammar, lines_add_piece(grammar, parent, PIECE_LINE), instances);
}

struct keyword {
    struct text text;
    int width;
    int openings; /* how many lists start with it */
};

/* The first tokens, with the one that opens most lists first; 0 if they are no keywords. A number
 * is one only if it is small, and has few like it or decides the line's width. */
static int find_keywords(struct instances instances, struct keyword keywords[MOST_KINDS])
{
    int count = 0;
    int64_t greatest = 0;
    int widest = 0;
    bool widths_differ = false;
    bool counts_the_rest = true;

    for (struct instance *it = instances.items; it != instances.items + instances.count; it++) {
        int i = 0;

        if (!it->line->count)
            return 0;
        while (i < count && !text_equals(keywords[i].text, it->line->tokens[0]))
            i++;
        if (i == MOST_KINDS)
            return 0;
        if (i == count)
            keywords[count++] = (struct keyword){it->line->tokens[0], .width = it->line->count};

        int64_t value = parse_number(keywords[i].text);
        keywords[i].openings += it->row == 1;
        greatest = MAX(greatest, value);
        widest = MAX(widest, it->line->count);
        widths_differ |= keywords[i].width != keywords[0].width;
        counts_the_rest &= value > -1 && value < INT32_MAX && (it->line->count - 1) >= value &&
                           (!value || (it->line->count - 1) % value == 0);
    }
    for (int i = 1; i < count; i++) {
        struct keyword other = keywords[i];

        if (other.openings > keywords[0].openings) {
            keywords[i] = keywords[0];
            keywords[0] = other;
        }
    }
    if (count < 2 || widest < 2 || instances.count < 4 * count || (counts_the_rest && count > 3))
        return 0;
    return widths_differ || (count <= 4 && greatest <= 4) ? count : 0;
}

bool lines_add_kinds(struct work *work, struct grammar *grammar, int parent,
                     struct instances instances)
{
    struct keyword keywords[MOST_KINDS];
    int count = find_keywords(instances, keywords);
    int kinds = lines_add_piece(grammar, parent, PIECE_KINDS);
    struct instance *alike = work_alloc_raw(work, (size_t)instances.count, sizeof *alike);

    work_tick(work, 16 * (int64_t)instances.count);
    for (int i = 0; i < count; i++) {
        int alike_count = 0;

        if (grammar->count + MOST_LINE_PIECES > MOST_PIECES)
            return false;
        for (struct instance *it = instances.items; it != instances.items + instances.count; it++)
            if (text_equals(it->line->tokens[0], keywords[i].text))
                alike[alike_count++] = *it;

        int line = lines_add_piece(grammar, kinds, PIECE_LINE);
        struct piece *keyword = &grammar->pieces[lines_add_piece(grammar, line, PIECE_SAMPLE)];

        keyword->samples[keyword->sample_count++] = grammar_keep(grammar, keywords[i].text);
        finish_line(work, grammar, line, (struct instances){alike, alike_count});
    }
    grammar->pieces[kinds].end = grammar->count;
    return count > 0;
}
