/* Asks a folder's validator whether an input is legal. Without a validator, any input is. */
#ifndef GAVEL_FOLDER_VALIDATE_H
#define GAVEL_FOLDER_VALIDATE_H

#include "folder/programs.h"

/* Why the text is illegal just as it is, or NULL if it is legal. If the validator cannot tell, the
 * problem is blamed. */
const char *validate_exactly(struct work *work, const struct folder *folder, struct text raw);

/* A user's input, tidied unless `strict` is set. Fails with FAULT_INVALID_INPUT if it is illegal,
 * and also if it is what makes the validator fail. */
struct text validate_typed(struct work *work, const struct problem *problem, struct text bytes,
                           bool strict);

/* One of the folder's own inputs, tidied. If it is illegal, the problem is blamed. `rules` may be
 * NULL. */
struct text validate_own(struct work *work, const struct folder *folder, struct text bytes,
                         const struct test_rules *rules, const char *origin);

#endif
