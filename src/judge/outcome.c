#include "judge/outcome.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "input/token.h"

static bool take_label(struct work *work, struct text *rest, int number)
{
    char label[16];

    snprintf(label, sizeof label, "#%d:", number);
    return text_is_nocase(token_next(work, rest), "case") && text_is(token_next(work, rest), label);
}

struct text next_right_answer(const struct solved *solved, struct text *rest)
{
    struct text all = text_trim(*rest);

    if (solved->problem->builtin)
        return checker_next_answer(rest);
    rest->size = 0;
    return all;
}

struct text *answers_in(struct work *work, const struct solved *solved, struct text output)
{
    const struct input *input = &solved->input;
    struct text *answers = work_alloc(work, (size_t)input->count, sizeof *answers);

    if (!solved->problem->builtin) {
        answers[0] = text_trim(output);
        return answers;
    }

    bool labelled = input->format->max_cases;
    for (int index = 0; index < input->count; index++) {
        if (labelled && !take_label(work, &output, index + 1))
            return NULL;

        struct text rest = output;
        struct text answer = token_next(work, &rest);
        if (!labelled && answer.size == 0)
            return NULL;
        if (labelled && text_is_nocase(answer, "case"))
            answer.size = 0;
        else
            output = rest;
        answers[index] = answer;
    }
    return token_next(work, &output).size ? NULL : answers;
}

/* A checker's complaint without its particulars: the numbers, and whatever it quotes. It is asked
 * for in English, so that the kinds are the same whatever language the learner reads. */
static uint64_t hash_kind_of_fault(struct text why)
{
    uint64_t hash = TEXT_HASH_START;
    bool quoting = false;

    for (size_t i = 0; i < why.size; i++) {
        char c = why.data[i];

        quoting ^= c == '"';
        if (!quoting && c >= 'A')
            hash = text_hash(hash, (struct text){&c, 1});
    }
    return hash;
}

struct outcome outcome_of_token(const struct problem *problem, struct text token)
{
    const struct builtin *builtin = problem->builtin;
    struct outcome outcome = {.kind = OUTCOME_OTHER};
    char plain[24];

    if (builtin && builtin->answer_type == ANSWER_REAL && text_to_real(token, &outcome.real))
        outcome.kind = OUTCOME_REAL;
    else if (token.size < sizeof plain && text_to_integer(token, &outcome.integer) &&
             snprintf(plain, sizeof plain, "%" PRId64, outcome.integer) && text_is(token, plain))
        outcome.kind = OUTCOME_INTEGER;
    else
        outcome.hash =
            text_hash(TEXT_HASH_START,
                      builtin && builtin->check ? text_from(text_excerpt(token).string) : token);
    return outcome;
}

static struct outcome outcome_of(struct work *work, const struct solved *solved, int index,
                                 struct text expected, struct text found)
{
    const struct builtin *builtin = solved->problem->builtin;

    if (text_equals_nocase(found, expected))
        return (struct outcome){.right = true};

    struct outcome outcome = outcome_of_token(solved->problem, found);
    if (!builtin->check || found.size == 0)
        return outcome;

    struct arena_mark mark = work_mark(work);
    struct buffer why = buffer_start(work);
    outcome.right = builtin->check(work, input_case(&solved->input, index), expected, found,
                                   LANGUAGE_ENGLISH, &why);
    if (outcome.kind == OUTCOME_OTHER &&
        !(builtin->no_answer && text_is(found, builtin->no_answer)))
        outcome.hash = hash_kind_of_fault(buffer_text(&why));
    work_rewind(work, mark);
    return outcome;
}

struct outcome *outcomes_of(struct work *work, const struct solved *solved, struct text output)
{
    struct text *answers = answers_in(work, solved, output);
    struct text expected = solved->output;

    if (!answers)
        return NULL;

    struct outcome *outcomes = work_alloc(work, (size_t)solved->input.count, sizeof *outcomes);
    for (int index = 0; index < solved->input.count; index++)
        outcomes[index] =
            outcome_of(work, solved, index, checker_next_answer(&expected), answers[index]);
    return outcomes;
}

bool outcome_same_answer(struct outcome a, struct outcome b)
{
    const double tolerance = 1e-6;

    if (a.kind == OUTCOME_REAL && b.kind == OUTCOME_REAL)
        return fabs(a.real - b.real) <= tolerance * fmax(1, fabs(a.real));
    return a.kind == b.kind && a.hash == b.hash;
}

static bool outcome_alike(struct outcome a, struct outcome b)
{
    return a.right || b.right ? a.right && b.right : outcome_same_answer(a, b);
}

bool outcomes_alike(const struct outcome *a, const struct outcome *b, int count)
{
    if (!a || !b)
        return a == b;
    for (int index = 0; index < count; index++)
        if (!outcome_alike(a[index], b[index]))
            return false;
    return true;
}

static bool may_fail(const struct outcome *outcomes, int count)
{
    for (int index = 0; outcomes && index < count; index++)
        if (outcomes[index].uncertain)
            return true;
    return outcomes_first_wrong(outcomes, count) >= 0;
}

bool outcomes_fail_alike(const struct outcome *model, const struct outcome *program, int count)
{
    if (!model || !program)
        return may_fail(model, count) && may_fail(program, count);
    for (int index = 0; index < count; index++)
        if (!model[index].uncertain && model[index].right != program[index].right)
            return false;
    return true;
}

int outcomes_first_wrong(const struct outcome *outcomes, int count)
{
    for (int index = 0; index < count; index++)
        if (!outcomes || !outcomes[index].right)
            return index;
    return -1;
}
