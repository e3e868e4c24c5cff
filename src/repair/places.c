/* Where the words leave any doubt, there is no place. An edit there is compiled by itself. */
#include "repair/places.h"

#include "base/buffer.h"

static void add(struct buffer *places, const struct word *first, const struct word *end,
                bool is_statement)
{
    const struct source_place place = {first, end - 1, is_statement};

    if (first < end && places->size < MOST_PLACES * sizeof place)
        buffer_add_text(places, BYTES_OF(place));
}

/* The first of those words that is in no bracket, or `end`. */
static const struct word *find(const struct word *word, const struct word *end, const char *list)
{
    while (word < end && !word_is(word, list))
        word = word_after(word);
    return word < end ? word : end;
}

static const struct word *find_anywhere(const struct word *word, const struct word *end,
                                        const char *list)
{
    while (word < end && !word_is(word, list))
        word++;
    return word;
}

/* Returns the start of the next statement. */
static const struct word *add_indented(struct buffer *places, const struct word *first)
{
    const struct word *end = first + 1;

    while (end->kind && !end->starts_line)
        end++;

    const struct word *colon = find(first, end, " : ");
    if (word_is(first, " if elif while "))
        add(places, first + 1, colon, false);
    else if (word_is(first, " for "))
        add(places, find(first, colon, " in ") + 1, colon, false);
    else if (!word_is(first,
                      " def class else try except finally with import from global nonlocal @ ") &&
             !word_is(end - 1, " : "))
        add(places, first, end, true);
    return word_is(first, " if elif while for def class else try except finally with ") &&
                   colon < end
               ? colon + 1
               : end;
}

/* What each `=` of a declaration or an assignment gives. */
static void add_values(struct buffer *places, const struct word *first, const struct word *end)
{
    for (const struct word *sign; (sign = find(first, end, " = ")) < end;) {
        first = word_is(sign + 1, " new ") ? end : find(sign, end, " , ");
        add(places, sign + 1, first, false);
    }
}

static void add_header(struct buffer *places, const struct word *open)
{
    const struct word *end = open->partner;
    const struct word *semicolon = find(open + 1, end, " ; ");

    if (find_anywhere(open, end, " { ") < end)
        return;
    if (word_is(open - 1, " for ") && semicolon < end) {
        add_values(places, open + 1, semicolon);
        add(places, semicolon + 1, find(semicolon + 1, end, " ; "), false);
    } else if (word_is(open - 1, " if while ") && semicolon == end &&
               open + 2 < end + !word_is(open + 1, " true 1 ")) {
        add(places, open + 1, end, false);
    }
}

/* Braces round a declaration would end its scope, and round a first assignment to a name they
 * would let an edit leave that name unset. */
static bool is_plain_statement(const struct word *first, const struct word *end)
{
    if (word_is(first, " break continue ++ -- cout cin "))
        return true;
    if (first->kind != WORD_NAME ||
        !word_is(first + 1, " [ ( . -> ++ -- += -= *= /= %= |= &= ^= <<= >>= ") ||
        word_is(first + 2, " ] "))
        return false;
    for (const struct word *word = first; word < end; word = word_after(word))
        if (word->kind == WORD_NAME && word > first &&
            (word[-1].kind == WORD_NAME ||
             (word_is(word - 1, " > ") && word < find(first, end, " = "))))
            return false;
    return true;
}

static const struct word *find_end(const struct words *words, const struct word *first)
{
    const struct word *end = first;

    while (end->kind && !word_is(end, " ; { } ) ] ") && !end->in_directive &&
           !(words->syntax->ends_at_line && end > first && end->starts_line &&
             end->kind != WORD_MARK &&
             (end[-1].kind != WORD_MARK || word_is(end - 1, " ) ] ++ -- "))))
        end = word_after(end);
    return end;
}

static const struct word *add_braced(struct buffer *places, const struct words *words,
                                     const struct word *first, bool may_add)
{
    if (first->in_directive || word_is(first, " ; { } ) ] else do "))
        return first + 1;
    if (word_is(first, " case default "))
        return find(first, words->end, " : -> ") + 1;
    if (word_is(first, " if while for switch ") && first[1].partner > first) {
        add_header(places, first + 1);
        return word_after(first + 1);
    }

    const struct word *end = find_end(words, first);
    const struct word *brace = find_anywhere(first, end, " { ");
    if (brace < end || word_is(end, " { "))
        return brace;
    if (!may_add || (!words->syntax->ends_at_line && word_is(first, " const constexpr static ")))
        return end;
    if (word_is(first, " return "))
        add(places, first + 1, end, false);
    else if (is_plain_statement(first, end) && (word_is(end, " ; ") || words->syntax->ends_at_line))
        add(places, first, end, true);
    else
        add_values(places, first, end);
    return end;
}

struct source_places source_places_find(struct work *work, const struct words *words)
{
    struct buffer places = buffer_start(work);
    const struct word *body_end = words->first; /* of the outermost function */

    for (const struct word *word = words->first; word < words->end;) {
        if (word >= body_end && word_is(word, " { ") && word->partner &&
            (word_is(word - 1, " ) const ") || word_is(word - 2, " throws ")))
            body_end = word->partner;
        word =
            words->syntax->is_indented
                ? add_indented(&places, word)
                : add_braced(&places, words, word, word < body_end || words->syntax->ends_at_line);
    }
    return (struct source_places){(int)(places.size / sizeof(struct source_place)),
                                  (struct source_place *)places.data};
}
