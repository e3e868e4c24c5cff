#include "submission/plain.h"

#include <stdio.h>

#include "judge/verbatim.h"
#include "runner/interrupt.h"

struct plain_test plain_test_of(struct text input, struct text expected, int64_t time_ns,
                                int64_t memory)
{
    int64_t output =
        order_to_solve(&(struct solved){.raw = input, .output = expected}).output_limit;

    return (struct plain_test){input, expected, {time_ns, memory, memory, .output = output}};
}

/* The start has what a learner printed first, and the end has the exception. */
static struct text shorten_errors(struct work *work, struct text errors)
{
    enum { END = PLAIN_ERRORS / 4 };
    const struct text gap = TEXT("\n[...]\n");
    struct buffer kept = buffer_start(work);

    if (errors.size <= PLAIN_ERRORS)
        return errors;
    buffer_add_text(&kept, text_start(errors, PLAIN_ERRORS - END - gap.size));
    buffer_add_text(&kept, gap);
    buffer_add_text(&kept, text_after(errors, text_start(errors, errors.size - END + 3).size));
    return buffer_text(&kept);
}

struct running {
    const struct plain *plain;
    plain_take_fn *take;
    void *context;
    struct program program;
    struct plain_ruling ruling;
};

static void show(struct work *work, const struct running *running, enum activity activity)
{
    const struct plain *plain = running->plain;

    if (plain->watch)
        plain->watch(work,
                     &(struct progress){activity, .runs = running->ruling.tests_run,
                                        .tests = plain->test_count},
                     plain->context);
}

static void compile_and_run(struct work *work, void *context)
{
    struct running *running = context;
    const struct plain *plain = running->plain;
    const struct program_options options = {.jobs = 1, .cold = true, .sandbox = plain->sandbox};
    const struct build *build = &running->program.build;
    struct plain_ruling *ruling = &running->ruling;
    struct source source = plain->source;

    source.has_few_runs = true;
    show(work, running, ACTIVITY_COMPILE);
    ruling->is_refused = !program_start_source(work, &running->program, &source, &options);
    ruling->compiler_line = build->error_line;
    if (ruling->is_refused)
        ruling->compiler = build->messages;
    else if (plain->source.variant == VARIANT_CUSTOM)
        ruling->compiler = build_restore_name(work, build, build->transcript);
    for (; !ruling->is_refused && ruling->tests_run < plain->test_count; ruling->tests_run++) {
        const struct plain_test *test = &plain->tests[ruling->tests_run];

        program_begin_run(work, &running->program, 0,
                          (struct run_order){test->input, .limits = &test->limits});

        struct arena_mark mark = work_mark(work);
        show(work, running, ACTIVITY_TESTS);

        struct result result =
            program_end_run(work, &running->program, program_wait(work, &running->program));
        result.errors = shorten_errors(work, build_restore_name(work, build, result.long_errors));
        if (test->limits.merges_errors && result.verdict == VERDICT_RTE)
            result.output = build_restore_name(work, build, result.output);
        running->take(work, ruling, &result, running->context);
        work_rewind(work, mark);
    }
}

struct plain_ruling plain_run(struct work *work, const struct plain *plain, plain_take_fn *take,
                              void *context)
{
    const struct source *source = &plain->source;
    struct running running = {plain, take, context,
                              .ruling.toolchain =
                                  toolchain_choose(work, source->language, source->file_name)};
    int64_t now_ns = clock_now_ns();

    if (plain->deadline_ns) /* the rest of the time is for the reply */
        interrupt_at(now_ns + (plain->deadline_ns - now_ns) / 10 * 9);

    bool finished = work_try(work, compile_and_run, &running);
    interrupt_at(0);
    program_stop(&running.program);
    if (!finished && work->fault.code != FAULT_INTERRUPTED)
        work_rethrow(work);
    return running.ruling;
}

struct keeping {
    const struct plain *plain;
    struct comparison rules;
    size_t kept_bytes;
    struct buffer texts; /* each result's output and errors, which have only their sizes so far */
    struct plain_result *results;
};

static void judge_and_keep(struct work *work, const struct plain_ruling *ruling,
                           const struct result *result, void *context)
{
    struct keeping *keeping = context;
    struct text expected = keeping->plain->tests[ruling->tests_run].expected;
    struct plain_result *kept = &keeping->results[ruling->tests_run];
    struct judgement judgement = {result->verdict, .detail = result->detail};
    struct text output = text_start(result->output, keeping->kept_bytes);

    if (result->verdict == VERDICT_AC && expected.data)
        judgement =
            refuse_odd_bytes(work, compare_outputs(work, expected, result->output, keeping->rules),
                             expected, result->output);
    *kept = (struct plain_result){
        judgement.verdict,
        .crash = result->crash,
        .was_stopped =
            result->verdict != VERDICT_AC && !result->crash.exit_status && !result->crash.signal,
        .output.size = output.size,
        .is_cut = output.size < result->output.size,
        .errors.size = result->errors.size,
        .time_ns = result->time_ns,
        .memory = result->memory,
    };
    snprintf(kept->detail, sizeof kept->detail, "%s", judgement.detail ? judgement.detail : "");
    buffer_add_text(&keeping->texts, output);
    buffer_add_text(&keeping->texts, result->errors);
}

struct plain_ruling plain_judge(struct work *work, const struct plain *plain,
                                struct comparison rules, size_t kept_bytes)
{
    struct keeping keeping = {plain, rules, kept_bytes, buffer_start(work),
                              work_alloc(work, (size_t)plain->test_count, sizeof *keeping.results)};

    buffer_room(&keeping.texts, 1);

    struct plain_ruling ruling = plain_run(work, plain, judge_and_keep, &keeping);
    const char *next = keeping.texts.data;
    ruling.results = keeping.results;
    ruling.verdict = ruling.is_refused ? VERDICT_CE : VERDICT_AC;
    for (struct plain_result *at = ruling.results; at != ruling.results + ruling.tests_run; at++) {
        at->output.data = next;
        at->errors.data = next += at->output.size;
        next += at->errors.size;
        ruling.tests_passed += at->verdict == VERDICT_AC;
        if (ruling.verdict == VERDICT_AC)
            ruling.verdict = at->verdict;
    }
    if (ruling.verdict == VERDICT_AC && ruling.tests_run < plain->test_count)
        ruling.verdict = VERDICT_UNFINISHED;
    return ruling;
}
