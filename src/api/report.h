/* A hunt's report in JSON, and as a link to the playground. */
#ifndef GAVEL_API_REPORT_H
#define GAVEL_API_REPORT_H

#include "base/json.h"
#include "hunt/hunt.h"

/* The `report` of POST /hunt. `key` is as in base/json.h. */
void write_report(struct buffer *out, const char *key, const struct report *report);

/* These add members to an object that is open: those that tell of a report's search, those that
 * tell of its failure (but not `verdict`), and those of them that explain it. */
void write_search(struct buffer *out, const struct report *report, bool found);
void write_failure(struct buffer *out, const struct report *report);
void write_explanation(struct buffer *out, const struct report *report);

/* Those of the failure's that do not explain it. */
void write_failing_run(struct buffer *out, const struct report *report);

/* Adds those of `exit_status`, `signal`, `exception` and `source_line` that are known. */
void write_crash(struct buffer *out, const struct crash *crash);

/* These add `hints` and `clues`. */
void write_hints(struct buffer *out, const struct diagnosis *diagnosis);
void write_clues(struct buffer *out, const struct clues *clues);

/* Where in the failing input's trace a reader should start. */
struct trace_place {
    int case_number; /* from 1; 0 if no case is to blame */
    int64_t step;
    const char *mistake; /* to compare with, or NULL */
};

struct trace_place report_trace_place(const struct report *report);

/* The fragment that opens the playground there, from its "#". NULL if the input does not fit. */
const char *report_link(struct work *work, const struct report *report);

#endif
