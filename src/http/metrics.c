#include "http/metrics.h"

#include <inttypes.h>

#include "judge/result.h"
#include "languages/toolchain.h"

/* The last stands for any other. */
static const int statuses[] = {200, 201, 204, 304, 400, 401, 403, 404, 405, 408,
                               413, 414, 415, 422, 429, 431, 499, 503, 505, 500};

static const int64_t bounds_us[] = {25,      100,      250,      1000,     2500,
                                    10000,   25000,    100000,   250000,   1000000,
                                    2500000, 10000000, 25000000, 100000000};

struct histogram {
    int64_t counts[COUNT_OF(bounds_us) + 1];
    int64_t total;
    int64_t sum_ns;
};

struct verdict_count {
    struct verdict_labels labels;
    int64_t count; /* 0 in the rows that are still free */
};

static size_t most_verdict_counts(void)
{
    size_t count = 0;

    for (const struct toolchain *const *at = toolchains; *at; at++)
        count += VERDICTS;
    return count;
}

/* Each table has one place more than there are routes or problems, for a request with none. All
 * folders count as one problem, so that the metrics stay small. */
void metrics_start(struct metrics *metrics, struct work *work)
{
    size_t count = 1;

    while (problems[count - 1])
        count++;
    *metrics = (struct metrics){
        .problem_count = count,
        .requests = work_alloc(work, (ROUTE_COUNT + 1) * (count + 1) * COUNT_OF(statuses),
                               sizeof *metrics->requests),
        .latencies = work_alloc(work, ROUTE_COUNT + 1, sizeof *metrics->latencies),
        .work_times = work_alloc(work, count + 1, sizeof *metrics->work_times),
        .submissions = work_alloc(work, most_verdict_counts(), sizeof *metrics->submissions),
    };
}

static size_t problem_index(const struct problem *problem)
{
    size_t index = 0;

    while (problems[index] && problems[index] != problem)
        index++;
    return index + !problem;
}

static int64_t *counts_by_status(const struct metrics *metrics, size_t route, size_t problem)
{
    return &metrics
                ->requests[(route * (metrics->problem_count + 1) + problem) * COUNT_OF(statuses)];
}

static void observe(struct histogram *histogram, int64_t ns)
{
    size_t bucket = 0;

    while (bucket < COUNT_OF(bounds_us) && ns > bounds_us[bucket] * NS_PER_US)
        bucket++;
    histogram->counts[bucket]++;
    histogram->total++;
    histogram->sum_ns += ns;
}

void metrics_count_request(struct metrics *metrics, const struct route *route,
                           const struct problem *problem, int status, int64_t latency_ns)
{
    size_t route_index = route ? (size_t)(route - routes) : ROUTE_COUNT;
    size_t status_index = 0;

    while (status_index + 1 < COUNT_OF(statuses) && statuses[status_index] != status)
        status_index++;
    counts_by_status(metrics, route_index, problem_index(problem))[status_index]++;
    observe(&metrics->latencies[route_index], latency_ns);
}

void metrics_count_work(struct metrics *metrics, const struct problem *problem, int64_t spent_ns)
{
    observe(&metrics->work_times[problem_index(problem)], spent_ns);
}

void metrics_count_submission(struct metrics *metrics, const struct verdict_labels *labels)
{
    for (size_t i = 0; i < most_verdict_counts(); i++) {
        struct verdict_count *row = &metrics->submissions[i];

        if (!row->count || memcmp(&row->labels, labels, sizeof *labels) == 0) {
            *row = (struct verdict_count){*labels, row->count + 1};
            return;
        }
    }
}

static const char *route_label(size_t index)
{
    return index < ROUTE_COUNT ? routes[index].pattern : "none";
}

static const char *problem_label(const struct metrics *metrics, size_t index)
{
    if (index == metrics->problem_count)
        return "none";
    return problems[index] ? problems[index]->id : "folder";
}

static void write_heading(struct buffer *out, const char *name, const char *type, const char *help)
{
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

void metrics_write_value(struct buffer *out, const char *name, const char *help, int64_t value)
{
    write_heading(out, name, text_ends_with(text_from(name), "_total") ? "counter" : "gauge", help);
    buffer_printf(out, "%s %" PRId64 "\n", name, value);
}

static void write_requests(const struct metrics *metrics, struct buffer *out)
{
    write_heading(out, "gavel_requests_total", "counter", "Requests that have ended.");
    for (size_t route = 0; route <= ROUTE_COUNT; route++) {
        for (size_t problem = 0; problem <= metrics->problem_count; problem++) {
            const int64_t *counts = counts_by_status(metrics, route, problem);

            for (size_t status = 0; status < COUNT_OF(statuses); status++)
                if (counts[status])
                    buffer_printf(out,
                                  "gavel_requests_total{route=\"%s\",problem=\"%s\",status=\"%d\"} "
                                  "%" PRId64 "\n",
                                  route_label(route), problem_label(metrics, problem),
                                  statuses[status], counts[status]);
        }
    }
}

static void write_submissions(const struct metrics *metrics, struct buffer *out)
{
    const struct verdict_count *rows = metrics->submissions;

    write_heading(out, "gavel_submissions_total", "counter", "Submissions that got a verdict.");
    for (size_t i = 0; i < most_verdict_counts() && rows[i].count; i++)
        buffer_printf(out, "gavel_submissions_total{language=\"%s\",verdict=\"%s\"} %" PRId64 "\n",
                      rows[i].labels.language, rows[i].labels.verdict, rows[i].count);
}

static void write_histogram(struct buffer *out, const char *name, const char *label,
                            const char *value, const struct histogram *histogram)
{
    int64_t so_far = 0;

    if (!histogram->total)
        return;
    for (size_t bucket = 0; bucket < COUNT_OF(bounds_us); bucket++) {
        so_far += histogram->counts[bucket];
        buffer_printf(out, "%s_bucket{%s=\"%s\",le=\"%g\"} %" PRId64 "\n", name, label, value,
                      (double)bounds_us[bucket] / 1e6, so_far);
    }
    buffer_printf(out, "%s_bucket{%s=\"%s\",le=\"+Inf\"} %" PRId64 "\n", name, label, value,
                  histogram->total);
    buffer_printf(out, "%s_sum{%s=\"%s\"} %.9f\n", name, label, value,
                  (double)histogram->sum_ns / 1e9);
    buffer_printf(out, "%s_count{%s=\"%s\"} %" PRId64 "\n", name, label, value, histogram->total);
}

void metrics_write(const struct metrics *metrics, struct buffer *out)
{
    const char *latency = "gavel_request_duration_seconds";
    const char *work_time = "gavel_solve_duration_seconds";

    write_heading(out, "gavel_build_info", "gauge", "The version, as a label.");
    buffer_add(out, "gavel_build_info{version=\"" PACKAGE_VERSION "\"} 1\n");
    write_requests(metrics, out);
    write_submissions(metrics, out);
    write_heading(out, latency, "histogram", "From a request's first line to its reply's end.");
    for (size_t i = 0; i <= ROUTE_COUNT; i++)
        write_histogram(out, latency, "route", route_label(i), &metrics->latencies[i]);
    write_heading(out, work_time, "histogram", "CPU time of the work on a request for a problem.");
    for (size_t i = 0; i < metrics->problem_count; i++)
        write_histogram(out, work_time, "problem", problem_label(metrics, i),
                        &metrics->work_times[i]);
}
