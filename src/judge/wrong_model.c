#include "judge/wrong_model.h"

typedef void (*any_rule)(void);

static any_rule rule_at(const struct mistake *mistake, size_t offset)
{
    any_rule rule = NULL;

    if (mistake)
        memcpy(&rule, (const char *)mistake->rules + offset, sizeof rule);
    return rule;
}

bool wrong_model_is_possible(const struct problem *problem, struct wrong_model model)
{
    for (size_t offset = 0; offset < problem->builtin->rules_size; offset += sizeof(any_rule))
        if (rule_at(model.first, offset) && rule_at(model.second, offset))
            return false;
    return true;
}

static const void *rules_of(struct work *work, const struct problem *problem,
                            struct wrong_model model)
{
    char *rules = work_alloc_raw(work, 1, problem->builtin->rules_size);

    memcpy(rules, problem->builtin->rules, problem->builtin->rules_size);
    for (size_t offset = 0; offset < problem->builtin->rules_size; offset += sizeof(any_rule)) {
        any_rule first = rule_at(model.first, offset);
        any_rule rule = first ? first : rule_at(model.second, offset);

        if (rule)
            memcpy(rules + offset, &rule, sizeof rule);
    }
    return rules;
}

int64_t right_model_ticks(struct work *work, const struct solved *solved)
{
    int64_t before = work_ticks(work);

    solve_for_events(work, solved);
    return work_ticks(work) - before;
}

/* A mistake may turn a short run into a long one that does end, hence the floor. On the largest
 * inputs the margin is narrower, so that one run still fits one request. */
static int64_t tick_limit(int64_t right_ticks)
{
    enum { FLOOR = 4000000, FACTOR = 8, WIDEST_MARGIN = 60000000 };
    int64_t margin = FLOOR + (FACTOR - 1) * right_ticks;

    return right_ticks + (margin < WIDEST_MARGIN ? margin : WIDEST_MARGIN);
}

struct wrong_run {
    struct run run;
    const struct solved *solved;
};

static void run_every_case(struct work *work, void *context)
{
    struct wrong_run *wrong = context;

    (void)work;
    run_cases(&wrong->run, wrong->solved->problem->builtin->model, &wrong->solved->input);
}

struct prediction wrong_model_run(struct work *work, const struct solved *solved,
                                  struct wrong_model model, int64_t right_ticks,
                                  struct tracer *tracer)
{
    struct arena_mark mark = work_mark(work);
    struct buffer output = buffer_start(work);
    const void *rules = rules_of(work, solved->problem, model);
    struct wrong_run wrong = {{.work = work, .output = &output, .rules = rules, .tracer = tracer},
                              solved};

    if (work_try_within(work, (struct work_budget){.ticks = tick_limit(right_ticks)},
                        run_every_case, &wrong))
        return (struct prediction){PREDICTS_OUTPUT, buffer_text(&output)};
    if (work->fault.code != FAULT_STOPPED)
        work_rethrow(work);
    work_rewind(work, mark);
    return (struct prediction){
        wrong.run.unpredictable ? PREDICTS_ANY_WRONG_OUTPUT : PREDICTS_CRASH_OR_HANG, TEXT("")};
}

int count_mistakes(const struct problem *problem)
{
    int count = 0;

    while (problem->builtin && problem->builtin->mistakes[count].id)
        count++;
    return count;
}

const struct mistake *mistake_first_way(const struct problem *problem,
                                        const struct mistake *mistake)
{
    while (mistake != problem->builtin->mistakes && strcmp(mistake[-1].id, mistake->id) == 0)
        mistake--;
    return mistake;
}

const char *mistake_name(struct work *work, const struct problem *problem,
                         const struct mistake *mistake)
{
    int way = (int)(mistake - mistake_first_way(problem, mistake)) + 1;

    return way == 1 ? mistake->id : work_printf(work, "%s:%d", mistake->id, way);
}

static const struct mistake *mistake_require(struct work *work, const struct problem *problem,
                                             struct text name)
{
    for (const struct mistake *mistake = problem->builtin->mistakes; mistake->id; mistake++)
        if (text_is(name, mistake_name(work, problem, mistake)))
            return mistake;
    work_fail(work, FAULT_NOT_FOUND,
              SAY(work->language, "%s has no known mistake \"%s\"",
                  "%s의 알려진 실수 중에 \"%s\" 항목은 없습니다"),
              problem->id, text_excerpt(name).string);
}

struct wrong_model wrong_model_require(struct work *work, const struct problem *problem,
                                       struct text name)
{
    struct wrong_model model = {mistake_require(work, problem, text_cut(&name, ',')), NULL};

    if (name.size)
        model.second = mistake_require(work, problem, name);
    if (!wrong_model_is_possible(problem, model))
        work_fail(work, FAULT_NOT_FOUND,
                  SAY(work->language, "%s and %s replace the same rule, so cannot be combined",
                      "%s, %s 두 실수는 같은 규칙을 바꾸므로 함께 쓸 수 없습니다"),
                  model.first->id, model.second ? model.second->id : "");
    return model;
}
