#include "input/json_scan.h"

#include "base/json.h"
#include "base/particle.h"
#include "input/document.h"
#include "input/place.h"
#include "input/token.h"

struct scan {
    struct work *work;
    struct text source;
    struct text rest;
    char *copy; /* of the source, once something in it has to change */
    const char *for_nul;
    int values;
    int depth;
    char closers[DOCUMENT_MAX_DEPTH];
};

static noreturn void reject(const struct scan *scan, const char *expected)
{
    const char *found = SAY(scan->work->language, "the end of the text", "텍스트의 끝");

    if (scan->rest.size) {
        struct text next = {scan->rest.data, scan->rest.size < 16 ? scan->rest.size : 16};

        if (next.data[0] != '\n')
            next = text_cut(&next, '\n');
        found = work_printf(
            scan->work, "`%s`%s", text_excerpt(next).string,
            (unsigned char)scan->rest.data[0] < 0x80 ? "" : token_remark(scan->work, scan->rest));
    }
    place_fail_in_text(scan->work, FAULT_MALFORMED_REQUEST, scan->source, scan->rest.data,
                       SAY(scan->work->language, "broken JSON: expected %s, found %s",
                           "JSON 문법 오류: %s 와야 하는데 %s입니다"),
                       with_particle(scan->work, expected, "이", "가"), found);
}

static int peek(const struct scan *scan)
{
    return scan->rest.size ? (unsigned char)scan->rest.data[0] : -1;
}

static void skip(struct scan *scan, size_t count)
{
    scan->rest = text_after(scan->rest, count);
}

static bool take(struct scan *scan, char c)
{
    if (peek(scan) != c)
        return false;
    skip(scan, 1);
    return true;
}

static bool take_word(struct scan *scan, const char *word)
{
    if (!text_starts_with(scan->rest, word))
        return false;
    skip(scan, strlen(word));
    return true;
}

/* The byte at `at` in a copy of the source, which we may change and then give to cJSON instead. */
static char *in_copy(struct scan *scan, const char *at)
{
    if (!scan->copy)
        scan->copy = memcpy(work_alloc_raw(scan->work, scan->source.size, 1), scan->source.data,
                            scan->source.size);
    return scan->copy + (at - scan->source.data);
}

static void skip_blanks(struct scan *scan)
{
    int c = peek(scan);

    for (; c == ' ' || c == '\n' || c == '\r' || c == '\t'; c = peek(scan)) {
        skip(scan, 1);
        work_tick(scan->work, 1);
    }
    if (c >= 0x80) { /* JSON that was copied from a web page is indented with no-break spaces */
        const char *start = scan->rest.data;

        token_skip_blanks(scan->work, &scan->rest);
        memset(in_copy(scan, start), ' ', (size_t)(scan->rest.data - start));
    }
}

static unsigned scan_code_unit(struct scan *scan)
{
    unsigned unit = 0;

    for (int i = 0; i < 4; i++, skip(scan, 1)) {
        int digit = text_hex_digit((char)peek(scan));

        if (digit < 0)
            reject(scan, SAY(scan->work->language, "four hexadecimal digits after \\u",
                             "\\u 뒤에 16진수 네 자리"));
        unit = unit << 4 | (unsigned)digit;
    }
    return unit;
}

static void scan_escape(struct scan *scan)
{
    if (!take(scan, 'u')) {
        if (peek(scan) <= 0 || !strchr("\"\\/bfnrt", peek(scan)))
            reject(scan, SAY(scan->work->language, "one of \" \\ / b f n r t u after a backslash",
                             "역슬래시 뒤에 \" \\ / b f n r t u 중 하나"));
        skip(scan, 1);
        return;
    }

    unsigned unit = scan_code_unit(scan);
    if (unit == 0) { /* cJSON would end the string here */
        size_t size = strlen("\\u0000");

        memcpy(in_copy(scan, scan->rest.data - size), scan->for_nul, size);
    } else if (unit >> 11 == 0xd800 >> 11) {
        if (unit >= 0xdc00 || !take_word(scan, "\\u") || scan_code_unit(scan) >> 10 != 0xdc00 >> 10)
            reject(scan, SAY(scan->work->language, "both halves of a surrogate pair",
                             "온전한 서로게이트 쌍"));
    }
}

static void scan_string(struct scan *scan)
{
    enum { STRIDE = 1 << 16 }; /* bytes between two checks of the time limit */

    if (!take(scan, '"'))
        reject(scan, SAY(scan->work->language, "a key in double quotes", "큰따옴표로 감싼 키"));
    while (!take(scan, '"')) {
        size_t size = scan->rest.size < STRIDE ? scan->rest.size : STRIDE;

        size = json_plain_prefix((struct text){scan->rest.data, size});
        work_tick(scan->work, 2 + (int64_t)size / 16);
        if (size == 0 && take(scan, '\\')) {
            scan_escape(scan);
            continue;
        }
        if (size == 0 && peek(scan) < ' ')
            reject(scan, SAY(scan->work->language,
                             "a closing quote (inside a string, a line break is written \\n)",
                             "닫는 따옴표나, 줄 바꿈이라면 \\n"));
        if (size == 0 && (size = text_utf8_size(scan->rest)) == 0)
            reject(scan, "UTF-8");
        skip(scan, size);
    }
}

static void scan_digits(struct scan *scan)
{
    if (peek(scan) < '0' || peek(scan) > '9')
        reject(scan, SAY(scan->work->language, "a digit", "숫자"));
    for (; peek(scan) >= '0' && peek(scan) <= '9'; work_tick(scan->work, 1))
        skip(scan, 1);
}

static void scan_number(struct scan *scan)
{
    enum { LONGEST = 63 }; /* some releases of cJSON read no further */
    struct text start = scan->rest;

    take(scan, '-');
    if (!take(scan, '0'))
        scan_digits(scan);
    if (take(scan, '.'))
        scan_digits(scan);
    if (take(scan, 'e') || take(scan, 'E')) {
        if (!take(scan, '+'))
            take(scan, '-');
        scan_digits(scan);
    }
    if (start.size - scan->rest.size > LONGEST) {
        scan->rest = start;
        reject(scan,
               SAY(scan->work->language, "a number of at most 63 characters", "63글자 이하의 수"));
    }
}

static void scan_scalar(struct scan *scan)
{
    int c = peek(scan);

    if (c == '"')
        scan_string(scan);
    else if (c == '-' || (c >= '0' && c <= '9'))
        scan_number(scan);
    else if (!take_word(scan, "true") && !take_word(scan, "false") && !take_word(scan, "null"))
        reject(scan, SAY(scan->work->language, "a value", "값"));
}

/* Scans a value, with its key if it is a member. True if that opens a container with contents. */
static bool scan_item(struct scan *scan)
{
    if (++scan->values > DOCUMENT_MAX_VALUES)
        work_fail(scan->work, FAULT_TOO_LARGE,
                  SAY(scan->work->language, "a JSON document may hold at most %d values",
                      "JSON 문서에는 값을 %d개까지만 담을 수 있습니다"),
                  DOCUMENT_MAX_VALUES);
    work_tick(scan->work, 4);
    skip_blanks(scan);
    if (scan->depth && scan->closers[scan->depth - 1] == '}') {
        scan_string(scan);
        skip_blanks(scan);
        if (!take(scan, ':'))
            reject(scan, SAY(scan->work->language, "a colon", "콜론"));
        skip_blanks(scan);
    }

    char closer = peek(scan) == '{' ? '}' : ']';
    if (!take(scan, '{') && !take(scan, '[')) {
        scan_scalar(scan);
        return false;
    }
    if (scan->depth == DOCUMENT_MAX_DEPTH)
        work_fail(scan->work, FAULT_TOO_LARGE,
                  SAY(scan->work->language, "a JSON document may nest at most %d levels deep",
                      "JSON 문서는 %d겹까지만 중첩할 수 있습니다"),
                  DOCUMENT_MAX_DEPTH);
    skip_blanks(scan);
    if (take(scan, closer))
        return false;
    scan->closers[scan->depth++] = closer;
    return true;
}

/* Scans what follows a value. True if another one is due. */
static bool scan_to_next_item(struct scan *scan)
{
    for (skip_blanks(scan); scan->depth; skip_blanks(scan)) {
        char closer = scan->closers[scan->depth - 1];

        if (take(scan, ',')) {
            skip_blanks(scan);
            if (peek(scan) == closer)
                reject(scan, SAY(scan->work->language, "another item after the comma",
                                 "쉼표 뒤에 다음 항목"));
            return true;
        }
        if (!take(scan, closer))
            reject(scan, closer == '}'
                             ? SAY(scan->work->language, "a comma or }", "쉼표나 닫는 중괄호")
                             : SAY(scan->work->language, "a comma or ]", "쉼표나 닫는 대괄호"));
        scan->depth--;
    }
    return false;
}

struct text json_scan(struct work *work, struct text text, const char *for_nul)
{
    struct scan scan = {.work = work, .source = text, .rest = text, .for_nul = for_nul};

    while (scan_item(&scan) || scan_to_next_item(&scan))
        continue;
    if (scan.rest.size)
        reject(&scan, SAY(work->language, "nothing more", "텍스트의 끝"));
    return (struct text){scan.copy ? scan.copy : text.data, text.size};
}
