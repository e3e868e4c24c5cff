/* What keeping a runtime warm gains, and what the sandbox costs: `bench/sources FOLDER`.
 *
 * Each figure is a search of baby-shark over the same inputs, one run at a time, with a right
 * solution from FOLDER. It counts all that gavel does for an input, and starting the host, but not
 * compiling. CPU time is that of every process, and suffers less from a busy machine. */
#include <stdio.h>
#include <sys/resource.h>

#include "submission/submission.h"

enum { INPUTS = 500 };

struct cost {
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

static struct source read_source(struct work *work, const char *folder, const char *name)
{
    enum { LARGEST = 1 << 16 };
    char *bytes = work_alloc_raw(work, LARGEST, 1);
    FILE *file = fopen(work_printf(work, "%s/%s", folder, name), "r");

    if (!file)
        work_fail(work, FAULT_NOT_FOUND, "cannot read %s in %s", name, folder);

    struct source source = {
        {bytes, fread(bytes, 1, LARGEST, file)}, text_from(name), .language = TEXT("")};
    fclose(file);
    return source;
}

static void start_counting(struct work *work, const struct progress *progress, void *before_ms)
{
    (void)work;
    if (progress->activity == ACTIVITY_PREPARE)
        *(double *)before_ms = cpu_ms();
}

static struct cost measure(struct work *work, const struct source *source, bool cold,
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
    return (struct cost){(double)report->runs * NS_PER_S / (double)report->search_ns,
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

static void compare_warm(struct work *work, struct source source, const char *target)
{
    const struct toolchain *toolchain = if_installed(work, &source);

    if (!toolchain)
        return;

    struct cost cold = measure(work, &source, true, NULL);
    struct cost warm = measure(work, &source, false, NULL);
    printf("| %s | %.0f | %.0f | %.1f | %s | %.1f | %.1f | %.1f |\n", toolchain->name,
           cold.per_second, warm.per_second, warm.per_second / cold.per_second, target, cold.cpu_ms,
           warm.cpu_ms, cold.cpu_ms / warm.cpu_ms);
    fflush(stdout);
}

static void compare_sandbox(struct work *work, struct source source)
{
    if (!if_installed(work, &source))
        return;

    struct cost bare = measure(work, &source, true, NULL);
    struct cost confined = measure(work, &source, true, &(struct sandbox_policy){0});
    printf("\nThe sandbox adds %.2f ms to a C++ run of %.2f ms (target: at most 2), and %.2f ms of "
           "CPU time.\n",
           1e3 / confined.per_second - 1e3 / bare.per_second, 1e3 / bare.per_second,
           confined.cpu_ms - bare.cpu_ms);
}

static void compare_all(struct work *work, void *folder)
{
    puts(
        "| language | cold, inputs a second | warm | ratio | target | cold, CPU ms an input | warm | ratio |");
    puts("|---|--:|--:|--:|---|--:|--:|--:|");
    compare_warm(work, read_source(work, folder, "baby-shark.py"), "at least 3");
    compare_warm(work, read_source(work, folder, "BabyShark.java"), "at least 8");
    compare_warm(work, read_source(work, folder, "baby-shark.cjs"), "");
    compare_sandbox(work, read_source(work, folder, "baby-shark.cpp"));
}

int main(int argc, char **argv)
{
    struct work work;

    supervisor_main_if_asked(argv);
    if (argc != 2) {
        fputs("Usage: bench/sources FOLDER\n", stderr);
        return 2;
    }
    work_start(&work, NULL);

    bool done = work_try(&work, compare_all, argv[1]);
    if (!done)
        fprintf(stderr, "bench/sources: %s\n", work.fault.detail);
    work_end(&work);
    return done ? 0 : 1;
}
