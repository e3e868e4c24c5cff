/* What each route does once its parameters are gathered. Where the command line has the same
 * operation, it is in two parts that both doors share: one does the work and returns a struct, and
 * one writes that as JSON. Those of a trace are in trace.h. */
#ifndef GAVEL_API_OPERATIONS_H
#define GAVEL_API_OPERATIONS_H

#include "api/call.h"
#include "base/json.h"
#include "judge/diagnose.h"

/* Writes the reply to `out`. */
typedef void operation_fn(struct call *call, struct buffer *out);

operation_fn operation_solve, operation_judge, operation_validate, operation_generate; /* solve.c */
operation_fn operation_diagnose;                                          /* diagnose.c */
operation_fn operation_hunt;                                              /* hunt.c */
operation_fn operation_trace;                                             /* trace.c */
operation_fn operation_submit, operation_languages, operation_precompile; /* submit.c */
operation_fn operation_run;                                               /* run.c */
operation_fn operation_judge0;                                            /* judge0/judge.c */
operation_fn operation_batch;                                             /* batch.c */
operation_fn operation_problems, operation_problem, operation_test;       /* catalogue.c */
operation_fn operation_tests, operation_mistakes, operation_file;         /* catalogue.c */
operation_fn operation_openapi;                                           /* openapi.c */

#define TAKES_ALWAYS (TAKES(LANG) | TAKES(TIME_LIMIT))

/* These three operations can also be items of a batch. */
#define TAKES_TO_SOLVE (TAKES_ALWAYS | TAKES_AN_INPUT | TAKES(FIELDS))
#define TAKES_TO_JUDGE (TAKES_ALWAYS | TAKES_AN_INPUT | TAKES(OUTPUT) | TAKES(STDERR))
#define TAKES_TO_VALIDATE (TAKES_ALWAYS | TAKES_AN_INPUT | TAKES(STRICT))

struct operation_entry {
    operation_fn *run;
    uint64_t takes;
    bool needs_problem;
    enum feature feature; /* that the problem must have; a folder's is left to a runner */
};

/* By enum operation. */
extern const struct operation_entry operations[];

/* solve.c. call_solve() is in call.h; the call says which fields of its result to write. */

void write_solved(struct buffer *out, const struct call *call, const struct solved *solved);

struct judged {
    struct solved solved;
    struct judgement judgement;
    struct diagnosis diagnosis; /* without hints for a right output */
    bool has_stderr;            /* so that there may be clues */
};

struct judged call_judge(struct call *call);
void write_judged(struct buffer *out, const struct judged *judged);

struct validated {
    const struct problem *problem;
    bool valid;
    struct solved checked; /* if it is valid; it may have no output */
    struct fault fault;    /* if it is not */
};

struct validated call_validate(struct call *call);
void write_validated(struct buffer *out, const struct validated *validated);

struct generated {
    uint32_t seed;
    enum size size;
    struct solved solved;
};

struct generated call_generate(struct call *call);
void write_generated(struct buffer *out, const struct generated *generated);

/* catalogue.c. A problem is its own struct. */

/* A page of the problems that match `search`. */
struct problem_page {
    const struct problem *const *problems;
    int from;
    int count;
    int total;
};

struct problem_page call_list_problems(struct call *call, int default_count);
void write_problems(struct buffer *out, const struct problem_page *page, enum language language);
void write_problem(struct buffer *out, const struct problem *problem, enum language language);

/* The test that call->test names. */
struct solved call_load_test(struct call *call);
void write_test(struct buffer *out, struct text name, const struct solved *solved);

/* One of a problem's known mistakes, however many ways there are to write it. */
struct known_mistake {
    const char *id; /* also the name of the test that shows it */
    const char *message;
    int form_count;
    const char **forms; /* what a trace takes as its `mistake` */
};

struct known_mistakes {
    const struct problem *problem;
    int count;
    struct known_mistake *items;
};

struct known_mistakes list_mistakes(struct work *work, const struct problem *problem,
                                    enum language language);
void write_mistakes(struct buffer *out, const struct known_mistakes *mistakes);

/* Pieces that several replies have. `key` is as in base/json.h. */
void write_answer(struct buffer *out, const char *key, const struct problem *problem,
                  struct text answer);
void write_fault(struct buffer *out, const char *key, const struct fault *fault,
                 enum language language);
void write_fault_place(struct buffer *out, const struct fault *fault);
void write_answer_schema(struct buffer *out, const char *key, const struct problem *problem);

/* The HTTP status of a fault. */
int fault_status(enum fault_code code);

#endif
