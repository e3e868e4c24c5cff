#include "repair/names.h"

#include <ctype.h>

/* How a name is used: by itself (0), with so many indices, with a member, or as one. It is -1 for a
 * function or a type, which we leave alone. */
static int use_of(const struct word *word)
{
    enum { AS_MEMBER = 8, WITH_MEMBER };
    int indices = 0;

    if (word_is(word - 1, " . -> ") && !word_is(word + 1, " ( . ") &&
        islower((unsigned char)word->text.data[0]))
        return AS_MEMBER;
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

bool names_is_being_declared(const struct words *words, const struct word *word)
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
static int find_names(const struct word *from, int use, struct text unwanted,
                      const struct word **others)
{
    int count = 0;

    for (const struct word *other = from; other->kind && count < MOST_OTHER_NAMES; other--) {
        if (word_is(other, " } ") && other->partner) {
            other = other->partner;
            if (word_is(other - 1, " ) ") && other[-1].partner)
                other = other[-1].partner;
        } else if (other->kind == WORD_NAME && use_of(other) == use &&
                   !text_equals(other->text, unwanted) && !is_listed(others, count, other)) {
            others[count++] = other;
        }
    }
    return count;
}

int names_in_place_of(const struct words *words, const struct word *word,
                      const struct word **others)
{
    int use = word->kind == WORD_NUMBER ? 0 : use_of(word);

    return use < 0 || names_is_being_declared(words, word)
               ? 0
               : find_names(word - 1, use, word->text, others);
}

int names_up_to(const struct word *word, const struct word **names)
{
    return find_names(word, 0, TEXT(""), names);
}

bool names_is_size_for(const struct words *words, const struct word *number, int line)
{
    const struct word *name = number - 1;

    if (number->kind != WORD_NUMBER || !word_is(name, " [ "))
        return false;
    for (name--; word_is(name, " ] ") && name->partner;)
        name = name->partner - 1;
    for (const struct word *word = words->first; word != words->end; word++)
        if (word->line == line && text_equals(word->text, name->text))
            return true;
    return false;
}

struct function {
    const struct word *name;
    const struct word *end;
    bool is_called;
};

const struct word *names_function_end(const struct word *name)
{
    if (name->kind != WORD_NAME || !word_is(name + 1, " ( ") || word_is(name - 1, " new "))
        return NULL;

    const struct word *brace = word_after(name + 1);
    brace += word_is(brace, " throws ") ? 2 : word_is(brace, " const ");
    return word_is(brace, " { ") ? brace->partner : NULL;
}

/* Calls each function that these words name. `calls` has room for all functions. */
static void add_calls(struct function *functions, struct function **calls, int *count,
                      const struct word *word, const struct word *end)
{
    for (; word < end; word++) {
        for (struct function *at = functions; word_is(word + 1, " ( ) , ") && at->name; at++) {
            if (!at->is_called && text_equals(at->name->text, word->text)) {
                at->is_called = true;
                calls[(*count)++] = at;
            }
        }
    }
}

const bool *names_find_idle_lines(struct work *work, const struct words *words)
{
    enum { MOST_FUNCTIONS = 500 };
    static const char by_the_runtime[] = " main run compare compareTo equals hashCode toString ";
    struct function *functions = work_alloc(work, MOST_FUNCTIONS + 1, sizeof *functions);
    struct function *calls[MOST_FUNCTIONS];
    bool *is_idle = work_alloc(work, (size_t)words->end[-1].line + 1, sizeof *is_idle);
    int count = 0;
    int called = 0;

    for (const struct word *word = words->first; word < words->end && count < MOST_FUNCTIONS;
         word++) {
        const struct word *end = names_function_end(word);

        if (!end)
            continue;
        functions[count] = (struct function){word, end, word_is(word, by_the_runtime)};
        if (functions[count].is_called)
            calls[called++] = &functions[count];
        count++;
        word = end;
    }
    for (int i = 0; i <= count; i++)
        add_calls(functions, calls, &called, i ? functions[i - 1].end : words->first,
                  i < count ? functions[i].name : words->end);
    for (int i = 0; i < called; i++)
        add_calls(functions, calls, &called, calls[i]->name, calls[i]->end);
    for (const struct function *at = functions; at->name; at++)
        for (int line = at->name->line; line <= at->end->line; line++)
            is_idle[line] = !at->is_called;
    return is_idle;
}
