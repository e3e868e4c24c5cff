#include "problems/feature.h"

#define NEEDS(part) (1U << PART_##part)

static const struct {
    const char *name;
    unsigned needs; /* 0 if only a built-in problem has it */
} features[FEATURES] = {
    [FEATURE_SOLVE] = {"solve", NEEDS(SOLUTION)},
    [FEATURE_JUDGE] = {"judge", NEEDS(SOLUTION) | NEEDS(CHECKER)},
    [FEATURE_VALIDATE] = {"validate", NEEDS(VALIDATOR)},
    [FEATURE_GENERATE] = {"generate", NEEDS(SOLUTION) | NEEDS(GENERATOR)},
    [FEATURE_TESTS] = {"tests", NEEDS(ANSWERS) | NEEDS(TESTS)},
    [FEATURE_HUNT] = {"hunt", NEEDS(SOLUTION) | NEEDS(CHECKER) | NEEDS(PUBLIC_TESTS)},
    [FEATURE_SUBMIT] = {"submit", NEEDS(ANSWERS) | NEEDS(CHECKER)},
    [FEATURE_REFERENCE] = {"reference", NEEDS(CHECKER) | NEEDS(PUBLIC_TESTS)},
    [FEATURE_TRACE] = {.name = "trace"},
    [FEATURE_DIAGNOSE] = {.name = "diagnose"},
    [FEATURE_MISTAKES] = {.name = "mistakes"},
    [FEATURE_BATCH] = {.name = "batch"},
    [FEATURE_EXPORT] = {.name = "export"},
};

unsigned features_lacking(unsigned missing)
{
    unsigned lacks = missing & NEEDS(SOLUTION) ? 0 : 1U << FEATURE_REFERENCE;

    for (enum feature feature = FEATURE_NONE + 1; feature < FEATURES; feature++)
        if (!features[feature].needs || features[feature].needs & missing)
            lacks |= 1U << feature;
    return lacks;
}

const char *feature_name(enum feature feature)
{
    return features[feature].name;
}

static const char *describe_need(struct work *work, const struct problem *problem, unsigned needs)
{
    static const struct phrase parts[PARTS] = {
        [PART_CHECKER] = {"a checker that gavel can run", "gavel이 실행할 수 있는 체커"},
        [PART_SOLUTION] = {"a solution that gavel can run", "gavel이 실행할 수 있는 정답 코드"},
        [PART_GENERATOR] = {"a generator that gavel can run", "gavel이 실행할 수 있는 생성기"},
        [PART_VALIDATOR] = {"a validator that gavel can run", "gavel이 실행할 수 있는 입력 검증기"},
        [PART_TESTS] = {"a test", "테스트"},
        [PART_PUBLIC_TESTS] = {"a test that is not hidden", "숨기지 않은 테스트"},
        [PART_ANSWERS] = {"a solution, or answers to its tests", "정답 코드나 테스트의 정답"},
    };
    enum part part = (enum part)__builtin_ctz(needs & problem->missing);
    const char *file = problem->part_files[part];

    return work_printf(
        work, SAY(work->language, "its folder needs %s%s%s%s", "폴더에 필요한 것: %s%s%s%s"),
        phrase_in(parts[part], work->language), file ? " (" : "", file ? file : "",
        file ? ")" : "");
}

const char *problem_why_unfit(struct work *work, const struct problem *problem)
{
    unsigned needs = features[FEATURE_SUBMIT].needs | features[FEATURE_TESTS].needs;

    if (problem->defect.english)
        return phrase_in(problem->defect, work->language);
    return needs & problem->missing && !problem_has(problem, FEATURE_REFERENCE)
               ? describe_need(work, problem, needs)
               : NULL;
}

void problem_require_feature(struct work *work, const struct problem *problem, enum feature feature)
{
    if (problem_has(problem, feature))
        return;

    struct excerpt id = text_excerpt(text_from(problem->id));
    if (problem->is_out_of_scope)
        work_fail(work, FAULT_NOT_SUPPORTED, "%s: %s", id.string, problem_why_unfit(work, problem));
    if (problem->defect.english)
        problem_blame(work, problem, NULL, problem_why_unfit(work, problem));
    work_fail(work, FAULT_NOT_SUPPORTED,
              SAY(work->language, "%s does not have \"%s\": %s",
                  "%s 문제는 \"%s\" 기능을 지원하지 않습니다. %s"),
              id.string, features[feature].name,
              features[feature].needs & problem->missing
                  ? describe_need(work, problem, features[feature].needs)
              : feature == FEATURE_REFERENCE ? SAY(work->language, "it has a solution of its own",
                                                   "문제에 정답 코드가 이미 있습니다")
                                             : SAY(work->language, "only built-in problems do",
                                                   "내장 문제에만 있는 기능입니다"));
}

void problem_blame(struct work *work, const struct problem *problem, const char *file,
                   const char *what)
{
    bool is_users = file && file == problem->reference;
    struct fault fault = {is_users ? FAULT_BAD_REFERENCE : FAULT_BROKEN_PROBLEM, .file = file};

    if (!is_users)
        fault_add(
            &fault,
            SAY(work->language, "the problem %s is at fault: ", "%s 문제 자체의 오류입니다: "),
            text_excerpt(text_from(problem->id)).string);
    fault.reason = (int)strlen(fault.detail);
    fault_add(&fault, "%s", what);
    work->fault = fault;
    work_rethrow(work);
}
