/* Notes tell a learner what we put up with but the original judge would not, and why a program
 * never saw its input. */
#ifndef GAVEL_RUNNER_NOTES_H
#define GAVEL_RUNNER_NOTES_H

#include "runner/program.h"

/* Call it after the runs, and before program_stop(). */
struct notes notes_on_program(struct work *work, const struct program *program,
                              enum language language);

#endif
