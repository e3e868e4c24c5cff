#include "layout/literals.h"

#include <ctype.h>
#include <sys/param.h>

/* What is past 64 bits stays there, so that nothing overflows. */
#define TOO_GREAT ((__int128)INT64_MAX + 2)

enum { MOST_NESTING = 4 };

void literals_add(struct literals *literals, int64_t value)
{
    int at = 0;

    while (at < literals->count && literals->values[at] < value)
        at++;
    if (literals->count == MOST_LITERALS || (at < literals->count && literals->values[at] == value))
        return;
    memmove(&literals->values[at + 1], &literals->values[at],
            (size_t)(literals->count++ - at) * sizeof value);
    literals->values[at] = value;
}

static int peek(struct text text, size_t at)
{
    return at < text.size ? (unsigned char)text.data[at] : 0;
}

static bool take(struct text *rest, const char *prefix)
{
    struct text text = *rest;

    while (peek(text, 0) == ' ')
        text = text_after(text, 1);
    if (!text_starts_with(text, prefix))
        return false;
    *rest = text_after(text, strlen(prefix));
    return true;
}

static void skip_name(struct text *rest)
{
    while (isalnum(peek(*rest, 0)) || peek(*rest, 0) == '_')
        *rest = text_after(*rest, 1);
}

static __int128 times(__int128 a, __int128 b)
{
    return MIN(a * b, TOO_GREAT);
}

static __int128 power(__int128 base, __int128 exponent)
{
    __int128 value = 1;

    for (int i = 0; i < MIN(exponent, 64); i++)
        value = times(value, base);
    return value;
}

/* Adds digits to the end of *value, and returns how many there were. */
static int take_digits(struct text *rest, int base, __int128 *value)
{
    for (int count = 0;; count++) {
        size_t mark = count && (peek(*rest, 0) == '\'' || peek(*rest, 0) == '_');
        int digit = text_hex_digit((char)peek(*rest, mark));

        if (digit < 0 || digit >= base)
            return count;
        *value = MIN(*value * base + digit, TOO_GREAT);
        *rest = text_after(*rest, mark + 1);
    }
}

static bool take_literal(struct text *rest, __int128 *value)
{
    int base = take(rest, "0x") ? 16 : 10;
    __int128 fraction = 0;
    __int128 exponent = 0;
    int decimals = 0;

    *value = 0;
    if (!take(rest, "") || !take_digits(rest, base, value))
        return false;
    if (peek(*rest, 0) == '.' && isdigit(peek(*rest, 1)) && take(rest, "."))
        decimals = take_digits(rest, 10, &fraction);
    if (tolower(peek(*rest, 0)) == 'e') {
        *rest = text_after(*rest, 1 + (peek(*rest, 1) == '+'));
        take_digits(rest, 10, &exponent);
    }
    *value = MIN(times(*value, power(10, exponent)) +
                     fraction * power(10, exponent) / power(10, decimals),
                 TOO_GREAT);
    skip_name(rest); /* LL */
    return true;
}

static bool take_sum(struct text *rest, __int128 *value, int nesting);

static bool take_atom(struct text *rest, __int128 *value, int nesting)
{
    static const struct {
        const char *name;
        int64_t value;
    } names[] = {
        {"INT_MAX", INT32_MAX},           {"INT_MIN", INT32_MAX + 1LL},
        {"INT32_MAX", INT32_MAX},         {"UINT_MAX", UINT32_MAX},
        {"LLONG_MAX", INT64_MAX},         {"LLONG_MIN", INT64_MAX},
        {"LONG_MAX", INT64_MAX},          {"INT64_MAX", INT64_MAX},
        {"Integer.MAX_VALUE", INT32_MAX}, {"Long.MAX_VALUE", INT64_MAX},
        {"<int>::max()", INT32_MAX},      {"<int>::min()", INT32_MAX + 1LL},
        {"long>::max()", INT64_MAX},
    };
    struct text text = *rest;
    bool found = nesting < MOST_NESTING && take(&text, "(")
                     ? take_sum(&text, value, nesting + 1) && take(&text, ")")
                     : take_literal(&text, value);

    for (size_t i = 0; i < COUNT_OF(names) && !found; i++) {
        text = *rest;
        found = take(&text, names[i].name);
        *value = names[i].value;
    }
    if (found)
        *rest = text;
    return found;
}

static bool take_power(struct text *rest, __int128 *value, int nesting)
{
    __int128 exponent;

    if (!take_atom(rest, value, nesting))
        return false;

    struct text text = *rest;
    if (take(&text, "**") && take_atom(&text, &exponent, nesting))
        *value = power(*value, exponent);
    else if (text = *rest, take(&text, "<<") && take_atom(&text, &exponent, nesting))
        *value = times(*value, power(2, exponent));
    else
        return true;
    *rest = text;
    return true;
}

/* Only something smaller is added or taken away: "1-1000" is two numbers. */
static bool take_sum(struct text *rest, __int128 *value, int nesting)
{
    __int128 other;

    if (!take_power(rest, value, nesting))
        return false;
    for (struct text text = *rest; take(&text, "*") && take_power(&text, &other, nesting);
         *rest = text)
        *value = times(*value, other);

    struct text text = *rest;
    int sign = take(&text, "+") ? 1 : -take(&text, "-");
    if (sign && take_power(&text, &other, nesting) && other < *value && *value < TOO_GREAT) {
        *value += sign * other;
        *rest = text;
    }
    return true;
}

/* In Python, // divides; in C, # starts a definition. */
static bool skip_comment(struct text *rest, bool has_semicolons)
{
    if (text_starts_with(*rest, has_semicolons ? "//" : "#")) {
        text_cut(rest, '\n');
        return true;
    }
    if (!has_semicolons || !text_starts_with(*rest, "/* "))
        return false;
    while (rest->size && !text_starts_with(*rest, "*/"))
        *rest = text_after(*rest, 1);
    return true;
}

void literals_scan(struct work *work, struct literals *literals, struct text source)
{
    bool has_semicolons = source.size && memmem(source.data, source.size, ";\n", 2);
    bool in_string = false;

    while (source.size) {
        struct text start = source;
        int first = peek(source, 0);
        __int128 value;

        work_tick(work, 256);
        in_string = first != '\n' && in_string != (first == '"');
        if (!in_string && skip_comment(&source, has_semicolons))
            continue;
        if (first != ' ' && take_sum(&source, &value, 0)) {
            if (value < TOO_GREAT)
                literals_add(literals, (int64_t)MIN(value, INT64_MAX));
            continue;
        }
        skip_name(&source);
        if (source.size == start.size)
            source = text_after(source, 1);
    }
}
