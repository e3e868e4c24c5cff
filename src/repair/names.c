#include "repair/names.h"

#include <ctype.h>

/* How a name is used: by itself (0), with so many indices, or with a member. It is -1 for a
 * function, a type or a member, which we leave alone. */
static int use_of(const struct word *word)
{
    enum { WITH_MEMBER = 9 };
    int indices = 0;

    if (word_is(word - 1, " . -> :: new class def import ") || word_is(word + 1, " ( :: ") ||
        (word[1].kind == WORD_NAME && !word[1].starts_line) || word->in_directive)
        return -1;
    if (word_is(word + 1, " . -> "))
        return isupper((unsigned char)word->text.data[0]) && word->text.size > 3 ? -1 : WITH_MEMBER;
    for (word++; word_is(word, " [ ") && word->partner && !word->starts_line;
         word = word_after(word))
        indices++;
    return indices;
}

static bool is_being_declared(const struct words *words, const struct word *word)
{
    return word->kind == WORD_NAME && !words->syntax->is_indented &&
           !word_is(word - 1, " return else case ") &&
           (word[-1].kind == WORD_NAME || word[-1].kind == WORD_KEYWORD ||
            word_is(word - 1, " ] "));
}

static bool is_listed(const struct word *const *others, int count, const struct word *word)
{
    while (count > 0 && !text_equals(others[count - 1]->text, word->text))
        count--;
    return count > 0;
}

/* A name that has been used before, outside any block that has ended since, is in scope. */
int names_in_place_of(const struct words *words, const struct word *word,
                      const struct word **others)
{
    int use = word->kind == WORD_NUMBER ? 0 : use_of(word);
    int count = 0;

    if (use < 0 || is_being_declared(words, word))
        return 0;
    for (const struct word *other = word - 1; other->kind && count < MOST_OTHER_NAMES; other--) {
        if (word_is(other, " } ") && other->partner) {
            other = other->partner;
            if (word_is(other - 1, " ) ") && other[-1].partner)
                other = other[-1].partner;
        } else if (other->kind == WORD_NAME && use_of(other) == use &&
                   !text_equals(other->text, word->text) && !is_listed(others, count, other)) {
            others[count++] = other;
        }
    }
    return count;
}
