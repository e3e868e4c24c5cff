/* The problem that a command is about. */
#ifndef GAVEL_CLI_PROBLEM_H
#define GAVEL_CLI_PROBLEM_H

#include "cli/command.h"
#include "folder/catalogue.h"

/* The built-in problems, and the folders that --problems or its variable names. */
struct catalogue *arguments_catalogue(struct work *work, const struct arguments *arguments);

/* The one that the first operand names, or that lies there if it has a slash. It must have the
 * feature. */
const struct problem *arguments_problem(struct work *work, const struct arguments *arguments,
                                        enum feature feature);

/* The one in that folder, with or without a slash. */
const struct problem *arguments_folder(struct work *work, const struct arguments *arguments,
                                       const char *path);

/* Prints the words that name that problem in a command of gavel's, each after a space. */
void print_problem_words(const struct arguments *arguments, const struct problem *problem);

/* Stops the folders' programs, and frees the problems. Call it last. */
void problem_close(void);

#endif
