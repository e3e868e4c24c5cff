/* How a problem's inputs are built: a tree of pieces, stored in the order of the text. This input
 *
 *     3 1        LINE (NUMBER n, NUMBER q)
 *     5 8 2      LINE (LIST of n (NUMBER))
 *     1 3        LIST of q (LINE (NUMBER up to n, NUMBER from the one before up to n))
 *
 * has that grammar. A number, a word and a list each have one quantity: the value, the length and
 * the count of items. So one kind of bound, and one search for it, serves all three. */
#ifndef GAVEL_LAYOUT_GRAMMAR_H
#define GAVEL_LAYOUT_GRAMMAR_H

#include "base/buffer.h"

enum { MOST_PIECES = 80, MOST_SAMPLES = 8, MOST_FORMULAS = 96 };

/* In the comments, a and b stand for the quantities of those pieces. */
enum arithmetic {
    FORMULA_NONE,
    FORMULA_CONSTANT,
    FORMULA_SAME,    /* a */
    FORMULA_ROW,     /* which item of the list a this is, from 1 */
    FORMULA_REST,    /* how many items of the list a come after this one */
    FORMULA_TWICE,   /* 2a */
    FORMULA_HALF,    /* a / 2 */
    FORMULA_PAIRS,   /* a(a - 1) / 2 */
    FORMULA_POWER,   /* 2 to the power a */
    FORMULA_SUM,     /* a + b */
    FORMULA_PRODUCT, /* ab */
};

struct formula {
    enum arithmetic operation;
    int a, b; /* equal unless the operation takes two */
    int plus;
};

/* Where a reader or a writer stands: each piece's latest quantity, and each list's current item. */
struct scope {
    int64_t quantities[MOST_PIECES];
    int64_t rows[MOST_PIECES];
};

/* A result past 64 bits becomes the nearest that fits. */
int64_t formula_value(struct formula formula, const struct scope *scope);

enum piece_kind {
    PIECE_LINE,
    PIECE_LIST,  /* its children, over and over: lines, or within a line tokens */
    PIECE_KINDS, /* one of its lines, which differ in their first token */
    PIECE_NUMBER,
    PIECE_WORD,
    PIECE_SAMPLE, /* a token that is only ever copied from the examples, such as a keyword */
};

/* What holds of a number together with the next one. */
enum pairing {
    PAIRING_NONE,
    PAIRING_FREE,     /* both lie in one range, as a query's ends do */
    PAIRING_EDGES,    /* and they must be a graph's edges */
    PAIRING_DISTINCT, /* no two items have the same two numbers */
};

/* A text in the grammar's pool. */
struct pooled {
    uint16_t start, size;
};

struct piece {
    enum piece_kind kind;
    int parent;
    int end; /* the piece after its last descendant; 0 while more may be added */

    struct formula exact; /* If there is none, the quantity is free within the next five. */
    struct formula floor, cap;
    int64_t low, high;
    int64_t step;    /* all its quantities differ by multiples of this */
    int64_t typical; /* as in one example, the same for all pieces */
    bool is_size;    /* a count, a length, or a number that goes with one */
    bool is_limit;   /* `high` is the problem's own limit */

    int after;     /* A list with no count ends this many lines or tokens before the end. */
    int direction; /* 1 if it may not fall from item to item, -1 if it may not rise */
    bool distinct; /* from item to item */
    bool differs;  /* from the number before it */
    enum pairing pairing;
    int vertices;     /* the piece that says how many the pair chooses from */
    bool is_reversed; /* an edge names its later vertex first */

    bool is_symmetric; /* It is a cell of a square matrix, such as one of distances. */
    bool has_diagonal; /* which has the value `diagonal` all along its diagonal */
    int64_t diagonal;

    bool has_spaces;        /* the word is a whole line */
    bool is_numeral;        /* it is a long number, which does not start with 0 */
    char border;            /* the letter all round a grid, or 0 */
    struct pooled alphabet; /* the commonest letter first */
    struct pooled singles;  /* letters that occur exactly once in a grid, such as a start */
    struct pooled samples[MOST_SAMPLES]; /* the typical one first */
    int sample_count;
    struct pooled name; /* the validator's, or empty */
};

/* The greatest of the piece's quantities up to `most`, which must not be under its `low`. */
static inline int64_t piece_round_down(const struct piece *piece, int64_t most)
{
    return most - (int64_t)(((__int128)most - piece->low) % piece->step);
}

/* The first piece is a list of one item: the whole input. */
struct grammar {
    int count;
    struct piece pieces[MOST_PIECES];
    int pool_size;
    char pool[8192];
};

static inline int grammar_end(const struct grammar *grammar, int piece)
{
    return grammar->pieces[piece].end ? grammar->pieces[piece].end : grammar->count;
}

/* The innermost list round a piece. It is 0 for one that occurs only once. */
int grammar_list_of(const struct grammar *grammar, int piece);

/* Whether the piece has a quantity that no formula fixes. */
bool piece_is_free(const struct piece *piece);

/* The formulas, simplest first and with no `plus`, over what a new child of `parent` can see if it
 * becomes piece number `at`. Returns their count. */
int grammar_formulas(const struct grammar *grammar, int parent, int at,
                     struct formula formulas[MOST_FORMULAS]);

/* Copies as much of the text as the pool has room for. */
struct pooled grammar_keep(struct grammar *grammar, struct text text);

static inline struct text grammar_text(const struct grammar *grammar, struct pooled pooled)
{
    return (struct text){grammar->pool + pooled.start, pooled.size};
}

#endif
