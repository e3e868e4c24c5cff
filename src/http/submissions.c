/* Submissions have a pool of their own, with one thread for each runner. A thread does nothing but
 * talk to a runner process (runners.c), so the workers and the I/O thread never wait for one.
 *
 * A submission is kept apart from its exchange, because either may end first: a client can leave
 * while a thread still has its submission. It is freed when both have let go of it.
 *
 * For a client that wants progress, the reply starts at once. libmicrohttpd pulls its text through
 * read_stream(), which suspends the connection whenever there is nothing new. */
#include "http/submissions.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/param.h>

#include "http/connection.h"
#include "http/endpoint.h"
#include "http/machine.h"
#include "http/progress_lines.h"
#include "http/promises.h"
#include "http/respond.h"

struct queued_request {
    struct job job; /* first, so that a pointer to the job can be cast to the submission */
    struct runner_call call;
    struct arena request_memory;
    struct server *server;

    LIST_ENTRY(queued_request) link;
    struct exchange *exchange; /* NULL once that has ended */
    bool done;                 /* the pool has let go of it, and the call has its reply */
    bool suspended;
    size_t streamed; /* bytes of the reply's body */
    int64_t place;   /* in the queue, as the client was last told */

    /* While the rest of a submission that paused is to be done: its reply so far, and since when.
     */
    struct reply first_reply;
    struct runner_message first_message;
    int64_t paused_ns;

    struct progress_lines progress;
};

static struct queued_request *owner_of(struct runner_call *call)
{
    return (void *)((char *)call - offsetof(struct queued_request, call));
}

static void keep_progress(struct runner_call *call, struct text line, bool is_urgent)
{
    struct queued_request *submission = owner_of(call);

    progress_lines_add(&submission->progress, line, is_urgent);
    if (is_urgent)
        eventfd_write(submission->server->runner_pool.wake, 1);
}

static bool others_wait(struct runner_call *call)
{
    return pool_load(&owner_of(call)->server->runner_pool).waiting > 0;
}

static void tell_place(struct queued_request *submission)
{
    int64_t place = pool_place(&submission->server->runner_pool, &submission->job);
    char line[80];

    if (place && place != submission->place) {
        snprintf(line, sizeof line, "{\"phase\":\"queue\",\"runs\":0,\"place\":%" PRId64 "}\n",
                 place);
        keep_progress(&submission->call, text_from(line), false);
    }
    submission->place = place;
}

static void suspend(struct queued_request *submission)
{
    submission->suspended = true;
    MHD_suspend_connection(submission->exchange->connection->handle);
}

static void resume(struct queued_request *submission)
{
    if (submission->suspended)
        MHD_resume_connection(submission->exchange->connection->handle);
    submission->suspended = false;
}

static ssize_t read_stream(void *context, uint64_t position, char *to, size_t room)
{
    struct queued_request *submission = context;
    size_t size = progress_lines_take(&submission->progress, to, room);

    (void)position;
    if (atomic_load(&submission->exchange->cancelled))
        return MHD_CONTENT_READER_END_WITH_ERROR;
    if (size)
        return (ssize_t)size;
    if (!submission->done) {
        suspend(submission);
        return 0;
    }

    struct text rest = text_after(submission->call.reply.body, submission->streamed);
    size = rest.size < room ? rest.size : room;
    memcpy(to, rest.data, size);
    submission->streamed += size;
    return size ? (ssize_t)size : MHD_CONTENT_READER_END_OF_STREAM;
}

static void run_on_thread(struct job *job)
{
    struct queued_request *submission = (struct queued_request *)job;

    if (job->is_promised)
        promise_run(job);
    else
        runners_call(&submission->server->runners, &submission->call);
}

static void destroy(struct queued_request *submission)
{
    LIST_REMOVE(submission, link);
    work_end(&submission->call.work);
    arena_rewind(&submission->request_memory, (struct arena_mark){0});
    submission->server->freed_memory = true;
    free(submission->progress.bytes);
    free(submission);
}

static void finish(struct queued_request *submission)
{
    struct exchange *exchange = submission->exchange;
    struct log *log = &submission->server->log;

    submission->done = true;
    if (submission->paused_ns && (submission->call.reply.status != MHD_HTTP_OK ||
                                  strcmp(submission->call.last_message.labels.verdict,
                                         submission->first_message.labels.verdict) != 0)) {
        submission->call.reply = submission->first_reply;
        submission->call.last_message = submission->first_message;
    }
    if (submission->call.warning[0] && log_begin(log, LEVEL_WARN, TEXT("runner"))) {
        log_text(log, TEXT("request_id"), text_from(exchange ? exchange->id : ""));
        log_text(log, TEXT("detail"), text_from(submission->call.warning));
        log_end(log);
    }
    if (!exchange) {
        destroy(submission);
        return;
    }
    if (submission->call.reply.status == MHD_HTTP_OK && exchange->route->runs_code)
        metrics_count_submission(&submission->server->metrics,
                                 &submission->call.last_message.labels);
    submission->call.reply.problem = exchange->reply.problem;
    exchange->reply = submission->call.reply;
    connection_enter(exchange->connection, CONNECTION_SENDING, clock_now_ns());
    resume(submission);
}

/* Queues the rest of a submission that has paused. If that fails, or waits too long, the client
 * gets the reply that it had by then. */
static bool defers(struct queued_request *submission)
{
    struct runner_call *call = &submission->call;

    if (!call->sequel.size || call->reply.status != MHD_HTTP_OK || !submission->exchange)
        return false;
    submission->first_reply = call->reply;
    submission->first_message = call->last_message;
    submission->paused_ns = clock_now_ns();
    call->request = call->sequel;
    call->sequel = TEXT("");
    call->reply.status = 0;
    return pool_defer(&submission->server->runner_pool, &submission->job);
}

static void refuse(struct queued_request *submission)
{
    enum language language = submission->call.work.language;
    struct fault full = {.code = FAULT_OVERLOADED};

    fault_add(&full,
              SAY(language, "every runner is busy and the queue is full; try again shortly",
                  "다른 제출을 채점하는 중이고 대기열도 가득 찼습니다. 잠시 뒤에 다시 시도하세요"));
    submission->call.reply = api_error(&full, language, &submission->call.error);
    finish(submission);
}

/* The submission takes over the exchange's memory, in which the serialised request lies. The reply
 * gets a work of its own, since the exchange's may have the tiny limits of a quick attempt. */
static struct queued_request *create(struct exchange *exchange)
{
    struct queued_request *submission = malloc(sizeof *submission);

    if (!submission)
        return NULL;
    *submission = (struct queued_request){
        .job.client = exchange_client(exchange),
        .call = {exchange->reply.body, .timeout_s = exchange->server->settings.submit_timeout_s},
        .request_memory = exchange->work.arena,
        .server = exchange->server,
        .exchange = exchange,
        .progress.lock = PTHREAD_MUTEX_INITIALIZER,
    };
    work_start(&submission->call.work, &(struct work_limits){.quota = &exchange->server->memory});
    submission->call.others_wait = others_wait;
    submission->call.work.language = exchange->work.language;
    exchange->work.arena = (struct arena){0};
    exchange->reply.body = TEXT("");
    exchange->submission = submission;
    store_clear(&exchange->body);
    LIST_INSERT_HEAD(&exchange->server->submissions, submission, link);
    if (exchange->route->runs_code &&
        accept_prefers_progress(exchange->headers.value[HEADER_ACCEPT])) {
        submission->call.progress = keep_progress;
        keep_progress(&submission->call, TEXT("{\"phase\":\"queue\",\"runs\":0}\n"), false);
    }
    return submission;
}

bool submission_begin(struct exchange *exchange, enum MHD_Result *result)
{
    struct queued_request *submission = create(exchange);

    if (!submission) {
        exchange_refuse_for_memory(exchange);
        return false;
    }

    struct job *refused = pool_submit(&exchange->server->runner_pool, &submission->job);
    if (refused)
        refuse((struct queued_request *)refused);
    if (refused == &submission->job)
        return false;

    connection_enter(exchange->connection, CONNECTION_SUBMITTED, 0);
    if (submission->call.progress) {
        exchange->stage = STAGE_STREAM;
        *result = respond_with_stream(exchange, "application/x-ndjson", read_stream, submission);
    } else {
        exchange->stage = STAGE_WORK;
        suspend(submission);
        *result = MHD_YES;
    }
    return true;
}

void submission_release(struct exchange *exchange)
{
    struct queued_request *submission = exchange->submission;

    if (!submission)
        return;
    exchange->submission = NULL;
    submission->exchange = NULL;
    atomic_store(&submission->call.cancelled, true);
    if (submission->done || pool_withdraw(&exchange->server->runner_pool, &submission->job))
        destroy(submission);
}

static void pass_progress_on(struct server *server)
{
    for (struct queued_request *at = LIST_FIRST(&server->submissions); at; at = LIST_NEXT(at, link))
        if (at->exchange && (at->call.progress || atomic_load(&at->exchange->cancelled)))
            resume(at);
}

void submissions_collect(struct server *server)
{
    for (struct job *job = pool_collect(&server->runner_pool), *next; job; job = next) {
        struct queued_request *submission = (struct queued_request *)job;

        next = job->next;
        if (job->is_promised)
            promise_collect(job);
        else if (!defers(submission))
            finish(submission);
    }
    if (!server->runner_pool.stopping)
        runners_precompile(&server->runners);
    pass_progress_on(server);
}

void submissions_tick(struct server *server)
{
    int64_t patience_ns = (int64_t)(2 * server->settings.submit_timeout_s * 1e9);

    if (!server->settings.runners)
        return;
    for (struct queued_request *at = LIST_FIRST(&server->submissions); at;
         at = LIST_NEXT(at, link)) {
        if (!at->exchange || at->done)
            continue;
        if (at->paused_ns && clock_now_ns() - at->paused_ns > patience_ns &&
            pool_withdraw(&server->runner_pool, &at->job))
            finish(at);
        else if (at->call.progress && !at->paused_ns)
            tell_place(at);
    }
    pass_progress_on(server);
    promises_tick(server);
    runners_replace_dead(&server->runners);
}

/* This also shows that a runner can do a job. */
static struct text ask_for_languages(struct runners *runners, struct work *work)
{
    struct buffer request = buffer_start(work);
    struct runner_call *call = work_alloc(work, 1, sizeof *call);

    request_serialise(&request, &(struct request){.operation = OPERATION_LANGUAGES});
    call->request = buffer_text(&request);
    call->timeout_s = 60;
    work_start(&call->work, NULL);
    runners_call(runners, call);

    struct text reply = text_from(text_to_string(work, call->reply.body));
    work_end(&call->work);
    if (call->reply.status != MHD_HTTP_OK)
        work_fail(work, FAULT_INTERNAL, "a runner cannot list the languages: %.*s",
                  TEXT_ARG(text_trim(reply)));
    return reply;
}

static void choose_count(struct work *work, struct server *server)
{
    enum { MOST_BY_AUTO = 4 };
    struct settings *settings = &server->settings;
    bool has_guard = settings->api_keys.count || settings->rate_limit > 0;

    if (!server->on_loopback && (!has_guard || settings->runners == RUNNERS_AUTO))
        work_fail(work, FAULT_MALFORMED_REQUEST,
                  "other machines can reach %s, so runners need --runners N with --api-keys-file "
                  "or --rate-limit",
                  endpoint_name(work, settings));
    if (settings->runners == RUNNERS_AUTO)
        settings->runners = MIN(machine_cpus(work), MOST_BY_AUTO);
}

static void start(struct work *work, void *context)
{
    struct server *server = context;
    const struct settings *settings = &server->settings;

    choose_count(work, server);
    runners_start(&server->runners, work, settings);
    server->languages = ask_for_languages(&server->runners, work);
    server->results = settings->results.host
                          ? results_in_redis(work, &settings->results, settings->results_keep_s)
                          : results_in_memory(work, &server->memory, settings->results_keep_s);
    pool_start(&server->runner_pool, work, settings->runners, settings->runner_queue,
               run_on_thread);
}

void submissions_start(struct server *server, struct work *work)
{
    bool optional = server->settings.runners == RUNNERS_AUTO && !server->settings.folders.problems;

    if (server->settings.folders.problems && !server->settings.runners)
        work_fail(work, FAULT_MALFORMED_REQUEST,
                  "--problems needs --runners, since only runners run a folder's programs");
    if (server->settings.results.host && !server->settings.runners)
        work_fail(work, FAULT_MALFORMED_REQUEST, "--results needs --runners");
    if (server->settings.runners && work_try(work, start, server))
        return;
    runners_stop(&server->runners);
    if (server->settings.runners)
        server->why_no_runners = work_printf(work, "%s", work->fault.detail);
    if (server->settings.runners && !optional)
        work_fail(work, work->fault.code, "--runners: %s", server->why_no_runners);
    server->settings.runners = 0;
    server->runner_pool.wake = -1;
    server->languages = TEXT("{\"languages\":[]}\n");
}

void submissions_stop(struct server *server)
{
    if (!server->settings.runners)
        return;
    promises_cancel(server);
    pool_stop(&server->runner_pool);
    submissions_collect(server);
    server->results->close(server->results);
    runners_stop(&server->runners);
}
