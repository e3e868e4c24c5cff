/* Looks through a source, or through what a tool has printed. */
#ifndef GAVEL_LANGUAGES_SCAN_H
#define GAVEL_LANGUAGES_SCAN_H

#include "base/text.h"
#include "base/work.h"

/* Bytes past ASCII count as letters, which lets Korean names through. */
bool is_in_name(char c);

/* The one tokeniser. It takes the next token that is not blank or a comment, which is empty at the
 * end. Comments are Python's, or else C's. */
struct text scan_next(struct text *rest, bool has_hash_comments);

/* These two are for a source in the syntax of C or Java. */
static inline struct text scan_word(struct text *rest)
{
    return scan_next(rest, false);
}

struct text scan_without_comments(struct work *work, struct text source);

/* Finds the first, or the last, match of an extended regular expression that cannot match the empty
 * text. Returns the last group that took part in it, or NULL. A NULL pattern matches nothing. */
const char *scan_find(struct work *work, struct text text, const char *pattern);
const char *scan_find_last(struct work *work, struct text text, const char *pattern);

/* Like scan_find(), but gives the whole match and each group. One that took no part is empty. */
enum { SCAN_GROUPS = 8 };
bool scan_match(struct work *work, struct text text, const char *pattern, struct text *groups);

/* The phrase with a group in place of {1}, and so on. A program chose those texts, so they are cut
 * short and made safe. */
const char *scan_fill_in(struct work *work, struct phrase phrase, const struct text *groups);

#endif
