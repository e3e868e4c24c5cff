/* A folder's solution can overflow too. A right program then prints a number of which the answer
 * has only the low 32 bits, and must not be failed for it. */
#include <math.h>

#include "input/token.h"
#include "judge/problem_ops.h"
#include "submission/judging.h"

/* False unless the token is an integer, of any length. */
static bool read_low_bits(struct text token, uint32_t *bits)
{
    bool is_negative = text_starts_with(token, "-");

    *bits = 0;
    for (size_t i = is_negative; i < token.size; i++) {
        if (token.data[i] < '0' || token.data[i] > '9')
            return false;
        *bits = *bits * 10 + (uint32_t)(token.data[i] - '0');
    }
    *bits = is_negative ? -*bits : *bits;
    return token.size > is_negative;
}

/* The output's number, if the first difference is of that kind. Otherwise 0. */
static double find_unwrapped(struct work *work, struct text answer, struct text output)
{
    struct text wanted;
    struct text found;
    uint32_t bits[2];

    token_first_difference(work, answer, output, &wanted, &found);
    if (!read_low_bits(wanted, &bits[0]) || !read_low_bits(found, &bits[1]) || bits[0] != bits[1])
        return 0;

    double value = strtod(text_to_string(work, found), NULL);
    return fabs(strtod(text_to_string(work, wanted), NULL)) < MIN(0x1p32, fabs(value)) ? value : 0;
}

/* A small negative number that is printed as unsigned has those bits too, and so has a 64-bit
 * "infinity". */
bool judging_answer_has_wrapped(struct work *work, const struct solved *input, struct text output)
{
    int bit = problem_ops(input->problem)->make_full_tests(work, input->problem)->wraps_at_bit;
    double value = find_unwrapped(work, input->output, output);

    return bit && fabs(value) >= ldexp(1, bit) && fabs(value) < 0x1p62 &&
           !(value < 0x1p32 && value > 0x1p32 - 0x1p24);
}

void judging_check_answer(struct work *work, const struct report *report)
{
    if (!report->problem->builtin && problem_has(report->problem, FEATURE_SOLVE) &&
        find_unwrapped(work, report->input.output, report->judgement.output) != 0)
        problem_ops(report->problem)->check_answer(work, &report->input);
}
