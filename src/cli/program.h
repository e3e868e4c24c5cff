/* The user's program, as `test` and `stress` are told of it. */
#ifndef GAVEL_CLI_PROGRAM_H
#define GAVEL_CLI_PROGRAM_H

#include "api/ruling.h"
#include "cli/problem.h"

#define FLAG_LANGUAGE                                                                              \
    {                                                                                              \
        "language", "LANGUAGE", "FILE's, if its extension does not tell"                           \
    }
#define FLAG_REPAIR                                                                                \
    {                                                                                              \
        "repair", NULL,                                                                            \
            "look for a small fix; this runs edited copies of FILE, as you, with no sandbox"       \
    }
#define FLAG_AGAINST                                                                               \
    {                                                                                              \
        "against", "FILE", "a right program, for a folder with no solution; it runs as you"        \
    }
#define FLAG_TIME_SCALE                                                                            \
    {                                                                                              \
        "time-scale", "X", "multiply the time limit"                                               \
    }
#define FLAG_MEMORY_SCALE                                                                          \
    {                                                                                              \
        "memory-scale", "X", "multiply the memory limit"                                           \
    }

struct source arguments_source(struct work *work, const struct arguments *arguments,
                               const char *path);

/* As arguments_problem(), with the solution that --against names. */
const struct problem *arguments_problem_to_judge(struct work *work,
                                                 const struct arguments *arguments,
                                                 enum feature feature);

/* Completes the submission with the limits, and the source file or the command that
 * follows "--", and judges it. Once a failure is known, Ctrl-C ends the work early, and before that
 * it ends gavel. */
struct ruling judge_program(struct work *work, const struct arguments *arguments,
                            struct submission *submission);

/* For a submission's `watch`: keeps a line on the terminal up to date. */
void show_progress(struct work *work, const struct progress *progress, void *context);

void print_test_row(const char *name, enum verdict verdict, int64_t time_ns, int64_t memory,
                    const char *detail);

/* "Wrong answer (WA): passed 3 of 5 tests.", and then `more`. */
void print_tally(enum verdict verdict, int passed, int count, const char *more,
                 enum language language);

static inline enum exit_status exit_status_for(enum verdict verdict)
{
    if (verdict == VERDICT_UNFINISHED)
        return EXIT_TROUBLE;
    return verdict == VERDICT_AC ? EXIT_OK : EXIT_NEGATIVE;
}

/* Prints the report's last words: the command that runs the program on the input in that file. */
void print_rerun(const struct arguments *arguments, const struct problem *problem,
                 const char *path);

/* Prints the words that name the program in a command of gavel's, each after a space. */
void print_program_words(const struct arguments *arguments);

#endif
