/* How `test` and `stress` show a failure. */
#ifndef GAVEL_CLI_FAILURE_H
#define GAVEL_CLI_FAILURE_H

#include "submission/submission.h"

/* Prints the input, both outputs and standard error, each cut if it is long, then the diagnosis and
 * the commands that repeat the run. The input is saved in a new temporary file for those. Returns
 * that file's name. `command` is NULL for a source. */
const char *failure_print(struct work *work, char *const *command, const struct report *report,
                          enum language language);

void failure_print_compile_error(const struct ruling *ruling, enum language language);

void print_notes(const struct notes *notes, enum language language);

/* How hard a program that passed was tried: a line of its own, and a sentence to end the headline
 * with, which starts with a space or is empty. */
void print_effort(struct work *work, const struct ruling *ruling);
const char *describe_reach(const struct ruling *ruling, enum language language);

/* If a program passed, but the original judge may refuse it, a report leads with that and with the
 * notes. Returns whether it did. */
bool print_warnings(const struct ruling *ruling, enum language language);

/* Prints the command, quoted for a shell. */
void failure_print_command(char *const *command);

#endif
