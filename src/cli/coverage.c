#include "cli/coverage.h"

#include "hunt/schedule.h"

/* The order of a search follows from its seed, so we go through it again. */
struct coverage coverage_of_search(struct work *work, const struct report *report)
{
    struct schedule schedule = schedule_start(work, report->problem);
    struct coverage coverage = {.cases = schedule.stored + schedule.sweeps + schedule.worst};

    for (int64_t number = 0; number < report->runs; number++) {
        struct test test = schedule_test(work, &schedule, report->seed, number);

        if (test.kind == TEST_GENERATED)
            coverage.generated[test.size]++;
        else
            coverage.cases_run++;
    }
    return coverage;
}

void coverage_add_note(struct work *work, struct notes *notes, const struct coverage *coverage,
                       enum language language)
{
    if (coverage->cases_run < coverage->cases)
        notes_add(notes, (struct note){
                             "tests-unfinished",
                             work_printf(
                                 work,
                                 SAY(language,
                                     "The search did not finish the built-in tests: %d were not "
                                     "tried. Run gavel test, which tries them all.",
                                     "탐색이 내장 테스트를 끝내지 못해 %d개를 시도하지 않았습니다. "
                                     "gavel test로 모두 실행해 보세요."),
                                 coverage->cases - coverage->cases_run)});
}
