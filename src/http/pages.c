#include "http/pages.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/asset.h"
#include "base/file.h"
#include "base/json.h"
#include "http/machine.h"
#include "hunt/hunt.h"
#include "input/document.h"
#include "submission/plain.h"

static void reply_with(struct exchange *exchange, const char *content_type, struct text body)
{
    exchange->reply = (struct reply){.status = 200, .content_type = content_type, .body = body};
}

static void page_health(struct exchange *exchange)
{
    reply_with(exchange, "application/json", TEXT("{\"status\":\"ok\"}\n"));
}

static void page_readiness(struct exchange *exchange)
{
    if (exchange->server->phase == SERVER_READY)
        page_health(exchange);
    else
        exchange_refuse(exchange, FAULT_OVERLOADED,
                        SAY(exchange_language(exchange), "this server is shutting down",
                            "서버가 종료되는 중입니다"));
}

/* Runs `write` to make the reply. An operator needs these small pages most when memory is short, so
 * they fall back on the reserve. */
static void compose(struct exchange *exchange, void (*write)(struct work *, void *))
{
    struct server *server = exchange->server;
    struct quota *quotas[] = {&server->memory, &server->reserve.common, exchange_share(exchange)};
    struct work *work = &exchange->work;

    for (size_t i = 0; i < COUNT_OF(quotas); i++) {
        work_start(work, &(struct work_limits){.quota = quotas[i]});
        if (work_try(work, write, exchange))
            return;
        work_end(work);
    }
    exchange->reply = api_error(&work->fault, work->language, &exchange->error);
}

static void json_real(struct buffer *out, const char *key, double value)
{
    json_key(out, key);
    buffer_printf(out, "%.15g", value);
}

static void write_info(struct work *work, void *context)
{
    struct exchange *exchange = context;
    const struct settings *settings = &exchange->server->settings;
    struct buffer out = buffer_start(work);

    json_object(&out, NULL);
    json_string(&out, "version", PACKAGE_VERSION);
    json_object(&out, "limits");
    json_integer(&out, "max_body", settings->max_body);
    json_integer(&out, "max_memory", settings->max_memory);
    json_integer(&out, "max_queue", settings->max_queue);
    json_integer(&out, "max_connections", settings->max_connections);
    json_integer(&out, "workers", settings->workers);
    json_real(&out, "time_limit_ms", settings->time_limit_ms);
    json_real(&out, "request_timeout", settings->request_timeout_s);
    json_integer(&out, "idle_timeout", IDLE_TIMEOUT_S);
    json_real(&out, "rate_limit", settings->rate_limit);
    json_integer(&out, "runners", settings->runners);
    json_integer(&out, "runner_queue", settings->runner_queue);
    json_real(&out, "submit_timeout", settings->submit_timeout_s);
    json_integer(&out, "run_time_limit_ms", exchange->server->most_for_run.time_ms);
    json_integer(&out, "run_memory_limit_mb", exchange->server->most_for_run.memory_mb);
    json_integer(&out, "run_tests", API_RUN_TESTS);
    json_integer(&out, "run_test_bytes", API_TEST_BYTES);
    json_integer(&out, "run_stderr_bytes", PLAIN_ERRORS);
    json_integer(&out, "results_ttl", settings->results_keep_s);
    json_integer(&out, "work_memory", API_WORK_MEMORY);
    json_integer(&out, "head_bytes", settings->max_head);
    json_integer(&out, "json_values", DOCUMENT_MAX_VALUES);
    json_integer(&out, "json_depth", DOCUMENT_MAX_DEPTH);
    json_integer(&out, "batch_items", API_BATCH_ITEMS);
    json_integer(&out, "batch_reply_bytes", API_BATCH_REPLY_BYTES);
    json_integer(&out, "diagnose_runs", API_DIAGNOSE_RUNS);
    json_integer(&out, "expected_bytes", API_EXPECTED_BYTES);
    json_integer(&out, "hint_time_ms", API_HINT_TIME_MS);
    json_integer(&out, "hunt_default_runs", API_HUNT_DEFAULT_RUNS);
    json_integer(&out, "hunt_max_runs", API_HUNT_MAX_RUNS);
    json_integer(&out, "hunt_step_inputs", HUNT_MAX_BATCH);
    json_integer(&out, "tests_default_bytes", API_TESTS_DEFAULT_BYTES);
    json_integer(&out, "tests_max_bytes", API_TESTS_MAX_BYTES);
    json_integer(&out, "source_bytes", API_SOURCE_BYTES);
    json_integer(&out, "trace_default_steps", API_TRACE_DEFAULT_STEPS);
    json_integer(&out, "trace_max_steps", API_TRACE_MAX_STEPS);
    json_integer(&out, "trace_page_bytes", API_TRACE_PAGE_BYTES);
    json_object_end(&out);
    json_object_end(&out);
    buffer_add_char(&out, '\n');
    reply_with(exchange, "application/json", buffer_text(&out));
}

static void page_info(struct exchange *exchange)
{
    compose(exchange, write_info);
}

static void page_languages(struct exchange *exchange)
{
    reply_with(exchange, "application/json", exchange->server->languages);
}

static void write_metrics(struct work *work, void *context)
{
    struct exchange *exchange = context;
    struct server *server = exchange->server;
    size_t memory = atomic_load(&server->memory.used) + reserve_used(&server->reserve);
    struct pool_load load = pool_load(&server->pool);
    struct pool_load runners = pool_load(&server->runner_pool);
    const struct {
        const char *name;
        const char *help;
        int64_t value;
    } values[] = {
        {"gavel_queue_depth", "Jobs that wait for a worker.", load.waiting},
        {"gavel_workers_busy", "Workers that have a job.", load.running},
        {"gavel_workers", "Worker threads.", server->settings.workers},
        {"gavel_runner_queue_depth", "Submissions that wait for a runner.", runners.waiting},
        {"gavel_runners_busy", "Runners that have a submission.", runners.running},
        {"gavel_runners", "Runner processes.", server->settings.runners},
        {"gavel_runner_deaths_total", "Runners that died, and were replaced.",
         server->runners.deaths},
        {"gavel_connections", "Open connections.", server->connection_count},
        {"gavel_memory_bytes", "Held by bodies, work and unsent replies.", (int64_t)memory},
        {"gavel_memory_limit_bytes", "The most that they may hold.", server->settings.max_memory},
        {"gavel_log_dropped_lines_total", "Lost because stderr was blocked.", server->log.dropped},
        {"process_resident_memory_bytes", "Resident memory.", machine_resident_bytes()},
    };
    struct buffer out = buffer_start(work);

    metrics_write(&server->metrics, &out);
    for (size_t i = 0; i < COUNT_OF(values); i++)
        metrics_write_value(&out, values[i].name, values[i].help, values[i].value);
    reply_with(exchange, "text/plain; version=0.0.4; charset=utf-8", buffer_text(&out));
}

static void page_metrics(struct exchange *exchange)
{
    compose(exchange, write_metrics);
}

/* Assets are found by their exact names, so ".." leads nowhere. */
static const struct asset *find_file(struct text name)
{
    char path[sizeof "web/" + LONGEST_SEGMENT];
    struct buffer out = buffer_over(path, sizeof path);

    if (name.size > LONGEST_SEGMENT)
        return NULL;
    buffer_add(&out, "web/");
    buffer_add_text(&out, name);
    return asset_find(buffer_text(&out));
}

static void page_file(struct exchange *exchange)
{
    struct text segment = exchange->request.problem; /* holds the first {name} of any route */
    struct text name = segment.size ? segment : TEXT("index.html");
    struct text known = exchange->headers.value[HEADER_IF_NONE_MATCH];
    const struct asset *file = find_file(name);

    if (!file) {
        exchange_refuse(exchange, FAULT_NOT_FOUND,
                        SAY(exchange_language(exchange), "the playground has no file \"%s\"",
                            "플레이그라운드에 \"%s\" 파일은 없습니다"),
                        text_excerpt(name).string);
        return;
    }
    reply_with(exchange, file_media_type(name), file->contents);
    snprintf(exchange->etag, sizeof exchange->etag, "\"%016" PRIx64 "\"",
             text_hash(TEXT_HASH_START, file->contents));
    if (known.data && (text_is(known, "*") || strstr(known.data, exchange->etag)))
        exchange->reply.status = MHD_HTTP_NOT_MODIFIED;
}

void page_serve(struct exchange *exchange)
{
    static void (*const pages[])(struct exchange *) = {
        [PAGE_HEALTH] = page_health,   [PAGE_READINESS] = page_readiness,
        [PAGE_INFO] = page_info,       [PAGE_LANGUAGES] = page_languages,
        [PAGE_METRICS] = page_metrics, [PAGE_FILE] = page_file,
    };

    pages[exchange->route->page](exchange);
}
