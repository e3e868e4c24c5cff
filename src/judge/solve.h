/* Running a problem's solvers on a whole input, and judging an output for it. */
#ifndef GAVEL_JUDGE_SOLVE_H
#define GAVEL_JUDGE_SOLVE_H

#include "problems/checker.h"

/* An input that is known to be legal, with its right output. */
struct solved {
    const struct problem *problem;
    struct input input; /* for a folder, this holds only a count of one case */
    struct text raw;    /* the text that it was read from; empty if it came as JSON */
    struct text output;
    const char *description;        /* of a full-size test: "n = 100,000, …"; else NULL */
    const struct test_rules *rules; /* for a folder's test that has its own; else NULL */
};

/* Runs the fast solver, which may still reject the input. */
struct solved solve_input(struct work *work, const struct problem *problem, struct input input);

/* Reads decoded raw text, and solves it. */
struct solved solve_raw(struct work *work, const struct problem *problem, struct text raw);

/* Runs the model with the right rules, and returns its output. `tracer` may be NULL. */
struct text solve_by_model(struct work *work, const struct solved *solved, struct tracer *tracer);

/* The events of the model's run on all of the cases: a bit for each row of the problem's table. */
uint64_t solve_for_events(struct work *work, const struct solved *solved);

typedef struct judgement judge_fn(struct work *work, const struct solved *solved,
                                  struct text output);

/* Decodes an output and judges it. Any bytes get a verdict: what cannot be decoded is wrong. */
struct judgement judge_bytes(struct work *work, const struct solved *solved, struct text bytes,
                             judge_fn *judge_decoded);

/* The same with a built-in problem's checker. */
judge_fn judge_output;

/* Runs a task that gives a problem a text of our own making. False if the text is illegal, or if a
 * folder's program fails on it, which comes to the same. */
bool try_if_legal(struct work *work, void (*task)(struct work *, void *), void *context);

#endif
