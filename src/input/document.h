/* JSON documents, parsed by cJSON into the work's arena. */
#ifndef GAVEL_INPUT_DOCUMENT_H
#define GAVEL_INPUT_DOCUMENT_H

#include <cJSON.h>

#include "base/text.h"
#include "base/work.h"

enum { DOCUMENT_MAX_VALUES = 500000, DOCUMENT_MAX_DEPTH = 32 };

/* Fails with FAULT_MALFORMED_REQUEST unless the text is strict JSON, and with FAULT_TOO_LARGE past
 * the limits above. Never call cJSON_Delete() on the result, nor any cJSON function that allocates.
 * Strings are valid UTF-8 without NUL: "\u0000", which cJSON would end them at, reads as U+2400. */
cJSON *document_parse(struct work *work, struct text text);

/* The same, for strings that must arrive byte for byte. Read each with document_bytes(), which puts
 * its NULs back. */
cJSON *document_parse_exactly(struct work *work, struct text text);
struct text document_bytes(struct work *work, const char *string);

/* Sets the fault's pointer to `value` within `root`, or to its member `key` if that is not NULL,
 * and starts the fault's detail with it. */
void document_point_at(struct fault *fault, enum language language, const cJSON *root,
                       const cJSON *value, const char *key);

/* For a message: `7`, `"up"`, `an array`. */
const char *document_describe(struct work *work, const cJSON *value);

#endif
