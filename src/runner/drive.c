#include "runner/drive.h"

#include "judge/problem_ops.h"

static bool has_waited_enough(const struct program *program, int timeouts)
{
    enum { MOST_TIMEOUTS = 3, MOST_SECONDS = 10 };

    return timeouts >= MOST_TIMEOUTS ||
           timeouts * program->time_limit_ns >= MOST_SECONDS * NS_PER_S;
}

struct test_totals drive_tests(struct work *work, struct program *program, struct hunt *hunt,
                               bool all, struct watcher *watcher)
{
    const struct problem *problem = hunt_problem(hunt);
    const struct testset *set = hunt_tests(hunt);
    struct test_totals totals = {.count = set->count};
    struct arena_mark mark = work_mark(work);

    for (int timeouts = 0;
         totals.run < set->count && (all || !has_waited_enough(program, timeouts));
         work_rewind(work, mark)) {
        const struct test *test = &set->tests[totals.run];
        struct solved input = problem_ops(problem)->load_test(work, problem, test);

        program_begin_run(work, program, 0, order_to_solve(&input));
        if (program_wait(work, program) < 0) {
            program_cancel_runs(work, program);
            break;
        }

        struct result result = program_end_run(work, program, 0);
        struct judgement judgement = hunt_add_test(hunt, test, &input, &result);
        totals.run++;
        timeouts += judgement.verdict == VERDICT_TLE;
        totals.passed += judgement.verdict == VERDICT_AC;
        if (judgement.verdict != VERDICT_AC && !totals.first_failed)
            totals.first_failed = test->name;
        if (watcher->test_ended)
            watcher->test_ended(watcher, test, &result, &judgement);
    }
    return totals;
}

struct driver {
    struct work *work;
    struct program *program;
    struct hunt *hunt;
    struct watcher *watcher;
    const int64_t *phase_ns;
    enum phase phase;
    int64_t phase_start_ns;
    int64_t search_ns;
    int64_t shown_ns; /* when the watcher last heard of progress */
};

/* Tells the hunt and the watcher how the time stands. */
static void keep_time(struct driver *driver)
{
    enum phase phase = hunt_phase(driver->hunt);
    int64_t now_ns = clock_now_ns();

    if (phase != driver->phase) {
        if (driver->phase == PHASE_SEARCH)
            driver->search_ns = now_ns - driver->phase_start_ns;
        driver->phase = phase;
        driver->phase_start_ns = now_ns;
        driver->shown_ns = 0;
    }
    if (phase == PHASE_DONE)
        return;

    int64_t spent_ns = now_ns - driver->phase_start_ns;
    int64_t allowed_ns = driver->phase_ns[phase];
    hunt_set_time_spent(driver->hunt,
                        spent_ns >= allowed_ns ? 100 : (int)(100 * spent_ns / allowed_ns));
    if (driver->watcher->progress && now_ns - driver->shown_ns > 100 * NS_PER_MS) {
        driver->shown_ns = now_ns;
        driver->watcher->progress(driver->watcher, phase, hunt_runs(driver->hunt));
    }
}

/* The runs of one batch. They may end in any order, but the hunt takes their results in its own. */
struct runs {
    const struct solved *ready; /* the next input, made while the others run */
    int begun;
    int ended;
    int taken;
    size_t output_bytes;
    int run_of_job[PROGRAM_MAX_JOBS]; /* from 1; 0 for an idle job */
    bool has_ended[HUNT_MAX_BATCH];
    struct result results[HUNT_MAX_BATCH];
};

static bool get_ready(struct driver *driver, struct runs *runs)
{
    enum { MOST_OUTPUT = 16 * 1024 * 1024 }; /* it stays in memory until the batch ends */

    if (!runs->ready && runs->output_bytes < MOST_OUTPUT) {
        keep_time(driver);
        runs->ready = hunt_next(driver->hunt);
    }
    return runs->ready != NULL;
}

static void begin_runs(struct driver *driver, struct runs *runs)
{
    for (int job = 0; job < driver->program->job_count; job++) {
        if (runs->run_of_job[job] || !get_ready(driver, runs))
            continue;

        struct run_order order = order_to_solve(runs->ready);
        order.time_limit_ns = hunt_time_limit_ns(driver->hunt);
        order.warm = true;
        program_begin_run(driver->work, driver->program, job, order);
        runs->run_of_job[job] = ++runs->begun;
        runs->ready = NULL;
    }
    if (runs->ended < runs->begun)
        get_ready(driver, runs);
}

static void end_run(struct driver *driver, struct runs *runs, int job)
{
    int index = runs->run_of_job[job] - 1;

    runs->results[index] = program_end_run(driver->work, driver->program, job);
    runs->has_ended[index] = true;
    runs->output_bytes += runs->results[index].output.size + runs->results[index].errors_start.size;
    runs->run_of_job[job] = 0;
    runs->ended++;
}

static void run_batch(struct driver *driver)
{
    hunt_new_batch(driver->hunt);

    struct runs *runs = work_alloc(driver->work, 1, sizeof *runs);
    for (begin_runs(driver, runs); runs->ended < runs->begun; begin_runs(driver, runs)) {
        int job = program_wait(driver->work, driver->program);

        if (job < 0) {
            program_cancel_runs(driver->work, driver->program);
            hunt_finish(driver->hunt);
            keep_time(driver);
            return;
        }
        end_run(driver, runs, job);
        while (runs->taken < runs->begun && runs->has_ended[runs->taken]) {
            if (!hunt_take(driver->hunt, &runs->results[runs->taken++])) {
                program_cancel_runs(driver->work, driver->program);
                return;
            }
        }
    }
}

struct report drive_hunt(struct work *work, struct program *program, struct hunt *hunt,
                         const int64_t phase_ns[PHASE_DONE], enum language language,
                         struct watcher *watcher)
{
    struct driver driver = {work,    program,  hunt,
                            watcher, phase_ns, .phase_start_ns = clock_now_ns()};

    while (driver.phase != PHASE_DONE)
        run_batch(&driver);

    struct report report = hunt_report(hunt, language);
    report.search_ns = driver.search_ns;
    return report;
}
