/* An input as lines of tokens, and guesses at which of its numbers are counts, and of what. */
#ifndef GAVEL_LAYOUT_TABLE_H
#define GAVEL_LAYOUT_TABLE_H

#include "base/buffer.h"

struct line {
    const struct text *tokens;
    int count;
    int run_end; /* the first later line that has another count of tokens */
};

struct table {
    const struct text *tokens;
    int token_count;
    struct line *lines;
    int line_count;
};

struct table table_read(struct work *work, struct text raw);

/* Whether the line is one where counts stand: near the top, or unlike the lines round it. */
bool table_is_heading(const struct table *table, int line);

/* A list of like items in an input. An item is some lines, some columns, or both at once, as in a
 * square grid. */
struct list {
    const struct text *count; /* the token that announces it, or NULL */
    int length;

    int first_line;
    int lines_each; /* 0 if an item has no lines */
    const int
        *starts; /* instead of those two: where each item's lines start, and the last one's end */

    int wide_from; /* of these lines, each that is as wide as the list has its columns */
    int wide_until;
    int columns_each; /* tokens, or if the line is one word, letters */
    int skipped;      /* tokens before the first column */
};

/* Whether a line has the list's columns. */
bool list_spans(const struct list *list, const struct table *table, int line);

struct lists {
    int count;
    const struct list *items;
};

/* Every list that the input may have. Most of these guesses are wrong, which costs only a question
 * to the validator. Those without a count come last. */
struct lists table_guess_lists(struct work *work, const struct table *table);

#endif
