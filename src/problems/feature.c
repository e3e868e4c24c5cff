#include "problems/feature.h"

static const struct {
    const char *name;
    struct phrase needs; /* NULL if only a built-in problem has it */
} features[FEATURES] = {
    [FEATURE_SOLVE] = {"solve", {"a solution (correct*)", "정답 코드(correct*)"}},
    [FEATURE_JUDGE] = {"judge",
                       {"a solution (correct*), and its checker if it has one,",
                        "정답 코드(correct*), 그리고 체커가 있다면 그 체커"}},
    [FEATURE_VALIDATE] = {"validate", {"a validator (validator.*)", "입력 검증기(validator.*)"}},
    [FEATURE_GENERATE] = {"generate",
                          {"a solution (correct*) and a generator (generator*)",
                           "정답 코드(correct*)와 생성기(generator*)"}},
    [FEATURE_TESTS] = {"tests",
                       {"a solution (correct*), and tests (*.in) or a generator,",
                        "정답 코드(correct*), 그리고 테스트(*.in)나 생성기"}},
    [FEATURE_HUNT] =
        {"hunt",
         {"a solution (correct*), tests (*.in) or a generator, and its checker if it has one,",
          "정답 코드(correct*), 테스트(*.in)나 생성기, 그리고 체커가 있다면 그 체커"}},
    [FEATURE_SUBMIT] = {"submit",
                        {"a solution (correct*), and its checker if it has one,",
                         "정답 코드(correct*), 그리고 체커가 있다면 그 체커"}},
    [FEATURE_TRACE] = {.name = "trace"},
    [FEATURE_DIAGNOSE] = {.name = "diagnose"},
    [FEATURE_MISTAKES] = {.name = "mistakes"},
    [FEATURE_BATCH] = {.name = "batch"},
    [FEATURE_EXPORT] = {.name = "export"},
};

const char *feature_name(enum feature feature)
{
    return features[feature].name;
}

void problem_require_feature(struct work *work, const struct problem *problem, enum feature feature)
{
    if (problem->defect.english)
        problem_blame(work, problem, NULL, phrase_in(problem->defect, work->language));
    if (problem_has(problem, feature))
        return;

    struct excerpt id = text_excerpt(text_from(problem->id));
    if (!features[feature].needs.english)
        work_fail(work, FAULT_NOT_SUPPORTED,
                  SAY(work->language, "%s does not have \"%s\": only built-in problems do",
                      "%s 문제는 \"%s\" 기능을 지원하지 않습니다. 내장 문제에만 있는 기능입니다"),
                  id.string, features[feature].name);
    work_fail(
        work, FAULT_NOT_SUPPORTED,
        SAY(work->language,
            "%s does not have \"%s\": its folder needs %s in a language that gavel knows",
            "%s 문제는 \"%s\" 기능을 지원하지 않습니다. 폴더에 필요한 것: %s. 코드는 gavel이 아는 언어여야 합니다"),
        id.string, features[feature].name, phrase_in(features[feature].needs, work->language));
}

void problem_blame(struct work *work, const struct problem *problem, const char *file,
                   const char *what)
{
    struct fault fault = {FAULT_BROKEN_PROBLEM, .file = file};

    fault_add(&fault,
              SAY(work->language, "the problem %s is at fault: ", "%s 문제 자체의 오류입니다: "),
              text_excerpt(text_from(problem->id)).string);
    fault.reason = (int)strlen(fault.detail);
    fault_add(&fault, "%s", what);
    work->fault = fault;
    work_rethrow(work);
}
