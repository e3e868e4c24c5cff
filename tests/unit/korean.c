/* Finds messages that have no translation, by a scan of the sources. A string that reads as English
 * must be followed by a comma and a string with Hangul in it, as in SAY(), FIELD() and a struct
 * phrase. tests/unit/api.c and tests/cli/commands.sh look at real replies too. */
#include <ctype.h>
#include <stdio.h>

#include "support/files.h"

/* Only an operator, or another judge, meets the messages in these. */
static const char *const english_files[] = {
    "/cli/completion.c",  "/cli/export.c",     "/cli/health.c",
    "/cli/main.c",        "/cli/serve.c",      "/export/",
    "/http/endpoint.c",   "/http/log.c",       "/http/metrics.c",
    "/http/server.c",     "/http/settings.c",  "/languages/hosts/",
    "/problems/search.c", "/api/judge0/",      "/results/",
    "/http/promises.c",   "/folder/template/", "/repair/",
    "/runner/sandbox",    "/runner/scratch.c", "/runner/supervisor_client.c",
};

/* A statement with one of these is about a fault of our own, or is for an operator. */
static const char *const english_statements[] = {
    "FAULT_INTERNAL",  "FAULT_STOPPED",   "_assert(",       "a fault outside",
    "require_done(",   "struct command ", "Usage: gavel",   "or: gavel",
    "so runners need", "needs --runners", "check_sandbox(", "\"gavel_",
};

/* A statement with one of these holds a command, a name, or another program's message. */
static const char *const verbatim_statements[] = {
    "    gavel trace",
    "\"gavel %s: ",
    "printf(\" --",
    "{source}",
    "JVM_OPTIONS",
    "struct retry",
    ".precompile =",
    "#define JAVAC",
    "GCC_CHECKS",
    "NOT_OURS",
    "struct patterns",
    "scan_find(",
    ".1f MB%s",
    "GCC_HARMLESS_OPTIONS",
    "--results needs",
    "WWW-Authenticate",
    "order.arguments =",
    "] equals to",
    "struct convention",
    "rewordings[] =",
    "Content-Security-Policy",
    "stdin, line",
    "struct cause",
    "struct syntax",
    "struct tracing",
    "word_is(",
};

static bool has_any(struct text text, const char *const *parts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (text_contains(text, parts[i]))
            return true;
    return false;
}

static bool may_be_english(struct text statement)
{
    /* Where only English has a plural, a branch on the language takes the place of SAY(). */
    return text_contains(statement, "== LANGUAGE_KOREAN)") ||
           has_any(statement, english_statements, COUNT_OF(english_statements)) ||
           has_any(statement, verbatim_statements, COUNT_OF(verbatim_statements));
}

static bool has_hangul(struct text text)
{
    for (size_t i = 0; i < text.size; i++)
        if ((unsigned char)text.data[i] >= 0xea && (unsigned char)text.data[i] <= 0xed)
            return true;
    return false;
}

/* Whether it has a space between a word and a small letter. A conversion such as %s is no word. */
static bool is_prose(struct text text)
{
    for (const char *c = text.data + 2; c + 1 < text.data + text.size; c++)
        if (*c == ' ' && isalpha((unsigned char)c[-1]) && c[-2] != '%' && c[-2] != '\\' &&
            (islower((unsigned char)c[1]) || (c[1] == '%' && isalpha((unsigned char)c[-2]))))
            return true;
    return false;
}

static const char *past_quotes(const char *at)
{
    for (char quote = *at++; *at != quote; at++)
        at += *at == '\\';
    return at + 1;
}

/* Takes the literals, and the macros between them, that make one string. */
static struct text take_string(const char *start)
{
    const char *end = start;

    for (const char *at = start; *at == '"';
         at = end + strspn(end, " \n\\_ABCDEFGHIJKLMNOPQRSTUVWXYZdux2346"))
        end = past_quotes(at);
    return text_between(start, end);
}

static bool is_translated(struct text string)
{
    const char *next = string.data + string.size;

    next += strcspn(next, ",;)}");
    if (*next++ != ',')
        return false;
    next += strspn(next, " \n\\");
    return *next == '"' && has_hangul(take_string(next));
}

/* Prints each message of `source` that has no translation, and returns how many there are. */
static int count_untranslated(const char *name, const char *source)
{
    const char *statement = source;
    int count = 0;

    for (const char *at = source; *at;) {
        if (at[0] == '/' && at[1] == '*') {
            at = strstr(at, "*/");
        } else if (*at == '\'') {
            at = past_quotes(at);
        } else if (*at == '"') {
            struct text string = take_string(at);

            at += string.size;
            if (!is_prose(string) || has_hangul(string) || is_translated(string) ||
                may_be_english(text_between(statement, at)))
                continue;
            printf("%s: no Korean for %.*s\n", name, TEXT_ARG(string));
            count++;
        } else if (*at++ == ';' && strncmp(at + strspn(at, " \n"), "else", 4) != 0) {
            statement = at;
        }
    }
    return count;
}

WORK_TEST(the_scan_tells_a_translation_from_none)
{
    assert_int_equal(count_untranslated("sample", "f(SAY(l, \"it is \" \"late\", \"늦음\"));"), 0);
    assert_int_equal(count_untranslated("sample", "/* \"it is\" */ f('\"', \"a-b\");"), 0);
    assert_int_equal(
        count_untranslated("sample", "f(FAULT_INTERNAL, \"a bug\"); f(\"found %d\", 1);"), 1);
    assert_int_equal(count_untranslated("sample", "f(SAY(l, \"it is late\", \"late\"));"), 1);
}

WORK_TEST(every_message_has_a_translation)
{
    struct paths files = find_files(work, work_printf(work, "%s/src/{*,*/*}/*.c", source_dir()));
    int count = 0;

    assert_true(files.count > 100);
    for (int i = 0; i < files.count; i++) {
        const char *name = files.path[i] + strlen(source_dir());

        if (!has_any(text_from(name), english_files, COUNT_OF(english_files)))
            count += count_untranslated(name, read_file(work, files.path[i]).data);
    }
    assert_int_equal(count, 0);
}

/* Conveyor Robots calls its rounds 단계, so a trace's step is 스텝. */
WORK_TEST(no_message_has_one_word_for_a_step_and_a_round)
{
    struct paths files = find_files(work, work_printf(work, "%s/src/{*,*/*}/*.c", source_dir()));

    for (int i = 0; i < files.count; i++)
        if (text_contains(read_file(work, files.path[i]), "단계"))
            fail_msg("%s: say 스텝 or 라운드 for 단계", files.path[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scan_tells_a_translation_from_none),
        cmocka_unit_test(every_message_has_a_translation),
        cmocka_unit_test(no_message_has_one_word_for_a_step_and_a_round),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
