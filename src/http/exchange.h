/* An exchange is one request and its reply. A connection has one only while it has a request. */
#ifndef GAVEL_HTTP_EXCHANGE_H
#define GAVEL_HTTP_EXCHANGE_H

#include "api/judge0/judge0.h"
#include "http/headers.h"
#include "http/state.h"
#include "http/store.h"

enum { LONGEST_REQUEST_ID = 128, LONGEST_SEGMENT = 128 };

enum exchange_stage {
    STAGE_HEAD,      /* the headers are on their way */
    STAGE_BODY,      /* the body is kept, or if there is a reply already, thrown away */
    STAGE_HANDOVER,  /* the request is whole, and needs a worker */
    STAGE_WORK,      /* the connection is suspended, and a worker or a runner has the request */
    STAGE_STREAM,    /* progress lines go out while a runner has the request */
    STAGE_REPLY,     /* libmicrohttpd has the reply */
    STAGE_LINGERING, /* a refusal went out in mid-body, and the rest is thrown away */
};

struct exchange {
    struct job job; /* first, so that a pointer to the job can be cast to the exchange */
    struct server *server;
    struct connection *connection;
    atomic_bool cancelled; /* the client has gone */

    enum exchange_stage stage;
    bool admitted; /* it began before the daemon started to drain */
    int64_t start_ns;
    enum method method;
    struct text path; /* in `target`, still encoded */
    struct headers headers;
    size_t most_body;    /* the declared length, or for chunks the limit */
    size_t received;     /* bytes of the body so far */
    struct share *share; /* NULL until exchange_share() */
    struct address client;
    int key;                   /* its index among the API keys, or -1 */
    const struct route *route; /* NULL if there is none */
    struct request request;

    struct reply reply; /* its status is 0 until there is one */
    int retry_after_s;
    int64_t spent_ns;                  /* CPU time of the API operation, or -1 if none ran */
    struct work work;                  /* holds the reply's body */
    struct queued_request *submission; /* NULL unless the request went to a runner */
    struct promise *promise;           /* for Judge0's routes: a new one, until it is queued */
    struct judge0_wait wait;

    char method_name[16];
    char id[LONGEST_REQUEST_ID + 1];
    char etag[sizeof "\"0123456789abcdef\""];       /* empty unless the reply is a file */
    char segments[ROUTE_SEGMENTS][LONGEST_SEGMENT]; /* the route's {names}, decoded */
    struct store target;                            /* the path and the query */
    struct store body;
    struct store joined; /* for headers_gather() */
    struct error_storage error;
};

/* Gives the connection an exchange. NULL if there is no memory for it. */
struct exchange *exchange_begin(struct connection *connection);

/* Takes the exchange from its connection, and frees all that it holds. */
void exchange_end(struct exchange *exchange);

/* Clients are told apart as the rate limit does it: by their key, or else by their address. */
uint64_t exchange_client(const struct exchange *exchange);

/* The client's share of the reserve. Only the I/O thread may call this. */
struct quota *exchange_share(struct exchange *exchange);

/* The language of a refusal, which no operation has chosen: the query's, or else the headers'. */
enum language exchange_language(const struct exchange *exchange);

/* Sets the reply to an error, and frees the body. */
void exchange_refuse(struct exchange *exchange, enum fault_code code, const char *format, ...)
    PRINTF_LIKE(3, 4);
void exchange_refuse_for_memory(struct exchange *exchange);

#endif
