#include "api/judge0/parts.h"

/* Clients choose their table of language ids by this. */
#define PROTOCOL_VERSION "1.13.1"

void judge0_write_status(struct buffer *out, const char *key, int status)
{
    static const char *const descriptions[STATUS_END] = {
        [STATUS_QUEUED] = "In Queue",
        [STATUS_PROCESSING] = "Processing",
        [STATUS_ACCEPTED] = "Accepted",
        [STATUS_WRONG] = "Wrong Answer",
        [STATUS_TOO_SLOW] = "Time Limit Exceeded",
        [STATUS_NOT_COMPILED] = "Compilation Error",
        [STATUS_SIGSEGV] = "Runtime Error (SIGSEGV)",
        [STATUS_SIGXFSZ] = "Runtime Error (SIGXFSZ)",
        [STATUS_SIGFPE] = "Runtime Error (SIGFPE)",
        [STATUS_SIGABRT] = "Runtime Error (SIGABRT)",
        [STATUS_NOT_ZERO] = "Runtime Error (NZEC)",
        [STATUS_OTHER] = "Runtime Error (Other)",
        [STATUS_INTERNAL] = "Internal Error",
        [STATUS_EXEC_FORMAT] = "Exec Format Error",
    };

    if (status < STATUS_QUEUED || status >= STATUS_END)
        status = STATUS_INTERNAL;
    json_object(out, key);
    json_integer(out, "id", status);
    json_string(out, "description", descriptions[status]);
    json_object_end(out);
}

const struct toolchain *judge0_toolchain(double id)
{
    for (const struct toolchain *const *at = toolchains; *at; at++)
        for (const int *known = (*at)->judge0.ids; *known; known++)
            if (*known == id)
                return *at;
    return NULL;
}

static const char *string_in(const cJSON *object, const char *name)
{
    return cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, name));
}

const cJSON *judge0_installed(struct work *work, const struct judge0_request *request)
{
    return document_parse(work, request->languages)->child;
}

const char *judge0_language_name(struct work *work, const cJSON *installed,
                                 const struct toolchain *toolchain)
{
    const char *maker = toolchain->judge0.maker;
    const cJSON *language;

    cJSON_ArrayForEach (language, installed)
        if (strcmp(string_in(language, "id"), toolchain->id) == 0)
            return work_printf(work, "%s (%s%s%s)", toolchain->name, maker ? maker : "",
                               maker ? " " : "", string_in(language, "version"));
    return NULL;
}

static void write_languages(struct buffer *out, const struct judge0_request *request, bool is_all)
{
    const cJSON *installed = judge0_installed(out->work, request);

    json_array(out, NULL);
    for (const struct toolchain *const *at = toolchains; *at; at++) {
        const char *name = judge0_language_name(out->work, installed, *at);

        for (const int *id = (*at)->judge0.ids; name && *id; id++) {
            json_object(out, NULL);
            json_integer(out, "id", *id);
            json_string(out, "name", name);
            if (is_all)
                json_bool(out, "is_archived", false);
            json_object_end(out);
        }
    }
    json_array_end(out);
}

static bool write_language(struct buffer *out, const struct judge0_request *request,
                           struct text item)
{
    int64_t id = 0;
    const struct toolchain *toolchain =
        text_to_integer(item, &id) ? judge0_toolchain((double)id) : NULL;
    const char *name =
        toolchain ? judge0_language_name(out->work, judge0_installed(out->work, request), toolchain)
                  : NULL;

    if (!name)
        return false;
    json_object(out, NULL);
    json_integer(out, "id", id);
    json_string(out, "name", name);
    json_bool(out, "is_archived", false);
    json_string(out, "source_file", work_printf(out->work, "Main%s", toolchain->extensions[0]));
    if (toolchain->product)
        json_string(out, "compile_cmd", toolchain->tools[0]);
    else
        json_null(out, "compile_cmd");
    json_null(out, "run_cmd");
    json_object_end(out);
    return true;
}

static void write_statuses(struct buffer *out)
{
    json_array(out, NULL);
    for (int status = STATUS_QUEUED; status < STATUS_END; status++)
        judge0_write_status(out, NULL, status);
    json_array_end(out);
}

static void write_about(struct buffer *out)
{
    json_object(out, NULL);
    json_string(out, "version", PROTOCOL_VERSION);
    json_string(out, "homepage", "");
    json_string(out, "source_code", "");
    json_string(out, "maintainer", "gavel " PACKAGE_VERSION);
    json_object_end(out);
}

static void write_limit(struct buffer *out, const char *prefix, struct field_rule rule,
                        double value)
{
    json_key(out, work_printf(out->work, "%s%s", prefix, rule.name));
    if (rule.kind == KIND_DECIMAL)
        buffer_add(out, decimal(out->work, value));
    else
        buffer_add_integer(out, (int64_t)value);
}

static void write_configuration(struct buffer *out, const struct judge0_request *request)
{
    static const char *const on[] = {"enable_wait_result", "enable_compiler_options",
                                     "enable_command_line_arguments", "enable_batched_submissions"};
    static const char *const off[] = {"maintenance_mode", "enable_submission_delete",
                                      "enable_callbacks", "enable_additional_files",
                                      "use_docs_as_homepage"};
    static const char *const zero[] = {"callbacks_max_tries", "callbacks_timeout",
                                       "max_extract_size", "submission_cache_duration"};

    json_object(out, NULL);
    for (size_t i = 0; i < COUNT_OF(on); i++)
        json_bool(out, on[i], true);
    for (size_t i = 0; i < COUNT_OF(off); i++)
        json_bool(out, off[i], false);
    for (size_t i = 0; i < COUNT_OF(zero); i++)
        json_integer(out, zero[i], 0);
    json_verbatim(out, "allowed_languages_for_compile_options", TEXT("[]"));
    json_integer(out, "max_queue_size", request->queue_size);
    json_integer(out, "max_submission_batch_size", JUDGE0_BATCH);
    for (enum judge0_field field = FIELD_RUNS; field < FIELDS; field++) {
        struct field_rule rule = judge0_rule(field, request->request->most);

        if (rule.kind == KIND_INTEGER || rule.kind == KIND_DECIMAL) {
            write_limit(out, "", rule, rule.fallback);
            write_limit(out, "max_", rule, rule.most);
        } else if (rule.kind == KIND_SWITCH) {
            json_bool(out, rule.name, false);
            if (field != FIELD_REDIRECT)
                json_bool(out, work_printf(out->work, "allow_%s", rule.name), !rule.refusal);
        }
    }
    json_object_end(out);
}

bool judge0_write_fact(struct buffer *out, const struct judge0_request *request, struct text name,
                       struct text item)
{
    if (text_is(name, "languages") && item.size && !text_is(item, "all"))
        return write_language(out, request, item);
    if (text_is(name, "languages"))
        write_languages(out, request, item.size);
    else if (text_is(name, "statuses") && !item.size)
        write_statuses(out);
    else if (text_is(name, "about") && !item.size)
        write_about(out);
    else if (text_is(name, "config_info") && !item.size)
        write_configuration(out, request);
    return out->size;
}
