/* The half of a survey that looks at a token's own text, and at its neighbours in a list. */
#include <ctype.h>
#include <stdlib.h>
#include <sys/param.h>

#include "layout/survey.h"

enum { LONGEST_SAMPLE = 128 };

static bool is_a_count(const struct grammar *grammar, int at)
{
    for (const struct piece *it = grammar->pieces; it != grammar->pieces + grammar->count; it++)
        if (it->exact.operation && (it->exact.a == at || it->exact.b == at))
            return true;
    return false;
}

/* Whether an earlier quantity is always the token's length, as for a grid's row of digits. */
static bool has_announced_length(const struct survey *survey, int at)
{
    const struct grammar *grammar = survey->grammar;
    struct formula formulas[MOST_FORMULAS];
    int count = grammar_formulas(grammar, grammar->pieces[at].parent, at, formulas);

    for (int i = 0; i < count && formulas[i].operation == FORMULA_SAME; i++) {
        const struct sighting *it = survey->sightings;
        struct scope scope = {0};
        bool is_long = false;

        for (; it != survey->end; scope_follow(&scope, it++)) {
            if (sighting_is(it, at) && (int64_t)it->text.size != formula_value(formulas[i], &scope))
                break;
            is_long |= sighting_is(it, at) && it->text.size > 1;
        }
        if (it == survey->end && is_long)
            return true;
    }
    return false;
}

/* False if the text is new and there is no room for it. */
static bool add_sample(struct grammar *grammar, struct piece *piece, struct text text)
{
    for (int i = 0; i < piece->sample_count; i++)
        if (text_equals(grammar_text(grammar, piece->samples[i]), text))
            return true;
    if (piece->sample_count == MOST_SAMPLES || (piece->sample_count && text.size > LONGEST_SAMPLE))
        return false;
    text.size = MIN(text.size, LONGEST_SAMPLE);
    piece->samples[piece->sample_count++] = grammar_keep(grammar, text);
    return true;
}

/* A terminator's tokens are whatever follows a list that has no count. */
static bool is_terminator(const struct grammar *grammar, int at)
{
    int parent = grammar->pieces[at].parent;

    for (const struct piece *it = grammar->pieces; it != grammar->pieces + at; it++)
        if (it->after && (it->end == parent || it->end == at))
            return true;
    return false;
}

void survey_kind(const struct survey *survey, int at)
{
    struct grammar *grammar = survey->grammar;
    struct piece *piece = &grammar->pieces[at];
    bool all_numbers = true;
    bool all_reals = true;
    bool has_point = false;
    bool is_ascii = true;
    bool is_few = true;
    int count = 0;

    for (const struct sighting *it = survey->sightings; it != survey->end; it++) {
        double real;

        if (!sighting_is(it, at))
            continue;
        count++;
        all_numbers &= it->quantity != NOT_A_NUMBER;
        all_reals = all_reals && text_to_real(it->text, &real);
        has_point |= memchr(it->text.data, '.', it->text.size) != NULL;
        for (size_t i = 0; i < it->text.size; i++)
            is_ascii &= isascii(it->text.data[i]) != 0;
    }

    bool has_length = !is_a_count(grammar, at) && has_announced_length(survey, at);
    if (is_a_count(grammar, at) || (all_numbers && !has_length && !is_terminator(grammar, at)))
        return;
    for (const struct sighting *it = survey->sightings; it != survey->end; it++)
        if (sighting_is(it, at))
            is_few &= add_sample(grammar, piece, it->text);
    is_few &= count >= 3 * piece->sample_count || is_terminator(grammar, at);
    piece->kind = !is_ascii || (!has_length && (is_few || (all_reals && has_point))) ? PIECE_SAMPLE
                                                                                     : PIECE_WORD;
}

static char find_border(const struct survey *survey, int at)
{
    int list = grammar_list_of(survey->grammar, at);
    struct scope scope = {0};
    char border = 0;

    for (const struct sighting *it = survey->sightings; it != survey->end; it++) {
        bool is_outer = scope.rows[list] == 1 || scope.rows[list] == scope.quantities[list];

        for (size_t i = 0; sighting_is(it, at) && i < it->text.size; i++) {
            border = border ? border : it->text.data[i];
            if (it->text.data[i] != border && (is_outer || i == 0 || i + 1 == it->text.size))
                return 0;
        }
        scope_follow(&scope, it);
    }
    return border;
}

void survey_letters(const struct survey *survey, int at)
{
    enum { LETTERS = 128, LEAST_GRIDS = 4 };
    struct grammar *grammar = survey->grammar;
    struct piece *piece = &grammar->pieces[at];
    int list = grammar_list_of(grammar, at);
    int64_t counts[LETTERS] = {0};
    int64_t last_grid[LETTERS] = {0};
    int64_t grids_with[LETTERS] = {0};
    int64_t grids = 0;
    char letters[2][LETTERS]; /* the alphabet, and the singles */
    size_t sizes[2] = {0};

    piece->is_numeral = true;

    for (const struct sighting *it = survey->sightings; it != survey->end; it++) {
        grids += sighting_is(it, list) && it->quantity > 0;
        if (sighting_is(it, at) && (!isdigit((unsigned char)it->text.data[0]) ||
                                    (it->text.data[0] == '0' && it->text.size > 1)))
            piece->is_numeral = false;
        if (sighting_is(it, at) && !piece->sample_count)
            add_sample(grammar, piece, it->text);
        for (size_t i = 0; sighting_is(it, at) && i < it->text.size; i++) {
            int letter = isascii(it->text.data[i]) ? it->text.data[i] : 'a';

            counts[letter]++;
            grids_with[letter] += last_grid[letter] != grids;
            last_grid[letter] = grids;
        }
    }
    for (;;) {
        int next = 0;

        for (int letter = 1; letter < LETTERS; letter++)
            next = counts[letter] > counts[next] ? letter : next;
        if (!counts[next])
            break;

        bool is_single =
            sizes[0] && grids >= LEAST_GRIDS && counts[next] == grids && grids_with[next] == grids;
        letters[is_single][sizes[is_single]++] = (char)next;
        counts[next] = 0;
    }
    piece->border = find_border(survey, at);
    piece->alphabet = grammar_keep(grammar, (struct text){letters[0], sizes[0]});
    piece->singles = grammar_keep(grammar, (struct text){letters[1], sizes[1]});
}

static int by_value(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* Whether no list has the same `width` tokens from that piece on in two of its items. */
static bool is_distinct(const struct survey *survey, int at, int width)
{
    struct arena_mark mark = work_mark(survey->work);
    uint64_t *hashes =
        work_alloc_raw(survey->work, (size_t)(survey->end - survey->sightings), sizeof *hashes);
    int list = grammar_list_of(survey->grammar, at);
    uint64_t salt = 0;
    size_t count = 0;
    size_t kept = 1;

    for (const struct sighting *it = survey->sightings; it != survey->end; it++) {
        if (sighting_is(it, list))
            salt = text_hash(salt, TEXT("another"));
        if (!sighting_is(it, at))
            continue;
        hashes[count] = salt;
        for (int i = 0; i < width; i++)
            hashes[count] = text_hash(text_hash(hashes[count], it[i].text), TEXT(" "));
        count++;
    }
    qsort(hashes, count, sizeof *hashes, by_value);
    while (kept < count && hashes[kept] != hashes[kept - 1])
        kept++;
    work_rewind(survey->work, mark);
    return kept == count;
}

static int find_direction(const struct survey *survey, int at)
{
    int list = grammar_list_of(survey->grammar, at);
    const struct sighting *before = NULL;
    bool rises = false;
    bool falls = false;

    for (const struct sighting *it = survey->sightings; it != survey->end; it++) {
        if (sighting_is(it, list))
            before = NULL;
        if (!sighting_is(it, at))
            continue;
        rises |= before && it->quantity > before->quantity;
        falls |= before && it->quantity < before->quantity;
        before = it;
    }
    return rises - falls;
}

/* The plain cap that two numbers share, as the ends of an edge do, or none. */
static struct formula shared_cap(const struct survey *survey, int at)
{
    for (const struct formula *it = survey->relations[at].caps; it->operation; it++)
        for (const struct formula *other = survey->relations[at + 1].caps; other->operation;
             other++)
            if (it->operation == FORMULA_SAME && other->operation == FORMULA_SAME &&
                it->a == other->a)
                return *it;
    return (struct formula){0};
}

static void survey_pair(const struct survey *survey, int at)
{
    struct piece *piece = &survey->grammar->pieces[at];
    int list = grammar_list_of(survey->grammar, at);
    struct formula cap = shared_cap(survey, at);
    bool meets = false;
    bool rises = false;

    for (const struct sighting *it = survey->sightings; it != survey->end; it++) {
        meets |= sighting_is(it, at) && it->quantity == it[1].quantity;
        rises |= sighting_is(it, at) && it->quantity < it[1].quantity;
    }
    piece[1].differs = !meets;
    if (!list || piece[-1].pairing == PAIRING_EDGES || piece[-1].pairing == PAIRING_DISTINCT)
        return;
    if (cap.operation && cap.a < list) {
        piece->pairing = PAIRING_EDGES;
        piece->is_reversed = !rises || (piece->distinct && !is_distinct(survey, at + 1, 1));
        piece->vertices = cap.a;
    } else if (!piece->distinct && is_distinct(survey, at, 2)) {
        piece->pairing = PAIRING_DISTINCT;
    }
}

/* The range becomes that of the cells off the diagonal. */
static void survey_matrix(const struct survey *survey, int at)
{
    struct piece *pieces = survey->grammar->pieces;
    int columns = pieces[at].parent;
    int rows = grammar_list_of(survey->grammar, columns);
    struct piece matrix = pieces[at];
    struct scope scope = {0};
    int diagonals = 0;

    if (pieces[columns].exact.operation != FORMULA_SAME || pieces[rows].end != at + 1 ||
        columns != rows + 2 || at != columns + 1 ||
        memcmp(&pieces[columns].exact, &pieces[rows].exact, sizeof(struct formula)) != 0)
        return;
    matrix.is_symmetric = matrix.has_diagonal = true;
    matrix.low = matrix.high;
    for (const struct sighting *it = survey->sightings; it != survey->end;
         scope_follow(&scope, it++)) {
        int64_t below = scope.rows[rows] - scope.rows[columns];

        if (!sighting_is(it, at))
            continue;
        /* A cell has two sightings, and a row two more. */
        if (below > 0)
            matrix.is_symmetric &=
                it->quantity == it[-below * 2 * scope.quantities[columns]].quantity;
        if (below)
            matrix.low = MIN(matrix.low, it->quantity);
        else if (!diagonals++)
            matrix.diagonal = it->quantity;
        else
            matrix.has_diagonal &= it->quantity == matrix.diagonal;
    }
    if (!matrix.has_diagonal)
        matrix.low = pieces[at].low;
    pieces[at] = matrix;
}

void survey_order(const struct survey *survey, int at)
{
    struct piece *piece = &survey->grammar->pieces[at];
    bool is_number = piece->kind == PIECE_NUMBER && piece_is_free(piece);

    if (grammar_list_of(survey->grammar, at) && !is_a_count(survey->grammar, at)) {
        piece->distinct = (is_number || piece->kind == PIECE_WORD) && is_distinct(survey, at, 1);
        piece->direction = is_number ? find_direction(survey, at) : 0;
    }
    if (is_number)
        survey_matrix(survey, at);
    if (is_number && at + 1 < grammar_end(survey->grammar, piece->parent) &&
        piece[1].kind == PIECE_NUMBER && piece_is_free(&piece[1]) &&
        !is_a_count(survey->grammar, at) && !is_a_count(survey->grammar, at + 1))
        survey_pair(survey, at);
}
