/* Judges an output against ours. */
#ifndef GAVEL_PROBLEMS_CHECKER_H
#define GAVEL_PROBLEMS_CHECKER_H

#include "problems/problem.h"

enum verdict {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_RTE,
    RUN_VERDICTS,
    VERDICT_CE = RUN_VERDICTS, /* from here on they are only a whole submission's */
    VERDICT_UNFINISHED,
    VERDICTS
};

/* A verdict, with the reason for it. */
struct judgement {
    enum verdict verdict;
    struct text output; /* what was judged, decoded */
    const char *detail; /* "case 2: expected 4, found 5"; empty for AC */
    int case_number;    /* for WA: the first wrong case, from 1 */
    int line; /* for WA: where in the output it goes wrong, from 1; 0 if that is not known */
    bool has_odd_layout; /* for AC: a stricter judge may refuse its blanks */
};

/* `output` is decoded already. Without a `check` it must have the expected tokens, in any layout
 * and letter case. With one it must be printable ASCII with a line for each case. */
struct judgement checker_judge(struct work *work, checker_fn *check, const struct input *input,
                               struct text expected, struct text output);

/* Takes the next line of one of our own outputs, and returns the answer on it. */
struct text checker_next_answer(struct text *expected);

#endif
