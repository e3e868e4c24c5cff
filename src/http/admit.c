#include "http/admit.h"

#include <ctype.h>

#include "api/form.h"
#include "http/body.h"
#include "http/connection.h"
#include "http/cors.h"
#include "http/keys.h"
#include "http/proxies.h"

static bool is_sane_id(struct text id)
{
    for (size_t i = 0; i < id.size; i++)
        if (!isalnum((unsigned char)id.data[i]) && !strchr("-_.:+/=@", id.data[i]))
            return false;
    return id.size > 0 && id.size <= LONGEST_REQUEST_ID;
}

static void choose_id(struct exchange *exchange)
{
    enum { DIGITS = 16 };
    struct text given = exchange->headers.value[HEADER_REQUEST_ID];

    if (is_sane_id(given)) {
        *(char *)mempcpy(exchange->id, given.data, given.size) = '\0';
        return;
    }

    /* An odd multiplier repeats no number, and makes neighbours easy to tell apart. */
    uint64_t number = exchange->server->next_request_id++ * UINT64_C(0x9e3779b97f4a7c15);
    for (int i = 0; i < DIGITS; i++, number <<= 4)
        exchange->id[i] = "0123456789abcdef"[number >> 60];
    exchange->id[DIGITS] = '\0';
}

static size_t most_body(const struct exchange *exchange)
{
    const struct text *values = exchange->headers.value;
    int64_t length = 0;

    if (values[HEADER_TRANSFER_ENCODING].data)
        return body_limit(exchange->server);
    if (values[HEADER_CONTENT_LENGTH].data)
        text_to_integer(values[HEADER_CONTENT_LENGTH], &length); /* libmicrohttpd has checked it */
    return (size_t)length;
}

/* Each check below either passes, or sets the reply and returns false. */

static bool check_head(struct exchange *exchange)
{
    size_t most = (size_t)exchange->server->settings.max_head;
    bool fits = headers_fit(exchange->connection->handle, most);

    if (!fits)
        exchange_refuse(
            exchange, FAULT_HEAD_TOO_LARGE,
            SAY(exchange_language(exchange),
                "the request's line and headers must fit in %zu bytes (--max-head); in a browser, "
                "clear this site's cookies",
                "요청 줄과 헤더는 %zu바이트(--max-head) 안에 들어가야 합니다. 브라우저라면 이 사이트의 쿠키를 지우세요"),
            most);
    return fits;
}

static bool check_framing(struct exchange *exchange)
{
    struct phrase fault = headers_framing_fault(&exchange->headers);

    if (fault.english)
        exchange_refuse(exchange, FAULT_MALFORMED_REQUEST, "%s",
                        phrase_in(fault, exchange_language(exchange)));
    return !fault.english;
}

/* Answers OPTIONS. A CORS preflight succeeds on any path, so that the browser goes on to show the
 * real request's 404. */
static bool check_not_options(struct exchange *exchange)
{
    bool asked = exchange->method == METHOD_OPTIONS &&
                 (exchange->route || exchange->headers.value[HEADER_ORIGIN].data ||
                  text_is(exchange->path, "*"));

    if (asked)
        exchange->reply = (struct reply){.status = MHD_HTTP_NO_CONTENT};
    return !asked;
}

static bool check_key(struct exchange *exchange)
{
    bool missing = exchange->server->settings.api_keys.count && exchange->key < 0;

    if (missing)
        exchange_refuse(
            exchange, FAULT_UNAUTHORIZED,
            SAY(exchange_language(exchange),
                "this server needs a valid key, sent as Authorization: Bearer KEY",
                "이 서버에는 유효한 키가 필요합니다. Authorization: Bearer KEY 형식으로 보내세요"));
    return !missing;
}

static bool check_rate(struct exchange *exchange)
{
    struct server *server = exchange->server;
    int wait_s =
        rate_limit_count(&server->rate_limit, exchange->key, &exchange->client, exchange->start_ns);
    if (wait_s) {
        exchange->retry_after_s = wait_s;
        exchange_refuse(exchange, FAULT_RATE_LIMITED,
                        SAY(exchange_language(exchange),
                            "the limit is %g requests a second; try again in %d s",
                            "요청은 1초에 %g번까지입니다. %d초 뒤에 다시 시도하세요"),
                        server->settings.rate_limit, wait_s);
    }
    return !wait_s;
}

/* The rate comes first, so that a request with a wrong key counts against its address. */
static bool check_client(struct exchange *exchange)
{
    if (exchange->route && exchange->route->open)
        return true;
    exchange->key = keys_find(&exchange->server->settings.api_keys, &exchange->headers);
    return check_rate(exchange) && check_key(exchange);
}

static bool check_route(struct exchange *exchange)
{
    const struct route *route = exchange->route;

    if (!route)
        exchange_refuse(
            exchange, FAULT_NOT_FOUND,
            SAY(exchange_language(exchange),
                "there is nothing at \"%s\"; POST /solve/{problem} solves, GET /problems "
                "lists the problems, and GET /openapi.json every route",
                "\"%s\"에는 아무것도 없습니다. 답은 POST /solve/{problem}, 문제 목록은 GET /problems, 모든 경로는 GET /openapi.json에서 얻을 수 있습니다"),
            text_excerpt(exchange->path).string);
    else if (!route_takes(route, exchange->method))
        exchange_refuse(exchange, FAULT_METHOD_NOT_ALLOWED,
                        SAY(exchange_language(exchange), "%s takes %s, not %s",
                            "%s 경로는 %s 요청만 받는데 %s 요청이 왔습니다"),
                        route->pattern,
                        route->method == METHOD_GET    ? "GET"
                        : route->method == METHOD_POST ? "POST"
                                                       : "GET/POST",
                        text_excerpt(text_from(exchange->method_name)).string);
    else if (!exchange->admitted && !route->page)
        exchange_refuse(exchange, FAULT_OVERLOADED,
                        SAY(exchange_language(exchange), "this server is shutting down; try again",
                            "서버가 종료되는 중입니다. 다시 시도하세요"));
    return !exchange->reply.status;
}

static bool check_has_runners(struct exchange *exchange)
{
    if (exchange->route->runs_code && !exchange->server->settings.runners)
        exchange_refuse(
            exchange, FAULT_NOT_ENABLED,
            SAY(exchange_language(exchange),
                "this server runs no submitted code; to turn that on, start it with "
                "gavel serve --runners 1",
                "이 서버는 제출된 코드를 실행하지 않습니다. 실행하게 하려면 gavel serve --runners 1로 시작하세요"));
    return !exchange->reply.status;
}

/* Whatever is asked of a folder runs its programs, or shows its tests. */
static bool is_guarded(const struct exchange *exchange)
{
    const struct settings *settings = &exchange->server->settings;
    struct text problem = exchange->request.problem;

    return exchange->route->runs_code ||
           (settings->folders.problems && problem.size && !exchange->route->page &&
            !cors_allowed_origin(&settings->cors_origins, TEXT("*")) && !problem_find(problem));
}

/* Another site has no key. Without keys, any client on loopback is held to the Host. */
static bool check_site(struct exchange *exchange)
{
    const struct settings *settings = &exchange->server->settings;
    const struct headers *headers = &exchange->headers;
    struct text host = headers->value[HEADER_HOST];

    if (!is_guarded(exchange))
        return true;
    if (!cors_trusts_page(&settings->cors_origins, cors_page_of(headers), host))
        exchange_refuse(
            exchange, FAULT_FORBIDDEN,
            SAY(exchange_language(exchange),
                "a page of \"%s\" may not use this route, unless --cors-origin names it",
                "\"%s\"의 페이지는 --cors-origin에 지정되어 있어야 이 경로를 쓸 수 있습니다"),
            text_excerpt(cors_page_of(headers)).string);
    else if (!settings->api_keys.count &&
             (exchange->server->on_loopback || cors_is_from_browser(headers)) &&
             !cors_trusts_host(settings, host))
        exchange_refuse(
            exchange, FAULT_FORBIDDEN,
            SAY(exchange_language(exchange),
                "this server does not know itself as \"%s\": use its address or localhost, or name that host's "
                "origin in --cors-origin",
                "이 서버는 \"%s\"라는 이름을 모릅니다. 주소나 localhost를 쓰거나, 그 호스트의 출처를 --cors-origin에 지정하세요"),
            text_excerpt(host).string);
    return !exchange->reply.status;
}

static bool check_body(struct exchange *exchange)
{
    struct text coding = exchange->headers.value[HEADER_CONTENT_ENCODING];

    if ((coding.size && !text_is_nocase(coding, "identity")) ||
        exchange->headers.repeated & (1U << HEADER_CONTENT_ENCODING))
        exchange_refuse(
            exchange, FAULT_UNSUPPORTED_ENCODING,
            SAY(exchange_language(exchange),
                "Content-Encoding \"%s\" is not supported; send the body uncompressed",
                "Content-Encoding \"%s\" 방식은 지원하지 않습니다. 본문을 압축하지 말고 보내세요"),
            text_excerpt(coding).string);
    else if (exchange->most_body > body_limit(exchange->server))
        body_refuse_too_large(exchange);
    return !exchange->reply.status;
}

/* A segment that is too long or badly escaped names nothing, and stays as it is for the 404. */
static struct text decode_segment(char *to, struct text segment)
{
    if (segment.size > LONGEST_SEGMENT || !memchr(segment.data, '%', segment.size))
        return segment;

    struct text decoded = percent_decode(to, segment, false);
    return decoded.data ? decoded : segment;
}

static void fill_request(struct exchange *exchange, const struct text *segments)
{
    const struct text *values = exchange->headers.value;
    struct request *request = &exchange->request;

    request->operation = exchange->route->operation;
    request->catalogue = lister_take(&exchange->server->lister);
    request->most = exchange->server->most_for_run;
    request->problem = decode_segment(exchange->segments[0], segments[0]);
    request->test = decode_segment(exchange->segments[1], segments[1]);
    request->content_type =
        values[HEADER_CONTENT_TYPE].data ? values[HEADER_CONTENT_TYPE] : TEXT("");
    request->prefers_text = accept_prefers_text(values[HEADER_ACCEPT]);
}

void admit(struct exchange *exchange)
{
    const struct connection *connection = exchange->connection;
    struct text segments[ROUTE_SEGMENTS];

    choose_id(exchange);
    if (connection->proxied)
        exchange->client = proxies_find_client(&exchange->server->settings.trusted_proxies,
                                               connection->handle, &connection->peer);
    exchange->request.language = accept_language(exchange->headers.value[HEADER_ACCEPT_LANGUAGE]);
    exchange->most_body = most_body(exchange);
    exchange->route = route_find(exchange->path, segments);
    if (exchange->reply.status || !check_head(exchange) || !check_framing(exchange) ||
        !check_not_options(exchange) || !check_client(exchange) || !check_route(exchange))
        return;
    fill_request(exchange, segments);
    if (check_has_runners(exchange) && check_site(exchange))
        check_body(exchange);
}
