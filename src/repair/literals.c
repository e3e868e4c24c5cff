/* The edits of numbers and strings. */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/param.h>

#include "repair/editing.h"

/* A constant may be wrong by just as much as the answer is. */
static void correct_number(struct editing *editing, const struct word *word, int64_t value)
{
    enum { MOST_DIGITS = 17 };
    int64_t wanted;
    int64_t found;

    if (editing->wanted.size <= MOST_DIGITS && text_to_integer(editing->wanted, &wanted) &&
        editing->found.size <= MOST_DIGITS && text_to_integer(editing->found, &found) &&
        llabs(wanted - found) > 2)
        editing_replace(editing, value == found && value > 1 ? 0 : 5, word, word,
                        work_printf(editing->work, "%" PRId64, value + wanted - found));
}

void edit_number(struct editing *editing, const struct word *word)
{
    static const char *const primes[] = {"998244353", "1000000007"};
    struct work *work = editing->work;
    int64_t value = 0;
    struct text digits = text_replace(work, word->text, "_", "");
    bool is_plain = digits.size < 18 && text_to_integer(digits, &value);

    if (word_is(word + 1, " ** ") && word[2].kind == WORD_NUMBER)
        editing_replace(editing, 1, word, word + 2, editing->words->syntax->huge);
    if (!is_plain || value >= 99)
        editing_replace(editing, 1, word, word, editing->words->syntax->huge);
    if (!is_plain)
        return;
    correct_number(editing, word, value);
    for (size_t i = 0; i < COUNT_OF(primes); i++)
        if (value % 10 && word->text.size > 7 && word->text.size < 12)
            editing_replace(editing, 1, word, word, primes[i]);
    if (word_is(word - 1, " ** "))
        editing_wrap(editing, 3, word, word, "", " + 1");
    if (word_is(word - 1, " - ") && !ends_operand(word - 2))
        editing_replace(editing, 3, word - 1, word, "0");
    if (value >= 10)
        editing_add(editing, BLAME_INDEX, 3, word->line, word->text,
                    work_printf(work, "%.*s00", TEXT_ARG(word->text)));
    editing_add(editing, BLAME_INDEX, 1, word->line, word->text,
                work_printf(work, "%" PRId64, value + 1));
    editing_replace(editing, value ? 1 : 2, word, word, work_printf(work, "%" PRId64, value - 1));
    if (value >= 3) {
        editing_add(editing, BLAME_INDEX, 2, word->line, word->text,
                    work_printf(work, "%" PRId64, value * 10));
        editing_add(editing, BLAME_INDEX, 3, word->line, word->text,
                    work_printf(work, "%" PRId64, value * 2));
        editing_replace(editing, 4, word, word, "0");
    }
    if (value >= 99)
        editing_replace(editing, 2, word, word, "1000000000");
    editing_replace(editing, 4, word, word, work_printf(work, "%" PRId64, value + 2));
}

/* Leaves what differs between what the two begin and end with. */
static void trim_to_difference(struct text *one, struct text *other)
{
    while (one->size && other->size && one->data[0] == other->data[0])
        *one = text_after(*one, 1), *other = text_after(*other, 1);
    while (one->size && other->size && one->data[one->size - 1] == other->data[other->size - 1])
        one->size--, other->size--;
}

/* If the string holds the wrong token, puts the right one there. */
static bool correct_string(struct editing *editing, const struct word *word, struct text found,
                           struct text wanted)
{
    enum { LONGEST = 40 };
    const char *at = found.size && found.size < LONGEST && wanted.size < LONGEST
                         ? memmem(word->text.data + 1, word->text.size - 1, found.data, found.size)
                         : NULL;

    if (at)
        editing_add(editing, BLAME_NONE, 0, word->line, (struct text){at, found.size},
                    text_to_string(editing->work, wanted));
    return at;
}

/* Whether one becomes the other by the case of its letters, or by a slip within two letters. */
static bool is_misspelling(struct text own, struct text right)
{
    enum { SHORTEST = 4, WIDEST_SLIP = 2 };

    if (text_equals_nocase(own, right))
        return true;
    if (own.size < SHORTEST)
        return false;
    trim_to_difference(&own, &right);
    return own.size <= WIDEST_SLIP && right.size <= WIDEST_SLIP;
}

/* A string that the input is compared with may be a misspelling of a word there, or a letter in the
 * wrong case. */
static void respell_string(struct editing *editing, const struct word *word)
{
    enum { MOST_BYTES = 500 };
    const struct text own = {word->text.data + 1, word->text.size - 2};
    struct text rest = {editing->input.data, MIN(editing->input.size, MOST_BYTES)};

    if (own.size == 1 && isalpha((unsigned char)own.data[0]))
        editing_add(editing, BLAME_NONE, 2, word->line, own,
                    work_printf(editing->work, "%c", own.data[0] ^ ('a' - 'A')));
    while (own.size > 1 && rest.size) {
        for (struct text line = text_cut(&rest, '\n'); line.size;) {
            struct text token = text_cut(&line, ' ');

            if (is_misspelling(own, token))
                editing_add(editing, BLAME_NONE, 1, word->line, own,
                            text_to_string(editing->work, token));
        }
    }
}

/* Gives the line's strings the letter case of the right answer, as "Yes" has it for "NO". */
static void recase_line(struct editing *editing, const struct word *first)
{
    const struct text wanted = editing->wanted;
    const struct word *last = first;

    for (const struct word *word = first; word->line == first->line; word++)
        last = word->kind == WORD_STRING ? word : last;

    char *line = text_to_string(editing->work, words_text(first, last));
    for (const struct word *word = first; word <= last; word++) {
        char *letters = line + (word->text.data - first->text.data) + 1;

        for (size_t i = 0; word->kind == WORD_STRING && isalpha((unsigned char)letters[i]); i++)
            letters[i] = (char)(isupper((unsigned char)wanted.data[i ? wanted.size - 1 : 0])
                                    ? toupper(letters[i])
                                    : tolower(letters[i]));
    }
    if (last != first)
        editing_replace(editing, 0, first, last, line);
}

void edit_string(struct editing *editing, const struct word *word)
{
    enum { MOST_OTHERS = 4 };
    struct work *work = editing->work;
    const char *at = memmem(word->text.data, word->text.size, "%d", 2);
    struct text found = editing->found;
    struct text wanted = editing->wanted;
    int others = 0;

    if (!correct_string(editing, word, found, wanted)) {
        trim_to_difference(&found, &wanted);
        correct_string(editing, word, found, wanted);
    }
    if (word->text.size > 2)
        respell_string(editing, word);
    if (text_is(word->text, "\" \"") || text_is(word->text, "' '"))
        editing_replace(editing, 2, word, word, "\"\"");
    if (editing->wanted.size && text_equals_nocase(editing->found, editing->wanted))
        recase_line(editing, word);
    if (word_is(word, " \"\" \",\" '' ',' ") || text_is(word->text, "\", \"")) {
        editing_replace(editing, 2, word, word, "\" \"");
        editing_replace_all(editing, 2, word, TEXT("\" \""));
    }
    if (at)
        editing_add(editing, BLAME_OVERFLOW, 3, word->line, (struct text){at, 2}, "%lld");
    for (const struct word *other = editing->words->first;
         other != editing->words->end && others < MOST_OTHERS; other++) {
        if (other->kind == WORD_STRING && other->text.data[0] == word->text.data[0] &&
            !other->in_directive && !text_equals(other->text, word->text) &&
            abs(other->line - word->line) < 15) {
            editing_replace(editing, 3, word, word, text_to_string(work, other->text));
            others++;
        }
    }
}
