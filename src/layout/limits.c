/* Searches for the bounds of every piece, in an order and from plans that give each the room to
 * reach them. A quantity that the validator never refuses keeps the range that the examples gave
 * it: the statement then has a limit that we cannot know. */
#include <sys/param.h>

#include "layout/bound.h"

static void find_low(struct learner *learner, int at)
{
    struct piece *piece = &learner->grammar->pieces[at];
    const struct piece *under = &learner->grammar->pieces[piece->floor.a];

    if (piece->floor.operation == FORMULA_SAME && !piece->is_size && under->kind == PIECE_NUMBER)
        piece->low = MIN(piece->low, under->low + MAX(piece->floor.plus, 0));
    if (piece->floor.operation)
        return;

    struct bound_search search = bound_search(learner, at, -1, &learner->typical, -piece->typical);
    if (!bound_is_missing(&search))
        piece->low = piece->is_size ? -search.legal : MIN(piece->low, -search.legal);
}

/* The other numbers that stand alone get their high bounds, and so do those that a list chooses
 * from: the piece may need the room. */
static struct plan roomy_plan(const struct learner *learner, int except)
{
    const struct grammar *grammar = learner->grammar;
    struct plan plan = learner->typical;

    for (int at = 1; at < grammar->count; at++) {
        const struct piece *piece = &grammar->pieces[at];
        struct formula vertices = {FORMULA_SAME, piece->vertices, .b = piece->vertices};
        struct formula cap = piece->pairing == PAIRING_EDGES ? vertices : piece->cap;

        if (cap.operation == FORMULA_SAME && cap.a != except && at > except &&
            grammar_list_of(grammar, cap.a) != grammar_list_of(grammar, at))
            plan_make_room(grammar, &plan, cap, LONGEST_LIST);
        if (at != except && !piece->is_size && piece->kind == PIECE_NUMBER &&
            (!grammar_list_of(grammar, at) || piece->floor.a == except))
            plan.picks[at] = (struct pick){piece->high, .shape = SHAPE_EQUAL};
    }
    return plan;
}

/* Few items and low values, which leave the most room under a bounded sum. */
static struct plan spare_plan(const struct learner *learner, int except)
{
    struct plan plan = learner->lean;

    for (int at = 1; at < learner->grammar->count; at++)
        if (at != except && learner->grammar->pieces[at].kind == PIECE_NUMBER &&
            grammar_list_of(learner->grammar, at))
            plan.picks[at].shape = SHAPE_LEAST;
    return plan;
}

/* Returns whether a search from another plan might get further. */
static bool find_high(struct learner *learner, int at, const struct plan *plan, int64_t legal)
{
    struct piece *piece = &learner->grammar->pieces[at];
    struct plan proof = learner->proofs[at];
    struct bound_search search = bound_search(learner, at, 1, plan, legal);

    const struct literals *literals = &learner->literals;
    if (bound_is_missing(&search) &&
        (search.legal < INT64_MAX || literals->values[literals->count - 1] < INT64_MAX)) {
        learner->proofs[at] = proof;
        return false;
    }
    piece->high = piece->is_size ? search.legal : MAX(piece->high, search.legal);
    piece->is_limit = bound_is_limit(&search);
    learner->layout->is_capped |= search.was_too_large;
    return !search.was_too_large && (!piece->is_limit || piece->high == search.reach);
}

static void find_lean(struct learner *learner)
{
    learner->lean = learner->typical;
    for (int at = 1; at < learner->grammar->count; at++) {
        const struct piece *piece = &learner->grammar->pieces[at];
        struct plan plan = learner->lean;

        plan.picks[at].quantity = MAX(piece->low, 1);
        if (learner_chooses(learner, at) && piece->is_size && piece->kind != PIECE_WORD &&
            learner_accepts(learner, &plan))
            learner->lean = plan;
    }
}

/* Whether a piece's bound waits for a size's. */
static bool hangs_on_size(const struct grammar *grammar, int at)
{
    const struct piece *piece = &grammar->pieces[at];

    return piece->is_size || (piece->cap.operation && (hangs_on_size(grammar, piece->cap.a) ||
                                                       hangs_on_size(grammar, piece->cap.b)));
}

/* Values come before sizes, because a long list of distinct values needs their whole range. */
void learn_limits(struct learner *learner)
{
    struct grammar *grammar = learner->grammar;
    bool is_open[MOST_PIECES] = {0};

    literals_add(&learner->literals, 0);
    literals_add(&learner->literals, 1);
    for (int at = 1; at < grammar->count; at++) {
        learner->proofs[at] = learner->typical;
        if (learner_chooses(learner, at))
            find_low(learner, at);
        if (learner_chooses(learner, at) && !hangs_on_size(grammar, at))
            is_open[at] = find_high(learner, at, &learner->typical, grammar->pieces[at].typical);
    }
    find_lean(learner);
    for (int at = 1; at < grammar->count; at++) {
        const struct plan *plan = grammar->pieces[at].is_size ? &learner->lean : &learner->typical;

        if (learner_chooses(learner, at) && hangs_on_size(grammar, at))
            is_open[at] = find_high(learner, at, plan, grammar->pieces[at].typical);
    }
    for (int at = 1; at < grammar->count; at++) {
        const struct piece *piece = &grammar->pieces[at];
        const struct plan others[] = {roomy_plan(learner, at), spare_plan(learner, at)};

        for (size_t i = 0; i < COUNT_OF(others); i++)
            if (is_open[at] && piece->high < formula_reach(grammar, piece->cap) &&
                learner_accepts(learner, &others[i]))
                is_open[at] = find_high(learner, at, &others[i], piece->high);
    }
}
