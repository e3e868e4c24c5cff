#include "http/respond.h"

#include <stdio.h>
#include <time.h>

#include "http/connection.h"
#include "http/cors.h"
#include "http/keys.h"

#define PLAYGROUND_POLICY                                                                          \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "              \
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "                   \
    "frame-ancestors 'none'"

struct fields {
    size_t count;
    struct {
        const char *name;
        const char *value;
    } items[16];
    char retry_after[12];
};

static void add(struct fields *fields, const char *name, const char *value)
{
    if (value) {
        fields->items[fields->count].name = name;
        fields->items[fields->count++].value = value;
    }
}

static void add_for_status(struct fields *fields, const struct exchange *exchange)
{
    switch (exchange->reply.status) {
    case MHD_HTTP_NO_CONTENT:
    case MHD_HTTP_METHOD_NOT_ALLOWED:
        add(fields, "Allow", route_methods(exchange->route));
        break;
    case MHD_HTTP_UNAUTHORIZED:
        add(fields, "WWW-Authenticate",
            keys_offered(exchange->headers.value[HEADER_AUTHORIZATION]).size
                ? "Bearer realm=\"gavel\", error=\"invalid_token\""
                : "Bearer realm=\"gavel\"");
        break;
    case MHD_HTTP_UNSUPPORTED_MEDIA_TYPE:
        add(fields, "Accept-Encoding", "identity");
        break;
    case MHD_HTTP_TOO_MANY_REQUESTS:
    case MHD_HTTP_SERVICE_UNAVAILABLE:
        snprintf(fields->retry_after, sizeof fields->retry_after, "%d", exchange->retry_after_s);
        add(fields, "Retry-After", fields->retry_after);
        break;
    default:
        break;
    }
}

static void add_for_file(struct fields *fields, const struct exchange *exchange)
{
    add(fields, "ETag", exchange->etag);
    add(fields, "Cache-Control", "no-cache");
    add(fields, "X-Content-Type-Options", "nosniff");
    add(fields, "Content-Security-Policy", PLAYGROUND_POLICY);
}

static void add_for_origin(struct fields *fields, const struct exchange *exchange)
{
    const char *origin = cors_allowed_origin(&exchange->server->settings.cors_origins,
                                             exchange->headers.value[HEADER_ORIGIN]);

    if (!origin)
        return;
    add(fields, "Access-Control-Allow-Origin", origin);
    add(fields, "Access-Control-Expose-Headers", "Retry-After, X-Request-Id");
    if (exchange->method != METHOD_OPTIONS)
        return;
    add(fields, "Access-Control-Allow-Methods", route_methods(NULL));
    add(fields, "Access-Control-Allow-Headers",
        "Authorization, Content-Type, X-Request-Id, X-Auth-Token, X-Auth-User, X-RapidAPI-Key, X-RapidAPI-Host, X-Judge0-Region, *");
    add(fields, "Access-Control-Max-Age", "7200");
}

static const char *varies_by(const struct exchange *exchange)
{
    const struct route *route = exchange->route;
    bool origin = exchange->server->settings.cors_origins.count;

    if (!route || route->page) {
        if (exchange->reply.fault)
            return origin ? "Accept-Language, Origin" : "Accept-Language";
        return origin ? "Origin" : NULL;
    }
    if (route->operation == OPERATION_SOLVE)
        return origin ? "Accept, Accept-Language, Origin" : "Accept, Accept-Language";
    if (route->runs_code)
        return "Accept, Accept-Language, Origin";
    return origin ? "Accept-Language, Origin" : "Accept-Language";
}

static void list_fields(struct fields *fields, const struct exchange *exchange,
                        const char *content_type)
{
    fields->count = 0;
    add(fields, "Content-Type", content_type);
    add(fields, "X-Request-Id", exchange->id);
    add(fields, "Vary", varies_by(exchange));
    add_for_status(fields, exchange);
    add_for_origin(fields, exchange);
    if (exchange->etag[0])
        add_for_file(fields, exchange);
    else if (route_is_judge0(exchange->route) ||
             (exchange->route && exchange->route->operation == OPERATION_GENERATE))
        add(fields, "Cache-Control", "no-store"); /* the same request gets another reply */
    if (exchange->route &&
        exchange->route->operation == OPERATION_FILE) { /* an SVG may have scripts */
        add(fields, "X-Content-Type-Options", "nosniff");
        add(fields, "Content-Security-Policy",
            "default-src 'none'; style-src 'unsafe-inline'; sandbox allow-downloads");
    }
    if (exchange->stage == STAGE_STREAM)
        add(fields, "X-Accel-Buffering", "no"); /* or nginx would hold the lines back */
    if (exchange->server->ends_connections || exchange->stage == STAGE_LINGERING)
        add(fields, "Connection", "close");
}

/* `response` is NULL if there was no memory for it. */
static enum MHD_Result queue(const struct exchange *exchange, int status, const char *content_type,
                             struct MHD_Response *response)
{
    enum MHD_Result result = MHD_YES;
    struct fields fields;

    if (!response)
        return MHD_NO;
    list_fields(&fields, exchange, content_type);
    for (size_t i = 0; i < fields.count && result == MHD_YES; i++)
        result = MHD_add_response_header(response, fields.items[i].name, fields.items[i].value);
    if (result == MHD_YES)
        result = MHD_queue_response(exchange->connection->handle, (unsigned)status, response);
    MHD_destroy_response(response);
    return result;
}

enum MHD_Result respond(struct exchange *exchange)
{
    const struct reply *reply = &exchange->reply;

    return queue(exchange, reply->status, reply->content_type,
                 MHD_create_response_from_buffer(reply->body.size, (void *)reply->body.data,
                                                 MHD_RESPMEM_PERSISTENT));
}

enum MHD_Result respond_with_stream(struct exchange *exchange, const char *content_type,
                                    MHD_ContentReaderCallback read, void *context)
{
    enum { BLOCK = 4096 };

    return queue(exchange, MHD_HTTP_OK, content_type,
                 MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK, read, context, NULL));
}

static struct iovec piece_of(const char *string)
{
    return (struct iovec){(void *)string, strlen(string)};
}

/* This allocates nothing, because the reply may be that memory has run out. */
void respond_in_mid_body(struct exchange *exchange)
{
    const struct reply *reply = &exchange->reply;
    struct fields fields;
    struct iovec pieces[4 * COUNT_OF(fields.items) + 3];
    struct msghdr message = {.msg_iov = pieces};
    struct tm now;
    char date[32];
    char start[160];
    char length[24];

    strftime(date, sizeof date, "%a, %d %b %Y %T GMT", gmtime_r(&(time_t){time(NULL)}, &now));
    snprintf(start, sizeof start, "HTTP/1.1 %d %s\r\nDate: %s\r\n", reply->status,
             MHD_get_reason_phrase_for((unsigned)reply->status), date);
    snprintf(length, sizeof length, "%zu", reply->body.size);
    list_fields(&fields, exchange, reply->content_type);
    add(&fields, "Content-Length", reply->body.size ? length : NULL);

    pieces[message.msg_iovlen++] = piece_of(start);
    for (size_t i = 0; i < fields.count; i++) {
        const char *line[] = {fields.items[i].name, ": ", fields.items[i].value, "\r\n"};

        for (size_t part = 0; part < COUNT_OF(line); part++)
            pieces[message.msg_iovlen++] = piece_of(line[part]);
    }
    pieces[message.msg_iovlen++] = piece_of("\r\n");
    if (exchange->method != METHOD_HEAD)
        pieces[message.msg_iovlen++] = (struct iovec){(void *)reply->body.data, reply->body.size};
    sendmsg(exchange->connection->socket, &message, MSG_DONTWAIT | MSG_NOSIGNAL);
    shutdown(exchange->connection->socket, SHUT_WR);
}
