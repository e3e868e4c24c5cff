/* A board is as many rows of numbers as the model's has, one after the other. Other debugging text
 * may look like a row too, and a program may or may not print the board before the first round.
 * Where that leaves a choice, we take the reading that is kindest to the program, so that a
 * difference that we report is one in any reading. */
#include "judge/board.h"

#include <inttypes.h>

#include "judge/number_rows.h"

struct comparison {
    struct run run; /* first, so that the model's run leads back here */
    const struct solved *solved;
    bool has_start; /* the first board is taken for the one before the first round */
    struct number_rows rows;
    int next_row;
    struct board_check check;
};

/* How many rows there are from `first` on with nothing between them. */
static int block_size(const struct number_rows *rows, int first)
{
    int size = 1;

    while (first + size < rows->count && rows->follows[first + size])
        size++;
    return size;
}

/* Counts the cells that differ, and notes the first. */
static int compare_at(const struct number_rows *rows, int first, const struct round_board *board,
                      struct board_check *check)
{
    const int64_t *found = rows->numbers + (size_t)first * (size_t)rows->width;
    int differences = 0;

    for (struct cell at = {0, 0}; at.row < board->rows; at.row++) {
        for (at.col = 0; at.col < board->cols; at.col++, found++) {
            int64_t expected = board->value(board->state, at);

            if (*found != expected && differences++ == 0)
                *check = (struct board_check){check->rounds,    true,   at,
                                              board->rows == 1, *found, expected};
        }
    }
    return differences;
}

/* Compares the program's next board. False if there is none, or it differs. */
static bool compare_next(struct comparison *comparison, const struct round_board *board)
{
    const struct number_rows *rows = &comparison->rows;
    int first = comparison->next_row;
    int fewest = INT32_MAX;

    while (first < rows->count && block_size(rows, first) < board->rows)
        first += block_size(rows, first);
    if (first >= rows->count)
        return false;

    int spare = board->rows > 1 ? block_size(rows, first) % board->rows : 0;
    struct board_check before = comparison->check;
    for (int start = first; start <= first + spare && fewest > 0; start++) {
        struct board_check check = before;
        int differences = compare_at(rows, start, board, &check);

        work_tick(comparison->run.work, 4 * board->rows * board->cols);
        if (differences < fewest) {
            fewest = differences;
            comparison->check = check;
            comparison->next_row = start + board->rows;
        }
    }
    return fewest == 0;
}

static void watch_board(struct run *run, const struct round_board *board)
{
    struct comparison *comparison = (struct comparison *)run;

    if (run->round == 0 && !comparison->has_start)
        return;
    if (!compare_next(comparison, board))
        work_fail(run->work, FAULT_STOPPED, "there is nothing more to compare");
    comparison->check.rounds = run->round;
}

static void note_width(struct run *run, const struct round_board *board)
{
    ((struct comparison *)run)->rows.width = board->cols;
    work_fail(run->work, FAULT_STOPPED, "the width is known");
}

static void run_model(struct work *work, void *context)
{
    struct comparison *comparison = context;

    (void)work;
    run_cases(&comparison->run, comparison->solved->problem->builtin->model,
              &comparison->solved->input);
}

static struct comparison compare(struct comparison comparison,
                                 void (*watch)(struct run *, const struct round_board *))
{
    struct work *work = comparison.run.work;
    struct buffer output = buffer_start(work);

    comparison.run.output = &output;
    comparison.run.watch_board = watch;
    if (!work_try_within(work, (struct work_budget){0}, run_model, &comparison) &&
        work->fault.code != FAULT_STOPPED)
        work_rethrow(work);
    comparison.run.output = NULL;
    return comparison;
}

/* How far a reading of the boards gets before one differs. */
static int64_t reach_of(const struct board_check *check)
{
    return 2 * check->rounds + !check->differs;
}

static bool has_board(const struct problem *problem)
{
    return problem->builtin && problem->builtin->board.english;
}

struct board_check board_check(struct work *work, const struct solved *solved, struct text errors)
{
    if (!has_board(solved->problem) || errors.size == 0)
        return (struct board_check){0};

    struct comparison start = {{.work = work, .rules = solved->problem->builtin->rules},
                               .solved = solved};

    if (errors.size >= RESULT_ERRORS_START) { /* the last line may be cut, so leave it out */
        const char *end = memrchr(errors.data, '\n', RESULT_ERRORS_START);

        errors = text_between(errors.data, end ? end : errors.data);
    }
    start.rows = number_rows_in(work, errors, compare(start, note_width).rows.width);

    struct board_check without = compare(start, watch_board).check;
    start.has_start = true;

    struct comparison with = compare(start, watch_board);
    bool may_have_start = with.run.round > 0 && (with.check.rounds > 0 || with.check.differs);
    return may_have_start && reach_of(&with.check) >= reach_of(&without) ? with.check : without;
}

void board_add_clue(struct work *work, const struct board_check *check, enum language language,
                    struct clues *clues)
{
    if (!check->differs)
        return;

    const char *where =
        check->one_row
            ? work_printf(work, SAY(language, "at position %d", "%d번째 칸"), check->cell.col + 1)
            : work_printf(work, SAY(language, "in cell (%d,%d)", "(%d,%d) 칸"),
                          CELL_ARG(check->cell));
    clues->board_round = check->rounds + 1;
    clues->board_cell = check->cell;
    clues->messages[CLUE_BOARD] = work_printf(
        work,
        SAY(language,
            "Your board first differs after round %" PRId64 ", %s: you have %" PRId64
            " where %" PRId64 " is right.",
            "%" PRId64 "번째 라운드가 끝난 뒤 보드가 처음 달라집니다. %s의 값이 %" PRId64
            "인데, 맞는 값은 %" PRId64 "입니다."),
        clues->board_round, where, check->found, check->expected);
}

const char *board_advice(struct work *work, const struct problem *problem,
                         const struct board_check *check, enum language language)
{
    if (!has_board(problem) || check->differs)
        return NULL;
    if (check->rounds > 0)
        return work_printf(
            work,
            SAY(language,
                "The boards that you print are right, up to round %" PRId64 ". So look at what "
                "comes after it, at when you stop, and at how you work out the answer.",
                "출력한 보드는 %" PRId64 "번째 라운드까지 맞습니다. 그다음 라운드, 종료 조건, 답을 "
                "계산하는 부분을 살펴보세요."),
            check->rounds);
    return work_printf(
        work,
        SAY(language,
            "To find the round that goes wrong, print this to standard error after "
            "each round, and test again: %s. The statement's last section has more.",
            "어느 라운드에서 틀리는지 알려면 라운드가 끝날 때마다 다음을 표준 오류로 "
            "출력하고 다시 검사하세요: %s. 자세한 방법은 문제 설명의 마지막 절에 "
            "있습니다."),
        phrase_in(problem->builtin->board, language));
}
