/* The tasks of the explain phase. Each plans runs of the program, and in the end says what they
 * show. explain.c gives them their turns. */
#ifndef GAVEL_HUNT_EXPLAIN_H
#define GAVEL_HUNT_EXPLAIN_H

#include "hunt/state.h"

/* plan.c */

/* Whether the present task has some of its share of the time left. */
bool plan_has_time(const struct hunt *hunt);

/* Whether there is time and room for another run. */
bool plan_can_add(const struct hunt *hunt);

void plan_add(struct hunt *hunt, struct input_name name);
void plan_add_if_legal(struct hunt *hunt, struct input_name name);

/* A random input that no other task has had. */
struct input_name plan_draw_input(struct hunt *hunt);

/* Each task's `think` does a small piece of work. It returns false once its plan is complete, and
 * the task is done when that plan is empty. */

/* hints.c */
void hints_start(struct hunt *hunt);
bool hints_think(struct hunt *hunt);
struct diagnosis hints_conclude(struct hunt *hunt, enum language language);

/* twin.c */
bool twin_think(struct hunt *hunt);
void twin_add_clue(struct hunt *hunt, enum language language, struct clues *clues);

/* event.c */
bool event_think(struct hunt *hunt);
void event_add_clue(struct hunt *hunt, enum language language, struct clues *clues);

/* timing.c */
bool timing_think(struct hunt *hunt);
void timing_add_clue(struct hunt *hunt, enum language language, struct clues *clues);

/* For a failure that passed a limit: whether it is a hang, and not a program that is only slow. */
bool timing_shows_hang(const struct hunt *hunt);

/* constant.c, which needs no runs of its own */
void constant_add_clue(struct hunt *hunt, enum language language, struct clues *clues);

#endif
