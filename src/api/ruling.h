/* A ruling in JSON. */
#ifndef GAVEL_API_RULING_H
#define GAVEL_API_RULING_H

#include "api/report.h"
#include "submission/plain.h"

/* Adds what there is to say of the program itself to an object that is open. A source has
 * `language` and `notes`, and after a compile error `compiler`. A command has only `notes`, and
 * only if there are any. */
void write_program_members(struct buffer *out, const struct ruling *ruling);

/* Adds how hard the program was tried, if nothing failed. */
void write_effort(struct buffer *out, const struct ruling *ruling);

/* For a submission with one input: what the program did with it. */
void write_run(struct buffer *out, const struct ruling *ruling);

/* The members that a test has in any list of results. */
void write_test_result(struct buffer *out, const struct test_result *test);

/* The whole reply of /run: with a list of `test_count` results or, if that is 0, for one input. */
void write_plain_ruling(struct buffer *out, const struct plain_ruling *ruling, int test_count);

#endif
