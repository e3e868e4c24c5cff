/* A client of Judge0 gets its tokens at once, so its submissions are judged after their exchange
 * has ended. A promise is the job that does that for one request. It takes turns with the other
 * submissions, is never shed, and is queued again until each of its submissions has a result. */
#ifndef GAVEL_HTTP_PROMISES_H
#define GAVEL_HTTP_PROMISES_H

#include "http/exchange.h"

/* For a worker: sets the reply to a request under /judge0, and perhaps the exchange's promise. */
void promise_answer(struct exchange *exchange);

/* For a thread of the runners' pool. */
void promise_run(struct job *job);

/* The rest are for the I/O thread. */

/* Queues the exchange's promise, if it has one. True if the client waits for the result: then the
 * connection is suspended, and goes to a worker again when the promise is kept. */
bool promise_begin(struct exchange *exchange);

/* Call this when any exchange ends. */
void promise_release(struct exchange *exchange);

/* Takes a job back from the runners' pool. */
void promise_collect(struct job *job);

/* Wakes the exchanges whose client has gone, and retries what the store has held up. */
void promises_tick(struct server *server);

/* Stops them all, so that the daemon can end. */
void promises_cancel(struct server *server);

#endif
