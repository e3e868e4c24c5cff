/* Learns how a problem's inputs are laid out, and makes inputs at its limits. Nothing here runs a
 * program or touches a file, and the validator is the only judge of what is legal.
 *
 *     guess.c     finds a grammar that the examples fit
 *     survey.c    notes the ranges and rules that they keep to
 *     rules.c     asks the validator which of those rules are the problem's
 *     limits.c    asks it how far each quantity can go
 *     recipes.c   finds the shapes that it accepts at those limits
 *     fill.c      writes an input
 *     edits.c     shrinks one, by the same grammar */
#ifndef GAVEL_LAYOUT_LAYOUT_H
#define GAVEL_LAYOUT_LAYOUT_H

#include "layout/fill.h"

enum {
    LAYOUT_MOST_RECIPES = 12,
    LAYOUT_MOST_BOUNDS = 24,
    LAYOUT_MOST_BYTES = 32 * 1000 * 1000, /* of one input */
    LAYOUT_MOST_CALLS = 300,              /* to the validator */
    LAYOUT_USUAL_BUDGET = 128 * 1000 * 1000,
};

/* What there is to learn from. */
struct layout_evidence {
    const struct text *examples; /* legal inputs; 20 or more are best, and large ones are ignored */
    int example_count;
    struct text source; /* the validator's, in any language */

    /* Runs the validator. If it refuses, *message may be set to what it said. What this allocates
     * is freed afterwards, and a fault ends the learning. */
    bool (*is_legal)(struct work *work, void *context, struct text input, const char **message);
    void *context;
    int64_t budget; /* the most bytes to validate in all; 0 for LAYOUT_USUAL_BUDGET */
};

struct layout_recipe {
    char name[24]; /* such as "extreme-least" or "max-star"; no two are alike */
    int64_t size;  /* its greatest count or length */
    int64_t bytes;
    struct plan plan;
};

/* A number of 1,000 or more in the validator's source. Not every such number is a bound. */
struct layout_bound {
    int64_t value;
    bool is_reached; /* by a value, a count, a length or a total in some recipe, give or take one */
};

/* It has no pointers, so its bytes can be stored, for the same build of gavel to read. */
struct layout {
    struct grammar grammar; /* its `count` is 0 if none was found */
    int recipe_count;       /* the validator accepted each, and no two give the same text */
    struct layout_recipe recipes[LAYOUT_MOST_RECIPES]; /* "extreme-…", and then "max-…" */
    int bound_count;
    struct layout_bound bounds[LAYOUT_MOST_BOUNDS]; /* rising */
    bool full_size; /* every count and length was made at a limit that the validator enforces */
    bool is_capped; /* something was held below its limit by LAYOUT_MOST_BYTES */
    int calls;      /* what the learning cost */
    int64_t bytes_validated;
};

/* The result is in the arena, and depends only on the evidence. It may have no recipe. */
struct layout *layout_learn(struct work *work, const struct layout_evidence *evidence);

/* Adds a recipe's input to `out`, with no count or length above `size` unless the layout demands
 * it. From the recipe's own size up, that is the text which the validator accepted. A smaller one
 * is nearly always legal, but the caller must ask.
 *
 * Returns what the input is, in the work's language: "n = 100,000, every value 1,000,000,000". */
const char *layout_fill(struct work *work, const struct layout *layout, int recipe, int64_t size,
                        struct buffer *out);

#endif
