/* Where an operation runs. Handing it to a worker costs more than most solves, but size does not
 * tell a quick request from a slow one. So a small one is tried on the I/O thread with very little
 * time and memory, and starts afresh on a worker if that was not enough. Operations have no
 * effects, so nothing needs undoing. Judge0's routes have some, and may block, so they always go to
 * a worker. */
#include "http/compute.h"

#include <stdalign.h>
#include <sys/param.h>

#include "http/body.h"
#include "http/connection.h"
#include "http/promises.h"

enum { QUICK_NS = 150 * 1000 };

/* What is left for the work if the server has no other request. */
static size_t most_memory(const struct exchange *exchange)
{
    size_t limit = exchange->server->memory.limit;
    size_t held = exchange->body.arena.used + exchange->target.arena.used;

    return MIN(held < limit ? limit - held : 1, (size_t)API_WORK_MEMORY);
}

static void refuse_for_good(struct exchange *exchange)
{
    const struct problem *problem = exchange->reply.problem;

    exchange_refuse(
        exchange, FAULT_TOO_LARGE,
        SAY(exchange_language(exchange),
            "this request and the work on it do not fit in the server's %g MiB (--max-memory)",
            "이 요청과 그 작업에는 서버의 메모리 %g MiB(--max-memory)가 모자랍니다"),
        (double)exchange->server->settings.max_memory / (1024 * 1024));
    exchange->reply.problem = problem;
}

/* Only the I/O thread makes quick attempts, and all that outlasts one is its reply, which has a
 * block of its own. So they can all start in the same memory, which saves a call of malloc(). */
static void lend_scratch_memory(struct arena *arena)
{
    static alignas(max_align_t) char scratch[16 * 1024];

    arena->now = (struct arena_mark){.next = scratch, .room = sizeof scratch};
}

static void run(struct exchange *exchange, struct quota *quota, int64_t time_ns, bool quick)
{
    const struct work_limits limits = {
        .time_ns = time_ns,
        .memory = most_memory(exchange),
        .quota = quota,
        .cancelled = &exchange->cancelled,
        .quick = quick,
    };

    work_start(&exchange->work, &limits);
    if (quick)
        lend_scratch_memory(&exchange->work.arena);
    if (route_is_judge0(exchange->route))
        promise_answer(exchange);
    else
        exchange->reply = api_call(&exchange->work, &exchange->request, &exchange->error);
    exchange->spent_ns = deadline_spent_ns(&exchange->work.deadline);
    if (exchange->reply.fault == FAULT_MEMORY_LIMIT && limits.memory < API_WORK_MEMORY)
        refuse_for_good(exchange);
}

static bool try_quickly(struct exchange *exchange, struct quota *quota)
{
    run(exchange, quota, MIN(exchange->server->time_limit_ns, (int64_t)QUICK_NS), true);
    return exchange->reply.fault != FAULT_NOT_QUICK;
}

/* Another client's unread replies may be what stopped the first attempt. */
bool compute_in_place(struct exchange *exchange)
{
    struct quota *common = &exchange->server->reserve.common;

    if (!store_is_small(&exchange->body) || route_is_judge0(exchange->route))
        return false;
    return try_quickly(exchange, common) || (atomic_load(&common->used) > common->limit / 2 &&
                                             try_quickly(exchange, exchange_share(exchange)));
}

static void refuse_for_now(struct exchange *exchange)
{
    exchange_refuse(exchange, FAULT_OVERLOADED,
                    SAY(exchange_language(exchange),
                        "every worker is busy and the queue is full; try again shortly",
                        "서버가 바쁘고 대기열도 가득 찼습니다. 잠시 뒤에 다시 시도하세요"));
    exchange->reply.problem = problem_find(exchange->request.problem);
}

bool compute_submit(struct exchange *exchange)
{
    exchange->spent_ns = -1;
    exchange->job.client = exchange_client(exchange);
    if (body_is_small(exchange))
        exchange_share(exchange); /* the worker may need it */
    exchange->job.is_promised = false;
    exchange->job.kind = (int)exchange->request.operation;

    struct exchange *refused =
        (struct exchange *)pool_submit(&exchange->server->pool, &exchange->job);
    if (refused)
        refuse_for_now(refused);
    if (refused && refused != exchange)
        MHD_resume_connection(refused->connection->handle);
    return refused != exchange;
}

void compute_withdraw(struct exchange *exchange)
{
    if (pool_withdraw(&exchange->server->pool, &exchange->job))
        MHD_resume_connection(exchange->connection->handle);
}

void compute_on_worker(struct job *job)
{
    struct exchange *exchange = (struct exchange *)job;
    struct server *server = exchange->server;

    if (atomic_load(&exchange->cancelled))
        return;
    run(exchange, &server->memory, server->time_limit_ns, false);
    if (exchange->reply.fault == FAULT_OVERLOADED && exchange->share &&
        exchange->spent_ns < server->time_limit_ns / 2)
        run(exchange, &exchange->share->quota, server->time_limit_ns - exchange->spent_ns, false);
    store_clear(&exchange->body); /* unmapping a large one would hold up the I/O thread */
}

void compute_collect(struct server *server)
{
    for (struct job *job = pool_collect(&server->pool); job; job = job->next)
        MHD_resume_connection(((struct exchange *)job)->connection->handle);
    server->freed_memory = true;
}
