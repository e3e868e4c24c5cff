/* The command line, parsed by a command's descriptor. */
#include <inttypes.h>
#include <stdlib.h>

#include "cli/command.h"
#include "http/settings.h"

const struct flag *command_flags(struct work *work, const struct command *command)
{
    const struct flag *own = command->list_flags ? command->list_flags(work) : command->flags;
    struct flag *flags = work_alloc_raw(work, MAX_FLAGS + 1, sizeof *flags);
    int count = 0;

    for (; own && own[count].name; count++)
        flags[count] = own[count];
    for (const struct setting *setting = folder_settings_table; setting->name; setting++)
        flags[count++] = (struct flag){setting->name, setting->value, setting->help};
    flags[count].name = NULL;
    return flags;
}

void command_print_help(struct work *work, const struct command *command)
{
    const struct flag *flags = command_flags(work, command);

    printf("Usage: gavel %s%s%s%s\n", command->name, *command->operands ? " " : "",
           command->operands, flags->name ? " [OPTIONS]" : "");
    if (command->takes_program)
        printf("   or: gavel %s PROBLEM [OPTIONS] -- COMMAND...\n", command->name);
    printf("\n%s.\n", command->summary);
    if (flags->name)
        printf("\nOptions:\n");
    for (const struct flag *flag = flags; flag->name; flag++)
        printf("  --%-26s %s\n",
               work_printf(work, "%s %s", flag->name, flag->value ? flag->value : ""), flag->help);
}

void arguments_reject(const struct arguments *arguments, const char *format, ...)
{
    va_list list;

    fprintf(stderr, "gavel %s: ", arguments->command->name);
    va_start(list, format);
    vfprintf(stderr, format, list);
    va_end(list);
    fprintf(stderr,
            SAY(arguments_language(arguments), "\nTry 'gavel %s --help'.\n",
                "\n도움말: gavel %s --help\n"),
            arguments->command->name);
    exit(EXIT_TROUBLE);
}

static int find_flag(const struct arguments *arguments, struct text name)
{
    for (int i = 0; arguments->flags[i].name; i++)
        if (text_is(name, arguments->flags[i].name))
            return i;
    return -1;
}

static const char *advise_dashes(const struct arguments *arguments)
{
    return arguments->command->takes_program
               ? SAY(arguments_language(arguments), "; put -- before your command",
                     ". 실행할 명령 앞에는 --를 넣으세요")
               : "";
}

/* Takes --name, --name=VALUE or --name VALUE. Returns how many words that was. */
static int take_flag(struct arguments *arguments, char **words)
{
    const char *equals = strchr(words[0], '=');
    struct text word = equals ? text_between(words[0], equals) : text_from(words[0]);
    int index = text_starts_with(word, "--") ? find_flag(arguments, text_after(word, 2)) : -1;

    if (index < 0)
        arguments_reject(arguments,
                         SAY(arguments_language(arguments), "unknown option '%s'%s",
                             "알 수 없는 옵션 '%s'입니다%s"),
                         text_excerpt(word).string, advise_dashes(arguments));

    const struct flag *flag = &arguments->flags[index];
    if (!flag->value && equals)
        arguments_reject(arguments,
                         SAY(arguments_language(arguments), "--%s takes no value",
                             "--%s 옵션은 값을 받지 않습니다"),
                         flag->name);
    if (!flag->value || equals) {
        arguments->values[index] = equals ? equals + 1 : "";
        return 1;
    }
    if (!words[1])
        arguments_reject(arguments,
                         SAY(arguments_language(arguments), "--%s needs a value: %s",
                             "--%s 옵션에는 값이 필요합니다: %s"),
                         flag->name, flag->value);
    arguments->values[index] = words[1];
    return 2;
}

struct arguments arguments_parse(struct work *work, const struct command *command, char **words)
{
    struct arguments arguments = {.command = command, .flags = command_flags(work, command)};
    bool flags_ended = false;
    int count = 0;
    size_t room = strlen(command->operands); /* more than it names */

    for (char **word = words; *word; word++)
        room++;
    arguments.operands = work_alloc(work, room + 1, sizeof *arguments.operands);
    while (*words && !arguments.program) {
        if (!flags_ended && strcmp(*words, "--") == 0) {
            flags_ended = true;
            words++;
            arguments.program = command->takes_program ? words : NULL;
        } else if (!flags_ended && (strcmp(*words, "--help") == 0 || strcmp(*words, "-h") == 0)) {
            command_print_help(work, command);
            exit(EXIT_OK);
        } else if (!flags_ended && words[0][0] == '-' && words[0][1]) {
            words += take_flag(&arguments, words);
        } else if (count < command->max_operands) {
            arguments.operands[count++] = *words++;
        } else {
            arguments_reject(&arguments,
                             SAY(arguments_language(&arguments), "unexpected '%s'%s",
                                 "필요 없는 인자 '%s'입니다%s"),
                             text_excerpt(text_from(*words)).string, advise_dashes(&arguments));
        }
    }

    arguments.operand_count = count;

    const char *code = arguments_value(&arguments, "lang");
    if (code && !language_parse(text_from(code), &(enum language){0}))
        arguments_reject(&arguments,
                         SAY(arguments_language(&arguments), "--lang must be en or ko, found '%s'",
                             "--lang 값은 en 또는 ko여야 하는데 '%s'입니다"),
                         text_excerpt(text_from(code)).string);
    if (count < command->min_operands)
        arguments_reject(&arguments,
                         SAY(arguments_language(&arguments), "expected %s", "필요한 인자: %s"),
                         command->operands);
    if (command->takes_program &&
        (arguments.program ? !*arguments.program || count > 1 : count == 1))
        arguments_reject(
            &arguments, SAY(arguments_language(&arguments),
                            "expected either a source file, or -- and then the command "
                            "that runs your program",
                            "소스 파일을 지정하거나, -- 뒤에 프로그램을 실행하는 명령을 적으세요"));
    return arguments;
}

const char *arguments_value(const struct arguments *arguments, const char *name)
{
    int index = find_flag(arguments, text_from(name));

    return index < 0 ? NULL : arguments->values[index];
}

int64_t arguments_integer(const struct arguments *arguments, const char *name, int64_t min,
                          int64_t max, int64_t fallback)
{
    const char *given = arguments_value(arguments, name);
    int64_t value = fallback;

    if (given && (!text_to_integer(text_from(given), &value) || value < min || value > max))
        arguments_reject(arguments,
                         SAY(arguments_language(arguments),
                             "--%s must be an integer from %" PRId64 " to %" PRId64 ", found '%s'",
                             "--%s 값은 %" PRId64 " 이상 %" PRId64
                             " 이하의 정수여야 하는데 '%s'입니다"),
                         name, min, max, text_excerpt(text_from(given)).string);
    return value;
}

double arguments_real(const struct arguments *arguments, const char *name, double min, double max,
                      double fallback)
{
    const char *given = arguments_value(arguments, name);
    double value = fallback;

    if (given && (!text_to_real(text_from(given), &value) || value < min || value > max))
        arguments_reject(arguments,
                         SAY(arguments_language(arguments),
                             "--%s must be a number from %g to %g, found '%s'",
                             "--%s 값은 %g 이상 %g 이하의 수여야 하는데 '%s'입니다"),
                         name, min, max, text_excerpt(text_from(given)).string);
    return value;
}

int arguments_choice(const struct arguments *arguments, const char *name, const char *const *words,
                     int count, int fallback)
{
    const char *given = arguments_value(arguments, name);

    if (!given)
        return fallback;
    for (int i = 0; i < count; i++)
        if (strcmp(given, words[i]) == 0)
            return i;
    arguments_reject(arguments,
                     SAY(arguments_language(arguments), "--%s must be %s, found '%s'",
                         "--%s 값은 %s 중 하나여야 하는데 '%s'입니다"),
                     name, arguments->flags[find_flag(arguments, text_from(name))].value,
                     text_excerpt(text_from(given)).string);
}

enum language arguments_language(const struct arguments *arguments)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *given = arguments_value(arguments, "lang");
    enum language language = LANGUAGE_ENGLISH;

    if (!language_parse(text_from(given), &language))
        given = NULL;
    for (size_t i = 0; i < COUNT_OF(variables) && !(given && *given); i++) {
        given = getenv(variables[i]);
        language_parse(text_from(given), &language);
    }
    return language;
}
