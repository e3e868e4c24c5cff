/* What all requests share. It belongs to the I/O thread: a worker touches nothing but the settings,
 * the quotas and the exchange that it was handed. */
#ifndef GAVEL_HTTP_STATE_H
#define GAVEL_HTTP_STATE_H

#include <sys/queue.h>

#include "http/listing.h"
#include "http/metrics.h"
#include "http/pool.h"
#include "http/rate_limit.h"
#include "http/reserve.h"
#include "http/runners.h"

enum { IDLE_TIMEOUT_S = 75 };

enum server_phase {
    SERVER_READY,
    SERVER_LEAVING,  /* after SIGTERM: still serves, but /readyz fails and keep-alive is off */
    SERVER_DRAINING, /* finishes what it admitted, and refuses the rest */
};

struct server {
    struct settings settings;
    bool on_loopback; /* it listens where only this machine can reach it */
    int64_t time_limit_ns;
    int64_t request_timeout_ns;

    enum server_phase phase;
    bool ends_connections; /* after each reply: it is leaving, or others wait for a connection */
    int64_t admitted;      /* requests that must end before the daemon does */
    int64_t connection_count;
    LIST_HEAD(, connection) connections;
    struct exchange *spare_exchange; /* may be NULL; see exchange_begin() */
    uint64_t next_request_id;
    bool freed_memory; /* since the last tick, so malloc may have some to give back */

    /* Together these are --max-memory. */
    struct quota memory;
    struct reserve reserve;

    struct lister lister;
    struct rate_limit rate_limit;
    struct log log;
    struct metrics metrics;
    struct pool pool;
    struct fixed_document *documents; /* see documents.h */

    /* Without --runners these stay zero, and the list of languages is empty. */
    struct runners runners;
    struct pool runner_pool;
    LIST_HEAD(, queued_request) submissions;
    LIST_HEAD(, promise) promises;
    struct results *results;
    struct most_for_run most_for_run;
    struct text languages;      /* the reply to GET /languages */
    const char *why_no_runners; /* if --runners auto came to none, else NULL */
};

#endif
