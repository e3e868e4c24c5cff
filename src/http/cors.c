#include "http/cors.h"

const char *cors_allowed_origin(const struct texts *allowed, struct text origin)
{
    for (size_t i = 0; i < allowed->count; i++)
        if (text_is(allowed->items[i], "*") || text_equals_nocase(allowed->items[i], origin))
            return allowed->items[i].data;
    return NULL;
}

/* "example.org:8443" of "https://example.org:8443". */
static struct text authority_of(struct text origin)
{
    text_cut(&origin, '/');
    text_cut(&origin, '/');
    return origin;
}

struct text cors_page_of(const struct headers *headers)
{
    struct text referer = headers->value[HEADER_REFERER];
    struct text site = headers->value[HEADER_SEC_FETCH_SITE];

    if (headers->value[HEADER_ORIGIN].data)
        return headers->value[HEADER_ORIGIN];
    if (text_is(site, "same-origin") || text_is(site, "none"))
        return (struct text){0};
    if (!referer.size)
        return site.data ? TEXT("null") : (struct text){0};

    struct text path = authority_of(referer);
    struct text authority = text_cut(&path, '/');
    return text_between(referer.data, authority.data + authority.size);
}

bool cors_trusts_page(const struct texts *allowed, struct text page, struct text host)
{
    for (size_t i = 0; i < allowed->count; i++)
        if (text_equals_nocase(allowed->items[i], page) && !text_is(page, "*"))
            return true;
    return !page.data || (host.size && text_equals_nocase(authority_of(page), host));
}

bool cors_is_from_browser(const struct headers *headers)
{
    const struct text *values = headers->value;

    return values[HEADER_ORIGIN].data || values[HEADER_REFERER].data ||
           values[HEADER_SEC_FETCH_SITE].data ||
           text_starts_with(values[HEADER_USER_AGENT], "Mozilla/");
}

static struct text without_port(struct text authority)
{
    return text_cut(&authority, ':');
}

bool cors_trusts_host(const struct settings *settings, struct text host)
{
    struct text name = without_port(host);
    struct address address;

    for (size_t i = 0; i < settings->cors_origins.count; i++)
        if (name.size &&
            text_equals_nocase(without_port(authority_of(settings->cors_origins.items[i])), name))
            return true;
    return !host.size || address_parse(host, &address) || text_is_nocase(name, "localhost") ||
           text_is_nocase(name, settings->host);
}
