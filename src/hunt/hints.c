/* Naming a known mistake.
 *
 * The program first runs on the stored tests, since each exposes a mistake that random inputs may
 * miss, and on a few random inputs. The wrong models that agree with all of those runs are the
 * suspects. We then probe: we run the suspects on many random inputs, at no cost to the program,
 * and plan a run of the program wherever they disagree, or predict a wrong answer that a program
 * with some other mistake would not give.
 *
 * Single mistakes are tried first, then pairs, and last a loose fit. That names mistakes whose
 * wrong answers depend on how the program is written, such as an overflow. It says less, so it
 * takes more runs. */
#include "hunt/explain.h"

enum {
    LONGEST_STORED_INPUT = 16 * 1024,
    RANDOM_RUNS = 16,       /* in one plan */
    LOOSE_RANDOM_PLANS = 4, /* before a loose fit is believed */
    PROBES = 1200,
    PROBE_TICKS = 400 * 1000 * 1000,
    CONFIRMATIONS = 16, /* wrong answers for the suspects to predict */
    DIVIDING_RUNS = 6,  /* in one plan; the first of them often settles the matter */
};

static void plan_random_runs(struct hunt *hunt)
{
    for (int i = 0; i < RANDOM_RUNS && problem_has(hunt->problem, FEATURE_GENERATE); i++)
        plan_add(hunt, plan_draw_input(hunt));
}

void hints_start(struct hunt *hunt)
{
    const struct test *tests = hunt->schedule.set.tests;

    for (int i = 0; i < hunt->schedule.stored; i++)
        if (tests[i].stored.size <= LONGEST_STORED_INPUT && !record_has_observed(hunt, &tests[i]))
            plan_add(hunt, name_of_test(tests[i]));
    plan_random_runs(hunt);
}

static bool wants_probe(const struct explaining *explaining)
{
    const struct probing *probing = &explaining->probing;

    return probing->probes < PROBES && probing->ticks < PROBE_TICKS &&
           probing->dividing < DIVIDING_RUNS &&
           (probing->confirmations < CONFIRMATIONS || explaining->suspects.count > 1);
}

static void probe(struct hunt *hunt)
{
    struct probing *probing = &hunt->explaining.probing;
    struct work *work = hunt->work;
    struct arena_mark mark = work_mark(work);
    int64_t ticks = work_ticks(work);
    struct input_name name = plan_draw_input(hunt);
    struct solved input = record_load(hunt, &name);
    enum prospect prospect = suspects_prospect(work, &hunt->explaining.suspects, &input);

    work_rewind(work, mark);
    probing->probes++;
    probing->ticks += work_ticks(work) - ticks;
    if (prospect == PROSPECT_DIVIDES) {
        probing->dividing++;
        plan_add(hunt, name);
    } else if (prospect == PROSPECT_CONFIRMS && probing->confirmations < CONFIRMATIONS) {
        probing->confirmations++;
        plan_add(hunt, name);
    }
}

/* False if there is no other kind of suspect to look for. */
static bool try_next_fit(struct hunt *hunt)
{
    struct explaining *explaining = &hunt->explaining;
    enum fit fit = explaining->suspects.fit + 1;
    int wrong = observations_count_wrong(hunt->observations, hunt->observation_count);

    if (fit == FITS || (!plan_can_add(hunt) && wrong < WRONG_RUNS_FOR_PAIRS))
        return false;
    explaining->suspects = (struct suspects){.problem = hunt->problem, .fit = fit};
    explaining->probing = (struct probing){0};
    return true;
}

bool hints_think(struct hunt *hunt)
{
    struct explaining *explaining = &hunt->explaining;

    if (explaining->suspects.count == 0)
        return try_next_fit(hunt);
    if (!plan_can_add(hunt))
        return false;
    if (explaining->suspects.fit == FIT_LOOSE &&
        explaining->probing.random_plans < LOOSE_RANDOM_PLANS) {
        explaining->probing.random_plans++;
        plan_random_runs(hunt);
        return false;
    }
    if (!wants_probe(explaining))
        return false;
    probe(hunt);
    return true;
}

/* Programs that are nearly always wrong, or hardly ever, fail alike whatever their mistakes. */
static bool loose_fit_is_telling(const struct hunt *hunt)
{
    enum { AMPLE_OF_EACH = 10 };
    int wrong = observations_count_wrong(hunt->observations, hunt->observation_count);

    return suspects_are_one(&hunt->explaining.suspects) && wrong >= AMPLE_OF_EACH &&
           hunt->observation_count - wrong >= AMPLE_OF_EACH;
}

struct diagnosis hints_conclude(struct hunt *hunt, enum language language)
{
    struct suspects *suspects = &hunt->explaining.suspects;

    suspects_drop_unchecked(suspects, hunt->observation_count);
    if (suspects->fit == FIT_LOOSE && !loose_fit_is_telling(hunt))
        suspects->count = 0;

    struct diagnosis diagnosis =
        diagnosis_from(hunt->work, suspects, hunt->observations, hunt->observation_count,
                       hunt->explaining.cut_short, language);
    diagnosis_find_steps(hunt->work, &diagnosis, hunt->observations,
                         (struct work_budget){.ticks = STEP_TICKS});
    return diagnosis;
}
