/* A folder's tests: those that it stores, and those that its generators print. */
#ifndef GAVEL_FOLDER_TESTS_H
#define GAVEL_FOLDER_TESTS_H

#include "folder/programs.h"

struct testset tests_list(struct work *work, const struct problem *problem);
struct testset tests_list_hidden(struct work *work, const struct problem *problem);
struct solved tests_load(struct work *work, const struct folder *folder, const struct test *test);

/* Raises the problem's time limit, if its folder leaves that to the solution's time. */
void tests_settle_limit(struct work *work, const struct problem *problem);

/* "generator.py with the seed 3". */
const char *tests_name_seed(struct work *work, const struct file *generator, uint32_t seed);

#endif
