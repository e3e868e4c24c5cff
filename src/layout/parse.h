/* Reads an input by a grammar. Only the counts of lines and tokens must fit: bounds are the
 * validator's business. */
#ifndef GAVEL_LAYOUT_PARSE_H
#define GAVEL_LAYOUT_PARSE_H

#include "layout/grammar.h"
#include "layout/table.h"

#define NOT_A_NUMBER (-INT64_MAX)

enum { FULL_SURPRISE = 8 };

/* A token, the start of a list, or the start of one of its items. */
struct sighting {
    int piece;
    int64_t row; /* from 1 for the start of an item, and otherwise 0 */
    int64_t quantity;
    struct text text; /* of a token */
    int line, place;
};

struct parse {
    const struct table *table;
    struct buffer *sightings; /* where to add them, or NULL */
    struct scope scope;
    int line, place;   /* of the next token */
    int surprise;      /* at items that no count announced, and at tokens unlike the one before */
    int line_surprise; /* A line counts only for its most surprising token. */
    uint8_t looks[MOST_PIECES]; /* of each piece's latest token */
    bool is_absent;             /* an unfinished list has no item in this input */
};

/* False if the input does not fit. Of a list that is not finished it reads only the first item, so
 * that `line` is where the next piece would start. */
bool parse_input(struct work *work, const struct grammar *grammar, struct parse *parse);

/* A token's value, if it is written as a program would print it, or else NOT_A_NUMBER. */
int64_t parse_number(struct text token);

/* Brings a scope to where it was after that sighting. */
static inline void scope_follow(struct scope *scope, const struct sighting *sighting)
{
    if (sighting->row)
        scope->rows[sighting->piece] = sighting->row;
    else
        scope->quantities[sighting->piece] = sighting->quantity;
}

#endif
