/* Lists the texts that are one edit simpler than an input. An edit drops
 * a part of a list and lowers its count to match, or it lowers values. A validator must then say
 * whether the text is legal. The order is that of judge/simplify.h, from coarse to fine. */
#ifndef GAVEL_LAYOUT_EDITS_H
#define GAVEL_LAYOUT_EDITS_H

#include "judge/simplify.h"

struct grammar;

/* `raw` and the editor stay in the arena. The lists of `grammar`, a layout's, are cut first, and
 * then those that this input alone suggests. It may be NULL, but must be the same for all of one
 * cursor's life. */
struct editor *editor_start(struct work *work, struct text raw, const struct grammar *grammar);

/* As simplify_next(). */
enum edit_result editor_next(const struct editor *editor, struct edit_cursor *cursor,
                             struct text *candidate);

#endif
