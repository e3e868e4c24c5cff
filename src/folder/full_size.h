/* A folder's full-size tests. layout/ learns how its inputs look, and fills that in at the bounds
 * that the validator allows. Each step is kept in the cache, so it is taken once for a folder. */
#ifndef GAVEL_FOLDER_FULL_SIZE_H
#define GAVEL_FOLDER_FULL_SIZE_H

#include "folder/doubt.h"
#include "layout/layout.h"

struct full_size {
    struct full_tests tests; /* the recipes about which there is no doubt */
    struct layout
        layout; /* its bounds count as reached only by those, or by the folder's own tests */
    struct doubt doubts[LAYOUT_MOST_RECIPES];
    struct test list[LAYOUT_MOST_RECIPES];
};

/* It lasts as long as the folder's programs do. Without a validator it holds nothing. */
const struct full_size *full_size_make(struct work *work, const struct folder *folder);

/* How the inputs look, if that has been learnt by now. Otherwise NULL. */
const struct grammar *full_size_grammar(struct work *work, const struct folder *folder);

/* For a TEST_FULL. One that is resized fails with FAULT_INVALID_INPUT if it is illegal at that
 * size, or if there is doubt about it. */
struct solved full_size_load(struct work *work, const struct folder *folder,
                             const struct test *test);

#endif
