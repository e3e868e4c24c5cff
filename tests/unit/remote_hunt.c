/* A hunt through the API, step by step, with nothing kept between the steps but its state. */
#include "api/operations.h"
#include "api/report.h"
#include "api/state.h"
#include "support/programs.h"

/* Under the daemon's limit on memory. The reply is a copy, in `work`. */
static struct reply post(struct work *work, const char *id, struct text body)
{
    struct request request = {.operation = OPERATION_HUNT, .problem = text_from(id), .body = body};
    struct error_storage storage;
    struct work inner;

    work_start(&inner, &(struct work_limits){.memory = API_WORK_MEMORY});

    struct reply reply = api_call(&inner, &request, &storage);
    reply.body = text_from(work_printf(work, "%.*s", TEXT_ARG(reply.body)));
    work_end(&inner);
    return reply;
}

static const cJSON *post_step(struct work *work, const char *id, struct text body)
{
    struct reply reply = post(work, id, body);

    expect(reply.status == 200, "%s: %.500s", id, reply.body.data);
    return document_parse(work, reply.body);
}

static const cJSON *member(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

/* The body that answers up to `most` of a step's inputs, without its closing brace. */
static struct buffer answer(struct work *work, const struct problem *problem, const cJSON *step,
                            struct fake_program *program, int most)
{
    struct buffer body = buffer_start(work);
    const cJSON *text = member(step, "inputs")->child;

    assert_non_null(text);
    json_object(&body, NULL);
    json_string(&body, "state", member(step, "state")->valuestring);
    json_array(&body, "results");
    for (; text && most-- > 0; text = text->next) {
        struct arena_mark mark = work_mark(work);
        struct solved input = solve_raw(work, problem, text_from(text->valuestring));
        struct result result = program->run(program, work, &input);

        json_object(&body, NULL);
        json_text(&body, "output", result.output);
        if (result.verdict != VERDICT_AC)
            json_string(&body, "verdict", verdict_codes[result.verdict]);
        json_integer(&body, "time_ms", result.time_ns / NS_PER_MS);
        json_object_end(&body);
        work_rewind(work, mark);
    }
    json_array_end(&body);
    return body;
}

/* Returns the report's JSON. After `steps` steps past the search, it finishes the hunt. */
static struct text hunt_remotely(struct work *work, const struct problem *problem,
                                 struct fake_program *program, int most, int steps)
{
    struct buffer body = buffer_start(work);
    struct arena_mark mark = work_mark(work);

    for (buffer_add(&body, "{\"seed\":1,\"max_runs\":300}");; work_rewind(work, mark)) {
        struct reply reply = post(work, problem->id, buffer_text(&body));
        struct text done = TEXT("{\"done\":true,\"report\":");

        expect(reply.status == 200, "%s: %.500s", problem->id, reply.body.data);
        if (text_starts_with(reply.body, done.data))
            return (struct text){reply.body.data + done.size, reply.body.size - done.size - 2};

        const cJSON *step = document_parse(work, reply.body);
        struct buffer next = answer(work, problem, step, program, most);
        steps -= strcmp(member(step, "phase")->valuestring, "search") != 0;
        json_bool(&next, "finish", steps <= 0);
        json_object_end(&next);
        body.size = 0;
        buffer_add_text(&body, buffer_text(&next));
    }
}

struct unlisted_program {
    struct fake_program program;
    struct mistaken_program mistaken;
};

/* Wrong where a known mistake is, and on some other inputs too, so that clues are looked for. */
static struct result run_unlisted(struct fake_program *program, struct work *work,
                                  const struct solved *input)
{
    struct mistaken_program *mistaken = &((struct unlisted_program *)program)->mistaken;

    if (text_hash(TEXT_HASH_START, input->raw) % 16 == 0)
        return (struct result){.verdict = VERDICT_MLE, .output = TEXT("")};
    return mistaken->program.run(&mistaken->program, work, input);
}

static void expect_same_hunt(struct work *work, const struct problem *problem,
                             struct fake_program *program, int most)
{
    struct arena_mark mark = work_mark(work);
    struct buffer local = buffer_start(work);
    struct text remote = hunt_remotely(work, problem, program, most, INT32_MAX);
    struct hunt *hunt = start_hunt(work, problem);

    hunt_until(work, hunt, program, 3, PHASE_DONE);

    struct report report = hunt_report(hunt, LANGUAGE_ENGLISH);
    write_report(&local, NULL, &report);
    expect(report.found && text_equals(remote, buffer_text(&local)), "%.*s\nis not\n%s",
           TEXT_ARG(remote), buffer_string(&local));
    work_rewind(work, mark);
}

WORK_TEST(every_problem_has_the_same_hunt_through_the_api)
{
    for (int i = 0; problems[i]; i++) {
        struct unlisted_program program = {
            {run_unlisted},
            mistaken_program(work, problems[i], problems[i]->builtin->mistakes[0].id)};

        expect_same_hunt(work, problems[i], i % 2 ? &program.program : &program.mistaken.program,
                         i % 3 ? HUNT_MAX_BATCH : 9);
    }
}

static struct result fail_on_megabytes(struct fake_program *program, struct work *work,
                                       const struct solved *input)
{
    char *output = work_printf(work, "%.*s", TEXT_ARG(input->output));

    (void)program;
    if (input->raw.size > 3500000)
        output[input->output.size - 2] = '?';
    return printed(text_from(output));
}

WORK_TEST(a_failure_of_megabytes_fits_the_limit_on_memory)
{
    const struct problem *problem = problem_require(work, TEXT("hamiltonian-tour"));
    struct text report =
        hunt_remotely(work, problem, &(struct fake_program){fail_on_megabytes}, HUNT_MAX_BATCH, 3);

    assert_true(strlen(member(document_parse(work, report), "input")->valuestring) > 3500000);
}

/* The state of a hunt that has come to explaining. */
static struct text late_state(struct work *work, const struct problem *problem)
{
    struct mistaken_program program =
        mistaken_program(work, problem, problem->builtin->mistakes[0].id);
    const cJSON *step = post_step(work, problem->id, TEXT("{\"seed\":1}"));

    while (strcmp(member(step, "phase")->valuestring, "explain") != 0) {
        struct buffer body = answer(work, problem, step, &program.program, HUNT_MAX_BATCH);

        json_object_end(&body);
        step = post_step(work, problem->id, buffer_text(&body));
    }
    return text_from(member(step, "state")->valuestring);
}

static struct reply finish_with(struct work *work, const char *id, struct text state)
{
    struct buffer body = buffer_start(work);

    json_object(&body, NULL);
    json_text(&body, "state", state);
    buffer_add(&body, ",\"results\":[{\"output\":\"1\"}],\"finish\":true}");
    return post(work, id, buffer_text(&body));
}

static void expect_refused(struct work *work, const char *id, struct text state)
{
    struct reply reply = finish_with(work, id, state);

    expect(reply.status == 400 && text_contains(reply.body, "the state is damaged"), "%s",
           reply.body.data);
}

WORK_TEST(a_cut_edited_or_foreign_state_is_refused)
{
    struct text state = late_state(work, problem_require(work, TEXT("baby-shark")));

    assert_int_equal(finish_with(work, "baby-shark", state).status, 200);
    expect_refused(work, "start-taxi", state);
    for (size_t at = 0; at < state.size; at += 7) {
        char *edited = work_printf(work, "%.*s", TEXT_ARG(state));

        edited[at] = edited[at] == '1' ? '0' : '1';
        expect_refused(work, "baby-shark", text_from(edited));
        expect_refused(work, "baby-shark", (struct text){state.data, at});
    }
}

/* Anybody can work the checksum out. The sanitizers watch here. */
WORK_TEST(a_state_with_any_one_field_forged_is_safe)
{
    static const char *const values[] = {"-1", "1", "2", "63", "1073741824"};
    const struct problem *problem = problem_require(work, TEXT("baby-shark"));
    struct text state = late_state(work, problem);
    struct text fields = {state.data, (size_t)(strrchr(state.data, '.') + 1 - state.data)};
    struct arena_mark mark = work_mark(work);
    int replies[2] = {0};
    size_t turn = 0;

    for (struct text rest = fields; rest.size; work_rewind(work, mark)) {
        struct buffer forged = buffer_start(work);

        buffer_add_text(&forged, text_between(fields.data, text_cut(&rest, '.').data));
        buffer_printf(&forged, "%s.%.*s", values[turn++ % COUNT_OF(values)], TEXT_ARG(rest));
        state_seal(&forged, problem);

        struct reply reply = finish_with(work, problem->id, buffer_text(&forged));
        expect(reply.status == 200 || reply.status == 400, "%s", reply.body.data);
        replies[reply.status == 200]++;
    }
    assert_true(replies[0] > 0 && replies[1] > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_problem_has_the_same_hunt_through_the_api),
        cmocka_unit_test(a_failure_of_megabytes_fits_the_limit_on_memory),
        cmocka_unit_test(a_cut_edited_or_foreign_state_is_refused),
        cmocka_unit_test(a_state_with_any_one_field_forged_is_safe),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
