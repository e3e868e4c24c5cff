/* What a program's wrong answers have in common. The first pattern that holds is the clue. */
#include <inttypes.h>

#include "hunt/explain.h"

enum { FEWEST_CASES = 4 };

struct pattern {
    struct work *work;
    enum language language;
    struct answers answers;
    struct answer first; /* the failure's first wrong answer */
    const char *printed; /* as the program wrote it */
};

static bool is_like_first(const struct pattern *pattern, const struct answer *answer)
{
    return outcome_same_answer(answer->outcome, pattern->first.outcome);
}

static const char *always_the_same(const struct pattern *pattern)
{
    if (!observations_are_constant(&pattern->answers))
        return NULL;
    return work_printf(
        pattern->work,
        SAY(pattern->language,
            "You print %s whatever the input. Check that you read it, and that what "
            "you work out reaches the line that prints.",
            "어떤 입력에도 %s만 출력합니다. 입력을 제대로 읽는지, 계산한 값이 출력까지 "
            "전달되는지 확인하세요."),
        pattern->printed);
}

static const char *one_for_another(const struct pattern *pattern)
{
    int count = 0;

    for (int i = 0; i < pattern->answers.count; i++) {
        const struct answer *answer = &pattern->answers.items[i];
        bool same_question = text_equals(answer->expected, pattern->first.expected);

        if (same_question ? !is_like_first(pattern, answer) : !answer->outcome.right)
            return NULL;
        count += same_question;
    }
    if (count < FEWEST_CASES)
        return NULL;
    return work_printf(pattern->work,
                       SAY(pattern->language,
                           "You print %s whenever the answer is %s, and are right otherwise.",
                           "답이 %2$s일 때마다 출력이 %1$s이고, 그 밖에는 모두 맞습니다."),
                       pattern->printed, text_excerpt(pattern->first.expected).string);
}

/* Whether every wrong answer passes a test, and there are enough of them with other right answers.
 */
static bool holds_when_wrong(const struct pattern *pattern,
                             bool (*test)(const struct pattern *, const struct answer *))
{
    int others = 0;

    for (int i = 0; i < pattern->answers.count; i++) {
        const struct answer *answer = &pattern->answers.items[i];

        if (answer->outcome.right)
            continue;
        if (!test(pattern, answer))
            return false;
        others += !text_equals(answer->expected, pattern->first.expected);
    }
    return others >= FEWEST_CASES;
}

static const char *one_wrong_answer(const struct pattern *pattern)
{
    if (!holds_when_wrong(pattern, is_like_first))
        return NULL;
    return work_printf(pattern->work,
                       SAY(pattern->language, "Whenever your answer is wrong, it is %s.",
                           "답이 틀릴 때의 출력은 항상 %s입니다."),
                       pattern->printed);
}

/* By how much an answer is too large; 0 if it is no integer. */
static int64_t excess_of(const struct answer *answer)
{
    int64_t right;
    int64_t excess;

    if (answer->outcome.kind != OUTCOME_INTEGER || !text_to_integer(answer->expected, &right) ||
        __builtin_sub_overflow(answer->outcome.integer, right, &excess) || excess == INT64_MIN)
        return 0;
    return excess;
}

static bool is_off_like_first(const struct pattern *pattern, const struct answer *answer)
{
    return excess_of(answer) == excess_of(&pattern->first);
}

static const char *one_distance(const struct pattern *pattern)
{
    int64_t excess = excess_of(&pattern->first);
    enum language language = pattern->language;

    if (excess == 0 || !holds_when_wrong(pattern, is_off_like_first))
        return NULL;
    return work_printf(
        pattern->work,
        SAY(language, "Whenever your answer is wrong, it is exactly %" PRId64 " too %s.",
            "답이 틀릴 때는 항상 정답보다 정확히 %" PRId64 "만큼 %s."),
        excess > 0 ? excess : -excess,
        excess > 0 ? SAY(language, "large", "큽니다") : SAY(language, "small", "작습니다"));
}

static const char *describe_answers(struct hunt *hunt, enum language language)
{
    static const char *(*const patterns[])(const struct pattern *) = {
        always_the_same, one_for_another, one_wrong_answer, one_distance};
    const struct solved *input = &hunt->observations[0].solved;
    const struct outcome *outcomes = hunt->observations[0].outcomes;
    int index = outcomes ? outcomes_first_wrong(outcomes, input->input.count) : -1;
    const struct text *printed =
        index >= 0 ? answers_in(hunt->work, input, buffer_text(&hunt->failure.output)) : NULL;
    const char *no_answer = hunt->problem->builtin ? hunt->problem->builtin->no_answer : NULL;
    const char *message = NULL;

    /* Equal hashes of two tours mean only that they have the same kind of fault. */
    if (!printed || printed[index].size == 0 || (no_answer && !text_is(printed[index], no_answer)))
        return NULL;

    struct pattern pattern = {
        .work = hunt->work,
        .language = language,
        .answers =
            observations_list_answers(hunt->work, hunt->observations, hunt->observation_count),
        .printed = work_printf(hunt->work, "%s", text_excerpt(printed[index]).string),
    };
    pattern.first = pattern.answers.items[index];
    for (size_t i = 0; i < COUNT_OF(patterns) && !message && !pattern.answers.unanswered_runs; i++)
        message = patterns[i](&pattern);
    return message;
}

static const char *describe_hardly_ever_right(const struct hunt *hunt, enum language language)
{
    enum { FEWEST_RUNS = 10, ONE_IN = 10 };
    int count = hunt->observation_count;
    int wrong = observations_count_wrong(hunt->observations, count);

    if (count < FEWEST_RUNS || ONE_IN * (count - wrong) > count)
        return NULL;
    return work_printf(
        hunt->work,
        SAY(language,
            "You fail %d of the %d inputs tried, so this is no corner case. Look at "
            "the code that nearly every input runs.",
            "시도한 입력 %2$d개 중 %1$d개에서 틀렸으므로 특수한 경우의 문제가 아닙니다. "
            "거의 모든 입력이 거치는 코드를 살펴보세요."),
        wrong, count);
}

void constant_add_clue(struct hunt *hunt, enum language language, struct clues *clues)
{
    const char *message = describe_answers(hunt, language);

    if (!message && !clues->messages[CLUE_LATE_CRASH])
        message = describe_hardly_ever_right(hunt, language);
    clues->messages[CLUE_CONSTANT] = message;
}
