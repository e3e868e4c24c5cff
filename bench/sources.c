/* What keeping a runtime warm gains, and what the sandbox costs: `bench/sources FILE...`.
 *
 * Each figure is a search of baby-shark over the same inputs, one run at a time, with the right
 * solution in a FILE. It counts all that gavel does for an input, and starting the host, but not
 * compiling. CPU time is that of every process, and suffers less from a busy machine. */
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "base/file.h"
#include "submission/submission.h"

enum { INPUTS = 500 };

struct pace {
    double per_second;
    double cpu_ms; /* for an input */
};

static double cpu_ms(void)
{
    static const int whose[] = {RUSAGE_SELF, RUSAGE_CHILDREN};
    double sum = 0;

    for (size_t i = 0; i < COUNT_OF(whose); i++) {
        struct rusage used;

        getrusage(whose[i], &used);
        sum += (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e3 +
               (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e3;
    }
    return sum;
}

static void start_counting(struct work *work, const struct progress *progress, void *before_ms)
{
    (void)work;
    if (progress->activity == ACTIVITY_PREPARE)
        *(double *)before_ms = cpu_ms();
}

static struct pace measure(struct work *work, const struct source *source, bool cold,
                           const struct sandbox_policy *sandbox)
{
    double before_ms = 0;
    const struct submission submission = {
        {problem_require(work, TEXT("baby-shark")), .jobs = 1, .cold = cold, .sandbox = sandbox},
        *source,
        .seed = 1,
        .max_runs = INPUTS,
        .phase_ns[PHASE_SEARCH] = 3600 * NS_PER_S,
        .watch = start_counting,
        .context = &before_ms,
    };
    struct ruling ruling = submission_judge(work, &submission);
    const struct report *report = &ruling.report;

    if (report->found || ruling.verdict == VERDICT_CE)
        work_fail(work, FAULT_INTERNAL, "the solution gets %s", verdict_codes[ruling.verdict]);
    return (struct pace){(double)report->runs * NS_PER_S / (double)report->search_ns,
                         (cpu_ms() - before_ms) / (double)report->runs};
}

static const struct toolchain *if_installed(struct work *work, const struct source *source)
{
    const struct toolchain *toolchain = toolchain_choose(work, TEXT(""), source->file_name);

    if (toolchain_locate(work, toolchain, true))
        return toolchain;
    printf("skipped: %s, since %s is not installed\n", toolchain->name, toolchain->package);
    return NULL;
}

static void compare_warm(struct work *work, struct source source)
{
    const struct toolchain *toolchain = if_installed(work, &source);

    if (!toolchain)
        return;

    struct pace cold = measure(work, &source, true, NULL);
    struct pace warm = measure(work, &source, false, NULL);
    printf("| %s | %.0f | %.0f | %.1f | %.1f | %.1f | %.1f |\n", toolchain->name, cold.per_second,
           warm.per_second, warm.per_second / cold.per_second, cold.cpu_ms, warm.cpu_ms,
           cold.cpu_ms / warm.cpu_ms);
    fflush(stdout);
}

static void compare_sandbox(struct work *work, struct source source)
{
    if (!if_installed(work, &source))
        return;

    struct pace bare = measure(work, &source, true, NULL);
    struct pace confined =
        measure(work, &source, true, &(struct sandbox_policy){.hides_sizes = true});
    printf("\nThe sandbox adds %.2f ms to a C++ run of %.2f ms (target: at most 2), and %.2f ms of "
           "CPU time.\n",
           1e3 / confined.per_second - 1e3 / bare.per_second, 1e3 / bare.per_second,
           confined.cpu_ms - bare.cpu_ms);
}

static void compare_all(struct work *work, void *paths)
{
    puts(
        "| language | cold, inputs a second | warm | ratio | cold, CPU ms an input | warm | ratio |");
    puts("|---|--:|--:|--:|--:|--:|--:|");
    for (char **path = paths; *path; path++) {
        struct source source = {file_read(work, *path), text_from(basename(*path)),
                                .language = TEXT("")};

        (strstr(*path, ".cpp") ? compare_sandbox : compare_warm)(work, source);
    }
}

int main(int argc, char **argv)
{
    struct work work;

    supervisor_main_if_asked(argv);
    if (argc < 2) {
        fputs("Usage: bench/sources FILE...\n", stderr);
        return 2;
    }
    work_start(&work, NULL);

    bool done = work_try(&work, compare_all, argv + 1);
    if (!done)
        fprintf(stderr, "bench/sources: %s\n", work.fault.detail);
    work_end(&work);
    return done ? 0 : 1;
}
