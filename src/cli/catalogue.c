/* gavel problems, gavel show */
#include "cli/call.h"
#include "cli/problem.h"
#include "cli/terminal.h"
#include "folder/statement.h"

static void print_problem_line(const struct problem *problem, enum language language)
{
    const char *origin = phrase_in(problem->origin, language);

    printf("%-22s %s", problem->id, phrase_in(problem->title, language));
    printf(*origin ? " (%s)\n" : "\n", origin);
}

static enum exit_status list_problems(struct work *work, const struct arguments *arguments)
{
    struct call call;

    call_from_arguments(&call, work, arguments, OPERATION_PROBLEMS);
    call.catalogue = arguments_catalogue(work, arguments);

    struct problem_page page = call_list_problems(&call, INT32_MAX);
    if (arguments->json)
        write_problems(arguments->json, &page, work->language);
    for (int i = 0; i < page.count && !arguments->json; i++)
        print_problem_line(page.problems[i], work->language);
    fflush(stdout);
    for (const struct complaint *at = call.catalogue->complaints;
         at && !call_has(&call, PARAM_SEARCH); at = at->next)
        fprintf(stderr,
                SAY(work->language, "gavel: %s cannot judge: %s\n",
                    "gavel: %s 폴더로는 채점할 수 없습니다: %s\n"),
                text_excerpt(text_from(at->name)).string, at->reason);
    return EXIT_OK;
}

const struct command problems_command = {
    .name = "problems",
    .operands = "",
    .summary = "List the problems",
    .flags =
        (const struct flag[]){{"search", "TEXT", "only those with its words in an id or a title"},
                              FLAG_LANG,
                              FLAG_JSON,
                              {0}},
    .run = list_problems,
};

static void print_statement(struct work *work, const struct problem *problem,
                            enum language language)
{
    const char *origin = phrase_in(problem->origin, language);

    printf(SAY(language, "# %s\n\n%s%sOriginal limits: %g s, %d MB.\n\n",
               "# %s\n\n%s%s원래 제한: %g초, %d MB.\n\n"),
           phrase_in(problem->title, language), origin, *origin ? ". " : "",
           problem->time_limit_ms / 1000.0, problem->memory_limit_mb);
    terminal_print(problem_ops(problem)->statement(work, problem, language));
    if (problem->builtin)
        return;

    struct files files = programs_files(work, folder_of(problem));
    for (int i = 0; statement_download(&files, i); i++)
        printf(SAY(language, "The statement is in %s.\n", "문제 본문 파일: %s\n"),
               files_nth(&files, FILE_DOWNLOAD, i)->path);
}

static void print_test_names(struct testset set)
{
    for (int i = 0; i < set.count; i++)
        puts(set.tests[i].name);
}

static void print_mistakes(const struct known_mistakes *mistakes)
{
    for (int i = 0; i < mistakes->count; i++) {
        const struct known_mistake *mistake = &mistakes->items[i];

        for (int form = 0; form < mistake->form_count; form++)
            printf("%s%s", form ? ", " : "", mistake->forms[form]);
        printf("\n    %s\n", mistake->message);
    }
}

static enum exit_status show_mistakes(struct work *work, const struct arguments *arguments)
{
    const struct problem *problem = arguments_problem(work, arguments, FEATURE_MISTAKES);
    struct known_mistakes mistakes = list_mistakes(work, problem, arguments_language(arguments));

    if (arguments_value(arguments, "tests"))
        arguments_reject(arguments, SAY(work->language, "give either --tests or --mistakes",
                                        "--tests와 --mistakes 중 하나만 지정하세요"));
    if (arguments->json)
        write_mistakes(arguments->json, &mistakes);
    else
        print_mistakes(&mistakes);
    return EXIT_OK;
}

static enum exit_status show(struct work *work, const struct arguments *arguments)
{
    if (arguments_value(arguments, "mistakes"))
        return show_mistakes(work, arguments);

    const struct problem *problem = arguments_problem(work, arguments, FEATURE_NONE);
    enum language language = arguments_language(arguments);
    if (arguments->json)
        write_problem(arguments->json, problem, language);
    else if (arguments_value(arguments, "tests"))
        print_test_names(problem_ops(problem)->list_tests(work, problem));
    else
        print_statement(work, problem, language);
    return EXIT_OK;
}

const struct command show_command = {
    .name = "show",
    .operands = "PROBLEM",
    .summary = "Print a problem's statement",
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const struct flag[]){{"tests", NULL, "list the names of its tests instead"},
                                   {"mistakes", NULL, "list its known mistakes instead"},
                                   FLAG_LANG,
                                   FLAG_JSON,
                                   {0}},
    .run = show,
};
