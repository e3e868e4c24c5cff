/* What the steps of layout_learn() share. */
#ifndef GAVEL_LAYOUT_LEARNER_H
#define GAVEL_LAYOUT_LEARNER_H

#include "layout/layout.h"
#include "layout/literals.h"
#include "layout/survey.h"

/* What came of a plan. */
enum answer {
    ANSWER_LEGAL,
    ANSWER_ILLEGAL,
    ANSWER_TOO_LARGE,
    ANSWER_UNASKED, /* the calls or the bytes that may be spent are gone */
};

struct asked {
    uint64_t hash;
    bool is_legal;
};

struct learner {
    struct work *work;
    const struct layout_evidence *evidence;
    struct layout *layout;
    struct grammar *grammar; /* the layout's */
    struct survey *survey;
    struct literals literals;

    int most_calls; /* by the end of the present step */
    int64_t most_bytes;
    struct asked asked[LAYOUT_MOST_CALLS];

    /* Of the latest plan that was not too large. */
    uint64_t hash;
    int64_t bytes;
    struct census census;
    char message[256];

    struct plan typical;              /* legal, and small */
    struct plan lean;                 /* the same with every count as low as it can be */
    struct plan proofs[MOST_PIECES];  /* for each piece, a legal plan that has its high bound */
    struct written best[MOST_PIECES]; /* the extremes of the recipes so far */
};

/* Fills the plan and asks the validator, unless it has seen that text. */
enum answer learner_ask(struct learner *learner, const struct plan *plan);

static inline bool learner_accepts(struct learner *learner, const struct plan *plan)
{
    return learner_ask(learner, plan) == ANSWER_LEGAL;
}

/* Whether the piece's quantity is the plan's to choose. */
bool learner_chooses(const struct learner *learner, int at);

static inline bool learner_chooses_size(const struct learner *learner, int at)
{
    return learner_chooses(learner, at) && learner->grammar->pieces[at].is_size;
}

static inline int64_t learner_estimate(const struct learner *learner, const struct plan *plan)
{
    return fill_estimate(learner->work, learner->grammar, plan);
}

/* Finds the typical plan, and drops the survey's rules that the validator does not enforce. False
 * if no plan is legal. */
bool learn_rules(struct learner *learner);

/* Moves each piece's bounds out as far as they go. */
void learn_limits(struct learner *learner);

void learn_recipes(struct learner *learner);

/* Takes a piece's name from the latest message, if that surely objects to its having this value. */
void learn_name(struct learner *learner, int at, int64_t value);

/* A census in words. */
const char *describe_census(struct work *work, const struct grammar *grammar,
                            const struct plan *plan, const struct census *census);

#endif
