/* The pass over a JSON text that comes before cJSON. cJSON lets much invalid JSON through, says
 * little about what it rejects, and spends 40 bytes on each byte of "[0,0,0,...]". */
#ifndef GAVEL_INPUT_JSON_SCAN_H
#define GAVEL_INPUT_JSON_SCAN_H

#include "base/text.h"
#include "base/work.h"

/* Checks the text against RFC 8259 and the limits of document.h. Returns what to give cJSON,
 * which has the six bytes of `for_nul` wherever a string has the escape for NUL. */
struct text json_scan(struct work *work, struct text text, const char *for_nul);

#endif
