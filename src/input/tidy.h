/* Validators are strict to the byte, and people's files are not. Blanks can be part of an input,
 * so there are degrees of tidying, and the validator says which is enough. */
#ifndef GAVEL_INPUT_TIDY_H
#define GAVEL_INPUT_TIDY_H

#include "base/buffer.h"

enum tidiness {
    TIDY_LINE_ENDS, /* each line ends with LF */
    TIDY_BLANKS,    /* and with no blank before that */
    TIDY_MARGINS,   /* no empty line comes first or last */
    TIDY_SPACES,    /* one space parts two tokens, and no line is empty */
    TIDY_DEGREES,
};

/* `text` is decoded already. */
struct text tidy(struct work *work, struct text text, enum tidiness degree);

/* Takes the next line, which may end with LF, CRLF or CR. */
struct text tidy_next_line(struct text *rest);

struct text tidy_line_end(struct text line);

#endif
