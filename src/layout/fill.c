#include <sys/param.h>

#include "layout/filler.h"

enum { ESTIMATED_ITEMS = 12 };

/* So that no estimate overflows. */
#define HUGE_SIZE (INT64_C(1) << 50)

static void record(struct filler *filler, int at, int64_t quantity)
{
    struct written *written = &filler->census->pieces[at];

    if (!written->times++)
        written->least = written->greatest = written->last = quantity;
    written->least = MIN(written->least, quantity);
    written->greatest = MAX(written->greatest, quantity);
    written->rose |= quantity > written->last;
    written->fell |= quantity < written->last;
    written->last = quantity;
    written->sum += MIN(MAX(quantity, 0), INT64_MAX - written->sum);
    filler->scope.quantities[at] = quantity;
}

static void add(struct filler *filler, struct text text)
{
    if (filler->out)
        buffer_add_text(filler->out, text);
    filler->bytes += (int64_t)text.size;
}

static void fill_number(struct filler *filler, int at)
{
    char digits[24];
    struct buffer buffer = buffer_over(digits, sizeof digits);

    record(filler, at, filler_quantity(filler, at));
    buffer_add_integer(&buffer, filler->scope.quantities[at]);
    add(filler, buffer_text(&buffer));
}

static void fill_word(struct filler *filler, int at)
{
    int64_t length = MIN(MAX(filler_quantity(filler, at), 0), HUGE_SIZE);

    if (piece_is_free(&filler->grammar->pieces[at]))
        length = MAX(length, filler_distinct_length(filler, at));
    record(filler, at, length);
    filler->bytes += length;
    if (filler->out && length) {
        struct written *written = &filler->census->pieces[at];
        char *word = buffer_room(filler->out, (size_t)length);

        work_tick(filler->work, length);
        filler_write_word(filler, at, word, length);
        written->letter = (!written->letter || written->letter == word[0]) &&
                                  !memcmp(word, word + 1, (size_t)length - 1)
                              ? word[0]
                              : -1;
        filler->out->size += (size_t)length;
    }
}

static void fill_sample(struct filler *filler, int at)
{
    const struct piece *piece = &filler->grammar->pieces[at];
    int sample = filler->plan->picks[at].shape < SHAPE_RANDOM
                     ? 0
                     : rng_int(&filler->rngs[at], 0, piece->sample_count - 1);

    add(filler, grammar_text(filler->grammar, piece->samples[sample]));
}

static void fill_piece(struct filler *filler, int at);

static void fill_children(struct filler *filler, int at)
{
    const struct piece *pieces = filler->grammar->pieces;

    for (int child = at + 1; child < pieces[at].end; child = pieces[child].end)
        fill_piece(filler, child);
}

static void fill_list(struct filler *filler, int at)
{
    int64_t count = MIN(MAX(filler_quantity(filler, at), 0), HUGE_SIZE);
    int64_t items = filler->out ? count : MIN(count, ESTIMATED_ITEMS);
    int64_t before = filler->bytes;

    record(filler, at, count);
    for (int64_t i = 0; i < items; i++) {
        filler->scope.rows[at] = 1 + (items == count ? i : (2 * i + 1) * count / (2 * items));
        fill_children(filler, at);
    }
    if (items < count)
        filler->bytes =
            before + (int64_t)MIN((__int128)(filler->bytes - before) * count / items, HUGE_SIZE);
}

/* Every kind comes once, from the one that opens a list. Then they take turns, or come at random,
 * or all are of the first kind or of the last. */
static void fill_kinds(struct filler *filler, int at)
{
    const struct piece *pieces = filler->grammar->pieces;
    enum shape shape = filler->plan->picks[at].shape;
    struct slot slot = filler_slot(filler, at);
    int kinds = 1;
    int line = at + 1;

    for (int next = pieces[line].end; next < pieces[at].end; next = pieces[next].end)
        kinds++;

    int64_t kind = (filler->out ? slot.index : filler->census->lines) % kinds;
    if (slot.index >= kinds && shape == SHAPE_RANDOM)
        kind = (int64_t)(rng_next(&filler->rngs[at]) % (uint64_t)kinds);
    else if (slot.index >= kinds && shape == SHAPE_LEAST)
        kind = 0;
    else if (slot.index >= kinds && (shape == SHAPE_RISING || shape == SHAPE_FALLING))
        kind = slot.index * kinds / slot.count;
    for (; kind > 0; kind--)
        line = pieces[line].end;
    fill_piece(filler, line);
}

static void fill_piece(struct filler *filler, int at)
{
    enum piece_kind kind = filler->grammar->pieces[at].kind;

    work_tick(filler->work, 16);
    if (kind >= PIECE_NUMBER) {
        add(filler, filler->in_line ? TEXT(" ") : TEXT(""));
        filler->in_line = true;
    }
    switch (kind) {
    case PIECE_LINE:
        fill_children(filler, at);
        add(filler, TEXT("\n"));
        filler->in_line = false;
        filler->census->lines++;
        break;
    case PIECE_LIST:
        fill_list(filler, at);
        break;
    case PIECE_KINDS:
        fill_kinds(filler, at);
        break;
    case PIECE_NUMBER:
        fill_number(filler, at);
        break;
    case PIECE_WORD:
        fill_word(filler, at);
        break;
    case PIECE_SAMPLE:
        fill_sample(filler, at);
        break;
    }
}

static int64_t fill(struct filler filler)
{
    *filler.census = (struct census){0};
    for (int i = 0; i < MOST_PIECES; i++)
        filler.rngs[i].state = rng_next(&(struct rng){(uint64_t)i});
    fill_piece(&filler, 0);
    return filler.bytes;
}

void fill_input(struct work *work, const struct grammar *grammar, const struct plan *plan,
                int64_t most_size, struct buffer *out, struct census *census)
{
    fill((struct filler){work, grammar, plan, most_size, out, .census = census});
}

int64_t fill_estimate(struct work *work, const struct grammar *grammar, const struct plan *plan)
{
    return fill((struct filler){work, grammar, plan, INT64_MAX, .census = &(struct census){0}});
}
