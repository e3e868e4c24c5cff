/* The request headers that matter, gathered in one pass, and what they ask for. */
#ifndef GAVEL_HTTP_HEADERS_H
#define GAVEL_HTTP_HEADERS_H

#include <microhttpd.h>

#include "base/language.h"
#include "http/store.h"

enum {
    /* libmicrohttpd keeps a request's head and its reply's in one block for each connection, and
     * clears all of it after every request. The block is --max-head, and this much more. */
    HEAD_ROOM = 8 * 1024,
};

enum header {
    HEADER_ACCEPT,
    HEADER_ACCEPT_LANGUAGE,
    HEADER_AUTHORIZATION,
    HEADER_AUTH_TOKEN,
    HEADER_CONTENT_ENCODING,
    HEADER_CONTENT_LENGTH,
    HEADER_CONTENT_TYPE,
    HEADER_EXPECT,
    HEADER_FORWARDED_FOR,
    HEADER_HOST,
    HEADER_IF_NONE_MATCH,
    HEADER_ORIGIN,
    HEADER_RAPIDAPI_KEY,
    HEADER_REFERER,
    HEADER_REQUEST_ID,
    HEADER_SEC_FETCH_SITE,
    HEADER_TRANSFER_ENCODING,
    HEADER_USER_AGENT,
    HEADER_KINDS,
};

struct headers {
    struct text value[HEADER_KINDS]; /* the first of its name; NULL data if there is none */
    unsigned repeated;               /* has bit 1 << HEADER_X if that header came more than once */
    bool bad_name;                   /* some header's name has a blank in it */
};

/* Call before the headers arrive, so that cookies take no more memory than any other header. */
void headers_ignore_cookies(struct MHD_Connection *connection);

/* The values last until the reply is queued. They are libmicrohttpd's, except that the lines of a
 * list such as Accept are joined in `joined`. False if there is no memory for that. */
bool headers_gather(struct headers *headers, struct MHD_Connection *connection,
                    struct store *joined);

/* Whether the head is within `max_head`, and leaves libmicrohttpd the room for a reply. */
bool headers_fit(struct MHD_Connection *connection, size_t max_head);

/* Why a proxy and we might disagree on where the body ends, or NULLs if that is beyond doubt. */
struct phrase headers_framing_fault(const struct headers *headers);

/* Whether Accept ranks text/plain strictly above JSON. */
bool accept_prefers_text(struct text accept);

/* Whether Accept names application/x-ndjson, and ranks it no lower than JSON. */
bool accept_prefers_progress(struct text accept);

/* The one of our languages that Accept-Language ranks highest, else English. */
enum language accept_language(struct text ranges);

#endif
