#include "judge/neighbour.h"

#include <inttypes.h>

/* How a number changes. A letter becomes the first, second, ... of the other letters in the text.
 */
static const int64_t changes[] = {1, -1, 2, -2, 3, -3};

/* Walks through the numbers and the letters of a text. */
struct walk {
    struct text rest;
    struct text word; /* what is left of the token in hand */
    size_t tokens;
    int line;
    int place;
    int letter;
};

/* The next number or letter, or the empty text. */
static struct text next_value(struct walk *walk, int64_t *number, bool *is_number)
{
    *is_number = false;
    if (walk->word.size == 0) {
        for (; walk->rest.size && walk->rest.data[0] <= ' ';
             walk->rest = text_after(walk->rest, 1)) {
            walk->line += walk->rest.data[0] == '\n';
            walk->place *= walk->rest.data[0] != '\n';
        }
        walk->word = (struct text){walk->rest.data, 0};
        while (walk->word.size < walk->rest.size && walk->rest.data[walk->word.size] > ' ')
            walk->word.size++;
        walk->rest = text_after(walk->rest, walk->word.size);
        walk->tokens++;
        walk->place++;
        walk->letter = 0;
        *is_number = walk->word.size <= 18 && text_to_integer(walk->word, number);
    }

    struct text value = {walk->word.data, *is_number || !walk->word.size ? walk->word.size : 1};
    walk->word = text_after(walk->word, value.size);
    walk->letter++;
    return value;
}

static int count_values(struct text raw)
{
    struct walk walk = {.rest = raw};
    int64_t number;
    bool is_number;
    int count = 0;

    while (next_value(&walk, &number, &is_number).size)
        count++;
    return count;
}

int count_neighbours(struct text raw)
{
    return count_values(raw) * (int)COUNT_OF(changes);
}

static struct text other_letter(struct text raw, char letter, int which)
{
    bool met[128] = {false};

    for (const char *c = raw.data; c != raw.data + raw.size; c++) {
        if (*c <= ' ' || *c == letter || (*c >= '0' && *c <= '9') || met[*c & 127])
            continue;
        if (which-- == 0)
            return (struct text){c, 1};
        met[*c & 127] = true;
    }
    return TEXT("");
}

struct neighbour neighbour_numbered(struct work *work, struct text raw, int number)
{
    struct neighbour neighbour = {.raw = TEXT("")};
    struct walk walk = {.rest = raw, .line = 1};
    int values = count_values(raw);
    int64_t value = 0;
    bool is_number = false;

    work_tick(work, 8 * (int64_t)raw.size);
    if (values == 0 || number / values >= (int)COUNT_OF(changes))
        return neighbour;
    for (int i = 0; i < number % values; i++)
        next_value(&walk, &value, &is_number);
    neighbour.before = next_value(&walk, &value, &is_number);
    neighbour.after =
        is_number ? text_from(work_printf(work, "%" PRId64, value + changes[number / values]))
                  : other_letter(raw, neighbour.before.data[0], number / values);
    if (neighbour.after.size == 0)
        return neighbour;

    struct buffer text = buffer_start(work);
    buffer_add_text(&text, text_between(raw.data, neighbour.before.data));
    buffer_add_text(&text, neighbour.after);
    buffer_add_text(
        &text, text_between(neighbour.before.data + neighbour.before.size, raw.data + raw.size));
    neighbour.raw = buffer_text(&text);
    neighbour.token = walk.tokens - 1;
    neighbour.line = walk.line;
    neighbour.place = walk.place;
    neighbour.letter = walk.letter > 1 || walk.word.size ? walk.letter : 0;
    return neighbour;
}
