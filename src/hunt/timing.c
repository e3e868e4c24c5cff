/* Tells a program that hangs from one that is slow, and says what a slow one's time grows with. */
#include <inttypes.h>
#include <math.h>

#include "hunt/explain.h"
#include "hunt/numbers.h"
#include "judge/simplify.h"

enum { SHORTEST_TIMED_MS = 8 };

/* Shrinking stays near the inputs that time out. Growth shows only in some far below those. */
bool timing_think(struct hunt *hunt)
{
    enum { LARGEST_INPUT = 16 * 1024, MOST_HALVINGS = 20 };

    if (hunt->explaining.is_timed || hunt->observations[0].solved.raw.size > LARGEST_INPUT)
        return false;
    hunt->explaining.is_timed = true;
    for (int times = MOST_HALVINGS; times > 0; times--)
        plan_add_if_legal(hunt, (struct input_name){INPUT_HALVED, .number = times});
    return false;
}

void timing_record(struct hunt *hunt, enum phase phase, const struct solved *input,
                   const struct result *result, const struct judgement *judgement)
{
    struct timing *timing = &hunt->timing;
    int64_t ms = result->time_ns / NS_PER_MS;

    timing->has_wrong_answer |= judgement->verdict == VERDICT_WA;
    if (verdict_is_abnormal(judgement->verdict) || result->time_ns == TIME_UNKNOWN)
        return;
    if (timing->fastest_ns == TIME_UNKNOWN || result->time_ns < timing->fastest_ns)
        timing->fastest_ns = result->time_ns;
    if (phase == PHASE_SHRINK && result->time_ns > hunt->options.time_limit_ns / 2)
        timing->is_slow = true;
    if (ms < SHORTEST_TIMED_MS)
        return;

    /* One run is kept for each range of times, two ranges to a doubling. */
    int doublings = 63 - __builtin_clzll((uint64_t)(ms / SHORTEST_TIMED_MS));
    int slot = 2 * doublings + (2 * ms >= 3 * ((int64_t)SHORTEST_TIMED_MS << doublings));
    timing->runs[slot < TIMED_RUNS ? slot : TIMED_RUNS - 1] = (struct timed_run){
        result->time_ns,
        {
            [MEASURE_NUMBERS] = numbers_in(hunt->work, input->raw).sum,
            [MEASURE_ANSWER] = numbers_in(hunt->work, input->output).sum,
            [MEASURE_SIZE] = (int64_t)input->raw.size,
        },
    };
}

/* No method that a learner would hand in needs a second for so little input and so small a result.
 */
bool timing_shows_hang(const struct hunt *hunt)
{
    enum { LONGEST_INPUT = 400, LARGEST_NUMBER = 1000000, LARGEST_GAIN = 10000 };
    const struct solved *input = &hunt->observations[0].solved;

    if (hunt->timing.is_slow || input->raw.size > LONGEST_INPUT)
        return false;

    int64_t largest = numbers_in(hunt->work, input->raw).largest;
    return largest <= LARGEST_NUMBER &&
           numbers_in(hunt->work, input->output).largest <= largest + LARGEST_GAIN;
}

/* A straight line through the logarithms of the times and of one measure. */
struct growth {
    double power;
    double fit; /* R squared; 0 if the runs are too few or too alike */
};

static struct growth fit_growth(const struct timing *timing, enum measure measure)
{
    enum { FEWEST_RUNS = 4 };
    double n = 0, x = 0, y = 0, xx = 0, xy = 0, yy = 0;

    for (const struct timed_run *run = timing->runs; run != timing->runs + TIMED_RUNS; run++) {
        /* What the fastest run takes is the cost of starting. */
        if (run->measures[measure] <= 0 || run->time_ns <= 2 * timing->fastest_ns)
            continue;

        double size = log((double)run->measures[measure]);
        double time = log((double)(run->time_ns - timing->fastest_ns));
        n += 1, x += size, y += time;
        xx += size * size, xy += size * time, yy += time * time;
    }
    xx = n * xx - x * x, xy = n * xy - x * y, yy = n * yy - y * y;
    if (n < FEWEST_RUNS || xx < 1e-6 || xy <= 0 || yy <= 0)
        return (struct growth){0};
    return (struct growth){xy / xx, xy * xy / (xx * yy)};
}

static const char *name_measure(const struct hunt *hunt, enum measure measure,
                                enum language language)
{
    const struct solved *input = &hunt->observations[0].solved;
    const char *name = input_token_name(hunt->work, &input->input,
                                        numbers_in(hunt->work, input->raw).largest_token);

    if (measure == MEASURE_SIZE)
        return SAY(language, "the length of the input", "입력의 길이");
    if (measure == MEASURE_ANSWER)
        return SAY(language, "the answer", "답의 크기");
    return name ? name : SAY(language, "the numbers in the input", "입력에 있는 수의 크기");
}

/* A sentence that starts with a space, or the empty string. */
static const char *describe_growth(const struct hunt *hunt, enum language language)
{
    struct growth best = {.fit = 0.95};
    const char *name = NULL;

    for (enum measure measure = 0; measure < MEASURES; measure++) {
        struct growth growth = fit_growth(&hunt->timing, measure);

        if (growth.fit > best.fit) {
            best = growth;
            name = name_measure(hunt, measure, language);
        }
    }
    if (!name)
        return "";
    if (fabs(best.power - 1) < 0.25)
        return work_printf(hunt->work,
                           SAY(language, " The time grows in step with %s.",
                               " 실행 시간이 %s에 비례해 늘어납니다."),
                           name);
    return work_printf(hunt->work,
                       SAY(language, " The time grows like %s to the power %.1f.",
                           " 실행 시간이 %s의 %.1f제곱에 비례해 늘어납니다."),
                       name, best.power);
}

static bool has_long_run(const struct hunt *hunt)
{
    const struct timing *timing = &hunt->timing;

    for (int i = 0; i < TIMED_RUNS; i++)
        if (timing->runs[i].time_ns - timing->fastest_ns > hunt->options.time_limit_ns / 10)
            return true;
    return false;
}

static const char *describe_hang(const struct hunt *hunt, enum language language)
{
    size_t values = count_tokens(hunt->observations[0].solved.raw);

    if (hunt->failure.verdict == VERDICT_MLE)
        return work_printf(
            hunt->work,
            SAY(language,
                "It runs out of memory on an input of only %zu values. Look for a recursion that "
                "never ends, a queue that only grows, or a table that is far too large.",
                "값이 %zu개뿐인 입력에서도 메모리가 모자랍니다. 끝나지 않는 재귀, 계속 커지기만 "
                "하는 큐, 지나치게 큰 배열이 있는지 찾아보세요."),
            values);
    return work_printf(
        hunt->work,
        SAY(language,
            "It does not end on an input of only %zu values, so more time will not help. Look "
            "for a loop whose condition stays true, or a queue that never empties.",
            "값이 %zu개뿐인 입력에서도 끝나지 않으므로 시간을 늘려도 소용없습니다. 조건이 계속 "
            "참인 반복문이나 비지 않는 큐가 있는지 찾아보세요."),
        values);
}

void timing_add_clue(struct hunt *hunt, enum language language, struct clues *clues)
{
    enum verdict verdict = hunt->failure.verdict;

    if ((verdict == VERDICT_TLE || verdict == VERDICT_MLE) && timing_shows_hang(hunt))
        clues->messages[CLUE_HANG] = describe_hang(hunt, language);
    if (verdict != VERDICT_TLE || clues->messages[CLUE_HANG])
        return;

    const char *growth = describe_growth(hunt, language);
    if (!*growth && !hunt->timing.is_slow && !has_long_run(hunt))
        return;
    clues->messages[CLUE_SLOW] = work_printf(
        hunt->work, "%s%s",
        hunt->timing.has_wrong_answer
            ? SAY(language, "The program is slow, and some of its finished answers are wrong too.",
                  "프로그램이 느리고, 끝까지 실행된 답 중에도 틀린 것이 있습니다.")
            : SAY(language, "Every finished answer is right, but the program is too slow.",
                  "끝까지 실행된 답은 모두 맞지만, 프로그램이 너무 느립니다."),
        growth);
}
