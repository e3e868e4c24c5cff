#include "http/settings.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/form.h"
#include "base/buffer.h"
#include "base/file.h"
#include "input/decode.h"
#include "languages/scan.h"
#include "runner/scratch.h"

#define TEBIBYTE 1099511627776.0

struct setting_reading {
    struct work *work;
    const struct setting *setting;
    const char *source; /* "--port" or "GAVEL_PORT" */
    struct text value;  /* a NUL follows */
    void *member;
    struct settings *settings;
};

static noreturn void reject(const struct setting_reading *reading, const char *rule,
                            struct text found)
{
    work_fail(reading->work, FAULT_MALFORMED_REQUEST, "%s must be %s, found '%s'", reading->source,
              rule, text_excerpt(found).string);
}

static void require_range(const struct setting_reading *reading, bool parsed, double value,
                          const char *kind)
{
    const struct setting *setting = reading->setting;

    if (!parsed || value < setting->min || value > setting->max)
        reject(
            reading,
            work_printf(reading->work, "%s from %.15g to %.15g", kind, setting->min, setting->max),
            reading->value);
}

static void read_host(const struct setting_reading *reading)
{
    struct text host = reading->value;

    if (text_starts_with(host, "[") && text_ends_with(host, "]"))
        host = (struct text){host.data + 1, host.size - 2};
    if (host.size == 0)
        reject(reading, "an address or a host name", reading->value);
    *(const char **)reading->member = text_to_string(reading->work, host);
}

static void read_integer(const struct setting_reading *reading)
{
    int64_t *value = reading->member;
    bool parsed = text_to_integer(reading->value, value);

    require_range(reading, parsed, (double)*value, "an integer");
}

static void read_runners(const struct setting_reading *reading)
{
    if (text_is_nocase(reading->value, "auto"))
        *(int64_t *)reading->member = RUNNERS_AUTO;
    else
        read_integer(reading);
}

static void read_real(const struct setting_reading *reading)
{
    double *value = reading->member;
    bool parsed = text_to_real(reading->value, value);

    require_range(reading, parsed, *value, "a number");
}

static void read_bytes(const struct setting_reading *reading)
{
    static const char *const units[][3] = {
        {"", "B", "B"}, {"K", "Ki", "KiB"}, {"M", "Mi", "MiB"}, {"G", "Gi", "GiB"}};
    struct text digits = {reading->value.data, strspn(reading->value.data, "0123456789")};
    struct text unit = text_trim(text_after(reading->value, digits.size));
    int64_t count = 0;
    double scale = 0;

    for (size_t power = 0; power < COUNT_OF(units); power++)
        for (size_t spelling = 0; spelling < COUNT_OF(*units); spelling++)
            if (text_is_nocase(unit, units[power][spelling]))
                scale = 1 << (10 * power);

    bool parsed = scale > 0 && text_to_integer(digits, &count);
    require_range(reading, parsed, (double)count * scale,
                  "a number of bytes (or of KiB, MiB or GiB)");
    *(int64_t *)reading->member = count * (int64_t)scale;
}

static void read_choice(const struct setting_reading *reading)
{
    struct text words = text_from(reading->setting->value);

    for (int *index = reading->member; words.size; ++*index)
        if (text_equals_nocase(text_cut(&words, '|'), reading->value))
            return;
    reject(reading, reading->setting->value, reading->value);
}

/* The pieces between separators, trimmed. Empty ones stay, so an index tells the line. */
static struct texts split(struct work *work, struct text text, const char *separators)
{
    struct texts pieces = {0};
    char *rest = text_to_string(work, text);

    pieces.items = work_alloc_raw(work, text.size + 1, sizeof *pieces.items);
    while (*rest) {
        size_t size = strcspn(rest, separators);
        struct text piece = text_trim((struct text){rest, size});

        pieces.items[pieces.count++] = text_from(text_to_string(work, piece));
        rest += size + (rest[size] != '\0') + (strncmp(rest + size, "\r\n", 2) == 0);
    }
    return pieces;
}

static bool is_one_word(struct text text)
{
    for (size_t i = 0; i < text.size; i++)
        if (!isgraph((unsigned char)text.data[i]))
            return false;
    return true;
}

/* Browsers compare origins byte by byte, and write them in lower case without a default port. */
static struct text as_browsers_write(struct work *work, struct text origin)
{
    char *string = text_to_string(work, origin);

    for (char *c = string; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    origin = text_from(string);
    if ((text_starts_with(origin, "http://") && text_ends_with(origin, ":80")) ||
        (text_starts_with(origin, "https://") && text_ends_with(origin, ":443")))
        *strrchr(string, ':') = '\0';
    return text_from(string);
}

static void read_origins(const struct setting_reading *reading)
{
    struct texts *origins = reading->member;

    *origins = split(reading->work, reading->value, ",");
    for (size_t i = 0; i < origins->count; i++) {
        struct text origin = origins->items[i];

        origin.size -= text_ends_with(origin, "/"); /* as copied from an address bar */

        const char *string = text_to_string(reading->work, origin);
        const char *host = strstr(string, "://");
        if (!text_is(origin, "*") && (!host || strpbrk(host + 3, "/*?#") || !is_one_word(origin)))
            reject(reading, "* or a list of origins such as https://example.org",
                   origins->items[i]);
        origins->items[i] = as_browsers_write(reading->work, origin);
    }
}

static void read_networks(const struct setting_reading *reading)
{
    struct texts items = split(reading->work, reading->value, ",");
    struct networks *networks = reading->member;

    networks->count = items.count;
    networks->items = work_alloc(reading->work, items.count, sizeof *networks->items);
    for (size_t i = 0; i < items.count; i++)
        if (!network_parse(items.items[i], &networks->items[i]))
            reject(reading, "a list of addresses or networks such as 10.0.0.0/8", items.items[i]);
}

static struct text read_small_file(const struct setting_reading *reading)
{
    enum { MOST = 1024 * 1024 };
    char *contents = work_alloc_raw(reading->work, MOST + 1, 1);
    FILE *file = fopen(reading->value.data, "re");
    size_t size = file ? fread(contents, 1, MOST + 1, file) : 0;
    int error = !file || ferror(file) ? errno : 0;

    if (file)
        fclose(file);
    if (error || size > MOST)
        work_fail(reading->work, FAULT_MALFORMED_REQUEST, "%s: cannot read %s: %s", reading->source,
                  reading->value.data, strerror(error ? error : EFBIG));
    return (struct text){contents, size};
}

/* No message quotes the file: it holds secrets. */
static void read_keys(const struct setting_reading *reading)
{
    struct work *work = reading->work;
    struct texts lines = split(work, decode_text(work, read_small_file(reading)), "\r\n");
    struct texts *keys = reading->member;

    reading->settings->api_keys_file = reading->value.data;
    keys->items = lines.items;
    for (size_t i = 0; i < lines.count; i++) {
        if (lines.items[i].size == 0 || lines.items[i].data[0] == '#')
            continue;
        if (!is_one_word(lines.items[i]))
            work_fail(work, FAULT_MALFORMED_REQUEST,
                      "%s: %s, line %zu: a key must be printable ASCII without blanks",
                      reading->source, reading->value.data, i + 1);
        keys->items[keys->count++] = lines.items[i];
    }
    if (keys->count == 0)
        work_fail(work, FAULT_MALFORMED_REQUEST, "%s: %s holds no key", reading->source,
                  reading->value.data);
}

static void read_folder(const struct setting_reading *reading)
{
    const char *path = realpath(reading->value.data, work_alloc(reading->work, PATH_MAX, 1));

    if (!path || !file_is_folder(path))
        reject(reading, "a folder", reading->value);
    *(const char **)reading->member = path;
}

/* It need not exist yet. */
static void read_cache(const struct setting_reading *reading)
{
    const char *path = reading->value.data;
    char here[PATH_MAX];

    if (!reading->value.size)
        path = work_printf(reading->work, "%s/gavel-cache-%u", scratch_default_parent(), geteuid());
    if (path[0] != '/' && getcwd(here, sizeof here))
        path = work_printf(reading->work, "%s/%s", here, path);
    *(const char **)reading->member = path;
}

static const char *decode_part(struct work *work, struct text part)
{
    char *string = work_alloc(work, part.size + 1, 1);

    return percent_decode(string, part, false).size ? string : NULL;
}

/* No message quotes the URL: it may hold a password. */
static void read_redis(const struct setting_reading *reading)
{
    enum { USER = 2, PASSWORD, HOST, PORT, DATABASE };
    struct work *work = reading->work;
    struct redis_address *address = reading->member;
    struct text url = reading->value;
    struct text scheme = text_cut(&url, ':');
    struct text parts[SCAN_GROUPS] = {{0}};
    int64_t port = 6379;
    int64_t database = 0;

    if ((text_is(scheme, "redis") || text_is(scheme, "valkey")) &&
        scan_match(
            work, url,
            "^//(([^:@/]*):(.+)@)?([-_.[:alnum:]]+|\\[[[:xdigit:]:.]+])(:[0-9]{1,5})?(/[0-9]{0,4})?$",
            parts)) {
        struct text host = parts[HOST];

        if (text_starts_with(host, "["))
            host = (struct text){host.data + 1, host.size - 2};
        if (parts[PORT].size)
            text_to_integer(text_after(parts[PORT], 1), &port);
        if (parts[DATABASE].size > 1)
            text_to_integer(text_after(parts[DATABASE], 1), &database);
        *address = (struct redis_address){decode_part(work, host), (int)port,
                                          decode_part(work, parts[USER]),
                                          decode_part(work, parts[PASSWORD]), (int)database};
    }
    if (!address->host || port > UINT16_MAX || (parts[PASSWORD].size && !address->password))
        work_fail(work, FAULT_MALFORMED_REQUEST,
                  "%s must be redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], without TLS",
                  reading->source);
}

#define AT(member) offsetof(struct settings, member)

const struct setting settings_table[] = {
    {"host", "ADDRESS", "127.0.0.1", "the daemon's address; 0.0.0.0 or :: for all", read_host,
     AT(host), 0, 0},
    {"port", "N", "8080", "its port; 0 picks a free one", read_integer, AT(port), 0, 65535},
    {"workers", "N", NULL, "threads for slow work (default: the usable CPUs, up to 64)",
     read_integer, AT(workers), 1, 1024},
    {"max-queue", "N", "64", "jobs that may wait for a worker", read_integer, AT(max_queue), 0,
     1e6},
    {"runners", "N", "0", "submissions to judge at once, or auto; 0 takes no code", read_runners,
     AT(runners), 0, 256},
    {"runner-queue", "N", "256", "submissions that may wait for a runner", read_integer,
     AT(runner_queue), 0, 10000},
    {"submit-timeout", "SECONDS", "60", "wall-clock time for one submission", read_real,
     AT(submit_timeout_s), 0.01, 300},
    {"max-run-time", "SECONDS", "15", "the most CPU time that /run and /judge0 give a test",
     read_real, AT(max_run_time_s), 0.001, 150},
    {"max-run-memory", "BYTES", "1GiB", "the most memory that they give it", read_bytes,
     AT(max_run_memory), 2 << 20, 16.0 * (1 << 30)},
    {"results", "URL", NULL, "share /judge0's results through this Redis or Valkey", read_redis,
     AT(results), 0, 0},
    {"results-ttl", "SECONDS", "3600", "how long a result waits for its client", read_integer,
     AT(results_keep_s), 1, 30 * 86400},
    {"max-connections", "N", "1024", "open connections", read_integer, AT(max_connections), 1, 1e6},
    {"max-head", "BYTES", "24KiB", "a request's line and headers, cookies included", read_bytes,
     AT(max_head), 8 * 1024, 1024 * 1024},
    {"max-body", "BYTES", "48MiB", "the largest request body", read_bytes, AT(max_body), 1,
     TEBIBYTE},
    {"max-memory", "BYTES", "256MiB", "for all bodies, work and unsent replies", read_bytes,
     AT(max_memory), 1024 * 1024, TEBIBYTE},
    {"time-limit-ms", "MS", "2000", "CPU time for one request", read_real, AT(time_limit_ms), 0.001,
     3600e3},
    {"request-timeout", "SECONDS", "30", "for a request to arrive, and a reply to leave", read_real,
     AT(request_timeout_s), 0.01, 86400},
    {"drain-delay", "SECONDS", "0", "how long to go on serving after SIGTERM", read_real,
     AT(drain_delay_s), 0, 3600},
    {"api-keys-file", "FILE", NULL, "demand one of these keys, listed one a line", read_keys,
     AT(api_keys), 0, 0},
    {"rate-limit", "N", "0", "requests a second for each key or address; 0 for no limit", read_real,
     AT(rate_limit), 0, 1e9},
    {"rate-burst", "N", "0", "requests that may come at once; 0 for a second's worth", read_integer,
     AT(rate_burst), 0, 1000},
    {"trusted-proxy", "LIST", NULL, "addresses or networks whose X-Forwarded-For counts",
     read_networks, AT(trusted_proxies), 0, 0},
    {"cors-origin", "LIST", NULL, "origins whose pages may call, or *", read_origins,
     AT(cors_origins), 0, 0},
    {"log-level", "debug|info|warn|error|off", "info", "the least that is logged", read_choice,
     AT(log_level), 0, 0},
    {"log-format", "text|json", "text", "the form of a log line", read_choice, AT(log_format), 0,
     0},
    {"problems", "DIR", NULL, "add each folder in it as a problem", read_folder,
     AT(folders.problems), 0, 0},
    {"include", "DIR", NULL, "where their headers, such as testlib.h, are", read_folder,
     AT(folders.include), 0, 0},
    {"cache", "DIR", "", "for compiled programs and tests (default: under TMPDIR)", read_cache,
     AT(folders.cache.folder), 0, 0},
    {"cache-size", "BYTES", "256MiB", "the most that it keeps (default: 256MiB)", read_bytes,
     AT(folders.cache.size), 1, TEBIBYTE},
    {0},
};

const struct setting *const folder_settings_table = settings_table + COUNT_OF(settings_table) - 5;

static const char *variable_of(struct work *work, const struct setting *setting)
{
    char *name = work_printf(work, "GAVEL_%s", setting->name);

    for (char *c = name; *c; c++)
        *c = (char)(*c == '-' ? '_' : toupper(*c));
    return name;
}

void setting_apply(struct work *work, const struct setting *setting, const char *flag_value,
                   struct settings *settings)
{
    const char *source = work_printf(work, "--%s", setting->name);
    const char *value = flag_value;

    if (!value) {
        source = variable_of(work, setting);

        struct text set = text_trim(text_from(getenv(source)));
        /* Kubernetes sets GAVEL_PORT=tcp://... where a Service is called gavel. */
        bool service_link = setting->offset == AT(port) && text_starts_with(set, "tcp://");
        value = set.size && !service_link ? text_to_string(work, set) : setting->fallback;
    }
    if (value)
        setting->read(&(struct setting_reading){work, setting, source, text_from(value),
                                                (char *)settings + setting->offset, settings});
}
