/* What a problem folder does with text: tidying an input, comparing outputs, and shrinking without
 * a grammar. The folders themselves are in tests/cli/folders.sh and served_folders.sh. */
#include <regex.h>

#include "input/tidy.h"
#include "judge/outputs.h"
#include "layout/edits.h"
#include "layout/table.h"
#include "support/harness.h"

WORK_TEST(each_degree_of_tidying_keeps_what_it_should)
{
    static const char *const tidied[TIDY_DEGREES] = {"\n a  b \n\nc\n\n", "\n a  b\n\nc\n\n",
                                                     " a  b\n\nc\n", "a b\nc\n"};

    for (enum tidiness degree = 0; degree < TIDY_DEGREES; degree++) {
        struct text text = tidy(work, TEXT("\r\n a  b \r\n\rc\n\r\n\x1a"), degree);

        expect(text_is(text, tidied[degree]), "degree %d gave \"%.*s\"", degree, TEXT_ARG(text));
        assert_true(text_is(tidy(work, TEXT("x"), degree), "x\n"));
        assert_int_equal(tidy(work, TEXT(""), degree).size, 0);
    }
}

WORK_TEST(outputs_are_compared_as_tokens_unless_they_are_pictures)
{
    static const struct {
        const char *expected, *output;
        int line; /* 0 if it is right */
        const char *detail;
    } cases[] = {
        {"1 2\n3\n", " 1\r\n2  3", 0, ""},
        {"예\n아니요\n", " 예\n아니요\n", 0, ""},
        {"", "\n", 0, ""},
        {"YES\n", "yes\n", 1, "expected \"YES\", found \"yes\""},
        {"1\n2\n", "1\n", 2, "found nothing more"},
        {"1\n", "1\n\n2\n", 3, "expected the output to end"},
        {" *\n***\n", " *  \r\n***\r\n\r\n", 0, ""},
        {" *\n***\n", "*\n***\n", 1, "expected \" *\", found \"*\""},
        {"*\n**\n***\n", "  *\n **\n***\n", 1, "expected \"*\", found \"  *\""},
        {"*\n***\n*\n", " *\n***\n *\n", 1, "expected \"*\", found \" *\""},
        {"1\n12\n123\n", "  1\n 12\n123\n", 1, "found \"  1\""},
        {"*  *\n\n*\n", "*  *\n*\n", 2, "expected \"\", found \"*\""},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct judgement judgement = compare_outputs(
            work, text_from(cases[i].expected), text_from(cases[i].output), (struct comparison){0});

        expect(judgement.verdict == (cases[i].line ? VERDICT_WA : VERDICT_AC) &&
                   judgement.line == cases[i].line && strstr(judgement.detail, cases[i].detail),
               "case %zu: line %d: %s", i, judgement.line, judgement.detail);
        expect(judgement.has_odd_layout == (i < 2), "case %zu", i);
    }
}

/* Stand-ins for validators. */

static int value(const struct table *table, int line, int place)
{
    int64_t number = -1;

    if (line < table->line_count && place < table->lines[line].count)
        text_to_integer(table->lines[line].tokens[place], &number);
    return (int)number;
}

static bool has_rows(const struct table *table, int first, int rows, int width)
{
    return rows > 0 && first + rows <= table->line_count && table->lines[first].count == width &&
           table->lines[first].run_end >= first + rows;
}

static bool is_square_with_a_cell(const struct table *table)
{
    int side = value(table, 0, 0);

    return has_rows(table, 0, 1, 1) && has_rows(table, 1, side, side) &&
           table->line_count == side + 2 && has_rows(table, side + 1, 1, 2) &&
           value(table, side + 1, 0) >= 1 && value(table, side + 1, 0) <= side &&
           value(table, side + 1, 1) >= 1 && value(table, side + 1, 1) <= side;
}

static bool is_grid_of_letters(const struct table *table)
{
    for (int line = 1; line < table->line_count; line++)
        if (!has_rows(table, line, 1, 1) ||
            (int)table->lines[line].tokens[0].size != value(table, 0, 1))
            return false;
    return has_rows(table, 0, 1, 2) && table->line_count == value(table, 0, 0) + 1;
}

static bool is_two_arrays(const struct table *table)
{
    return has_rows(table, 0, 1, 1) && table->line_count == 3 && value(table, 0, 0) > 0 &&
           has_rows(table, 1, 2, value(table, 0, 0));
}

static bool is_numbers_with_operators_between(const struct table *table)
{
    return has_rows(table, 0, 1, 1) && table->line_count == 3 &&
           has_rows(table, 1, 1, value(table, 0, 0)) && has_rows(table, 2, 1, 2) &&
           value(table, 2, 0) + value(table, 2, 1) == value(table, 0, 0) - 1;
}

static bool is_cases_of_pairs(const struct table *table)
{
    int line = 1;

    for (int left = value(table, 0, 0); left > 0; left--, line += 1 + value(table, line, 0))
        if (!has_rows(table, line, 1, 1) || !has_rows(table, line + 1, value(table, line, 0), 2))
            return false;
    return has_rows(table, 0, 1, 1) && line == table->line_count;
}

static bool is_anything(const struct table *table)
{
    return table->token_count > 0;
}

struct shrinking {
    bool (*is_legal)(const struct table *table);
    const char *input;
    const char *failing; /* a regular expression for the inputs that the program fails */
    const char *smallest;
};

static struct text shrink(struct work *work, const struct shrinking *shrinking,
                          const regex_t *failing)
{
    struct text text = text_from(shrinking->input);
    struct editor *editor = editor_start(work, text, NULL);
    struct edit_cursor cursor = {0};
    struct text candidate;
    int tries = 0;

    for (enum edit_result made;
         (made = editor_next(editor, &cursor, &candidate)) != EDIT_NO_MORE;) {
        expect(tries++ < 100000, "it does not end, at \"%.*s\"", TEXT_ARG(text));
        if (made == EDIT_USELESS)
            continue;

        struct table table = table_read(work, candidate);
        if (shrinking->is_legal(&table) &&
            regexec(failing, work_printf(work, "%.*s", TEXT_ARG(candidate)), 0, NULL, 0) == 0) {
            editor = editor_start(work, text = candidate, NULL);
            simplify_keep(&cursor);
        }
    }
    return text;
}

WORK_TEST(common_formats_shrink_without_a_grammar)
{
    static const struct shrinking cases[] = {
        {is_square_with_a_cell, "4\n1 2 3 4\n5 6 1 8\n1 2 77 4\n5 6 3 8\n4 3\n", "77",
         "1\n77\n1 1\n"},
        {is_grid_of_letters, "3 5\n..#..\n#.R#.\n....B\n", "R[^B]*\n.*B", "2 2\nR.\n.B\n"},
        {is_grid_of_letters, "2 4\n0100\n0071\n", "7", "1 1\n7\n"},
        {is_two_arrays, "5\n1 2 3 4 5\n6 7 88 9 3\n", "88", "1\n0\n88\n"},
        {is_numbers_with_operators_between, "6\n1 2 33 4 55 6\n2 3\n", "33.*55", "2\n33 55\n0 1\n"},
        {is_cases_of_pairs, "3\n2\n1 2\n3 4\n3\n5 6\n77 8\n9 1\n1\n2 3\n", "77", "1\n1\n77 0\n"},
        {is_anything, "abc\nxyzzy 12\n-5000 7\n", "zz.*-[0-9]{3}", "zz\n-110\n"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        regex_t failing;

        assert_int_equal(regcomp(&failing, cases[i].failing, REG_EXTENDED | REG_NOSUB), 0);

        struct text smallest = shrink(work, &cases[i], &failing);
        regfree(&failing);
        expect(text_is(smallest, cases[i].smallest), "case %zu gave \"%.*s\"", i,
               TEXT_ARG(smallest));
    }
}

static struct text random_text(struct work *work, struct rng *rng)
{
    static const char *const pieces[] = {"0",   "1",  "2",  "3",  "4",  "-2",
                                         "007", "ab", "#",  "가", " ",  " ",
                                         " ",   " ",  "\n", "\n", "\n", "99999999999999999999"};
    struct buffer text = buffer_start(work);

    buffer_room(&text, 1);
    for (int64_t left = rng_int(rng, 0, 40); left > 0; left--)
        buffer_add(&text, pieces[rng_int(rng, 0, COUNT_OF(pieces) - 1)]);
    return buffer_text(&text);
}

/* The cursor of a remote hunt comes from its client. */
WORK_TEST(any_text_and_any_cursor_give_edits_that_end)
{
    struct arena_mark mark = work_mark(work);

    for (uint32_t seed = 1; seed <= 1500; seed++, work_rewind(work, mark)) {
        struct rng rng = {seed};
        struct text text = random_text(work, &rng);
        struct editor *editor = editor_start(work, text, NULL);
        struct edit_cursor cursor = {0};
        struct text candidate;
        int steps = 0;

        for (int *field = &cursor.grain, i = 0; seed % 2 && i < 2; field = &cursor.way, i++)
            *field = (int)(rng_int(&rng, 0, 1) << rng_int(&rng, 0, 30));
        for (enum edit_result made;
             (made = editor_next(editor, &cursor, &candidate)) != EDIT_NO_MORE;) {
            expect(steps++ < 200000, "seed %u does not end", seed);
            if (made == EDIT_SIMPLER && rng_int(&rng, 0, 7) == 0) {
                expect(text_is_utf8(candidate) && count_tokens(candidate) <= count_tokens(text),
                       "seed %u grows", seed);
                editor = editor_start(work, text = candidate, NULL);
                simplify_keep(&cursor);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_degree_of_tidying_keeps_what_it_should),
        cmocka_unit_test(outputs_are_compared_as_tokens_unless_they_are_pictures),
        cmocka_unit_test(common_formats_shrink_without_a_grammar),
        cmocka_unit_test(any_text_and_any_cursor_give_edits_that_end),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
