/* Chooses the inputs to keep. Each is a set of sizes (sizes.h) and a shape.
 *
 * A shape is tried on a small input first. If that is refused, the pieces take the shape one at a
 * time, and those that cannot stay typical. A piece that none of the main recipes has at its high
 * bound gets a recipe of its own, as the count of cases does when their total is bounded. */
#include <stdio.h>
#include <sys/param.h>

#include "layout/sizes.h"

enum { TRIAL_SIZE = 100 };

static const char *const shape_names[] = {"equal",   "greatest", "least", "random", "rising",
                                          "falling", "widest",   "path",  "star"};

struct keeper {
    struct learner *learner;
    uint64_t hashes[LAYOUT_MOST_RECIPES];
};

/* Adds the plan that was just accepted. */
static void keep(struct keeper *keeper, const struct plan *plan, const char *prefix,
                 const char *name)
{
    struct learner *learner = keeper->learner;
    struct layout *layout = learner->layout;
    struct layout_recipe *recipe = &layout->recipes[layout->recipe_count];
    int namesakes = 0;

    for (int i = 0; i < layout->recipe_count; i++)
        if (keeper->hashes[i] == learner->hash)
            return;
    keeper->hashes[layout->recipe_count++] = learner->hash;
    *recipe = (struct layout_recipe){.size = 1, .bytes = learner->bytes, .plan = *plan};
    snprintf(recipe->name, sizeof recipe->name, "%s-%s", prefix, name);
    for (const struct layout_recipe *it = layout->recipes; it != recipe; it++)
        namesakes += text_starts_with(text_from(it->name), recipe->name);
    if (namesakes)
        snprintf(recipe->name, sizeof recipe->name, "%s-%s-%d", prefix, name, namesakes + 1);
    for (int at = 1; at < learner->grammar->count; at++) {
        const struct written *written = &learner->census.pieces[at];
        struct written *best = &learner->best[at];

        if (learner_chooses_size(learner, at))
            recipe->size = MAX(recipe->size, written->greatest);
        if (written->times)
            best->greatest =
                best->times ? MAX(best->greatest, written->greatest) : written->greatest;
        best->least = MIN(best->least, written->least);
        best->times = MAX(best->times, written->times);
        best->sum = MAX(best->sum, written->sum);
    }
}

static bool try_keeping(struct keeper *keeper, const struct plan *plan, const char *prefix,
                        const char *name)
{
    if (keeper->learner->layout->recipe_count == LAYOUT_MOST_RECIPES ||
        !learner_accepts(keeper->learner, plan))
        return false;
    keep(keeper, plan, prefix, name);
    return true;
}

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
    struct plan lowered = sizes_under(learner, *plan, ceiling, 0);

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

static void add_extreme(struct keeper *keeper, const struct plan *full, enum shape shape)
{
    struct learner *learner = keeper->learner;
    struct plan plan = sizes_under(learner, *full, SMALL_SIZE, 0);

    if (!learner_accepts(learner, &plan))
        plan = learner->typical;
    /* An input that has no sizes is at its fullest when its values are greatest. */
    if ((shape == SHAPE_LEAST ||
         learner_estimate(learner, &plan) < learner_estimate(learner, full)) &&
        find_shape(learner, &plan, shape, INT64_MAX))
        try_keeping(keeper, &plan, "extreme", shape_names[shape]);
}

/* Longer values may take an input past the most bytes. */
static bool add_large(struct keeper *keeper, struct plan plan, enum shape shape, const char *name)
{
    struct learner *learner = keeper->learner;

    if (learner->layout->recipe_count == LAYOUT_MOST_RECIPES ||
        (shape != SHAPE_EQUAL && !find_shape(learner, &plan, shape, TRIAL_SIZE)))
        return false;
    if (learner_estimate(learner, &plan) > LAYOUT_MOST_BYTES) {
        plan = sizes_under(learner, plan, sizes_ceiling(learner, &plan, 0, SAFE_BYTES), 0);
        learner->layout->is_capped = true;
    }
    return try_keeping(keeper, &plan, "max", name ? name : shape_names[shape]);
}

/* An input that has one piece at its high bound, whatever else it has. */
static void add_for_piece(struct keeper *keeper, int at)
{
    struct learner *learner = keeper->learner;
    struct plan plan = sizes_greatest(learner);
    const char *name = sizes_count_cases(learner, at) ? "cases" : "long";

    if (!learner_chooses_size(learner, at))
        try_keeping(keeper, &learner->proofs[at],
                    learner_estimate(learner, &learner->proofs[at]) > 1000 ? "max" : "extreme",
                    "value");
    else if (!sizes_fit(learner, &plan, at, AMPLE_BYTES) ||
             !(add_large(keeper, plan, SHAPE_RANDOM, name) ||
               add_large(keeper, plan, SHAPE_EQUAL, name)) ||
             learner->best[at].greatest < learner->grammar->pieces[at].high)
        try_keeping(keeper, &learner->proofs[at], "max", name);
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
    struct keeper keeper = {.learner = learner};

    sizes_mark_others(learner);

    struct plan full = sizes_full(learner);
    add_extreme(&keeper, &full, SHAPE_GREATEST);
    add_extreme(&keeper, &full, SHAPE_LEAST);
    if (add_large(&keeper, full, SHAPE_GREATEST, NULL) +
            add_large(&keeper, full, SHAPE_RANDOM, NULL) ==
        0)
        add_large(&keeper, full, SHAPE_EQUAL, NULL);
    for (int at = 1; at < learner->grammar->count; at++)
        if (learner_chooses(learner, at) &&
            learner->best[at].greatest < learner->grammar->pieces[at].high)
            add_for_piece(&keeper, at);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (others[i] < SHAPE_WIDEST || has_pairing(learner->grammar, others[i]))
            add_large(&keeper, full, others[i], NULL);
    sort_recipes(learner->layout);
}
