/* A source while its edits are being listed. Only repair/ includes this. The kinds of edit, and
 * their ranks, follow the one-line fixes that people really make.
 *
 *   editing.c     adds an edit to the list, and finds the ends of an operand
 *   edits.c       goes through the words, and edits operators and names
 *   literals.c    edits numbers and strings
 *   statements.c  edits a whole statement, value or condition */
#ifndef GAVEL_REPAIR_EDITING_H
#define GAVEL_REPAIR_EDITING_H

#include "base/buffer.h"
#include "repair/edits.h"
#include "repair/places.h"

struct editing {
    struct work *work;
    const struct words *words;
    struct buffer edits;
    struct text input;
    struct text wanted; /* the first tokens in which the two outputs differ */
    struct text found;
    const struct word *modulus; /* NULL if the source has none */
    const bool *is_idle;        /* by line */
};

void editing_add(struct editing *editing, enum blame mends, int rank, int line, struct text old,
                 const char *new);
void editing_replace(struct editing *editing, int rank, const struct word *first,
                     const struct word *last, const char *new);

/* Puts something before and after those words. */
void editing_wrap(struct editing *editing, int rank, const struct word *first,
                  const struct word *last, const char *before, const char *after);

/* Replaces each such word on the line, if this is the first of several. */
void editing_replace_all(struct editing *editing, int rank, const struct word *first,
                         struct text new);

/* An operand takes in its calls, indices and members. */
bool ends_operand(const struct word *word);
const struct word *operand_end(const struct word *word);
const struct word *operand_start(const struct word *word);

void edit_number(struct editing *editing, const struct word *word);
void edit_string(struct editing *editing, const struct word *word);
void edit_place(struct editing *editing, const struct source_place *place);

#endif
