/* Chooses the inputs to keep. Each is a set of sizes and a shape.
 *
 * Sizes that are legal one at a time may not be so together, as when the total of several cases is
 * bounded. Then the cases are as few as can be, and if need be a ceiling on all sizes is lowered
 * until the validator agrees. Any size that this leaves below its limit gets a recipe of its own.
 *
 * A shape is tried on a small input first. If that is refused, the pieces take the shape one at a
 * time, and those that cannot stay typical. */
#include <stdio.h>
#include <sys/param.h>

#include "layout/learner.h"

enum {
    SMALL_SIZE = 5,
    TRIAL_SIZE = 100,
    AMPLE_BYTES = 4 * 1000 * 1000, /* for sizes that multiply, where no limit says more */
    MOST_INDEX = 10 * 1000 * 1000,
};

static const char *const shape_names[] = {"equal",   "greatest", "least", "random", "rising",
                                          "falling", "widest",   "path",  "star"};

struct cook {
    struct learner *learner;
    uint64_t hashes[LAYOUT_MOST_RECIPES];
};

static bool is_size(const struct learner *learner, int at)
{
    return learner_chooses(learner, at) && learner->grammar->pieces[at].is_size;
}

/* The number of a graph's vertices, say, or a number that a count may not be below. */
static void mark_other_sizes(struct learner *learner)
{
    struct grammar *grammar = learner->grammar;

    for (int at = grammar->count - 1; at > 0; at--) {
        const struct piece *piece = &grammar->pieces[at];
        int other = piece->is_size                                ? piece->floor.a
                    : piece->pairing == PAIRING_EDGES             ? piece->vertices
                    : piece->cap.a < grammar_list_of(grammar, at) ? piece->cap.a
                                                                  : 0;

        if (other && !grammar->pieces[other].is_size && grammar->pieces[other].high <= MOST_INDEX) {
            grammar->pieces[other].is_size = true;
            learner->lean.picks[other].quantity = MAX(
                grammar->pieces[other].low, MIN(SMALL_SIZE, learner->lean.picks[other].quantity));
        }
    }
}

/* Adds the plan that was just accepted. */
static void keep(struct cook *cook, const struct plan *plan, const char *prefix, const char *name)
{
    struct learner *learner = cook->learner;
    struct layout *layout = learner->layout;
    struct layout_recipe *recipe = &layout->recipes[layout->recipe_count];
    int namesakes = 0;

    for (int i = 0; i < layout->recipe_count; i++)
        if (cook->hashes[i] == learner->hash)
            return;
    cook->hashes[layout->recipe_count++] = learner->hash;
    *recipe = (struct layout_recipe){.size = 1, .bytes = learner->bytes, .plan = *plan};
    snprintf(recipe->name, sizeof recipe->name, "%s-%s", prefix, name);
    for (const struct layout_recipe *it = layout->recipes; it != recipe; it++)
        namesakes += text_starts_with(text_from(it->name), recipe->name);
    if (namesakes)
        snprintf(recipe->name, sizeof recipe->name, "%s-%s-%d", prefix, name, namesakes + 1);
    for (int at = 1; at < learner->grammar->count; at++) {
        const struct written *written = &learner->census.pieces[at];
        struct written *best = &learner->best[at];

        if (is_size(learner, at))
            recipe->size = MAX(recipe->size, written->greatest);
        if (written->times)
            best->greatest =
                best->times ? MAX(best->greatest, written->greatest) : written->greatest;
        best->least = MIN(best->least, written->least);
        best->times = MAX(best->times, written->times);
        best->sum = MAX(best->sum, written->sum);
    }
}

static bool try_keeping(struct cook *cook, const struct plan *plan, const char *prefix,
                        const char *name)
{
    if (cook->learner->layout->recipe_count == LAYOUT_MOST_RECIPES ||
        !learner_accepts(cook->learner, plan))
        return false;
    keep(cook, plan, prefix, name);
    return true;
}

/* Sizes. */

/* Lowers the sizes that are above the ceiling, but for one. */
static struct plan under(const struct learner *learner, struct plan plan, int64_t ceiling,
                         int except)
{
    for (int at = 1; at < learner->grammar->count; at++) {
        const struct piece *piece = &learner->grammar->pieces[at];
        int64_t most = MAX(ceiling, learner->lean.picks[at].quantity);

        if (piece->kind == PIECE_WORD)
            most = MAX(ceiling, piece->low);
        if (is_size(learner, at) && at != except && plan.picks[at].quantity > most)
            plan.picks[at].quantity = most - (most - piece->low) % piece->step;
    }
    return plan;
}

static int64_t estimate(const struct learner *learner, const struct plan *plan)
{
    return fill_estimate(learner->work, learner->grammar, plan);
}

/* The highest ceiling at which the input has at most that many bytes, or else 1. */
static int64_t ceiling_for(const struct learner *learner, const struct plan *plan, int except,
                           int64_t bytes)
{
    int64_t low = 1;
    int64_t high = 1;

    for (int at = 1; at < learner->grammar->count; at++)
        if (is_size(learner, at) && at != except)
            high = MAX(high, plan->picks[at].quantity);
    while (low < high) {
        int64_t middle = high - (high - low) / 2;
        struct plan lowered = under(learner, *plan, middle, except);

        if (estimate(learner, &lowered) <= bytes)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static int64_t square_root(int64_t value)
{
    int64_t root = 0;

    for (int64_t bit = INT64_C(1) << 30; bit; bit /= 2)
        root += (root + bit) * (root + bit) <= value ? bit : 0;
    return root;
}

/* Lowers the ceiling on the other sizes until the plan is legal. A total in the source suggests
 * where: at its share for each item, or for a grid at its square root. */
static bool fit(struct learner *learner, struct plan *plan, int except, int64_t bytes)
{
    struct literals ceilings = {0};
    int64_t top = ceiling_for(learner, plan, except, bytes);
    struct plan whole = *plan;
    bool found = false;

    *plan = under(learner, whole, top, except);
    if (learner_accepts(learner, plan))
        return true;
    for (int i = 0; i < learner->literals.count; i++) {
        int64_t total = learner->literals.values[i];

        literals_add(&ceilings,
                     except ? total / MAX(whole.picks[except].quantity, 1) : square_root(total));
        literals_add(&ceilings, except ? 1 : total / 2);
    }
    for (int64_t ceiling = top / 2; ceiling > 0; ceiling /= 4)
        literals_add(&ceilings, ceiling);

    int low = 0;
    int high = 0;
    while (high < ceilings.count && ceilings.values[high] < top)
        high++;
    while (low < high) {
        int middle = (low + high) / 2;
        struct plan lowered = under(learner, whole, ceilings.values[middle], except);

        if (learner_accepts(learner, &lowered)) {
            *plan = lowered;
            found = true;
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return found;
}

/* Whether it is the count of a list whose items have sizes of their own. */
static bool counts_cases(const struct learner *learner, int count)
{
    for (int at = count + 1; at < learner->grammar->count; at++) {
        int list = grammar_list_of(learner->grammar, at);

        if (is_size(learner, at) && list &&
            (list == count || learner->grammar->pieces[list].exact.a == count))
            return true;
    }
    return false;
}

static struct plan greatest_sizes(const struct learner *learner)
{
    struct plan plan = learner->typical;

    for (int at = 1; at < learner->grammar->count; at++)
        if (is_size(learner, at))
            plan.picks[at] =
                (struct pick){learner->grammar->pieces[at].high, .shape = plan.picks[at].shape};
    return plan;
}

static struct plan full_sizes(struct learner *learner)
{
    struct plan plan = greatest_sizes(learner);

    if (estimate(learner, &plan) <= AMPLE_BYTES && learner_accepts(learner, &plan))
        return plan;
    for (int at = 1; at < learner->grammar->count; at++)
        if (is_size(learner, at) && counts_cases(learner, at))
            plan.picks[at] = learner->lean.picks[at];
    bool is_too_large = estimate(learner, &plan) > LAYOUT_MOST_BYTES;
    if (!fit(learner, &plan, 0, LAYOUT_MOST_BYTES * 0.95))
        return learner->typical;
    learner->layout->is_capped |= is_too_large && estimate(learner, &plan) > LAYOUT_MOST_BYTES / 2;
    return plan;
}

/* Shapes. */

static bool takes_shape(const struct learner *learner, int at)
{
    const struct piece *piece = &learner->grammar->pieces[at];

    return piece->kind == PIECE_NUMBER ? piece_is_free(piece) && !piece->is_size
                                       : piece->kind >= PIECE_KINDS;
}

/* Gives it to both numbers of a pair at once. Returns how many pieces that was. */
static int give_shape(const struct learner *learner, struct plan *plan, int at, enum shape shape)
{
    enum pairing pairing = learner->grammar->pieces[at].pairing;
    int count =
        pairing == PAIRING_EDGES || (pairing == PAIRING_FREE && shape >= SHAPE_WIDEST) ? 2 : 1;

    for (int i = at; i < at + count; i++)
        if (takes_shape(learner, i))
            plan->picks[i].shape = shape;
    return count;
}

/* Only the first value is extreme, which leaves room under a bounded sum. */
static void give_one_extreme(const struct learner *learner, struct plan *plan, int at,
                             enum shape shape)
{
    const struct piece *piece = &learner->grammar->pieces[at];

    if (takes_shape(learner, at) && piece->kind == PIECE_NUMBER && learner_chooses(learner, at))
        plan->picks[at] = (struct pick){shape == SHAPE_LEAST ? piece->low : piece->high,
                                        SHAPE_EQUAL, .only_once = true};
}

static bool accepts_under(struct learner *learner, const struct plan *plan, int64_t ceiling)
{
    struct plan lowered = under(learner, *plan, ceiling, 0);

    return learner_accepts(learner, &lowered);
}

/* False if no piece can take the shape at that size. */
static bool find_shape(struct learner *learner, struct plan *plan, enum shape shape, int64_t size)
{
    struct plan shaped = *plan;
    bool found = false;

    for (int at = 1; at < learner->grammar->count;)
        at += give_shape(learner, &shaped, at, shape);
    if (accepts_under(learner, &shaped, size)) {
        *plan = shaped;
        return true;
    }
    for (int at = 1, count; at < learner->grammar->count; at += count) {
        shaped = *plan;
        count = give_shape(learner, &shaped, at, shape);
        if (!takes_shape(learner, at))
            continue;

        bool is_legal = accepts_under(learner, &shaped, size);
        if (!is_legal && shape <= SHAPE_LEAST) {
            shaped = *plan;
            give_one_extreme(learner, &shaped, at, shape);
            is_legal = accepts_under(learner, &shaped, size);
        }
        if (is_legal)
            *plan = shaped;
        found |= is_legal;
    }
    return found;
}

static void add_extreme(struct cook *cook, const struct plan *full, enum shape shape)
{
    struct learner *learner = cook->learner;
    struct plan plan = under(learner, *full, SMALL_SIZE, 0);

    if (!learner_accepts(learner, &plan))
        plan = learner->typical;
    /* An input that has no sizes is at its fullest when its values are greatest. */
    if ((shape == SHAPE_LEAST || estimate(learner, &plan) < estimate(learner, full)) &&
        find_shape(learner, &plan, shape, INT64_MAX))
        try_keeping(cook, &plan, "extreme", shape_names[shape]);
}

/* Longer values may take an input past the most bytes. */
static bool add_large(struct cook *cook, struct plan plan, enum shape shape, const char *name)
{
    struct learner *learner = cook->learner;

    if (learner->layout->recipe_count == LAYOUT_MOST_RECIPES ||
        (shape != SHAPE_EQUAL && !find_shape(learner, &plan, shape, TRIAL_SIZE)))
        return false;
    if (estimate(learner, &plan) > LAYOUT_MOST_BYTES) {
        plan = under(learner, plan, ceiling_for(learner, &plan, 0, LAYOUT_MOST_BYTES * 0.95), 0);
        learner->layout->is_capped = true;
    }
    return try_keeping(cook, &plan, "max", name ? name : shape_names[shape]);
}

/* An input that has one piece at its high bound, whatever else it has. */
static void add_for_piece(struct cook *cook, int at)
{
    struct learner *learner = cook->learner;
    struct plan plan = greatest_sizes(learner);
    const char *name = counts_cases(learner, at) ? "cases" : "long";

    if (!is_size(learner, at))
        try_keeping(cook, &learner->proofs[at],
                    estimate(learner, &learner->proofs[at]) > 1000 ? "max" : "extreme", "value");
    else if (!fit(learner, &plan, at, AMPLE_BYTES) ||
             !(add_large(cook, plan, SHAPE_RANDOM, name) ||
               add_large(cook, plan, SHAPE_EQUAL, name)) ||
             learner->best[at].greatest < learner->grammar->pieces[at].high)
        try_keeping(cook, &learner->proofs[at], "max", name);
}

static bool has_pairing(const struct grammar *grammar, enum shape shape)
{
    for (const struct piece *it = grammar->pieces; it != grammar->pieces + grammar->count; it++)
        if (shape == SHAPE_WIDEST ? it->pairing == PAIRING_FREE
                                  : it->pairing == PAIRING_EDGES ||
                                        (it->pairing == PAIRING_FREE && !it[1].floor.operation))
            return true;
    return false;
}

/* The small ones go first. */
static void sort_recipes(struct layout *layout)
{
    for (int i = 0, small = 0; i < layout->recipe_count; i++) {
        struct layout_recipe recipe = layout->recipes[i];

        if (text_starts_with(text_from(recipe.name), "extreme")) {
            memmove(&layout->recipes[small + 1], &layout->recipes[small],
                    (size_t)(i - small) * sizeof recipe);
            layout->recipes[small++] = recipe;
        }
    }
}

void learn_recipes(struct learner *learner)
{
    static const enum shape others[] = {SHAPE_WIDEST,  SHAPE_PATH,  SHAPE_STAR, SHAPE_RISING,
                                        SHAPE_FALLING, SHAPE_LEAST, SHAPE_EQUAL};
    struct cook cook = {.learner = learner};

    mark_other_sizes(learner);

    struct plan full = full_sizes(learner);
    add_extreme(&cook, &full, SHAPE_GREATEST);
    add_extreme(&cook, &full, SHAPE_LEAST);
    if (add_large(&cook, full, SHAPE_GREATEST, NULL) + add_large(&cook, full, SHAPE_RANDOM, NULL) ==
        0)
        add_large(&cook, full, SHAPE_EQUAL, NULL);
    for (int at = 1; at < learner->grammar->count; at++)
        if (learner_chooses(learner, at) &&
            learner->best[at].greatest < learner->grammar->pieces[at].high)
            add_for_piece(&cook, at);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (others[i] < SHAPE_WIDEST || has_pairing(learner->grammar, others[i]))
            add_large(&cook, full, others[i], NULL);
    sort_recipes(learner->layout);
}
