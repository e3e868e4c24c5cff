/* Clues, and hints that must not be given, with programs that run in this process. */
#include <inttypes.h>
#include <stdlib.h>

#include "judge/board.h"
#include "judge/trace.h"
#include "support/programs.h"

typedef struct result run_fn(struct fake_program *, struct work *, const struct solved *);

static struct report hunt_program(struct work *work, const char *id, struct fake_program *program)
{
    struct hunt *hunt = start_hunt(work, problem_require(work, text_from(id)));

    hunt_until(work, hunt, program, HUNT_MAX_BATCH, PHASE_DONE);

    struct report report = hunt_report(hunt, LANGUAGE_ENGLISH);
    expect(report.found, "%s: nothing was found", id);
    return report;
}

#define PROGRAM(name)                                                                              \
    static struct result name(__attribute__((unused)) struct fake_program *program,                \
                              __attribute__((unused)) struct work *work,                           \
                              __attribute__((unused)) const struct solved *input)

static struct report hunt(struct work *work, const char *id, run_fn *run)
{
    return hunt_program(work, id, &(struct fake_program){run});
}

static void expect_clue(const struct report *report, enum clue_kind kind, const char *part)
{
    const char *message = report->diagnosis.clues.messages[kind];

    expect(message && strstr(message, part), "expected \"%s\" in the clue %s: %s", part,
           clue_names[kind], message ? message : "there is none");
}

static void expect_only_slip(const struct report *report, const char *id)
{
    assert_int_equal(report->diagnosis.count, 1);
    assert_string_equal(report->diagnosis.hints[0].id, id);
    for (enum clue_kind kind = 0; kind < CLUE_KINDS; kind++)
        assert_null(report->diagnosis.clues.messages[kind]);
}

PROGRAM(always_crash)
{
    return (struct result){.verdict = VERDICT_RTE};
}

PROGRAM(always_minus_one)
{
    return printed(TEXT("-1\n"));
}

WORK_TEST(a_program_that_ignores_its_input_is_blamed_for_no_rule)
{
    struct report report = hunt(work, "mecho", always_crash);

    assert_int_equal(report.diagnosis.count, 0);
    expect_clue(&report, CLUE_CONSTANT, "no corner case");
    report = hunt(work, "adult-shark", always_minus_one);
    assert_int_equal(report.diagnosis.count, 0);
    expect_clue(&report, CLUE_CONSTANT, "You print -1 whatever the input");
}

static struct result with_line_ends(struct work *work, struct text output, const char *end)
{
    struct buffer out = buffer_start(work);

    while (output.size) {
        buffer_add_text(&out, text_cut(&output, '\n'));
        buffer_add(&out, end);
    }
    return printed(buffer_text(&out));
}

PROGRAM(no_line_ends)
{
    return with_line_ends(work, input->output, "");
}

PROGRAM(all_on_one_line)
{
    return with_line_ends(work, input->output, " ");
}

PROGRAM(with_a_label)
{
    return printed(text_from(work_printf(work, "#1 %.*s", TEXT_ARG(input->output))));
}

PROGRAM(with_a_byte_order_mark)
{
    return printed(text_from(work_printf(work, "\ufeff%.*s", TEXT_ARG(input->output))));
}

WORK_TEST(right_answers_in_the_wrong_layout_hear_of_that_alone)
{
    struct report report = hunt(work, "hamiltonian-tour", no_line_ends);

    expect_only_slip(&report, "slip-line-breaks");
    report = hunt(work, "infinity-area", all_on_one_line);
    expect_only_slip(&report, "slip-line-breaks");
    report = hunt(work, "baby-shark", with_a_label);
    expect_only_slip(&report, "slip-case-label");
    report = hunt(work, "baby-shark", with_a_byte_order_mark);
    expect_only_slip(&report, "slip-odd-bytes");
}

PROGRAM(wrong_sentinel)
{
    return printed(text_is(input->output, "-1\n") ? TEXT("101\n") : input->output);
}

PROGRAM(one_too_many_when_odd)
{
    int64_t answer = 0;

    text_to_integer(text_trim(input->output), &answer);
    return printed(text_from(work_printf(work, "%" PRId64, answer + answer % 2)));
}

WORK_TEST(what_the_wrong_answers_share_is_a_clue)
{
    struct report report = hunt(work, "start-taxi", wrong_sentinel);

    expect_clue(&report, CLUE_CONSTANT, "You print 101 whenever the answer is -1");
    report = hunt(work, "wizard-shark-rain", one_too_many_when_odd);
    expect_clue(&report, CLUE_CONSTANT, "exactly 1 too large");
}

WORK_TEST(a_twin_is_legal_passes_and_differs_in_one_value)
{
    struct report report = hunt(work, "wizard-shark-rain", one_too_many_when_odd);
    struct solved twin = solve_raw(work, report.problem, report.diagnosis.clues.twin);
    struct result result = one_too_many_when_odd(NULL, work, &twin);
    int differences = 0;

    expect_clue(&report, CLUE_TWIN, " instead of ");
    assert_int_equal(judge_result(work, &twin, &result).verdict, VERDICT_AC);
    assert_int_equal(twin.raw.size, report.input.raw.size);
    for (size_t i = 0; i < twin.raw.size; i++)
        differences += twin.raw.data[i] != report.input.raw.data[i];
    assert_int_equal(differences, 1);
}

PROGRAM(crash_after_the_answer)
{
    return (struct result){.verdict = VERDICT_RTE, .output = input->output};
}

PROGRAM(garbage_now_and_then)
{
    static int runs;

    return printed(++runs % 3 ? input->output : text_from(work_printf(work, "%d", -runs)));
}

WORK_TEST(a_late_crash_and_a_flaky_program_are_told_so)
{
    struct report report = hunt(work, "baby-shark", crash_after_the_answer);

    expect_clue(&report, CLUE_LATE_CRASH, "The answer was right");
    assert_null(report.diagnosis.clues.messages[CLUE_FLAKY]);
    report = hunt(work, "baby-shark", garbage_now_and_then);
    expect_clue(&report, CLUE_FLAKY, "two different results");
    assert_int_equal(report.diagnosis.count, 0);
}

struct timed_program {
    struct fake_program program;
    struct hunt *hunt;
};

/* 20 ns for each number up to each A. */
PROGRAM(try_every_divisor)
{
    int64_t limit_ns = hunt_time_limit_ns(((struct timed_program *)program)->hunt);
    struct result result = printed(input->output);

    for (struct text rest = input->raw; rest.size;) {
        int64_t number = 0;

        text_to_integer(text_cut(&rest, '\n'), &number);
        result.time_ns += 20 * number;
    }
    return result.time_ns > limit_ns ? (struct result){.verdict = VERDICT_TLE, .time_ns = limit_ns}
                                     : result;
}

WORK_TEST(a_slow_program_hears_its_time_at_a_few_sizes)
{
    struct timed_program program = {
        {try_every_divisor}, start_hunt(work, problem_require(work, TEXT("palindromic-factors")))};

    hunt_until(work, program.hunt, &program.program, 1, PHASE_SHRINK);
    hunt_set_time_spent(program.hunt, 100); /* as in gavel test, which does not shrink */
    hunt_until(work, program.hunt, &program.program, 1, PHASE_DONE);

    struct report report = hunt_report(program.hunt, LANGUAGE_ENGLISH);
    expect_clue(&report, CLUE_SLOW, "Every finished answer is right");
    expect_clue(&report, CLUE_SLOW, "By the largest number in the input, it took");
    assert_in_range(report.diagnosis.clues.times.count, 3, 5);
    assert_null(report.diagnosis.clues.messages[CLUE_HANG]);
}

struct event_program {
    struct fake_program program;
    int event;
};

PROGRAM(crash_on_an_event)
{
    if (solve_for_events(work, input) >> ((struct event_program *)program)->event & 1)
        return (struct result){.verdict = VERDICT_OLE};
    return printed(input->output);
}

/* One that about a third of the small inputs have. */
static int middling_event(struct work *work, const struct problem *problem)
{
    enum { INPUTS = 60 };
    int counts[MAX_EVENTS] = {0};
    int best = 0;

    for (uint32_t seed = 0; seed < INPUTS; seed++) {
        struct solved input = generate_input(work, problem, seed, seed % 2);
        uint64_t events = solve_for_events(work, &input);

        for (int event = 0; event < MAX_EVENTS; event++)
            counts[event] += (int)(events >> event & 1);
    }
    for (int event = 1; event < MAX_EVENTS; event++)
        best = abs(3 * counts[event] - INPUTS) < abs(3 * counts[best] - INPUTS) ? event : best;
    return best;
}

/* The tracer itself keeps the step. */
static void keep_step(struct tracer *tracer, const struct step *step)
{
    (void)tracer, (void)step;
}

WORK_TEST(the_event_that_breaks_a_program_is_found_with_its_step)
{
    struct arena_mark mark = work_mark(work);

    for (const struct problem *const *problem = problems; *problem;
         problem++, work_rewind(work, mark)) {
        struct event_program program = {{crash_on_an_event}, middling_event(work, *problem)};
        struct report report = hunt_program(work, (*problem)->id, &program.program);
        const struct clues *clues = &report.diagnosis.clues;

        expect(clues->event, "%s: %s is not found", (*problem)->id,
               (*problem)->builtin->events[program.event].id);
        assert_int_equal(clues->event_counts.right_with + clues->event_counts.wrong_without, 0);

        struct tracer tracer = {keep_step, .from = clues->event_step,
                                .until = clues->event_step + 1};
        trace_case(work, &report.input, clues->event_case - 1, (struct wrong_model){0}, &tracer);
        assert_true(tracer.step.events >> (clues->event - (*problem)->builtin->events) & 1);
    }
}

/* Prints a run's boards as a learner would, with a wrong cell from some round on. */
struct board_printer {
    struct run run;
    struct buffer errors;
    const char *const
        *style; /* before a board, before a row, between numbers, after a row, after all */
    bool with_start;
    int64_t wrong_from;
};

static void print_board(struct run *run, const struct round_board *board)
{
    struct board_printer *printer = (struct board_printer *)run;
    struct buffer *out = &printer->errors;

    if (run->round == 0 && !printer->with_start)
        return;
    buffer_add(out, printer->style[0]);
    for (struct cell at = {0, 0}; at.row < board->rows; at.row++) {
        buffer_add(out, printer->style[1]);
        for (at.col = 0; at.col < board->cols; at.col++) {
            bool is_wrong =
                run->round >= printer->wrong_from && at.row == board->rows - 1 && at.col >= 1;

            buffer_add(out, at.col ? printer->style[2] : "");
            buffer_add_integer(out, board->value(board->state, at) + 1000 * is_wrong);
        }
        buffer_add(out, printer->style[3]);
    }
    buffer_add(out, printer->style[4]);
}

static void expect_boards_read(struct work *work, const struct solved *input,
                               struct board_printer printer)
{
    struct buffer output = buffer_start(work);

    printer.errors = buffer_start(work);
    printer.run = (struct run){work, &output, .rules = input->problem->builtin->rules,
                               .watch_board = print_board};
    run_cases(&printer.run, input->problem->builtin->model, &input->input);

    struct board_check check = board_check(work, input, buffer_text(&printer.errors));
    bool should_differ = printer.wrong_from <= 2;
    expect(check.differs == should_differ &&
               (should_differ ? check.rounds + 1 == printer.wrong_from && check.cell.col == 1 &&
                                    check.found == check.expected + 1000
                              : check.rounds + 1 >= printer.run.round),
           "%s: %" PRId64 " right rounds in\n%.2000s", input->problem->id, check.rounds,
           buffer_string(&printer.errors));
}

struct board_hasher {
    struct run run;
    uint64_t hashes[3];
};

static void hash_board(struct run *run, const struct round_board *board)
{
    uint64_t *hashes = ((struct board_hasher *)run)->hashes;

    for (int at = 0; run->round < 3 && at < board->rows * board->cols; at++)
        hashes[run->round] =
            31 * hashes[run->round] + 1 +
            (uint64_t)board->value(board->state, (struct cell){at / board->cols, at % board->cols});
}

/* Where the first round changes nothing, the start cannot be told from it. */
static bool has_a_few_rounds_that_differ(struct work *work, const struct solved *input)
{
    struct buffer output = buffer_start(work);
    struct board_hasher hasher = {
        .run = {work, &output, .rules = input->problem->builtin->rules, .watch_board = hash_board}};

    run_cases(&hasher.run, input->problem->builtin->model, &input->input);
    return hasher.hashes[2] && hasher.run.round <= 100 && hasher.hashes[0] != hasher.hashes[1];
}

WORK_TEST(boards_are_read_in_every_style)
{
    static const char *const styles[][5] = {
        {"", "", " ", "\n", ""},
        {"round 7\r\n", "  ", "\t", " \r\n", "\r\nshark at (1, 2), eaten: 3\r\n"},
        {"board = [", "[", ", ", "], ", "]\n"},
        {"-----\n", "[", ", ", "]\n", "dist[2] = 5 [x]\n"},
        {"[\n", "  [ ", ",\n ", " ],\n", "]\n"},
        {"", "row: ", " ", "\n", "\n"},
    };
    static const int64_t wrong_from[] = {1, 2, INT64_MAX};

    for (const struct problem *const *problem = problems; *problem; problem++) {
        struct solved input;
        uint32_t seed = 0;

        if (!(*problem)->builtin->board.english)
            continue;
        do
            input = generate_input(work, *problem, seed++, SIZE_SMALL);
        while (!has_a_few_rounds_that_differ(work, &input));
        for (size_t i = 0; i < 6 * COUNT_OF(styles); i++)
            expect_boards_read(work, &input,
                               (struct board_printer){.style = styles[i / 6],
                                                      .with_start = i % 2,
                                                      .wrong_from = wrong_from[i % 3]});
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_that_ignores_its_input_is_blamed_for_no_rule),
        cmocka_unit_test(right_answers_in_the_wrong_layout_hear_of_that_alone),
        cmocka_unit_test(what_the_wrong_answers_share_is_a_clue),
        cmocka_unit_test(a_twin_is_legal_passes_and_differs_in_one_value),
        cmocka_unit_test(a_late_crash_and_a_flaky_program_are_told_so),
        cmocka_unit_test(a_slow_program_hears_its_time_at_a_few_sizes),
        cmocka_unit_test(the_event_that_breaks_a_program_is_found_with_its_step),
        cmocka_unit_test(boards_are_read_in_every_style),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
