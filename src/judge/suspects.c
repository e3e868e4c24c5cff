#include "judge/suspects.h"

/* NULL unless an output is predicted, in the shape that the problem asks for. */
static const struct outcome *predicted_outcomes(struct work *work, const struct solved *solved,
                                                struct prediction prediction)
{
    struct text rest = prediction.output;
    struct outcome *outcomes =
        prediction.kind == PREDICTS_OUTPUT ? outcomes_of(work, solved, rest) : NULL;

    for (int index = 0; outcomes && index < solved->input.count; index++) {
        struct text line = text_cut(&rest, '\n');

        outcomes[index].uncertain = memchr(line.data, RUN_UNCERTAIN, line.size) != NULL;
    }
    return outcomes;
}

/* A crash may lose output that was still in a buffer, but nothing is printed after it. */
static bool crashes_too_soon(struct work *work, struct wrong_model model,
                             const struct observation *observation)
{
    struct solved answered = observation->solved;

    answered.input.count = observation->answered;
    return observation->answered > 0 &&
           wrong_model_run(work, &answered, model, observation->right_ticks, NULL).kind ==
               PREDICTS_CRASH_OR_HANG;
}

enum match { MATCH_DIFFERS, MATCH_FAILS_OTHERWISE, MATCH_POSSIBLE, MATCH_SAME };

static enum match compare(struct work *work, enum fit fit, struct wrong_model model,
                          const struct observation *observation)
{
    const struct solved *solved = &observation->solved;

    /* No wrong model lays its output out badly, and a slip says more than a loose fit would. */
    if (!observation_looks_crashed(observation) &&
        (!observation->outcomes || observation->slip == SLIP_LINE_BREAKS ||
         observation->slip == SLIP_ODD_BYTES || (fit == FIT_LOOSE && observation->slip)))
        return MATCH_DIFFERS;

    struct prediction prediction =
        wrong_model_run(work, solved, model, observation->right_ticks, NULL);
    if (prediction.kind == PREDICTS_ANY_WRONG_OUTPUT)
        return observation_is_wrong(observation) ? MATCH_POSSIBLE : MATCH_DIFFERS;

    const struct outcome *outcomes = predicted_outcomes(work, solved, prediction);
    bool alike = (fit == FIT_LOOSE ? outcomes_fail_alike : outcomes_alike)(
        outcomes, observation->outcomes, solved->input.count);
    if (alike && !crashes_too_soon(work, model, observation))
        return MATCH_SAME;
    return outcomes_first_wrong(outcomes, solved->input.count) >= 0 ? MATCH_FAILS_OTHERWISE
                                                                    : MATCH_DIFFERS;
}

static bool is_checked(const struct suspect *suspect, int index)
{
    return suspect->checked[index / 64] >> index % 64 & 1;
}

/* Wrong runs go before right ones, as they rule most models out at the first try. Inputs that are
 * slow to model go last: a thousand pairs would take minutes over one of the largest. */
static int rank_of(const struct observation *observation)
{
    enum { SLOW_TICKS = 100000 };

    return 2 * (observation->right_ticks > SLOW_TICKS) + !observation_is_wrong(observation);
}

/* The observation to check a suspect against next, or -1 if there is none left. */
static int next_to_check(const struct suspect *suspect, const struct observation *observations,
                         int count)
{
    int next = -1;

    for (int i = 0; i < count; i++)
        if (!is_checked(suspect, i) &&
            (next < 0 || rank_of(&observations[i]) < rank_of(&observations[next])))
            next = i;
    return next;
}

static void drop(struct suspects *suspects, int index)
{
    struct suspect *suspect = &suspects->items[index];

    memmove(suspect, suspect + 1, (size_t)(--suspects->count - index) * sizeof *suspect);
}

/* Checks one suspect against one observation. False if it needs no more checking. */
static bool check(struct work *work, struct suspects *suspects, int index,
                  const struct observation *observations, int count)
{
    struct suspect *suspect = &suspects->items[index];
    int next = next_to_check(suspect, observations, count);

    work_tick(work, count);
    if (next < 0)
        return false;

    struct arena_mark mark = work_mark(work);
    enum match match = compare(work, suspects->fit, suspect->model, &observations[next]);
    work_rewind(work, mark);
    suspect->checked[next / 64] |= UINT64_C(1) << next % 64;
    suspect->reproduces |= match == MATCH_SAME && observation_is_wrong(&observations[next]);
    if (match != MATCH_DIFFERS && observation_is_wrong(&observations[next]) && !suspect->fails) {
        suspect->fails = true;
        suspects->failing++;
    }
    if (match < MATCH_POSSIBLE ||
        (!suspect->reproduces && next_to_check(suspect, observations, count) < 0))
        drop(suspects, index);
    return true;
}

int suspects_count_numbers(const struct suspects *suspects)
{
    int rows = count_mistakes(suspects->problem);

    return rows * (suspects->fit == FIT_PAIR ? rows : 2);
}

/* Each mistake's usual form comes before any other form, so it ranks higher and is tried while time
 * lasts. */
struct wrong_model suspects_model_numbered(const struct suspects *suspects, int number)
{
    const struct problem *problem = suspects->problem;
    int rows = count_mistakes(problem);
    const struct mistake *row = &problem->builtin->mistakes[number % rows];

    if (suspects->fit != FIT_PAIR) {
        bool usual = mistake_first_way(problem, row) == row;

        return (struct wrong_model){usual == (number < rows) ? row : NULL, NULL};
    }

    struct wrong_model pair = {&problem->builtin->mistakes[number / rows], row};
    bool makes_sense = pair.first < pair.second && strcmp(pair.first->id, pair.second->id) != 0 &&
                       wrong_model_is_possible(problem, pair);
    return makes_sense ? pair : (struct wrong_model){0};
}

/* Makes the next wrong model a suspect. False if there is none, or no room for it. */
static bool consider_next(struct suspects *suspects)
{
    int numbers = suspects_count_numbers(suspects);

    while (suspects->considered < numbers && suspects->count < MAX_SUSPECTS) {
        int number = suspects->considered++;
        struct wrong_model model = suspects_model_numbered(suspects, number);

        if (model.first) {
            suspects->items[suspects->count++] = (struct suspect){.number = number, .model = model};
            return true;
        }
    }
    return false;
}

bool suspects_check_next(struct work *work, struct suspects *suspects,
                         struct observation *observations, int count)
{
    if (!suspects->problem->builtin)
        return false;
    for (int i = 0; i < count; i++) {
        if (!observations[i].right_ticks) {
            observation_measure(work, &observations[i]);
            return true;
        }
    }
    for (int index = suspects->count - 1; index >= 0; index--)
        if (check(work, suspects, index, observations, count))
            return true;
    return observations_count_wrong(observations, count) > 0 && consider_next(suspects);
}

void suspects_drop_unchecked(struct suspects *suspects, int observation_count)
{
    for (int index = suspects->count - 1; index >= 0; index--) {
        int checked = 0;

        while (checked < observation_count && is_checked(&suspects->items[index], checked))
            checked++;
        if (checked < observation_count)
            drop(suspects, index);
    }
}

static bool same_id(const struct mistake *a, const struct mistake *b)
{
    return a && b ? strcmp(a->id, b->id) == 0 : a == b;
}

bool suspects_are_one(const struct suspects *suspects)
{
    const struct suspect *items = suspects->items;

    for (int i = 1; i < suspects->count; i++)
        if (!same_id(items[0].model.first, items[i].model.first) ||
            !same_id(items[0].model.second, items[i].model.second))
            return false;
    return true;
}

enum prospect suspects_prospect(struct work *work, const struct suspects *suspects,
                                const struct solved *solved)
{
    int64_t right_ticks = right_model_ticks(work, solved);
    const struct outcome *agreed = NULL;

    for (int i = 0; i < suspects->count; i++) {
        struct prediction prediction =
            wrong_model_run(work, solved, suspects->items[i].model, right_ticks, NULL);
        const struct outcome *outcomes = predicted_outcomes(work, solved, prediction);

        if (prediction.kind == PREDICTS_ANY_WRONG_OUTPUT)
            return PROSPECT_NOTHING;
        if (i > 0 && !outcomes_alike(outcomes, agreed, solved->input.count))
            return PROSPECT_DIVIDES;
        agreed = outcomes;
    }
    return outcomes_first_wrong(agreed, solved->input.count) < 0 ? PROSPECT_NOTHING
                                                                 : PROSPECT_CONFIRMS;
}
