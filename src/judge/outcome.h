/* What an output says about each case, in a form that lets two wrong outputs be compared. */
#ifndef GAVEL_JUDGE_OUTCOME_H
#define GAVEL_JUDGE_OUTCOME_H

#include "judge/solve.h"

struct outcome {
    bool right;
    bool uncertain; /* it is a wrong model's, and a program with that mistake may differ here */
    /* The answer, if it is wrong: */
    enum outcome_kind { OUTCOME_OTHER, OUTCOME_INTEGER, OUTCOME_REAL, OUTCOME_KINDS } kind;
    union {
        int64_t integer;
        double real;
        uint64_t hash; /* of its token, or where many answers are right, of the kind of fault that
                        * the checker finds in it */
    };
};

/* A token as an answer, with no regard to whether it is right. */
struct outcome outcome_of_token(const struct problem *problem, struct text token);

/* Whether two answers are the same, real numbers within a tolerance. */
bool outcome_same_answer(struct outcome a, struct outcome b);

/* Takes the next case's answer from the rest of the right output. Where a problem has no format,
 * here and below, the whole output is its one answer. */
struct text next_right_answer(const struct solved *solved, struct text *rest);

/* One answer for each case, empty where a label stands alone. NULL if the output has another
 * shape. */
struct text *answers_in(struct work *work, const struct solved *solved, struct text output);

/* One for each case, or NULL likewise. */
struct outcome *outcomes_of(struct work *work, const struct solved *solved, struct text output);

/* NULL stands for a run without usable output: wrong from its first case on, and like only another
 * such run. */
bool outcomes_alike(const struct outcome *a, const struct outcome *b, int count);

/* Whether a program is right and wrong in the same cases as a model, but for uncertain ones. */
bool outcomes_fail_alike(const struct outcome *model, const struct outcome *program, int count);

/* The first wrong case, from 0, or -1. */
int outcomes_first_wrong(const struct outcome *outcomes, int count);

#endif
