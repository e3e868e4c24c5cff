#include <errno.h>
#include <stdio.h>
#include <sys/random.h>

#include "api/form.h"
#include "api/judge0/parts.h"
#include "api/operations.h"
#include "api/surrogates.h"
#include "input/decode.h"

#define NOT_TEXT "cannot be converted to UTF-8, use base64_encoded=true query parameter"

enum { OK = 200, CREATED = 201, UNPROCESSABLE = 422 };

/* Judge0 takes any name in the query or in the body, and passes over those that it does not know.
 */
struct parameters {
    struct judge0_submission submission;
    const cJSON *batch;
    struct text base64;
    struct text wait;
    struct text fields;
    struct text tokens;
};

static void set_parameter(void *context, struct text name, struct text value, struct text file_name)
{
    struct parameters *parameters = context;

    (void)file_name;
    if (text_is(name, "base64_encoded"))
        parameters->base64 = value;
    else if (text_is(name, "wait"))
        parameters->wait = value;
    else if (text_is(name, "fields"))
        parameters->fields = value;
    else if (text_is(name, "tokens"))
        parameters->tokens = value;
    else
        judge0_set(&parameters->submission, name, value);
}

/* An option in a JSON body counts only as a string, so "wait": true does nothing, as in Judge0. */
static void read_json(struct work *work, struct text text, struct parameters *parameters)
{
    const cJSON *root = document_parse_exactly(work, without_lone_surrogates(work, text));
    const cJSON *member;

    cJSON_ArrayForEach (member, root)
        if (cJSON_IsString(member))
            set_parameter(parameters, text_from(member->string), text_from(member->valuestring),
                          TEXT(""));
    judge0_set_members(work, &parameters->submission, root);
    parameters->batch = cJSON_GetObjectItemCaseSensitive(root, "submissions");
}

static void read_body(struct work *work, const struct request *request,
                      struct parameters *parameters)
{
    if (text_starts_with(request->content_type, "multipart/form-data")) {
        form_read_multipart(work, request->content_type, request->body, set_parameter, parameters);
        return;
    }

    struct text text = decode_input(work, request->body);
    if (form_is_json(work, FORM_EITHER, text))
        read_json(work, text, parameters);
    else
        form_read_urlencoded(work, text, set_parameter, parameters);
}

static struct judge0_view view_of(struct work *work, const struct parameters *parameters)
{
    return (struct judge0_view){judge0_read_fields(work, parameters->fields),
                                text_is(parameters->base64, "true")};
}

static void require_batch_size(struct work *work, int count)
{
    if (count > JUDGE0_BATCH)
        work_fail(work, FAULT_MALFORMED_REQUEST,
                  "number of submissions in a batch should be less than or equal to %d",
                  JUDGE0_BATCH);
    if (!count)
        work_fail(work, FAULT_MALFORMED_REQUEST,
                  "there should be at least one submission in a batch");
}

/* A random UUID. */
static const char *make_token(struct work *work)
{
    uint16_t random[8];

    if (getrandom(random, sizeof random, 0) != sizeof random)
        work_fail(work, FAULT_INTERNAL, "cannot draw a token: %s", strerror(errno));
    return work_printf(work, "%04x%04x-%04x-4%03x-%04x-%04x%04x%04x", random[0], random[1],
                       random[2], random[3] & 0xfff, 0x8000 | (random[4] & 0x3fff), random[5],
                       random[6], random[7]);
}

struct taking {
    const struct judge0_request *request;
    const cJSON *installed;
    bool in_base64;
    struct judge0_answer *answer;
    const struct judge0_submission *taken[JUDGE0_BATCH]; /* by the answer's records */
};

/* The record goes behind the last one that shares its program, or else at the end. */
static void add_record(struct taking *taking, const struct judge0_submission *submission,
                       struct record record)
{
    struct judge0_answer *answer = taking->answer;
    int place = answer->count;

    for (int i = 0; i < answer->count; i++)
        if (judge0_share_program(taking->taken[i], submission))
            place = i + 1;
    for (int i = answer->count++; i > place; i--) {
        answer->records[i] = answer->records[i - 1];
        taking->taken[i] = taking->taken[i - 1];
    }
    answer->records[place] = record;
    taking->taken[place] = submission;
}

static void write_errors(struct buffer *out, const struct judge0_submission *submission)
{
    for (enum judge0_field field = 0; field < FIELDS; field++) {
        if (!submission->errors[field])
            continue;
        json_array(out, judge0_fields[field].name);
        json_string(out, NULL, submission->errors[field]);
        json_array_end(out);
    }
}

/* Writes the submission's token, and returns it; or writes its errors, and returns NULL. */
static const char *take(struct buffer *out, struct taking *taking,
                        struct judge0_submission *submission)
{
    struct work *work = out->work;
    const struct judge0_request *request = taking->request;
    bool is_sound = judge0_check(work, submission, taking->in_base64, request->request->most);
    const struct toolchain *toolchain = submission->toolchain;
    const char *language =
        toolchain ? judge0_language_name(work, taking->installed, toolchain) : NULL;
    const char *token = is_sound && language ? make_token(work) : NULL;

    if (toolchain && !language)
        submission->errors[FIELD_LANGUAGE] =
            work_printf(work, "%s is not installed on this server", toolchain->name);
    json_object(out, NULL);
    write_errors(out, submission);
    if (token) {
        struct buffer kept = buffer_start(work);

        json_string(out, "token", token);
        json_object(&kept, NULL);
        judge0_write_fields(&kept, submission);
        json_string(&kept, "language", language);
        json_now(&kept, "created_at");
        json_object_end(&kept);
        add_record(
            taking, submission,
            (struct record){record_name_of(text_from(token), request->key), buffer_text(&kept)});
    }
    json_object_end(out);
    return token;
}

static void take_one(struct buffer *out, struct taking *taking, struct parameters *parameters)
{
    struct judge0_wait *wait = &taking->answer->wait;

    wait->view = view_of(out->work, parameters);

    const char *token = take(out, taking, &parameters->submission);
    if (token && text_is(parameters->wait, "true"))
        snprintf(wait->token, sizeof wait->token, "%s", token);
}

static void take_batch(struct buffer *out, struct taking *taking, const cJSON *batch)
{
    const cJSON *item;

    require_batch_size(out->work, cJSON_IsArray(batch) ? cJSON_GetArraySize(batch) : 0);
    json_array(out, NULL);
    cJSON_ArrayForEach (item, batch) {
        struct judge0_submission *submission = work_alloc(out->work, 1, sizeof *submission);

        judge0_set_members(out->work, submission, item);
        take(out, taking, submission);
    }
    json_array_end(out);
}

static int create(struct buffer *out, const struct judge0_request *request,
                  struct parameters *parameters, bool is_batch, struct judge0_answer *answer)
{
    struct taking taking = {request, judge0_installed(out->work, request),
                            text_is(parameters->base64, "true"), .answer = answer};
    struct buffer job = buffer_start(out->work);

    if (is_batch)
        take_batch(out, &taking, parameters->batch);
    else
        take_one(out, &taking, parameters);
    json_array(&job, NULL);
    for (int i = 0; i < answer->count; i++)
        json_verbatim(&job, NULL, answer->records[i].submission);
    json_array_end(&job);
    answer->job = buffer_text(&job);
    return answer->count ? CREATED : UNPROCESSABLE;
}

static noreturn void fail_to_find(struct work *work)
{
    work_fail(work, FAULT_NOT_FOUND, "Not Found");
}

static void show_one(struct buffer *out, const struct judge0_request *request, struct text token,
                     struct judge0_view view)
{
    const char *error = "some attributes for this submission " NOT_TEXT;
    enum showing showing = judge0_show(out, request, token, view);

    if (showing == SHOWING_UNKNOWN)
        fail_to_find(out->work);
    if (showing == SHOWING_DONE)
        return;
    if (!request->is_post)
        work_fail(out->work, FAULT_MALFORMED_REQUEST, "%s", error);
    out->size = 0;
    json_object(out, NULL);
    json_string(out, "error", error);
    json_text(out, "token", token);
    json_object_end(out);
}

static void show_batch(struct buffer *out, const struct judge0_request *request, struct text tokens,
                       struct judge0_view view)
{
    int count = 0;

    for (struct text rest = tokens; rest.size; count++)
        text_cut(&rest, ',');
    require_batch_size(out->work, count);
    json_object(out, NULL);
    json_array(out, "submissions");
    while (tokens.size) {
        struct arena_mark mark = work_mark(out->work);
        enum showing showing = judge0_show(out, request, text_cut(&tokens, ','), view);

        if (showing == SHOWING_UNKNOWN)
            json_null(out, NULL);
        if (showing == SHOWING_NOT_TEXT)
            work_fail(out->work, FAULT_MALFORMED_REQUEST,
                      "some attributes for one or more submissions " NOT_TEXT);
        work_rewind(out->work, mark);
    }
    json_array_end(out);
    json_object_end(out);
}

/* A base URL that ends in a slash leads to two of them. */
static struct text next_segment(struct text *path)
{
    struct text segment = TEXT("");

    while (path->size && !segment.size)
        segment = text_cut(path, '/');
    return segment;
}

/* Returns the reply's status. */
static int route(struct buffer *out, const struct judge0_request *request,
                 struct judge0_answer *answer)
{
    struct work *work = out->work;
    struct text path = request->path;
    struct text name = next_segment(&path);
    struct text item = next_segment(&path);
    bool is_batch = text_is(item, "batch");
    struct parameters parameters = {0};

    if (next_segment(&path).size)
        fail_to_find(work);
    if (request->is_post && text_is(name, "authenticate"))
        return OK;
    if (!text_is(name, "submissions")) {
        if (request->is_post || !judge0_write_fact(out, request, name, item))
            fail_to_find(work);
        return OK;
    }
    if (request->is_post && item.size && !is_batch)
        fail_to_find(work);
    if (request->is_post && request->request->body.size)
        read_body(work, request->request, &parameters);
    form_read_urlencoded(work, request->request->query, set_parameter, &parameters);
    if (request->is_post)
        return create(out, request, &parameters, is_batch, answer);
    if (is_batch)
        show_batch(out, request, text_trim(parameters.tokens), view_of(work, &parameters));
    else if (item.size)
        show_one(out, request, item, view_of(work, &parameters));
    else
        work_fail(work, FAULT_FORBIDDEN,
                  "this server lists no submissions; ask for one by its token");
    return OK;
}

void judge0_answer(struct work *work, const struct judge0_request *request,
                   struct judge0_answer *answer)
{
    struct buffer out = buffer_start(work);
    int status = CREATED;

    answer->count = 0;
    answer->wait.token[0] = '\0';
    if (request->wait->token[0])
        show_one(&out, request, text_from(request->wait->token), request->wait->view);
    else
        status = route(&out, request, answer);
    answer->reply =
        (struct reply){status, "application/json; charset=utf-8", .body = buffer_text(&out)};
}

struct reply judge0_error(const struct fault *fault, struct error_storage *storage)
{
    struct buffer out = buffer_over(storage->bytes, sizeof storage->bytes);
    int status = fault_status(fault->code);

    json_object(&out, NULL);
    if (fault->code == FAULT_NOT_FOUND)
        json_integer(&out, "status", status);
    json_string(&out, "error", fault->detail);
    json_object_end(&out);
    return (struct reply){status, "application/json; charset=utf-8", buffer_text(&out),
                          .fault = fault->code};
}
