/* Finds the pieces of one line of a grammar, from all the lines that the examples have there. */
#ifndef GAVEL_LAYOUT_LINES_H
#define GAVEL_LAYOUT_LINES_H

#include "layout/parse.h"

/* No line takes more pieces than this. */
enum { MOST_LINE_PIECES = 16 };

struct instance {
    const struct line *line;
    struct scope *scope; /* its example's; the functions below write to it */
    int64_t row;         /* in the list that the line is the only child of, or 0 */
};

struct instances {
    struct instance *items;
    int count;
};

/* Adds a piece with no children yet, and returns its number. There must be room. */
int lines_add_piece(struct grammar *grammar, int parent, enum piece_kind kind);

/* Adds a line that fits them all. At worst it is a list of tokens with no count. */
void lines_add(struct work *work, struct grammar *grammar, int parent, struct instances instances);

/* Adds several kinds of line, if the first token seems to say which. If it returns false, the
 * caller must drop what was added. */
bool lines_add_kinds(struct work *work, struct grammar *grammar, int parent,
                     struct instances instances);

#endif
