/* The problems, their statements, their tests and their known mistakes. */
#include <sys/param.h>

#include "api/operations.h"
#include "base/file.h"
#include "folder/statement.h"
#include "problems/search.h"

static void write_summary(struct buffer *out, const struct problem *problem, enum language language)
{
    json_string(out, "id", problem->id);
    json_array(out, "aliases");
    for (const char *const *alias = problem->aliases; alias && *alias; alias++)
        json_string(out, NULL, *alias);
    json_array_end(out);
    json_string(out, "title", phrase_in(problem->title, language));
    json_string(out, "origin", phrase_in(problem->origin, language));
    json_integer(out, "time_limit_ms", problem->time_limit_ms);
    json_integer(out, "memory_limit_mb", problem->memory_limit_mb);
    json_bool(out, "built_in", problem->builtin);
    json_array(out, "features");
    for (enum feature feature = FEATURE_NONE + 1; feature < FEATURES; feature++)
        if (problem_has(problem, feature))
            json_string(out, NULL, feature_name(feature));
    json_array_end(out);

    const char *why_unfit =
        problem_has(problem, FEATURE_SUBMIT) ? NULL : problem_why_unfit(out->work, problem);
    if (why_unfit)
        json_string(out, "cannot_judge", why_unfit);
}

struct problem_page call_list_problems(struct call *call, int default_count)
{
    enum { LONGEST_SEARCH = 200 };
    struct problem_page page = {catalogue_list(call->work, call->catalogue),
                                .from = (int)call_integer(call, PARAM_FROM, 0, INT32_MAX, 0)};
    int most = (int)call_integer(call, PARAM_COUNT, 1, API_PROBLEMS_MAX_COUNT, default_count);

    if (call_has(call, PARAM_SEARCH) && call_string(call, PARAM_SEARCH).size > LONGEST_SEARCH)
        call_reject(
            call, PARAM_SEARCH,
            SAY(call->work->language, "a text of at most 200 bytes", "200바이트 이하의 글"));
    if (call_has(call, PARAM_SEARCH))
        page.problems = problem_search(call->work, page.problems, call_string(call, PARAM_SEARCH));
    while (page.problems[page.total])
        page.total++;
    page.problems += MIN(page.from, page.total);
    page.count = MIN(MAX(page.total - page.from, 0), most);
    return page;
}

void write_problems(struct buffer *out, const struct problem_page *page, enum language language)
{
    json_object(out, NULL);
    json_array(out, "problems");
    for (int i = 0; i < page->count; i++) {
        json_object(out, NULL);
        write_summary(out, page->problems[i], language);
        json_object_end(out);
        work_tick(out->work, 200);
    }
    json_array_end(out);
    json_integer(out, "total", page->total);
    if (page->from + page->count < page->total)
        json_integer(out, "next", page->from + page->count);
    else
        json_null(out, "next");
    json_object_end(out);
}

void operation_problems(struct call *call, struct buffer *out)
{
    struct problem_page page = call_list_problems(call, API_PROBLEMS_DEFAULT_COUNT);

    write_problems(out, &page, call->work->language);
}

void write_answer_schema(struct buffer *out, const char *key, const struct problem *problem)
{
    static const char *const types[] = {
        [ANSWER_INTEGER] = "integer", [ANSWER_REAL] = "number", [ANSWER_WORD] = "string"};

    json_object(out, key);
    if (problem->builtin->format->max_cases) {
        json_string(out, "type", "array");
        json_object(out, "items");
    }
    if (problem->builtin->no_answer) {
        json_array(out, "type");
        json_string(out, NULL, types[problem->builtin->answer_type]);
        json_string(out, NULL, "null");
        json_array_end(out);
    } else {
        json_string(out, "type", types[problem->builtin->answer_type]);
    }
    if (problem->builtin->format->max_cases)
        json_object_end(out);
    json_object_end(out);
}

static void write_test_members(struct buffer *out, struct text name, const struct solved *solved)
{
    json_text(out, "name", name);
    json_text(out, "input", solved->raw);
    json_text(out, "output", solved->output);
}

static void write_folder_members(struct buffer *out, const struct problem *problem)
{
    struct files files = programs_files(out->work, folder_of(problem));

    json_array(out, "statement_files");
    for (int i = 0; statement_download(&files, i); i++)
        json_string(out, NULL, statement_download(&files, i));
    json_array_end(out);
    json_integer(out, "hidden_tests", files_count(&files, FILE_HIDDEN_INPUT));
}

void write_problem(struct buffer *out, const struct problem *problem, enum language language)
{
    problem = folder_with_files(out->work, problem);

    const struct problem_ops *ops = problem_ops(problem);
    struct testset set = ops->list_tests(out->work, problem);

    json_object(out, NULL);
    write_summary(out, problem, language);
    json_text(out, "statement", ops->statement(out->work, problem, language));
    json_array(out, "examples");
    for (int i = 0; i < set.count && set.tests[i].kind == TEST_EXAMPLE; i++) {
        struct solved solved = ops->load_test(out->work, problem, &set.tests[i]);

        json_object(out, NULL);
        write_test_members(out, text_from(set.tests[i].name), &solved);
        if (problem->builtin)
            input_write_json(out, "json", &solved.input);
        json_object_end(out);
    }
    json_array_end(out);
    if (problem->builtin) {
        input_write_schema(out, "input_schema", problem->builtin->format);
        write_answer_schema(out, "answer_schema", problem);
        json_bool(out, "boards", problem->builtin->board.english);
    } else {
        write_folder_members(out, problem);
    }
    json_array(out, "tests");
    for (int i = 0; i < set.count; i++)
        json_string(out, NULL, set.tests[i].name);
    json_array_end(out);
    json_object_end(out);
}

void operation_problem(struct call *call, struct buffer *out)
{
    write_problem(out, call->problem, call->work->language);
}

void operation_file(struct call *call, struct buffer *out)
{
    buffer_add_text(out, statement_file(call->work, call->problem, call->test));
    call->content_type = file_media_type(call->test);
}

struct solved call_load_test(struct call *call)
{
    return problem_load_named(call->work, call->problem, call->test);
}

void write_test(struct buffer *out, struct text name, const struct solved *solved)
{
    json_object(out, NULL);
    json_string(out, "problem", solved->problem->id);
    write_test_members(out, name, solved);
    json_object_end(out);
}

void operation_test(struct call *call, struct buffer *out)
{
    struct solved solved = call_load_test(call);

    write_test(out, call->test, &solved);
    work_check(call->work);
}

/* What can be told of a test's size without making it. */
static bool may_be_small(const struct test *test, size_t max_bytes)
{
    if (test->kind == TEST_GENERATED)
        return test->size != SIZE_MAXIMUM;
    return test->kind != TEST_WORST && test->stored.size <= max_bytes;
}

void operation_tests(struct call *call, struct buffer *out)
{
    const struct problem_ops *ops = problem_ops(call->problem);
    size_t max_bytes = (size_t)call_integer(call, PARAM_MAX_BYTES, 0, API_TESTS_MAX_BYTES,
                                            API_TESTS_DEFAULT_BYTES);
    struct testset set = problem_all_tests(call->work, call->problem);

    json_object(out, NULL);
    json_string(out, "problem", call->problem->id);
    json_integer(out, "max_bytes", (int64_t)max_bytes);
    json_array(out, "tests");
    for (const struct test *test = set.tests; test != set.tests + set.count; test++) {
        struct arena_mark mark = work_mark(call->work);
        struct solved solved = {0};

        if (may_be_small(test, max_bytes))
            solved = ops->load_test(call->work, call->problem, test);
        json_object(out, NULL);
        if (solved.problem && solved.raw.size <= max_bytes)
            write_test_members(out, text_from(test->name), &solved);
        else
            json_string(out, "name", test->name);
        json_object_end(out);
        work_rewind(call->work, mark);
    }
    json_array_end(out);
    json_object_end(out);
    work_check(call->work);
}

struct known_mistakes list_mistakes(struct work *work, const struct problem *problem,
                                    enum language language)
{
    int rows = count_mistakes(problem);
    const char **forms = work_alloc(work, (size_t)rows, sizeof *forms);
    struct known_mistakes list = {problem, 0, work_alloc(work, (size_t)rows, sizeof *list.items)};

    for (int i = 0; i < rows; i++) {
        const struct mistake *row = &problem->builtin->mistakes[i];

        if (row == mistake_first_way(problem, row))
            list.items[list.count++] =
                (struct known_mistake){row->id, phrase_in(row->hint, language), 0, &forms[i]};
        forms[i] = mistake_name(work, problem, row);
        list.items[list.count - 1].form_count++;
    }
    return list;
}

void write_mistakes(struct buffer *out, const struct known_mistakes *mistakes)
{
    json_object(out, NULL);
    json_string(out, "problem", mistakes->problem->id);
    json_array(out, "mistakes");
    for (int i = 0; i < mistakes->count; i++) {
        const struct known_mistake *mistake = &mistakes->items[i];

        json_object(out, NULL);
        json_string(out, "id", mistake->id);
        json_string(out, "message", mistake->message);
        json_array(out, "forms");
        for (int form = 0; form < mistake->form_count; form++)
            json_string(out, NULL, mistake->forms[form]);
        json_array_end(out);
        json_string(out, "test", mistake->id);
        json_object_end(out);
    }
    json_array_end(out);
    json_object_end(out);
}

void operation_mistakes(struct call *call, struct buffer *out)
{
    struct known_mistakes mistakes = list_mistakes(call->work, call->problem, call->work->language);

    write_mistakes(out, &mistakes);
}
