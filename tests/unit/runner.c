/* Sources in every installed language, in the sandbox and out of it, in new processes and warm.
 * Each program in sources/ takes the name of a behaviour as its input. */
#include <stdio.h>
#include <unistd.h>

#include "judge/problem_ops.h"
#include "runner/program.h"
#include "runner/tools.h"
#include "support/files.h"

static const struct behaviour {
    const char *mode;
    const char *languages; /* those whose program has it */
    enum verdict verdict;
    bool stays_warm;
} behaviours[] = {
    {"state", "java python javascript", VERDICT_AC, true},
    {"state", "java python javascript", VERDICT_AC, true},
    {"exit", "java python javascript", VERDICT_AC, true},
    {"close", "java python", VERDICT_AC, true},
    {"by-name", "c cpp java python javascript", VERDICT_AC, true},
    {"exit-3", "c cpp java python javascript", VERDICT_RTE, false},
    {"exit-unflushed", "java javascript", VERDICT_WA, false},
    {"late-crash", "java python javascript", VERDICT_RTE, false},
    {"late-output", "java python javascript", VERDICT_WA, false},
    {"deep", "c cpp java python javascript", VERDICT_AC, false},
    {"thread", "java python", VERDICT_AC, false},
    {"unusual", "java python javascript", VERDICT_AC, false},
    {"spin", "java python javascript", VERDICT_TLE, false},
    {"hoard", "java python javascript", VERDICT_MLE, false},
    {"refused", "c cpp java python javascript", VERDICT_MLE, false},
    {"seen", "c cpp java python javascript", VERDICT_AC, true},
    {"seen", "c cpp java python javascript", VERDICT_AC, true},
    {"temporary", "c cpp java python", VERDICT_AC, false},
    {"child-aborts", "c cpp", VERDICT_AC, false},
    {"suicide", "c", VERDICT_RTE, false},
    {"unimported", "python", VERDICT_RTE, false},
    {"unflushed", "python", VERDICT_WA, false},
    {"fork", "python", VERDICT_AC, false},
    {"state", "java python javascript", VERDICT_AC, true},
    {"hook", "java", VERDICT_WA, false}, /* last, since it ends the warm runs for good */
};

static const struct subject {
    const char *language;
    const char *file;
} subjects[] = {
    {"c", "modes.c"},       {"cpp", "modes.c"},          {"java", "Modes.java"},
    {"python", "modes.py"}, {"javascript", "modes.cjs"},
};

static bool has_word(struct text words, const char *word)
{
    while (words.size)
        if (text_is(text_cut(&words, ' '), word))
            return true;
    return false;
}

static void check_behaviour(struct work *work, struct program *program, struct solved input,
                            const struct behaviour *behaviour)
{
    int64_t hits = program->warm_hits;
    int64_t limit_ns = behaviour->verdict == VERDICT_TLE ? NS_PER_S / 4 : program->time_limit_ns;

    input.raw = text_from(behaviour->mode);
    program->warm_misses = 0; /* so that every behaviour meets the host */

    struct run_order order = order_to_solve(&input);
    order.time_limit_ns = limit_ns;
    order.warm = true;

    struct result result = program_run(work, program, order);
    struct judgement judgement = judge_result(work, &input, &result);
    expect(judgement.verdict == behaviour->verdict, "%s: %s, %s\n%.*s", behaviour->mode,
           verdict_codes[judgement.verdict], judgement.detail, TEXT_ARG(result.errors));
    if (behaviour->stays_warm && program->build.toolchain->run_warm)
        expect(program->warm_hits == hits + 1, "%s needed a new process", behaviour->mode);
}

static void check_subject(struct work *work, const struct subject *subject,
                          const struct sandbox_policy *sandbox)
{
    const struct problem *problem = problem_require(work, TEXT("palindromic-factors"));
    const struct toolchain *toolchain =
        toolchain_choose(work, text_from(subject->language), TEXT(""));
    const char *version = tools_version(work, toolchain, sandbox);

    if (!toolchain_locate(work, toolchain, sandbox != NULL)) {
        printf("skipped: %s, since %s is not installed\n", toolchain->name, toolchain->package);
        skip();
    }
    expect(version && version[0] >= '1' && version[0] <= '9', "the version is %s", version);

    const char *path = work_printf(work, "%s/tests/unit/sources/%s", source_dir(), subject->file);
    struct source source = {read_file(work, path), text_from(path),
                            .language = text_from(subject->language)};
    struct solved input = problem_ops(problem)->solve(work, problem, TEXT("1\n1\n"));
    struct program program = {0};
    struct program_options options = {
        .problem = problem,
        .memory_scale = 320.0 / (1024 * toolchain->memory.factor + toolchain->memory.extra),
        .jobs = 1,
        .sandbox = sandbox,
    };
    expect(program_start_source(work, &program, &source, &options), "%.*s",
           TEXT_ARG(program.build.messages));
    program.warm_offers = 1; /* the first would go to a new process */
    for (size_t i = 0; i < COUNT_OF(behaviours); i++)
        if (has_word(text_from(behaviours[i].languages), subject->language))
            check_behaviour(work, &program, input, &behaviours[i]);

    const char *scratch = program.build.scratch.path;
    program_stop(&program);
    expect(access(scratch, F_OK) != 0, "the scratch folder is still there");
}

static void skip_without_a_sandbox(void)
{
    struct sandbox sandbox;
    struct fault fault = {0};

    if (!sandbox_open(&sandbox, &(struct sandbox_policy){.scratch = source_dir()}, &fault)) {
        printf("skipped: sources in the sandbox, since %s\n", fault.detail);
        skip();
    }
    sandbox_close(&sandbox);
}

WORK_TEST(as_the_user)
{
    check_subject(work, context, NULL);
}

WORK_TEST(in_the_sandbox)
{
    skip_without_a_sandbox();
    check_subject(work, context, &(struct sandbox_policy){.hides_sizes = true});
    if (context == &subjects[0])
        check_subject(work, context, &(struct sandbox_policy){.max_landlock_abi = 1});
}

/* An argument names the one language to test. */
int main(int argc, char **argv)
{
    int failures = 0;

    supervisor_main_if_asked(argv);
    for (size_t i = 0; i < COUNT_OF(subjects); i++) {
        const struct CMUnitTest tests[] = {
            cmocka_unit_test_prestate(as_the_user, (void *)&subjects[i]),
            cmocka_unit_test_prestate(in_the_sandbox, (void *)&subjects[i]),
        };

        if (argc > 1 && strcmp(argv[1], subjects[i].language) != 0)
            continue;
        printf("%s\n", subjects[i].language);
        failures += cmocka_run_group_tests_name(subjects[i].language, tests, NULL, NULL);
    }
    return failures != 0;
}
