#include "repair/editing.h"

void editing_add(struct editing *editing, enum blame mends, int rank, int line, struct text old,
                 const char *new)
{
    enum { IDLE = 6 };
    const struct source_edit edit = {old, new, line, rank + IDLE * editing->is_idle[line], mends};

    if (!text_is(old, new) && !memchr(old.data, '\n', old.size) && !strchr(new, '\n'))
        buffer_add_text(&editing->edits, BYTES_OF(edit));
}

void editing_replace(struct editing *editing, int rank, const struct word *first,
                     const struct word *last, const char *new)
{
    editing_add(editing, BLAME_NONE, rank, first->line, words_text(first, last), new);
}

void editing_wrap(struct editing *editing, int rank, const struct word *first,
                  const struct word *last, const char *before, const char *after)
{
    editing_replace(
        editing, rank, first, last,
        work_printf(editing->work, "%s%.*s%s", before, TEXT_ARG(words_text(first, last)), after));
}

void editing_replace_all(struct editing *editing, int rank, const struct word *first,
                         struct text new)
{
    const struct word *last = first;

    for (const struct word *word = first - 1; word->line == first->line; word--)
        if (text_equals(word->text, first->text))
            return;

    struct buffer line = buffer_start(editing->work);
    buffer_add_text(&line, new);
    for (const struct word *word = first + 1; word->line == first->line; word++) {
        if (text_equals(word->text, first->text)) {
            buffer_add_text(&line,
                            text_between(last->text.data + last->text.size, word->text.data));
            buffer_add_text(&line, new);
            last = word;
        }
    }
    if (last != first)
        editing_replace(editing, rank, first, last, buffer_string(&line));
}

bool ends_operand(const struct word *word)
{
    return word->kind == WORD_NAME || word->kind == WORD_NUMBER || word->kind == WORD_STRING ||
           word_is(word, " ) ] ");
}

const struct word *operand_end(const struct word *word)
{
    for (word = word_after(word);
         !word->starts_line && (word_is(word, " ( [ ") || word_is(word, " . -> "));)
        word = word_is(word, " . -> ") ? word + 2 : word_after(word);
    return word - 1;
}

const struct word *operand_start(const struct word *word)
{
    for (;;) {
        bool is_bracket = word->partner && word->partner < word;

        word = is_bracket ? word->partner : word;
        if (is_bracket && !word->starts_line && ends_operand(word - 1))
            word--;
        else if (word_is(word - 1, " . -> "))
            word -= 2;
        else
            return word;
    }
}
