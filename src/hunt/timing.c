/* Tells a program that hangs from one that is slow, and says how long a slow one took at a few
 * sizes. */
#include "hunt/explain.h"
#include "hunt/numbers.h"
#include "judge/simplify.h"

/* Shrinking stays near the inputs that time out. Growth shows only in some far below those. */
bool timing_think(struct hunt *hunt)
{
    enum { LARGEST_INPUT = 16 * 1024, MOST_HALVINGS = 20, LARGE_NUMBER = 1000 };
    struct text raw = hunt->observations[0].solved.raw;

    if (hunt->explaining.is_timed || hunt->timing.measure == MEASURE_COUNT ||
        raw.size > LARGEST_INPUT || numbers_largest(hunt->work, raw) < LARGE_NUMBER)
        return false;
    hunt->explaining.is_timed = true;
    for (int times = MOST_HALVINGS; times > 0; times--)
        plan_add_if_legal(hunt, (struct input_name){INPUT_HALVED, .number = times});
    return false;
}

static int64_t size_of(const struct hunt *hunt, enum measure measure, const struct test *test,
                       struct text raw)
{
    if (measure == MEASURE_COUNT)
        return test->count;
    return measure == MEASURE_LARGEST ? numbers_largest(hunt->work, raw)
                                      : (int64_t)count_tokens(raw);
}

void timing_record(struct hunt *hunt, enum phase phase, const struct pending *pending,
                   const struct result *result, const struct judgement *judgement)
{
    struct timing *timing = &hunt->timing;
    const struct input_name *name = &pending->name;
    enum measure measure = phase == PHASE_EXPLAIN && name->kind == INPUT_HALVED ? MEASURE_LARGEST
                           : phase == PHASE_SEARCH && name->test.is_resized     ? MEASURE_COUNT
                                                                                : MEASURE_VALUES;

    timing->has_wrong_answer |= judgement->verdict == VERDICT_WA;
    if (verdict_is_abnormal(judgement->verdict) || result->time_ns == TIME_UNKNOWN)
        return;
    if (timing->fastest_ns == TIME_UNKNOWN || result->time_ns < timing->fastest_ns)
        timing->fastest_ns = result->time_ns;
    if (phase == PHASE_SHRINK && result->time_ns > hunt->options.time_limit_ns / 2)
        timing->is_slow = true;
    if (measure > timing->measure) {
        timing->measure = measure;
        memset(timing->runs, 0, sizeof timing->runs);
    }

    int64_t size =
        measure == timing->measure ? size_of(hunt, measure, &name->test, pending->input.raw) : 0;
    struct timed_run *run = &timing->runs[63 - __builtin_clzll((uint64_t)size | 1)];
    if (size > 0 && result->time_ns >= run->time_ns)
        *run = (struct timed_run){size, result->time_ns};
}

/* No method that a learner would hand in needs a second for so little input and so small a result.
 * But a problem's limits may be small just because a plain method does. */
bool timing_shows_hang(const struct hunt *hunt)
{
    enum { LONGEST_INPUT = 400, LARGEST_NUMBER = 1000000, LARGEST_GAIN = 10000 };
    const struct solved *input = &hunt->observations[0].solved;

    if (hunt->timing.is_slow || hunt->failure.source.kind == TEST_FULL ||
        input->raw.size > LONGEST_INPUT)
        return false;

    int64_t largest = numbers_largest(hunt->work, input->raw);
    return largest <= LARGEST_NUMBER &&
           numbers_largest(hunt->work, input->output) <= largest + LARGEST_GAIN;
}

static struct times collect_times(const struct hunt *hunt)
{
    const struct timing *timing = &hunt->timing;
    struct times times = {timing->measure, .limit_ns = hunt->options.time_limit_ns};

    times.failing_size =
        size_of(hunt, timing->measure, &hunt->failure.source, hunt->observations[0].solved.raw);
    for (const struct timed_run *run = timing->runs; run != timing->runs + TIMED_RUNS; run++) {
        if (!run->size || run->size >= times.failing_size)
            continue;
        if (times.count == COUNT_OF(times.runs))
            memmove(times.runs, times.runs + 1, (size_t)--times.count * sizeof *run);
        times.runs[times.count++] = *run;
    }
    return times;
}

/* What the fastest run takes is the cost of starting. */
static bool has_long_run(const struct hunt *hunt)
{
    const struct timing *timing = &hunt->timing;
    int64_t long_ns = hunt->options.time_limit_ns / (timing->measure == MEASURE_VALUES ? 10 : 100);

    for (int i = 0; i < TIMED_RUNS; i++)
        if (timing->runs[i].time_ns - timing->fastest_ns > long_ns)
            return true;
    return false;
}

/* A sentence that starts with a space, or the empty string. */
static const char *describe_times(struct work *work, const struct times *times,
                                  enum language language)
{
    enum { MOST_SAID = 3 };
    static const struct phrase measures[MEASURES] = {
        [MEASURE_VALUES] = {"the number of values in the input", "입력에 있는 값의 개수"},
        [MEASURE_LARGEST] = {"the largest number in the input", "입력에서 가장 큰 수"},
        [MEASURE_COUNT] = {"the size of the input", "입력의 크기"},
    };
    struct buffer out = buffer_start(work);

    if (!times->count)
        return "";
    buffer_printf(&out, SAY(language, " By %s, it took", " %s에 따른 실행 시간은"),
                  phrase_in(measures[times->measure], language));
    for (int i = times->count > MOST_SAID ? times->count - MOST_SAID : 0; i < times->count; i++)
        buffer_printf(&out, SAY(language, " %.2f s at %s,", " %2$s일 때 %1$.2f초,"),
                      (double)times->runs[i].time_ns / NS_PER_S,
                      with_commas(work, times->runs[i].size));
    buffer_printf(&out, SAY(language, " and over %g s at %s.", " %2$s일 때 %1$g초 초과입니다."),
                  (double)times->limit_ns / NS_PER_S, with_commas(work, times->failing_size));
    return buffer_string(&out);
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

    if (!hunt->timing.is_slow && !has_long_run(hunt))
        return;
    clues->times = collect_times(hunt);
    clues->messages[CLUE_SLOW] = work_printf(
        hunt->work, "%s%s",
        hunt->timing.has_wrong_answer
            ? SAY(language, "The program is slow, and some of its finished answers are wrong too.",
                  "프로그램이 느리고, 끝까지 실행된 답 중에도 틀린 것이 있습니다.")
            : SAY(language, "Every finished answer is right, but the program is too slow.",
                  "끝까지 실행된 답은 모두 맞지만, 프로그램이 너무 느립니다."),
        describe_times(hunt->work, &clues->times, language));
}
