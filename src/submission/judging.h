/* A submission while it is being judged. Only submission/ includes this.
 *
 *   submission.c  the order of the work, its shares of the time, and the verdict
 *   tests.c       runs the problem's tests
 *   hidden.c      runs its hidden tests
 *   full_size.c   runs a folder's tests at the limits
 *   search.c      drives the hunt with runs of the program, and with the clock
 *   wrapping.c    sees when it is a folder's solution that overflows
 *   faster.c      tries the same source with a faster toolchain
 *   notes.c       says what the runs showed beside the verdict
 *
 * lines.h lists the files that find the line at fault. */
#ifndef GAVEL_SUBMISSION_JUDGING_H
#define GAVEL_SUBMISSION_JUDGING_H

#include <sys/param.h>

#include "submission/submission.h"

struct judging {
    struct work *work;
    const struct submission *submission;
    struct program program;
    struct program other; /* another build of it, for finding the line at fault */
    struct hunt *hunt;
    struct ruling ruling;
    struct testset hidden;
    int hidden_run;
    const struct test_result *hidden_failure; /* the first, or NULL */
    bool has_all_tests;                       /* the full-size ones are made, or are not needed */
    bool has_been_slow;                       /* on a tiny input, and the watcher has been told */
    const char *test_name;                    /* of the test that is being run, or NULL */
    int64_t longest_test_ns;                  /* on the wall clock */

    /* The hunt's clock. */
    int64_t phase_ns[PHASE_DONE];
    enum phase phase;
    enum phase last_phase; /* to hand out inputs for */
    bool holds_search;     /* open, even once its time is up */
    int64_t phase_start_ns;
    int64_t search_ns;
    int64_t shown_ns; /* when the watcher last heard of progress */
};

static inline void judging_show(const struct judging *judging, struct progress progress)
{
    const struct submission *submission = judging->submission;

    if (submission->watch)
        submission->watch(judging->work, &progress, submission->context);
}

/* That part of the time that is left. */
static inline int64_t judging_share(const struct judging *judging, int percent)
{
    int64_t deadline_ns = judging->submission->deadline_ns;

    return deadline_ns ? MAX(deadline_ns - clock_now_ns(), NS_PER_MS) * percent / 100
                       : WORK_ENDLESS;
}

/* Starts `other` anew. False if it does not compile. */
bool judging_start_other(struct judging *judging, const struct source *source);

/* A test takes two steps: the program's run, and its judgement, which the hunt and the ruling keep.
 */
struct result judging_run_test(struct judging *judging, const struct test *test,
                               const struct solved *input, bool warm);
enum verdict judging_add_test(struct judging *judging, const struct test *test,
                              const struct solved *input, const struct result *result);

/* Whether so many runs that timed out make it needless to try more tests. */
bool judging_has_waited_enough(const struct judging *judging, int timeouts);

/* These take a struct judging, and fail with FAULT_INTERRUPTED if their time runs out. */

/* Runs the tests one at a time, so that no run disturbs another's timing, and adds them to the
 * hunt. */
void judging_run_tests(struct work *work, void *context);

/* Runs those that the search has left, until one fails or the overtime is spent. */
void judging_finish_tests(struct work *work, void *context);

/* Runs the hidden tests that are left, until it has waited enough for a slow program. */
void judging_run_hidden(struct work *work, void *context);

/* Makes a folder's full-size tests, and runs them until one fails. */
void judging_run_full_size(struct work *work, void *context);

/* Runs the tests that a failure cut off, only to count how many pass. */
void judging_count_tests(struct work *work, void *context);

/* Each takes the hunt through one phase, until that is over or its time is up. A run that has begun
 * gets its whole time limit. */
void judging_search(struct work *work, void *context);
void judging_shrink(struct work *work, void *context);
void judging_explain(struct work *work, void *context);

/* Whether another program passes. It gets this one's limits. */
bool judging_passes_instead(struct judging *judging, struct submission *other,
                            struct ruling *ruling);

/* For a full-size test: whether it is the solution that has overflowed, in a way that no checked
 * build reports, as in Java. */
bool judging_answer_has_wrapped(struct work *work, const struct solved *input, struct text output);

/* For any failure: fails with the problem's fault, if its solution is shown to have overflowed. */
void judging_check_answer(struct work *work, const struct report *report);

/* For a program that is too slow or too large. It takes a struct judging. */
void judging_try_faster_toolchain(struct work *work, void *context);

/* Call it after the runs, and before the program is stopped. */
void judging_add_notes(struct judging *judging);

#endif
