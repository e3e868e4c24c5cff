/* HTTP byte by byte, above all where libmicrohttpd needs care. */
#include <signal.h>
#include <sys/socket.h>

#include "base/asset.h"
#include "integration/client.h"

#define SOLVE "POST /solve/mecho HTTP/1.1\r\nHost: t\r\n"
#define SOLVE_FOREST SOLVE "Content-Length: 16\r\n\r\n" FOREST

enum { MIB = 1024 * 1024, DEFAULT_MAX_BODY = 48 * MIB };

static int open_and_send(struct text bytes)
{
    int fd = tcp_open();

    tcp_send(fd, bytes);
    return fd;
}

WORK_TEST(a_connection_outlives_replies_of_every_kind)
{
    daemon_start(work, "");

    int fd = tcp_open();
    expect_response(tcp_get(work, fd, "/healthz"), 200, "ok");
    expect_response(tcp_get(work, fd, "/nothing"), 404, "not_found");
    tcp_post(work, fd, "/nothing", padded(work, FOREST, 100000));
    expect_response(tcp_read(work, fd), 404, "not_found");
    tcp_post(work, fd, "/solve/mecho", padded(work, FOREST, 100000));
    expect_response(tcp_read(work, fd), 200, SOLVED);
    tcp_send(fd, TEXT("GET /healthz HTTP/1.1\r\nHost: t\r\nContent-Length: 2\r\n\r\nhi"));
    expect_response(tcp_read(work, fd), 200, "ok");
    tcp_send(fd, TEXT(SOLVE_FOREST));
    expect_response(tcp_read(work, fd), 200, SOLVED);
}

WORK_TEST(pipelined_requests_are_answered_in_order)
{
    daemon_start(work, "");

    int fd = open_and_send(TEXT("GET /generate/mecho?seed=5&size=max HTTP/1.1\r\nHost: t\r\n\r\n"
                                "GET /nothing HTTP/1.1\r\nHost: t\r\n\r\n" SOLVE_FOREST));
    expect_response(tcp_read(work, fd), 200, "\"seed\":5,");
    expect_response(tcp_read(work, fd), 404, "not_found");
    expect_response(tcp_read(work, fd), 200, SOLVED);
}

WORK_TEST(http_1_0_needs_no_host)
{
    daemon_start(work, "");

    int fd = open_and_send(TEXT("GET /healthz HTTP/1.0\r\n\r\n"));
    expect_response(tcp_read(work, fd), 200, "ok");
    expect_response(tcp_read(work, fd), 0, "");
}

WORK_TEST(bodies_and_targets_of_any_size_arrive_whole)
{
    const size_t sizes[] = {4095, 4096, 4097, 16384, 70000, 3 * MIB};

    daemon_start(work, "");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct http_request request = {"POST", "/solve/mecho", NULL, padded(work, "", sizes[i])};

        memcpy((char *)request.body.data + sizes[i] - 16, FOREST, 16);
        expect_response(ask(work, &request), 200, SOLVED);
        request.headers = "Transfer-Encoding: chunked";
        expect_response(ask(work, &request), 200, SOLVED);
    }
    expect_response(get(work, work_printf(work, "/generate/mecho?size=tiny&seed=%06000d", 9)), 200,
                    "\"seed\":9,");
    expect_response(get(work, work_printf(work, "/problems/%%41%06000d", 9)), 404,
                    "unknown_problem");
}

WORK_TEST(doubtful_framing_is_refused_and_ends_the_connection)
{
    const char *const heads[] = {
        "Content-Length: 16\r\nContent-Length: 17",
        "Content-Length: 16\r\nTransfer-Encoding: chunked",
        "Transfer-Encoding: gzip",
        "Transfer-Encoding: gzip, chunked",
        "Transfer-Encoding: chunked\r\nTransfer-Encoding: chunked",
        "Transfer-Encoding : chunked",
    };

    daemon_start(work, "");
    for (size_t i = 0; i < COUNT_OF(heads); i++) {
        int fd = open_and_send(text_from(work_printf(work, SOLVE "%s\r\n\r\n", heads[i])));

        expect_response(tcp_read(work, fd), 400, "");
        expect_response(tcp_read(work, fd), 0, "");
    }

    int fd = open_and_send(TEXT(SOLVE "Accept-Language: ko\r\nTransfer-Encoding: gzip\r\n\r\n"));
    expect_response(tcp_read(work, fd), 400, "chunked만");
}

/* These replies are libmicrohttpd's own, so only their status is ours to rely on. */
WORK_TEST(what_is_not_http_does_no_harm)
{
    const struct {
        const char *request;
        int status;
    } cases[] = {
        {SOLVE "Content-Length: x\r\n\r\n", 400},
        {SOLVE "Content-Length: -1\r\n\r\n", 400},
        {SOLVE "Content-Length: 99999999999999999999999\r\n\r\n", 413},
        {SOLVE "Content-Length: 18446744073709551614\r\n\r\n", 413},
        {SOLVE "Transfer-Encoding: chunked\r\n\r\n2\r\n3 \r\nzz\r\n", 400},
        {SOLVE "no colon\r\n\r\n", 400},
        {"GET / HTTP/3.0\r\n\r\n", 505},
    };

    daemon_start(work, "");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int fd = open_and_send(text_from(cases[i].request));

        expect_response(tcp_read(work, fd), cases[i].status, "");
        tcp_close(fd);
    }

    int status = tcp_read(work, open_and_send(TEXT("garbage\r\n\r\n"))).status;
    expect(status == 400 || status == 0, "garbage got %d", status);
    expect_response(post(work, "/solve/mecho", TEXT(FOREST)), 200, SOLVED);
}

WORK_TEST(expect_is_answered_before_the_body)
{
    daemon_start(work, "");

    int fd = open_and_send(TEXT(SOLVE "Content-Length: 16\r\nExpect: 100-continue\r\n\r\n"));
    expect_response(tcp_read(work, fd), 100, "");
    tcp_send(fd, TEXT(FOREST));
    expect_response(tcp_read(work, fd), 200, SOLVED);
    tcp_send(fd, TEXT(SOLVE "Content-Length: 50331649\r\nExpect: 100-continue\r\n\r\n"));
    expect_response(tcp_read(work, fd), 413, "too_large");
}

WORK_TEST(the_default_body_limit_is_exact_and_a_client_that_sends_all_first_sees_its_413)
{
    struct text body = padded(work, FOREST, DEFAULT_MAX_BODY + 1);

    daemon_start(work, "");

    int fd = tcp_open();
    tcp_post(work, fd, "/solve/mecho", (struct text){body.data, DEFAULT_MAX_BODY});
    expect_response(tcp_read(work, fd), 200, SOLVED);
    tcp_post(work, fd, "/solve/mecho", body);
    expect_response(tcp_read(work, fd), 413, "too_large");
    expect_response(tcp_read(work, fd), 0, "");
}

WORK_TEST(a_413_does_not_wait_for_the_end_of_the_body)
{
    daemon_start(work, "--max-body 1KiB");

    int declared = open_and_send(TEXT(SOLVE "Content-Length: 1025\r\n\r\n"));
    expect_response(tcp_read(work, declared), 413, "at most 1024 bytes");

    int chunked = open_and_send(TEXT(SOLVE "Transfer-Encoding: chunked\r\n\r\nf00000\r\n"));
    tcp_send(chunked, padded(work, "", 8 * MIB));
    expect_response(tcp_read(work, chunked), 413, "at most 1024 bytes");
}

WORK_TEST(a_client_that_has_only_finished_sending_gets_its_reply)
{
    daemon_start(work, "");

    /* libmicrohttpd treats its oldest connection specially, so let an idle one be the oldest. */
    expect_response(tcp_get(work, tcp_open(), "/healthz"), 200, "ok");

    int quick = open_and_send(TEXT(SOLVE_FOREST));
    int slow = tcp_occupy_worker(work, "time_limit_ms=300");
    setsockopt(slow, SOL_SOCKET, SO_OOBINLINE, &(int){1}, sizeof(int)); /* to see any urgent data */
    shutdown(quick, SHUT_WR);
    shutdown(slow, SHUT_WR);
    expect_response(tcp_read(work, quick), 200, SOLVED);
    expect_response(tcp_read(work, slow), 422, "300 ms");
}

/* With the daemon's sockets all ready at once, libmicrohttpd's own loop stalls at these counts. */
static void serve_all_at_once(struct work *work, int count)
{
    int *fds = work_alloc(work, (size_t)count, sizeof *fds);

    daemon_start_own(work, "--max-queue 256");
    for (int i = 0; i < count; i++)
        fds[i] = tcp_open();
    for (int round = 0; round < 3; round++) {
        daemon_signal(SIGSTOP);
        for (int i = 0; i < count; i++)
            tcp_send(fds[i], TEXT(SOLVE_FOREST));
        daemon_signal(SIGCONT);
        for (int i = 0; i < count; i++)
            expect_response(tcp_read(work, fds[i]), 200, SOLVED);
    }
}

WORK_TEST(exactly_128_connections_are_served)
{
    serve_all_at_once(work, 128);
}

WORK_TEST(exactly_256_connections_are_served)
{
    serve_all_at_once(work, 256);
}

static const char *id_for(struct work *work, const char *given)
{
    struct http_request request = {.method = "GET",
                                   .target = "/healthz",
                                   .headers = work_printf(work, "X-Request-Id: %s", given)};

    return response_header(work, ask(work, &request), "X-Request-Id");
}

WORK_TEST(only_a_sane_request_id_is_kept)
{
    const char *longest = work_printf(work, "%0128d", 1);
    const char *const insane[] = {"a b", "\"", "<b>", "\xc3\xa9",
                                  work_printf(work, "%s2", longest)};

    daemon_start(work, "");
    assert_string_equal(id_for(work, longest), longest);
    for (size_t i = 0; i < COUNT_OF(insane); i++)
        assert_int_equal(strspn(id_for(work, insane[i]), "0123456789abcdef"), 16);
    assert_string_not_equal(id_for(work, ""), id_for(work, ""));
}

static void check_file(struct work *work, const char *target, const struct asset *file)
{
    struct response response = get(work, target);
    const char *type = response_header(work, response, "Content-Type");
    const char *etag = response_header(work, response, "ETag");

    expect(response.status == 200 && text_equals(response.body, file->contents), "%s differs",
           target);
    assert_string_not_equal(type, "application/octet-stream");
    assert_string_equal(response_header(work, response, "Cache-Control"), "no-cache");
    assert_string_equal(response_header(work, response, "X-Content-Type-Options"), "nosniff");
    assert_non_null(strstr(response.head.data, "Content-Security-Policy: default-src 'none';"));

    struct http_request again = {.method = "GET", .target = target};
    again.headers = work_printf(work, "If-None-Match: \"old\", W/%s", etag);
    expect_response(ask(work, &again), 304, "");
    again.headers = "If-None-Match: \"old\"";
    expect_response(ask(work, &again), 200, "");
}

WORK_TEST(the_playground_is_served)
{
    const struct asset *index = asset_find(TEXT("web/index.html"));

    daemon_start(work, "");
    expect(index, "the playground is not built in");
    check_file(work, "/", index);
    for (const struct asset *file = assets; file->path; file++)
        if (text_starts_with(text_from(file->path), "web/"))
            check_file(work, work_printf(work, "/%s", file->path), file);
}

/* The status of a solve with these header lines, whose body arrives together with them. */
static int status_with(struct work *work, const char *headers)
{
    struct text body = padded(work, FOREST, 20000);
    int fd = open_and_send(text_from(work_printf(work, SOLVE "%sContent-Length: %zu\r\n\r\n%.*s",
                                                 headers, body.size, TEXT_ARG(body))));
    int status = tcp_read(work, fd).status;

    tcp_close(fd);
    return status;
}

static const char *cookies(struct work *work, size_t size, int each)
{
    struct buffer line = buffer_start(work);

    buffer_add(&line, "Cookie: a=b");
    while (line.size < size)
        buffer_printf(&line, "; c=%0*d", each, 0);
    buffer_add(&line, "\r\n");
    return buffer_string(&line);
}

WORK_TEST(a_head_of_any_size_gets_a_reply)
{
    struct buffer lines = buffer_start(work);
    int status = 200;

    daemon_start(work, "");
    assert_int_equal(status_with(work, cookies(work, 16384, 4000)), 200);
    for (size_t size = 16384; size < 36000; size += size < 30000 ? 1000 : 61)
        assert_int_equal(status_with(work, cookies(work, size, 1)), size < 24500 ? 200 : 431);
    for (int count = 0; count < 700; count += 2) {
        int last = status;

        buffer_add(&lines, "A: b\r\nC: d\r\n");
        status = status_with(work, buffer_string(&lines));
        expect(status == last || (status == 431 && count > 200), "%d headers got %d", count,
               status);
    }
    assert_int_equal(status, 431);
}

WORK_TEST(the_limit_on_a_head_can_be_raised_and_a_431_is_logged_as_such)
{
    daemon_start(work, "--max-head 64KiB");
    assert_int_equal(status_with(work, cookies(work, 65000, 1)), 200);
    assert_int_equal(status_with(work, cookies(work, 80000, 1)), 431); /* by libmicrohttpd */
    daemon_await_log(work, "path=/solve/mecho status=431");
    expect_response(
        ask(work, &(struct http_request){.method = "GET",
                                         .target = "/",
                                         .headers = work_printf(work, "Cookie: %066000d", 0)}),
        431, "head_too_large");
    expect_response(get(work, "/info"), 200, "\"head_bytes\":65536,");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(a_connection_outlives_replies_of_every_kind),
        DAEMON_TEST(pipelined_requests_are_answered_in_order),
        DAEMON_TEST(http_1_0_needs_no_host),
        DAEMON_TEST(bodies_and_targets_of_any_size_arrive_whole),
        DAEMON_TEST(doubtful_framing_is_refused_and_ends_the_connection),
        DAEMON_TEST(what_is_not_http_does_no_harm),
        DAEMON_TEST(expect_is_answered_before_the_body),
        DAEMON_TEST(the_default_body_limit_is_exact_and_a_client_that_sends_all_first_sees_its_413),
        DAEMON_TEST(a_413_does_not_wait_for_the_end_of_the_body),
        DAEMON_TEST(a_client_that_has_only_finished_sending_gets_its_reply),
        DAEMON_TEST(exactly_128_connections_are_served),
        DAEMON_TEST(exactly_256_connections_are_served),
        DAEMON_TEST(only_a_sane_request_id_is_kept),
        DAEMON_TEST(the_playground_is_served),
        DAEMON_TEST(a_head_of_any_size_gets_a_reply),
        DAEMON_TEST(the_limit_on_a_head_can_be_raised_and_a_431_is_logged_as_such),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
