/* The integers in a text, which a slow program's time may grow with. */
#ifndef GAVEL_HUNT_NUMBERS_H
#define GAVEL_HUNT_NUMBERS_H

#include "base/buffer.h"

struct numbers {
    int64_t sum; /* of their sizes; it stops growing short of an overflow */
    int64_t largest;
    size_t largest_token; /* its place among the tokens, from 0 */
};

struct numbers numbers_in(struct work *work, struct text text);

/* Halves the largest integer that many times, and lowers every integer above the result to it. */
struct text numbers_halve(struct work *work, struct text raw, int times);

#endif
