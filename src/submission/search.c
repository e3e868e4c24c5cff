/* Drives a hunt with runs of the program, and with the clock. */
#include "judge/problem_ops.h"
#include "submission/judging.h"

/* Tells the hunt and the watcher how the time stands. */
static void keep_time(struct judging *judging)
{
    enum phase phase = hunt_phase(judging->hunt);
    int64_t now_ns = clock_now_ns();

    if (judging->holds_search)
        judging->search_ns = now_ns - judging->phase_start_ns;
    if (phase != judging->phase) {
        judging->phase = phase;
        judging->phase_start_ns = now_ns;
        judging->shown_ns = 0;
    }
    if (phase == PHASE_DONE)
        return;

    int64_t spent_ns = now_ns - judging->phase_start_ns;
    int64_t allowed_ns = judging->phase_ns[phase];
    hunt_set_time_spent(judging->hunt,
                        spent_ns >= allowed_ns ? 100 : (int)(100 * spent_ns / allowed_ns));
    if (now_ns - judging->shown_ns > 100 * NS_PER_MS) {
        judging->shown_ns = now_ns;
        judging_show(judging,
                     (struct progress){ACTIVITY_HUNT, phase, .runs = hunt_runs(judging->hunt)});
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

static bool search_is_over(const struct judging *judging)
{
    return judging->search_ns >= judging->phase_ns[PHASE_SEARCH] || !hunt_can_search(judging->hunt);
}

static bool get_ready(struct judging *judging, struct runs *runs)
{
    enum { MOST_OUTPUT = 16 * 1024 * 1024 }; /* it stays in memory until the batch ends */

    if (!runs->ready && runs->output_bytes < MOST_OUTPUT) {
        keep_time(judging);
        if (judging->holds_search ? !search_is_over(judging)
                                  : judging->phase <= judging->last_phase)
            runs->ready = hunt_next(judging->hunt);
    }
    return runs->ready != NULL;
}

static void begin_runs(struct judging *judging, struct runs *runs)
{
    for (int job = 0; job < judging->program.job_count; job++) {
        if (runs->run_of_job[job] || !get_ready(judging, runs))
            continue;

        struct run_order order = order_to_solve(runs->ready);
        order.time_limit_ns = hunt_time_limit_ns(judging->hunt);
        order.warm = true;
        program_begin_run(judging->work, &judging->program, job, order);
        runs->run_of_job[job] = ++runs->begun;
        runs->ready = NULL;
    }
    if (runs->ended < runs->begun)
        get_ready(judging, runs);
}

static void end_run(struct judging *judging, struct runs *runs, int job)
{
    int index = runs->run_of_job[job] - 1;

    runs->results[index] = program_end_run(judging->work, &judging->program, job);
    runs->has_ended[index] = true;
    runs->output_bytes += runs->results[index].output.size + runs->results[index].errors_start.size;
    runs->run_of_job[job] = 0;
    runs->ended++;
}

static void run_batch(struct judging *judging)
{
    hunt_new_batch(judging->hunt);

    struct runs *runs = work_alloc(judging->work, 1, sizeof *runs);
    for (begin_runs(judging, runs); runs->ended < runs->begun; begin_runs(judging, runs)) {
        end_run(judging, runs, program_wait(judging->work, &judging->program));
        while (runs->taken < runs->begun && runs->has_ended[runs->taken]) {
            if (!hunt_take(judging->hunt, &runs->results[runs->taken++])) {
                program_cancel_runs(judging->work, &judging->program);
                return;
            }
        }
    }
}

void judging_search(struct work *work, void *context)
{
    struct judging *judging = context;
    const struct problem *problem = hunt_problem(judging->hunt);

    if (!problem->builtin &&
        judging->phase_ns[hunt_has_failure(judging->hunt) ? PHASE_SHRINK : PHASE_SEARCH])
        problem_ops(problem)->prepare(work, problem); /* so that no phase pays for it */
    judging->holds_search = true;
    judging->phase_start_ns = clock_now_ns();
    do
        run_batch(judging);
    while (!search_is_over(judging));
}

static void hunt_through(struct judging *judging, enum phase last)
{
    judging->holds_search = false;
    judging->last_phase = last;
    while (hunt_phase(judging->hunt) <= last)
        run_batch(judging);
}

void judging_shrink(struct work *work, void *context)
{
    (void)work;
    hunt_through(context, PHASE_SHRINK);
}

void judging_explain(struct work *work, void *context)
{
    struct judging *judging = context;

    (void)work;
    judging->phase_start_ns = clock_now_ns();
    hunt_through(judging, PHASE_EXPLAIN);
}
