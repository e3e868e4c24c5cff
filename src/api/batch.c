/* Several operations in one request. An item's fault is that item's reply; only what the whole
 * batch shares (its time, the server's memory) can fail the request. */
#include "api/operations.h"

struct item {
    const struct call *batch;
    const cJSON *json;
    struct buffer *out;
};

static const struct operation_entry *operation_of(const struct item *item)
{
    static const char *const names[] = {"solve", "judge", "validate"};
    static const struct operation_entry entries[COUNT_OF(names)] = {
        {.run = operation_solve, .takes = TAKES_TO_SOLVE},
        {.run = operation_judge, .takes = TAKES_TO_JUDGE},
        {.run = operation_validate, .takes = TAKES_TO_VALIDATE},
    };
    struct call probe = {.work = item->batch->work, .root = item->json};

    probe.takes = TAKES(OP) | TAKES(PROBLEM);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        probe.takes |= entries[i].takes;
    call_set_members(&probe, item->json);
    call_string(&probe, PARAM_OP);
    return &entries[call_choice(&probe, PARAM_OP, names, COUNT_OF(names), 0)];
}

static void answer_item(struct work *work, void *context)
{
    const struct item *item = context;
    const struct operation_entry *operation = operation_of(item);
    struct call call = {
        .work = work,
        .takes = operation->takes | TAKES(OP) | TAKES(PROBLEM),
        .root = item->json,
        .hint_ns = item->batch->hint_ns,
        .start_ns = deadline_spent_ns(&work->deadline),
    };

    call_set_members(&call, item->json);
    call.problem =
        catalogue_require(work, item->batch->catalogue, call_string(&call, PARAM_PROBLEM));
    problem_require_feature(work, call.problem, FEATURE_BATCH);
    call_apply_options(&call);
    json_integer(item->out, "status", 200);
    json_key(item->out, "body");
    operation->run(&call, item->out);
}

static void write_response(const struct call *batch, const cJSON *json, struct buffer *out)
{
    struct work *work = batch->work;
    struct arena_mark mark = work_mark(work);
    enum language language = work->language; /* an item may have its own */

    json_object(out, NULL);

    size_t start = out->size;
    bool answered = work_try_within(work, (struct work_budget){0}, answer_item,
                                    &(struct item){batch, json, out});
    work_rewind(work, mark);
    if (!answered) {
        if (work->fault.code == FAULT_OVERLOADED)
            work_rethrow(work);
        if (work->fault.code == FAULT_TIME_LIMIT) {
            work->fault = (struct fault){.code = FAULT_TIME_LIMIT};
            fault_add(&work->fault,
                      SAY(work->language, "the work was stopped at this item's time_limit_ms",
                          "이 항목의 time_limit_ms에 이르러 작업을 멈췄습니다"));
        }
        out->size = start;
        json_integer(out, "status", fault_status(work->fault.code));
        write_fault(out, "body", &work->fault, work->language);
    }
    work->language = language;
    json_object_end(out);
}

void operation_batch(struct call *call, struct buffer *out)
{
    const cJSON *requests = call_array(call, PARAM_REQUESTS, API_BATCH_ITEMS);
    const cJSON *json;

    /* Hints must not use up the time that the later items need for their verdicts. */
    int64_t share_ns = call->work->deadline.limit_ns / 4 / (cJSON_GetArraySize(requests) + 1) + 1;
    if (call->hint_ns > share_ns)
        call->hint_ns = share_ns;

    json_object(out, NULL);
    json_array(out, "responses");
    cJSON_ArrayForEach (json, requests) {
        write_response(call, json, out);
        if (out->size > API_BATCH_REPLY_BYTES)
            work_fail(
                call->work, FAULT_TOO_LARGE,
                SAY(call->work->language,
                    "the replies to a batch may take at most %d MiB; split it, or use \"fields\"",
                    "일괄 요청의 응답은 %d MiB를 넘을 수 없습니다. 요청을 나누거나 \"fields\" 옵션을 쓰세요"),
                API_BATCH_REPLY_BYTES >> 20);
    }
    json_array_end(out);
    json_object_end(out);
}
