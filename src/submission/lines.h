/* The lines of a source at which something is proven. Only submission/ includes this.
 *
 *   lines.c     decides what to look for, and runs the traced builds
 *   untraced.c  takes its place in a language that has no tracer
 *   causes.c    puts what a runtime or a compiler said into plain words
 *   slips.c     finds the slips that show in the words alone
 *   hot.c       finds the loop or the call in which the samples fall
 *   repair.c    looks for a small edit that makes the program pass */
#ifndef GAVEL_SUBMISSION_LINES_H
#define GAVEL_SUBMISSION_LINES_H

#include "languages/words.h"
#include "runner/tracing.h"
#include "submission/judging.h"

/* Call them after the runs, and before the program is stopped. Each takes a struct judging. */
void judging_find_lines(struct work *work, void *context);
void judging_read_crash(struct work *work, void *context);
void judging_repair(struct work *work, void *context);

/* Keeps the findings in the order of their kinds, with one for each line. */
void findings_add(struct findings *findings, struct finding finding);

/* Its line is 0 if the moment has none of the learner's, or if we have no words for it. `headline`
 * is set to what happened and where. */
struct finding cause_of_moment(struct work *work, const struct build *build,
                               const struct moment *moment, const char **headline);

/* What the compiler of a traced build warned of. Ended by a line of 0. */
const struct finding *causes_of_warnings(struct work *work, const struct build *build);

void slips_find(struct work *work, const struct words *words, struct findings *findings);

/* Whether the function that ends on that line is anywhere used for its value. */
bool slips_uses_value(const struct words *words, int line);

/* The line of the one return in main that may give something other than 0, or 0. */
int slips_find_return_of_main(const struct words *words);

/* Its line is 0 if no one place has most of the time. */
struct finding hot_find(struct work *work, const struct words *words, struct moments moments,
                        bool hangs);

#endif
