#include "languages/scan.h"

#include <ctype.h>
#include <regex.h>

#include "base/buffer.h"

bool is_in_name(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (c & 0x80);
}

/* The size of a comment or a literal, with its marks. */
static size_t enclosed_size(struct text text, const char *opening, const char *closing,
                            bool escapes)
{
    for (size_t at = strlen(opening); at < text.size; at++) {
        if (text_starts_with(text_after(text, at), closing))
            return at + strlen(closing);
        if (escapes && text.data[at] == '\\')
            at++;
    }
    return text.size;
}

static bool is_comment(struct text token, bool has_hash_comments)
{
    return has_hash_comments ? text_starts_with(token, "#")
                             : text_starts_with(token, "//") || text_starts_with(token, "/*");
}

/* As in 1.5e9 and 1'000. */
static size_t name_size(struct text text)
{
    bool is_number = isdigit((unsigned char)text.data[0]);
    size_t size = 0;

    while (size < text.size &&
           (is_in_name(text.data[size]) ||
            (is_number && size + 1 < text.size && strchr(".'", text.data[size]) &&
             isdigit((unsigned char)text.data[size + 1]))))
        size++;
    return size;
}

/* The size of the comment, literal, name, operator or single character that the text starts with.
 */
static size_t token_size(struct text text, bool has_hash_comments)
{
    static const char *const quotes[] = {"\"\"\"", "'''", "\"", "'", "`"};
    static const char *const operators[] = {"===", "!==", ">>>", "<<=", ">>=", "//=", "**=", "<=",
                                            ">=",  "==",  "!=",  "&&",  "||",  "++",  "--",  "+=",
                                            "-=",  "*=",  "/=",  "%=",  "&=",  "|=",  "^=",  "<<",
                                            ">>",  "->",  "=>",  "::",  "//",  "**"};

    if (is_comment(text, has_hash_comments))
        return text_starts_with(text, "/*") ? enclosed_size(text, "/*", "*/", false)
                                            : enclosed_size(text, "#", "\n", false);
    if (is_in_name(text.data[0]))
        return name_size(text);
    for (size_t i = 0; i < COUNT_OF(quotes); i++)
        if (text.data[0] == quotes[i][0] && text_starts_with(text, quotes[i]))
            return enclosed_size(text, quotes[i], quotes[i], true);
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (text.data[0] == operators[i][0] && text_starts_with(text, operators[i]))
            return strlen(operators[i]);
    return 1;
}

static struct text take_token(struct text *rest, bool has_hash_comments)
{
    struct text token = {rest->data, token_size(*rest, has_hash_comments)};

    *rest = text_after(*rest, token.size);
    return token;
}

struct text scan_without_comments(struct work *work, struct text source)
{
    struct buffer code = buffer_start(work);

    while (source.size) {
        struct text token = take_token(&source, false);

        buffer_add_text(&code, is_comment(token, false) ? TEXT("\n") : token);
    }
    return buffer_text(&code);
}

struct text scan_next(struct text *rest, bool has_hash_comments)
{
    while (rest->size) {
        struct text token = take_token(rest, has_hash_comments);

        if (!is_comment(token, has_hash_comments) && !isspace((unsigned char)token.data[0]))
            return token;
    }
    return *rest;
}

/* The regular expression library wants a text that ends. */
static bool match(struct work *work, struct text text, const char *pattern, bool last,
                  struct text *groups)
{
    regmatch_t found[SCAN_GROUPS] = {{0, (regoff_t)text.size}};
    bool has_matched = false;
    regex_t compiled;

    if (!pattern || !text.size)
        return false;

    char *string = memcpy(work_alloc(work, text.size + 1, 1), text.data, text.size);
    if (regcomp(&compiled, pattern, REG_EXTENDED) != 0)
        work_fail_for_memory(work);
    while ((!has_matched || last) &&
           regexec(&compiled, string, SCAN_GROUPS, found, REG_STARTEND) == 0) {
        has_matched = true;
        for (int i = 0; i < SCAN_GROUPS; i++)
            groups[i] = found[i].rm_so < 0
                            ? (struct text){0}
                            : text_between(text.data + found[i].rm_so, text.data + found[i].rm_eo);
        found[0] = (regmatch_t){found[0].rm_eo, (regoff_t)text.size};
    }
    regfree(&compiled);
    return has_matched;
}

bool scan_match(struct work *work, struct text text, const char *pattern, struct text *groups)
{
    return match(work, text, pattern, false, groups);
}

static const char *find(struct work *work, struct text text, const char *pattern, bool last)
{
    struct text groups[SCAN_GROUPS];
    int number = SCAN_GROUPS - 1;

    if (!match(work, text, pattern, last, groups))
        return NULL;
    while (!groups[number].data)
        number--;
    return text_to_string(work, groups[number]);
}

const char *scan_find(struct work *work, struct text text, const char *pattern)
{
    return find(work, text, pattern, false);
}

const char *scan_find_last(struct work *work, struct text text, const char *pattern)
{
    return find(work, text, pattern, true);
}

const char *scan_fill_in(struct work *work, struct phrase phrase, const struct text *groups)
{
    struct buffer out = buffer_start(work);

    for (const char *c = phrase_in(phrase, work->language); *c; c++) {
        if (c[0] == '{' && c[1] > '0' && c[1] < '0' + SCAN_GROUPS && c[2] == '}') {
            buffer_add(&out, text_excerpt(groups[c[1] - '0']).string);
            c += 2;
        } else {
            buffer_add_char(&out, *c);
        }
    }
    return buffer_string(&out);
}
