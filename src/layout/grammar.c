#include "layout/grammar.h"

#include <sys/param.h>

int64_t formula_value(struct formula formula, const struct scope *scope)
{
    __int128 a = scope->quantities[formula.a];
    __int128 b = scope->quantities[formula.b];
    __int128 value = 0;

    switch (formula.operation) {
    case FORMULA_NONE:
    case FORMULA_CONSTANT:
        break;
    case FORMULA_SAME:
        value = a;
        break;
    case FORMULA_ROW:
        value = scope->rows[formula.a];
        break;
    case FORMULA_REST:
        value = a - scope->rows[formula.a];
        break;
    case FORMULA_TWICE:
    case FORMULA_SUM:
        value = a + b;
        break;
    case FORMULA_HALF:
        value = a / 2;
        break;
    case FORMULA_PAIRS:
        value = a * (a - 1) / 2;
        break;
    case FORMULA_POWER:
        value = a < 0 ? 0 : (__int128)1 << MIN(a, 64);
        break;
    case FORMULA_PRODUCT:
        value = a * b;
        break;
    }
    return (int64_t)MAX(MIN(value + formula.plus, INT64_MAX), -INT64_MAX);
}

int grammar_list_of(const struct grammar *grammar, int piece)
{
    do
        piece = grammar->pieces[piece].parent;
    while (grammar->pieces[piece].kind != PIECE_LIST);
    return piece;
}

bool piece_is_free(const struct piece *piece)
{
    return !piece->exact.operation &&
           (piece->kind == PIECE_NUMBER || piece->kind == PIECE_WORD || piece->kind == PIECE_LIST);
}

static bool is_within(const struct grammar *grammar, int piece, int outer)
{
    while (piece > outer)
        piece = grammar->pieces[piece].parent;
    return piece == outer;
}

/* What is in a list, or in one kind of line, cannot be seen from outside it. */
static bool is_visible(const struct grammar *grammar, int piece, int from)
{
    int outer = grammar->pieces[piece].parent;

    if (grammar->pieces[outer].kind == PIECE_LINE &&
        grammar->pieces[grammar->pieces[outer].parent].kind != PIECE_KINDS)
        outer = grammar->pieces[outer].parent;
    return is_within(grammar, from, outer) && !is_within(grammar, from, piece);
}

int grammar_formulas(const struct grammar *grammar, int parent, int at,
                     struct formula formulas[MOST_FORMULAS])
{
    enum { MOST_VISIBLE = 12 };
    int visible[MOST_VISIBLE];
    int seen = 0;
    int count = 0;

    for (int i = at - 1; i > 0 && seen < MOST_VISIBLE; i--)
        if (piece_is_free(&grammar->pieces[i]) && is_visible(grammar, i, parent))
            visible[seen++] = i;
    for (int i = seen - 1; i >= 0; i--)
        formulas[count++] = (struct formula){FORMULA_SAME, visible[i], .b = visible[i]};
    for (int i = parent; i > 0; i = grammar->pieces[i].parent) {
        if (grammar->pieces[i].kind == PIECE_LIST) {
            formulas[count++] = (struct formula){FORMULA_ROW, i, .b = i};
            formulas[count++] = (struct formula){FORMULA_REST, i, .b = i};
        }
    }
    for (enum arithmetic operation = FORMULA_TWICE; operation <= FORMULA_POWER; operation++)
        for (int i = 0; i < seen; i++)
            formulas[count++] = (struct formula){operation, visible[i], .b = visible[i]};
    for (int i = 0; i < seen; i++) {
        for (int j = 0; j <= i && count + 2 <= MOST_FORMULAS; j++) {
            formulas[count++] = (struct formula){FORMULA_PRODUCT, visible[i], .b = visible[j]};
            if (j < i)
                formulas[count++] = (struct formula){FORMULA_SUM, visible[i], .b = visible[j]};
        }
    }
    return count;
}

struct pooled grammar_keep(struct grammar *grammar, struct text text)
{
    size_t size = MIN(text.size, sizeof grammar->pool - (size_t)grammar->pool_size);
    struct pooled pooled = {(uint16_t)grammar->pool_size, (uint16_t)size};

    if (size)
        memcpy(grammar->pool + grammar->pool_size, text.data, size);
    grammar->pool_size += (int)size;
    return pooled;
}
