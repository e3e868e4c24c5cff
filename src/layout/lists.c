#include "layout/lists.h"

#include "layout/parse.h"

enum { MOST_LISTS = 256 };

/* Where each item starts of the list that starts at `first`, and where the last one ends. */
static const int *find_starts(struct work *work, const struct grammar *grammar,
                              const struct sighting *first, const struct sighting *end,
                              int line_count)
{
    int *starts = work_alloc(work, (size_t)first->quantity + 1, sizeof *starts);
    const struct sighting *it = first + 1;

    for (; it != end && it->piece >= first->piece && it->piece < grammar->pieces[first->piece].end;
         it++)
        if (it->piece == first->piece)
            starts[it->row - 1] = it->line;
    starts[first->quantity] = it != end ? it->line : line_count;
    work_tick(work, it - first);
    return starts;
}

static void add_columns(struct list *list, const struct piece *piece, const struct sighting *it)
{
    if (!list->columns_each) {
        list->wide_from = it->line;
        list->columns_each = piece->kind == PIECE_LIST ? piece->end - it->piece - 1 : 1;
        list->skipped = it->place;
    }
    list->wide_until = it->line + 1;
}

struct lists grammar_find_lists(struct work *work, const struct grammar *grammar,
                                const struct table *table)
{
    struct list *lists = work_alloc(work, MOST_LISTS, sizeof *lists);
    struct buffer sightings = buffer_start(work);
    const struct text *tokens[MOST_PIECES] = {0}; /* the latest of each number */
    struct list *counted[MOST_PIECES] = {0};      /* what that token counts */
    int count = 0;

    if (!grammar->count ||
        !parse_input(work, grammar, &(struct parse){table, .sightings = &sightings}))
        return (struct lists){0, lists};

    const struct sighting *end = (const struct sighting *)(sightings.data + sightings.size);
    for (const struct sighting *it = (const struct sighting *)sightings.data; it != end; it++) {
        const struct piece *piece = &grammar->pieces[it->piece];
        int by = piece->exact.operation ? piece->exact.a : it->piece;

        if (piece->kind == PIECE_NUMBER)
            tokens[it->piece] = &table->lines[it->line].tokens[it->place];
        if (!it->row)
            counted[it->piece] = NULL;
        if (it->row || it->quantity < 1 ||
            (piece->kind != PIECE_LIST && piece->kind != PIECE_WORD) ||
            (piece->exact.operation && piece->exact.operation != FORMULA_SAME))
            continue;
        if (!counted[by] && count < MOST_LISTS) {
            counted[by] = &lists[count++];
            *counted[by] = (struct list){tokens[by], .length = (int)it->quantity};
        }
        if (!counted[by] || counted[by]->length != it->quantity)
            continue;
        if (grammar->pieces[piece->parent].kind == PIECE_LINE)
            add_columns(counted[by], piece, it);
        else if (piece->kind == PIECE_LIST && !counted[by]->starts)
            counted[by]->starts = find_starts(work, grammar, it, end, table->line_count);
    }
    return (struct lists){count, lists};
}
