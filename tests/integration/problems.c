/* Every problem's cases over HTTP, in each form, within the default limits. */
#include "base/json.h"
#include "integration/pressure.h"
#include "judge/solve.h"

static struct text member(struct work *work, struct response response, const char *key)
{
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(response_json(work, response), key);

    expect(cJSON_IsString(value), "no \"%s\" in %.400s", key, response.body.data);
    return text_from(value->valuestring);
}

static void check_case(struct work *work, const struct problem *problem, const char *path)
{
    const char *solve = work_printf(work, "/solve/%s", problem->id);
    struct text raw = read_file(work, path);
    struct text expected = read_answer(work, path);
    struct input input = input_read_raw(work, problem->builtin->format, raw);
    struct buffer json = buffer_start(work);

    input_write_json(&json, NULL, &input);

    const struct text forms[] = {raw, buffer_text(&json)};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct text output = member(work, post(work, solve, forms[i]), "output");
        struct judgement judgement =
            checker_judge(work, problem->builtin->check, &input, expected, output);

        expect(judgement.verdict == VERDICT_AC, "%s, %s: %s", path, i ? "as JSON" : "raw",
               judgement.detail);
    }

    struct response judged =
        post(work, work_printf(work, "/judge/%s", problem->id), judge_body(work, raw, expected));
    expect(text_is(member(work, judged, "verdict"), "AC"), "%s: %.400s", path, judged.body.data);
}

/* `pattern` takes a folder and a problem's id. */
static void check_cases(struct work *work, const char *pattern, const char *folder)
{
    daemon_start(work, "");
    for (const struct problem *const *problem = problems; *problem; problem++) {
        struct paths cases = find_files(work, work_printf(work, pattern, folder, (*problem)->id));
        struct arena_mark mark = work_mark(work);

        expect(cases.count, "%s has no cases in %s", (*problem)->id, folder);
        for (int i = 0; i < cases.count; i++) {
            check_case(work, *problem, cases.path[i]);
            work_rewind(work, mark);
        }
    }
}

WORK_TEST(the_stored_cases_are_solved_and_judged)
{
    check_cases(work, "%s/src/problems/%s/cases/*.in", source_dir());
}

WORK_TEST(the_shared_cases_are_solved_and_judged)
{
    check_cases(work, "%s/cases/%s/*.{in,in.gz}", shared_dir_or_skip());
}

WORK_TEST(the_largest_generated_input_of_each_problem_is_solved_again)
{
    daemon_start(work, "");
    for (const struct problem *const *problem = problems; *problem; problem++) {
        struct arena_mark mark = work_mark(work);
        const char *id = (*problem)->id;
        struct response drawn = get(work, work_printf(work, "/generate/%s?seed=1&size=max", id));
        struct response solved = post(work, work_printf(work, "/solve/%s?fields=output", id),
                                      member(work, drawn, "input"));

        expect(text_equals(member(work, solved, "output"), member(work, drawn, "output")),
               "%s gives two outputs for one input", id);
        work_rewind(work, mark);
    }
}

WORK_TEST(the_largest_output_is_sent_and_judged)
{
    struct text input = large_tour_input(work, 100);

    daemon_start(work, "");

    struct text output = member(work, post(work, "/solve/hamiltonian-tour", input), "output");
    expect(output.size > 16000000, "the output has only %zu bytes", output.size);
    expect_response(post(work, "/judge/hamiltonian-tour", judge_body(work, input, output)), 200,
                    "\"verdict\":\"AC\"");
    output.size -= 2;
    expect_response(post(work, "/judge/hamiltonian-tour", judge_body(work, input, output)), 200,
                    "\"case\":100,");
    await_metric(work, "gavel_memory_bytes", 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(the_stored_cases_are_solved_and_judged),
        DAEMON_TEST(the_shared_cases_are_solved_and_judged),
        DAEMON_TEST(the_largest_generated_input_of_each_problem_is_solved_again),
        DAEMON_TEST(the_largest_output_is_sent_and_judged),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
