/* gavel completion: a script for a shell, made from the commands' descriptors.
 *
 * What an operand or a flag's value may be is read from its name in the help: PROBLEM, LANGUAGE, a
 * file, a folder, or "one|of|these". Anything else has no completion. */
#include "base/asset.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "languages/toolchain.h"

/* How one shell says "any file" and "any folder", and what it puts round a list of words. */
struct dialect {
    const char *files;
    const char *folders;
    const char *before_words;
    const char *after_words;
};

static void add_choices(struct buffer *out, struct text name, const struct dialect *dialect)
{
    const char *separator = "";

    if (text_is(name, "FILE") || text_is(name, "INPUT") || text_is(name, "OUTPUT") ||
        text_is(name, "ANSWER")) {
        buffer_add(out, dialect->files);
        return;
    }
    if (text_starts_with(name, "DIR")) {
        buffer_add(out, dialect->folders);
        return;
    }
    buffer_add(out, dialect->before_words);
    if (text_is(name, "PROBLEM"))
        for (const struct problem *const *problem = problems; *problem; problem++, separator = " ")
            buffer_printf(out, "%s%s", separator, (*problem)->id);
    else if (text_is(name, "LANGUAGE"))
        for (const struct toolchain *const *at = toolchains; *at; at++, separator = " ")
            buffer_printf(out, "%s%s", separator, (*at)->id);
    else if (memchr(name.data, '|', name.size))
        for (; name.size; separator = " ") {
            buffer_add(out, separator);
            buffer_add_text(out, text_cut(&name, '|'));
        }
    buffer_add(out, dialect->after_words);
}

/* Takes the next name of "PROBLEM [FILE]". */
static struct text next_operand(struct text *operands)
{
    struct text name = text_cut(operands, ' ');

    return text_starts_with(name, "[") ? (struct text){name.data + 1, name.size - 2} : name;
}

/* Adds prose inside single quotes, with a backslash before each character of `special`. */
static void add_quoted(struct buffer *out, const char *prose, const char *special)
{
    for (; *prose; prose++) {
        if (*prose == '\'')
            buffer_add(out, "'\\''");
        else
            buffer_printf(out, strchr(special, *prose) ? "\\%c" : "%c", *prose);
    }
}

static void add_engine(struct buffer *out, const char *path)
{
    buffer_add_text(out, asset_find(text_from(path))->contents);
}

static void add_bash_command(struct buffer *out, const struct command *command)
{
    static const struct dialect bash = {"@files ;;\n", "@folders ;;\n", "'", "' ;;\n"};
    const struct flag *flags = command_flags(out->work, command);
    struct text operands = text_from(command->operands);

    buffer_printf(out, "    %s) choices='--help", command->name);
    for (const struct flag *flag = flags; flag->name; flag++)
        buffer_printf(out, " --%s", flag->name);
    buffer_add(out, command->takes_program ? " --' ;;\n" : "' ;;\n");
    for (int i = 0; operands.size; i++) {
        buffer_printf(out, "    '%s %d') choices=", command->name, i);
        add_choices(out, next_operand(&operands), &bash);
    }
    for (const struct flag *flag = flags; flag->name; flag++) {
        if (flag->value) {
            buffer_printf(out, "    '%s --%s') choices=", command->name, flag->name);
            add_choices(out, text_from(flag->value), &bash);
        }
    }
}

static void write_bash(struct buffer *out)
{
    add_engine(out, "src/cli/shells/engine.bash");
    buffer_add(out, "_gavel_choices() {\n    case $1 in\n    '') choices='--help --version");
    for (const struct command *const *command = commands; *command; command++)
        buffer_printf(out, " %s", (*command)->name);
    buffer_add(out, "' ;;\n");
    for (const struct command *const *command = commands; *command; command++)
        add_bash_command(out, *command);
    buffer_add(out, "    *) return 1 ;;\n    esac\n}\n");
}

static void add_zsh_command(struct buffer *out, const struct command *command)
{
    static const struct dialect zsh = {"_files", "_files -/", "(", ")"};

    buffer_printf(out, "    %s)\n", command->name);
    if (command->takes_program)
        buffer_add(out, "        (( dashes < CURRENT )) &&\n"
                        "            { shift dashes words; (( CURRENT -= dashes )); _normal; "
                        "return }\n");
    buffer_add(out, "        _arguments -S '--help[print the help]'");
    for (const struct flag *flag = command_flags(out->work, command); flag->name; flag++) {
        buffer_printf(out, " \\\n            '--%s%s[", flag->name, flag->value ? "=" : "");
        add_quoted(out, flag->help, "\\[]:");
        buffer_add(out, flag->value ? "]:value:" : "]");
        if (flag->value)
            add_choices(out, text_from(flag->value), &zsh);
        buffer_add_char(out, '\'');
    }
    for (struct text operands = text_from(command->operands); operands.size;) {
        struct text name = next_operand(&operands);

        buffer_printf(out, " \\\n            ':%.*s:", TEXT_ARG(name));
        add_choices(out, name, &zsh);
        buffer_add_char(out, '\'');
    }
    buffer_add(out, " ;;\n");
}

static void write_zsh(struct buffer *out)
{
    buffer_add(out, "#compdef gavel\n"
                    "# Load it after compinit with: eval \"$(gavel completion zsh)\"\n\n"
                    "_gavel() {\n"
                    "    local -a subcommands=(\n");
    for (const struct command *const *command = commands; *command; command++) {
        buffer_printf(out, "        '%s:", (*command)->name);
        add_quoted(out, (*command)->summary, "\\");
        buffer_add(out, "'\n");
    }
    buffer_add(out, "    )\n"
                    "    if (( CURRENT == 2 )); then\n"
                    "        _describe command subcommands || compadd -- --help --version\n"
                    "        return\n"
                    "    fi\n"
                    "    shift words; (( CURRENT-- ))\n"
                    "    local dashes=${words[(ie)--]}\n"
                    "    case $words[1] in\n");
    for (const struct command *const *command = commands; *command; command++)
        add_zsh_command(out, *command);
    buffer_add(
        out,
        "    esac\n}\n\n"
        "if [[ $funcstack[1] == _gavel ]]; then _gavel \"$@\"; else compdef _gavel gavel; fi\n");
}

static void add_fish_command(struct buffer *out, const struct command *command)
{
    static const struct dialect fish = {"-F", "-f -a '(__fish_complete_directories)'", "-f -a '",
                                        "'"};
    struct buffer with_values = buffer_start(out->work);
    struct text operands = text_from(command->operands);

    buffer_printf(out, "\ncomplete -c gavel -n __fish_use_subcommand -a %s -d '", command->name);
    add_quoted(out, command->summary, "\\");
    buffer_add(out, "'\n");
    for (const struct flag *flag = command_flags(out->work, command); flag->name; flag++) {
        buffer_printf(out, "complete -c gavel -n '__gavel_in %s' -l %s -d '", command->name,
                      flag->name);
        add_quoted(out, flag->help, "\\");
        buffer_add(out, flag->value ? "' -r " : "'");
        if (flag->value) {
            add_choices(out, text_from(flag->value), &fish);
            buffer_printf(&with_values, " --%s", flag->name);
        }
        buffer_add_char(out, '\n');
    }
    for (int i = 0; operands.size; i++) {
        buffer_printf(out, "complete -c gavel -n '__gavel_at %s %d%s' ", command->name, i,
                      buffer_string(&with_values));
        add_choices(out, next_operand(&operands), &fish);
        buffer_add_char(out, '\n');
    }
}

static void write_fish(struct buffer *out)
{
    add_engine(out, "src/cli/shells/engine.fish");
    for (const struct command *const *command = commands; *command; command++)
        add_fish_command(out, *command);
}

static enum exit_status print_script(struct work *work, const struct arguments *arguments)
{
    static const struct {
        const char *name;
        void (*write)(struct buffer *out);
    } shells[] = {{"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}};
    struct buffer out = buffer_start(work);

    for (size_t i = 0; i < COUNT_OF(shells); i++) {
        if (strcmp(arguments->operands[0], shells[i].name) == 0) {
            shells[i].write(&out);
            terminal_print(buffer_text(&out));
            return EXIT_OK;
        }
    }
    arguments_reject(arguments, "the shell must be bash, zsh or fish, found '%s'",
                     text_excerpt(text_from(arguments->operands[0])).string);
}

const struct command completion_command = {
    .name = "completion",
    .operands = "bash|zsh|fish",
    .summary = "Print the completion script for a shell",
    .min_operands = 1,
    .max_operands = 1,
    .run = print_script,
};
