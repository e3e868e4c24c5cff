/* The body decides its format, because clients label it at random: curl calls everything a form. */
#include "api/call.h"
#include "api/form.h"
#include "api/surrogates.h"
#include "input/decode.h"
#include "input/token.h"

struct gathering {
    struct call *call;
    enum origin origin;
};

static void set_field(void *context, struct text name, struct text value, struct text file_name)
{
    struct gathering *gathering = context;
    enum param param = param_find(name);

    /* An HTML form sends the boxes that were left empty too. */
    if (gathering->origin == FROM_BODY && value.size == 0 && param != PARAM_KINDS &&
        param != PARAM_INPUT && param != PARAM_OUTPUT && param != PARAM_SOURCE)
        return;
    call_set(gathering->call, name, (struct value){gathering->origin, value, NULL, file_name});
}

static bool has_type(struct text content_type, const char *type)
{
    return text_is_nocase(text_trim(text_cut(&content_type, ';')), type);
}

static bool starts_with_a_field(struct text body)
{
    enum { LONGEST_NAME = 24 };
    const char *equals =
        memchr(body.data, '=', body.size < LONGEST_NAME ? body.size : LONGEST_NAME);

    return equals && param_find(text_between(body.data, equals)) != PARAM_KINDS;
}

static bool is_envelope(const struct call *call, const cJSON *root)
{
    return !(call->takes & TAKES(INPUT)) || call->takes & TAKES(SOURCE) ||
           cJSON_GetObjectItemCaseSensitive(root, "input") ||
           cJSON_GetObjectItemCaseSensitive(root, "test") ||
           cJSON_GetObjectItemCaseSensitive(root, "seed") ||
           cJSON_GetObjectItemCaseSensitive(root, "output");
}

static const cJSON *parse_json(const struct call *call, struct text text)
{
    bool has_outputs =
        call->takes & (TAKES(OUTPUT) | TAKES(RUNS) | TAKES(REQUESTS) | TAKES(RESULTS));

    if (call_is_plain(call))
        return document_parse_exactly(call->work, text);
    return document_parse(call->work,
                          has_outputs ? without_lone_surrogates(call->work, text) : text);
}

static void read_json(struct call *call, struct text text)
{
    call->root = parse_json(call, text);
    if (is_envelope(call, call->root))
        call_set_members(call, call->root);
    else
        call_set(call, TEXT("input"), (struct value){FROM_BODY, text, .json = call->root});
}

static bool names_the_input(const struct call *call)
{
    return call_has(call, PARAM_TEST) || call_has(call, PARAM_SEED) || call_has(call, PARAM_INPUT);
}

/* Whether the query leaves only the output for the body to give. */
static bool awaits_output(const struct call *call)
{
    return call->takes & TAKES(OUTPUT) && !call_has(call, PARAM_OUTPUT) && names_the_input(call);
}

struct output_search {
    const struct call *call;
    struct text body;
    bool form_typed;
    bool found;
};

static void note_output_field(void *context, struct text name, struct text value,
                              struct text file_name)
{
    (void)value, (void)file_name;
    ((struct output_search *)context)->found |= text_is(name, "output");
}

static void search_for_output(struct work *work, void *context)
{
    struct output_search *search = context;
    struct text text = decode_input(work, search->body);

    if (search->form_typed && starts_with_a_field(text))
        form_read_urlencoded(work, text, note_output_field, search);
    else if (form_is_json(work, FORM_EITHER, text))
        search->found = cJSON_GetObjectItemCaseSensitive(parse_json(search->call, text), "output");
}

/* A program may print anything, so a body that cannot be read is no error here. */
static bool is_envelope_with_output(const struct call *call, struct text body, bool form_typed)
{
    struct work *work = call->work;
    struct arena_mark mark = work_mark(work);
    struct output_search search = {call, body, form_typed, false};
    bool read = work_try(work, search_for_output, &search);
    enum fault_code code = work->fault.code;

    if (!read && code != FAULT_MALFORMED_REQUEST && code != FAULT_UNSUPPORTED_ENCODING &&
        code != FAULT_TOO_LARGE)
        work_rethrow(work);
    work_rewind(work, mark);
    return read && search.found;
}

static void read_raw(struct call *call, struct text body)
{
    const struct value value = {FROM_BODY, .text = body};

    if (call->takes & TAKES(SOURCE)) {
        if (body.size)
            call_set(call, TEXT("source"), value);
    } else if (awaits_output(call)) {
        call_set(call, TEXT("output"), value);
    } else if (!names_the_input(call) || body.size) {
        call_set(call, TEXT("input"), value);
    }
}

static void read_body(struct call *call, struct text content_type, struct text body)
{
    struct gathering gathering = {call, FROM_BODY};
    bool form_typed = has_type(content_type, "application/x-www-form-urlencoded");
    enum form form = call_form(call);

    if (has_type(content_type, "multipart/form-data")) {
        form_read_multipart(call->work, content_type, body, set_field, &gathering);
        return;
    }
    if (awaits_output(call) &&
        (form == FORM_RAW || !(has_type(content_type, "application/json") ||
                               is_envelope_with_output(call, body, form_typed)))) {
        read_raw(call, body);
        return;
    }

    struct arena_mark mark = work_mark(call->work);
    struct text text = decode_input(call->work, body);
    if (form != FORM_RAW && form_typed && starts_with_a_field(text)) {
        form_read_urlencoded(call->work, text, set_field, &gathering);
    } else if (!(call->takes & TAKES(INPUT)) || form_is_json(call->work, form, text)) {
        read_json(call, text);
    } else {
        work_rewind(call->work, mark); /* strict validation wants the bytes as they came */
        call->form_typed_raw = form_typed;
        read_raw(call, body);
    }
}

enum form call_form(const struct call *call)
{
    static const char *const words[] = {[FORM_RAW] = "raw", [FORM_JSON] = "json"};

    return call_choice(call, PARAM_FORMAT, words, COUNT_OF(words), FORM_EITHER);
}

bool form_is_json(struct work *work, enum form form, struct text text)
{
    if (form != FORM_EITHER)
        return form == FORM_JSON;
    token_skip_blanks(work, &text);
    return text.size && text.data[0] == '{';
}

void call_read_body(struct call *call, struct text content_type, struct text body)
{
    read_body(call, content_type, body.size ? body : TEXT(""));
    call_apply_options(call);
}

void call_read(struct call *call, const struct request *request)
{
    form_read_urlencoded(call->work, request->query, set_field,
                         &(struct gathering){call, FROM_QUERY});
    call_apply_options(call); /* so that a time limit in the query covers reading the body */
    if (call->takes & (TAKES(INPUT) | TAKES(RUNS) | TAKES(REQUESTS)) ||
        (call->takes & TAKES(STATE) && request->body.size))
        call_read_body(call, request->content_type, request->body);
}
