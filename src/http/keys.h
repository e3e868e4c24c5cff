/* API keys, which a client sends as "Authorization: Bearer KEY", or in a header of Judge0's. */
#ifndef GAVEL_HTTP_KEYS_H
#define GAVEL_HTTP_KEYS_H

#include "http/headers.h"
#include "http/settings.h"

/* The bearer token in an Authorization header; empty if there is none. */
struct text keys_offered(struct text authorization);

/* The index in `keys` of the key that the request has, or -1. The time that this takes does
 * not show how much of a wrong key was right. */
int keys_find(const struct texts *keys, const struct headers *headers);

#endif
