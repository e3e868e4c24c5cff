/* What the examples show of each piece of their grammar. A generator has habits of its own, so
 * these are only guesses at the problem's rules, which rules.c puts to the validator. */
#ifndef GAVEL_LAYOUT_SURVEY_H
#define GAVEL_LAYOUT_SURVEY_H

#include "layout/parse.h"

enum { MOST_RELATIONS = 4 };

/* Formulas that no example goes past, the tightest first. The last is followed by FORMULA_NONE. */
struct relations {
    struct formula floors[MOST_RELATIONS + 1];
    struct formula caps[MOST_RELATIONS + 1];
};

struct survey {
    struct work *work;
    struct grammar *grammar;
    const struct sighting *sightings, *end; /* of all examples, each from a sighting of piece 0 */
    struct relations relations[MOST_PIECES];
    int64_t highs[MOST_PIECES];
};

/* Gives each piece its kind and its range, and every rule that the examples all keep. */
struct survey *survey_examples(struct work *work, struct grammar *grammar,
                               const struct table *examples, int count);

/* Takes the typical quantities and words from one example. Those with a few items in every list
 * have the lowest ranks. False if there are not that many. */
bool survey_take_typical(const struct survey *survey, int rank);

/* The parts of a survey that tokens.c does. */

/* Tells numbers from words and samples. The sightings are out of date after it. */
void survey_kind(const struct survey *survey, int at);

void survey_letters(const struct survey *survey, int at);

/* Notes how its items lie to each other: distinct, in order, in pairs or as a matrix. */
void survey_order(const struct survey *survey, int at);

static inline bool sighting_is(const struct sighting *sighting, int at)
{
    return sighting->piece == at && !sighting->row;
}

#endif
