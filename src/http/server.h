/* The daemon: one I/O thread that runs libmicrohttpd, and a pool of workers for slow requests.
 * Each file calls only those below it.
 *
 *   server.c      the event loop, signals and shutdown
 *   callbacks.c   takes a request through its stages as libmicrohttpd reports them, and logs it
 *   admit.c       routes a request by its head (first line and headers), or refuses it
 *   compute.c     runs an API operation: on the I/O thread if that is quick, else on a worker
 *   submissions.c queues a request for a runner process, and passes its progress and reply on
 *   pages.c       serves the routes that are not API operations
 *   respond.c     adds a reply's headers, and sends it
 *   crowding.c    makes room when every connection is taken
 *   connection.c  each connection's deadline
 *   exchange.c    the data of one request and its reply
 *   state.h       the data that all requests share
 *
 * The other files know nothing of these. */
#ifndef GAVEL_HTTP_SERVER_H
#define GAVEL_HTTP_SERVER_H

#include "http/settings.h"

/* Serves until SIGTERM or SIGINT, and drains. Fails only while it starts. */
void server_run(struct work *work, const struct settings *settings);

#endif
