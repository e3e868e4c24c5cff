/* We run our own event loop because that of libmicrohttpd 0.9.75 stalls: when exactly 128 sockets
 * are ready it waits again before it serves them. MHD_run() never waits. */
#include "http/server.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "base/rng.h"
#include "http/callbacks.h"
#include "http/compute.h"
#include "http/connection.h"
#include "http/crowding.h"
#include "http/documents.h"
#include "http/endpoint.h"
#include "http/machine.h"
#include "http/promises.h"
#include "http/submissions.h"

enum {
    TICK_MS = 50,
    BUSY_POLL_EVERY_US = 100,
    QUIET_TICKS_BEFORE_TRIM = 5,
    SHUTDOWN_GRACE_MS =
        20, /* for requests that were sent before the signal, but are not yet read */
};

struct loop {
    struct server *server;
    struct MHD_Daemon *daemon;
    int listener;
    int signals;
    int64_t next_tick_ns;
    int64_t signalled_ns;
    int quiet_ticks;
};

static struct server *server_create(struct work *work, const struct settings *settings)
{
    struct server *server = work_alloc(work, 1, sizeof *server);

    server->settings = *settings;
    if (!settings->workers)
        server->settings.workers = machine_default_workers(machine_cpus(work));
    server->time_limit_ns = (int64_t)(settings->time_limit_ms * 1e6);
    server->request_timeout_ns = (int64_t)(settings->request_timeout_s * 1e9);
    server->most_for_run = (struct most_for_run){
        (int32_t)(1000 * MIN(settings->max_run_time_s, settings->submit_timeout_s / 2)),
        (int32_t)(settings->max_run_memory >> 20)};
    server->next_request_id = rng_fresh_seed();
    server->memory.limit = reserve_start(&server->reserve, (size_t)settings->max_memory);
    server->memory.trim = machine_trim_quota;
    rate_limit_start(&server->rate_limit, work, &server->settings, rng_fresh_seed());
    metrics_start(&server->metrics, work);
    return server;
}

/* Call before any thread starts, so that all inherit the mask. */
static int catch_signals(struct work *work)
{
    sigset_t stop;

    sigemptyset(&stop);
    sigaddset(&stop, SIGTERM);
    sigaddset(&stop, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stop, NULL);
    signal(SIGPIPE, SIG_IGN);

    int signals = signalfd(-1, &stop, SFD_NONBLOCK | SFD_CLOEXEC);
    if (signals < 0)
        work_fail(work, FAULT_INTERNAL, "cannot wait for signals: %s", strerror(errno));
    return signals;
}

/* libmicrohttpd would cut a path at %00 and let %2F split it. We decode what we use. */
static size_t leave_escaped(void *context, struct MHD_Connection *connection, char *text)
{
    (void)context;
    (void)connection;
    return strlen(text);
}

static struct MHD_Daemon *start_library(struct server *server, int listener)
{
    unsigned fallback_timeout_s = IDLE_TIMEOUT_S + (unsigned)server->settings.request_timeout_s + 1;

    /* clang-format off */
    return MHD_start_daemon(MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL,
        on_request_progress, NULL,
        MHD_OPTION_LISTEN_SOCKET, listener,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)server->settings.max_connections,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)server->settings.max_head + HEAD_ROOM,
        MHD_OPTION_CONNECTION_TIMEOUT, fallback_timeout_s,
        MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
        MHD_OPTION_NOTIFY_CONNECTION, connection_notify, server,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_begin, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, NULL,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, NULL,
        MHD_OPTION_END);
    /* clang-format on */
}

static void log_count(struct server *server, enum log_level level, struct text event,
                      struct text key, int64_t count)
{
    if (log_begin(&server->log, level, event)) {
        log_number(&server->log, key, count);
        log_end(&server->log);
    }
}

/* A supervisor may deliver one signal twice, so only a later one means "stop now". */
static void take_signal(struct loop *loop)
{
    struct server *server = loop->server;
    struct signalfd_siginfo info;
    int64_t now_ns = clock_now_ns();

    if (read(loop->signals, &info, sizeof info) != sizeof info)
        return;
    if (server->phase == SERVER_READY) {
        server->phase = SERVER_LEAVING;
        server->ends_connections = true;
        loop->signalled_ns = now_ns;
        loop->next_tick_ns = now_ns + SHUTDOWN_GRACE_MS * NS_PER_MS;
        log_count(server, LEVEL_INFO, TEXT("stopping"), TEXT("requests"), server->admitted);
    } else if (info.ssi_signo == SIGINT && now_ns - loop->signalled_ns > NS_PER_S) {
        server->phase = SERVER_DRAINING;
        log_count(server, LEVEL_WARN, TEXT("aborting"), TEXT("requests"), server->admitted);
        connections_disconnect(server);
        promises_cancel(server);
    }
}

/* Gives freed memory back to the system after a few quiet ticks. In a burst each request would only
 * fetch it again, so then it is given back only to stay within --max-memory; see base/quota.h. */
static void trim_when_quiet(struct loop *loop)
{
    struct server *server = loop->server;
    struct pool_load load = pool_load(&server->pool);

    if (server->freed_memory || load.running)
        loop->quiet_ticks = 0;
    else if (loop->quiet_ticks <= QUIET_TICKS_BEFORE_TRIM &&
             loop->quiet_ticks++ == QUIET_TICKS_BEFORE_TRIM)
        machine_trim_memory();
    server->freed_memory = false;
}

static void tick(struct loop *loop, int64_t now_ns)
{
    struct server *server = loop->server;

    loop->next_tick_ns = now_ns + TICK_MS * NS_PER_MS;
    connections_sweep(server, now_ns);
    server->ends_connections =
        crowding_relieve(server, loop->listener, now_ns) || server->phase != SERVER_READY;
    reserve_sweep(&server->reserve);
    submissions_tick(server);
    server->freed_memory |= lister_tick(&server->lister, &server->log);
    log_flush(&server->log);
    trim_when_quiet(loop);
    if (server->phase == SERVER_LEAVING &&
        (double)(now_ns - loop->signalled_ns) >= server->settings.drain_delay_s * 1e9)
        server->phase = SERVER_DRAINING;
}

static int wait_ms(const struct loop *loop, int64_t now_ns)
{
    MHD_UNSIGNED_LONG_LONG library_ms;

    if (MHD_get_timeout(loop->daemon, &library_ms) == MHD_YES && library_ms == 0)
        return 0;
    return (int)((loop->next_tick_ns - now_ns + NS_PER_MS - 1) / NS_PER_MS);
}

static void run_loop(struct loop *loop)
{
    enum { SOCKETS, WORKERS, RUNNERS, SIGNALS };
    struct server *server = loop->server;
    struct pollfd sources[] = {
        [SOCKETS] = {MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN,
                     0},
        [WORKERS] = {server->pool.wake, POLLIN, 0},
        [RUNNERS] = {server->runner_pool.wake, POLLIN, 0},
        [SIGNALS] = {loop->signals, POLLIN, 0},
    };

    for (int64_t polled_ns = 0;;) {
        int64_t now_ns = clock_now_ns();

        if (now_ns >= loop->next_tick_ns)
            tick(loop, now_ns);
        if (server->phase == SERVER_DRAINING && !server->admitted)
            return;

        /* A large body takes one pass of this loop for every 16 KiB. There is nothing to wait for
         * in between, so most of those passes skip the poll(). */
        int ms = wait_ms(loop, now_ns);
        if (ms > 0 || now_ns - polled_ns > BUSY_POLL_EVERY_US * NS_PER_US) {
            polled_ns = now_ns;
            if (poll(sources, COUNT_OF(sources), ms) > 0 && sources[WORKERS].revents)
                compute_collect(server);
            if (sources[RUNNERS].revents)
                submissions_collect(server);
            if (sources[SIGNALS].revents)
                take_signal(loop);
        }
        MHD_run(loop->daemon);
    }
}

static void serve(struct work *work, void *context)
{
    struct loop *loop = context;
    struct server *server = loop->server;
    const struct settings *settings = &server->settings;

    lister_watch(&server->lister, work);
    pool_start(&server->pool, work, settings->workers, settings->max_queue, compute_on_worker);
    fprintf(stderr, "listening on http://%s\n", endpoint_name(work, settings));
    if (server->why_no_runners)
        fprintf(stderr, "gavel: serving without /submit: %s\n", server->why_no_runners);
    if (server->settings.folders.problems && !server->runners.hides_sizes)
        fputs(
            "gavel: problems with hidden tests cannot judge here: the sandbox needs process_vm_writev() and a seccomp listener to hide their sizes\n",
            stderr);
    run_loop(loop);
    pool_stop(&server->pool);
}

static void listen_and_serve(struct work *work, void *context)
{
    struct server *server = context;
    struct settings *settings = &server->settings;
    int64_t asked_connections = settings->max_connections;
    int listener = endpoint_listen(work, settings);
    struct loop loop = {.server = server, .listener = listener, .signals = catch_signals(work)};

    server->on_loopback = endpoint_is_loopback(listener);
    settings->max_connections =
        machine_fit_connections(asked_connections, settings->workers + MAX(settings->runners, 0));
    submissions_start(server, work);
    loop.daemon = start_library(server, listener);
    if (!loop.daemon)
        work_fail(work, FAULT_INTERNAL, "libmicrohttpd does not start: %s", strerror(errno));
    log_start(&server->log, work, settings);
    if (settings->max_connections < asked_connections)
        log_count(server, LEVEL_WARN, TEXT("few_descriptors"), TEXT("max_connections"),
                  settings->max_connections);

    bool served = work_try(work, serve, &loop);
    MHD_stop_daemon(loop.daemon);
    submissions_stop(server);
    reserve_sweep(&server->reserve);
    documents_free(server);
    free(server->spare_exchange);
    log_stop(&server->log);
    close(loop.signals);
    if (!served)
        work_rethrow(work);
}

void server_run(struct work *work, const struct settings *settings)
{
    machine_tune_malloc();

    struct server *server = server_create(work, settings);
    lister_start(&server->lister, work, &settings->folders);

    bool served = work_try(work, listen_and_serve, server);
    lister_stop(&server->lister);
    if (!served)
        work_rethrow(work);
}
