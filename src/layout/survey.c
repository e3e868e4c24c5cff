#include "layout/survey.h"

#include <stdlib.h>
#include <sys/param.h>

static void read_examples(struct survey *survey, const struct table *examples, int count)
{
    struct buffer sightings = buffer_start(survey->work);

    for (int i = 0; i < count; i++)
        parse_input(survey->work, survey->grammar,
                    &(struct parse){&examples[i], .sightings = &sightings});
    survey->sightings = (const struct sighting *)sightings.data;
    survey->end = (const struct sighting *)(sightings.data + sightings.size);
}

static uint64_t common_divisor(uint64_t a, uint64_t b)
{
    return b ? common_divisor(b, a % b) : a;
}

static void survey_range(const struct survey *survey, int at)
{
    enum { MOST_STEP = 1000, LEAST_STEPS = 3 };
    struct piece *piece = &survey->grammar->pieces[at];
    bool is_first = true;
    uint64_t step = 0;

    for (const struct sighting *it = survey->sightings; it != survey->end; it++) {
        if (!sighting_is(it, at))
            continue;
        if (is_first)
            piece->low = piece->high = piece->typical = it->quantity;
        is_first = false;
        piece->low = MIN(piece->low, it->quantity);
        piece->high = MAX(piece->high, it->quantity);
        step = common_divisor((uint64_t)it->quantity - (uint64_t)piece->low, step);
        step = common_divisor((uint64_t)piece->high - (uint64_t)it->quantity, step);
    }
    if (step && step <= MOST_STEP &&
        ((uint64_t)piece->high - (uint64_t)piece->low) / step >= LEAST_STEPS)
        piece->step = (int64_t)step;
}

/* How a piece's quantities lie against a formula's values. */
struct comparison {
    struct formula formula;
    __int128 least_gap, greatest_gap; /* the quantity minus the value */
    int64_t least, greatest;          /* of the values */
    __int128 sum;
    bool comes_near; /* within a factor of two */
};

static struct comparison compare(const struct survey *survey, int at, struct formula formula)
{
    struct comparison result = {formula, (__int128)1 << 65, -((__int128)1 << 65), INT64_MAX,
                                .greatest = -INT64_MAX};
    struct scope scope = {0};

    for (const struct sighting *it = survey->sightings; it != survey->end; it++) {
        if (sighting_is(it, at)) {
            int64_t value = formula_value(formula, &scope);
            __int128 gap = (__int128)it->quantity - value;

            result.least_gap = MIN(result.least_gap, gap);
            result.greatest_gap = MAX(result.greatest_gap, gap);
            result.least = MIN(result.least, value);
            result.greatest = MAX(result.greatest, value);
            result.sum += value;
            result.comes_near |= it->quantity / 2 <= value && value / 2 <= it->quantity;
            if (result.least_gap < -2 && result.greatest_gap > 2)
                break;
        }
        scope_follow(&scope, it);
    }
    work_tick(survey->work, survey->end - survey->sightings);
    return result;
}

/* The tightest few formulas on one side of a piece. */
struct ranking {
    struct formula *formulas;
    __int128 slacks[MOST_RELATIONS + 1];
    int count;
};

static void rank(struct ranking *ranking, struct formula formula, int plus, __int128 slack)
{
    int i = ranking->count;

    formula.plus = plus;
    for (; i > 0 && ranking->slacks[i - 1] > slack; i--) {
        ranking->formulas[i] = ranking->formulas[i - 1];
        ranking->slacks[i] = ranking->slacks[i - 1];
    }
    ranking->formulas[i] = formula;
    ranking->slacks[i] = slack;
    ranking->count = MIN(ranking->count + 1, MOST_RELATIONS);
    ranking->formulas[ranking->count] = (struct formula){0};
}

/* Elaborate formulas are met by chance too often. So a row's number may bound only the values of
 * its own list, and most others only a number beside their own, as n bounds a count of edges. */
static bool is_plausible(const struct grammar *grammar, int at, struct formula formula)
{
    int list = grammar_list_of(grammar, at);

    if (formula.operation == FORMULA_ROW || formula.operation == FORMULA_REST)
        return formula.a == list && grammar->pieces[list].exact.operation &&
               grammar->pieces[at].kind == PIECE_NUMBER;
    return formula.operation == FORMULA_SAME || grammar_list_of(grammar, formula.a) == list;
}

/* A formula that the piece's own range already keeps to says nothing. */
static bool may_be_cap(const struct piece *piece, const struct comparison *it, bool plausible)
{
    enum arithmetic operation = it->formula.operation;

    if (it->greatest_gap > (operation == FORMULA_SAME) || it->least > piece->high ||
        it->least_gap == 0 || (it->least == piece->high && it->greatest_gap >= 0))
        return false;
    if (!plausible)
        return it->greatest_gap == 0 && operation >= FORMULA_TWICE && piece->kind == PIECE_NUMBER;
    return it->greatest_gap >= -1 ||
           (it->comes_near && (operation == FORMULA_SAME || operation == FORMULA_PAIRS ||
                               operation == FORMULA_PRODUCT));
}

static bool may_be_floor(const struct piece *piece, const struct comparison *it, bool plausible)
{
    enum arithmetic operation = it->formula.operation;

    if (!plausible || it->least_gap < -1 || it->greatest < piece->low ||
        (it->greatest == piece->low && it->least_gap <= 0))
        return false;
    if (operation == FORMULA_SAME)
        return it->comes_near || it->least_gap <= 1;
    return (operation == FORMULA_ROW || operation == FORMULA_TWICE) && it->least_gap <= 1;
}

static void survey_relations(struct survey *survey, int at)
{
    struct piece *piece = &survey->grammar->pieces[at];
    struct ranking floors = {.formulas = survey->relations[at].floors};
    struct ranking caps = {.formulas = survey->relations[at].caps};
    struct formula formulas[MOST_FORMULAS];
    int count = grammar_formulas(survey->grammar, piece->parent, at, formulas);

    for (int i = 0; i < count && piece->low < piece->high; i++) {
        struct comparison it = compare(survey, at, formulas[i]);
        bool plausible = is_plausible(survey->grammar, at, formulas[i]);
        bool is_cap = may_be_cap(piece, &it, plausible);
        bool is_floor = may_be_floor(piece, &it, plausible);
        /* Of two bounds that are about as tight, the plainer is likelier. */
        __int128 slack = it.formula.operation == FORMULA_SAME ? it.sum : it.sum + it.sum / 2;

        if (it.least_gap == it.greatest_gap && it.least_gap >= -2 && it.least_gap <= 2 &&
            piece->kind != PIECE_LIST) {
            piece->exact = it.formula;
            piece->exact.plus = (int)it.least_gap;
            return;
        }
        if (is_cap && it.greatest_gap < 0)
            rank(&caps, it.formula, -1, slack - 1);
        if (is_cap)
            rank(&caps, it.formula, it.greatest_gap > 0, slack);
        if (is_floor && it.least_gap > 0)
            rank(&floors, it.formula, 1, -it.sum - 1);
        if (is_floor)
            rank(&floors, it.formula, -(it.least_gap < 0), -it.sum);
    }
    piece->floor = floors.formulas[0];
    piece->cap = caps.formulas[0];
}

struct survey *survey_examples(struct work *work, struct grammar *grammar,
                               const struct table *examples, int count)
{
    struct survey *survey = work_alloc(work, 1, sizeof *survey);

    *survey = (struct survey){work, .grammar = grammar};
    read_examples(survey, examples, count);
    for (int at = 1; at < grammar->count; at++)
        if (grammar->pieces[at].kind == PIECE_NUMBER)
            survey_kind(survey, at);
    read_examples(survey, examples, count);
    for (int at = 1; at < grammar->count; at++) {
        if (piece_is_free(&grammar->pieces[at])) {
            survey_range(survey, at);
            survey_relations(survey, at);
            survey->highs[at] = grammar->pieces[at].high;
        }
        if (grammar->pieces[at].kind == PIECE_WORD)
            survey_letters(survey, at);
        work_tick(work, 16 * (survey->end - survey->sightings));
    }
    for (int at = 1; at < grammar->count; at++)
        survey_order(survey, at);
    return survey;
}

/* An example, by the last sighting of each piece: so of several cases, by the last. */
struct candidate {
    const struct sighting *last[MOST_PIECES];
    int score;
    int number;
};

static int by_score(const void *a, const void *b)
{
    const struct candidate *first = a;
    const struct candidate *second = b;

    return first->score != second->score ? second->score - first->score
                                         : first->number - second->number;
}

static int score(const struct grammar *grammar, const struct candidate *candidate)
{
    enum { ENOUGH = 4, PLENTY = 12 };
    int total = 0;

    for (int at = 1; at < grammar->count; at++) {
        const struct sighting *it = candidate->last[at];

        if (it && grammar->pieces[at].kind == PIECE_LIST)
            total += PLENTY * (int)MIN(it->quantity, ENOUGH) + (int)MIN(it->quantity, PLENTY);
        else if (it)
            total += PLENTY * ENOUGH + (int)MAX(MIN(it->quantity, ENOUGH), 0);
    }
    return total;
}

bool survey_take_typical(const struct survey *survey, int rank)
{
    enum { LONGEST_SAMPLE = 128 };
    struct grammar *grammar = survey->grammar;
    struct buffer all = buffer_start(survey->work);
    struct candidate candidate = {0};

    for (const struct sighting *it = survey->sightings; it != survey->end; it++) {
        if (!it->row)
            candidate.last[it->piece] = it;
        if (it + 1 == survey->end || sighting_is(it + 1, 0)) {
            candidate.score = score(grammar, &candidate);
            buffer_add_text(&all, BYTES_OF(candidate));
            candidate = (struct candidate){.number = candidate.number + 1};
        }
    }
    if (rank >= candidate.number)
        return false;
    qsort(all.data, (size_t)candidate.number, sizeof candidate, by_score);
    candidate = ((struct candidate *)all.data)[rank];
    for (int at = 1; at < grammar->count; at++) {
        struct piece *piece = &grammar->pieces[at];
        const struct sighting *it = candidate.last[at];

        if (it) /* A matrix ends on its diagonal. */
            piece->typical = piece->has_diagonal ? piece->high : it->quantity;
        if (it && piece->kind > PIECE_NUMBER && (it->text.size <= LONGEST_SAMPLE) &&
            (size_t)grammar->pool_size + it->text.size <= sizeof grammar->pool)
            piece->samples[0] = grammar_keep(grammar, it->text);
    }
    return true;
}
