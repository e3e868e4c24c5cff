/* Writes an input by a grammar, in time and memory that are linear in its size. */
#ifndef GAVEL_LAYOUT_FILL_H
#define GAVEL_LAYOUT_FILL_H

#include "layout/grammar.h"

/* How a piece's values, or a word's letters, go from item to item. The grammar's rules come first:
 * values that must be distinct are so in any shape. */
enum shape {
    SHAPE_EQUAL, /* the pick's quantity; for a word, its typical sample over and over */
    SHAPE_GREATEST,
    SHAPE_LEAST,
    SHAPE_RANDOM,
    SHAPE_RISING,
    SHAPE_FALLING,
    SHAPE_WIDEST, /* These three are for pairs; anything else takes them for SHAPE_RANDOM. */
    SHAPE_PATH,
    SHAPE_STAR,
};

struct pick {
    int64_t quantity; /* of a size in any shape, and of any other number in SHAPE_EQUAL */
    enum shape shape;
    bool only_once; /* after the first time, the quantity is the typical one */
};

struct plan {
    struct pick picks[MOST_PIECES];
};

/* What was written for one piece. */
struct written {
    int64_t times;
    int64_t least, greatest, last;
    int64_t sum; /* of the quantities that are not negative, as far as it fits */
    bool rose, fell;
    int letter;     /* the only one in its words, or -1 if there are several */
    int64_t edges;  /* how many times it began an edge of a graph */
    bool left_tree; /* one of them came after the graph's tree was complete */
};

struct census {
    int64_t lines;
    struct written pieces[MOST_PIECES];
};

/* No size is above `most_size`, unless its floor or its low bound is. */
void fill_input(struct work *work, const struct grammar *grammar, const struct plan *plan,
                int64_t most_size, struct buffer *out, struct census *census);

/* About how many bytes that would be, from a few items of each list. */
int64_t fill_estimate(struct work *work, const struct grammar *grammar, const struct plan *plan);

#endif
