/* A folder's tests: those that it stores, and those that its generators print. */
#ifndef GAVEL_FOLDER_TESTS_H
#define GAVEL_FOLDER_TESTS_H

#include "folder/programs.h"

struct testset tests_list(struct work *work, const struct problem *problem);
struct solved tests_load(struct work *work, const struct folder *folder, const struct test *test);

/* "generator.py with the seed 3". */
const char *tests_name_seed(struct work *work, const struct file *generator, uint32_t seed);

#endif
