/* Takes a request through the stages in exchange.h. libmicrohttpd calls on_request_progress() once
 * for the head, once for each piece of the body, and then until it has been given a reply.
 *
 * A reply that is queued before the body has been read ends keep-alive, and a socket that is closed
 * with bytes unread takes the reply with it. So a refusal waits for a short body to pass. For a
 * long one it goes out at once, and we read on until the client has seen it and stops. */
#include "http/callbacks.h"

#include "http/admit.h"
#include "http/body.h"
#include "http/compute.h"
#include "http/connection.h"
#include "http/documents.h"
#include "http/pages.h"
#include "http/promises.h"
#include "http/respond.h"
#include "http/submissions.h"

enum {
    SHORT_BODY = 1024 * 1024,
    MOST_TO_DISCARD = 1024 * 1024 * 1024,
    STATUS_CLIENT_LEFT = 499, /* for the log and the metrics, as nginx has it */
};

/* A proxy may send "http://host/path". */
static struct text without_authority(struct text path)
{
    if (!text_starts_with(path, "http://") && !text_starts_with(path, "https://"))
        return path;
    for (int slashes = 0; slashes < 3; slashes++)
        text_cut(&path, '/');
    return path.size ? (struct text){path.data - 1, path.size + 1} : TEXT("/");
}

/* The target is copied because libmicrohttpd goes on to take its query apart in place. */
void *on_request_begin(void *unused, const char *target, struct MHD_Connection *handle)
{
    struct connection *connection = connection_of(handle);
    struct exchange *exchange = connection ? exchange_begin(connection) : NULL;
    struct text given = text_from(target);

    (void)unused;
    if (!exchange)
        return NULL;
    exchange->admitted = exchange->server->phase != SERVER_DRAINING;
    exchange->server->admitted += exchange->admitted;
    if (!store_add(&exchange->target, given, given.size))
        exchange_refuse_for_memory(exchange);
    exchange->request.query = store_text(&exchange->target);
    exchange->path = text_cut(&exchange->request.query, '?');
    if (exchange->path.size && exchange->path.data[0] != '/')
        exchange->path = without_authority(exchange->path);
    headers_ignore_cookies(handle);
    connection_enter(connection, CONNECTION_RECEIVING, exchange->start_ns);
    return exchange;
}

static enum MHD_Result send_reply(struct exchange *exchange)
{
    exchange->stage = STAGE_REPLY;
    store_clear(&exchange->body);
    connection_enter(exchange->connection, CONNECTION_SENDING, clock_now_ns());
    return respond(exchange);
}

/* Sends the refusal now, while the rest of the body is still read and thrown away. */
static void linger(struct exchange *exchange)
{
    exchange->stage = STAGE_LINGERING;
    respond_in_mid_body(exchange);
}

static enum MHD_Result take_head(struct exchange *exchange, const char *method)
{
    struct headers *headers = &exchange->headers;

    exchange->stage = STAGE_BODY;
    exchange->method = method_parse(method);
    strncat(exchange->method_name, method, sizeof exchange->method_name - 1);
    if (!headers_gather(headers, exchange->connection->handle, &exchange->joined))
        exchange_refuse_for_memory(exchange);
    admit(exchange);
    if (!exchange->reply.status)
        return MHD_YES;

    /* After too large a head, libmicrohttpd may have no room left for that of a reply. */
    bool has_room = exchange->reply.fault != FAULT_HEAD_TOO_LARGE;
    if (has_room && (headers->value[HEADER_EXPECT].data || headers_framing_fault(headers).english))
        return send_reply(exchange);
    if (!has_room || exchange->most_body > SHORT_BODY || exchange->reply.fault == FAULT_TOO_LARGE)
        linger(exchange);
    return MHD_YES;
}

static enum MHD_Result take_piece(struct exchange *exchange, struct text piece)
{
    exchange->received += piece.size;
    if (exchange->reply.status)
        return exchange->received > MOST_TO_DISCARD ? MHD_NO : MHD_YES;
    body_take(exchange, piece);
    if (exchange->reply.status)
        linger(exchange);
    return MHD_YES;
}

/* The operation has run, and has either answered the request or left it to a runner. */
static enum MHD_Result after_operation(struct exchange *exchange)
{
    enum MHD_Result result;

    if (promise_begin(exchange))
        return MHD_YES;
    if (exchange->reply.status == API_FOR_RUNNER && submission_begin(exchange, &result))
        return result;
    return send_reply(exchange);
}

static enum MHD_Result answer(struct exchange *exchange)
{
    if (exchange->reply.status)
        return send_reply(exchange);
    if (exchange->route->page) {
        page_serve(exchange);
        return send_reply(exchange);
    }
    if (documents_serve(exchange))
        return send_reply(exchange);
    store_shrink(&exchange->body);
    exchange->request.body = store_text(&exchange->body);
    if (compute_in_place(exchange))
        return after_operation(exchange);

    /* Suspending must wait for the next call. A connection suspended in this one would resume by
     * reading, and so drop a client that has shut down its sending side and waits for the reply. */
    exchange->stage = STAGE_HANDOVER;
    return MHD_YES;
}

static enum MHD_Result hand_over(struct exchange *exchange)
{
    if (!compute_submit(exchange))
        return send_reply(exchange);

    /* The worker may be done already. That is safe, because only this thread resumes connections.
     */
    exchange->stage = STAGE_WORK;
    connection_enter(exchange->connection, CONNECTION_WORKING, 0);
    MHD_suspend_connection(exchange->connection->handle);
    return MHD_YES;
}

enum MHD_Result on_request_progress(void *unused, struct MHD_Connection *handle, const char *url,
                                    const char *method, const char *version, const char *piece,
                                    size_t *piece_size, void **context)
{
    struct exchange *exchange = *context;
    size_t size = *piece_size;

    (void)unused, (void)handle, (void)url, (void)version;
    *piece_size = 0;
    if (!exchange)
        return MHD_NO;
    if (size)
        return take_piece(exchange, (struct text){piece, size});
    switch (exchange->stage) {
    case STAGE_HEAD:
        return take_head(exchange, method);
    case STAGE_BODY:
        return answer(exchange);
    case STAGE_HANDOVER:
        return hand_over(exchange);
    case STAGE_WORK:
        return atomic_load(&exchange->cancelled) ? MHD_NO : after_operation(exchange);
    default:
        return MHD_NO;
    }
}

static bool was_answered(const struct exchange *exchange)
{
    if (exchange->stage == STAGE_STREAM)
        return exchange->reply.status != API_FOR_RUNNER;
    return exchange->stage == STAGE_REPLY || exchange->stage == STAGE_LINGERING;
}

static int final_status(const struct exchange *exchange, enum MHD_RequestTerminationCode why)
{
    if (was_answered(exchange))
        return exchange->reply.status;
    if (exchange->connection->timed_out)
        return MHD_HTTP_REQUEST_TIMEOUT;

    const union MHD_ConnectionInfo *sent =
        MHD_get_connection_info(exchange->connection->handle, MHD_CONNECTION_INFO_HTTP_STATUS);
    if (exchange->stage < STAGE_HANDOVER && sent)
        return (int)sent->http_status; /* libmicrohttpd itself refused it */
    if (exchange->stage < STAGE_HANDOVER &&
        (why == MHD_REQUEST_TERMINATED_COMPLETED_OK || why == MHD_REQUEST_TERMINATED_WITH_ERROR) &&
        !atomic_load(&exchange->cancelled))
        return MHD_HTTP_BAD_REQUEST; /* or dropped it */
    return STATUS_CLIENT_LEFT;
}

static enum log_level level_of(int status)
{
    switch (status) {
    case MHD_HTTP_INTERNAL_SERVER_ERROR:
        return LEVEL_ERROR;
    case MHD_HTTP_UNAUTHORIZED:
    case MHD_HTTP_FORBIDDEN:
    case MHD_HTTP_REQUEST_TIMEOUT:
    case MHD_HTTP_TOO_MANY_REQUESTS:
    case MHD_HTTP_SERVICE_UNAVAILABLE:
        return LEVEL_WARN;
    default:
        return LEVEL_INFO;
    }
}

/* The query stays out of the log: it may hold an input, or a key that was put there by mistake. */
static void log_request(const struct exchange *exchange, int status, int64_t latency_ns)
{
    const struct connection *connection = exchange->connection;
    struct log *log = &exchange->server->log;

    if (!log_begin(log, level_of(status), TEXT("request")))
        return;
    log_text(log, TEXT("request_id"), text_from(exchange->id));
    log_text(log, TEXT("client"),
             text_from(connection->proxied ? address_name(&exchange->client).string
                                           : connection->peer_name.string));
    log_text(log, TEXT("method"), text_from(exchange->method_name));
    log_text(log, TEXT("path"), exchange->path);
    log_number(log, TEXT("status"), status);
    log_number(log, TEXT("bytes_in"), (int64_t)exchange->received);
    log_number(log, TEXT("bytes_out"),
               was_answered(exchange) && exchange->method != METHOD_HEAD
                   ? (int64_t)exchange->reply.body.size
                   : 0);
    log_number(log, TEXT("duration_us"), latency_ns / NS_PER_US);
    log_end(log);
}

void on_request_end(void *unused, struct MHD_Connection *handle, void **context,
                    enum MHD_RequestTerminationCode why)
{
    struct exchange *exchange = *context;

    (void)unused, (void)handle;
    if (!exchange)
        return;

    struct server *server = exchange->server;
    const struct problem *problem = exchange->reply.problem;
    int status = final_status(exchange, why);
    int64_t now_ns = clock_now_ns();

    log_request(exchange, status, now_ns - exchange->start_ns);
    metrics_count_request(&server->metrics, exchange->route, problem, status,
                          now_ns - exchange->start_ns);
    if (problem && exchange->spent_ns >= 0)
        metrics_count_work(&server->metrics, problem, exchange->spent_ns);
    submission_release(exchange);
    promise_release(exchange);
    server->admitted -= exchange->admitted;
    server->freed_memory |= exchange->received > STORE_SMALL;
    connection_enter(exchange->connection, CONNECTION_IDLE, now_ns);
    exchange_end(exchange);
    *context = NULL;
}
