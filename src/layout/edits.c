#include "layout/edits.h"

#include <sys/param.h>

#include "layout/lists.h"

struct editor {
    struct work *work;
    struct text raw;
    struct table table;
    struct lists lists;
    int last_grain;
    size_t digit_word_size; /* of a token such as 0110, whose like are rows and not numbers; or 0 */
    char commonest_letter;  /* in the tokens that are not numbers */
};

static bool is_number(const struct editor *editor, struct text token, int64_t *value)
{
    enum { MOST_DIGITS = 18 };

    return token.size <= MOST_DIGITS && token.size != editor->digit_word_size &&
           text_to_integer(token, value);
}

static void survey_words(struct editor *editor)
{
    const struct table *table = &editor->table;
    int64_t counts[UINT8_MAX + 1] = {0};
    int64_t value;

    for (const struct text *token = table->tokens; token != table->tokens + table->token_count;
         token++)
        if (token->size > 1 && token->data[0] == '0' && text_to_integer(*token, &value))
            editor->digit_word_size = token->size;
    for (const struct text *token = table->tokens; token != table->tokens + table->token_count;
         token++) {
        if (is_number(editor, *token, &value))
            continue;
        for (size_t i = 0; i < token->size; i++)
            counts[(unsigned char)token->data[i]]++;
    }
    for (int letter = '!'; letter <= '~'; letter++)
        if (counts[letter] > counts[(int)editor->commonest_letter])
            editor->commonest_letter = (char)letter;
}

static struct lists join_lists(struct work *work, struct lists first, struct lists second)
{
    struct list *all =
        work_alloc(work, (size_t)first.count + (size_t)second.count + 1, sizeof *all);

    for (int i = 0; i < first.count + second.count; i++)
        all[i] = i < first.count ? first.items[i] : second.items[i - first.count];
    return (struct lists){first.count + second.count, all};
}

struct editor *editor_start(struct work *work, struct text raw, const struct grammar *grammar)
{
    struct editor *editor = work_alloc(work, 1, sizeof *editor);
    int longest = 0;

    *editor = (struct editor){work, raw, .table = table_read(work, raw)};
    editor->lists = table_guess_lists(work, &editor->table);
    if (grammar)
        editor->lists =
            join_lists(work, grammar_find_lists(work, grammar, &editor->table), editor->lists);
    survey_words(editor);
    for (int i = 0; i < editor->lists.count; i++)
        longest = MAX(longest, editor->lists.items[i].length);
    while (2 << editor->last_grain < longest)
        editor->last_grain++;
    editor->last_grain += LOWERING_LAG;
    return editor;
}

/* The items from `from` until `until`. */
struct part {
    int from;
    int until;
};

/* Parts are numbered from the end, where an item is least likely to be referred to. */
static struct part part_of(int length, int parts, int number)
{
    int size = (length + parts - 1) / parts;
    int64_t until = length - (int64_t)number * size;

    return until > 0 ? (struct part){(int)MAX(until - size, 0), (int)until} : (struct part){0};
}

/* Cutting. */

/* What becomes of the other numbers, which may be positions in the list or add up to its length. */
enum mending {
    MEND_NOTHING,
    MEND_BY_CLAMPING, /* one past the new end becomes the end */
    MEND_BY_SHIFTING, /* one after the cut moves with its item */
    MEND_LAST_LINE,   /* and the next few: one of the last line's numbers is lowered too */
    MENDINGS = MEND_LAST_LINE + 4,
};

struct cut {
    const struct editor *editor;
    const struct list *list;
    struct part part;
    int mending;
    bool has_mended;
    struct buffer out;
};

static int first_line_of(const struct list *list, int item)
{
    return list->starts ? list->starts[item] : list->first_line + item * list->lines_each;
}

static int64_t mend(const struct cut *cut, int line, int place, int64_t value)
{
    const struct table *table = &cut->editor->table;
    int removed = cut->part.until - cut->part.from;
    int length = cut->list->length;

    if (cut->mending >= MEND_LAST_LINE)
        return line + 1 == table->line_count && place == cut->mending - MEND_LAST_LINE &&
                       table->lines[line].count <= MENDINGS - MEND_LAST_LINE && value >= removed
                   ? value - removed
                   : value;
    if (cut->mending == MEND_NOTHING || value > length ||
        (table_is_heading(table, line) && (line == 0 || table->lines[line].count == 1)))
        return value;
    if (cut->mending == MEND_BY_CLAMPING)
        return MIN(value, length - removed);
    return value > cut->part.from ? MAX(value - removed, MAX(cut->part.from, 1)) : value;
}

static void add_mended(struct cut *cut, int line, int place)
{
    const struct text *token = &cut->editor->table.lines[line].tokens[place];
    int64_t value;

    if (token == cut->list->count && text_to_integer(*token, &value)) {
        buffer_add_integer(&cut->out, value - (cut->part.until - cut->part.from));
    } else if (!list_spans(cut->list, &cut->editor->table, line) &&
               is_number(cut->editor, *token, &value) && mend(cut, line, place, value) != value) {
        buffer_add_integer(&cut->out, mend(cut, line, place, value));
        cut->has_mended = true;
    } else {
        buffer_add_text(&cut->out, *token);
    }
}

static void add_cut_line(struct cut *cut, int line)
{
    const struct list *list = cut->list;
    const struct line *at = &cut->editor->table.lines[line];
    bool spanned = list_spans(list, &cut->editor->table, line);
    int from = list->skipped + cut->part.from * list->columns_each;
    int until = list->skipped + cut->part.until * list->columns_each;
    size_t start = cut->out.size;

    if (spanned && at->count == 1 && list->length > 1) {
        buffer_add_text(&cut->out, (struct text){at->tokens[0].data, (size_t)from});
        buffer_add_text(&cut->out, text_after(at->tokens[0], (size_t)until));
    } else {
        for (int place = 0; place < at->count; place++) {
            if (spanned && place >= from && place < until)
                continue;
            if (cut->out.size > start)
                buffer_add_char(&cut->out, ' ');
            add_mended(cut, line, place);
        }
    }
    buffer_add_char(&cut->out, '\n');
}

/* The empty text if this mending changes nothing, or if nothing but the count would change. */
static struct text make_cut(struct cut cut)
{
    const struct table *table = &cut.editor->table;
    int from = first_line_of(cut.list, cut.part.from);
    int until = first_line_of(cut.list, cut.part.until);
    bool has_dropped = from < until;

    if (cut.mending != MEND_NOTHING && !cut.list->count)
        return TEXT("");
    cut.out = buffer_start(cut.editor->work);
    for (int line = 0; line < table->line_count; line++) {
        if (line < from || line >= until)
            add_cut_line(&cut, line);
        has_dropped |= list_spans(cut.list, table, line);
    }
    return has_dropped && (cut.mending == MEND_NOTHING || cut.has_mended) ? buffer_text(&cut.out)
                                                                          : TEXT("");
}

/* These two return a text, which may be empty, or one with NULL data if the group has no more. */

static struct text next_cut(const struct editor *editor, struct edit_cursor *at)
{
    int parts = 2 << at->grain;

    for (; at->node < editor->lists.count; at->node++, at->way = 0) {
        const struct list *list = &editor->lists.items[at->node];
        struct part part = part_of(list->length, parts, at->way / MENDINGS);

        if (part.until && (at->grain == 0 || parts / 2 < list->length))
            return make_cut((struct cut){editor, list, part, .mending = at->way++ % MENDINGS});
    }
    return (struct text){0};
}

/* Lowering. */

enum target { TO_ZERO, TO_ONE, TO_HALF, TO_MOST, TO_ONE_LESS, TARGETS };

/* Steps of one would take too long from a large value. */
static int64_t lower(int64_t value, enum target target)
{
    enum { SMALL = 64 };
    int64_t size = value < 0 ? -value : value;
    const int64_t sizes[TARGETS] = {0, 1, size / 2, size - size / 8,
                                    size > SMALL ? size : size - 1};

    if (sizes[target] >= size || (target > TO_ONE && sizes[target] <= 1))
        return value;
    return value < 0 ? -sizes[target] : sizes[target];
}

/* Lowers those tokens. In a word, the letters of `letters` become the commonest one. */
static struct text make_lower(const struct editor *editor, struct part tokens, struct part letters,
                              enum target target)
{
    struct buffer out = buffer_start(editor->work);
    const char *copied = editor->raw.data;

    for (int i = tokens.from; i < tokens.until; i++) {
        struct text token = editor->table.tokens[i];
        int64_t value;

        buffer_add_text(&out, text_between(copied, token.data));
        copied = token.data + token.size;
        if (is_number(editor, token, &value) && letters.from == 0 &&
            lower(value, target) != value) {
            buffer_add_integer(&out, lower(value, target));
            continue;
        }
        buffer_add_text(&out, token);
        for (int at = letters.from;
             target == TO_ZERO && !is_number(editor, token, &value) && editor->commonest_letter &&
             at < MIN(letters.until, (int)token.size);
             at++)
            out.data[out.size - token.size + (size_t)at] = editor->commonest_letter;
    }
    buffer_add_text(&out, text_between(copied, editor->raw.data + editor->raw.size));
    return text_equals(buffer_text(&out), editor->raw) ? TEXT("") : buffer_text(&out);
}

/* Coarse grains set a stretch of tokens to 0 or 1. The last takes each token, and each letter. */
static struct text next_lowering(const struct editor *editor, struct edit_cursor *at)
{
    enum { MOST_LETTERS = 64 };
    const struct part whole_word = {0, INT32_MAX};
    const struct table *table = &editor->table;

    if (at->grain < LOWERING_LAG)
        return (struct text){0};
    if (at->grain < editor->last_grain) {
        struct part part =
            part_of(table->token_count, 2 << (at->grain - LOWERING_LAG), at->way / 2);

        return part.until ? make_lower(editor, part, whole_word, at->way++ % 2 ? TO_ONE : TO_ZERO)
                          : (struct text){0};
    }
    for (; at->node < table->token_count; at->node++, at->way = 0) {
        struct text token = table->tokens[at->node];
        struct part one = {at->node, at->node + 1};
        int64_t value;
        unsigned way = (unsigned)at->way++;

        if (is_number(editor, token, &value) ? way < TARGETS : way == 0)
            return make_lower(editor, one, whole_word, (enum target)way);
        if (!is_number(editor, token, &value) && way <= MIN(token.size, MOST_LETTERS))
            return make_lower(editor, one, (struct part){(int)way - 1, (int)way}, TO_ZERO);
    }
    return (struct text){0};
}

enum edit_result editor_next(const struct editor *editor, struct edit_cursor *cursor,
                             struct text *candidate)
{
    struct text text = {0};

    if (cursor->grain <= editor->last_grain && cursor->group != EDITS_OWN)
        text = (cursor->group == EDITS_CUTTING ? next_cut : next_lowering)(editor, cursor);
    work_tick(editor->work, 64 + 4 * (int64_t)editor->raw.size);
    if (!text.data)
        return simplify_next_group(cursor, editor->last_grain) ? EDIT_USELESS : EDIT_NO_MORE;
    *candidate = text;
    if (!text_is_utf8(text)) /* edits take a byte for a letter */
        return EDIT_USELESS;
    return text.size ? EDIT_SIMPLER : EDIT_USELESS;
}
