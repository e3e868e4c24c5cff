/* Our checker puts up with what editors and web pages do to a text: a byte order mark, UTF-16, a
 * no-break space. A real judge does not, and a program's own output has been through neither. */
#ifndef GAVEL_JUDGE_VERBATIM_H
#define GAVEL_JUDGE_VERBATIM_H

#include "judge/solve.h"

/* The text from its first byte that is neither printable ASCII nor ASCII's white space. */
struct text from_odd_byte(struct text text);

/* Turns the judgement of an output that passes only by that leniency into WA. */
struct judgement refuse_odd_bytes(struct work *work, struct judgement judgement,
                                  struct text expected, struct text output);

/* The problem's own judge, and then that. */
struct judgement judge_verbatim(struct work *work, const struct solved *input, struct text output);

#endif
