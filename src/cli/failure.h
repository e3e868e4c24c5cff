/* How `test` and `stress` show a failure. */
#ifndef GAVEL_CLI_FAILURE_H
#define GAVEL_CLI_FAILURE_H

#include "cli/command.h"
#include "submission/submission.h"

/* Prints the input, both outputs and standard error, each cut if it is long. */
void failure_print_run(const struct report *report, enum language language);

/* Prints each finding as FILE:LINE: MESSAGE, which editors can jump to, and then that line. */
void print_lines(struct work *work, const struct arguments *arguments, const struct ruling *ruling);

/* Prints both of those, and the diagnosis. It saves the input in a new temporary file, and returns
 * that file's name. */
const char *failure_print(struct work *work, const struct arguments *arguments,
                          const struct ruling *ruling);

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
