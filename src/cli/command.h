/* A subcommand is one descriptor, from which come its parsing, its help and its completion. */
#ifndef GAVEL_CLI_COMMAND_H
#define GAVEL_CLI_COMMAND_H

#include <stdio.h>

#include "api/api.h"

enum exit_status {
    EXIT_OK,
    EXIT_NEGATIVE, /* a verdict against, or an invalid input */
    EXIT_TROUBLE,  /* wrong usage, or a failure of our own */
};

struct flag {
    const char *name;  /* without the dashes */
    const char *value; /* what to call its value in the help; NULL for a switch */
    const char *help;
};

#define FLAG_JSON                                                                                  \
    {                                                                                              \
        "json", NULL, "print JSON"                                                                 \
    }
#define FLAG_LANG                                                                                  \
    {                                                                                              \
        "lang", "en|ko", "the language (default: the locale's)"                                    \
    }
#define FLAG_TEST                                                                                  \
    {                                                                                              \
        "test", "NAME", "take that built-in test as the input"                                     \
    }

enum { MAX_FLAGS = 40 };

struct arguments {
    const struct command *command;
    const struct flag *flags;
    const char *values[MAX_FLAGS]; /* by flag; NULL if it was not given */
    const char **operands;         /* NULL where an optional one was not given */
    int operand_count;
    char **program;      /* what follows "--", ended by NULL */
    struct buffer *json; /* NULL without --json; what is written here is printed if all goes well */
};

struct command {
    const char *name;
    const char *operands; /* "PROBLEM [FILE]" */
    const char *summary;
    int min_operands;
    int max_operands;
    bool takes_program;
    const struct flag *flags;                        /* ended by a NULL name */
    const struct flag *(*list_flags)(struct work *); /* instead, if they come from another table */

    /* Runs under work_try(), with no limits. A fault is printed, and decides the exit status. */
    enum exit_status (*run)(struct work *work, const struct arguments *arguments);
};

/* Every command, ended by NULL. */
extern const struct command *const commands[];

/* Its own, and then those about problem folders, which every command has. */
const struct flag *command_flags(struct work *work, const struct command *command);
void command_print_help(struct work *work, const struct command *command);

/* Parses what follows the command's name. Exits on --help and on wrong usage. */
struct arguments arguments_parse(struct work *work, const struct command *command, char **words);

/* Prints the message and where to find help, and exits with EXIT_TROUBLE. */
noreturn void arguments_reject(const struct arguments *arguments, const char *format, ...)
    PRINTF_LIKE(2, 3);

/* A flag's value, "" for a switch, or NULL if it was not given. */
const char *arguments_value(const struct arguments *arguments, const char *name);

/* These return `fallback` for a flag that was not given, and reject a bad value. */
int64_t arguments_integer(const struct arguments *arguments, const char *name, int64_t min,
                          int64_t max, int64_t fallback);
double arguments_real(const struct arguments *arguments, const char *name, double min, double max,
                      double fallback);
int arguments_choice(const struct arguments *arguments, const char *name, const char *const *words,
                     int count, int fallback);

/* --lang, else the locale. */
enum language arguments_language(const struct arguments *arguments);

#endif
