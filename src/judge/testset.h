/* A problem's built-in tests: the cases stored in its folder (examples first), then generated ones
 * from tiny to max, then its sweeps and its worst cases. */
#ifndef GAVEL_JUDGE_TESTSET_H
#define GAVEL_JUDGE_TESTSET_H

#include "judge/generate.h"

enum test_kind {
    TEST_EXAMPLE,
    TEST_STORED,
    TEST_GENERATED,
    TEST_SWEEP,
    TEST_WORST,
    TEST_FULL,
    TEST_HIDDEN
};

struct test {
    const char *name; /* "example-1", "trap-greedy", "small-03", "worst-corridor" */
    int number;       /* in the set, from 0; -1 for a generated input that is not in it */
    enum test_kind kind;
    struct text stored;
    const char *file; /* in a problem's folder. Of `stored`, only the size is then known. */
    uint32_t seed;
    enum size size;
    const struct worst_case *worst;
    const struct sweep *sweep;
    const int64_t *marks; /* of the sweep, one for each case */
    int mark_count;
    int64_t count;   /* for TEST_FULL: its greatest count or length */
    bool is_resized; /* to a lower one than its own */
};

struct testset {
    int count;
    struct test *tests;
};

enum { MOST_FULL_TESTS = 16 };

/* A folder's tests at the problem's limits. Their numbers go on from those of its other tests. */
struct full_tests {
    bool is_made;
    struct testset set; /* "extreme-…", and then "max-…" */
    bool reach_limits;  /* together with the folder's own tests */
    int wraps_at_bit;   /* as the solution's toolchain has it */
    bool is_capped;     /* they were held to the largest input that we make */
};

/* A generated input as a test of no set. It has no name. */
static inline struct test test_generated(uint32_t seed, enum size size)
{
    return (struct test){.number = -1, .kind = TEST_GENERATED, .seed = seed, .size = size};
}

struct testset testset_list(struct work *work, const struct problem *problem);

/* A set is made by adding its tests to a buffer, which numbers them. */
void testset_add(struct buffer *tests, struct test test);
struct testset testset_of(const struct buffer *tests);

struct solved test_load(struct work *work, const struct problem *problem, const struct test *test);

#endif
