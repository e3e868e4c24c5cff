/* A traced program tells where it is when something happens. Its language's tracer, in
 * languages/hosts/, prints a line on standard error for each such moment:
 *
 *     gavel: KIND PLACE... | TEXT
 *
 * The places are the calls that are going on, the innermost first: lines of the source, or else
 * addresses, which the toolchain turns into lines. A program could print such a line itself, and
 * would mislead only its author. */
#ifndef GAVEL_RUNNER_TRACING_H
#define GAVEL_RUNNER_TRACING_H

#include "runner/build.h"

enum moment_kind {
    MOMENT_CRASH,     /* the program ends */
    MOMENT_UNDEFINED, /* it has had undefined behaviour, and goes on */
    MOMENT_SAMPLE,    /* it has run for another hundredth of a second */
    MOMENT_PLACE,     /* it has come to a place of a switched program; that is its one "line" */
    MOMENT_KINDS,
};

enum { MOMENT_LINES = 32 };

struct moment {
    enum moment_kind kind;
    int lines[MOMENT_LINES]; /* only the learner's own */
    int line_count;
    struct text text; /* with what was printed just before it, where a runtime says what is wrong */
};

struct moments {
    int count;
    struct moment *items;
};

struct moments tracing_read(struct work *work, struct build *build, const struct result *result);

#endif
