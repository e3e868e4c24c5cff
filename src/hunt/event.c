/* The event that separates a program's wrong runs from its right ones.
 *
 * A bug in one rule can only show where that rule is used, so we look for an event that the failure
 * has, and that separates the runs. Of those we take the one whose counts are least likely
 * to be chance. Large inputs have most events and most wrong runs, so many events would pass that
 * test. Hence the event must then survive fresh inputs that are chosen to refute it: some that lack
 * it but are otherwise as like the failure as can be found, and some that have it and little else.
 * Some that have it and are like the failure go with them, since the plainest may hide the bug. */
#include <math.h>

#include "hunt/explain.h"
#include "judge/trace.h"

enum {
    NO_EVENT = -1,
    MOST_TESTS = 3,
    RUNS_WITHOUT = 16, /* in one test */
    RUNS_WITH = 6,     /* of each of two kinds */
    DRAWS = 600,
    DRAW_TICKS = 30 * 1000 * 1000,
};

static struct event_counts count_runs(const struct hunt *hunt, int event)
{
    struct event_counts counts = {0};

    for (int i = 0; i < hunt->observation_count; i++) {
        const struct observation *observation = &hunt->observations[i];

        if (observation->right_ticks == 0) /* its events are not known yet */
            continue;
        if (observation->events >> event & 1)
            ++*(observation_is_wrong(observation) ? &counts.wrong_with : &counts.right_with);
        else
            ++*(observation_is_wrong(observation) ? &counts.wrong_without : &counts.right_without);
    }
    return counts;
}

/* The chance of just these counts, if the wrong runs fell anywhere at random (Fisher). */
static double chance_of(struct event_counts counts)
{
    int with = counts.wrong_with + counts.right_with;
    int without = counts.wrong_without + counts.right_without;
    double chance = 1;

    for (int i = 0; i < counts.wrong_with; i++)
        chance *= (double)(with - i) / (with + without - i);
    for (int i = 0; i < counts.wrong_without; i++)
        chance *= (double)(without - i) / (with + without - counts.wrong_with - i) *
                  (counts.wrong_with + i + 1) / (i + 1);
    return chance;
}

/* Nearly every wrong run has the event. Or, for a program with more than one bug: four in five do,
 * and nearly every run that has it is wrong. Either way, runs without it are wrong far less often.
 */
static bool separates(struct event_counts counts)
{
    int with = counts.wrong_with + counts.right_with;
    int without = counts.wrong_without + counts.right_without;

    return (15 * counts.wrong_without <= counts.wrong_with ||
            (4 * counts.wrong_without <= counts.wrong_with &&
             4 * counts.right_with <= counts.wrong_with)) &&
           3 * counts.wrong_without * with <= counts.wrong_with * without;
}

/* Among events that no run tells apart, the first in the table wins. */
static int best_event(const struct hunt *hunt)
{
    int best = NO_EVENT;
    double least = INFINITY;

    for (int event = 0; event < MAX_EVENTS; event++) {
        struct event_counts counts = count_runs(hunt, event);

        if (hunt->observations[0].events >> event & 1 && separates(counts) &&
            chance_of(counts) < least) {
            best = event;
            least = chance_of(counts);
        }
    }
    return best;
}

/* The best few of many random inputs. */
struct choice {
    int room;
    int count;
    struct input_name names[RUNS_WITHOUT];
    int scores[RUNS_WITHOUT];
};

static void choose(struct choice *choice, struct input_name name, int score)
{
    int slot = choice->count;

    if (slot == choice->room) {
        slot = 0;
        for (int i = 1; i < choice->count; i++)
            slot = choice->scores[i] < choice->scores[slot] ? i : slot;
        if (choice->scores[slot] >= score)
            return;
    } else {
        choice->count++;
    }
    choice->names[slot] = name;
    choice->scores[slot] = score;
}

static void plan_test(struct hunt *hunt, int event)
{
    struct work *work = hunt->work;
    struct arena_mark mark = work_mark(work);
    int64_t last_tick = work_ticks(work) + DRAW_TICKS;
    uint64_t of_failure = hunt->observations[0].events;
    struct choice choices[] = {{.room = RUNS_WITHOUT}, {.room = RUNS_WITH}, {.room = RUNS_WITH}};

    for (int i = 0; i < DRAWS && work_ticks(work) < last_tick; i++, work_rewind(work, mark)) {
        struct input_name name = plan_draw_input(hunt);
        struct solved input = record_load(hunt, &name);
        uint64_t events = solve_for_events(work, &input);
        int count = __builtin_popcountll(events);
        int shared = __builtin_popcountll(events & of_failure);

        if (!(events >> event & 1))
            choose(&choices[0], name, MAX_EVENTS * shared + count);
        else if (i % 4 < 2)
            choose(&choices[1], name, -count);
        else
            choose(&choices[2], name, 3 * shared - count);
    }
    for (size_t side = 0; side < COUNT_OF(choices); side++)
        for (int i = 0; i < choices[side].count; i++)
            plan_add(hunt, choices[side].names[i]);
}

static bool is_convincing(struct event_counts counts)
{
    enum { FEWEST_WRONG = 3, FEWEST_WITHOUT = 8 };

    return counts.wrong_with >= FEWEST_WRONG && counts.right_without >= FEWEST_WITHOUT &&
           chance_of(counts) < 1e-4;
}

bool event_think(struct hunt *hunt)
{
    struct explaining *explaining = &hunt->explaining;
    bool has_hint = explaining->suspects.count > 0 && explaining->suspects.fit != FIT_LOOSE;
    int event = best_event(hunt);

    if (has_hint || event == NO_EVENT || !plan_can_add(hunt) ||
        explaining->event_tests >= MOST_TESTS ||
        (explaining->tested_events >> event & 1 && is_convincing(count_runs(hunt, event))))
        return false;
    explaining->event_tests++;
    explaining->tested_events |= UINT64_C(1) << event;
    explaining->runs_before_test = hunt->observation_count;
    plan_test(hunt, event);
    return false;
}

struct first_step {
    struct tracer tracer;
    const struct observation *failure;
    uint64_t event;
    struct clues *clues;
};

static void note_step(struct tracer *tracer, int64_t round, uint64_t events)
{
    struct first_step *search = (struct first_step *)tracer;

    (void)round;
    if (events & search->event && search->clues->event_step < 0)
        search->clues->event_step = tracer->total - 1;
}

/* Starts at the first wrong case. */
static void find_first_step(struct work *work, void *context)
{
    struct first_step *search = context;
    const struct solved *solved = &search->failure->solved;
    int first = outcomes_first_wrong(search->failure->outcomes, solved->input.count);

    for (int i = 0; i < solved->input.count && search->clues->event_step < 0; i++) {
        int index = (i + (first > 0 ? first : 0)) % solved->input.count;

        search->clues->event_case = index + 1;
        trace_case(work, solved, index, (struct wrong_model){0}, &search->tracer);
    }
}

static const char *describe(struct work *work, const char *what, struct event_counts counts,
                            enum language language)
{
    int with = counts.wrong_with + counts.right_with;
    int without = counts.wrong_without + counts.right_without;

    if (counts.wrong_without)
        return work_printf(
            work,
            SAY(language,
                "Wrong on %d of the %d inputs in which %s, and on only %d of the other %d.",
                "%3$s 입력 %2$d개 중 %1$d개에서 틀렸고, 나머지 %5$d개 중에서는 %4$d개만 틀렸습니다."),
            counts.wrong_with, with, what, counts.wrong_without, without);
    return work_printf(
        work,
        SAY(language, "Wrong on %d of the %d inputs in which %s, and on none of the other %d.",
            "%3$s 입력 %2$d개 중 %1$d개에서 틀렸고, 나머지 %4$d개에서는 모두 맞았습니다."),
        counts.wrong_with, with, what, without);
}

void event_add_clue(struct hunt *hunt, enum language language, struct clues *clues)
{
    enum { FEWEST_FRESH_RUNS = 8 };
    const struct explaining *explaining = &hunt->explaining;
    int event = best_event(hunt);

    if (event == NO_EVENT || !(explaining->tested_events >> event & 1) ||
        hunt->observation_count < explaining->runs_before_test + FEWEST_FRESH_RUNS ||
        !is_convincing(count_runs(hunt, event)))
        return;
    clues->event = &hunt->problem->builtin->events[event];
    clues->event_counts = count_runs(hunt, event);
    clues->messages[CLUE_EVENT] = describe(hunt->work, phrase_in(clues->event->what, language),
                                           clues->event_counts, language);
    clues->event_step = -1;
    work_try_within(hunt->work, (struct work_budget){.ticks = STEP_TICKS}, find_first_step,
                    &(struct first_step){
                        {.count = note_step}, &hunt->observations[0], UINT64_C(1) << event, clues});
}
