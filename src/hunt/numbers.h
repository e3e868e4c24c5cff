/* The integers in a text, which a slow program's time may grow with. */
#ifndef GAVEL_HUNT_NUMBERS_H
#define GAVEL_HUNT_NUMBERS_H

#include "base/buffer.h"

/* 0 if none is positive. One that is near an overflow is taken for a word. */
int64_t numbers_largest(struct work *work, struct text text);

/* Halves the largest integer that many times, and lowers every integer above the result to it. */
struct text numbers_halve(struct work *work, struct text raw, int times);

#endif
