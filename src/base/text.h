/* Text that somebody else owns: a pointer and a size. It may hold any byte, NUL included. */
#ifndef GAVEL_BASE_TEXT_H
#define GAVEL_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

struct text {
    const char *data;
    size_t size;
};

#define TEXT(literal) ((struct text){"" literal, sizeof(literal) - 1})

/* The bytes that hold a variable. */
#define BYTES_OF(variable) ((struct text){(const char *)&(variable), sizeof(variable)})

/* The two arguments that "%.*s" takes. */
#define TEXT_ARG(text) (int)(text).size, (text).data

/* A C string as text. NULL gives the empty text. */
struct text text_from(const char *string);

static inline struct text text_between(const char *start, const char *end)
{
    return (struct text){start, (size_t)(end - start)};
}

/* What follows the first `count` bytes, which must be there. */
static inline struct text text_after(struct text text, size_t count)
{
    return (struct text){text.data + count, text.size - count};
}

/* At most its first `count` bytes, without cutting a UTF-8 character in two. */
struct text text_start(struct text text, size_t count);

bool text_equals(struct text a, struct text b);
bool text_is(struct text text, const char *string);
bool text_equals_nocase(struct text a, struct text b);
bool text_is_nocase(struct text text, const char *string);
bool text_starts_with(struct text text, const char *prefix);
bool text_ends_with(struct text text, const char *suffix);

/* Without the spaces, tabs and line ends at either end. */
struct text text_trim(struct text text);

/* Returns what precedes the first `separator`, or all of *rest, and moves *rest past it. */
struct text text_cut(struct text *rest, char separator);

/* Reads the whole text as a decimal integer with an optional sign. False if it is anything else.
 * A number past 64 bits becomes the nearest that fits, which no range check lets through. */
bool text_to_integer(struct text text, int64_t *value);

/* Reads the whole text as a finite decimal number: sign, digits with a point, exponent. */
bool text_to_real(struct text text, double *value);

/* The value of a hexadecimal digit, or -1. */
int text_hex_digit(char c);

/* How many typos (a character added, dropped or changed, or two swapped) lie between two
 * names, whatever the letter case. */
int text_distance(struct text a, struct text b);

/* For suggesting a name in place of an unknown one: consider each that is known. */
struct nearest {
    struct text given;
    const char *name;
    int distance;
};
struct nearest nearest_to(struct text given);
void nearest_consider(struct nearest *nearest, const char *name);

/* FNV-1a. Start from TEXT_HASH_START, or from an earlier result to hash a sequence. */
#define TEXT_HASH_START UINT64_C(0xcbf29ce484222325)
uint64_t text_hash(uint64_t hash, struct text text);

/* The size of the well-formed UTF-8 character that starts `text`, or 0 if none does. */
size_t text_utf8_size(struct text text);

bool text_is_utf8(struct text text);

/* The code point of the first character, or the first byte if there is none. */
uint32_t text_code_point(struct text text);

/* Like text_utf8_size(), but also 0 for a control character, which a terminal would obey instead of
 * showing. */
size_t text_printable_size(struct text text);

/* The start of a user's text, safe inside any message: valid UTF-8 with control bytes escaped,
 * and "..." where it was cut. Use as text_excerpt(text).string. */
struct excerpt {
    char string[64];
};
struct excerpt text_excerpt(struct text text);

#endif
