/* The plan is the list of inputs that the program runs on next while a failure is explained. Each
 * task may add to it only within its share of the time and of the observations. */
#include "hunt/explain.h"

static const struct {
    int until_spent;  /* it may plan until this share of the phase's time, in percent, is spent */
    int observations; /* and until there are this many */
} shares[TASKS] = {
    [TASK_HINTS] = {50, 176},
    [TASK_TWIN] = {70, 240},
    [TASK_EVENT] = {100, MAX_OBSERVATIONS},
    [TASK_TIMING] = {100, MAX_OBSERVATIONS},
};

bool plan_has_time(const struct hunt *hunt)
{
    return hunt->time_spent < shares[hunt->explaining.task].until_spent;
}

bool plan_can_add(const struct hunt *hunt)
{
    int planned = hunt->explaining.planned;

    return plan_has_time(hunt) && planned < MAX_PLAN &&
           hunt->observation_count + planned < shares[hunt->explaining.task].observations;
}

void plan_add(struct hunt *hunt, struct input_name name)
{
    if (plan_can_add(hunt))
        hunt->explaining.plan[hunt->explaining.planned++] = name;
}

struct attempt {
    struct hunt *hunt;
    struct input_name name;
};

static void load_and_plan(struct work *work, void *context)
{
    struct attempt *attempt = context;

    (void)work;
    record_load(attempt->hunt, &attempt->name);
    plan_add(attempt->hunt, attempt->name);
}

void plan_add_if_legal(struct hunt *hunt, struct input_name name)
{
    struct work *work = hunt->work;
    struct arena_mark mark = work_mark(work);

    if (can_edit(hunt))
        try_if_legal(work, load_and_plan, &(struct attempt){hunt, name});
    work_rewind(work, mark);
}

struct input_name plan_draw_input(struct hunt *hunt)
{
    enum { FIRST_SEED = 1 << 30 }; /* far from those that users try */
    uint32_t seed = hunt->explaining.next_seed++;

    return name_of_test(test_generated(FIRST_SEED + seed, seed % 32 == 31 ? SIZE_LARGE : seed % 2));
}
