/* The table of routes, and finding a path in it. */
#ifndef GAVEL_HTTP_ROUTES_H
#define GAVEL_HTTP_ROUTES_H

#include "api/api.h"

enum method {
    METHOD_GET,
    METHOD_HEAD,
    METHOD_POST,
    METHOD_OPTIONS,
    METHOD_OTHER,
    METHOD_GET_OR_POST
};

/* What pages.c serves. */
enum page {
    PAGE_NONE,
    PAGE_HEALTH,
    PAGE_READINESS,
    PAGE_INFO,
    PAGE_LANGUAGES,
    PAGE_METRICS,
    PAGE_FILE
};

struct route {
    const char
        *pattern; /* a {name} matches one segment, and * the rest; also the label in metrics */
    enum method method; /* a GET route takes HEAD too */
    enum operation operation;
    enum page page; /* unless PAGE_NONE, this is served instead of the operation */
    bool open;      /* needs no key, and is never rate-limited */
    bool fixed;     /* its reply depends on nothing but the path and the language */
    bool runs_code; /* needs runners, and refuses other sites' pages */
};

enum { ROUTE_COUNT = 25, ROUTE_SEGMENTS = 2 };
extern const struct route routes[ROUTE_COUNT];

/* NULL if no route has this path. `segments` gets what the {names} matched, still encoded. */
const struct route *route_find(struct text path, struct text segments[ROUTE_SEGMENTS]);

/* That one route stands for all of Judge0's. `route` may be NULL. */
static inline bool route_is_judge0(const struct route *route)
{
    return route && route->operation == OPERATION_JUDGE0;
}

enum method method_parse(const char *name);
bool route_takes(const struct route *route, enum method method);

/* The value for Allow. A NULL route stands for the whole server. */
const char *route_methods(const struct route *route);

#endif
