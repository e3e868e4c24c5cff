/* Makes room when every connection is taken and more wait to be accepted.
 *
 * No client has a fixed number of connections, because a class or a proxy is one client and may
 * rightly use them all. Instead, while others wait, every reply ends its connection, which loses no
 * request. Connections that get no reply, because the client is idle or slow to send or to read,
 * are closed, and the client that has most of them loses first. */
#ifndef GAVEL_HTTP_CROWDING_H
#define GAVEL_HTTP_CROWDING_H

#include "http/state.h"

/* Returns whether connections wait on `listener` for lack of room. */
bool crowding_relieve(struct server *server, int listener, int64_t now_ns);

#endif
