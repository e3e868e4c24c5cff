#include "input/tidy.h"

#include "input/token.h"

struct text tidy_next_line(struct text *rest)
{
    struct text line = {rest->data, 0};

    while (line.size < rest->size && line.data[line.size] != '\n' && line.data[line.size] != '\r')
        line.size++;
    *rest = text_after(*rest, line.size);
    if (rest->size)
        *rest = text_after(*rest, text_starts_with(*rest, "\r\n") ? 2 : 1);
    return line;
}

struct text tidy_line_end(struct text line)
{
    while (text_ends_with(line, " ") || text_ends_with(line, "\t"))
        line.size--;
    return line;
}

static void add_tokens(struct buffer *out, struct text line)
{
    size_t start = out->size;

    for (struct text token; (token = token_next(out->work, &line)).size;) {
        if (out->size > start)
            buffer_add_char(out, ' ');
        buffer_add_text(out, token);
    }
}

struct text tidy(struct work *work, struct text text, enum tidiness degree)
{
    struct buffer out = buffer_start(work);
    size_t kept = 0; /* up to the end of the last line that counts */

    buffer_room(&out, text.size + 1);
    text.size -= text_ends_with(text, "\x1a"); /* DOS's end of a file */
    while (text.size) {
        struct text line = tidy_next_line(&text);
        size_t start = out.size;

        if (degree == TIDY_SPACES)
            add_tokens(&out, line);
        else
            buffer_add_text(&out, degree == TIDY_LINE_ENDS ? line : tidy_line_end(line));

        bool counts = out.size > start || degree < TIDY_MARGINS;
        if (counts || (degree == TIDY_MARGINS && kept))
            buffer_add_char(&out, '\n');
        kept = counts ? out.size : kept;
        work_tick(work, 8 + (int64_t)line.size);
    }
    return (struct text){out.data, kept};
}
