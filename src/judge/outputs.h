/* Compares an output with the one that is expected, where no checker knows the problem. */
#ifndef GAVEL_JUDGE_OUTPUTS_H
#define GAVEL_JUDGE_OUTPUTS_H

#include "judge/solve.h"

struct comparison {
    bool is_tolerant; /* a number may be off by either of these errors */
    double absolute;
    double relative;
    bool is_by_tokens; /* even in a picture, and no layout is odd */
    bool ignores_case;
    bool minds_blanks; /* they must be the same, byte for byte */
};

static inline struct comparison with_tolerance(double error)
{
    return (struct comparison){
        .is_tolerant = true, .absolute = error, .relative = error, .is_by_tokens = true};
}

/* Under rules of all zeros the tokens must be the same, letter case included. In a picture the
 * lines must be the same too, but for blanks at their ends. Elsewhere, lines that differ only make
 * the layout odd. */
struct judgement compare_outputs(struct work *work, struct text expected, struct text output,
                                 struct comparison rules);

#endif
