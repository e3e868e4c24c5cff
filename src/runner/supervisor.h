/* A supervisor is a small process that starts one command again and again, watches each run and
 * clears up after it. supervisor_client.h is gavel's side of it.
 *
 *     gavel  -- socket: limits -->  supervisor  -- spawns -->  program, in its own process group
 *            <-- socket: ending --          <-- pipes: standard output and error --
 *
 * The input and the output lie in two memory files that gavel and the supervisor share. Standard
 * input is then a regular file, as on a judge, and no size of input can block anybody.
 *
 * Why a process and not a function: Linux starts a program's peak memory at that of its parent, so
 * the parent must be small. A supervisor is gavel's own binary started afresh, and holds nothing of
 * gavel's. And when gavel dies, in whatever way, the supervisor sees the socket close and still
 * ends the program.
 *
 * A host (see languages/hosts/) is a command that stays alive between runs, to keep a runtime warm.
 * For each line that it reads from descriptor 3, it runs the program on its own standard streams,
 * with the line's words as the arguments, and then writes a byte to descriptor 4: 'y' if the
 * program ended normally, and 'n' if not. It may quit after any reply. A host that passes a limit,
 * even between runs, is killed like any program, and the next run starts another. */
#ifndef GAVEL_RUNNER_SUPERVISOR_H
#define GAVEL_RUNNER_SUPERVISOR_H

#include "judge/result.h"
#include "runner/process_tree.h"
#include "runner/sandbox.h"

struct channel {
    int socket;
    int input;
    int output;
};

/* The word after the program's name that makes gavel a supervisor. The command follows it. */
#define SUPERVISOR_COMMAND "--as-supervisor"

/* The output's file holds the start of standard error, then the rest of that in a ring, and then
 * the output. */
enum { ERRORS_RING = 64 * 1024, OUTPUT_OFFSET = RESULT_ERRORS_START + ERRORS_RING };

enum role {
    ROLE_PROGRAM,
    ROLE_HOST,
    ROLE_TOOL, /* such as a compiler: what it leaves in its folder stays */
};

/* The first message that a supervisor gets. Its end of the socket is its standard input. */
struct setup {
    enum role role;
    struct channel channel;
    char scratch[PATH_MAX]; /* these two are empty for a command that runs where gavel does */
    char folder[PATH_MAX];  /* to run in; unless it is a tool's, it is reset after each run */
    bool sandboxed;
    struct sandbox sandbox;
};

enum { MOST_ARGUMENT_BYTES = 512 };

/* The supervisor does one run for each of these that it is sent. */
struct limits {
    int64_t cpu_ns;     /* 0 only stops the run that is going on */
    int64_t memory;     /* bytes, resident */
    int64_t stack;      /* bytes */
    int64_t output;     /* bytes */
    int64_t wall_ns;    /* for running and sleeping together; 0 for 1.5 times cpu_ns, and 1 s */
    int threads;        /* of all its processes, if that is to be less than a sandbox allows */
    bool merges_errors; /* standard error goes where the output does */
    bool new_host;      /* do not use the one that is alive */
    char separator;     /* follows each of the arguments, though the last may do without */
    char arguments[MOST_ARGUMENT_BYTES + 2]; /* words to add to the command */
};

static inline int64_t limits_wall_ns(const struct limits *limits)
{
    return limits->wall_ns ? limits->wall_ns : limits->cpu_ns * 3 / 2 + NS_PER_S;
}

enum excess {
    EXCESS_NONE,
    EXCESS_CPU,
    EXCESS_SLEEP,
    EXCESS_MEMORY,
    EXCESS_OUTPUT,
    EXCESS_TASKS, /* more processes or threads than a sandbox allows */
    EXCESS_FILES, /* more in the scratch folder than it allows */
};

/* How a run ended. */
struct ending {
    int error; /* an errno: the machine failed the program, and the rest says nothing */
    enum excess excess;
    int status;   /* as from wait() */
    bool replied; /* a host did, and its reply is the status */
    bool killed;  /* by a signal such as SIGKILL, which we did not see the program send */
    bool wrote_output_file;
    struct usage usage;
    int64_t wall_ns;
    int64_t output_size;
    int64_t error_size; /* of all that it wrote to standard error */
};

/* Every program that starts supervisors calls this first in main(). If its arguments make it one,
 * this does not return. */
void supervisor_main_if_asked(char **argv);

/* Answers each `struct limits` with a `struct ending`, until the socket closes. */
void supervisor_serve(const struct setup *setup, char *const *command);

#endif
