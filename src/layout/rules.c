/* The examples keep the problem's rules, and also the generator's habits. To tell them apart we
 * first need one legal input of our own making. The likeliest is a typical one, whose every item
 * is a copy of one item of an example. Then each rule is broken in turn, and dropped if the
 * validator does not mind. */
#include "layout/learner.h"

/* Counts and lengths. Vertices that no list counts are added when their limit is known. */
static void mark_sizes(struct grammar *grammar)
{
    for (int at = grammar->count - 1; at > 0; at--) {
        struct piece *piece = &grammar->pieces[at];

        piece->is_size |= piece->kind == PIECE_LIST || piece->kind == PIECE_WORD;
        if (piece->is_size && piece->exact.operation > FORMULA_CONSTANT)
            grammar->pieces[piece->exact.a].is_size = grammar->pieces[piece->exact.b].is_size =
                true;
        if (piece->is_size && piece->kind == PIECE_NUMBER) {
            piece->distinct = false;
            piece->direction = 0;
        }
    }
}

static void relax(struct piece *piece)
{
    piece->distinct = false;
    piece->direction = 0;
    if (piece->pairing == PAIRING_EDGES)
        piece->pairing = PAIRING_FREE;
    if (piece->pairing == PAIRING_DISTINCT)
        piece->pairing = PAIRING_NONE;
}

/* Keeps a change to a piece only if the typical plan stays legal. */
static bool try_change(struct learner *learner, int at, struct piece changed,
                       const struct plan *plan)
{
    struct piece *piece = &learner->grammar->pieces[at];
    struct piece before = *piece;

    *piece = changed;
    if (learner_accepts(learner, plan))
        return true;
    *piece = before;
    return false;
}

static bool try_typical(struct learner *learner, enum shape shape)
{
    struct grammar *grammar = learner->grammar;
    struct grammar *strict = work_alloc_raw(learner->work, 1, sizeof *strict);

    for (int at = 0; at < grammar->count; at++) {
        const struct piece *piece = &grammar->pieces[at];
        bool is_listed = piece->kind == PIECE_WORD || grammar_list_of(grammar, at);

        learner->typical.picks[at] =
            (struct pick){piece->typical, .shape = is_listed ? shape : SHAPE_EQUAL};
    }
    *strict = *grammar;
    for (int at = 1; at < grammar->count; at++)
        relax(&grammar->pieces[at]);
    if (shape == SHAPE_EQUAL && learner_accepts(learner, &learner->typical))
        return true;
    *grammar = *strict;
    if (!learner_accepts(learner, &learner->typical))
        return false;
    for (int at = 1; at < grammar->count; at++) {
        struct piece relaxed = grammar->pieces[at];

        relax(&relaxed);
        relaxed.direction = grammar->pieces[at].direction;
        if (shape == SHAPE_EQUAL || relaxed.pairing != grammar->pieces[at].pairing)
            try_change(learner, at, relaxed, &learner->typical);
    }
    return true;
}

static bool find_typical(struct learner *learner)
{
    enum { MOST_RANKS = 6 };
    static const enum shape shapes[] = {SHAPE_EQUAL, SHAPE_LEAST, SHAPE_RANDOM, SHAPE_GREATEST,
                                        SHAPE_RISING};

    for (int rank = 0; rank < MOST_RANKS && survey_take_typical(learner->survey, rank); rank++)
        for (size_t i = 0; i < COUNT_OF(shapes); i++)
            if (try_typical(learner, shapes[i]))
                return true;
    return false;
}

/* Equal values are in order, so the typical plan said nothing of that. `direction` is the
 * survey's. */
static void test_direction(struct learner *learner, int at, int direction)
{
    struct piece *piece = &learner->grammar->pieces[at];
    struct plan plan = learner->typical;

    piece->direction = 0;
    plan.picks[at].shape = direction > 0 ? SHAPE_FALLING : SHAPE_RISING;
    if (!learner_accepts(learner, &plan))
        piece->direction = direction;
}

static void test_step(struct learner *learner, int at)
{
    struct piece changed = learner->grammar->pieces[at];
    struct plan plan = learner->typical;

    changed.step = 1;
    plan.picks[at].shape = SHAPE_EQUAL;
    plan.picks[at].quantity += changed.typical < changed.high ? 1 : -1;
    try_change(learner, at, changed, &plan);
}

/* Goes one step past each of the survey's caps, or floors, until the validator objects. */
static void test_relations(struct learner *learner, int at, int sign)
{
    struct piece *piece = &learner->grammar->pieces[at];
    struct formula *relation = sign > 0 ? &piece->cap : &piece->floor;
    const struct relations *relations = &learner->survey->relations[at];
    struct plan plan = learner->typical;

    for (const struct formula *it = sign > 0 ? relations->caps : relations->floors; it->operation;
         it++) {
        struct piece before = *piece;

        plan.picks[at] = sign < 0 && it->operation == FORMULA_ROW
                             ? (struct pick){piece->low, .shape = SHAPE_EQUAL}
                             : (struct pick){sign * INT64_MAX, SHAPE_EQUAL, .only_once = true};
        *relation = *it;
        relation->plus += sign * (int)piece->step;
        if (sign > 0)
            piece->floor.operation = FORMULA_NONE;

        bool is_habit = learner_accepts(learner, &plan);
        *piece = before;
        *relation = it[is_habit];
        if (is_habit)
            continue;
        learn_name(learner, at,
                   sign > 0 ? learner->census.pieces[at].greatest
                            : learner->census.pieces[at].least);
        return;
    }
}

static bool is_mentioned(const struct grammar *grammar, int at)
{
    for (const struct piece *it = grammar->pieces; it != grammar->pieces + grammar->count; it++) {
        const struct formula formulas[] = {it->exact, it->floor, it->cap};

        for (size_t i = 0; i < COUNT_OF(formulas); i++)
            if (formulas[i].operation && (formulas[i].a == at || formulas[i].b == at))
                return true;
    }
    return false;
}

/* What looks like a number in small examples may be a string of digits. */
static void test_digits(struct learner *learner, int at)
{
    enum { LEAST_HIGH = 1000, PAST_64_BITS = 24 };
    struct piece *piece = &learner->grammar->pieces[at];
    struct piece number = *piece;
    struct plan plan = learner->typical;

    if (piece->kind != PIECE_NUMBER || piece->is_size || piece->low < 0 ||
        piece->high < LEAST_HIGH || piece->cap.operation || piece->pairing || piece[-1].pairing ||
        is_mentioned(learner->grammar, at))
        return;
    *piece = (struct piece){PIECE_WORD,
                            number.parent,
                            number.end,
                            .low = PAST_64_BITS,
                            .high = PAST_64_BITS,
                            .step = 1,
                            .typical = PAST_64_BITS,
                            .is_size = true,
                            .distinct = number.distinct};
    survey_letters(learner->survey, at);
    plan.picks[at] = (struct pick){PAST_64_BITS, .shape = SHAPE_EQUAL};
    if (!learner_accepts(learner, &plan)) {
        *piece = number;
        return;
    }
    learner->typical = plan;
    learner->survey->highs[at] = PAST_64_BITS;
}

bool learn_rules(struct learner *learner)
{
    struct grammar *grammar = learner->grammar;
    int directions[MOST_PIECES] = {0};

    mark_sizes(grammar);
    for (int at = 1; at < grammar->count; at++)
        directions[at] = grammar->pieces[at].direction;
    if (!find_typical(learner))
        return false;
    for (int at = 1; at < grammar->count; at++) {
        struct piece *piece = &grammar->pieces[at];

        if (!learner_chooses(learner, at))
            continue;
        if (directions[at])
            test_direction(learner, at, directions[at]);
        if (piece->step > 1)
            test_step(learner, at);
        test_relations(learner, at, 1);
        test_relations(learner, at, -1);
        if (piece[-1].pairing == PAIRING_FREE && !piece->cap.operation)
            piece[-1].pairing = PAIRING_NONE;
    }
    for (int at = 1; at < grammar->count; at++)
        if (learner_chooses(learner, at))
            test_digits(learner, at);
    return true;
}
