/* A clue is a fact that we measured about a program. Unlike a hint, it claims no cause. */
#ifndef GAVEL_JUDGE_CLUE_H
#define GAVEL_JUDGE_CLUE_H

#include "problems/problem.h"

/* Most useful first. */
enum clue_kind {
    CLUE_FLAKY,
    CLUE_LATE_CRASH,
    CLUE_BOARD,
    CLUE_HANG,
    CLUE_SLOW,
    CLUE_EVENT,
    CLUE_CONSTANT,
    CLUE_TWIN,
    CLUE_KINDS,
};

/* "flaky", "late-crash". */
extern const char *const clue_names[CLUE_KINDS];

/* How many runs were wrong and right, on inputs with an event and on inputs without it. */
struct event_counts {
    int wrong_with;
    int right_with;
    int wrong_without;
    int right_without;
};

/* A slow program's time at a few sizes, in rising order, all below that of the failing input. */
struct times {
    enum measure {
        MEASURE_VALUES,  /* how many the input has */
        MEASURE_LARGEST, /* of its numbers */
        MEASURE_COUNT,   /* the greatest count or length of a full-size test */
        MEASURES,
    } measure;
    int count;
    struct timed_run {
        int64_t size; /* 0 for an empty place */
        int64_t time_ns;
    } runs[5];
    int64_t failing_size;
    int64_t limit_ns;
};

/* At most one clue of each kind, and what some of the kinds have beside their message. */
struct clues {
    const char *messages[CLUE_KINDS]; /* NULL where there is no such clue */
    int64_t board_round;
    struct cell board_cell;
    const struct event *event;
    struct event_counts event_counts;
    int event_case;     /* where the event first happens in the failing input, from 1 */
    int64_t event_step; /* likewise, from 0; -1 if that is not known */
    struct text twin;
    struct times times;
};

#endif
