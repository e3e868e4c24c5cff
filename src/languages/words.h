/* A source as an array of words: its tokens, without the blanks and the comments. */
#ifndef GAVEL_LANGUAGES_WORDS_H
#define GAVEL_LANGUAGES_WORDS_H

#include "base/text.h"
#include "base/work.h"
#include "languages/syntax.h"

enum word_kind { WORD_NONE, WORD_NAME, WORD_KEYWORD, WORD_NUMBER, WORD_STRING, WORD_MARK };

struct word {
    struct text text;
    enum word_kind kind;
    int line;         /* from 1 */
    int indent;       /* of the line on which its statement begins, in characters */
    bool starts_line; /* in an indented syntax, a line that no bracket carries on */
    bool in_directive;
    const struct word *partner; /* of a bracket that has one */
};

/* A few words of the kind WORD_NONE stand before the first and after the last, so that looking at a
 * neighbour needs no check. */
struct words {
    struct text code;
    const struct syntax *syntax;
    const struct word *first;
    const struct word *end;
};

struct words words_of(struct work *work, struct text code, const struct syntax *syntax);

/* `list` has a space before and after each of its words. */
bool text_is_among(struct text text, const char *list);

static inline bool word_is(const struct word *word, const char *list)
{
    return text_is_among(word->text, list);
}

/* The next word, past a whole bracket if this one opens it. */
static inline const struct word *word_after(const struct word *word)
{
    return (word->partner > word ? word->partner : word) + 1;
}

/* From the start of one to the end of the other. */
static inline struct text words_text(const struct word *first, const struct word *last)
{
    return text_between(first->text.data, last->text.data + last->text.size);
}

/* The last word of the statement or the block that begins here, such as a whole loop. */
const struct word *words_statement_end(const struct words *words, const struct word *first);

/* The line of that number, without its line end. */
struct text code_line(struct text code, int number);

#endif
