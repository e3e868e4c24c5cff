/* Finds the command, runs it, and turns its fault into a message and an exit status. */
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "api/api.h"
#include "cli/problem.h"
#include "cli/terminal.h"
#include "runner/supervisor.h"

static void print_help(FILE *stream)
{
    fprintf(stream, "Usage: gavel COMMAND [ARGUMENTS]\n\n"
                    "Solves, judges, stress-tests and explains programming problems.\n\n"
                    "Commands:\n");
    for (const struct command *const *command = commands; *command; command++)
        fprintf(stream, "  %-11s %s\n", (*command)->name, (*command)->summary);
    fprintf(stream, "\n'gavel COMMAND --help' tells more, and 'gavel --version' the version.\n"
                    "Exit status: 0 success or accepted; 1 a negative verdict or invalid input;\n"
                    "2 wrong usage or a failure of gavel's own.\n");
}

static const struct command *find_command(const char *name)
{
    for (const struct command *const *command = commands; *command; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;

    struct nearest nearest = nearest_to(text_from(name));
    for (const struct command *const *command = commands; *command; command++)
        nearest_consider(&nearest, (*command)->name);
    fprintf(stderr, "gavel: there is no command '%s'; the nearest is '%s'\nTry 'gavel --help'.\n",
            text_excerpt(text_from(name)).string, nearest.name);
    return NULL;
}

struct invocation {
    const struct command *command;
    char **words;
    bool json;
    enum exit_status status;
};

static void invoke(struct work *work, void *context)
{
    struct invocation *invocation = context;
    struct arguments arguments = arguments_parse(work, invocation->command, invocation->words);
    struct buffer json = {0};

    work->language = arguments_language(&arguments);
    invocation->json = arguments_value(&arguments, "json");
    if (invocation->json) {
        json = buffer_start(work);
        arguments.json = &json;
    }
    invocation->status = invocation->command->run(work, &arguments);
    if (json.size) {
        terminal_print(buffer_text(&json));
        putchar('\n');
    }
}

static enum exit_status exit_status_of(const struct fault *fault)
{
    bool in_the_input = fault->line || fault->has_pointer || fault->code == FAULT_INVALID_INPUT ||
                        fault->code == FAULT_UNSUPPORTED_ENCODING || fault->code == FAULT_TOO_LARGE;

    return in_the_input ? EXIT_NEGATIVE : EXIT_TROUBLE;
}

static enum exit_status run_command(const struct command *command, char **words)
{
    struct invocation invocation = {.command = command, .words = words};
    struct error_storage storage;
    struct work work;

    work_start(&work, NULL);
    if (!work_try(&work, invoke, &invocation)) {
        if (invocation.json)
            terminal_print(api_error(&work.fault, work.language, &storage).body);
        else
            fprintf(stderr, "gavel: %s\n", work.fault.detail);
        invocation.status = exit_status_of(&work.fault);
    }
    problem_close();
    work_end(&work);
    return invocation.status;
}

static enum exit_status dispatch(char **words)
{
    if (!words[0]) {
        print_help(stderr);
        return EXIT_TROUBLE;
    }
    if (strcmp(words[0], RUNNER_COMMAND) == 0)
        return runner_main(api_answer_job) ? EXIT_TROUBLE : EXIT_OK;
    if (strcmp(words[0], "--version") == 0) {
        puts("gavel " PACKAGE_VERSION);
        return EXIT_OK;
    }
    if (strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0 ||
        strcmp(words[0], "help") == 0) {
        print_help(stdout);
        return EXIT_OK;
    }

    const struct command *command = find_command(words[0]);
    return command ? run_command(command, words + 1) : EXIT_TROUBLE;
}

/* Otherwise the next file that we open would take a closed stream's number, and get what we print.
 * Each is opened the wrong way round, so that using it still fails. */
static void occupy_closed_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

#ifdef __SANITIZE_THREAD__
/* By default each process would sleep for a second as it ends, and a submission miss its deadline.
 * A runner's environment is cleared, so no variable can say this. */
const char *tsan_options(void) __asm__("__tsan_default_options");
const char *tsan_options(void)
{
    return "atexit_sleep_ms=0";
}
#endif

int main(int argc, char **argv)
{
    supervisor_main_if_asked(argv);
    occupy_closed_streams();

    enum exit_status status = dispatch(argv + (argc > 0));

    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "gavel: cannot write the output: %s\n", strerror(errno));
        return EXIT_TROUBLE;
    }
    return (int)status;
}
