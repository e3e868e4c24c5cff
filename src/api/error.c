/* Faults as RFC 9457 problem details. */
#include "api/operations.h"

/* The time limit is a 4xx on purpose: a proxy retries a 5xx, and would run the same work again. */
static const struct {
    int status;
    const char *code;
    struct phrase title;
} errors[] = {
    [FAULT_NONE] = {500, "internal_error", {"Internal error", "내부 오류"}},
    [FAULT_MALFORMED_REQUEST] = {400, "malformed_request", {"Malformed request", "잘못된 요청"}},
    [FAULT_UNAUTHORIZED] = {401, "unauthorized", {"Unauthorized", "인증 필요"}},
    [FAULT_FORBIDDEN] = {403, "forbidden", {"Forbidden", "허용되지 않음"}},
    [FAULT_NOT_ENABLED] = {404, "not_enabled", {"Not enabled", "꺼져 있는 기능"}},
    [FAULT_UNKNOWN_PROBLEM] = {404, "unknown_problem", {"Unknown problem", "없는 문제"}},
    [FAULT_NOT_FOUND] = {404, "not_found", {"Not found", "찾을 수 없음"}},
    [FAULT_METHOD_NOT_ALLOWED] = {405,
                                  "method_not_allowed",
                                  {"Method not allowed", "허용되지 않는 메서드"}},
    [FAULT_TOO_LARGE] = {413, "too_large", {"Too large", "크기 초과"}},
    [FAULT_UNSUPPORTED_ENCODING] = {415,
                                    "unsupported_encoding",
                                    {"Unsupported encoding", "지원하지 않는 인코딩"}},
    [FAULT_INVALID_INPUT] = {422, "invalid_input", {"Invalid input", "잘못된 입력"}},
    [FAULT_UNSUPPORTED_LANGUAGE] = {422,
                                    "unsupported_language",
                                    {"Unsupported language", "지원하지 않는 언어"}},
    [FAULT_NOT_SUPPORTED] = {422, "not_supported", {"Not supported", "지원하지 않는 기능"}},
    [FAULT_BROKEN_PROBLEM] = {500, "broken_problem", {"Broken problem", "문제 자체의 오류"}},
    [FAULT_BAD_REFERENCE] = {422, "bad_reference", {"Bad reference", "잘못된 기준 코드"}},
    [FAULT_TIME_LIMIT] = {422, "time_limit_exceeded", {"Time limit exceeded", "시간 초과"}},
    [FAULT_MEMORY_LIMIT] = {422, "memory_limit_exceeded", {"Memory limit exceeded", "메모리 초과"}},
    [FAULT_RATE_LIMITED] = {429, "rate_limited", {"Rate limited", "요청이 너무 잦음"}},
    [FAULT_HEAD_TOO_LARGE] = {431, "head_too_large", {"Headers too large", "헤더 크기 초과"}},
    [FAULT_OVERLOADED] = {503, "overloaded", {"Overloaded", "서버 과부하"}},
    [FAULT_INTERNAL] = {500, "internal_error", {"Internal error", "내부 오류"}},
    [FAULT_INTERRUPTED] = {422, "time_limit_exceeded", {"Time limit exceeded", "시간 초과"}},
    [FAULT_NOT_QUICK] = {500, "internal_error", {"Internal error", "내부 오류"}},
    [FAULT_STOPPED] = {500, "internal_error", {"Internal error", "내부 오류"}},
};

int fault_status(enum fault_code code)
{
    return errors[code].status;
}

void write_fault_place(struct buffer *out, const struct fault *fault)
{
    json_string(out, "detail", fault->detail);
    if (fault->line) {
        json_integer(out, "line", fault->line);
        json_integer(out, "column", fault->column);
    }
    if (fault->has_pointer)
        json_string(out, "pointer", fault->pointer);
}

void write_fault(struct buffer *out, const char *key, const struct fault *fault,
                 enum language language)
{
    json_object(out, key);
    json_integer(out, "status", errors[fault->code].status);
    json_string(out, "title", phrase_in(errors[fault->code].title, language));
    json_key(out, "type");
    buffer_printf(out, "\"urn:gavel:error:%s\"", errors[fault->code].code);
    json_string(out, "code", errors[fault->code].code);
    write_fault_place(out, fault);
    json_object_end(out);
}

struct reply api_error(const struct fault *fault, enum language language,
                       struct error_storage *storage)
{
    struct buffer out = buffer_over(storage->bytes, sizeof storage->bytes);

    write_fault(&out, NULL, fault, language);
    buffer_add_char(&out, '\n');
    return (struct reply){
        .status = fault_status(fault->code),
        .content_type = "application/problem+json",
        .body = buffer_text(&out),
        .fault = fault->code,
    };
}
