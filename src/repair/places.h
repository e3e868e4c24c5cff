/* The places of a source: the expressions and the simple statements at which a switched program can
 * choose between several texts. */
#ifndef GAVEL_REPAIR_PLACES_H
#define GAVEL_REPAIR_PLACES_H

#include "languages/words.h"

enum { MOST_PLACES = 60000 };

struct source_place {
    const struct word *first;
    const struct word *last; /* without a statement's semicolon */
    bool is_statement;
};

/* They are in the order of the source, and none lies within another. */
struct source_places {
    int count;
    struct source_place *items;
};

struct source_places source_places_find(struct work *work, const struct words *words);

#endif
