/* The daemon's settings. Each is one row of a table, which gives its flag, its variable, its help
 * and its default. docs/configuration.md describes them. */
#ifndef GAVEL_HTTP_SETTINGS_H
#define GAVEL_HTTP_SETTINGS_H

#include "base/text.h"
#include "base/work.h"
#include "folder/settings.h"
#include "http/address.h"
#include "results/results.h"

enum log_level { LEVEL_DEBUG, LEVEL_INFO, LEVEL_WARN, LEVEL_ERROR, LEVEL_OFF };
enum log_format { FORMAT_TEXT, FORMAT_JSON };

struct texts {
    size_t count;
    struct text *items; /* a NUL follows each */
};

struct networks {
    size_t count;
    struct network *items;
};

/* As `runners`: a few if the daemon is on loopback and the sandbox holds, and else none. */
enum { RUNNERS_AUTO = -1 };

struct settings {
    const char *host;
    int64_t port;
    int64_t workers;
    int64_t max_queue;
    int64_t runners; /* 0: no route takes code */
    int64_t runner_queue;
    double submit_timeout_s;
    double max_run_time_s;
    int64_t max_run_memory;
    struct redis_address results;
    int64_t results_keep_s;
    int64_t max_connections;
    int64_t max_head;
    int64_t max_body;
    int64_t max_memory;
    double time_limit_ms;
    double request_timeout_s;
    double drain_delay_s;
    int64_t rate_burst;
    double rate_limit; /* 0: none */
    struct texts api_keys;
    const char *api_keys_file; /* NULL if there is none */
    struct texts cors_origins;
    struct networks trusted_proxies;
    int log_level;
    int log_format;
    struct folder_settings folders;
};

struct setting_reading; /* one value that is being read; private to settings.c */

struct setting {
    const char *name;     /* "max-body" is --max-body and GAVEL_MAX_BODY */
    const char *value;    /* what to call the value in the help; for a choice, its words */
    const char *fallback; /* the default; if NULL, the member stays zero */
    const char *help;
    void (*read)(const struct setting_reading *reading);
    size_t offset; /* of the member in struct settings */
    double min;
    double max;
};

/* Ended by a NULL name. The first ADDRESS_SETTINGS rows say where the daemon listens. */
extern const struct setting settings_table[];
enum { ADDRESS_SETTINGS = 2 };

/* Its last rows, which every command has. */
extern const struct setting *const folder_settings_table;

/* Sets one member from its flag's value, or if that is NULL from its variable or its default. A bad
 * value is a fault that names the flag or the variable. */
void setting_apply(struct work *work, const struct setting *setting, const char *flag_value,
                   struct settings *settings);

#endif
