/* Finds how far each quantity can go, by changing it alone in a legal plan. A bound is nearly
 * always a number in the validator's source, so those are tried first, and then one step more to
 * see that the validator refuses it. Numbers in a refusal's message are tried too. Only if the
 * bound is none of them does a short bisection follow.
 *
 * A quantity that the validator never refuses keeps the range that the examples gave it: the
 * statement has a limit then that we cannot know. */

#include <sys/param.h>

#include "layout/learner.h"

enum {
    LONGEST_LIST = 50 * 1000 * 1000, /* a greater number is not meant as a count */
    MOST_BISECTIONS = 14,
    MOST_SIZE_BISECTIONS = 9,
};

/* A search for a low bound is one for the high bound of the negated quantity. */
struct search {
    struct learner *learner;
    int piece;
    int sign;
    struct plan plan;
    int64_t step;
    int64_t seen;  /* the furthest in the examples */
    int64_t legal; /* the furthest that was accepted */
    int64_t most;  /* the furthest that still may be */
    int64_t reach; /* the furthest that the piece's cap allows */
    int64_t hint;
    int bisections;
    bool has_stepped; /* `legal` is one step past the one before it */
    bool was_refused;
    bool was_too_large;
};

/* The greatest value that a formula can have. */
static int64_t reach_of(const struct grammar *grammar, struct formula formula)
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

/* Raises what a formula depends on, so that its value can be `value`. */
static void make_room(const struct grammar *grammar, struct plan *plan, struct formula formula,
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
            make_room(grammar, plan, piece->exact, needed);
            continue;
        }
        pick->quantity = MAX(pick->quantity, MIN(needed, piece->high));
        pick->shape = piece->kind == PIECE_NUMBER ? SHAPE_EQUAL : pick->shape;
        make_room(grammar, plan, piece->cap, pick->quantity);
    }
}

static void take_hint(struct search *search)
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

static void try_value(struct search *search, int64_t value)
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
        make_room(learner->grammar, &plan, piece->cap, value);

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
    search->was_too_large = answer == ANSWER_TOO_LARGE;
    take_hint(search);
    learn_name(learner, search->piece, search->sign * value);
}

/* The furthest quantity up to `value` that keeps to the piece's step. */
static int64_t on_step(const struct search *search, int64_t value)
{
    return value <= search->legal
               ? value
               : value - (int64_t)(((__int128)value - search->legal) % search->step);
}

/* Those that lie beyond the examples if there are any, and among them an early one: a size that is
 * too low costs less than one that is too high. */
static bool choose_literal(const struct search *search, int64_t *value)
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
static bool is_named(const struct search *search, int64_t value)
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
static int64_t bisect(struct search *search)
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
static int64_t choose_value(struct search *search)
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

static struct search run_search(struct learner *learner, int at, int sign, const struct plan *plan,
                                int64_t legal)
{
    const struct piece *piece = &learner->grammar->pieces[at];
    int64_t reach =
        sign > 0 ? reach_of(learner->grammar, piece->cap) : (piece->is_size ? -1 : INT64_MAX);
    struct search search = {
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

static bool found_limit(const struct search *search)
{
    return (__int128)search->legal + search->step > search->most && search->legal >= search->seen &&
           !search->was_too_large && is_named(search, search->legal) &&
           (search->was_refused || search->most == search->reach);
}

static bool is_unbounded(const struct search *search)
{
    return !search->was_refused &&
           (search->was_too_large ? search->most > LONGEST_LIST : search->most == INT64_MAX);
}

static void find_low(struct learner *learner, int at)
{
    struct piece *piece = &learner->grammar->pieces[at];
    const struct piece *under = &learner->grammar->pieces[piece->floor.a];

    if (piece->floor.operation == FORMULA_SAME && !piece->is_size && under->kind == PIECE_NUMBER)
        piece->low = MIN(piece->low, under->low + MAX(piece->floor.plus, 0));
    if (piece->floor.operation)
        return;

    struct search search = run_search(learner, at, -1, &learner->typical, -piece->typical);
    if (!is_unbounded(&search))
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
            make_room(grammar, &plan, cap, LONGEST_LIST);
        if (at != except && !piece->is_size && piece->kind == PIECE_NUMBER &&
            (!grammar_list_of(grammar, at) || piece->floor.a == except))
            plan.picks[at] = (struct pick){piece->high, .shape = SHAPE_EQUAL};
    }
    return plan;
}

/* Returns whether a search from another plan might get further. */
static bool find_high(struct learner *learner, int at, const struct plan *plan, int64_t legal)
{
    struct piece *piece = &learner->grammar->pieces[at];
    struct plan proof = learner->proofs[at];
    struct search search = run_search(learner, at, 1, plan, legal);

    const struct literals *literals = &learner->literals;
    if (is_unbounded(&search) &&
        (search.legal < INT64_MAX || literals->values[literals->count - 1] < INT64_MAX)) {
        learner->proofs[at] = proof;
        return false;
    }
    piece->high = piece->is_size ? search.legal : MAX(piece->high, search.legal);
    piece->is_limit = found_limit(&search);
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

        if (is_open[at] && piece->high < reach_of(grammar, piece->cap)) {
            struct plan roomy = roomy_plan(learner, at);

            if (learner_accepts(learner, &roomy))
                find_high(learner, at, &roomy, piece->high);
        }
    }
}
