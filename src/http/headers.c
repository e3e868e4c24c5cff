#include "http/headers.h"

#include <string.h>
#include <strings.h>

#define NAME(literal)                                                                              \
    {                                                                                              \
        literal, sizeof(literal) - 1                                                               \
    }

static const struct text names[HEADER_KINDS] = {
    [HEADER_ACCEPT] = NAME("accept"),
    [HEADER_ACCEPT_LANGUAGE] = NAME("accept-language"),
    [HEADER_AUTHORIZATION] = NAME("authorization"),
    [HEADER_AUTH_TOKEN] = NAME("x-auth-token"),
    [HEADER_CONTENT_ENCODING] = NAME("content-encoding"),
    [HEADER_CONTENT_LENGTH] = NAME("content-length"),
    [HEADER_CONTENT_TYPE] = NAME("content-type"),
    [HEADER_EXPECT] = NAME("expect"),
    [HEADER_FORWARDED_FOR] = NAME("x-forwarded-for"),
    [HEADER_HOST] = NAME("host"),
    [HEADER_IF_NONE_MATCH] = NAME("if-none-match"),
    [HEADER_ORIGIN] = NAME("origin"),
    [HEADER_RAPIDAPI_KEY] = NAME("x-rapidapi-key"),
    [HEADER_REFERER] = NAME("referer"),
    [HEADER_REQUEST_ID] = NAME("x-request-id"),
    [HEADER_SEC_FETCH_SITE] = NAME("sec-fetch-site"),
    [HEADER_TRANSFER_ENCODING] = NAME("transfer-encoding"),
    [HEADER_USER_AGENT] = NAME("user-agent"),
};

static enum MHD_Result note_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   size_t name_size, const char *value, size_t value_size)
{
    struct headers *headers = context;

    (void)kind;
    for (enum header header = 0; header < HEADER_KINDS; header++) {
        if (name_size != names[header].size || strcasecmp(name, names[header].data) != 0)
            continue;
        if (headers->value[header].data)
            headers->repeated |= 1U << header;
        else
            headers->value[header] = text_trim((struct text){value, value_size});
        return MHD_YES;
    }
    headers->bad_name |= strpbrk(name, " \t") != NULL;
    return MHD_YES;
}

/* libmicrohttpd copies the first Cookie header and makes a record for each cookie in it. We read no
 * cookies, so we put an empty header first. */
void headers_ignore_cookies(struct MHD_Connection *connection)
{
    MHD_set_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_COOKIE, "");
}

struct joining {
    const char *name;
    struct store *store;
    bool fits;
};

static enum MHD_Result join_line(void *context, enum MHD_ValueKind kind, const char *name,
                                 const char *value)
{
    struct joining *joining = context;

    (void)kind;
    if (strcasecmp(name, joining->name) == 0)
        joining->fits = store_add(joining->store, text_from(value), SIZE_MAX) &&
                        store_add(joining->store, TEXT(","), SIZE_MAX);
    return joining->fits ? MHD_YES : MHD_NO;
}

/* Several lines of a list mean the same as one line with commas between them (RFC 9110, 5.3). */
static bool join_lists(struct headers *headers, struct MHD_Connection *connection,
                       struct store *store)
{
    static const enum header lists[] = {HEADER_ACCEPT, HEADER_ACCEPT_LANGUAGE,
                                        HEADER_IF_NONE_MATCH};
    size_t starts[COUNT_OF(lists) + 1] = {0};

    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        struct joining joining = {names[lists[i]].data, store, true};

        MHD_get_connection_values(connection, MHD_HEADER_KIND, join_line, &joining);
        if (!joining.fits)
            return false;
        starts[i + 1] = store->size;
    }
    for (size_t i = 0; i < COUNT_OF(lists); i++) { /* only now, because a growing store moves */
        if (headers->repeated & 1U << lists[i]) {
            char *last_comma = store->data + starts[i + 1] - 1;

            *last_comma = '\0';
            headers->value[lists[i]] = text_between(store->data + starts[i], last_comma);
        }
    }
    return true;
}

bool headers_gather(struct headers *headers, struct MHD_Connection *connection,
                    struct store *joined)
{
    *headers = (struct headers){0};
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, note_header, headers);
    return !headers->repeated || join_lists(headers, connection, joined);
}

/* libmicrohttpd also keeps a record for each header and query parameter. Those may take half of
 * HEAD_ROOM, and whatever the head leaves of `max_head`. */
bool headers_fit(struct MHD_Connection *connection, size_t max_head)
{
    enum { RECORD_BYTES = 64 };
    size_t size =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
    int records =
        MHD_get_connection_values(connection, MHD_HEADER_KIND | MHD_GET_ARGUMENT_KIND, NULL, NULL);

    return size <= max_head && size + (size_t)records * RECORD_BYTES <= max_head + HEAD_ROOM / 2;
}

struct phrase headers_framing_fault(const struct headers *headers)
{
    struct text coding = headers->value[HEADER_TRANSFER_ENCODING];

    if (headers->bad_name)
        return (struct phrase){"a header's name must hold no blank",
                               "헤더 이름에는 공백이 없어야 합니다"};
    if (headers->repeated & (1U << HEADER_CONTENT_LENGTH))
        return (struct phrase){"Content-Length is given twice", "Content-Length가 두 번 있습니다"};
    if (!coding.data)
        return (struct phrase){0};
    if (headers->value[HEADER_CONTENT_LENGTH].data)
        return (struct phrase){"send Content-Length or Transfer-Encoding, not both",
                               "Content-Length와 Transfer-Encoding 중 하나만 보내세요"};
    /* With a blank after the word, libmicrohttpd would not read chunks. */
    if (headers->repeated & (1U << HEADER_TRANSFER_ENCODING) ||
        strcasecmp(coding.data, "chunked") != 0)
        return (struct phrase){"the only Transfer-Encoding is chunked",
                               "Transfer-Encoding은 chunked만 지원합니다"};
    return (struct phrase){0};
}

struct preference {
    struct text range;
    double quality;
};

/* Takes the next "range;q=0.5" from a list. */
static struct preference next_preference(struct text *list)
{
    struct text item = text_cut(list, ',');
    struct preference preference = {text_trim(text_cut(&item, ';')), 1};

    while (item.size) {
        struct text value = text_cut(&item, ';');
        double quality;

        if (text_is_nocase(text_trim(text_cut(&value, '=')), "q") &&
            text_to_real(text_trim(value), &quality))
            preference.quality = quality;
    }
    return preference;
}

/* The most exact range that covers the type decides. */
static double quality_of(struct text accept, const char *type, const char *family)
{
    const char *const ranges[] = {"*/*", family, type};
    double quality = 0;
    size_t exactness = 0;

    while (accept.size) {
        struct preference preference = next_preference(&accept);

        for (size_t i = exactness; i < COUNT_OF(ranges); i++) {
            if (text_is_nocase(preference.range, ranges[i])) {
                quality = preference.quality;
                exactness = i + 1;
            }
        }
    }
    return quality;
}

bool accept_prefers_text(struct text accept)
{
    return accept.size > strlen("*/*") &&
           quality_of(accept, "text/plain", "text/*") >
               quality_of(accept, "application/json", "application/*");
}

bool accept_prefers_progress(struct text accept)
{
    double quality = quality_of(accept, "application/x-ndjson", "application/*");

    return quality > 0 && strcasestr(accept.data, "application/x-ndjson") &&
           quality >= quality_of(accept, "application/json", "application/*");
}

enum language accept_language(struct text ranges)
{
    enum language best = LANGUAGE_ENGLISH;
    double best_quality = 0;

    while (ranges.size) {
        struct preference preference = next_preference(&ranges);
        enum language language = LANGUAGE_ENGLISH;

        if (preference.quality > best_quality &&
            (text_is(preference.range, "*") || language_parse(preference.range, &language))) {
            best = language;
            best_quality = preference.quality;
        }
    }
    return best;
}
