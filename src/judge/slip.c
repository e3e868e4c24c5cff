#include "judge/slip.h"

#include <math.h>

#include "input/token.h"
#include "judge/verbatim.h"

const struct slip_entry slips[SLIPS] = {
    [SLIP_NO_OUTPUT] =
        {.id = "slip-no-output",
         .hint =
             {"your program prints nothing. Read standard input, not a file, and print the answer to "
              "standard output on every path through the program.",
              "프로그램이 아무것도 출력하지 않습니다. 파일이 아닌 표준 입력에서 읽고, 어떤 경우에도 답을 "
              "표준 출력으로 출력해야 합니다."},
         .stops_short = true},
    [SLIP_DEBUG_OUTPUT] =
        {.id = "slip-debug-output",
         .hint =
             {"your program prints more than the answer, such as debugging output or a prompt. Remove it, "
              "or send it to standard error.",
              "디버깅 출력이나 안내 문구처럼 답이 아닌 내용이 함께 출력되고 있습니다. 지우거나 표준 오류로 "
              "보내세요."}},
    [SLIP_CASE_LABEL] =
        {.id = "slip-case-label",
         .hint =
             {"the label before an answer is missing or misspelt. Each line starts with \"Case #x: \", with "
              "x counting from 1 and a space after the colon.",
              "답 앞의 머리말이 없거나 형식이 다릅니다. 각 줄은 \"Case #x: \"로 시작해야 하며, x는 1부터 "
              "세고 콜론 뒤에는 공백이 옵니다."}},
    [SLIP_EXTRA_LABEL] =
        {.id = "slip-case-label",
         .hint =
             {"your program prints a label, such as \"#1\", before the answer. This judge wants the answer alone.",
              "답 앞에 \"#1\" 같은 머리말을 출력하고 있습니다. 이 문제는 답만 출력해야 합니다."}},
    [SLIP_LINE_BREAKS] =
        {.id = "slip-line-breaks",
         .hint =
             {"your cases are not each on a line of their own. Print \"Case #x: \" and its answer on one line, and end that line.",
              "케이스가 한 줄에 하나씩 출력되지 않고 있습니다. \"Case #x: \"와 답을 한 줄에 출력하고 줄을 바꾸세요."}},
    [SLIP_ODD_BYTES] =
        {.id = "slip-odd-bytes",
         .hint =
             {"your output holds characters that you cannot see, or is not plain ASCII. Type the text that you print anew, and choose no encoding for standard output.",
              "출력에 보이지 않는 문자가 있거나, 출력이 ASCII가 아닙니다. 출력하는 문자열을 직접 다시 입력하고, 표준 출력의 인코딩은 따로 지정하지 마세요."}},
    [SLIP_MISSING_CASES] =
        {.id = "slip-missing-cases",
         .hint =
             {"your output stops before the last case. Read T first, and answer all T cases.",
              "마지막 케이스까지 출력하지 않고 있습니다. 먼저 T를 읽고 T개의 케이스에 모두 답해야 합니다."},
         .stops_short = true},
    [SLIP_FEW_DIGITS] =
        {.id = "slip-few-digits",
         .hint = {"your answer is right but rounded too far. Print it with at least six decimals.",
                  "값은 맞지만 자릿수가 부족합니다. 소수점 아래 여섯 자리 이상 출력하세요."}},
    [SLIP_NUMBER_FORMAT] =
        {.id = "slip-number-format",
         .hint =
             {"your answer has the right value but is not written as a plain integer. Print it without a "
              "point, an exponent or leading zeros.",
              "값은 맞지만 정수 형식이 아닙니다. 소수점, 지수, 앞자리 0 없이 출력하세요."}},
};

static bool is_among(char c, const char *characters)
{
    return c && strchr(characters, c);
}

/* The value of one unit in a decimal number's last digit. */
static double last_place(struct text number)
{
    size_t mantissa = 0;
    int64_t exponent = 0;

    while (mantissa < number.size && !is_among(number.data[mantissa], "eE"))
        mantissa++;
    if (mantissa < number.size)
        text_to_integer(text_after(number, mantissa + 1), &exponent);

    struct text decimals = {number.data, mantissa};
    text_cut(&decimals, '.');
    return pow(10, (double)exponent - (double)decimals.size);
}

static enum slip slip_in_answer(const struct problem *problem, struct text expected,
                                struct text found)
{
    double right;
    double given;

    if (!text_to_real(expected, &right) || !text_to_real(found, &given))
        return SLIP_NONE;
    if (problem->builtin->answer_type == ANSWER_INTEGER)
        return given == right ? SLIP_NUMBER_FORMAT : SLIP_NONE;

    double unit = last_place(found);
    return unit <= fabs(right) && fabs(given - right) < unit ? SLIP_FEW_DIGITS : SLIP_NONE;
}

/* The output has its shape, so a slip would have to account for every wrong answer in it. */
static enum slip slip_in_answers(struct work *work, const struct solved *solved, struct text output,
                                 const struct outcome *outcomes)
{
    const struct text *answers = answers_in(work, solved, output);
    struct text rest = solved->output;
    enum slip slip = SLIP_LINE_BREAKS; /* if every answer is right, nothing else is left */

    for (int index = 0; index < solved->input.count; index++) {
        struct text expected = checker_next_answer(&rest);

        if (!outcomes[index].right &&
            !(slip = slip_in_answer(solved->problem, expected, answers[index])))
            return SLIP_NONE;
    }
    return slip;
}

/* Whether the output has its shape once each "Case #" starts a line. */
static bool lacks_line_breaks(struct work *work, const struct solved *solved, struct text output)
{
    struct buffer mended = buffer_start(work);

    for (const char *label;
         output.size && (label = memmem(output.data + 1, output.size - 1, "Case #", 6));) {
        buffer_add_text(&mended, text_between(output.data, label));
        buffer_add_char(&mended, '\n');
        output = text_after(output, (size_t)(label - output.data));
        work_tick(work, 16);
    }
    buffer_add_text(&mended, output);
    return answers_in(work, solved, buffer_text(&mended));
}

/* "#1 7" or "Case #1: 7", for a problem whose answers have no label. */
static bool has_extra_label(struct work *work, struct text output)
{
    struct text label = token_next(work, &output);

    if (text_is_nocase(label, "case"))
        label = token_next(work, &output);
    return (text_is(label, "#1") || text_is(label, "#1:") || text_is(label, "#0")) &&
           token_next(work, &output).size && !token_next(work, &output).size;
}

enum slip slip_in(struct work *work, const struct solved *solved, struct text output,
                  const struct outcome *outcomes)
{
    struct text rest = output;
    struct text previous = TEXT("");
    int cases = solved->input.count;
    int tokens = 0;
    int labels = 0; /* that are right, and in order */

    if (from_odd_byte(output).size &&
        (outcomes ? outcomes_first_wrong(outcomes, cases) < 0
                  : judge_output(work, solved, output).verdict == VERDICT_AC))
        return SLIP_ODD_BYTES;
    if (outcomes)
        return slip_in_answers(work, solved, output, outcomes);
    if (output.size &&
        memchr(output.data, '\0', output.size)) /* as in UTF-16, which the verdict names */
        return SLIP_NONE;
    if (solved->input.format->max_cases && lacks_line_breaks(work, solved, output))
        return SLIP_LINE_BREAKS;
    if (!solved->input.format->max_cases && has_extra_label(work, output))
        return SLIP_EXTRA_LABEL;
    for (struct text token; (token = token_next(work, &rest)).size; previous = token, tokens++) {
        int64_t number;

        if (text_is_nocase(previous, "case") && text_starts_with(token, "#") &&
            text_ends_with(token, ":") &&
            text_to_integer((struct text){token.data + 1, token.size - 2}, &number)) {
            if (number == 0 && solved->input.format->max_cases)
                return SLIP_CASE_LABEL;
            labels += number == labels + 1;
        }
    }
    if (tokens == 0)
        return SLIP_NO_OUTPUT;
    if (!solved->input.format->max_cases || labels >= cases)
        return SLIP_DEBUG_OUTPUT;
    return labels > 0 && tokens <= 3 * labels + 2 && tokens < 3 * cases ? SLIP_MISSING_CASES
                                                                        : SLIP_CASE_LABEL;
}
