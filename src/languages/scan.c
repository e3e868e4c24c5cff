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

/* The size of the comment, literal, name or single character that the text starts with. */
static size_t token_size(struct text text)
{
    static const char *const quotes[] = {"\"\"\"", "\"", "'"};
    size_t size = 0;

    if (text_starts_with(text, "//"))
        return enclosed_size(text, "//", "\n", false);
    if (text_starts_with(text, "/*"))
        return enclosed_size(text, "/*", "*/", false);
    for (size_t i = 0; i < COUNT_OF(quotes); i++)
        if (text_starts_with(text, quotes[i]))
            return enclosed_size(text, quotes[i], quotes[i], true);
    while (size < text.size && is_in_name(text.data[size]))
        size++;
    return size ? size : 1;
}

static struct text take_token(struct text *rest)
{
    struct text token = {rest->data, token_size(*rest)};

    *rest = text_after(*rest, token.size);
    return token;
}

static bool is_comment(struct text token)
{
    return text_starts_with(token, "//") || text_starts_with(token, "/*");
}

struct text scan_without_comments(struct work *work, struct text source)
{
    struct buffer code = buffer_start(work);

    while (source.size) {
        struct text token = take_token(&source);

        buffer_add_text(&code, is_comment(token) ? TEXT("\n") : token);
    }
    return buffer_text(&code);
}

struct text scan_word(struct text *rest)
{
    while (rest->size) {
        struct text token = take_token(rest);

        if (!is_comment(token) && !isspace((unsigned char)token.data[0]))
            return token;
    }
    return *rest;
}

/* The last group that took part in the match. */
static regmatch_t last_group(const regmatch_t *groups, size_t count)
{
    while (groups[count].rm_so < 0)
        count--;
    return groups[count];
}

static const char *find(struct work *work, struct text text, const char *pattern, bool last)
{
    enum { MOST_GROUPS = 8 };
    regmatch_t groups[MOST_GROUPS] = {{0, (regoff_t)text.size}};
    regmatch_t found = {-1, -1};
    regex_t compiled;

    if (!pattern || !text.size)
        return NULL;

    char *string = memcpy(work_alloc(work, text.size + 1, 1), text.data, text.size);
    if (regcomp(&compiled, pattern, REG_EXTENDED) != 0)
        work_fail_for_memory(work);
    while ((found.rm_so < 0 || last) &&
           regexec(&compiled, string, MOST_GROUPS, groups, REG_STARTEND) == 0) {
        found = last_group(groups, compiled.re_nsub);
        groups[0] = (regmatch_t){groups[0].rm_eo, (regoff_t)text.size};
    }
    regfree(&compiled);
    if (found.rm_so < 0)
        return NULL;
    string[found.rm_eo] = '\0';
    return string + found.rm_so;
}

const char *scan_find(struct work *work, struct text text, const char *pattern)
{
    return find(work, text, pattern, false);
}

const char *scan_find_last(struct work *work, struct text text, const char *pattern)
{
    return find(work, text, pattern, true);
}
