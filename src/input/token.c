#include "input/token.h"

#include <string.h>

static size_t unicode_blank_size(struct text text)
{
    static const char *const blanks[] = {
        "\u00a0",
        "\u2002",
        "\u2003",
        "\u2007",
        "\u2009",
        "\u200b",
        "\u200e",
        "\u2028",
        "\u202f",
        "\u2060",
        "\u3000",
        "\ufeff",
        "\xa0" /* no-break, in Latin-1 */,
    };

    for (size_t i = 0; i < COUNT_OF(blanks); i++)
        if (text.data[0] == blanks[i][0] && text_starts_with(text, blanks[i]))
            return strlen(blanks[i]);
    return 0;
}

static bool is_ascii_blank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* A DOS file may end with Ctrl-Z, and an editor may have put a line end after that. */
static bool is_end_of_dos_file(struct text text)
{
    size_t at = 1;

    if (text.data[0] != '\x1a')
        return false;
    while (at < text.size && is_ascii_blank(text.data[at]))
        at++;
    return at == text.size;
}

/* The size of the blank that starts a text which is not empty, or 0. */
static size_t blank_size(struct text text)
{
    if ((unsigned char)text.data[0] >= 0x80)
        return unicode_blank_size(text);
    return is_ascii_blank(text.data[0]) || is_end_of_dos_file(text);
}

void token_skip_blanks(struct work *work, struct text *rest)
{
    for (size_t size; rest->size && (size = blank_size(*rest)) > 0; work_tick(work, 1))
        *rest = text_after(*rest, size);
}

struct text token_next(struct work *work, struct text *rest)
{
    token_skip_blanks(work, rest);

    struct text token = {rest->data, 0};
    for (; rest->size && !blank_size(*rest); work_tick(work, 1)) {
        size_t size = (unsigned char)rest->data[0] < 0x80 ? 0 : text_utf8_size(*rest);

        size += size == 0;
        token.size += size;
        *rest = text_after(*rest, size);
    }
    return token;
}

const char *token_remark(struct work *work, struct text text)
{
    enum { SEARCHED = 64 }; /* a message shows no more than this */

    for (size_t at = 0; at < text.size && at < SEARCHED; at++) {
        struct text rest = text_after(text, at);
        uint32_t code = text_code_point(rest);

        if (code < 0x80)
            continue;
        rest.size = text_utf8_size(rest);
        if (rest.size == 0)
            return SAY(work->language, " (the text is not UTF-8)", "(UTF-8이 아닌 텍스트)");
        return work_printf(work, SAY(work->language, " (%s is U+%04X)", "(%s = U+%04X)"),
                           text_excerpt(rest).string, (unsigned)code);
    }
    return "";
}

const char *token_quote(struct work *work, struct text text)
{
    return work_printf(work, "\"%s\"%s", text_excerpt(text).string, token_remark(work, text));
}

void token_first_difference(struct work *work, struct text expected, struct text actual,
                            struct text *wanted, struct text *found)
{
    do {
        *wanted = token_next(work, &expected);
        *found = token_next(work, &actual);
    } while (wanted->size && text_equals(*wanted, *found));
}
