/* Overload, and clients that are slow or leave. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "integration/pressure.h"

#define MEMORY "gavel_memory_bytes"

#define PROXIED "--trusted-proxy 127.0.0.1 "

enum { MIB = 1024 * 1024, ALL_BUT_THE_RESERVE = 15 * MIB - 100 };

/* Needs PROXIED, to pass for another client. */
static int post_as_another_client(struct work *work, const char *target, struct text body)
{
    int fd = tcp_open();

    tcp_send(fd, text_from(work_printf(work,
                                       "POST %s HTTP/1.1\r\nHost: t\r\nContent-Length: %zu\r\n"
                                       "X-Forwarded-For: 192.0.2.1\r\n\r\n",
                                       target, body.size)));
    tcp_send(fd, body);
    return fd;
}

/* With --max-memory 16MiB. */
static int fill_the_memory(struct work *work)
{
    int fd = tcp_open();

    tcp_send_head(work, fd, "/solve/mecho", ALL_BUT_THE_RESERVE);
    tcp_send(fd, padded(work, FOREST, ALL_BUT_THE_RESERVE - 1));
    await_metric(work, MEMORY, ALL_BUT_THE_RESERVE, 16 * MIB);
    return fd;
}

WORK_TEST(a_full_queue_refuses_and_what_was_queued_is_served)
{
    daemon_start(work, ONE_WORKER "--max-queue 2");

    int slow = occupy_the_worker(work);
    int queued[] = {tcp_open(), tcp_open()};
    for (size_t i = 0; i < COUNT_OF(queued); i++)
        tcp_post(work, queued[i], "/solve/mecho", padded(work, FOREST, 10000));
    await_metric(work, "gavel_queue_depth", 2, 2);
    expect_overloaded(work, solve_on_worker(work));
    expect_response(get(work, "/healthz"), 200, "ok");
    tcp_close(slow);
    for (size_t i = 0; i < COUNT_OF(queued); i++)
        expect_response(tcp_read(work, queued[i]), 200, SOLVED);
}

WORK_TEST(without_a_queue_an_idle_worker_still_serves)
{
    daemon_start(work, ONE_WORKER "--max-queue 0");
    for (int i = 0; i < 20; i++)
        expect_response(solve_on_worker(work), 200, SOLVED);
    occupy_the_worker(work);
    expect_overloaded(work, solve_on_worker(work));
}

/* On a busy machine the I/O thread's quick attempt can run out of time, so one success is enough.
 */
WORK_TEST(a_small_solve_needs_no_worker)
{
    daemon_start(work, ONE_WORKER "--max-queue 0");
    occupy_the_worker(work);

    int fd = tcp_open();
    int status = 503;
    for (int tries = 0; tries < 100 && status == 503; tries++) {
        tcp_post(work, fd, "/solve/mecho", TEXT(FOREST));
        status = tcp_read(work, fd).status;
    }
    assert_int_equal(status, 200);
    assert_int_equal(metric(work, "gavel_workers_busy"), 1);
}

WORK_TEST(a_client_that_leaves_frees_its_worker_and_its_place_in_the_queue)
{
    const char *left = "gavel_requests_total{route=\"/batch\",problem=\"none\",status=\"499\"}";

    daemon_start(work, ONE_WORKER);

    int running = occupy_the_worker(work);
    int queued = tcp_occupy_worker(work, "");
    await_metric(work, "gavel_queue_depth", 1, 1);
    tcp_close(queued);
    await_metric(work, left, 1, 1);
    assert_int_equal(metric(work, "gavel_queue_depth"), 0);
    assert_int_equal(metric(work, "gavel_workers_busy"), 1);
    tcp_close(running);
    await_metric(work, left, 2, 2);
    await_metric(work, MEMORY, 0, 0);
    expect_response(solve_on_worker(work), 200, SOLVED);
}

WORK_TEST(a_declared_length_holds_no_memory)
{
    daemon_start(work, "--max-memory 16MiB");
    for (int i = 0; i < 10; i++) {
        int fd = tcp_open();

        tcp_send_head(work, fd, "/solve/mecho", 12 * MIB);
        tcp_send(fd, padded(work, FOREST, 10000));
    }
    await_metric(work, MEMORY, 100000, 200000);
    expect_response(post(work, "/solve/mecho", padded(work, FOREST, 12 * MIB)), 200, SOLVED);
}

WORK_TEST(when_bodies_fill_the_memory_small_requests_are_still_served)
{
    daemon_start(work, "--max-memory 16MiB");

    int large = fill_the_memory(work);
    expect_response(solve_on_worker(work), 200, SOLVED);
    expect_overloaded(work, post(work, "/solve/mecho", padded(work, FOREST, 100000)));
    expect_overloaded(work, post(work, "/solve/mecho", padded(work, FOREST, 4 * MIB)));
    expect_overloaded(work, get(work, "/generate/mecho?seed=1&size=max"));
    expect_response(get(work, "/healthz"), 200, "ok");
    expect_response(get(work, "/info"), 200, "16777216");
    expect_response(post(work, "/solve/mecho", TEXT(FOREST)), 200, SOLVED);
    expect_response(post(work, "/judge/mecho?seed=1&size=small", TEXT("-7")), 200, "WA");

    tcp_close(large);
    await_metric(work, MEMORY, 0, 0);
    expect_response(solve_on_worker(work), 200, SOLVED);
}

WORK_TEST(a_client_that_leaves_in_mid_body_is_noticed_before_the_timeout)
{
    daemon_start(work, "--request-timeout 600");

    int fd = tcp_open();
    daemon_signal(SIGSTOP); /* so that the bytes and the close are found together */
    tcp_send_head(work, fd, "/solve/mecho", 20000);
    tcp_send(fd, padded(work, FOREST, 10000));
    tcp_close(fd);
    daemon_signal(SIGCONT);
    daemon_await_log(work, "path=/solve/mecho status=499");
    await_metric(work, MEMORY, 0, 0);
}

static void trickle_until_closed(struct work *work, int fd, struct text start)
{
    tcp_send(fd, start);
    for (int64_t start_ns = clock_now_ns(); !tcp_is_readable(fd, 50);
         wait_a_moment(start_ns, "the connection's end"))
        send(fd, "x", 1, MSG_NOSIGNAL);
    expect_response(tcp_read(work, fd), 0, "");
}

WORK_TEST(a_request_that_trickles_is_cut_off_and_an_idle_connection_is_not)
{
    daemon_start(work, "--request-timeout 0.5");

    int idle = tcp_open();
    expect_response(tcp_get(work, idle, "/healthz"), 200, "ok");

    int silent = tcp_open();
    trickle_until_closed(work, tcp_open(), TEXT("GET /healthz HTTP/1.1\r\nHost: "));
    trickle_until_closed(work, tcp_open(),
                         TEXT("POST /batch HTTP/1.1\r\nHost: t\r\nContent-Length: 99999\r\n\r\n"));
    daemon_await_log(work, "path=/batch status=408");
    expect_response(tcp_read(work, silent), 0, "");
    expect_response(tcp_get(work, idle, "/healthz"), 200, "ok");
    trickle_until_closed(work, idle, TEXT("GET /"));
}

WORK_TEST(work_does_not_count_against_the_request_timeout)
{
    daemon_start(work, "--request-timeout 0.5");
    expect_response(tcp_read(work, tcp_occupy_worker(work, "time_limit_ms=700")), 422, "700 ms");
}

WORK_TEST(an_unread_reply_counts_as_memory_and_holds_no_worker)
{
    daemon_start(work, ONE_WORKER "--max-queue 0");

    int fd = leave_a_reply_unread(work);
    assert_true(metric(work, MEMORY) > 8e6);
    expect_response(solve_on_worker(work), 200, SOLVED);
    tcp_close(fd);
    await_metric(work, MEMORY, 0, 0);
}

WORK_TEST(an_unread_reply_is_dropped_at_the_timeout)
{
    daemon_start(work, "--request-timeout 2");

    int fd = leave_a_reply_unread(work);
    await_metric(work, MEMORY, 0, 0);
    expect_response(tcp_read(work, fd), 0, "");
}

/* The oldest connection is the other client's, and it is no further on than the rest. */
WORK_TEST(the_client_with_the_most_connections_makes_room)
{
    static const char *const starts[] = {
        "", "GET /he", "GET /healthz HTTP/1.1\r\nHost: t\r\n\r\n",
        "POST /batch HTTP/1.1\r\nHost: t\r\nContent-Length: 9\r\n\r\n{"};

    daemon_start(work, PROXIED "--max-connections 5 --request-timeout 600");

    int other = tcp_open();
    tcp_send(other, text_from(work_printf(
                        work,
                        "POST /solve/mecho HTTP/1.1\r\nHost: t\r\nContent-Length: %zu\r\n"
                        "X-Forwarded-For: 192.0.2.1\r\n\r\n",
                        strlen(FOREST))));
    for (size_t i = 0; i < 2 * COUNT_OF(starts); i++)
        tcp_send(tcp_open(), text_from(starts[i % COUNT_OF(starts)]));
    expect_response(get(work, "/healthz"), 200, "ok");
    tcp_send(other, TEXT(FOREST));
    expect_response(tcp_read(work, other), 200, SOLVED);
}

WORK_TEST(a_connection_that_is_never_idle_makes_room_after_a_reply)
{
    struct response response;

    daemon_start(work, "--max-connections 1 --log-level off");

    int busy = tcp_open();
    int waiting = tcp_open();
    int64_t start_ns = clock_now_ns();
    tcp_post(work, waiting, "/solve/mecho", TEXT(FOREST));
    while ((response = tcp_get(work, busy, "/healthz")).status == 200 &&
           !strstr(response.head.data, "Connection: close"))
        wait_a_moment(start_ns, "the connection's end");
    expect_response(tcp_read(work, waiting), 200, SOLVED);
}

WORK_TEST(a_burst_past_the_limit_on_connections_loses_no_request)
{
    int fds[12];

    daemon_start_own(work, "--max-connections 4");
    daemon_signal(SIGSTOP);
    for (size_t i = 0; i < COUNT_OF(fds); i++)
        tcp_post(work, fds[i] = tcp_open(), "/solve/mecho", TEXT(FOREST));
    daemon_signal(SIGCONT);
    for (size_t i = 0; i < COUNT_OF(fds); i++) {
        expect_response(tcp_read(work, fds[i]), 200, SOLVED);
        tcp_close(fds[i]);
    }
}

WORK_TEST(a_rate_limit_allows_a_burst_of_one_second_and_then_recovers)
{
    int allowed = 0;
    struct response response;

    daemon_start(work, "--rate-limit 5");

    int fd = tcp_open();
    int64_t start_ns = clock_now_ns();
    while ((response = tcp_get(work, fd, "/info")).status == 200 && allowed < 1000)
        allowed++;
    expect_response(response, 429, "rate_limited");
    assert_in_range(allowed, 5, 5 + (clock_now_ns() - start_ns) * 5 / NS_PER_S);
    assert_string_equal(response_header(work, response, "Retry-After"), "1");
    while (tcp_get(work, fd, "/info").status != 200)
        wait_a_moment(start_ns, "the rate limit to let go");
}

WORK_TEST(more_clients_than_the_rate_table_holds_are_each_let_in)
{
    enum { BATCH = 100 };

    daemon_start(work, "--rate-limit 0.001 --trusted-proxy 127.0.0.0/8 --log-level off");

    int fd = tcp_open();
    for (int client = 0; client < 20000;) {
        struct arena_mark mark = work_mark(work);
        struct buffer requests = buffer_start(work);

        for (int i = 0; i < BATCH; i++, client++)
            buffer_printf(&requests,
                          "GET /x HTTP/1.1\r\nHost: t\r\nX-Forwarded-For: 2001:db8:%x::1\r\n\r\n",
                          client);
        tcp_send(fd, buffer_text(&requests));
        for (int i = 0; i < BATCH; i++)
            expect_response(tcp_read(work, fd), 404, "");
        work_rewind(work, mark);
    }
}

WORK_TEST(another_client_displaces_the_heaviest_and_waits_only_for_the_running_job)
{
    int queued[3];

    daemon_start(work, ONE_WORKER PROXIED "--max-queue 3");

    int running = occupy_the_worker(work);
    for (int i = 0; i < 3; i++) {
        queued[i] = tcp_occupy_worker(work, "");
        await_metric(work, "gavel_queue_depth", i + 1, i + 1);
    }

    int other = post_as_another_client(work, "/solve/mecho", padded(work, FOREST, 10000));
    expect_overloaded(work, tcp_read(work, queued[2]));
    expect_overloaded(work, tcp_read(work, tcp_occupy_worker(work, "")));
    tcp_close(running);
    expect_response(tcp_read(work, other), 200, SOLVED);
    assert_false(tcp_is_readable(queued[0], 0));
}

WORK_TEST(batches_do_not_keep_out_a_solve_from_the_same_address)
{
    int queued[3];

    daemon_start(work, ONE_WORKER "--max-queue 3");

    int running = occupy_the_worker(work);
    for (int i = 0; i < 3; i++) {
        queued[i] = tcp_occupy_worker(work, "");
        await_metric(work, "gavel_queue_depth", i + 1, i + 1);
    }

    int solve = tcp_open();
    tcp_post(work, solve, "/solve/mecho", padded(work, FOREST, 10000));
    expect_overloaded(work, tcp_read(work, queued[2]));
    tcp_close(running);
    tcp_close(queued[0]);
    expect_response(tcp_read(work, solve), 200, SOLVED);
    assert_false(tcp_is_readable(queued[1], 0));
}

WORK_TEST(fixed_documents_need_no_worker)
{
    daemon_start(work, ONE_WORKER "--max-queue 0");
    occupy_the_worker(work);
    for (int round = 0; round < 2; round++) {
        expect_response(get(work, "/openapi.json"), 200, "\"servers\":[{\"url\":\".\",");
        expect_response(get(work, "/problems"), 200, "\"Baby Shark\"");
        expect_response(get(work, "/problems?lang=ko"), 200,
                        "\"아기 상어\",\"origin\":\"백준 16236번\"");
        expect_response(get(work, "/problems/mecho"), 200, "{\"id\":\"mecho\"");
        expect_response(get(work, "/problems/16236"), 200, "{\"id\":\"baby-shark\"");
        expect_response(get(work, "/problems/mecho/mistakes"), 200, "{\"problem\":\"mecho\"");
        expect_response(get(work, "/problems/nothing"), 404, "unknown_problem");
    }
}

WORK_TEST(the_work_of_a_proxy_that_closes_is_stopped)
{
    daemon_start(work, ONE_WORKER PROXIED);
    occupy_the_worker(work);

    int proxy = post_as_another_client(work, "/solve/mecho", padded(work, FOREST, 10000));
    await_metric(work, "gavel_queue_depth", 1, 1);
    tcp_close(proxy);
    daemon_await_log(work, "path=/solve/mecho status=499");
    assert_int_equal(metric(work, "gavel_workers_busy"), 1);
}

WORK_TEST(one_client_cannot_take_the_whole_reserve)
{
    enum { SIZE = 60000, SHARE = 4 }; /* of such bodies, in a quarter of 1 MiB */

    daemon_start(work, PROXIED "--max-memory 16MiB");
    fill_the_memory(work);
    for (int i = 1; i <= SHARE; i++) {
        int fd = tcp_open();

        tcp_send_head(work, fd, "/solve/mecho", SIZE);
        tcp_send(fd, padded(work, FOREST, SIZE - 1));
        await_metric(work, MEMORY, ALL_BUT_THE_RESERVE + i * SIZE, 16 * MIB);
    }

    struct text body = padded(work, FOREST, SIZE);
    expect_overloaded(work, post(work, "/solve/mecho", body));
    expect_response(tcp_read(work, post_as_another_client(work, "/solve/mecho", body)), 200,
                    SOLVED);
}

/* Each connection asks for more than the kernel's buffers take, and is left with a reply unsent. */
WORK_TEST(unread_replies_leave_the_reserve_to_other_clients)
{
    struct buffer requests = buffer_start(work);

    daemon_start(work, ONE_WORKER PROXIED "--max-memory 16MiB --log-level off");
    fill_the_memory(work);
    for (int i = 0; i < 60; i++)
        buffer_add(&requests, "GET /problems/mecho/tests HTTP/1.1\r\nHost: t\r\n\r\n");
    for (int i = 0; i < 12; i++) {
        int fd = tcp_open();

        setsockopt(fd, SOL_SOCKET, SO_RCVBUF, &(int){4096}, sizeof(int));
        tcp_send(fd, buffer_text(&requests));
    }
    await_metric(work, "gavel_queue_depth", 0, 0);
    await_metric(work, "gavel_workers_busy", 0, 0);
    assert_true(metric(work, MEMORY) <= 15.5 * MIB);
    expect_response(
        tcp_read(work, post_as_another_client(work, "/solve/mecho", padded(work, FOREST, 60000))),
        200, SOLVED);
}

WORK_TEST(what_can_never_fit_in_the_memory_is_too_large)
{
    struct http_request request = {"POST", "/solve/mecho", NULL, padded(work, FOREST, 4 * MIB)};

    daemon_start(work, "--max-memory 4MiB");
    expect_response(ask(work, &request), 413, "--max-memory");
    request.headers = "Transfer-Encoding: chunked";
    expect_response(ask(work, &request), 413, "--max-memory");
    request.body.size = 7 * MIB / 2;
    expect_response(ask(work, &request), 200, SOLVED);
    expect_response(post(work, "/solve/hamiltonian-tour", large_tour_input(work, 30)), 413,
                    "do not fit in the server's 4 MiB");
}

static long peak_resident_mib(struct work *work)
{
    char status[4096] = "";
    FILE *file = fopen(work_printf(work, "/proc/%d/status", daemon_pid()), "re");

    assert_non_null(file);
    assert_true(fread(status, 1, sizeof status - 1, file) > 0);
    fclose(file);
    return strtol(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL, 10) / 1024;
}

WORK_TEST(uploads_that_grow_side_by_side_stay_within_the_memory)
{
    enum { LIMIT_MIB = 128, UPLOADS = 32, PIECE = MIB / 4, PIECES = 80 };
    struct text piece = padded(work, "", PIECE);
    int fds[UPLOADS];
    int whole = 0;

#ifdef GAVEL_SANITIZED
    skip(); /* a sanitizer has an allocator of its own */
#endif
    daemon_start_own(work, "--max-memory 128MiB");
    for (int i = 0; i < UPLOADS; i++) {
        fds[i] = tcp_open();
        tcp_send_head(work, fds[i], "/solve/mecho", strlen(FOREST) + PIECES * PIECE);
        tcp_send(fds[i], TEXT(FOREST));
    }
    for (int round = 0; round < PIECES; round++)
        for (int i = 0; i < UPLOADS; i++)
            if (!tcp_is_readable(fds[i], 0))
                tcp_send(fds[i], piece);
    for (int i = 0; i < UPLOADS; i++)
        whole += tcp_read(work, fds[i]).status == 200;
    assert_in_range(whole, 1, UPLOADS - 1);
    assert_in_range(peak_resident_mib(work), LIMIT_MIB / 2, LIMIT_MIB + LIMIT_MIB / 10 + 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(a_full_queue_refuses_and_what_was_queued_is_served),
        DAEMON_TEST(without_a_queue_an_idle_worker_still_serves),
        DAEMON_TEST(a_small_solve_needs_no_worker),
        DAEMON_TEST(a_client_that_leaves_frees_its_worker_and_its_place_in_the_queue),
        DAEMON_TEST(a_declared_length_holds_no_memory),
        DAEMON_TEST(when_bodies_fill_the_memory_small_requests_are_still_served),
        DAEMON_TEST(a_client_that_leaves_in_mid_body_is_noticed_before_the_timeout),
        DAEMON_TEST(a_request_that_trickles_is_cut_off_and_an_idle_connection_is_not),
        DAEMON_TEST(work_does_not_count_against_the_request_timeout),
        DAEMON_TEST(an_unread_reply_counts_as_memory_and_holds_no_worker),
        DAEMON_TEST(an_unread_reply_is_dropped_at_the_timeout),
        DAEMON_TEST(the_client_with_the_most_connections_makes_room),
        DAEMON_TEST(a_connection_that_is_never_idle_makes_room_after_a_reply),
        DAEMON_TEST(a_burst_past_the_limit_on_connections_loses_no_request),
        DAEMON_TEST(a_rate_limit_allows_a_burst_of_one_second_and_then_recovers),
        DAEMON_TEST(more_clients_than_the_rate_table_holds_are_each_let_in),
        DAEMON_TEST(another_client_displaces_the_heaviest_and_waits_only_for_the_running_job),
        DAEMON_TEST(batches_do_not_keep_out_a_solve_from_the_same_address),
        DAEMON_TEST(fixed_documents_need_no_worker),
        DAEMON_TEST(the_work_of_a_proxy_that_closes_is_stopped),
        DAEMON_TEST(one_client_cannot_take_the_whole_reserve),
        DAEMON_TEST(unread_replies_leave_the_reserve_to_other_clients),
        DAEMON_TEST(what_can_never_fit_in_the_memory_is_too_large),
        DAEMON_TEST(uploads_that_grow_side_by_side_stay_within_the_memory),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
