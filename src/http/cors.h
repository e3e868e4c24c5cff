/* Cross-origin resource sharing: which web pages may call the daemon from a browser. */
#ifndef GAVEL_HTTP_CORS_H
#define GAVEL_HTTP_CORS_H

#include "http/headers.h"
#include "http/settings.h"

/* The value of Access-Control-Allow-Origin for a request from `origin`, or NULL to send none. */
const char *cors_allowed_origin(const struct texts *allowed, struct text origin);

/* The origin of the page that made a request. A browser leaves Origin out when a page loads a
 * picture or a script, so other headers count too. Its data is NULL if no other page made it. */
struct text cors_page_of(const struct headers *headers);

/* Whether such a page may make us run a program. A browser sends any page's form without asking
 * first, so we must refuse it ourselves: unless it is one of our own, or is allowed by name. "*" is
 * not enough. */
bool cors_trusts_page(const struct texts *allowed, struct text page, struct text host);

bool cors_is_from_browser(const struct headers *headers);

/* Whether a Host header is an address, localhost, or a name that the operator gave. A site that has
 * pointed its own name at our address would pass for one of our pages, but it fails this. */
bool cors_trusts_host(const struct settings *settings, struct text host);

#endif
