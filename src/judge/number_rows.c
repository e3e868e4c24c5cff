#include "judge/number_rows.h"

struct finder {
    int width;
    bool follows; /* the last thing met was a row */
    struct buffer numbers;
    struct buffer flags;
};

static bool is_among(char c, const char *characters)
{
    return c && strchr(characters, c);
}

/* Takes the next word, or the empty text at the end. */
static struct text next_word(struct text *rest, const char *separators)
{
    while (rest->size && is_among(rest->data[0], separators))
        *rest = text_after(*rest, 1);

    struct text word = {rest->data, 0};
    while (word.size < rest->size && !is_among(rest->data[word.size], separators))
        word.size++;
    *rest = text_after(*rest, word.size);
    return word;
}

/* Adds the text as a row, if it is one. */
static void consider(struct finder *finder, struct text text)
{
    size_t before = finder->numbers.size;
    int count = 0;
    int64_t number;

    for (struct text word; count >= 0 && (word = next_word(&text, " \t\r\n,")).size;) {
        count = text_to_integer(word, &number) ? count + 1 : -1;
        buffer_add_text(&finder->numbers, BYTES_OF(number));
    }
    if (count == finder->width)
        buffer_add_char(&finder->flags, finder->follows);
    else
        finder->numbers.size = before;
    finder->follows = count == finder->width;
}

static struct text after_label(struct text line)
{
    for (size_t at = line.size; at > 0; at--)
        if (is_among(line.data[at - 1], ":="))
            return text_after(line, at);
    return line;
}

/* The size of the list without inner lists that starts the text, or 0. It may span lines. */
static size_t flat_list_size(struct text text)
{
    size_t size = 1;

    while (size < text.size && is_among(text.data[size], "0123456789-, \t\r\n"))
        size++;
    return size < text.size && text.data[size] == ']' ? size + 1 : 0;
}

struct number_rows number_rows_in(struct work *work, struct text text, int width)
{
    struct finder finder = {width, false, buffer_start(work), buffer_start(work)};

    while (text.size) {
        struct text line = text_cut(&(struct text){text.data, text.size}, '\n');
        const char *bracket = memchr(line.data, '[', line.size);

        work_tick(work, 4 + (int64_t)line.size);
        if (!bracket) {
            text_cut(&text, '\n');
            if (next_word(&(struct text){line.data, line.size}, " \t\r],").size)
                consider(&finder, after_label(line));
            continue;
        }
        text = text_after(text, (size_t)(bracket - text.data));

        size_t size = flat_list_size(text);
        if (size)
            consider(&finder, (struct text){text.data + 1, size - 2});
        text = text_after(text, size ? size : 1);
    }
    return (struct number_rows){(int)finder.flags.size, width, (const int64_t *)finder.numbers.data,
                                (const bool *)finder.flags.data};
}
