/* Named parameters: one set of rules for the query, a form and a JSON envelope. */
#include <inttypes.h>

#include "api/call.h"
#include "base/particle.h"

static const char *const names[PARAM_KINDS] = {
    [PARAM_INPUT] = "input",
    [PARAM_OUTPUT] = "output",
    [PARAM_TEST] = "test",
    [PARAM_SEED] = "seed",
    [PARAM_SIZE] = "size",
    [PARAM_FORMAT] = "format",
    [PARAM_LANG] = "lang",
    [PARAM_TIME_LIMIT] = "time_limit_ms",
    [PARAM_FIELDS] = "fields",
    [PARAM_STRICT] = "strict",
    [PARAM_FROM] = "from",
    [PARAM_COUNT] = "count",
    [PARAM_CASE] = "case",
    [PARAM_MISTAKE] = "mistake",
    [PARAM_RUNS] = "runs",
    [PARAM_REQUESTS] = "requests",
    [PARAM_OP] = "op",
    [PARAM_PROBLEM] = "problem",
    [PARAM_MAX_BYTES] = "max_bytes",
    [PARAM_MAX_RUNS] = "max_runs",
    [PARAM_STATE] = "state",
    [PARAM_RESULTS] = "results",
    [PARAM_FINISH] = "finish",
    [PARAM_NEXT_PHASE] = "next_phase",
    [PARAM_VERDICT] = "verdict",
    [PARAM_STDERR] = "stderr",
    [PARAM_SOURCE] = "source",
    [PARAM_LANGUAGE] = "language",
    [PARAM_SECONDS] = "seconds",
    [PARAM_TIME] = "time_ms",
    [PARAM_ROUND] = "round",
    [PARAM_ROW] = "row",
    [PARAM_COL] = "col",
    [PARAM_PARTING] = "parting",
    [PARAM_SEARCH] = "search",
    [PARAM_REPAIR] = "repair",
    [PARAM_REFERENCE] = "reference",
    [PARAM_REFERENCE_LANGUAGE] = "reference_language",
    [PARAM_EXPECTED] = "expected",
    [PARAM_TESTS] = "tests",
    [PARAM_MEMORY_LIMIT] = "memory_limit_mb",
    [PARAM_TOLERANCE] = "tolerance",
};

enum param param_find(struct text name)
{
    enum param param = 0;

    while (param < PARAM_KINDS && !text_is(name, names[param]))
        param++;
    return param;
}

static noreturn void reject(const struct call *call, const cJSON *where, const char *message)
{
    struct fault *fault = &call->work->fault;

    *fault = (struct fault){.code = FAULT_MALFORMED_REQUEST};
    if (where)
        document_point_at(fault, call->work->language, call->root, where, NULL);
    fault_add(fault, "%s", message);
    work_rethrow(call->work);
}

void call_reject(const struct call *call, enum param param, const char *rule)
{
    const struct value *value = &call->values[param];
    const char *found = value->json
                            ? document_describe(call->work, value->json)
                            : work_printf(call->work, "\"%s\"", text_excerpt(value->text).string);

    reject(call, value->json,
           work_printf(
               call->work,
               SAY(call->work->language, "%s must be %s, found %s", "%s 값은 %s 하는데 %s입니다"),
               names[param], with_particle(call->work, rule, "이어야", "여야"), found));
}

static noreturn void reject_unknown(const struct call *call, struct text name, struct value value)
{
    struct buffer message = buffer_start(call->work);
    const char *separator =
        SAY(call->work->language, "; the known ones here are ", ". 여기서 쓸 수 있는 이름: ");

    buffer_printf(
        &message,
        value.origin == FROM_QUERY
            ? SAY(call->work->language, "unknown option \"%s\"", "알 수 없는 옵션 \"%s\"입니다")
            : SAY(call->work->language, "unknown key \"%s\"", "알 수 없는 키 \"%s\"입니다"),
        text_excerpt(name).string);
    for (enum param param = 0; param < PARAM_KINDS; param++) {
        if (call->takes >> param & 1) {
            buffer_printf(&message, "%s%s", separator, names[param]);
            separator = ", ";
        }
    }
    reject(call, value.json, buffer_string(&message));
}

static const char *const switch_words[] = {"false", "true", "0", "1", "off", "on"};

/* 0 or 1, or -1 for any other word. */
static int switch_position(struct text word)
{
    for (size_t i = 0; i < COUNT_OF(switch_words); i++)
        if (text_is(word, switch_words[i]))
            return (int)i % 2;
    return -1;
}

static bool agree(enum param param, struct text a, struct text b)
{
    double x;
    double y;

    if (param == PARAM_STRICT || param == PARAM_PARTING || param == PARAM_FINISH ||
        param == PARAM_NEXT_PHASE)
        return switch_position(a) == switch_position(b);
    if (param == PARAM_LANG)
        return text_equals_nocase(a, b);
    return text_equals(a, b) || (text_to_real(a, &x) && text_to_real(b, &y) && x == y);
}

void call_set(struct call *call, struct text name, struct value value)
{
    enum param param = param_find(name);

    if (param == PARAM_KINDS || !(call->takes >> param & 1))
        reject_unknown(call, name, value);

    struct value *known = &call->values[param];
    if (known->origin == value.origin)
        reject(call, value.json,
               work_printf(
                   call->work,
                   SAY(call->work->language, "%s is given twice", "%s 값이 두 번 주어졌습니다"),
                   names[param]));
    if (known->origin != FROM_NOWHERE && !agree(param, known->text, value.text))
        reject(call, value.json,
               work_printf(call->work,
                           SAY(call->work->language,
                               "%s is \"%s\" in the query but \"%s\" in the body",
                               "%s 값이 쿼리에서는 \"%s\"인데 본문에서는 \"%s\"입니다"),
                           names[param], text_excerpt(known->text).string,
                           text_excerpt(value.text).string));
    *known = value;
    if (param == PARAM_LANG)
        language_parse(value.text, &call->work->language);
}

void call_set_members(struct call *call, const cJSON *object)
{
    const cJSON *member;

    if (!cJSON_IsObject(object))
        reject(call, object,
               work_printf(call->work,
                           SAY(call->work->language, "expected an object, found %s",
                               "객체가 와야 하는데 %s입니다"),
                           document_describe(call->work, object)));
    if (call->takes & TAKES(LANG)) /* first, for the sake of errors in the members before it */
        language_parse(
            text_from(cJSON_GetStringValue(cJSON_GetObjectItemCaseSensitive(object, "lang"))),
            &call->work->language);
    cJSON_ArrayForEach (member, object) {
        const char *text =
            cJSON_IsString(member) ? member->valuestring : document_describe(call->work, member);

        if (!call_is_plain(call) || !cJSON_IsNull(member))
            call_set(call, text_from(member->string),
                     (struct value){FROM_BODY, document_bytes(call->work, text), .json = member});
    }
}

struct call call_within(const struct call *call, const cJSON *item, uint64_t takes)
{
    struct call inner = {
        .work = call->work, .problem = call->problem, .takes = takes, .root = call->root};

    call_set_members(&inner, item);
    return inner;
}

void call_blame_item(const struct call *call, const cJSON *item)
{
    struct fault *fault = &call->work->fault;
    struct fault cause = *fault;

    if (!fault->has_pointer &&
        (fault->code == FAULT_INVALID_INPUT || fault->code == FAULT_MALFORMED_REQUEST)) {
        document_point_at(fault, call->work->language, call->root, item,
                          fault->line ? "input" : NULL);
        fault_add(fault, "%s", cause.detail);
    }
    work_rethrow(call->work);
}

int64_t call_integer(const struct call *call, enum param param, int64_t min, int64_t max,
                     int64_t fallback)
{
    int64_t value = fallback;

    if (call_has(call, param) &&
        (!text_to_integer(call->values[param].text, &value) || value < min || value > max))
        call_reject(call, param,
                    work_printf(call->work,
                                SAY(call->work->language, "an integer from %" PRId64 " to %" PRId64,
                                    "%" PRId64 " 이상 %" PRId64 " 이하의 정수"),
                                min, max));
    return value;
}

int call_choice(const struct call *call, enum param param, const char *const *words, int count,
                int fallback)
{
    if (!call_has(call, param))
        return fallback;
    for (int i = 0; i < count; i++)
        if (text_is(call->values[param].text, words[i]))
            return i;

    struct buffer rule = buffer_start(call->work);
    for (int i = 0; i < count; i++)
        buffer_printf(&rule, "%s\"%s\"",
                      i == 0 ? ""
                             : (i + 1 < count ? ", " : SAY(call->work->language, " or ", " 또는 ")),
                      words[i]);
    call_reject(call, param, buffer_string(&rule));
}

bool call_switch(const struct call *call, enum param param)
{
    int position = call_has(call, param) ? switch_position(call->values[param].text) : 0;

    if (position < 0)
        call_reject(call, param, SAY(call->work->language, "true or false", "true 또는 false"));
    return position;
}

static const struct value *require(const struct call *call, enum param param)
{
    if (!call_has(call, param))
        reject(call, NULL,
               work_printf(call->work,
                           SAY(call->work->language, "\"%s\" is missing", "\"%s\" 값이 없습니다"),
                           names[param]));
    return &call->values[param];
}

struct text call_string(const struct call *call, enum param param)
{
    const struct value *value = require(call, param);

    /* A Baekjoon problem's alias and most answers look like numbers, and may come as such. */
    if (value->json && !cJSON_IsString(value->json) && !cJSON_IsNumber(value->json))
        call_reject(call, param, SAY(call->work->language, "a string", "문자열"));
    return value->text;
}

const cJSON *call_array(const struct call *call, enum param param, int most)
{
    const cJSON *array = require(call, param)->json;

    if (!cJSON_IsArray(array))
        call_reject(call, param, SAY(call->work->language, "a JSON array", "JSON 배열"));
    if (cJSON_GetArraySize(array) > most)
        work_fail(call->work, FAULT_TOO_LARGE,
                  SAY(call->work->language, "%s may hold at most %d items, found %d",
                      "%s 항목은 %d개 이하여야 하는데 %d개입니다"),
                  names[param], most, cJSON_GetArraySize(array));
    return array;
}

void call_apply_options(struct call *call)
{
    const double hour_ms = 3600e3; /* past any server's own limit */
    double ms;

    if (call_has(call, PARAM_LANG) &&
        !language_parse(call->values[PARAM_LANG].text, &call->work->language))
        call_reject(call, PARAM_LANG,
                    SAY(call->work->language, "\"en\" or \"ko\"", "\"en\"과 \"ko\" 중 하나"));
    if (!call_has(call, PARAM_TIME_LIMIT) || call_is_plain(call))
        return;
    if (!text_to_real(call->values[PARAM_TIME_LIMIT].text, &ms) || ms <= 0)
        call_reject(call, PARAM_TIME_LIMIT,
                    SAY(call->work->language, "a number above 0", "0보다 큰 수"));
    deadline_lower(&call->work->deadline,
                   call->start_ns + (int64_t)((ms < hour_ms ? ms : hour_ms) * (double)NS_PER_MS));
}
