#include "http/body.h"

#include <sys/param.h>

enum { SMALL_BODY = 64 * 1024, ARENA_OVERHEAD = 64 };

size_t body_limit(const struct server *server)
{
    return MIN((size_t)server->settings.max_body, server->memory.limit - ARENA_OVERHEAD);
}

void body_refuse_too_large(struct exchange *exchange)
{
    size_t limit = body_limit(exchange->server);

    exchange_refuse(exchange, FAULT_TOO_LARGE,
                    SAY(exchange_language(exchange), "a body may have at most %zu bytes%s",
                        "본문은 %zu바이트를 넘을 수 없습니다%s"),
                    limit,
                    limit < (size_t)exchange->server->settings.max_body ? " (--max-memory)" : "");
}

bool body_is_small(const struct exchange *exchange)
{
    return store_is_small(&exchange->body) || exchange->most_body <= SMALL_BODY;
}

static bool move_to_reserve(struct exchange *exchange)
{
    return exchange->most_body <= SMALL_BODY &&
           store_move(&exchange->body, exchange_share(exchange));
}

static bool add(struct exchange *exchange, struct text piece)
{
    return store_add(&exchange->body, piece, exchange->most_body);
}

void body_take(struct exchange *exchange, struct text piece)
{
    if (exchange->received > exchange->most_body)
        body_refuse_too_large(exchange);
    else if (exchange->method == METHOD_POST && !add(exchange, piece) &&
             !(move_to_reserve(exchange) && add(exchange, piece)))
        exchange_refuse_for_memory(exchange);
}
