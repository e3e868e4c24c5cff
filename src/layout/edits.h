/* Lists the texts that are one edit simpler than an input whose format is not known. An edit drops
 * a part of a list and lowers its count to match, or it lowers values. A validator must then say
 * whether the text is legal. The order is that of judge/simplify.h, from coarse to fine. */
#ifndef GAVEL_LAYOUT_EDITS_H
#define GAVEL_LAYOUT_EDITS_H

#include "judge/simplify.h"

/* `raw` and the editor stay in the arena. */
struct editor *editor_start(struct work *work, struct text raw);

/* As simplify_next(). */
enum edit_result editor_next(const struct editor *editor, struct edit_cursor *cursor,
                             struct text *candidate);

#endif
