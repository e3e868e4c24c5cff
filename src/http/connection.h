/* Connections and their deadlines. libmicrohttpd's own timeout counts only silence, so a client
 * that sends or reads a byte now and then would stay for ever. */
#ifndef GAVEL_HTTP_CONNECTION_H
#define GAVEL_HTTP_CONNECTION_H

#include "http/exchange.h"

enum connection_phase {
    CONNECTION_IDLE, /* between two requests */
    CONNECTION_RECEIVING,
    CONNECTION_WORKING,
    CONNECTION_SUBMITTED, /* its request waits for a runner, or has one */
    CONNECTION_SENDING,
};

struct connection {
    LIST_ENTRY(connection) link;
    struct server *server;
    struct MHD_Connection *handle;
    int socket;
    struct address peer;
    struct address_name peer_name;
    bool proxied; /* the peer is a trusted proxy */

    enum connection_phase phase;
    int64_t since_ns;   /* when the phase began */
    int64_t checked_ns; /* when the sweep last asked the kernel about the socket */
    bool timed_out;

    struct exchange *exchange; /* NULL between two requests */
};

/* libmicrohttpd's callback for a connection that opens or closes. */
void connection_notify(void *server, struct MHD_Connection *handle, void **context,
                       enum MHD_ConnectionNotificationCode event);

/* NULL if there was no memory for it. */
struct connection *connection_of(struct MHD_Connection *handle);

static inline void connection_enter(struct connection *connection, enum connection_phase phase,
                                    int64_t now_ns)
{
    connection->phase = phase;
    connection->since_ns = connection->checked_ns = now_ns;
}

/* Ends a connection whose client has taken too long. */
void connection_time_out(struct connection *connection);

/* Ends the connections that are past their time, and cancels work for clients that have gone. */
void connections_sweep(struct server *server, int64_t now_ns);

/* Ends every connection. */
void connections_disconnect(struct server *server);

#endif
