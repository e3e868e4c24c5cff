#include "judge/observation.h"

#include "input/token.h"

static int count_answered(struct work *work, const struct input *input, struct text output)
{
    enum { TOKENS_IN_A_LINE = 3 }; /* Case #x: y */
    int tokens = 0;

    while (tokens < TOKENS_IN_A_LINE * input->count && token_next(work, &output).size)
        tokens++;
    return tokens / TOKENS_IN_A_LINE;
}

struct observation observe(struct work *work, const struct solved *solved,
                           const struct judgement *judgement)
{
    struct observation observation = {.solved = *solved, .verdict = judgement->verdict};

    if (!solved->problem->builtin) {
        struct outcome *outcome = work_alloc(work, 1, sizeof *outcome);

        *outcome = outcome_of_token(solved->problem, text_trim(judgement->output));
        outcome->right = judgement->verdict == VERDICT_AC;
        observation.outcomes = verdict_is_abnormal(judgement->verdict) ? NULL : outcome;
        return observation;
    }
    if (verdict_is_abnormal(judgement->verdict)) {
        if (judge_output(work, solved, judgement->output).verdict == VERDICT_AC)
            observation.answered = solved->input.count;
        return observation;
    }
    observation.outcomes = outcomes_of(work, solved, judgement->output);
    if (judgement->verdict == VERDICT_WA)
        observation.slip = slip_in(work, solved, judgement->output, observation.outcomes);
    if (slips[observation.slip].stops_short)
        observation.answered = count_answered(work, &solved->input, judgement->output);
    return observation;
}

void observation_measure(struct work *work, struct observation *observation)
{
    int64_t before = work_ticks(work);

    observation->events = solve_for_events(work, &observation->solved);
    observation->right_ticks = work_ticks(work) - before;
}

int observations_count_wrong(const struct observation *observations, int count)
{
    int wrong = 0;

    for (int i = 0; i < count; i++)
        wrong += observation_is_wrong(&observations[i]);
    return wrong;
}

struct answers observations_list_answers(struct work *work, const struct observation *observations,
                                         int count)
{
    struct answers answers = {.runs = count};
    struct buffer items = buffer_start(work);

    for (const struct observation *run = observations; run != observations + count; run++) {
        struct text rest = run->solved.output;

        answers.unanswered_runs += !run->outcomes;
        for (int index = 0; run->outcomes && index < run->solved.input.count; index++) {
            struct answer answer = {next_right_answer(&run->solved, &rest), run->outcomes[index]};

            if (answer.outcome.right) {
                answer.outcome = outcome_of_token(run->solved.problem, answer.expected);
                answer.outcome.right = true;
            }
            buffer_add_text(&items, BYTES_OF(answer));
            answers.count++;
        }
    }
    answers.items = (struct answer *)items.data;
    return answers;
}

bool observations_are_constant(const struct answers *answers)
{
    enum { SEVERAL = 8 };

    for (int i = 1; i < answers->count; i++)
        if (!outcome_same_answer(answers->items[i].outcome, answers->items[0].outcome))
            return false;
    return answers->runs >= SEVERAL && (answers->count == 0 || answers->unanswered_runs == 0);
}
