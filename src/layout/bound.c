/* A bound is nearly always a number in the validator's source, so those are tried first, and then
 * one step more to see that the validator refuses it. Numbers in a refusal's message are tried too.
 * Only if the bound is none of them does a short bisection follow. */
#include "layout/bound.h"

#include <sys/param.h>

enum { MOST_BISECTIONS = 14, MOST_SIZE_BISECTIONS = 9 };

int64_t formula_reach(const struct grammar *grammar, struct formula formula)
{
    struct scope scope = {0};

    if (!formula.operation)
        return INT64_MAX;
    for (int at = 0; at <= MAX(formula.a, formula.b); at++) {
        const struct piece *piece = &grammar->pieces[at];

        scope.quantities[at] =
            piece->exact.operation ? formula_value(piece->exact, &scope) : piece->high;
        scope.rows[at] = formula.operation == FORMULA_REST ? 1 : scope.quantities[at];
    }
    return formula_value(formula, &scope);
}

void plan_make_room(const struct grammar *grammar, struct plan *plan, struct formula formula,
                    int64_t value)
{
    bool is_plain = formula.operation <= FORMULA_REST;

    for (int i = 0; i < 2 && formula.operation > FORMULA_CONSTANT; i++) {
        int at = i ? formula.b : formula.a;
        const struct piece *piece = &grammar->pieces[at];
        struct pick *pick = &plan->picks[at];
        int64_t needed = is_plain && piece->step == 1 && value < INT64_MAX - 2
                             ? value - formula.plus + (formula.operation == FORMULA_REST)
                             : INT64_MAX;

        if (piece->exact.operation) {
            plan_make_room(grammar, plan, piece->exact, needed);
            continue;
        }
        pick->quantity = MAX(pick->quantity, MIN(needed, piece->high));
        pick->shape = piece->kind == PIECE_NUMBER ? SHAPE_EQUAL : pick->shape;
        plan_make_room(grammar, plan, piece->cap, pick->quantity);
    }
}

static void take_hint(struct bound_search *search)
{
    struct literals numbers = {0};
    const char *range = strstr(search->learner->message, "range");

    literals_scan(search->learner->work, &numbers,
                  text_from(range ? range : search->learner->message));
    for (int i = 0; i < numbers.count; i++)
        if (search->sign > 0 && numbers.values[i] > MAX(search->legal, search->seen - 1) &&
            numbers.values[i] <= search->most)
            search->hint = numbers.values[i];
}

static void try_value(struct bound_search *search, int64_t value)
{
    struct learner *learner = search->learner;
    const struct piece *piece = &learner->grammar->pieces[search->piece];
    const struct written *written = &learner->census.pieces[search->piece];
    struct plan plan = search->plan;
    struct pick *pick = &plan.picks[search->piece];

    pick->quantity = search->sign * value;
    pick->only_once = true;
    pick->shape = piece->kind == PIECE_NUMBER ? SHAPE_EQUAL : pick->shape;
    if (search->sign > 0)
        plan_make_room(learner->grammar, &plan, piece->cap, value);

    enum answer answer = learner_ask(learner, &plan);
    search->hint = -INT64_MAX;
    if (answer == ANSWER_LEGAL && written->times &&
        (search->sign > 0 ? written->greatest : -written->least) >= value) {
        search->has_stepped = value == search->legal + search->step;
        search->legal = value;
        if (search->sign > 0)
            learner->proofs[search->piece] = plan;
        return;
    }
    search->most = value - 1;
    search->was_refused |= answer == ANSWER_ILLEGAL;
    search->was_unasked |= answer == ANSWER_UNASKED;
    if (answer != ANSWER_UNASKED)
        search->was_too_large = answer == ANSWER_TOO_LARGE;
    take_hint(search);
    learn_name(learner, search->piece, search->sign * value);
}

/* The furthest quantity up to `value` that keeps to the piece's step. */
static int64_t on_step(const struct bound_search *search, int64_t value)
{
    return value <= search->legal
               ? value
               : value - (int64_t)(((__int128)value - search->legal) % search->step);
}

/* Those that lie beyond the examples if there are any, and among them an early one: a size that is
 * too low costs less than one that is too high. */
static bool choose_literal(const struct bound_search *search, int64_t *value)
{
    const struct literals *literals = &search->learner->literals;
    int64_t open[2 * MOST_LITERALS + 4];
    int count = 0;

    for (int i = -literals->count; i < literals->count + 1; i++) {
        int64_t literal = i < 0                  ? -literals->values[-i - 1]
                          : i == literals->count ? search->reach
                                                 : literals->values[i];

        literal = on_step(search, literal);
        if (literal > search->legal && literal >= search->seen && literal <= search->most &&
            (i < literals->count || literal < INT64_MAX - search->step))
            open[count++] = literal;
    }
    if (count)
        *value = open[(count - 1) / 2];
    return count;
}

/* Whether a bound in the source, or the cap, could be what stops the quantity at `value`. */
static bool is_named(const struct bound_search *search, int64_t value)
{
    const struct literals *literals = &search->learner->literals;

    for (int i = -literals->count; i < literals->count; i++) {
        int64_t literal = i < 0 ? -literals->values[-i - 1] : literals->values[i];

        if (literal >= value && (__int128)literal - value <= search->step)
            return true;
    }
    return (__int128)search->reach - value < search->step;
}

/* Halfway, by the number of digits while the ends are far apart. */
static int64_t middle(int64_t low, int64_t high)
{
    int bits = 0;

    if (low <= 0 && high > 4)
        low = 1;
    while (low > 0 && high >> bits > low)
        bits++;
    return bits > 2 ? low << bits / 2 : (int64_t)(((__int128)low + high + 1) / 2);
}

/* The bound is none of the source's numbers. It may be one less than one, or there may be none. */
static int64_t bisect(struct bound_search *search)
{
    bool is_size = search->learner->grammar->pieces[search->piece].is_size;
    int tried = search->bisections++;

    if (tried == (is_size ? MOST_SIZE_BISECTIONS : MOST_BISECTIONS) ||
        (search->was_too_large && search->most > LONGEST_LIST && !search->was_refused))
        return search->legal;
    if (tried == 0 && !search->has_stepped)
        return search->legal + 1;
    if (search->most == INT64_MAX)
        return is_size ? 16 * MIN(search->seen, LONGEST_LIST) + 1000 : INT64_MAX;
    if (tried <= 1 && is_named(search, search->most) && !search->was_too_large)
        return search->most;
    return middle(search->legal, search->most);
}

/* The next quantity to try, or if there is none the legal one. */
static int64_t choose_value(struct bound_search *search)
{
    int64_t value;

    if ((__int128)search->legal + search->step > search->most)
        return search->legal;
    if (search->hint > search->legal)
        return search->hint;
    if (!search->has_stepped && search->legal >= search->seen && is_named(search, search->legal))
        return search->legal + 1;
    if (choose_literal(search, &value))
        return value;
    if (search->seen > search->legal && search->seen <= search->most)
        return search->seen;
    return bisect(search);
}

struct bound_search bound_search(struct learner *learner, int at, int sign, const struct plan *plan,
                                 int64_t legal)
{
    const struct piece *piece = &learner->grammar->pieces[at];
    int64_t reach =
        sign > 0 ? formula_reach(learner->grammar, piece->cap) : (piece->is_size ? -1 : INT64_MAX);
    struct bound_search search = {
        learner,        at,
        sign,           *plan,
        piece->step,    .seen = sign > 0 ? learner->survey->highs[at] : -piece->low,
        .legal = legal, .most = reach,
        .reach = reach, .hint = -INT64_MAX};

    if (sign > 0 && piece->cap.operation == FORMULA_SAME && !is_named(&search, search.seen))
        search.hint = reach;
    for (int64_t value; (value = choose_value(&search)) > search.legal;)
        try_value(&search, MAX(on_step(&search, value), search.legal + search.step));
    return search;
}

bool bound_is_limit(const struct bound_search *search)
{
    return (__int128)search->legal + search->step > search->most && search->legal >= search->seen &&
           !search->was_too_large && !search->was_unasked && is_named(search, search->legal) &&
           (search->was_refused || search->most == search->reach);
}

bool bound_is_missing(const struct bound_search *search)
{
    return !search->was_refused &&
           (search->was_too_large ? search->most > LONGEST_LIST : search->most == INT64_MAX);
}
