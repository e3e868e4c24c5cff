/* What a program did with one input, and the verdict on that. */
#ifndef GAVEL_JUDGE_RESULT_H
#define GAVEL_JUDGE_RESULT_H

#include "judge/solve.h"

enum { TIME_UNKNOWN = -1 };

/* How a program ended by itself, if not with the exit status 0. What is not known is 0 or empty. */
struct crash {
    int exit_status;
    int signal;
    char exception[80]; /* the name of an uncaught one: "IndexError" */
    int line;           /* of the source, from 1 */
};

/* Whether two crashes have one cause, as far as we can tell. */
bool crashes_alike(const struct crash *a, const struct crash *b);

/* "IndexError on line 7". */
const char *on_line(struct work *work, const char *what, int line);

/* Whoever ran the program fills this in. */
struct result {
    enum verdict verdict; /* AC if the run ended normally, whatever it printed; never WA */
    const char *detail;   /* how it ended, if not normally: "exit status 3"; may be NULL */
    struct crash crash;
    struct text exception;    /* the crash's, with its message */
    struct text output;       /* standard output, or after an abnormal end its start */
    struct text errors;       /* the end of standard error */
    struct text errors_start; /* and its start, where a learner's boards are */
    struct text long_errors;  /* all of it, but for the middle of a very long one */
    int64_t time_ns;          /* or TIME_UNKNOWN */
    int64_t wall_ns;
    int64_t memory; /* bytes at the peak, or 0 if that is not known */
};

/* How much of a result is worth keeping. */
enum { RESULT_ABNORMAL_OUTPUT = 4096, RESULT_ERRORS = 1024, RESULT_ERRORS_START = 256 * 1024 };

/* By enum verdict: "AC", "WA". */
extern const char *const verdict_codes[VERDICTS];

/* "Accepted", "Wrong answer". */
const char *verdict_name(enum verdict verdict, enum language language);

static inline bool verdict_is_abnormal(enum verdict verdict)
{
    return verdict != VERDICT_AC && verdict != VERDICT_WA;
}

/* The result's own verdict if the run ended abnormally, and else judge_verbatim()'s. */
struct judgement judge_result(struct work *work, const struct solved *solved,
                              const struct result *result);

#endif
