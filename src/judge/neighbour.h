/* An input's neighbours: the texts that differ from it in one number or one letter. */
#ifndef GAVEL_JUDGE_NEIGHBOUR_H
#define GAVEL_JUDGE_NEIGHBOUR_H

#include "base/buffer.h"

struct neighbour {
    struct text raw;    /* it need not be a legal input; empty if this number gives no change */
    struct text before; /* the number or the letter, in the original */
    struct text after;
    size_t token; /* which of the text's tokens changed, from 0 */
    int line;     /* from 1 */
    int place;    /* of that token in its line, from 1 */
    int letter;   /* within the token, from 1; 0 for a number, or a token of one letter */
};

/* Neighbours are numbered from 0, the smallest changes first. */
int count_neighbours(struct text raw);
struct neighbour neighbour_numbered(struct work *work, struct text raw, int number);

#endif
