/* Chooses the letters of a word, which may be a row of a grid or a whole line of text. */
#include <sys/param.h>

#include "layout/filler.h"

/* The letters other than a space, in the order of their codes. */
struct alphabet {
    char letters[128];
    int count;
};

static struct alphabet sort_letters(struct text letters)
{
    struct alphabet sorted = {{'a'}, 0};

    for (size_t i = 0; i < letters.size; i++) {
        int at = sorted.count;

        if (letters.data[i] == ' ')
            continue;
        for (; at > 0 && sorted.letters[at - 1] > letters.data[i]; at--)
            sorted.letters[at] = sorted.letters[at - 1];
        sorted.letters[at] = letters.data[i];
        sorted.count++;
    }
    sorted.count = MAX(sorted.count, 1);
    return sorted;
}

int64_t filler_distinct_length(const struct filler *filler, int at)
{
    const struct piece *piece = &filler->grammar->pieces[at];
    int base = piece->alphabet.size - piece->has_spaces;
    int64_t length = 0;

    if (!piece->distinct || base < 2)
        return 0;
    for (int64_t left = filler_slot(filler, at).count - 1; left > 0; left /= base)
        length++;
    return length;
}

static void write_letters(struct filler *filler, int at, const struct alphabet *sorted, char *word,
                          int64_t length)
{
    const struct piece *piece = &filler->grammar->pieces[at];
    struct text letters = grammar_text(filler->grammar, piece->alphabet);
    struct text sample = grammar_text(filler->grammar, piece->samples[0]);
    enum shape shape = filler->plan->picks[at].shape;

    for (int64_t i = 0; i < length; i++) {
        if (shape == SHAPE_EQUAL && sample.size)
            word[i] = sample.data[(size_t)i % sample.size];
        else if (shape <= SHAPE_LEAST)
            word[i] = sorted->letters[shape == SHAPE_GREATEST ? sorted->count - 1 : 0];
        else if (shape == SHAPE_RISING || shape == SHAPE_FALLING)
            word[i] = sorted->letters[(shape == SHAPE_RISING ? i : length - 1 - i) * sorted->count /
                                      length];
        else if (letters.size)
            word[i] = letters.data[rng_next(&filler->rngs[at]) % letters.size];
        else
            word[i] = sorted->letters[0];
    }
}

/* The item's number goes at the end of the word, with the letters for digits. */
static void make_distinct(const struct filler *filler, int at, const struct alphabet *sorted,
                          char *word, int64_t length)
{
    struct slot slot = filler_slot(filler, at);
    int64_t first = MAX(length - filler_distinct_length(filler, at), 0);

    if (filler->plan->picks[at].shape == SHAPE_RANDOM)
        slot = slot_shuffle(slot);
    for (int64_t i = length - 1; i >= first; i--, slot.index /= sorted->count)
        word[i] = sorted->letters[slot.index % sorted->count];
}

/* They go to opposite corners, so that a start and a goal are far apart. */
static void place_singles(const struct filler *filler, int at, char *word, int64_t length)
{
    const struct piece *piece = &filler->grammar->pieces[at];
    struct text singles = grammar_text(filler->grammar, piece->singles);
    struct slot slot = filler_slot(filler, at);
    int margin = piece->border != 0;

    for (int64_t i = 0; i < length; i++)
        if (memchr(singles.data, word[i], singles.size))
            word[i] = filler->grammar->pool[piece->alphabet.start];
    for (int64_t i = 0; i < (int64_t)singles.size && margin + i / 2 < length; i++)
        if (slot.index == (i % 2 ? slot.count - 1 - margin : margin))
            word[i % 2 ? length - 1 - margin - i / 2 : margin + i / 2] = singles.data[i];
}

static void draw_border(struct slot slot, char border, char *word, int64_t length)
{
    word[0] = word[length - 1] = border;
    if (slot.index == 0 || slot.index == slot.count - 1)
        memset(word, border, (size_t)length);
}

void filler_write_word(struct filler *filler, int at, char *word, int64_t length)
{
    const struct piece *piece = &filler->grammar->pieces[at];
    struct alphabet sorted = sort_letters(grammar_text(filler->grammar, piece->alphabet));

    write_letters(filler, at, &sorted, word, length);
    make_distinct(filler, at, &sorted, word, length);
    if (piece->border)
        draw_border(filler_slot(filler, at), piece->border, word, length);
    if (piece->singles.size)
        place_singles(filler, at, word, length);
    for (int64_t i = 0; piece->has_spaces && i < length; i++)
        if (word[i] == ' ' && (i == 0 || i == length - 1 || word[i - 1] == ' '))
            word[i] = sorted.letters[sorted.count - 1];
    if (piece->is_numeral && length > 1 && word[0] == '0')
        word[0] = '1';
}
