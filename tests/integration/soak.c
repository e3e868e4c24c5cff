/* A long run of mixed requests, good and bad, against one daemon. Every reply is checked, and the
 * daemon's memory and descriptors must stay flat.
 * Usage: tests/integration/soak [REQUESTS] */
#include <stdlib.h>
#include <time.h>

#include "base/json.h"
#include "integration/client.h"
#include "judge/generate.h"

enum { CONNECTIONS = 8, READINGS = 10, MAX_CALLS = 8192 };

static long requests = 1000000;

/* A request, and the status and part of the body that its reply must have. */
struct call {
    const char *target;
    struct text body;
    int status;
    const char *part;
};

struct calls {
    int count;
    struct call list[MAX_CALLS];
};

static void add(struct calls *calls, struct call call)
{
    assert_true(calls->count < MAX_CALLS);
    calls->list[calls->count++] = call;
}

/* The expected output is the model solver's, so that the daemon's fast solver is not compared with
 * itself. Where several outputs are right, it is the fast solver's, once the checker accepts it. */
static void add_for_input(struct work *work, struct calls *calls, const struct solved *solved)
{
    const char *id = solved->problem->id;
    const char *solve = work_printf(work, "/solve/%s", id);
    const char *judge = work_printf(work, "/judge/%s", id);
    struct text modelled = solve_by_model(work, solved, NULL);
    struct buffer output = buffer_start(work);
    struct buffer json = buffer_start(work);

    assert_true(judge_output(work, solved, solved->output).verdict == VERDICT_AC);
    json_text(&output, "output", solved->problem->builtin->check ? solved->output : modelled);
    input_write_json(&json, NULL, &solved->input);

    const char *right = buffer_string(&output);
    struct text half = {solved->raw.data, solved->raw.size / 2};
    add(calls, (struct call){solve, solved->raw, 200, right});
    add(calls, (struct call){solve, buffer_text(&json), 200, right});
    add(calls, (struct call){solve, (struct text){json.data, json.size / 2}, 400, "broken JSON"});
    add(calls, (struct call){work_printf(work, "/validate/%s?strict=true", id), half, 200,
                             "\"valid\":false"});
    add(calls, (struct call){work_printf(work, "%s?time_limit_ms=0.00001", solve), solved->raw, 422,
                             "time_limit_exceeded"});
    add(calls, (struct call){judge, judge_body(work, solved->raw, modelled), 200, "\"AC\""});
    if (solved->raw.size < 100) {
        add(calls, (struct call){judge, judge_body(work, solved->raw, TEXT("-7")), 200, "\"WA\""});
        add(calls, (struct call){work_printf(work, "/trace/%s?count=3", id), solved->raw, 200,
                                 "\"kind\":\"start\""});
    }
}

static struct calls *plan_calls(struct work *work)
{
    static const uint32_t seeds[SIZE_COUNT] = {30, 20, 2, 0};
    struct calls *calls = work_alloc(work, 1, sizeof *calls);

    for (const struct problem *const *problem = problems; *problem; problem++) {
        for (enum size size = SIZE_TINY; size < SIZE_COUNT; size++) {
            for (uint32_t seed = 0; seed < seeds[size]; seed++) {
                struct solved solved = generate_input(work, *problem, seed, size);

                add_for_input(work, calls, &solved);
            }
        }
        add(calls, (struct call){"/solve/nothing", TEXT("1"), 404, "unknown_problem"});
        add(calls, (struct call){"/problems", TEXT("1"), 405, "method_not_allowed"});
        add(calls, (struct call){"/solve/mecho", TEXT("\x1f\x8b"), 415, "compressed"});
        add(calls, (struct call){"/solve/mecho", TEXT("2 1 MM HD"), 422, "invalid_input"});
    }
    add(calls, (struct call){"/solve/mecho", padded(work, FOREST, 5000000), 200, "\"answer\":1"});
    return calls;
}

/* A client that leaves in the middle of its body. */
static void abandon_a_request(struct work *work)
{
    int fd = tcp_open();

    tcp_send_head(work, fd, "/solve/mecho", 100000);
    tcp_send(fd, padded(work, FOREST, 20000));
    tcp_close(fd);
}

static void run_calls(struct work *work, const struct calls *calls, struct rng *rng, long count)
{
    struct arena_mark mark = work_mark(work);
    const struct call *sent[CONNECTIONS];
    int fds[CONNECTIONS];

    for (int i = 0; i < CONNECTIONS; i++)
        fds[i] = tcp_open();
    for (long done = 0; done < count; done += CONNECTIONS, work_rewind(work, mark)) {
        for (int i = 0; i < CONNECTIONS; i++) {
            sent[i] = &calls->list[rng_int(rng, 0, calls->count - 1)];
            tcp_post(work, fds[i], sent[i]->target, sent[i]->body);
        }
        for (int i = 0; i < CONNECTIONS; i++)
            expect_response(tcp_read(work, fds[i]), sent[i]->status, sent[i]->part);
        if (rng_percent(rng, 1))
            abandon_a_request(work);
    }
    tcp_close_all();
}

WORK_TEST(a_long_run_is_right_and_flat)
{
    const struct calls *calls = plan_calls(work);
    struct rng rng = {1};
    double first_mib = 0;
    int first_descriptors = 0;

    daemon_start_own(work, "");
    for (int reading = 1; reading <= READINGS; reading++) {
        run_calls(work, calls, &rng, requests / READINGS);
        await_metric(work, "gavel_connections", 1, 1);
        await_metric(work, "gavel_memory_bytes", 0, 0);
        nanosleep(&(struct timespec){.tv_sec = 1}, NULL); /* an idle daemon gives memory back */

        int descriptors = find_files(work, work_printf(work, "/proc/%d/fd/*", daemon_pid())).count;
        double mib = metric(work, "process_resident_memory_bytes") / (1024 * 1024);
        print_message("%8ld requests: %.1f MiB resident, %d descriptors\n",
                      requests / READINGS * reading, mib, descriptors);
        if (reading == 1) {
            first_mib = mib;
            first_descriptors = descriptors;
        }
        assert_true(mib < first_mib + 2);
        assert_int_equal(descriptors, first_descriptors);
    }
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {DAEMON_TEST(a_long_run_is_right_and_flat)};

    if (argc > 1)
        requests = strtol(argv[1], NULL, 10);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
