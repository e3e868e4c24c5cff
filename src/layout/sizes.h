/* Sizes that are legal one at a time may not be so together, as when the total of several cases is
 * bounded, or they may make too large an input. Then a ceiling on them is lowered until they fit.
 * The piece `except` is not held to it; 0 names none. */
#ifndef GAVEL_LAYOUT_SIZES_H
#define GAVEL_LAYOUT_SIZES_H

#include "layout/learner.h"

enum {
    SMALL_SIZE = 5,
    AMPLE_BYTES = 4 * 1000 * 1000, /* for sizes that multiply, where no limit says more */
    SAFE_BYTES = LAYOUT_MOST_BYTES / 20 * 19, /* an estimate may be a little low */
};

/* Counts as sizes the number of a graph's vertices, and a number that a count may not be below. */
void sizes_mark_others(struct learner *learner);

/* The typical plan with every size at its high bound. It may not be legal. */
struct plan sizes_greatest(const struct learner *learner);

/* The largest legal plan that can be found, with one case if all cannot be that large. */
struct plan sizes_full(struct learner *learner);

struct plan sizes_under(const struct learner *learner, struct plan plan, int64_t ceiling,
                        int except);

/* The highest ceiling at which the input has at most that many bytes, or else 1. */
int64_t sizes_ceiling(const struct learner *learner, const struct plan *plan, int except,
                      int64_t bytes);

/* Lowers the plan until it is legal and within that many bytes. False if it never is. */
bool sizes_fit(struct learner *learner, struct plan *plan, int except, int64_t bytes);

/* Whether it is the count of a list whose items have sizes of their own. */
bool sizes_count_cases(const struct learner *learner, int count);

#endif
