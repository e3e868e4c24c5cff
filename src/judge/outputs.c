#include "judge/outputs.h"

#include <ctype.h>
#include <math.h>

#include "input/place.h"
#include "input/tidy.h"
#include "input/token.h"

/* Whether it has an indented line, or a run of spaces. */
static bool is_spaced(struct text text)
{
    while (text.size) {
        struct text line = tidy_line_end(tidy_next_line(&text));

        if (text_starts_with(line, " ") || memmem(line.data, line.size, "  ", 2))
            return true;
    }
    return false;
}

static struct text next_line(struct work *work, struct text *rest)
{
    work_tick(work, 16);
    return tidy_line_end(tidy_next_line(rest));
}

/* A token, or the blanks before one. */
static struct text next_run(struct work *work, struct text *rest)
{
    struct text run = {rest->data, 0};

    while (run.size < rest->size &&
           !isspace((unsigned char)run.data[run.size]) == !isspace((unsigned char)run.data[0]))
        run.size++;
    *rest = text_after(*rest, run.size);
    work_tick(work, (int64_t)run.size);
    return run;
}

static const char *describe(struct work *work, struct text expected, struct text found,
                            bool has_ended)
{
    enum language language = work->language;

    if (has_ended)
        return work_printf(work,
                           SAY(language, "expected %s, found nothing more",
                               "정답은 %s인데 더 출력된 것이 없습니다"),
                           token_quote(work, expected));
    if (!expected.data)
        return work_printf(work,
                           SAY(language, "expected the output to end, found %s",
                               "출력이 끝나야 하는데 %s 부분이 더 있습니다"),
                           token_quote(work, found));
    return work_printf(work,
                       SAY(language, "expected %s, found %s", "정답은 %s인데 출력은 %s입니다"),
                       token_quote(work, expected), token_quote(work, found));
}

/* The last digit of a double must not turn an error of just the tolerance into a wrong answer. */
static bool match(struct text wanted, struct text found, struct comparison rules)
{
    const double slack = 1 + 1e-9;
    double right;
    double given;

    if ((rules.ignores_case ? text_equals_nocase : text_equals)(wanted, found))
        return true;
    return rules.is_tolerant && text_to_real(wanted, &right) && text_to_real(found, &given) &&
           fabs(given - right) <= slack * fmax(rules.absolute, rules.relative * fabs(right));
}

static struct judgement compare_by(struct work *work,
                                   struct text (*take)(struct work *, struct text *),
                                   struct text expected, struct text output,
                                   struct comparison rules)
{
    struct text rest = output;

    while (expected.size || rest.size) {
        struct text wanted = take(work, &expected);
        struct text found = take(work, &rest);

        if (match(wanted, found, rules))
            continue;
        if (!wanted.size && !text_trim(expected).size)
            wanted.data = NULL;

        struct fault place;
        place_in_text(&place, work->language, output, found.data);
        return (struct judgement){
            .verdict = VERDICT_WA,
            .output = output,
            .detail = describe(work, wanted, found, !found.size && !text_trim(rest).size),
            .case_number = 1,
            .line = place.line,
        };
    }
    return (struct judgement){.verdict = VERDICT_AC, .output = output, .detail = ""};
}

static bool starts_letter_or_digit(unsigned char byte)
{
    return isalnum(byte) || (byte >= 0xea && byte <= 0xed); /* those start Hangul in UTF-8 */
}

/* Whether it has several lines, and no letter or digit. */
static bool is_drawing(struct text text)
{
    text = text_trim(text);
    for (size_t i = 0; i < text.size; i++)
        if (starts_letter_or_digit((unsigned char)text.data[i]))
            return false;
    return text.size && memchr(text.data, '\n', text.size);
}

/* Whether it has several lines that all end in one column, but start in different ones. */
static bool is_flush_right(struct text text)
{
    struct text whole = text_trim(text);
    struct text first = tidy_line_end(tidy_next_line(&text));
    bool starts_vary = false;

    while (whole.size && text.data < whole.data + whole.size) {
        struct text line = tidy_line_end(tidy_next_line(&text));

        if (line.size != first.size)
            return false;
        starts_vary |= text_trim(line).size != text_trim(first).size;
    }
    return starts_vary;
}

struct judgement compare_outputs(struct work *work, struct text expected, struct text output,
                                 struct comparison rules)
{
    if (rules.is_by_tokens)
        return compare_by(work, rules.minds_blanks ? next_run : token_next, expected, output,
                          rules);

    struct judgement by_lines = compare_by(work, next_line, expected, output, rules);
    if (by_lines.verdict == VERDICT_AC || is_spaced(expected) ||
        (is_spaced(output) && (is_drawing(expected) || is_flush_right(output))))
        return by_lines;

    struct judgement by_tokens = compare_by(work, token_next, expected, output, rules);
    by_tokens.has_odd_layout = by_tokens.verdict == VERDICT_AC;
    return by_tokens;
}
