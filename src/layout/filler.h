/* What fill.c, numbers.c and words.c share while they write one input. */
#ifndef GAVEL_LAYOUT_FILLER_H
#define GAVEL_LAYOUT_FILLER_H

#include "base/rng.h"
#include "layout/fill.h"

/* Vertices count from 0. */
struct edge {
    int64_t from, to;
};

struct filler {
    struct work *work;
    const struct grammar *grammar;
    const struct plan *plan;
    int64_t most_size;
    struct buffer *out; /* NULL while estimating */
    int64_t bytes;      /* the estimate */
    bool in_line;       /* whether the next token needs a space before it */
    struct census *census;
    struct scope scope;
    struct rng rngs[MOST_PIECES];   /* one each, so that a change to one piece moves no other */
    struct edge edges[MOST_PIECES]; /* the latest that each piece began */
};

/* Which item of its list a piece is being written for, from 0. */
struct slot {
    int64_t index, count;
};

static inline struct slot filler_slot(const struct filler *filler, int at)
{
    int list = grammar_list_of(filler->grammar, at);

    return (struct slot){filler->scope.rows[list] - 1, filler->scope.quantities[list]};
}

/* A number's value, a word's length or a list's count. */
int64_t filler_quantity(struct filler *filler, int at);

void filler_write_word(struct filler *filler, int at, char *word, int64_t length);

/* The least length at which the piece can have a word of its own in every item. */
int64_t filler_distinct_length(const struct filler *filler, int at);

/* Where an index goes in a fixed shuffle of its slots. */
struct slot slot_shuffle(struct slot slot);

#endif
