/* Judges an output for a folder. */
#ifndef GAVEL_FOLDER_COMPARE_H
#define GAVEL_FOLDER_COMPARE_H

#include "judge/solve.h"

/* By the folder's checker or, if it has none, by compare_outputs(). */
judge_fn compare_with_answer;

#endif
