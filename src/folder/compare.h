/* Judges an output for a folder. */
#ifndef GAVEL_FOLDER_COMPARE_H
#define GAVEL_FOLDER_COMPARE_H

#include "judge/solve.h"

/* The tokens must be the same, letter case included. In a picture the lines must be the same too,
 * but for blanks at their ends. Elsewhere, lines that differ only make the layout odd. */
struct judgement compare_outputs(struct work *work, struct text expected, struct text output);

/* By the folder's checker or, if it has none, by compare_outputs(). */
judge_fn compare_with_answer;

#endif
