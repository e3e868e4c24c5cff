#include "http/exchange.h"

#include <stdlib.h>

#include "http/connection.h"

static struct exchange *create(struct server *server)
{
    struct exchange *exchange = malloc(sizeof *exchange); /* most of it is never touched */

    if (!exchange)
        return NULL;
    exchange->server = server;
    exchange->work.arena = (struct arena){0};
    store_start(&exchange->target, &server->memory);
    store_start(&exchange->joined, &server->memory);
    store_start(&exchange->body, &server->memory);
    return exchange;
}

/* A quick request ends before the next one begins. So one spare exchange serves nearly all of them,
 * whatever their connections, and stays in the processor's cache. */
struct exchange *exchange_begin(struct connection *connection)
{
    struct server *server = connection->server;
    struct exchange *exchange = server->spare_exchange ? server->spare_exchange : create(server);

    if (!exchange)
        return NULL;
    server->spare_exchange = NULL;
    connection->exchange = exchange;
    exchange->connection = connection;
    atomic_init(&exchange->cancelled, false);
    exchange->stage = STAGE_HEAD;
    exchange->start_ns = clock_now_ns();
    exchange->received = 0;
    exchange->share = NULL;
    exchange->client = connection->peer;
    exchange->key = -1;
    exchange->route = NULL;
    exchange->request = (struct request){0};
    exchange->reply = (struct reply){0};
    exchange->retry_after_s = 1;
    exchange->spent_ns = -1;
    exchange->submission = NULL;
    exchange->promise = NULL;
    exchange->wait.token[0] = exchange->method_name[0] = exchange->id[0] = exchange->etag[0] = '\0';
    return exchange;
}

void exchange_end(struct exchange *exchange)
{
    struct server *server = exchange->server;

    exchange->connection->exchange = NULL;
    lister_give_back(exchange->request.catalogue);
    work_end(&exchange->work);
    store_clear(&exchange->target);
    store_clear(&exchange->joined);
    store_clear(&exchange->body);
    if (exchange->share)
        exchange->share->users--;
    if (server->spare_exchange)
        free(exchange);
    else
        server->spare_exchange = exchange;
}

uint64_t exchange_client(const struct exchange *exchange)
{
    return exchange->key >= 0 ? (uint64_t)exchange->key : address_client_id(exchange->client);
}

struct quota *exchange_share(struct exchange *exchange)
{
    static struct quota nothing;

    if (!exchange->share)
        exchange->share = reserve_join(&exchange->server->reserve, exchange_client(exchange));
    return exchange->share ? &exchange->share->quota : &nothing;
}

enum language exchange_language(const struct exchange *exchange)
{
    return query_language(exchange->request.query, exchange->request.language);
}

void exchange_refuse(struct exchange *exchange, enum fault_code code, const char *format, ...)
{
    struct fault fault = {.code = code};
    va_list arguments;

    va_start(arguments, format);
    fault_add_list(&fault, format, arguments);
    va_end(arguments);
    exchange->reply = route_is_judge0(exchange->route)
                          ? judge0_error(&fault, &exchange->error)
                          : api_error(&fault, exchange_language(exchange), &exchange->error);
    store_clear(&exchange->body);
}

void exchange_refuse_for_memory(struct exchange *exchange)
{
    exchange_refuse(exchange, FAULT_OVERLOADED,
                    SAY(exchange_language(exchange),
                        "there is no memory for this request just now; try again shortly",
                        "지금은 이 요청을 처리할 메모리가 없습니다. 잠시 뒤에 다시 시도하세요"));
}
