/* Finds how far each quantity can go, by changing it alone in a legal plan. A bound is nearly
 * always a number in the validator's source, so those are tried first, and then one step more to
 * see that the validator refuses it. Numbers in a refusal's message are tried too. Only if the
 * bound is none of them does a short bisection follow.
 *
 * A quantity that the validator never refuses keeps the range that the examples gave it: the
 * statement has a limit then that we cannot know. */
#include <ctype.h>
#include <inttypes.h>
#include <sys/param.h>

#include "layout/learner.h"

enum { LONGEST_LIST = 50 * 1000 * 1000 }; /* a greater number is not meant as a count */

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
    int bisections; /* that are left */
    bool has_stepped;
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

/* Testlib says "[name=N] equals to 7" or "element A[1] equals to 7". The name is surely this
 * piece's if no other had that value. */
static void learn_name(const struct search *search, int64_t value)
{
    struct learner *learner = search->learner;
    const char *start = strstr(learner->message, "[name=");
    const char *element = strstr(learner->message, "Integer element ");
    struct piece *piece = &learner->grammar->pieces[search->piece];

    if (piece->name.size || (!start && !element) ||
        !strstr(learner->message, work_printf(learner->work, "] equals to %" PRId64 ",", value)))
        return;
    for (int at = 1; at < learner->grammar->count; at++)
        if (at != search->piece && learner->grammar->pieces[at].kind == PIECE_NUMBER &&
            learner->census.pieces[at].least <= value &&
            value <= learner->census.pieces[at].greatest)
            return;

    const char *end = start =
        start ? start + strlen("[name=") : element + strlen("Integer element ");
    while (isalnum((unsigned char)*end) || *end == '_')
        end++;
    /* In a list, a name with a digit in it may be that of one item. */
    if ((*end == ']' || *end == '[') && end - start <= 24 &&
        (!grammar_list_of(learner->grammar, search->piece) ||
         strcspn(start, "0123456789") >= (size_t)(end - start)))
        piece->name = grammar_keep(learner->grammar, text_between(start, end));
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
    search->hint = 0;
    if (answer == ANSWER_LEGAL && written->times &&
        (search->sign > 0 ? written->greatest : -written->least) >= value) {
        search->has_stepped |= value == search->legal + search->step;
        search->has_stepped &= value == search->legal + search->step;
        search->legal = value;
        if (search->sign > 0)
            learner->proofs[search->piece] = plan;
        return;
    }
    search->most = value - 1;
    search->was_refused |= answer == ANSWER_ILLEGAL;
    search->was_too_large = answer == ANSWER_TOO_LARGE;
    take_hint(search);
    learn_name(search, search->sign * value);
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

static bool choose_value(struct search *search, int64_t *value)
{
    const struct piece *piece = &search->learner->grammar->pieces[search->piece];

    if ((__int128)search->legal + search->step > search->most)
        return false;
    *value = search->legal + search->step;
    if (search->hint && on_step(search, search->hint) > search->legal) {
        *value = on_step(search, search->hint);
        return true;
    }
    if ((!search->has_stepped && search->legal >= search->seen &&
         is_named(search, search->legal)) ||
        choose_literal(search, value))
        return true;
    if (search->seen > search->legal && search->seen <= search->most)
        *value = MAX(on_step(search, search->seen), *value);
    else if (!search->has_stepped)
        return true;
    else if (search->was_too_large && search->most > LONGEST_LIST && !search->was_refused)
        return false;
    else if (search->most == INT64_MAX)
        *value = on_step(search, piece->is_size ? 16 * search->seen + 1000 : INT64_MAX);
    else if (is_named(search, search->most) && !search->was_too_large && search->bisections % 2)
        *value = on_step(search, search->most), search->bisections--;
    else if (search->bisections > 0)
        *value = MAX(on_step(search, middle(search->legal, search->most)), *value),
        search->bisections -= 2;
    else
        return false;
    return *value > search->legal;
}

static struct search run_search(struct learner *learner, int at, int sign, const struct plan *plan,
                                int64_t legal)
{
    const struct piece *piece = &learner->grammar->pieces[at];
    int64_t reach =
        sign > 0 ? reach_of(learner->grammar, piece->cap) : (piece->is_size ? -1 : INT64_MAX);
    struct search search = {learner,        at,
                            sign,           *plan,
                            piece->step,    .seen = sign > 0 ? piece->high : -piece->low,
                            .legal = legal, .most = reach,
                            .reach = reach, .bisections = piece->is_size ? 13 : 21};

    if (sign > 0 && piece->cap.operation == FORMULA_SAME && !is_named(&search, search.seen))
        search.hint = reach;
    for (int64_t value; choose_value(&search, &value);)
        try_value(&search, value);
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

/* Every size that does not count items gets its high bound: a list may need that many to choose
 * from. */
static struct plan roomy_plan(const struct learner *learner, int except)
{
    const struct grammar *grammar = learner->grammar;
    struct plan plan = learner->typical;

    for (int at = except + 1; at < grammar->count; at++) {
        const struct piece *piece = &grammar->pieces[at];
        struct formula vertices = {FORMULA_SAME, piece->vertices, .b = piece->vertices};
        struct formula cap = piece->pairing == PAIRING_EDGES ? vertices : piece->cap;

        if (cap.operation == FORMULA_SAME && cap.a != except &&
            grammar_list_of(grammar, cap.a) != grammar_list_of(grammar, at))
            make_room(grammar, &plan, cap, LONGEST_LIST);
    }
    return plan;
}

static void find_high(struct learner *learner, int at)
{
    struct piece *piece = &learner->grammar->pieces[at];
    const struct plan *plan = piece->is_size ? &learner->lean : &learner->typical;
    struct search search = run_search(learner, at, 1, plan, plan->picks[at].quantity);

    if (piece->is_size && !found_limit(&search) && !search.was_too_large &&
        !is_unbounded(&search)) {
        struct plan roomy = roomy_plan(learner, at);
        struct search again = run_search(learner, at, 1, &roomy, search.legal);

        search = again.legal > search.legal ? again : search;
    }
    if (is_unbounded(&search) && search.legal < INT64_MAX) {
        learner->proofs[at] = learner->typical;
        return;
    }
    piece->high = piece->is_size ? search.legal : MAX(piece->high, search.legal);
    piece->is_limit = found_limit(&search);
    learner->layout->is_capped |= search.was_too_large;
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

    literals_add(&learner->literals, 0);
    literals_add(&learner->literals, 1);
    for (int at = 1; at < grammar->count; at++) {
        learner->proofs[at] = learner->typical;
        if (learner_chooses(learner, at))
            find_low(learner, at);
        if (learner_chooses(learner, at) && !hangs_on_size(grammar, at))
            find_high(learner, at);
    }
    find_lean(learner);
    for (int at = 1; at < grammar->count; at++)
        if (learner_chooses(learner, at) && hangs_on_size(grammar, at))
            find_high(learner, at);
}
