/* POST /submit: its replies, its queue, its runners, and the limits that the supervisor keeps. The
 * sandbox's own guards are in unit/sandbox.c. Every program here is in C and bounded by itself. */
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/json.h"
#include "integration/pressure.h"

#define SUBMIT "/submit/palindromic-factors?language=c"
#define ONCE SUBMIT "&input=1+6"
/* Mecho allows 64 MB. */
#define MECHO_ONCE "/submit/mecho?language=c&input=5+2+GGGGG+GGHGH+GGGDG+MGGGG+GGGGG"
#define PROGRESS "Accept: application/x-ndjson"

#define PROGRAM(body)                                                                              \
    "#define _GNU_SOURCE\n#include <fcntl.h>\n#include <pthread.h>\n#include <stdio.h>\n"          \
    "#include <stdlib.h>\n#include <string.h>\n#include <sys/mman.h>\n#include <unistd.h>\n" body

#define SOLUTION(last_factor)                                                                      \
    PROGRAM("int pal(long n) { long r = 0; for (long m = n; m; m /= 10) r = r * 10 + m % 10;"      \
            "  return r == n; }"                                                                   \
            "int main() { int t; scanf(\"%d\", &t); for (int c = 1; c <= t; c++) {"                \
            "  long a, k = 0; scanf(\"%ld\", &a);"                                                 \
            "  for (long i = 1; i * i <= a; i++) if (a % i == 0) k += pal(i) + " last_factor ";"   \
            "  printf(\"Case #%d: %ld\\n\", c, k); } }")
#define RIGHT SOLUTION("(i * i < a && pal(a / i))")
#define WRONG SOLUTION("pal(a / i)")

static const char *scratch_parent;

/* The daemon keeps its scratch folders in a folder of the test's own. */
static void start(struct work *work, const char *flags)
{
    const char *marker = scratch_file(work, "tmp/marker", TEXT(""));

    if (!have_landlock())
        skip();
    scratch_parent = work_printf(work, "%.*s", (int)(strrchr(marker, '/') - marker), marker);
    daemon_start_own(work, work_printf(work, "TMPDIR=%s --runners 1 %s", scratch_parent, flags));
}

static int count_scratch_folders(struct work *work)
{
    return find_files(work, work_printf(work, "%s/gavel-scratch-*", scratch_parent)).count;
}

/* Those that work in a scratch folder, even in one that has been removed. */
static int count_programs(struct work *work)
{
    struct paths links = find_files(work, "/proc/[0-9]*/cwd");
    int count = 0;

    for (int i = 0; i < links.count; i++) {
        char folder[PATH_MAX] = "";

        count += readlink(links.path[i], folder, sizeof folder - 1) > 0 &&
                 text_starts_with(text_from(folder), scratch_parent);
    }
    return count;
}

static void await_nothing_left(struct work *work)
{
    for (int64_t start_ns = clock_now_ns(); count_scratch_folders(work) || count_programs(work);)
        wait_a_moment(start_ns, "the submission's files and processes to go");
}

/* The ids of the daemon's children, each with a space after it. */
static const char *list_children(struct work *work)
{
    struct paths lists =
        find_files(work, work_printf(work, "/proc/%d/task/*/children", daemon_pid()));
    struct buffer children = buffer_start(work);

    for (int i = 0; i < lists.count; i++)
        buffer_add_text(&children, read_file(work, lists.path[i]));
    return buffer_string(&children);
}

/* The last runner may take a moment to be gone. */
static int runner_pid(struct work *work)
{
    for (int64_t start_ns = clock_now_ns();; wait_a_moment(start_ns, "there to be one runner")) {
        char *rest;
        int pid = (int)strtol(list_children(work), &rest, 10);

        if (strcmp(rest, " ") == 0)
            return pid;
    }
}

static struct text body_of(struct work *work, const char *source)
{
    struct buffer body = buffer_start(work);

    json_object(&body, NULL);
    json_string(&body, "source", source);
    json_object_end(&body);
    return buffer_text(&body);
}

static struct response submit(struct work *work, const char *target, const char *headers,
                              const char *source)
{
    return ask(work, &(struct http_request){"POST", target, headers, body_of(work, source)});
}

static int send_submission(struct work *work, const char *target, const char *header,
                           const char *source)
{
    struct text body = body_of(work, source);
    int fd = tcp_open();

    tcp_send(fd, text_from(work_printf(work,
                                       "POST %s HTTP/1.1\r\nHost: localhost\r\n%s\r\n"
                                       "Content-Length: %zu\r\n\r\n%.*s",
                                       target, header, body.size, TEXT_ARG(body))));
    return fd;
}

/* Returns the connection once its program is running. That sleeps, so the search goes on for long.
 */
static int occupy_the_runner(struct work *work, const char *header)
{
    int fd =
        send_submission(work, SUBMIT "&seconds=100", header,
                        RIGHT "__attribute__((destructor)) void nap() {"
                              "  open(\"running\", O_CREAT | O_WRONLY, 0600); usleep(300000); }");
    const char *sign = work_printf(work, "%s/gavel-*/*/*/running", scratch_parent);

    for (int64_t start_ns = clock_now_ns(); !find_files(work, sign).count;)
        wait_a_moment(start_ns, "the program to run");
    return fd;
}

static int queue_up(struct work *work, const char *header, const char *source)
{
    double depth = metric(work, "gavel_runner_queue_depth");
    int fd = send_submission(work, ONCE, header, source);

    await_metric(work, "gavel_runner_queue_depth", depth + 1, depth + 1);
    return fd;
}

#define ANYBODY "X-Forwarded-For: 192.0.2.1"
#define SOMEBODY_ELSE "X-Forwarded-For: 192.0.2.2"

WORK_TEST(without_runners_it_says_how_to_turn_them_on)
{
    daemon_start_own(work, "");
    expect_response(get(work, "/languages"), 200, "{\"languages\":[]}");
    expect_response(submit(work, SUBMIT, NULL, RIGHT), 404, "\"not_enabled\"");
    expect_response(submit(work, SUBMIT, NULL, RIGHT), 404, "--runners");
    assert_string_equal(list_children(work), "");
}

WORK_TEST(programs_get_their_verdicts)
{
    start(work, "");
    expect_response(get(work, "/languages"), 200, "{\"id\":\"c\",\"name\":\"C\",\"version\":\"");

    const cJSON *right = response_json(work, submit(work, SUBMIT "&seconds=0.1", NULL, RIGHT));
    assert_string_equal(cJSON_GetObjectItem(right, "verdict")->valuestring, "AC");
    assert_true(cJSON_GetObjectItem(right, "passed")->valueint > 10);
    assert_int_equal(cJSON_GetObjectItem(right, "passed")->valueint,
                     cJSON_GetObjectItem(right, "tests")->valueint);

    struct response wrong = submit(work, SUBMIT "&seed=1", NULL, WRONG);
    expect_response(wrong, 200, "\"verdict\":\"WA\"");
    expect_response(wrong, 200, "\"hints\":[{\"id\":\"trap-");
    expect_response(submit(work, SUBMIT "&input=1+4", NULL, WRONG), 200,
                    "\"expected\":\"Case #1: 3\\n\",\"actual\":\"Case #1: 4\\n\"");
    expect_response(submit(work, ONCE, NULL, WRONG), 200, "\"verdict\":\"AC\"");
    expect_response(submit(work, SUBMIT, NULL, "\nint main() { oops; }"), 200, ".c:2:");
    assert_int_equal(count_scratch_folders(work) + count_programs(work), 0);
    assert_true(metric(work, "gavel_submissions_total{language=\"c\",verdict=\"WA\"}") == 2);
    assert_true(metric(work, "gavel_submissions_total{language=\"c\",verdict=\"CE\"}") == 1);
}

WORK_TEST(a_files_name_gives_the_language_and_appears_in_messages)
{
    start(work, "");
    expect_response(
        ask(work, &(struct http_request){"POST", "/submit/mecho",
                                         "Content-Type: multipart/form-data; boundary=b",
                                         TEXT("--b\r\nContent-Disposition: form-data; name=source; "
                                              "filename=\"../my bear.c\"\r\n\r\noops\r\n--b--")}),
        200, "\"compiler\":\"my bear.c:1:");
}

/* Whether a request is checked on the I/O thread depends on the clock, so this tries a few. */
WORK_TEST(a_short_source_can_have_a_long_reply)
{
    start(work, "");
    for (int i = 0; i < 3; i++) {
        struct response response =
            submit(work, ONCE, NULL, "int main() { printf(\"%5000000d\", 7); }");

        assert_int_equal(response.status, 200);
        assert_true(response.body.size > 5000000);
    }
}

WORK_TEST(a_bad_submission_is_refused_without_waiting)
{
    start(work, "");
    occupy_the_runner(work, ANYBODY);
    expect_response(submit(work, "/submit/nope?language=c", NULL, RIGHT), 404, "unknown_problem");
    expect_response(submit(work, "/submit/mecho", NULL, RIGHT), 400, "language");
    expect_response(submit(work, "/submit/mecho?language=cobol", PROGRESS, RIGHT), 422,
                    "unsupported_language");
    expect_response(post(work, SUBMIT, TEXT("{}")), 400, "source");
    expect_response(submit(work, SUBMIT, NULL, " \n"), 400, "empty");
    expect_response(submit(work, SUBMIT "&seconds=-1", NULL, RIGHT), 400, "seconds");
    expect_response(submit(work, SUBMIT "&input=1+0", NULL, RIGHT), 422, "invalid_input");
    expect_response(submit(work, ONCE "&seed=1", NULL, RIGHT), 400, "seed");
    expect_response(submit(work, SUBMIT, NULL, work_printf(work, "%*s", 512 * 1024 + 1, ";")), 413,
                    "512 KiB");
    expect_response(solve_on_worker(work), 200, SOLVED);
}

WORK_TEST(progress_comes_line_by_line_and_ends_with_the_result)
{
    static const char *const parts[] = {
        "{\"phase\":\"queue\"",    "\n{\"phase\":\"compile\"",       "\n{\"phase\":\"tests\"",
        "\n{\"phase\":\"shrink\"", "\"report\":{\"verdict\":\"WA\"", "\n{\"problem\"",
        "\"verdict\":\"WA\""};

    start(work, "");

    struct response response = submit(work, SUBMIT, PROGRESS, WRONG);
    const char *at = response.body.data;
    assert_string_equal(response_header(work, response, "Content-Type"), "application/x-ndjson");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        expect((at = strstr(at, parts[i])), "no %s in %s", parts[i], response.body.data);
    assert_string_equal(strchr(at, '\n'), "\n");
    assert_true(tcp_is_readable(occupy_the_runner(work, PROGRESS), TIMEOUT_S * 1000));
}

WORK_TEST(other_sites_cannot_submit)
{
    static const struct {
        const char *headers;
        int status; /* 400 if it got as far as its empty source */
    } cases[] = {
        {"Origin: https://other.example", 403},
        {"Origin: null", 403},
        {"Origin: *", 403},
        {"Host: localhost:1\nOrigin: http://localhost:2", 403},
        {"Host: other.example", 403},
        {"Host: localhost.other.example", 403},
        {"Host: 127.0.0.1.other.example", 403},
        {"Host: other.example:1\nOrigin: http://other.example:1", 403},
        {"Host: localhost:1\nOrigin: http://localhost:1", 400},
        {"Host: [::1]:1", 400},
        {"Origin: https://school.example", 400},
        {"Host: school.example", 400},
    };

    start(work, "--cors-origin https://school.example,*");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect(submit(work, SUBMIT, cases[i].headers, "").status == cases[i].status, "%s",
               cases[i].headers);
}

/* No daemon here gets as far as to accept a connection. */
WORK_TEST(it_refuses_to_start_where_it_would_not_be_safe)
{
    static const char *const cases[][2] = {
        {"serve --port 0 --runners 1 --host 0.0.0.0", "--api-keys-file or --rate-limit"},
        {"serve --port 0 --runners 1 TMPDIR=/no/such/folder", "TMPDIR"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct finished_run run = gavel_run(work, cases[i][0]);

        expect(run.status == 2 && text_starts_with(run.output, "gavel: --runners: ") &&
                   text_contains(run.output, cases[i][1]),
               "%s", run.output.data);
    }
    daemon_start_own(work, "--runners auto TMPDIR=/no/such/folder");
    daemon_await_log(work, "serving without /submit: cannot make a scratch folder");
    expect_response(submit(work, SUBMIT, NULL, RIGHT), 404, "not_enabled");
}

WORK_TEST(neither_runner_nor_compiler_nor_program_has_the_keys)
{
    const char *keys = scratch_file(work, "keys", TEXT("sesame\n"));
    const char *key = "Authorization: Bearer sesame";

    start(work, work_printf(work, "SECRET=sesame --api-keys-file %s", keys));

    int runner = runner_pid(work);
    struct text environment = read_file(work, work_printf(work, "/proc/%d/environ", runner));
    assert_false(text_contains(environment, "sesame"));
    for (int64_t start_ns = clock_now_ns();
         find_files(work, work_printf(work, "/proc/%d/fd/*", runner)).count != 3;)
        wait_a_moment(start_ns,
                      "the runner to have started, and to hold only its standard streams");
    expect_response(submit(work, ONCE, NULL, RIGHT), 401, "");
    expect_response(submit(work, ONCE, key, work_printf(work, "#include \"%s\"", keys)), 200,
                    "Permission denied");
    expect_response(
        submit(work, ONCE, key,
               work_printf(work,
                           PROGRAM("int main() { printf(\"%%d %%d %%d\", open(\"%s\", 0),"
                                   "  !!getenv(\"SECRET\"), dup(0)); }"),
                           keys)),
        200, "\"actual\":\"-1 0 3\"");
}

WORK_TEST(a_program_cannot_overwrite_itself)
{
    start(work, "");
    expect_response(submit(work, ONCE, NULL,
                           PROGRAM("int main(int n, char **v) { execl(\"/bin/sh\", \"sh\", \"-c\","
                                   "  \"echo x > $0\", v[0], (char *)0); }")),
                    200, "Permission denied");
}

WORK_TEST(the_supervisor_bounds_what_the_kernel_cannot)
{
    static const char *const cases[][2] = {
        {PROGRAM("int main() { for (int i = 0; i < 40; i++) if (!fork()) break; sleep(20); }"),
         "processes or threads"},
        {PROGRAM("void *nap(void *p) { sleep(20); return p; }"
                 "int main() { pthread_t t; pthread_attr_t a; pthread_attr_init(&a);"
                 "  pthread_attr_setstacksize(&a, 1 << 16);"
                 "  for (int i = 0; i < 200; i++) pthread_create(&t, &a, nap, 0); sleep(20); }"),
         "processes or threads"},
        {PROGRAM("int main() { for (char name[] = \"a\"; *name < 'd'; ++*name)"
                 "  ftruncate(creat(name, 0600), 30 << 20); }"),
         "more files, or larger"},
        {PROGRAM(
             "int main() { for (int i = 0; i < 3; i++) ftruncate(fileno(tmpfile()), 30 << 20); sleep(20); }"),
         "more files, or larger"},
        {PROGRAM(
             "int main() { for (int i = 0; i < 3; i++) { int fd = fileno(tmpfile());"
             "  ftruncate(fd, 30 << 20); mmap(0, 1, PROT_READ, MAP_SHARED, fd, 0); close(fd); } sleep(20); }"),
         "more files, or larger"},
        {PROGRAM(
             "int main() { char name[251] = {0}; memset(name, 'a', 250);"
             "  for (int i = 0; i < 18; i++) mkdir(name, 0700), chdir(name);"
             "  for (int i = 0; i < 3; i++) ftruncate(fileno(tmpfile()), 30 << 20); sleep(20); }"),
         "more files, or larger"},
        {PROGRAM("#include <sys/syscall.h>\n"
                 "int main() { long r = syscall(SYS_clone, 9, 0, 0, 0, 0); if (r > 0) sleep(1);"
                 "  return r < 0 ? 7 : 0; }"),
         "\"exit_status\":7"},
        {PROGRAM("#include <sys/resource.h>\n"
                 "int main() { return setrlimit(RLIMIT_CPU, &(struct rlimit){1, 1}) ? 7 : 0; }"),
         "\"exit_status\":7"},
        {PROGRAM("int main() { char name[9]; for (int i = 0; i < 1100; i++) {"
                 "  sprintf(name, \"%d\", i); close(creat(name, 0600)); } }"),
         "more files, or larger"},
    };

    start(work, "");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct response response = submit(work, ONCE, NULL, cases[i][0]);

        expect_response(response, 200, cases[i][1]);
        expect_response(response, 200, "\"actual\":\"\"");
        assert_int_equal(count_scratch_folders(work) + count_programs(work), 0);
    }
}

/* Once the main thread has gone, /proc/PID/stat shows no memory. */
WORK_TEST(memory_counts_after_the_main_thread_has_gone)
{
    start(work, "");

    struct response response = submit(
        work, MECHO_ONCE, NULL,
        PROGRAM("void *fill(void *p) { usleep(50000); volatile char *m = malloc(600 << 20);"
                "  for (int i = 0; i < 600 << 20; i += 4096) m[i] = 1;"
                "  puts(\"filled\"); fflush(0); return p; }"
                "int main() { pthread_t t; pthread_create(&t, 0, fill, 0); pthread_exit(0); }"));
    expect_response(response, 200, "\"verdict\":\"MLE\"");
    expect_response(response, 200, "\"actual\":\"\"");
}

/* Each page, a GiB from the last, takes two pages of tables and none of resident memory. */
WORK_TEST(page_tables_count_as_memory)
{
    start(work, "");
    expect_response(submit(work, MECHO_ONCE, NULL,
                           PROGRAM("int main() { for (long i = 16; i < 12000; i++)"
                                   "  *(volatile char *)mmap((void *)(i << 30), 1, PROT_READ,"
                                   "                         MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);"
                                   "  sleep(20); }")),
                    200, "\"verdict\":\"MLE\"");
}

/* With two processes the supervisor reads how they share memory. That waits behind the thread,
 * which waits for the filling to end. */
WORK_TEST(a_program_cannot_fill_memory_while_it_holds_the_count_up)
{
    start(work, "");

    struct response response = submit(
        work, MECHO_ONCE, NULL,
        PROGRAM("void *map(int size, int flags) {"
                "  return mmap(0, size, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0); }"
                "void *wait_for_lock(void *p) {"
                "  for (int i = 0; i < 2000; i++) map(1, 0), usleep(500); return p; }"
                "int main() { pthread_t t; if (fork()) {"
                "  pthread_create(&t, 0, wait_for_lock, 0); map(1500 << 20, MAP_POPULATE); }"
                "  sleep(20); }"));
    expect_response(response, 200, "\"verdict\":\"MLE\"");
    assert_in_range(cJSON_GetObjectItem(response_json(work, response), "memory_kb")->valueint,
                    64 << 10, 1400 << 10);
}

WORK_TEST(the_queue_is_bounded_and_serves_clients_in_turn)
{
    start(work, "--runner-queue 3 --trusted-proxy 127.0.0.1");

    int running = occupy_the_runner(work, ANYBODY);
    int first = queue_up(work, ANYBODY, RIGHT);
    int second = queue_up(work, ANYBODY, RIGHT);
    int third = queue_up(work, ANYBODY, RIGHT);
    expect_overloaded(work, submit(work, ONCE, ANYBODY "\n" PROGRESS, RIGHT));

    int other = send_submission(work, ONCE, SOMEBODY_ELSE, RIGHT);
    expect_overloaded(work, tcp_read(work, third));
    tcp_close(second);
    await_metric(work, "gavel_runner_queue_depth", 2, 2);
    tcp_close(running);
    expect_response(tcp_read(work, first), 200, "\"AC\"");
    assert_true(tcp_is_readable(other, 0));
    expect_response(tcp_read(work, other), 200, "\"AC\"");
}

WORK_TEST(a_client_that_leaves_has_its_work_stopped)
{
    start(work, "--submit-timeout 300");
    for (int streams = 0; streams < 2; streams++) {
        tcp_close(occupy_the_runner(work, streams ? PROGRESS : ANYBODY));
        await_metric(work, "gavel_runners_busy", 0, 0);
        assert_int_equal(count_scratch_folders(work) + count_programs(work), 0);
    }
    assert_true(metric(work, "gavel_requests_total{route=\"/submit/{problem}\","
                             "problem=\"palindromic-factors\",status=\"499\"}") == 2);
    assert_true(metric(work, "gavel_runner_deaths_total") == 0);
}

WORK_TEST(a_submission_has_a_deadline)
{
    start(work, "--submit-timeout 3");
    expect_response(submit(work, ONCE, NULL, PROGRAM("int main() { sleep(20); }")), 200,
                    "\"UNFINISHED\"");
    assert_true(metric(work, "gavel_submissions_total{language=\"c\",verdict=\"UNFINISHED\"}") ==
                1);
    assert_int_equal(count_scratch_folders(work) + count_programs(work), 0);
}

static void kill_the_runner(struct work *work)
{
    int runner = runner_pid(work);

    assert_true(runner > 0 && kill(runner, SIGKILL) == 0);
}

WORK_TEST(a_runner_that_dies_costs_one_submission)
{
    start(work, "");
    kill_the_runner(work);
    await_metric(work, "gavel_runner_deaths_total", 1, 1);

    int running = occupy_the_runner(work, ANYBODY);
    int waiting = queue_up(work, ANYBODY, RIGHT);
    kill_the_runner(work);
    expect_response(tcp_read(work, running), 500, "internal_error");
    expect_response(tcp_read(work, waiting), 200, "\"AC\"");
    await_nothing_left(work);
    assert_true(metric(work, "gavel_runner_deaths_total") == 2);
}

WORK_TEST(sigterm_drains_the_runners)
{
    start(work, "");

    int running = occupy_the_runner(work, ANYBODY);
    int waiting = queue_up(work, ANYBODY, RIGHT);
    daemon_signal(SIGTERM);
    for (int64_t start_ns = clock_now_ns(); submit(work, SUBMIT, NULL, "").status != 503;)
        wait_a_moment(start_ns, "the daemon to refuse new work");
    tcp_close(running);
    expect_response(tcp_read(work, waiting), 200, "\"AC\"");
    daemon_await_exit(work);
    assert_int_equal(count_scratch_folders(work) + count_programs(work), 0);
}

WORK_TEST(nothing_outlives_a_daemon_that_is_killed)
{
    start(work, "");
    occupy_the_runner(work, ANYBODY);
    daemon_kill();
    await_nothing_left(work);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(without_runners_it_says_how_to_turn_them_on),
        DAEMON_TEST(programs_get_their_verdicts),
        DAEMON_TEST(a_files_name_gives_the_language_and_appears_in_messages),
        DAEMON_TEST(a_short_source_can_have_a_long_reply),
        DAEMON_TEST(a_bad_submission_is_refused_without_waiting),
        DAEMON_TEST(progress_comes_line_by_line_and_ends_with_the_result),
        DAEMON_TEST(other_sites_cannot_submit),
        DAEMON_TEST(it_refuses_to_start_where_it_would_not_be_safe),
        DAEMON_TEST(neither_runner_nor_compiler_nor_program_has_the_keys),
        DAEMON_TEST(a_program_cannot_overwrite_itself),
        DAEMON_TEST(the_supervisor_bounds_what_the_kernel_cannot),
        DAEMON_TEST(memory_counts_after_the_main_thread_has_gone),
        DAEMON_TEST(page_tables_count_as_memory),
        DAEMON_TEST(a_program_cannot_fill_memory_while_it_holds_the_count_up),
        DAEMON_TEST(the_queue_is_bounded_and_serves_clients_in_turn),
        DAEMON_TEST(a_client_that_leaves_has_its_work_stopped),
        DAEMON_TEST(a_submission_has_a_deadline),
        DAEMON_TEST(a_runner_that_dies_costs_one_submission),
        DAEMON_TEST(sigterm_drains_the_runners),
        DAEMON_TEST(nothing_outlives_a_daemon_that_is_killed),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
