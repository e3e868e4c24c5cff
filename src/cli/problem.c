#include "cli/problem.h"

#include <fcntl.h>
#include <unistd.h>

#include "cli/terminal.h"
#include "folder/programs.h"
#include "http/settings.h"
#include "runner/precompiled.h"
#include "runner/tools.h"

/* A command has one of each. They have memory of their own, since a hunt rewinds the command's. */
static struct work home;
static struct catalogue catalogue;
static const struct problem *chosen;

static void read_settings(struct work *work, void *context)
{
    const struct arguments *arguments = context;
    struct settings settings = {0};

    for (const struct setting *setting = folder_settings_table; setting->name; setting++)
        setting_apply(work, setting, arguments_value(arguments, setting->name), &settings);
    catalogue.settings = settings.folders;
}

static void warn(const char *message)
{
    progress_clear();
    fprintf(stderr, "gavel: %s\n", message);
}

struct catalogue *arguments_catalogue(struct work *work, const struct arguments *arguments)
{
    if (!catalogue.home) {
        catalogue.warn = warn;
        work_start(catalogue.home = &home, NULL);
        catalogue_with_own_memory(work, &catalogue, read_settings, (void *)arguments);
    }
    return &catalogue;
}

const struct problem *arguments_problem(struct work *work, const struct arguments *arguments,
                                        enum feature feature)
{
    const char *name = arguments->operands[0];

    if (!chosen)
        chosen = problem_find(text_from(name));
    if (!chosen && strchr(name, '/'))
        chosen = arguments_folder(work, arguments, name);
    if (!chosen)
        chosen = catalogue_require(work, arguments_catalogue(work, arguments), text_from(name));
    problem_require_feature(work, chosen, feature);
    catalogue.may_run = feature != FEATURE_NONE;
    return chosen;
}

const struct problem *arguments_folder(struct work *work, const struct arguments *arguments,
                                       const char *path)
{
    catalogue.may_run = true;
    return catalogue_open(work, arguments_catalogue(work, arguments), path);
}

void print_problem_words(const struct arguments *arguments, const struct problem *problem)
{
    putchar(' ');
    terminal_print_word(strchr(arguments->operands[0], '/') ? arguments->operands[0] : problem->id);
    for (const struct setting *setting = folder_settings_table; setting->name; setting++) {
        if (arguments_value(arguments, setting->name)) {
            printf(" --%s ", setting->name);
            terminal_print_word(arguments_value(arguments, setting->name));
        }
    }
}

/* The command does not wait for it, and it holds none of the command's streams. */
static void precompile_in_background(void)
{
    if (!precompiled_missed() || fork() != 0)
        return;
    setsid();
    close_range(0, ~0U, 0);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        open("/dev/null", O_RDWR);
    tools_precompile(&home, &catalogue.settings.cache, precompiled_missed(), false);
    _exit(0);
}

void problem_close(void)
{
    if (!catalogue.home)
        return;
    programs_stop(&catalogue);
    precompile_in_background();
    work_end(&home);
}
