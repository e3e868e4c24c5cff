#include "http/routes.h"

#include <string.h>

const struct route routes[ROUTE_COUNT] = {
    {"/solve/{problem}", METHOD_POST, .operation = OPERATION_SOLVE},
    {"/judge/{problem}", METHOD_POST, .operation = OPERATION_JUDGE},
    {"/validate/{problem}", METHOD_POST, .operation = OPERATION_VALIDATE},
    {"/trace/{problem}", METHOD_POST, .operation = OPERATION_TRACE},
    {"/generate/{problem}", METHOD_GET, .operation = OPERATION_GENERATE},
    {"/diagnose/{problem}", METHOD_POST, .operation = OPERATION_DIAGNOSE},
    {"/hunt/{problem}", METHOD_POST, .operation = OPERATION_HUNT},
    {"/submit/{problem}", METHOD_POST, .operation = OPERATION_SUBMIT, .runs_code = true},
    {"/run", METHOD_POST, .operation = OPERATION_RUN, .runs_code = true},
    {"/judge0/*", METHOD_GET_OR_POST, .operation = OPERATION_JUDGE0, .runs_code = true},
    {"/batch", METHOD_POST, .operation = OPERATION_BATCH},
    {"/problems", METHOD_GET, .operation = OPERATION_PROBLEMS, .fixed = true},
    {"/problems/{problem}", METHOD_GET, .operation = OPERATION_PROBLEM, .fixed = true},
    {"/problems/{problem}/mistakes", METHOD_GET, .operation = OPERATION_MISTAKES, .fixed = true},
    {"/problems/{problem}/tests", METHOD_GET, .operation = OPERATION_TESTS},
    {"/problems/{problem}/tests/{name}", METHOD_GET, .operation = OPERATION_TEST},
    {"/problems/{problem}/files/{name}", METHOD_GET, .operation = OPERATION_FILE},
    {"/openapi.json", METHOD_GET, .operation = OPERATION_OPENAPI, .fixed = true},
    {"/languages", METHOD_GET, .page = PAGE_LANGUAGES},
    {"/info", METHOD_GET, .page = PAGE_INFO},
    {"/metrics", METHOD_GET, .page = PAGE_METRICS},
    {"/healthz", METHOD_GET, .page = PAGE_HEALTH, .open = true},
    {"/readyz", METHOD_GET, .page = PAGE_READINESS, .open = true},
    {"/", METHOD_GET, .page = PAGE_FILE, .open = true},
    {"/web/{file}", METHOD_GET, .page = PAGE_FILE, .open = true},
};

static bool matches(const char *pattern, struct text path, struct text *segment)
{
    const char *at = path.data;
    const char *end = at + path.size;

    for (; *pattern && *pattern != '*' && at < end; pattern++) {
        if (*pattern == '{' && *at != '/') {
            const char *slash = memchr(at, '/', (size_t)(end - at));

            *segment = text_between(at, slash ? slash : end);
            at += segment++->size;
            pattern = strchr(pattern, '}');
        } else if (*pattern != *at++) {
            return false;
        }
    }
    return *pattern == '*' || (!*pattern && at == end);
}

const struct route *route_find(struct text path, struct text segments[ROUTE_SEGMENTS])
{
    for (const struct route *route = routes; route < routes + ROUTE_COUNT; route++) {
        segments[0] = segments[1] = TEXT("");
        if (matches(route->pattern, path, segments))
            return route;
    }
    return NULL;
}

enum method method_parse(const char *name)
{
    if (strcmp(name, "POST") == 0)
        return METHOD_POST;
    if (strcmp(name, "GET") == 0)
        return METHOD_GET;
    if (strcmp(name, "HEAD") == 0)
        return METHOD_HEAD;
    return strcmp(name, "OPTIONS") == 0 ? METHOD_OPTIONS : METHOD_OTHER;
}

bool route_takes(const struct route *route, enum method method)
{
    if (route->method == METHOD_GET_OR_POST)
        return method <= METHOD_POST;
    return route->method == (method == METHOD_HEAD ? METHOD_GET : method);
}

const char *route_methods(const struct route *route)
{
    if (!route || route->method == METHOD_GET_OR_POST)
        return "GET, HEAD, POST, OPTIONS";
    return route->method == METHOD_GET ? "GET, HEAD, OPTIONS" : "POST, OPTIONS";
}
