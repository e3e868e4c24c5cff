#include "base/text.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

struct text text_from(const char *string)
{
    return string ? (struct text){string, strlen(string)} : TEXT("");
}

struct text text_start(struct text text, size_t count)
{
    if (count >= text.size)
        return text;
    for (int back = 0; back < 3 && count && (text.data[count] & 0xc0) == 0x80; back++)
        count--;
    return (struct text){text.data, count};
}

bool text_equals(struct text a, struct text b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

bool text_is(struct text text, const char *string)
{
    return text_equals(text, text_from(string));
}

bool text_equals_nocase(struct text a, struct text b)
{
    if (a.size != b.size)
        return false;
    for (size_t i = 0; i < a.size; i++)
        if (lower(a.data[i]) != lower(b.data[i]))
            return false;
    return true;
}

bool text_is_nocase(struct text text, const char *string)
{
    return text_equals_nocase(text, text_from(string));
}

bool text_starts_with(struct text text, const char *prefix)
{
    size_t size = strlen(prefix);

    return text.size >= size && text_is((struct text){text.data, size}, prefix);
}

bool text_ends_with(struct text text, const char *suffix)
{
    size_t size = strlen(suffix);

    return text.size >= size && text_is(text_after(text, text.size - size), suffix);
}

struct text text_trim(struct text text)
{
    while (text.size && is_space(text.data[0]))
        text = text_after(text, 1);
    while (text.size && is_space(text.data[text.size - 1]))
        text.size--;
    return text;
}

struct text text_cut(struct text *rest, char separator)
{
    struct text head = *rest;
    const char *found = rest->size ? memchr(rest->data, separator, rest->size) : NULL;

    if (!found) {
        rest->size = 0;
        return head;
    }
    head.size = (size_t)(found - head.data);
    *rest = text_after(*rest, head.size + 1);
    return head;
}

static bool skip_one_of(struct text *text, char a, char b)
{
    if (!text->size || (text->data[0] != a && text->data[0] != b))
        return false;
    *text = text_after(*text, 1);
    return true;
}

static size_t skip_digits(struct text *text)
{
    size_t count = 0;

    while (count < text->size && is_digit(text->data[count]))
        count++;
    if (count)
        *text = text_after(*text, count);
    return count;
}

bool text_to_integer(struct text text, int64_t *value)
{
    bool negative = text.size && text.data[0] == '-';
    int64_t magnitude = 0;

    skip_one_of(&text, '+', '-');
    for (size_t i = 0; i < text.size; i++) {
        if (!is_digit(text.data[i]))
            return false;
        if (__builtin_mul_overflow(magnitude, 10, &magnitude) ||
            __builtin_add_overflow(magnitude, text.data[i] - '0', &magnitude))
            magnitude = INT64_MAX;
    }
    *value = negative ? -magnitude : magnitude;
    return text.size > 0;
}

static bool is_decimal(struct text text)
{
    skip_one_of(&text, '+', '-');
    size_t digits = skip_digits(&text);
    if (skip_one_of(&text, '.', '.'))
        digits += skip_digits(&text);
    if (skip_one_of(&text, 'e', 'E')) {
        skip_one_of(&text, '+', '-');
        if (!skip_digits(&text))
            return false;
    }
    return digits > 0 && text.size == 0;
}

bool text_to_real(struct text text, double *value)
{
    char copy[2048]; /* the exact expansion of any double has fewer digits */

    /* strtod alone would also take "nan", "inf" and hexadecimal. */
    if (text.size >= sizeof copy || !is_decimal(text))
        return false;
    memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    *value = strtod(copy, NULL);
    return isfinite(*value);
}

int text_hex_digit(char c)
{
    if (is_digit(c))
        return c - '0';
    return lower(c) >= 'a' && lower(c) <= 'f' ? lower(c) - 'a' + 10 : -1;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

enum { LONGEST_NAME = 40 };

/* Fills `letters` with the first characters of a name, in lower case. Returns how many. */
static int spell(struct text name, uint32_t letters[LONGEST_NAME])
{
    int count = 0;

    while (name.size && count < LONGEST_NAME) {
        size_t size = text_utf8_size(name);

        letters[count++] = size > 1 ? text_code_point(name) : (uint32_t)lower(name.data[0]);
        name = text_after(name, size ? size : 1);
    }
    return count;
}

int text_distance(struct text a, struct text b)
{
    int cost[LONGEST_NAME + 1][LONGEST_NAME + 1]; /* from the first i of x to the first j of y */
    uint32_t x[LONGEST_NAME];
    uint32_t y[LONGEST_NAME];
    int height = spell(a, x);
    int width = spell(b, y);

    for (int i = 0; i <= height; i++) {
        for (int j = 0; j <= width; j++) {
            int best = i + j;

            if (i > 0 && j > 0)
                best = least(cost[i - 1][j - 1] + (x[i - 1] != y[j - 1]),
                             least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && x[i - 1] == y[j - 2] && x[i - 2] == y[j - 1])
                best = least(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[height][width];
}

struct nearest nearest_to(struct text given)
{
    return (struct nearest){given, "", INT_MAX};
}

void nearest_consider(struct nearest *nearest, const char *name)
{
    /* Part of a name ("padlock") is as near as one typo. */
    struct text given = nearest->given;
    bool is_part = given.size > 2 && memmem(name, strlen(name), given.data, given.size);
    int distance = is_part ? 1 : text_distance(given, text_from(name));

    if (distance < nearest->distance)
        *nearest = (struct nearest){given, name, distance};
}

uint64_t text_hash(uint64_t hash, struct text text)
{
    for (size_t i = 0; i < text.size; i++)
        hash = (hash ^ (unsigned char)text.data[i]) * UINT64_C(0x100000001b3);
    return hash;
}

size_t text_utf8_size(struct text text)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text.data;

    if (text.size == 0 || bytes[0] < 0x80)
        return text.size > 0;
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
        return 0;

    size_t size = 2 + (size_t)(bytes[0] >= 0xe0) + (size_t)(bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x7fU >> size);

    for (size_t i = 1; i < size; i++) {
        if (i >= text.size || (bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code >= smallest[size] && code <= 0x10ffff && !surrogate ? size : 0;
}

bool text_is_utf8(struct text text)
{
    for (size_t size; text.size && (size = text_utf8_size(text));)
        text = text_after(text, size);
    return text.size == 0;
}

uint32_t text_code_point(struct text text)
{
    size_t size = text_utf8_size(text);
    uint32_t code = (unsigned char)text.data[0] & (size > 1 ? 0x7fU >> size : 0xffU);

    for (size_t i = 1; i < size; i++)
        code = code << 6 | ((unsigned char)text.data[i] & 0x3fU);
    return code;
}

size_t text_printable_size(struct text text)
{
    const unsigned char *bytes = (const unsigned char *)text.data;
    size_t size = text_utf8_size(text);

    if (size == 1 && (bytes[0] < 0x20 || bytes[0] == 0x7f)) /* C0 and DEL */
        return 0;
    if (size == 2 && bytes[0] == 0xc2 && bytes[1] < 0xa0) /* C1 */
        return 0;
    return size;
}

struct excerpt text_excerpt(struct text text)
{
    enum { SHOWN = 48 };
    struct excerpt excerpt;
    size_t used = 0;

    while (text.size && used < SHOWN) {
        size_t size = text_printable_size(text);

        if (size == 0) {
            used +=
                (size_t)snprintf(excerpt.string + used, 5, "\\x%02x", (unsigned char)*text.data);
            size = 1;
        } else {
            memcpy(excerpt.string + used, text.data, size);
            used += size;
        }
        text = text_after(text, size);
    }
    snprintf(excerpt.string + used, 4, "%s", text.size ? "..." : "");
    return excerpt;
}
