#include "layout/table.h"

#include "input/token.h"

enum { MOST_LISTS = 512, MOST_HEADINGS = 32, WIDEST_HEADING = 8, MOST_RUNS = 6 };

struct table table_read(struct work *work, struct text raw)
{
    struct buffer tokens = buffer_start(work);
    struct buffer lines = buffer_start(work);
    struct table table = {0};

    for (; raw.size; table.line_count++) {
        struct text rest = text_cut(&raw, '\n');
        struct line line = {0};

        for (struct text token; (token = token_next(work, &rest)).size; line.count++)
            buffer_add_text(&tokens, BYTES_OF(token));
        buffer_add_text(&lines, BYTES_OF(line));
        table.token_count += line.count;
    }
    table.tokens = (const struct text *)buffer_room(&tokens, 1) - table.token_count;
    table.lines = (struct line *)lines.data;

    const struct text *end = table.tokens + table.token_count;
    for (int i = table.line_count - 1; i >= 0; i--) {
        struct line *line = &table.lines[i];

        line->tokens = end -= line->count;
        line->run_end =
            i + 1 < table.line_count && line[1].count == line->count ? line[1].run_end : i + 1;
    }
    return table;
}

bool table_is_heading(const struct table *table, int line)
{
    const struct line *at = &table->lines[line];
    bool ends_run = at->run_end == line + 1;

    if (line == 0)
        return true;
    if (at->count > WIDEST_HEADING || line + 1 == table->line_count)
        return false;
    return at->count == 1 ? line == 1 || ends_run : ends_run && at[-1].count != at->count;
}

bool list_spans(const struct list *list, const struct table *table, int line)
{
    const struct line *at = &table->lines[line];

    return line >= list->wide_from && line < list->wide_until &&
           (at->count - list->skipped == list->length * list->columns_each ||
            (at->count == 1 && list->columns_each == 1 && !list->skipped &&
             at->tokens[0].size == (size_t)list->length));
}

struct guessing {
    struct work *work;
    const struct table *table;
    struct buffer lists;
};

static void add(struct guessing *guessing, struct list list)
{
    if (guessing->lists.size < MOST_LISTS * sizeof list)
        buffer_add_text(&guessing->lists, BYTES_OF(list));
}

static struct list with_columns(struct list list, int from, int until, int each)
{
    list.wide_from = from;
    list.wide_until = until;
    list.columns_each = each;
    return list;
}

/* As a square grid first, if it may be one. */
static void add_rows(struct guessing *guessing, struct list list, int first, int each)
{
    const struct table *table = guessing->table;
    int end = first + list.length * each;

    list.first_line = first;
    list.lines_each = each;

    struct list square = with_columns(list, first, end, 1);
    if (list.length > 1 && list_spans(&square, table, first))
        add(guessing, square);
    add(guessing, list);
}

/* Guesses within one run of lines of the same shape. */
static void guess_in_run(struct guessing *guessing, struct list list, int start)
{
    enum { MOST_LINES_EACH = 4 };
    int end = guessing->table->lines[start].run_end;
    int size = end - start;

    if (size >= list.length)
        add_rows(guessing, list, start, 1);
    if (size > list.length)
        add_rows(guessing, list, end - list.length, 1);
    if (size > list.length && size % list.length == 0 && size / list.length <= MOST_LINES_EACH)
        add_rows(guessing, list, start, size / list.length);
    for (int each = 1; each <= 2; each++) {
        struct list columns = with_columns(list, start, end, each);

        if (list_spans(&columns, guessing->table, start))
            add(guessing, columns);
    }
}

/* Several arrays or grids of one size, and items of more than one shape, such as test cases. */
static void guess_to_the_end(struct guessing *guessing, struct list list, int start)
{
    const struct table *table = guessing->table;
    struct list everywhere = with_columns(list, start, table->line_count, 1);
    int left = table->line_count - start;
    int first_run = table->lines[start].run_end - start;
    int *starts = work_alloc(guessing->work, (size_t)list.length + 1, sizeof *starts);
    int alike = 0;

    if (first_run == left)
        return;
    add(guessing, everywhere);
    if (first_run >= list.length) {
        everywhere.first_line = start;
        everywhere.lines_each = 1;
        add(guessing, everywhere);
    } else if (left >= list.length) {
        add_rows(guessing, list, start, 1);
    }
    if (left > list.length && left % list.length == 0)
        add_rows(guessing, list, start, left / list.length);
    for (int line = start; line < table->line_count && alike <= list.length; line++)
        if (table->lines[line].count == table->lines[start].count)
            starts[alike++] = line;
    if (alike == list.length) {
        starts[alike] = table->line_count;
        list.starts = starts;
        add(guessing, list);
    }
    work_tick(guessing->work, left);
}

static void guess_for_count(struct guessing *guessing, int line, int place, int length)
{
    const struct table *table = guessing->table;
    struct list list = {&table->lines[line].tokens[place], .length = length};
    struct list beside = with_columns(list, line, line + 1, 1);

    beside.skipped = place + 1;
    if (list_spans(&beside, table, line))
        add(guessing, beside);
    for (int start = line + 1, runs = 0; start < table->line_count && runs < MOST_RUNS;
         start = table->lines[start].run_end, runs++)
        guess_in_run(guessing, list, start);
    if (line + 1 < table->line_count)
        guess_to_the_end(guessing, list, line + 1);
}

/* N may also announce N - 1 things, such as a tree's edges. Only an exact fit suggests that. */
static void guess_for_one_less(struct guessing *guessing, int line, int place, int length)
{
    const struct table *table = guessing->table;
    struct list list = {&table->lines[line].tokens[place], .length = length};

    for (int start = line + 1, runs = 0; start < table->line_count && runs < MOST_RUNS;
         start = table->lines[start].run_end, runs++) {
        struct list columns = with_columns(list, start, table->lines[start].run_end, 1);

        if (table->lines[start].run_end - start == length)
            add_rows(guessing, list, start, 1);
        else if (list_spans(&columns, table, start))
            add(guessing, columns);
    }
}

static void guess_for_heading(struct guessing *guessing, int line, int64_t most)
{
    const struct line *heading = &guessing->table->lines[line];

    for (int place = 0; place < heading->count && place < WIDEST_HEADING; place++) {
        int64_t value;

        if (!text_to_integer(heading->tokens[place], &value) || value < 1 || value > most)
            continue;
        guess_for_count(guessing, line, place, (int)value);
        if (value > 1)
            guess_for_one_less(guessing, line, place, (int)value - 1);
    }
}

/* An input may also run to its end, or be a word of any length. */
static void guess_without_counts(struct guessing *guessing)
{
    enum { FEW_LINES = 4 };
    const struct table *table = guessing->table;

    if (table->line_count > 1)
        add(guessing, (struct list){.length = table->line_count, .lines_each = 1});
    for (int i = 0; i < table->line_count && table->line_count <= FEW_LINES; i++) {
        const struct line *line = &table->lines[i];
        int width = line->count == 1 ? (int)line->tokens[0].size : line->count;

        if (width > 1)
            add(guessing, with_columns((struct list){.length = width}, i, i + 1, 1));
    }
}

struct lists table_guess_lists(struct work *work, const struct table *table)
{
    struct guessing guessing = {work, table, buffer_start(work)};
    int64_t most = table->line_count; /* no list is longer than this */

    for (int i = 0; i < table->token_count; i++)
        most += (int64_t)table->tokens[i].size;
    for (int line = 0, headings = 0; line < table->line_count && headings < MOST_HEADINGS; line++) {
        if (table_is_heading(table, line)) {
            guess_for_heading(&guessing, line, most + 1);
            headings++;
        }
    }
    guess_without_counts(&guessing);
    return (struct lists){(int)(guessing.lists.size / sizeof(struct list)),
                          (const struct list *)guessing.lists.data};
}
