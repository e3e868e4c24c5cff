/* If the store cannot take a result, the promise waits outside the queue until it can, and that
 * submission is then run again. So a store that is full or down holds up no runner. */
#include "http/promises.h"

#include "http/connection.h"
#include "input/document.h"

enum { RETRY_AFTER_MS = 500, MOST_RERUNS = 3 };

struct promise {
    struct job job; /* first, so that a pointer to the job can be cast to the promise */
    struct runner_call call;
    struct arena memory;     /* holds this, and the request */
    struct request *request; /* the start of the call's; its first_item counts the results */
    struct server *server;

    int count;
    struct record_name names[JUDGE0_BATCH];
    struct verdict_labels labels[JUDGE0_BATCH]; /* empty once they are in the metrics */
    size_t room_needed;                         /* for a result that the store refused */
    int reruns;
    bool is_held_up;

    /* Only the I/O thread has these. */
    LIST_ENTRY(promise) link;
    struct exchange *exchange; /* whose client waits, or NULL */
    int64_t retry_ns;          /* while it is held up; else 0 */
};

static void keep_result(struct runner_call *call, struct text result)
{
    struct promise *promise = (void *)((char *)call - offsetof(struct promise, call));
    int number = promise->request->first_item;

    promise->room_needed = result.size;
    results_finish(&call->work, promise->server->results, &promise->names[number], result);
    promise->labels[number] = call->last_message.labels;
    promise->request->first_item++;
    promise->room_needed = 0;
    promise->reruns = 0;
}

static void free_promise(struct promise *promise)
{
    struct arena memory = promise->memory;

    arena_rewind(&memory, (struct arena_mark){0});
}

static struct promise *create(struct work *work, const struct exchange *exchange,
                              const struct judge0_answer *answer)
{
    const struct request request = {OPERATION_JUDGE0, .body = answer->job,
                                    .most = exchange->request.most};
    struct server *server = exchange->server;
    struct arena memory = {.cap = SIZE_MAX, .quota = &server->memory};
    size_t size = sizeof request + request.body.size;
    struct promise *promise = arena_resize(&memory, NULL, sizeof *promise + size);

    if (!promise)
        work_fail(work, FAULT_OVERLOADED, "there is no memory for more work; try again shortly");

    struct buffer serialised = buffer_over((char *)(promise + 1), size);
    request_serialise(&serialised, &request);
    *promise = (struct promise){
        .job = {exchange_client(exchange), .is_promised = true},
        .call = {buffer_text(&serialised), .timeout_s = server->settings.submit_timeout_s,
                 .take_result = keep_result},
        .memory = memory,
        .request = (struct request *)(promise + 1),
        .server = server,
        .count = answer->count,
    };
    for (int i = 0; i < answer->count; i++)
        promise->names[i] = answer->records[i].name;
    return promise;
}

static void answer(struct work *work, void *context)
{
    struct exchange *exchange = context;
    struct server *server = exchange->server;
    const struct judge0_request request = {
        &exchange->request,
        exchange->method == METHOD_POST,
        text_after(exchange->path, strlen("/judge0")),
        exchange->key < 0 ? TEXT("") : server->settings.api_keys.items[exchange->key],
        server->languages,
        (server->runner_pool.capacity + 1) / 2,
        server->results,
        &exchange->wait,
    };
    struct judge0_answer answer;

    judge0_answer(work, &request, &answer);
    exchange->reply = answer.reply;
    if (!answer.count)
        return;
    if (!pool_can_promise(&server->runner_pool, exchange_client(exchange)))
        work_fail(work, FAULT_OVERLOADED, "queue is full");
    exchange->promise = create(work, exchange, &answer);
    results_add(work, server->results, exchange_client(exchange), answer.records, answer.count);
    exchange->wait = answer.wait;
}

void promise_answer(struct exchange *exchange)
{
    if (work_try(&exchange->work, answer, exchange))
        return;
    work_end(&exchange->work);
    if (exchange->promise)
        free_promise(exchange->promise);
    exchange->promise = NULL;
    exchange->reply = judge0_error(&exchange->work.fault, &exchange->error);
}

/* Each attempt brings a result, or fails. If the runner sends none, the first gets its error. */
static void attempt(struct work *work, void *context)
{
    struct promise *promise = context;
    struct runner_call *call = &promise->call;
    int first = promise->request->first_item;

    results_start(work, promise->server->results, &promise->names[first], promise->room_needed);
    runners_call(&promise->server->runners, call);
    if (call->reply.fault == FAULT_TOO_LARGE)
        promise->room_needed = 0;
    if (promise->request->first_item > first || atomic_load(&call->cancelled))
        return;
    if (call->reply.fault == FAULT_OVERLOADED && promise->reruns++ < MOST_RERUNS)
        work_rethrow(work);

    const cJSON *error = document_parse(work, call->reply.body);
    call->last_message.labels = (struct verdict_labels){0};
    keep_result(call, judge0_failure(work, cJSON_GetStringValue(
                                               cJSON_GetObjectItemCaseSensitive(error, "detail"))));
}

void promise_run(struct job *job)
{
    struct promise *promise = (struct promise *)job;
    struct work *work = &promise->call.work;

    if (atomic_load(&promise->call.cancelled))
        return;
    work_start(work, &(struct work_limits){.quota = &promise->server->memory});
    promise->is_held_up = !work_try(work, attempt, promise);
    work_end(work);
}

/* Results that other replicas can serve are worth finishing before the daemon ends. */
static int weight_of(const struct promise *promise)
{
    return promise->server->settings.results.host != NULL;
}

static void queue(struct promise *promise)
{
    promise->retry_ns = 0;
    pool_submit(&promise->server->runner_pool, &promise->job);
}

bool promise_begin(struct exchange *exchange)
{
    struct promise *promise = exchange->promise;
    struct server *server = exchange->server;

    if (!promise)
        return false;
    exchange->promise = NULL;
    LIST_INSERT_HEAD(&server->promises, promise, link);
    server->admitted += weight_of(promise);
    queue(promise);
    if (!exchange->wait.token[0])
        return false;
    promise->exchange = exchange;
    work_end(&exchange->work);
    connection_enter(exchange->connection, CONNECTION_SUBMITTED, 0);
    MHD_suspend_connection(exchange->connection->handle);
    return true;
}

/* The records are in the store by now, and must come to an end. */
void promise_release(struct exchange *exchange)
{
    exchange->wait.token[0] = '\0';
    promise_begin(exchange);
}

static void wake_exchange(struct promise *promise)
{
    struct exchange *exchange = promise->exchange;

    if (!exchange)
        return;
    promise->exchange = NULL;
    if (!atomic_load(&exchange->cancelled))
        exchange->stage = STAGE_HANDOVER;
    connection_enter(exchange->connection, CONNECTION_SENDING, clock_now_ns());
    MHD_resume_connection(exchange->connection->handle);
}

static void end(struct promise *promise)
{
    wake_exchange(promise);
    LIST_REMOVE(promise, link);
    promise->server->admitted -= weight_of(promise);
    promise->server->freed_memory = true;
    free_promise(promise);
}

void promise_collect(struct job *job)
{
    struct promise *promise = (struct promise *)job;
    struct server *server = promise->server;

    for (int i = 0; i < promise->count; i++) {
        if (promise->labels[i].verdict[0])
            metrics_count_submission(&server->metrics, &promise->labels[i]);
        promise->labels[i].verdict[0] = '\0';
    }
    if (promise->request->first_item == promise->count || atomic_load(&promise->call.cancelled) ||
        (promise->is_held_up && server->phase == SERVER_DRAINING)) {
        end(promise);
    } else if (promise->is_held_up) {
        promise->retry_ns = clock_now_ns() + RETRY_AFTER_MS * NS_PER_MS;
        wake_exchange(promise);
    } else {
        queue(promise);
    }
}

void promises_tick(struct server *server)
{
    int64_t now_ns = clock_now_ns();

    for (struct promise *at = LIST_FIRST(&server->promises); at; at = LIST_NEXT(at, link)) {
        if (at->exchange && atomic_load(&at->exchange->cancelled))
            wake_exchange(at);
        if (at->retry_ns && at->retry_ns < now_ns)
            queue(at);
    }
    if (server->results->tick)
        server->freed_memory |= server->results->tick(server->results);
}

void promises_cancel(struct server *server)
{
    for (struct promise *at = LIST_FIRST(&server->promises); at; at = LIST_NEXT(at, link)) {
        atomic_store(&at->call.cancelled, true);
        if (at->retry_ns)
            queue(at);
    }
}
