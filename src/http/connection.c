#include "http/connection.h"

#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>

#include "http/compute.h"
#include "http/proxies.h"

enum { CHECK_EVERY_MS = 500, KERNEL_CLOCK_SLACK_MS = 20 };

static void log_connection(const struct connection *connection, struct text event)
{
    struct log *log = &connection->server->log;

    if (log_begin(log, LEVEL_DEBUG, event)) {
        log_text(log, TEXT("peer"), text_from(connection->peer_name.string));
        log_end(log);
    }
}

static struct connection *connection_open(struct server *server, struct MHD_Connection *handle)
{
    int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    struct connection *connection = malloc(sizeof *connection);

    if (!connection) {
        shutdown(socket, SHUT_RDWR);
        return NULL;
    }
    connection->server = server;
    connection->handle = handle;
    connection->socket = socket;
    connection->peer = address_of(
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    connection->peer_name = address_name(&connection->peer);
    connection->proxied = proxies_include(&server->settings.trusted_proxies, &connection->peer);
    connection->timed_out = false;
    connection_enter(connection, CONNECTION_RECEIVING, clock_now_ns());
    connection->exchange = NULL;
    LIST_INSERT_HEAD(&server->connections, connection, link);
    server->connection_count++;
    log_connection(connection, TEXT("connected"));
    return connection;
}

static void connection_close(struct server *server, struct connection *connection)
{
    log_connection(connection, TEXT("disconnected"));
    LIST_REMOVE(connection, link);
    server->connection_count--;
    server->freed_memory = true;
    free(connection);
}

void connection_notify(void *server, struct MHD_Connection *handle, void **context,
                       enum MHD_ConnectionNotificationCode event)
{
    if (event == MHD_CONNECTION_NOTIFY_STARTED)
        *context = connection_open(server, handle);
    else if (*context)
        connection_close(server, *context);
}

struct connection *connection_of(struct MHD_Connection *handle)
{
    return MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

/* The descriptor is libmicrohttpd's to close, which it does when it finds the socket dead. */
static void disconnect(struct connection *connection)
{
    if (connection->exchange)
        atomic_store(&connection->exchange->cancelled, true);
    shutdown(connection->socket, SHUT_RDWR);
}

void connection_time_out(struct connection *connection)
{
    connection->timed_out = true;
    disconnect(connection);
}

/* A client that has closed its socket looks like one that has only finished sending and still wants
 * its reply, so only a reset shows that it has gone. An HTTP proxy, though, stops sending only when
 * its own client has left. */
static void cancel_if_gone(struct connection *connection)
{
    bool forwarded = connection->exchange->headers.value[HEADER_FORWARDED_FOR].data;

    if (poll(&(struct pollfd){connection->socket, forwarded ? POLLRDHUP : 0, 0}, 1, 0) > 0) {
        disconnect(connection);
        compute_withdraw(connection->exchange);
    }
}

/* A runner's time is too dear to spend on a guess, so a client that has shut down its sending side
 * counts as gone. */
static void disconnect_if_closed(struct connection *connection)
{
    if (poll(&(struct pollfd){connection->socket, POLLRDHUP, 0}, 1, 0) > 0)
        disconnect(connection);
}

/* libmicrohttpd misses a close that arrives together with part of a request. */
static void disconnect_if_abandoned(struct connection *connection)
{
    if (recv(connection->socket, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) == 0)
        disconnect(connection);
}

/* libmicrohttpd reports a request only once its first line is whole, but the request's deadline
 * runs from its first byte. So this asks the kernel when data last arrived. */
static void notice_first_bytes(struct connection *connection, int64_t now_ns)
{
    struct tcp_info info = {0};

    if (getsockopt(connection->socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info}))
        return;

    int64_t arrived_ns = now_ns - info.tcpi_last_data_recv * NS_PER_MS;
    if (arrived_ns > connection->since_ns + KERNEL_CLOCK_SLACK_MS * NS_PER_MS)
        connection_enter(connection, CONNECTION_RECEIVING, arrived_ns);
}

static void inspect(const struct server *server, struct connection *connection, int64_t now_ns)
{
    int64_t allowed_ns = connection->phase == CONNECTION_IDLE ? IDLE_TIMEOUT_S * NS_PER_S
                                                              : server->request_timeout_ns;

    if (connection->phase == CONNECTION_WORKING) {
        cancel_if_gone(connection);
    } else if (connection->phase == CONNECTION_SUBMITTED) {
        disconnect_if_closed(connection);
    } else if (now_ns - connection->since_ns > allowed_ns) {
        connection_time_out(connection);
    } else if (now_ns - connection->checked_ns > CHECK_EVERY_MS * NS_PER_MS) {
        connection->checked_ns = now_ns;
        if (connection->phase == CONNECTION_IDLE)
            notice_first_bytes(connection, now_ns);
        else if (connection->phase == CONNECTION_RECEIVING)
            disconnect_if_abandoned(connection);
    }
}

void connections_sweep(struct server *server, int64_t now_ns)
{
    for (struct connection *at = LIST_FIRST(&server->connections); at; at = LIST_NEXT(at, link))
        inspect(server, at, now_ns);
}

void connections_disconnect(struct server *server)
{
    for (struct connection *at = LIST_FIRST(&server->connections); at; at = LIST_NEXT(at, link))
        disconnect(at);
}
