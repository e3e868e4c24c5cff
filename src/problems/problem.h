/* All that the rest of gavel knows about a problem. See docs/adding-a-problem.md. */
#ifndef GAVEL_PROBLEMS_PROBLEM_H
#define GAVEL_PROBLEMS_PROBLEM_H

#include "base/rng.h"
#include "problems/run.h"

enum answer_type {
    ANSWER_INTEGER,
    ANSWER_REAL,
    ANSWER_WORD, /* a JSON string, or null for the problem's `no_answer` */
};

enum size { SIZE_TINY, SIZE_SMALL, SIZE_LARGE, SIZE_MAXIMUM, SIZE_COUNT };

/* What a generator makes one case from. */
struct draw {
    struct work *work;
    struct rng *rng;
    enum size size;
};

/* Fills in a zeroed case. If that turns out illegal it is drawn again, which must be rare unless
 * only solving can tell. Tiny is a few dozen tokens; max is as large and hard as the limits allow.
 */
typedef void generator_fn(const struct draw *draw, void *one_case);

/* A test of the largest size, in a shape that is hard for some method. */
struct worst_case {
    const char *name; /* "worst-corridor" */
    generator_fn *generate;
};

/* Inputs that take one quantity inside the simulation (a distance, a count, a number of rounds)
 * through its range, since a sentinel, a cap or a narrow type breaks at one value of it. Each mark
 * gives a built-in test, or where an input has many cases a case of one test. Some random inputs of
 * the size `large` take any value in the range. */
struct sweep {
    const char *name; /* "distance" makes the test "sweep-distance-99" */
    int64_t min;
    int64_t max;
    const int64_t *marks; /* MARKS(99, 100, 127, 128): the values that programs break at */
    /* Like a generator_fn, for a case in which the quantity has that value and decides the answer.
     */
    void (*generate)(const struct draw *draw, int64_t value, void *one_case);
};

enum { MARKS_END = INT32_MIN };
#define MARKS(...) ((const int64_t[]){__VA_ARGS__, MARKS_END})

/* Something that a rule does in a right run. A model reports it with run_event(). */
struct event {
    const char *id;     /* "fish-turns-twice" */
    struct phrase what; /* a clause that follows "inputs in which", or that precedes "입력" */
};

enum { MAX_EVENTS = 64 };

/* Judges one case's answer, the token after its label. If that is wrong, says why in a clause that
 * a learner can act on. `expected` is our own answer. */
typedef bool checker_fn(struct work *work, const void *one_case, struct text expected,
                        struct text found, enum language language, struct buffer *why);

/* A known mistake. Rows with one id are ways to write the same mistake; they stand
 * together, and only the first has a hint. */
struct mistake {
    const char *id;     /* the name of a stored case that it fails: "trap-tie-column" */
    const void *rules;  /* RULES(.name = function): those that it replaces */
    struct phrase hint; /* "you do this. The rule is that." It follows "Likely mistake: ". */
};

#define RULES(...) (&(const struct rules){__VA_ARGS__})

/* The parts of a problem that is written in C and built into gavel. */
struct builtin {
    const struct format *format;
    enum answer_type answer_type;
    const char *no_answer;

    /* Serves requests, and has the last word on legality: a promise that takes a search or a
     * simulation to check is checked here, with place_reject(). */
    solver_fn *solve;

    /* Follows the statement, and feeds traces. Sees only inputs that `solve` has accepted. */
    solver_fn *model;
    const void *rules; /* the right ones: a struct of nothing but function pointers */
    size_t rules_size;
    const struct mistake *mistakes; /* ended by a NULL id */
    const struct event *events;     /* likewise */

    /* For a simulation, what run_board() shows: "the number of fish in each cell". */
    struct phrase board;

    checker_fn *check; /* NULL: the same tokens are right, and nothing else is */

    generator_fn *generate;
    const struct worst_case *worst_cases; /* ended by a NULL name */
    const struct sweep *sweeps;           /* likewise; NULL if there are none */

    /* Optional, for what the general shrinker cannot do by dropping elements and lowering values:
     * changes a case in the `which`th way, counting from 0. False if there are not that many. The
     * result need not be legal. */
    bool (*simplify)(struct work *work, void *one_case, int which);
};

struct problem {
    const char *id; /* also the name of its folder */
    const char *const *aliases;
    struct phrase title;
    struct phrase origin;
    int time_limit_ms; /* the original judge's */
    int memory_limit_mb;
    bool is_baekjoons; /* its programs are compiled with BOJ defined, as they are there */

    /* This is NULL for a problem that is a folder, and is the way to tell the two kinds apart. */
    const struct builtin *builtin;

    /* Only a folder sets these. */
    const struct problem_ops *ops; /* see judge/problem_ops.h */
    unsigned lacks;                /* a bit for each enum feature */
    unsigned missing;              /* a bit for each enum part */
    const char *const *part_files; /* by enum part: what each would be called; NULL if nothing */
    struct phrase defect;          /* why it cannot be used at all; NULL if it can */
    bool is_out_of_scope;          /* that defect is no fault of its own */
    const char *reference;         /* the name of its solution, if a user has brought that */
};

/* The most cases that one input can hold. */
static inline int problem_max_cases(const struct problem *problem)
{
    const struct builtin *builtin = problem->builtin;

    return builtin && builtin->format->max_cases ? builtin->format->max_cases : 1;
}

/* A bit for each of the problem's events. */
uint64_t problem_all_events(const struct problem *problem);

/* The built-in problems, ended by NULL. */
extern const struct problem *const problems[];

/* Finds one in such a list: by id, by alias, or by a title in either language that no other has.
 * Letter case, spaces, hyphens and underscores do not matter. NULL if there is none. */
const struct problem *problem_find_among(const struct problem *const *list, struct text name);

/* The same, or fails with FAULT_UNKNOWN_PROBLEM and suggests the nearest name. */
const struct problem *problem_require_among(struct work *work, const struct problem *const *list,
                                            struct text name);

static inline const struct problem *problem_find(struct text name)
{
    return problem_find_among(problems, name);
}

static inline const struct problem *problem_require(struct work *work, struct text name)
{
    return problem_require_among(work, problems, name);
}

/* A built-in problem's, in Markdown. */
struct text problem_statement(struct work *work, const struct problem *problem,
                              enum language language);

#endif
