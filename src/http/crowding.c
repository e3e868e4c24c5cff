#include "http/crowding.h"

#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/param.h>

#include "http/connection.h"

/* Time for a client to begin its request, or to take its reply. */
enum { GRACE_MS = 250 };

/* A connection on which the daemon waits for the client. */
struct candidate {
    struct connection *connection;
    uint64_t client;
    bool is_in_grace;
    size_t progress; /* what closing it would waste */
    size_t held;     /* how many candidates its client has, once those before this one are closed */
};

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int by_loss(const struct candidate *a, const struct candidate *b)
{
    if (a->is_in_grace != b->is_in_grace)
        return COMPARE(a->is_in_grace, b->is_in_grace);
    if (a->progress != b->progress)
        return COMPARE(a->progress, b->progress);
    return COMPARE(a->connection->since_ns, b->connection->since_ns);
}

static int by_client(const void *one, const void *other)
{
    const struct candidate *a = one, *b = other;

    return a->client != b->client ? COMPARE(a->client, b->client) : by_loss(a, b);
}

static int by_most_held(const void *one, const void *other)
{
    const struct candidate *a = one, *b = other;

    return a->held != b->held ? COMPARE(b->held, a->held) : by_loss(a, b);
}

/* In the order in which to close them. Returns their number. */
static size_t list_candidates(struct server *server, struct candidate *list, int64_t now_ns)
{
    size_t count = 0;

    for (struct connection *at = LIST_FIRST(&server->connections); at; at = LIST_NEXT(at, link)) {
        const struct exchange *exchange = at->exchange;
        size_t received = exchange ? 1 + exchange->received : 0;

        if (at->phase != CONNECTION_WORKING && at->phase != CONNECTION_SUBMITTED)
            list[count++] = (struct candidate){
                at, exchange ? exchange_client(exchange) : address_client_id(at->peer),
                now_ns - at->since_ns < GRACE_MS * NS_PER_MS,
                .progress = at->phase == CONNECTION_SENDING ? SIZE_MAX : received};
    }
    qsort(list, count, sizeof *list, by_client);
    for (size_t i = count; i--;)
        list[i].held =
            i + 1 < count && list[i + 1].client == list[i].client ? list[i + 1].held + 1 : 1;
    qsort(list, count, sizeof *list, by_most_held);
    return count;
}

static bool has_unread_request(const struct connection *connection)
{
    return !connection->exchange &&
           recv(connection->socket, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) > 0;
}

/* For a listening socket, Linux gives the length of its queue in tcpi_unacked. */
static size_t count_waiting(int listener)
{
    struct tcp_info info = {0};

    if (poll(&(struct pollfd){listener, POLLIN, 0}, 1, 0) <= 0)
        return 0;
    getsockopt(listener, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return MAX(info.tcpi_unacked, 1U);
}

/* However many wait, one call takes no client below half of what the heaviest has. So a flood of
 * connections costs only its sender. */
bool crowding_relieve(struct server *server, int listener, int64_t now_ns)
{
    if (server->connection_count < server->settings.max_connections)
        return false;

    size_t waiting = count_waiting(listener);
    if (!waiting)
        return false;

    struct candidate *list = malloc((size_t)server->connection_count * sizeof *list);
    size_t count = list ? list_candidates(server, list, now_ns) : 0;
    for (size_t i = 0; i < count && waiting && 2 * list[i].held > list[0].held; i++) {
        if (!list[i].is_in_grace && !has_unread_request(list[i].connection)) {
            connection_time_out(list[i].connection);
            waiting--;
        }
    }
    free(list);
    return true;
}
