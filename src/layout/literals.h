/* The numbers in a text, such as a validator's source in any language. A constant expression is
 * one number: 1e9, 10**5, 100'000, 2 * 100000, (1 << 20) - 1, INT_MAX. */
#ifndef GAVEL_LAYOUT_LITERALS_H
#define GAVEL_LAYOUT_LITERALS_H

#include "base/buffer.h"

enum { MOST_LITERALS = 128 };

/* Without their signs, rising, and each once. Those past the most are dropped. */
struct literals {
    int count;
    int64_t values[MOST_LITERALS];
};

void literals_add(struct literals *literals, int64_t value);

/* Passes over comments, but not over strings, which may hold a pattern such as "[a-z]{1,1000}". */
void literals_scan(struct work *work, struct literals *literals, struct text source);

#endif
