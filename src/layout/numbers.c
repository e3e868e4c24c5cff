/* Chooses the quantities of an input. Each comes from its item's index alone, or from the one
 * before, so that nothing is stored: distinct values are evenly spaced and shuffled by arithmetic,
 * and a graph is a tree followed by the other pairs of vertices in a fixed order. Such a graph is
 * connected and has no loop, no edge twice and no directed cycle, for as long as that is possible,
 * which meets nearly every rule that problems have. */
#include <stdlib.h>
#include <sys/param.h>

#include "layout/filler.h"

struct slot slot_shuffle(struct slot slot)
{
    int bits = 64 - __builtin_clzll((uint64_t)slot.count);
    uint64_t mask = (UINT64_C(1) << bits) - 1;
    uint64_t index = (uint64_t)slot.index;

    /* Each step permutes the numbers of that many bits. A result out of range goes round again. */
    do {
        for (int round = 0; round < 3; round++) {
            index = (index * UINT64_C(0x9e3779b97f4a7c15) + 0x7f4a7c15) & mask;
            index ^= index >> (bits / 2 + 1);
        }
    } while (index >= (uint64_t)slot.count);
    return (struct slot){(int64_t)index, slot.count};
}

/* Graphs. */

static int64_t parent_of(int64_t vertex, enum shape shape)
{
    if (shape == SHAPE_STAR)
        return 0;
    return shape == SHAPE_RANDOM && vertex > 1
               ? rng_long(&(struct rng){(uint64_t)vertex}, 0, vertex - 1)
               : vertex - 1;
}

/* Pairs come by their distance: forwards, then backwards, and last the loops. */
static struct edge next_pair(struct edge edge, int64_t vertices)
{
    int64_t distance = edge.to - edge.from;

    if (MAX(edge.from, edge.to) + 1 < vertices)
        return (struct edge){edge.from + 1, edge.to + 1};
    if (distance > 0)
        return distance + 1 < vertices ? (struct edge){0, distance + 1} : (struct edge){1, 0};
    if (distance < 0)
        return 1 - distance < vertices ? (struct edge){1 - distance, 0} : (struct edge){0, 0};
    return (struct edge){0, vertices > 1};
}

static void begin_edge(struct filler *filler, int at)
{
    enum shape shape = filler->plan->picks[at].shape;
    int64_t vertices = MAX(filler->scope.quantities[filler->grammar->pieces[at].vertices], 1);
    int64_t index = filler_slot(filler, at).index;
    struct edge *edge = &filler->edges[at];

    filler->census->pieces[at].edges++;
    if (index + 1 < vertices) {
        *edge = (struct edge){parent_of(index + 1, shape), index + 1};
        return;
    }
    filler->census->pieces[at].left_tree = true;
    if (index + 1 == vertices || !filler->out)
        *edge = (struct edge){vertices - 1, vertices - 1};
    do
        *edge = next_pair(*edge, vertices);
    while (filler->out && edge->from < edge->to && edge->from == parent_of(edge->to, shape));
    if (!filler->out)
        *edge = (struct edge){vertices / 2, vertices / 2};
}

static bool begins_edge(const struct filler *filler, int at)
{
    enum pairing pairing = filler->grammar->pieces[at].pairing;

    return pairing == PAIRING_EDGES ||
           (pairing == PAIRING_FREE && filler->plan->picks[at].shape >= SHAPE_PATH);
}

/* `at` is the piece that begins the edge. */
static int64_t vertex(const struct filler *filler, int at, bool is_second)
{
    const struct piece *piece = &filler->grammar->pieces[at];

    return (piece[0].low > 0 && piece[1].low > 0) +
           (is_second != piece->is_reversed ? filler->edges[at].to : filler->edges[at].from);
}

/* Other numbers. Differences of 64-bit numbers need more bits. */

struct range {
    __int128 floor, cap; /* which nothing passes */
    __int128 low, high;  /* within those */
};

static __int128 clip(__int128 value, const struct range *range)
{
    return MAX(MIN(value, range->cap), range->floor);
}

static struct range range_of(const struct filler *filler, int at)
{
    const struct piece *piece = &filler->grammar->pieces[at];
    const struct pick *pick = &filler->plan->picks[at];
    struct range range = {-INT64_MAX, INT64_MAX, piece->low, piece->high};

    if (piece->floor.operation)
        range.floor = formula_value(piece->floor, &filler->scope);
    if (piece->cap.operation)
        range.cap = formula_value(piece->cap, &filler->scope);
    if (pick->shape == SHAPE_EQUAL) {
        range.low = MIN(range.low, pick->quantity);
        range.high = MAX(range.high, pick->quantity);
    }
    range.low = clip(range.low, &range);
    range.high = clip(range.high, &range);
    return range;
}

/* Two numbers that are distinct as a pair are the row and the column of a cell. */
static struct slot slot_in_pair(const struct filler *filler, int first, bool is_second)
{
    const struct piece *second = &filler->grammar->pieces[first + 1];
    struct slot slot = filler_slot(filler, first);
    struct range range = range_of(filler, first + 1);
    __int128 room = MIN(range.high, second->high) - second->low + 1;
    int64_t columns = (int64_t)MAX(MIN(room / second->step, slot.count), 1);

    if (filler->plan->picks[first].shape == SHAPE_RANDOM && !second[-1].direction)
        slot = slot_shuffle(slot);
    return is_second ? (struct slot){slot.index % columns, columns}
                     : (struct slot){slot.index / columns, (slot.count + columns - 1) / columns};
}

/* The values of the slots rise, and differ if `distinct`. */
static __int128 value_in_slot(struct range range, __int128 step, struct slot slot, bool distinct,
                              enum shape shape, __int128 top)
{
    __int128 width = distinct ? (slot.count - 1) * step : 0;

    if (shape <= SHAPE_LEAST)
        return MAX(top - width, range.low) + (distinct ? slot.index * step : 0);

    __int128 steps = MAX(range.high - range.low, width) / step;
    return range.low + steps * slot.index / MAX(slot.count - 1, 1) * step;
}

/* How far a cell of a matrix is from the diagonal. */
static int64_t off_diagonal(const struct filler *filler, int at)
{
    return filler_slot(filler, at).index -
           filler_slot(filler, filler->grammar->pieces[at].parent).index;
}

/* A number that stands alone is drawn from the upper half of its range. One with a cap, such as a
 * window's width, is hardest in the middle. */
static __int128 draw(struct filler *filler, int at, struct range range)
{
    const struct piece *piece = &filler->grammar->pieces[at];
    __int128 steps = (range.high - range.low) / piece->step;
    struct rng *rng = &filler->rngs[at];

    if (piece->is_symmetric) /* Mirrored cells get the same seed. */
        rng->state =
            (uint64_t)(filler_slot(filler, at).index + filler_slot(filler, piece->parent).index)
                << 32 |
            (uint64_t)llabs(off_diagonal(filler, at));

    __int128 drawn = rng_next(rng) % (steps + 1);

    if (!grammar_list_of(filler->grammar, at))
        drawn = piece->cap.operation ? steps / 2 : steps - drawn / 2;
    return range.low + drawn * piece->step;
}

static enum shape shape_of(const struct filler *filler, int at)
{
    const struct piece *piece = &filler->grammar->pieces[at];
    enum shape shape = filler->plan->picks[at].shape;

    if (shape == SHAPE_WIDEST && piece->pairing == PAIRING_FREE)
        return piece->is_reversed ? SHAPE_GREATEST : SHAPE_LEAST;
    if (shape == SHAPE_WIDEST && piece[-1].pairing == PAIRING_FREE)
        return piece[-1].is_reversed ? SHAPE_LEAST : SHAPE_GREATEST;
    if (shape > SHAPE_RANDOM && (shape > SHAPE_FALLING || !grammar_list_of(filler->grammar, at)))
        return SHAPE_RANDOM;
    return shape;
}

static int64_t planned(const struct filler *filler, int at)
{
    const struct piece *piece = &filler->grammar->pieces[at];
    const struct pick *pick = &filler->plan->picks[at];
    bool is_steady = piece->is_symmetric || piece->has_diagonal || piece->distinct ||
                     piece->direction || piece->cap.operation == FORMULA_ROW ||
                     piece->pairing == PAIRING_DISTINCT || piece[-1].pairing == PAIRING_DISTINCT;

    return pick->only_once && !is_steady && filler->census->pieces[at].times ? piece->typical
                                                                             : pick->quantity;
}

static __int128 shaped_value(struct filler *filler, int at, struct range range)
{
    const struct piece *piece = &filler->grammar->pieces[at];
    enum shape shape = shape_of(filler, at);
    struct slot slot = filler_slot(filler, at);
    bool distinct = piece->distinct;
    __int128 top = shape == SHAPE_EQUAL      ? clip(planned(filler, at), &range)
                   : shape == SHAPE_GREATEST ? range.high
                                             : range.low;

    if (piece->pairing == PAIRING_DISTINCT || piece[-1].pairing == PAIRING_DISTINCT) {
        bool is_second = piece->pairing != PAIRING_DISTINCT;

        slot = slot_in_pair(filler, at - is_second, is_second);
        distinct = slot.count > 1;
    } else if (shape == SHAPE_RANDOM && distinct && !piece->direction) {
        slot = slot_shuffle(slot);
    }
    if (shape == SHAPE_RANDOM && (slot.count == 1 || (!distinct && !piece->direction)))
        return draw(filler, at, range);
    if (piece->direction ? piece->direction < 0 : shape == SHAPE_FALLING)
        slot.index = slot.count - 1 - slot.index;
    return value_in_slot(range, piece->step, slot, distinct, shape, top);
}

static int64_t planned_size(const struct filler *filler, int at)
{
    const struct piece *piece = &filler->grammar->pieces[at];
    int64_t size = planned(filler, at);
    int64_t most = MAX(filler->most_size, piece->low);

    return size <= most ? size : piece_round_down(piece, most);
}

int64_t filler_quantity(struct filler *filler, int at)
{
    const struct piece *piece = &filler->grammar->pieces[at];

    if (piece->exact.operation)
        return formula_value(piece->exact, &filler->scope);
    if (piece->has_diagonal && !off_diagonal(filler, at))
        return piece->diagonal;
    if (begins_edge(filler, at)) {
        begin_edge(filler, at);
        return vertex(filler, at, false);
    }
    if (begins_edge(filler, at - 1))
        return vertex(filler, at - 1, true);

    struct range range = range_of(filler, at);
    __int128 value =
        clip(piece->is_size ? planned_size(filler, at) : shaped_value(filler, at, range), &range);

    if (piece->differs && value == filler->scope.quantities[at - 1])
        value += value > range.low ? -piece->step : piece->step;
    return (int64_t)MAX(MIN(value, INT64_MAX), -INT64_MAX);
}
