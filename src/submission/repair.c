/* Looks for an edit of one line that makes the program pass.
 *
 * Most edits are sifted in a switched program, on the inputs that have failed and on a few small
 * tests. What is left, and any edit that a switched program cannot hold, is judged as a submission
 * of its own: on those inputs, on every test, and by a fresh search. An input on which that fails
 * joins the others. */
#include <inttypes.h>
#include <stdlib.h>

#include "judge/problem_ops.h"
#include "languages/scan.h"
#include "repair/names.h"
#include "repair/switched.h"
#include "runner/interrupt.h"
#include "submission/lines.h"

enum { MOST_FAILED = 16, MOST_TESTS = 16, SMALL_INPUT = 2000, BATCH = 800, MOST_COMPILES = 12 };

#define FRESH_SEARCH_NS NS_PER_S

struct repairing {
    struct judging *judging;
    struct words words;
    struct switched switched;
    struct solved failed[MOST_FAILED];
    int failed_count;
    struct solved tests[MOST_TESTS];
    int test_count;
    int64_t limit_ns; /* of a run that sifts, on a small input */
    int64_t large_limit_ns;
    int batch; /* how many edits a switched program may hold */
    bool has_coverage;
    int64_t end_ns;      /* after which nothing more is begun */
    int64_t deadline_ns; /* at which all is stopped */
    int64_t runs;
    int tried;
    int64_t shown_ns;
};

static bool is_small(const struct solved *input)
{
    return input->raw.size <= SMALL_INPUT;
}

static bool goes_on(struct repairing *repairing)
{
    struct judging *judging = repairing->judging;
    int64_t now_ns = clock_now_ns();

    if (now_ns - repairing->shown_ns > 100 * NS_PER_MS) {
        repairing->shown_ns = now_ns;
        judging_show(judging, (struct progress){ACTIVITY_REPAIR, .runs = repairing->runs,
                                                .tests = repairing->tried});
    }
    return now_ns < repairing->end_ns && !judging->ruling.repair.line &&
           !judging->ruling.interrupted;
}

static void offer(struct judging *judging, const struct source_edit *edit, struct text code,
                  int64_t runs)
{
    struct work *work = judging->work;
    struct ruling *ruling = &judging->ruling;

    ruling->repair = (struct repair){edit->line, code_line(ruling->code, edit->line),
                                     code_line(code, edit->line), runs};
    ruling->lines.count -= ruling->lines.count == MOST_FINDINGS;
    findings_add(
        &ruling->lines,
        (struct finding){edit->line, FINDING_REPAIR,
                         .message = work_printf(
                             work,
                             SAY(work->language,
                                 "A small change to line %d makes every input that we tried pass.",
                                 "%d번째 줄을 조금 바꾸면 시도한 모든 입력을 통과합니다."),
                             edit->line)});
}

/* A candidate that has come this far may finish after the search's time is up. One that has not
 * been sifted may well hang, so it gets the short limit. */
static void judge_edit(struct repairing *repairing, struct candidate *candidate, bool is_sifted)
{
    struct judging *judging = repairing->judging;
    struct work *work = judging->work;
    struct arena_mark mark = work_mark(work);
    struct text code = source_edit_apply(work, candidate->edit, repairing->words.code);
    struct submission other = {
        .source = build_again(work, &judging->program.build, code, VARIANT_TIMED),
        .first_inputs = repairing->failed,
        .first_input_count = repairing->failed_count,
        .first_limit_ns = is_sifted || !is_small(&repairing->failed[repairing->failed_count - 1])
                              ? 0
                              : repairing->limit_ns,
        .seed = judging->submission->seed + 1 + (uint32_t)repairing->tried,
        .phase_ns[PHASE_SEARCH] = FRESH_SEARCH_NS,
        .deadline_ns = repairing->deadline_ns,
    };
    struct ruling ruling;

    if (judging_passes_instead(judging, &other, &ruling))
        offer(judging, candidate->edit, code, ruling.report.runs + repairing->failed_count);
    else if (ruling.report.found && is_small(&ruling.report.input) &&
             repairing->failed_count < MOST_FAILED)
        repairing->failed[repairing->failed_count++] = ruling.report.input;
    else
        work_rewind(work, mark);
    repairing->runs += 1 + ruling.report.runs;
    interrupt_at(repairing->deadline_ns);
}

static struct result run_switched(struct repairing *repairing, const struct solved *input,
                                  int place, int number)
{
    enum { TO_START_A_HOST = 400 };
    struct judging *judging = repairing->judging;
    struct run_order order = order_to_solve(input);
    int64_t limit_ns = is_small(input) ? repairing->limit_ns : repairing->large_limit_ns;
    bool ends_itself = repairing->words.syntax->postlude != NULL;

    order.arguments =
        work_printf(judging->work, "%d %d %" PRId64, place, number,
                    limit_ns / NS_PER_MS / (place && ends_itself && is_small(input) ? 4 : 1));
    order.time_limit_ns = limit_ns + (ends_itself || !place ? TO_START_A_HOST * NS_PER_MS : 0);
    order.output_limit = MIN(order.output_limit, (int64_t)(10 * input->output.size) + 100000);
    order.trusts_host = true;
    repairing->runs++;
    return program_run(judging->work, &judging->other, order);
}

static bool passes_all(struct repairing *repairing, const struct candidate *candidate,
                       const struct solved *inputs, int count)
{
    struct work *work = repairing->judging->work;
    struct arena_mark mark = work_mark(work);
    bool passes = true;

    for (int i = count - 1; i >= 0 && passes; i--, work_rewind(work, mark)) {
        struct result result =
            run_switched(repairing, &inputs[i], candidate->place, candidate->number);

        passes = judge_result(work, &inputs[i], &result).verdict == VERDICT_AC;
    }
    return passes;
}

/* Most edits fail where the program did. But the tests are quicker to ask than a large input. */
static bool survives(struct repairing *repairing, const struct candidate *candidate)
{
    bool is_large = !is_small(repairing->failed);

    return passes_all(repairing, candidate, repairing->failed + is_large,
                      repairing->failed_count - is_large) &&
           passes_all(repairing, candidate, repairing->tests, repairing->test_count) &&
           passes_all(repairing, candidate, repairing->failed, is_large);
}

/* Says which places a run comes to, and whether it passes. NULL if it has told of none. */
static bool *find_reached(struct repairing *repairing, const struct solved *input, bool *passes)
{
    struct judging *judging = repairing->judging;
    int places = repairing->switched.places.count;
    bool *reached = work_alloc(judging->work, (size_t)places + 1, sizeof *reached);
    struct result result = run_switched(repairing, input, 0, 0);
    struct moments moments = tracing_read(judging->work, &judging->other.build, &result);

    for (int i = 0; i < moments.count; i++)
        if (moments.items[i].kind == MOMENT_PLACE && moments.items[i].lines[0] <= places)
            reached[moments.items[i].lines[0]] = true;
    *passes = judge_result(judging->work, input, &result).verdict == VERDICT_AC;
    return moments.count ? reached : NULL;
}

/* Whether the line has places, and the failing run comes to none of them. */
static bool is_passed_by(const struct switched *switched, const bool *reached, int line)
{
    bool has_places = false;

    for (int place = 1; place <= switched->places.count; place++) {
        if (switched->places.items[place - 1].first->line != line)
            continue;
        if (reached[place] || switched->is_unfit[place])
            return false;
        has_places = true;
    }
    return has_places;
}

/* An edit is likelier where fewer passing runs go. Where the failing one does not go, only a
 * declaration can matter to it. */
static void rank_by_coverage(struct repairing *repairing)
{
    enum { MOST_RUNS = 6, NOT_REACHED = 10 };
    struct switched *switched = &repairing->switched;
    int *passing =
        work_alloc(repairing->judging->work, (size_t)switched->places.count + 1, sizeof *passing);
    int passed = 0;
    bool passes;
    const bool *failing = find_reached(repairing, &repairing->failed[0], &passes);

    repairing->has_coverage = true;
    for (int i = 0; i < MIN(repairing->test_count, MOST_RUNS) && failing; i++) {
        const bool *reached = find_reached(repairing, &repairing->tests[i], &passes);

        passed += reached && passes;
        for (int place = 1; reached && passes && place <= switched->places.count; place++)
            passing[place] += reached[place];
    }
    for (struct candidate *at = switched->candidates;
         failing && at != switched->candidates + switched->count; at++) {
        if (!at->place || switched->is_unfit[at->place])
            at->rank += NOT_REACHED * is_passed_by(switched, failing, at->edit->line);
        else if (failing[at->place])
            at->rank -= 2 * passing[at->place] < passed;
        else
            at->state = CANDIDATE_IS_DONE;
    }
}

/* Whether the edit enlarges an array that the line names, where that is declared. */
static bool enlarges_array_of(const struct repairing *repairing, const struct candidate *candidate,
                              int line)
{
    const struct source_edit *edit = candidate->edit;
    const struct word *size = repairing->words.first;

    if (candidate->place || edit->mends != BLAME_INDEX)
        return false;
    while (size->kind && size->text.data < edit->old.data)
        size++;
    return names_is_size_for(&repairing->words, size, line);
}

/* A proven fault says which kind of edit to try first, and where. */
static void rank_by_findings(struct repairing *repairing)
{
    const struct findings *lines = &repairing->judging->ruling.lines;
    struct switched *switched = &repairing->switched;

    for (struct candidate *at = switched->candidates; at != switched->candidates + switched->count;
         at++) {
        for (const struct finding *finding = lines->list; finding != lines->list + lines->count;
             finding++) {
            at->rank -= at->edit->line == finding->line;
            at->rank -= 2 * (finding->blame && at->edit->mends == finding->blame &&
                             (!at->place || finding->blame == BLAME_OVERFLOW));
            if (finding->blame == BLAME_INDEX && enlarges_array_of(repairing, at, finding->line))
                at->rank = strlen(at->edit->new) > at->edit->old.size ? -at->edit->rank - 2 : -3;
        }
    }
}

static bool has_large_number(struct work *work, struct text text)
{
    return scan_find(work, text, "[0-9]{5}") != NULL;
}

/* A wider type seldom mends a failure whose numbers are all small, and often one that could not be
 * made small. */
static int rank_of_widening(struct work *work, const struct report *report)
{
    if (!is_small(&report->input))
        return -3;
    if (has_large_number(work, report->input.raw) || has_large_number(work, report->input.output) ||
        has_large_number(work, report->judgement.output))
        return -1;
    return 2;
}

static void rank_by_numbers(struct work *work, struct repairing *repairing)
{
    struct switched *switched = &repairing->switched;
    int rank = rank_of_widening(work, &repairing->judging->ruling.report);

    for (struct candidate *at = switched->candidates; at != switched->candidates + switched->count;
         at++)
        if (at->edit->mends == BLAME_OVERFLOW)
            at->rank += rank;
}

static bool can_hold(const struct repairing *repairing, const struct candidate *candidate)
{
    return repairing->batch && candidate->place && !repairing->switched.is_unfit[candidate->place];
}

/* The likeliest in that state, of those that a switched program can hold or of the others. */
static struct candidate *choose(struct repairing *repairing, unsigned state, bool holdable)
{
    struct switched *switched = &repairing->switched;
    struct candidate *best = NULL;

    for (struct candidate *at = switched->candidates; at != switched->candidates + switched->count;
         at++)
        if (at->state == state && can_hold(repairing, at) == holdable &&
            (!best || at->rank < best->rank))
            best = at;
    return best;
}

/* False if the errors lie where no edit does. */
static bool drop_refused(struct repairing *repairing)
{
    struct work *work = repairing->judging->work;
    const struct build *build = &repairing->judging->other.build;
    bool has_dropped = false;

    for (struct text rest = build->transcript; rest.size;) {
        struct text message = text_cut(&rest, '\n');
        bool names_line =
            memmem(message.data, message.size, build->saved_name, strlen(build->saved_name)) &&
            !memmem(message.data, message.size, ": note:", strlen(": note:"));
        const char *line =
            names_line ? scan_find(work, message, build->toolchain->patterns->compile_line) : NULL;

        has_dropped |= line && switched_drop(&repairing->switched, (int)strtol(line, NULL, 10));
    }
    return has_dropped;
}

/* A compiler that stops at its first error needs many tries, and is quick. */
static bool compile_switched(struct repairing *repairing)
{
    struct judging *judging = repairing->judging;
    int64_t soon_ns = clock_now_ns() + 3 * NS_PER_S;

    for (int compiles = 0; (compiles < MOST_COMPILES || clock_now_ns() < soon_ns) &&
                           (goes_on(repairing) || !repairing->has_coverage);
         compiles++) {
        struct source source =
            build_again(judging->work, &judging->program.build,
                        switched_write(judging->work, &repairing->switched), VARIANT_SWITCHED);

        if (judging_start_other(judging, &source))
            return true;
        if (!drop_refused(repairing))
            break;
    }
    return false;
}

static void sift_batch(struct repairing *repairing)
{
    struct switched *switched = &repairing->switched;
    struct candidate *candidate;

    for (int i = 0; i < repairing->batch && (candidate = choose(repairing, CANDIDATE_WAITS, true));
         i++)
        candidate->state = CANDIDATE_IS_HELD;

    bool has_compiled = compile_switched(repairing);
    if (!has_compiled) /* perhaps because a method has grown too long */
        repairing->batch = repairing->batch == BATCH ? BATCH / 4 : 0;
    if (!repairing->has_coverage) /* or a busy machine would spend all the time on compiling */
        repairing->end_ns = MAX(repairing->end_ns,
                                clock_now_ns() + repairing->judging->submission->repair_ns * 3 / 4);
    if (has_compiled && !repairing->has_coverage)
        rank_by_coverage(repairing);
    while (has_compiled && goes_on(repairing) &&
           (candidate = choose(repairing, CANDIDATE_IS_HELD, true))) {
        candidate->state = CANDIDATE_IS_DONE;
        repairing->tried++;
        if (survives(repairing, candidate))
            judge_edit(repairing, candidate, true);
    }
    for (candidate = switched->candidates; candidate != switched->candidates + switched->count;
         candidate++)
        if (candidate->state == CANDIDATE_IS_HELD)
            candidate->state = CANDIDATE_WAITS;
}

static void load_small_tests(struct work *work, struct repairing *repairing)
{
    const struct problem *problem = repairing->judging->ruling.report.problem;
    struct testset set = problem_ops(problem)->list_tests(work, problem);

    for (int i = 0; i < set.count && i < 2 * MOST_TESTS && repairing->test_count < MOST_TESTS;
         i++) {
        struct arena_mark mark = work_mark(work);
        struct solved test = problem_ops(problem)->load_test(work, problem, &set.tests[i]);

        if (is_small(&test))
            repairing->tests[repairing->test_count++] = test;
        else
            work_rewind(work, mark);
    }
}

/* Some times what the program itself takes on the input. */
static int64_t choose_limit_ns(struct judging *judging, const struct solved *input, int64_t most_ns)
{
    struct run_order order = order_to_solve(input);

    order.time_limit_ns = most_ns;

    struct result result = program_run(judging->work, &judging->program, order);
    return MIN(judging->program.time_limit_ns,
               30 * NS_PER_MS + (result.verdict == VERDICT_TLE ? 1 : 3) * result.time_ns);
}

/* A failing input on which the program hangs, or that is large, says nothing of the small ones. */
static void choose_limits(struct repairing *repairing)
{
    struct judging *judging = repairing->judging;
    const struct solved *failed = repairing->failed;
    bool times_out = judging->ruling.verdict == VERDICT_TLE;
    bool takes_test = (times_out || !is_small(failed)) && repairing->test_count;

    repairing->limit_ns = choose_limit_ns(judging, takes_test ? repairing->tests : failed,
                                          times_out ? NS_PER_S / 4 : 0);
    if (!is_small(failed))
        repairing->large_limit_ns =
            times_out ? judging->program.time_limit_ns : choose_limit_ns(judging, failed, 0);
}

/* The edits that need a compile each get a third of the time. Those that a finding asks for may
 * borrow, and those that it all but names go first whatever they cost. */
static bool can_afford(const struct candidate *single, int64_t credit_ns)
{
    return single->rank <= -3 || credit_ns > (single->rank < 0 ? -4 * NS_PER_S : 0);
}

static void search(struct work *work, void *context)
{
    struct repairing *repairing = context;
    int dearer = repairing->judging->ruling.toolchain->product ? 2 : 0; /* if it is compiled */
    int64_t credit_ns = 0;

    interrupt_at(repairing->deadline_ns);
    load_small_tests(work, repairing);
    choose_limits(repairing);
    rank_by_findings(repairing);
    rank_by_numbers(work, repairing);
    while (goes_on(repairing)) {
        struct candidate *single = choose(repairing, CANDIDATE_WAITS, false);
        struct candidate *held = choose(repairing, CANDIDATE_WAITS, true);
        int64_t start_ns = clock_now_ns();

        if (single && (!held || (single->rank + (single->edit->mends ? 0 : dearer) <= held->rank &&
                                 can_afford(single, credit_ns)))) {
            single->state = CANDIDATE_IS_DONE;
            repairing->tried++;
            judge_edit(repairing, single, false);
            credit_ns -= clock_now_ns() - start_ns;
        } else if (held) {
            sift_batch(repairing);
            credit_ns += (clock_now_ns() - start_ns) / 2;
        } else {
            return;
        }
    }
}

void judging_repair(struct work *work, void *context)
{
    struct judging *judging = context;
    const struct report *report = &judging->ruling.report;
    struct repairing *repairing = work_alloc(work, 1, sizeof *repairing);

    *repairing =
        (struct repairing){judging,
                           words_of(work, judging->ruling.code, judging->ruling.toolchain->syntax),
                           .failed = {report->input},
                           .failed_count = 1,
                           .batch = BATCH,
                           .end_ns = clock_now_ns() + judging->submission->repair_ns,
                           .deadline_ns = clock_now_ns() + MIN(6 * judging->submission->repair_ns,
                                                               judging_share(judging, 80))};
    repairing->switched =
        switched_start(work, &repairing->words,
                       source_edits_list(work, &repairing->words, report->input.raw,
                                         report->input.output, report->judgement.output));
    if (!work_try(work, search, repairing) && work->fault.code != FAULT_INTERRUPTED)
        work_rethrow(work);
    judging->ruling.interrupted |= interrupt_take_request();
}
