/* The failure's twin: the nearest legal input that the program gets right. We run the program on
 * the failure's neighbours, nearest first. The first plan is run whole even if its first input is a
 * twin, since inputs this near are also the best test of a suspect or an event. */
#include "hunt/explain.h"
#include "judge/neighbour.h"

enum { LARGEST_INPUT = 16 * 1024, MOST_CONSIDERED = 2000, RUNS_IN_A_PLAN = 24 };

/* The events that the failure has and this run lacks. */
static uint64_t lost_events(const struct hunt *hunt, int index)
{
    const struct observation *run = &hunt->observations[index];

    return run->right_ticks ? hunt->observations[0].events & ~run->events : 0;
}

/* The index of the twin's observation, or 0. Of several, the one that loses the fewest events says
 * most, so long as it loses any. */
static int find_twin(const struct hunt *hunt)
{
    int twin = 0;
    int fewest = INT32_MAX;

    for (int i = 1; i < hunt->observation_count; i++) {
        int lost = lost_events(hunt, i) ? __builtin_popcountll(lost_events(hunt, i)) : MAX_EVENTS;

        if (hunt->input_names[i].kind == INPUT_NEIGHBOUR &&
            !observation_is_wrong(&hunt->observations[i]) && lost < fewest) {
            twin = i;
            fewest = lost;
        }
    }
    return twin;
}

bool twin_think(struct hunt *hunt)
{
    struct explaining *explaining = &hunt->explaining;
    struct text raw = hunt->observations[0].solved.raw;

    if (raw.size > LARGEST_INPUT || explaining->neighbours >= MOST_CONSIDERED ||
        explaining->neighbours >= count_neighbours(raw) || explaining->planned >= RUNS_IN_A_PLAN ||
        find_twin(hunt) || !plan_can_add(hunt))
        return false;

    plan_add_if_legal(hunt,
                      (struct input_name){INPUT_NEIGHBOUR, .number = explaining->neighbours++});
    return true;
}

/* A sentence that starts with a space, or the empty string if the twin differs in too many ways. */
static const char *describe_loss(const struct hunt *hunt, uint64_t lost, enum language language)
{
    struct buffer out = buffer_start(hunt->work);
    int count = __builtin_popcountll(lost);

    if (count == 0 || count > 2)
        return "";
    buffer_add(&out, SAY(language, " Of the two, only the failing input is one in which ",
                         " 두 입력 중 틀린 쪽만 "));
    for (; lost; lost &= lost - 1) {
        buffer_add(&out,
                   phrase_in(hunt->problem->builtin->events[__builtin_ctzll(lost)].what, language));
        buffer_add(&out, --count ? SAY(language, ", and in which ", " 입력이자 ")
                                 : SAY(language, ".", " 입력입니다."));
    }
    return buffer_string(&out);
}

static const char *describe_place(struct work *work, const struct neighbour *twin,
                                  enum language language)
{
    if (!twin->letter)
        return work_printf(work, SAY(language, "value %d", "%d번째 값"), twin->place);
    if (twin->place == 1)
        return work_printf(work, SAY(language, "character %d", "%d번째 글자"), twin->letter);
    return work_printf(work,
                       SAY(language, "character %d of value %d", "%2$d번째 값의 %1$d번째 글자"),
                       twin->letter, twin->place);
}

void twin_add_clue(struct hunt *hunt, enum language language, struct clues *clues)
{
    const struct solved *failure = &hunt->observations[0].solved;
    int index = find_twin(hunt);
    struct work *work = hunt->work;

    if (!index)
        return;

    struct neighbour twin = neighbour_numbered(work, failure->raw, hunt->input_names[index].number);
    const char *name = input_token_name(work, &failure->input, twin.token);
    const char *named = name ? work_printf(work, SAY(language, " (%s)", "(%s)"), name) : "";
    const char *change =
        work_printf(work,
                    SAY(language, "With %s instead of %s as %s of line %d%s, you are right.",
                        "%4$d번째 줄의 %3$s%5$s만 %2$s 대신 %1$s인 입력에서는 맞습니다."),
                    text_excerpt(twin.after).string, text_excerpt(twin.before).string,
                    describe_place(work, &twin, language), twin.line, named);
    clues->twin = twin.raw;
    clues->messages[CLUE_TWIN] =
        work_printf(work, "%s%s", change, describe_loss(hunt, lost_events(hunt, index), language));
}
