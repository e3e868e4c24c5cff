/* A switched program holds hundreds of edits at once, so that one compile serves them all. Each
 * place becomes a choice between its own text and its edited texts:
 *
 *     if (a < b)     becomes     if (choice(7) == 0 ? (a < b) : choice(7) == 1 ? (a <= b) : ...)
 *
 * Its arguments are a place, the number of an edit there, and a time limit in ms. Both numbers
 * count from 1. With the place 0 it runs unchanged, and tells which places it comes to, as a tracer
 * does.
 *
 * It only imitates the edited programs. So it picks out candidates, and proves nothing. */
#ifndef GAVEL_REPAIR_SWITCHED_H
#define GAVEL_REPAIR_SWITCHED_H

#include "base/buffer.h"
#include "repair/edits.h"
#include "repair/places.h"

struct candidate {
    const struct source_edit *edit;
    int place; /* 0 if it lies in none */
    int rank;
    enum { CANDIDATE_WAITS, CANDIDATE_IS_HELD, CANDIDATE_IS_DONE } state;
    int number; /* among those that are held at its place */
};

struct switched {
    const struct words *words;
    struct source_places places;
    bool *is_unfit; /* by place: the choice does not compile there */
    struct candidate *candidates;
    int count;

    /* By line of the last text: the candidate whose edit that line is, from 1; or else minus the
     * place whose own text it is; or else 0. */
    struct buffer owners;
};

struct switched switched_start(struct work *work, const struct words *words,
                               struct source_edits edits);

/* The program that holds the candidates which are CANDIDATE_IS_HELD. */
struct text switched_write(struct work *work, struct switched *switched);

/* Gives up what the compiler refused on that line of it. False if the line is none of ours. */
bool switched_drop(struct switched *switched, int line);

#endif
