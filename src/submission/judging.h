/* A submission while it is being judged. Only submission/ includes this.
 *
 *   submission.c  the order of the work, its shares of the time, and the verdict
 *   tests.c       runs the problem's tests
 *   search.c      drives the hunt with runs of the program, and with the clock
 *   notes.c       says what the runs showed beside the verdict */
#ifndef GAVEL_SUBMISSION_JUDGING_H
#define GAVEL_SUBMISSION_JUDGING_H

#include "submission/submission.h"

struct judging {
    struct work *work;
    const struct submission *submission;
    struct program program;
    struct hunt *hunt;
    struct ruling ruling;
    int64_t full_time_limit_ns; /* of a run, if the submission had no deadline */

    /* The hunt's clock. */
    int64_t phase_ns[PHASE_DONE];
    enum phase phase;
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

/* These take a struct judging, and fail with FAULT_INTERRUPTED if their time runs out. */

/* Runs the tests one at a time, so that no run disturbs another's timing, and adds them to the
 * hunt. */
void judging_run_tests(struct work *work, void *judging);

/* Takes the hunt to its end. A run that has begun gets its whole time limit. */
void judging_hunt(struct work *work, void *judging);

/* Call it after the runs, and before the program is stopped. */
void judging_add_notes(struct judging *judging);

#endif
