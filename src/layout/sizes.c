#include "layout/sizes.h"

#include <sys/param.h>

enum { MOST_INDEX = 10 * 1000 * 1000 };

void sizes_mark_others(struct learner *learner)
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

struct plan sizes_under(const struct learner *learner, struct plan plan, int64_t ceiling,
                        int except)
{
    for (int at = 1; at < learner->grammar->count; at++) {
        const struct piece *piece = &learner->grammar->pieces[at];
        int64_t most = MAX(ceiling, learner->lean.picks[at].quantity);

        if (piece->kind == PIECE_WORD)
            most = MAX(ceiling, piece->low);
        if (learner_chooses_size(learner, at) && at != except && plan.picks[at].quantity > most)
            plan.picks[at].quantity = piece_round_down(piece, most);
    }
    return plan;
}

int64_t sizes_ceiling(const struct learner *learner, const struct plan *plan, int except,
                      int64_t bytes)
{
    int64_t low = 1;
    int64_t high = 1;

    for (int at = 1; at < learner->grammar->count; at++)
        if (learner_chooses_size(learner, at) && at != except)
            high = MAX(high, plan->picks[at].quantity);
    while (low < high) {
        int64_t middle = high - (high - low) / 2;
        struct plan lowered = sizes_under(learner, *plan, middle, except);

        if (learner_estimate(learner, &lowered) <= bytes)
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

/* A total in the source suggests where the ceiling is: at its share for each item, or for a grid at
 * its square root. */
bool sizes_fit(struct learner *learner, struct plan *plan, int except, int64_t bytes)
{
    struct literals ceilings = {0};
    int64_t top = sizes_ceiling(learner, plan, except, bytes);
    struct plan whole = *plan;
    bool found = false;

    *plan = sizes_under(learner, whole, top, except);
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
        struct plan lowered = sizes_under(learner, whole, ceilings.values[middle], except);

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

bool sizes_count_cases(const struct learner *learner, int count)
{
    for (int at = count + 1; at < learner->grammar->count; at++) {
        int list = grammar_list_of(learner->grammar, at);

        if (learner_chooses_size(learner, at) && list &&
            (list == count || learner->grammar->pieces[list].exact.a == count))
            return true;
    }
    return false;
}

struct plan sizes_greatest(const struct learner *learner)
{
    struct plan plan = learner->typical;

    for (int at = 1; at < learner->grammar->count; at++)
        if (learner_chooses_size(learner, at))
            plan.picks[at] =
                (struct pick){learner->grammar->pieces[at].high, .shape = plan.picks[at].shape};
    return plan;
}

struct plan sizes_full(struct learner *learner)
{
    struct plan plan = sizes_greatest(learner);

    if (learner_estimate(learner, &plan) <= AMPLE_BYTES && learner_accepts(learner, &plan))
        return plan;
    for (int at = 1; at < learner->grammar->count; at++)
        if (learner_chooses_size(learner, at) && sizes_count_cases(learner, at))
            plan.picks[at] = learner->lean.picks[at];
    bool is_too_large = learner_estimate(learner, &plan) > LAYOUT_MOST_BYTES;
    if (!sizes_fit(learner, &plan, 0, SAFE_BYTES))
        return learner->typical;
    learner->layout->is_capped |=
        is_too_large && learner_estimate(learner, &plan) > LAYOUT_MOST_BYTES / 2;
    return plan;
}
