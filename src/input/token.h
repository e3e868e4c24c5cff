/* Tokens of raw text, for inputs and outputs alike. Besides ASCII white space, the no-break,
 * ideographic and zero-width spaces that come with text copied from a web page separate tokens. */
#ifndef GAVEL_INPUT_TOKEN_H
#define GAVEL_INPUT_TOKEN_H

#include "base/text.h"
#include "base/work.h"

/* Moves *rest to its first visible character, or to its end. */
void token_skip_blanks(struct work *work, struct text *rest);

/* Returns the next token, or empty text at the end, and moves *rest past it. */
struct text token_next(struct work *work, struct text *rest);

/* What a message adds after it shows a text: " (２ is U+FF12)" for the first character that is not
 * ASCII, or that the text is not UTF-8. For plain ASCII it is empty. */
const char *token_remark(struct work *work, struct text text);

/* For a message: the start of the text in quotes, and that remark. */
const char *token_quote(struct work *work, struct text text);

/* Finds the first tokens in which two outputs differ. One that has ended gives the empty text. */
void token_first_difference(struct work *work, struct text expected, struct text actual,
                            struct text *wanted, struct text *found);

#endif
