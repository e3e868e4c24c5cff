/* A submission as a client wants to see it. */
#include "api/judge0/parts.h"

/* Those that a client gives come first, and have the numbers of enum judge0_field. */
enum {
    SHOWN_CREATED = FIELDS,
    SHOWN_LANGUAGE,
    SHOWN_OUTPUT, /* from here on, the submission's own object is not needed */
    SHOWN_ERRORS,
    SHOWN_COMPILER,
    SHOWN_MESSAGE,
    SHOWN_TIME,
    SHOWN_MEMORY,
    SHOWN_TOKEN,
    SHOWN_STATUS,
    SHOWN_STATUS_ID,
    SHOWN_WALL_TIME,
    SHOWN_EXIT_CODE,
    SHOWN_EXIT_SIGNAL,
    SHOWN_FINISHED,
    SHOWN_END,
};

#define BIT(shown) (UINT64_C(1) << (shown))

static const char *name_of(int shown)
{
    static const char *const names[SHOWN_END] = {
        [SHOWN_CREATED] = "created_at",
        [SHOWN_LANGUAGE] = "language",
        [SHOWN_OUTPUT] = "stdout",
        [SHOWN_ERRORS] = "stderr",
        [SHOWN_COMPILER] = "compile_output",
        [SHOWN_MESSAGE] = "message",
        [SHOWN_TIME] = "time",
        [SHOWN_MEMORY] = "memory",
        [SHOWN_TOKEN] = "token",
        [SHOWN_STATUS] = "status",
        [SHOWN_STATUS_ID] = "status_id",
        [SHOWN_WALL_TIME] = "wall_time",
        [SHOWN_EXIT_CODE] = "exit_code",
        [SHOWN_EXIT_SIGNAL] = "exit_signal",
        [SHOWN_FINISHED] = "finished_at",
    };

    return shown < FIELDS ? judge0_fields[shown].name : names[shown];
}

static bool holds_bytes(int shown)
{
    return shown < FIELDS ? judge0_fields[shown].kind == KIND_BYTES
                          : shown >= SHOWN_OUTPUT && shown <= SHOWN_MESSAGE;
}

uint64_t judge0_read_fields(struct work *work, struct text list)
{
    struct buffer unknown = buffer_start(work);
    uint64_t fields = 0;

    while (list.size && unknown.size < FAULT_DETAIL_SIZE) {
        struct text name = text_cut(&list, ',');
        int shown = 0;

        work_tick(work, SHOWN_END * 64);
        while (shown < SHOWN_END && !text_is(name, name_of(shown)))
            shown++;
        if (shown < SHOWN_END || text_is(name, "*"))
            fields |= shown < SHOWN_END ? BIT(shown) : BIT(SHOWN_END) - 1;
        else
            buffer_printf(&unknown, "%s%s", unknown.size ? ", " : "", text_excerpt(name).string);
    }
    if (unknown.size)
        work_fail(work, FAULT_MALFORMED_REQUEST, "invalid fields: [%s]", buffer_string(&unknown));
    return fields ? fields : BIT(SHOWN_STATUS + 1) - BIT(SHOWN_OUTPUT);
}

static const cJSON *member_of(const cJSON *object, const char *name)
{
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

static void copy_value(struct buffer *out, const char *name, const cJSON *value)
{
    if (cJSON_IsString(value))
        json_string(out, name, value->valuestring);
    else if (cJSON_IsNumber(value))
        json_integer(out, name, value->valueint);
    else if (cJSON_IsBool(value))
        json_bool(out, name, cJSON_IsTrue(value));
    else
        json_null(out, name);
}

static void write_language(struct buffer *out, const cJSON *submission)
{
    json_object(out, "language");
    copy_value(out, "id", member_of(submission, "language_id"));
    copy_value(out, "name", member_of(submission, "language"));
    json_object_end(out);
}

static bool write_decoded(struct buffer *out, const char *name, const cJSON *value)
{
    struct text bytes = base64_read(out->work, text_from(value->valuestring));

    json_text(out, name, bytes);
    return text_is_utf8(bytes);
}

static bool write_members(struct buffer *out, const struct found_record *record, struct text token,
                          struct judge0_view view)
{
    const cJSON *submission =
        record->submission.size ? document_parse(out->work, record->submission) : NULL;
    const cJSON *result = record->result.size ? document_parse(out->work, record->result) : NULL;
    const cJSON *id = member_of(result, "status_id");
    int status = id ? id->valueint : record->is_started ? STATUS_PROCESSING : STATUS_QUEUED;
    bool is_text = true;

    for (int shown = 0; shown < SHOWN_END; shown++) {
        const char *name = name_of(shown);
        const cJSON *value = member_of(shown < SHOWN_OUTPUT ? submission : result, name);

        if (!(view.fields & BIT(shown)))
            continue;
        if (shown == SHOWN_TOKEN)
            json_text(out, name, token);
        else if (shown == SHOWN_STATUS)
            judge0_write_status(out, name, status);
        else if (shown == SHOWN_STATUS_ID)
            json_integer(out, name, status);
        else if (shown == SHOWN_LANGUAGE)
            write_language(out, submission);
        else if (holds_bytes(shown) && !view.in_base64 && cJSON_IsString(value))
            is_text &= write_decoded(out, name, value);
        else
            copy_value(out, name, value);
    }
    return is_text;
}

enum showing judge0_show(struct buffer *out, const struct judge0_request *request,
                         struct text token, struct judge0_view view)
{
    struct work *work = out->work;
    const struct record_name name = record_name_of(token, request->key);
    bool needs_submission = view.fields & (BIT(SHOWN_OUTPUT) - 1);
    struct found_record record = results_find(work, request->results, &name, needs_submission);

    if (record.is_orphan) {
        results_finish(work, request->results, &name,
                       judge0_failure(work, "the server that had this submission has gone"));
        record = results_find(work, request->results, &name, needs_submission);
    }
    if (!record.exists)
        return SHOWING_UNKNOWN;
    json_object(out, NULL);

    bool is_text = write_members(out, &record, token, view);
    json_object_end(out);
    return is_text ? SHOWING_DONE : SHOWING_NOT_TEXT;
}
