/* A rejected text is blamed on the line whose count of values is wrong, and on no other. Each test
 * spoils every example of a problem at each of its numbers in turn. */
#include <stdio.h>

#include "input/token.h"
#include "judge/testset.h"
#include "support/harness.h"

struct reading {
    const struct problem *problem;
    struct text text;
};

static void read_text(struct work *work, void *context)
{
    const struct reading *reading = context;

    input_read_raw(work, reading->problem->builtin->format, reading->text);
}

/* False if the text is legal. Otherwise work->fault is what a user would see. */
static bool is_rejected(struct work *work, const struct problem *problem, const char *text)
{
    if (work_try(work, read_text, &(struct reading){problem, text_from(text)}))
        return false;
    input_blame_line(work, problem->builtin->format, text_from(text));
    return true;
}

static bool blames_a_count(const struct work *work)
{
    return strstr(work->fault.detail, "this line has");
}

/* The text with `with` in place of one of its tokens. */
static char *replace(struct work *work, struct text text, struct text token, const char *with)
{
    return work_printf(work, "%.*s%s%.*s", TEXT_ARG(text_between(text.data, token.data)), with,
                       TEXT_ARG(text_between(token.data + token.size, text.data + text.size)));
}

static const char *with_crlf(struct work *work, const char *text)
{
    struct buffer out = buffer_start(work);

    for (struct text rest = text_from(text); rest.size;) {
        struct text line = text_cut(&rest, '\n');

        buffer_printf(&out, "%.*s \r\n", TEXT_ARG(line));
    }
    return buffer_string(&out);
}

/* The same tokens, with `width` of them on each line. */
static const char *wrapped(struct work *work, const char *text, int width)
{
    struct buffer out = buffer_start(work);
    struct text rest = text_from(text);
    int count = 0;

    for (struct text token; (token = token_next(work, &rest)).size;)
        buffer_printf(&out, "%.*s%c", TEXT_ARG(token), ++count % width ? ' ' : '\n');
    return buffer_string(&out);
}

struct spot {
    const struct problem *problem;
    struct text example;
    struct text number;
    int line;
};

/* Returns how many spots there were. */
static int for_each_number(struct work *work, void (*check)(struct work *, const struct spot *))
{
    int count = 0;

    for (const struct problem *const *problem = problems; *problem; problem++) {
        const struct test *test = testset_list(work, *problem).tests;

        for (; test->kind == TEST_EXAMPLE; test++) {
            struct spot spot = {.problem = *problem, .example = test->stored};
            struct fault place;
            int64_t value;

            for (struct text rest = spot.example; (spot.number = token_next(work, &rest)).size;) {
                if (!text_to_integer(spot.number, &value))
                    continue;
                place_in_text(&place, LANGUAGE_ENGLISH, spot.example, spot.number.data);
                spot.line = place.line;
                check(work, &spot);
                count++;
            }
        }
    }
    assert_true(count > 0);
    return count;
}

/* Such a text might just as well have been wrapped on purpose. */
static bool looks_wrapped(struct work *work, const char *text)
{
    return text_equals(text_trim(text_from(text)), text_trim(text_from(wrapped(work, text, 3))));
}

static void expect_line(struct work *work, const struct spot *spot, const char *with)
{
    const char *text = replace(work, spot->example, spot->number, with);
    const char *start = work_printf(work, "line %d,", spot->line);

    if (*with && looks_wrapped(work, text)) {
        printf("%s: line %d is not tried with \"%s\"\n", spot->problem->id, spot->line, with);
        return;
    }
    for (int pass = 0; pass < 2; pass++, text = with_crlf(work, text)) {
        expect(is_rejected(work, spot->problem, text), "%s accepts\n%s", spot->problem->id, text);
        expect(work->fault.line == spot->line &&
                   text_starts_with(text_from(work->fault.detail), start),
               "%s: line %d of\n%sgives %s", spot->problem->id, spot->line, text,
               work->fault.detail);
    }
}

static void delete_number(struct work *work, const struct spot *spot)
{
    expect_line(work, spot, "");
}

static void add_number(struct work *work, const struct spot *spot)
{
    expect_line(work, spot, work_printf(work, "1 %.*s", TEXT_ARG(spot->number)));
    expect_line(work, spot, work_printf(work, "%.*s 2", TEXT_ARG(spot->number)));
    expect_line(work, spot,
                work_printf(work, "%.*s %.*s", TEXT_ARG(spot->number), TEXT_ARG(spot->number)));
}

static void expect_no_blame(struct work *work, const struct spot *spot, const char *text)
{
    expect(!is_rejected(work, spot->problem, text) || !blames_a_count(work), "%s:\n%s\ngives %s",
           spot->problem->id, text, work->fault.detail);
}

static void lay_out_otherwise(struct work *work, const struct spot *spot)
{
    static const char *const faults[] = {"", "-7", "x"};

    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const char *text = replace(work, spot->example, spot->number, faults[i]);

        /* Above rows of letters, one of two numbers alone on its line is the judge's layout. */
        if (*faults[i] || !strpbrk(text, "*#M"))
            expect_no_blame(work, spot, wrapped(work, text, 1));
        expect_no_blame(work, spot, wrapped(work, text, 10));
        expect_no_blame(work, spot, wrapped(work, text, 1000000));
    }
}

static void spoil_value(struct work *work, const struct spot *spot)
{
    expect_line(work, spot, "-7");
    expect_no_blame(work, spot, replace(work, spot->example, spot->number, "-7"));
}

WORK_TEST(a_deleted_number_is_blamed_on_its_line)
{
    printf("%d numbers deleted\n", for_each_number(work, delete_number));
}

WORK_TEST(an_added_number_is_blamed_on_its_line)
{
    for_each_number(work, add_number);
}

WORK_TEST(another_layout_is_not_blamed)
{
    for_each_number(work, lay_out_otherwise);
}

WORK_TEST(a_bad_value_is_not_taken_for_a_wrong_count)
{
    for_each_number(work, spoil_value);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deleted_number_is_blamed_on_its_line),
        cmocka_unit_test(an_added_number_is_blamed_on_its_line),
        cmocka_unit_test(another_layout_is_not_blamed),
        cmocka_unit_test(a_bad_value_is_not_taken_for_a_wrong_count),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
