/* Learning layouts, with validators written in C that give no message. Each also notes the extremes
 * of what it accepts, so that the tests need not take the library's word for what was made. */
#include "layout/layout.h"

#include <ctype.h>
#include <sys/param.h>

#include "base/rng.h"
#include "layout/edits.h"
#include "layout/literals.h"
#include "support/harness.h"

enum { EXAMPLES = 20, MOST_NOTES = 4 };

#define BILLION INT64_C(1000000000)

/* One description of a problem both makes its examples and validates. */
struct io {
    struct work *work;
    struct rng *rng; /* set while making an example */
    struct buffer out;
    struct text rest;
    bool is_illegal;
    bool in_line;
    int64_t notes[MOST_NOTES];
};

static void require(struct io *io, bool condition)
{
    io->is_illegal |= !condition;
}

static bool is_reading(const struct io *io)
{
    return !io->rng;
}

static void put_or_take(struct io *io, char c)
{
    if (!is_reading(io))
        buffer_add_char(&io->out, c);
    else if (io->rest.size && io->rest.data[0] == c)
        io->rest = text_after(io->rest, 1);
    else
        io->is_illegal = true;
}

static void end_line(struct io *io)
{
    put_or_take(io, '\n');
    io->in_line = false;
}

static struct text token(struct io *io, const char *made)
{
    struct text text = {io->rest.data, 0};

    if (io->in_line)
        put_or_take(io, ' ');
    io->in_line = true;
    if (!is_reading(io)) {
        buffer_add(&io->out, made);
        return text_from(made);
    }
    for (text.data = io->rest.data; text.size < io->rest.size && !isspace(text.data[text.size]);)
        text.size++;
    io->rest = text_after(io->rest, text.size);
    return text;
}

/* An example gets `made`. After an error the result is `low`, so that loops end. */
static int64_t given(struct io *io, int64_t low, int64_t high, int64_t made)
{
    struct text text =
        token(io, is_reading(io) ? "" : work_printf(io->work, "%lld", (long long)made));
    int64_t value = 0;

    require(io, text_to_integer(text, &value) && value >= low && value <= high);
    return io->is_illegal ? low : value;
}

/* The generator stays near zero. */
static int64_t number(struct io *io, int64_t low, int64_t high)
{
    int64_t least = MAX(low, -9);

    return given(io, low, high,
                 is_reading(io) ? 0 : rng_long(io->rng, least, MIN(high, least + 12)));
}

static int64_t line_of_number(struct io *io, int64_t low, int64_t high)
{
    int64_t value = number(io, low, high);

    end_line(io);
    return value;
}

static struct text word(struct io *io, const char *letters, int64_t least, int64_t most)
{
    char *made = work_alloc(io->work, 64, 1);

    for (int64_t i = is_reading(io) ? 0 : rng_long(io->rng, least, MIN(most, least + 12)); i > 0;
         i--)
        made[i - 1] = letters[rng_int(io->rng, 0, (int)strlen(letters) - 1)];

    struct text text = token(io, made);
    require(io, (int64_t)text.size >= least && (int64_t)text.size <= most);
    for (size_t i = 0; i < text.size; i++)
        require(io, strchr(letters, text.data[i]) != NULL);
    return text;
}

static int64_t note(struct io *io, int which, int64_t value)
{
    io->notes[which] = MAX(io->notes[which], value);
    return value;
}

/* The problems. */

static void two_numbers(struct io *io)
{
    note(io, 1, number(io, note(io, 0, number(io, 1, BILLION * BILLION)), BILLION * BILLION));
    end_line(io);
}

static void list(struct io *io)
{
    int64_t count = note(io, 0, line_of_number(io, 1, 2000));
    int64_t sum = 0;

    for (int i = 0; i < count; i++)
        sum += number(io, -BILLION, BILLION);
    end_line(io);
    note(io, 1, sum);
    note(io, 2, -sum);
}

static void rising_list(struct io *io)
{
    int64_t last = 0;

    for (int64_t left = note(io, 0, line_of_number(io, 1, 2000)); left > 0; left--)
        last = note(io, 1, number(io, last + 1, 1000000));
    end_line(io);
}

static void permutation(struct io *io)
{
    int count = (int)note(io, 0, line_of_number(io, 1, 3000));
    int *order = work_alloc(io->work, (size_t)count, sizeof *order);
    bool *seen = work_alloc(io->work, (size_t)count + 1, sizeof *seen);
    int64_t last = 0;
    int falls = 0;

    for (int i = 0; i < count; i++)
        order[i] = i + 1;
    if (!is_reading(io))
        rng_shuffle(io->rng, order, count, sizeof *order);
    for (int i = 0; i < count; i++) {
        int64_t value = given(io, 1, count, order[i]);

        require(io, !seen[value]);
        seen[value] = true;
        falls += value < last;
        last = value;
    }
    end_line(io);
    note(io, 1, falls);
    note(io, 2, count - 1 - falls);
}

static void string(struct io *io)
{
    note(io, 0, (int64_t)word(io, "abc", 1, 5000).size);
    end_line(io);
}

static void digits(struct io *io)
{
    note(io, 0, (int64_t)word(io, "123456789", 1, 5000).size);
    end_line(io);
}

static void grid(struct io *io)
{
    int64_t rows = note(io, 0, number(io, 1, 1000));
    int64_t columns = note(io, 1, line_of_number(io, 1, 1000));

    require(io, note(io, 2, rows * columns) <= 10000);
    for (int row = 0; row < rows && !io->is_illegal; row++, end_line(io))
        word(io, "01", columns, columns);
}

static void distances(struct io *io)
{
    int64_t side = note(io, 0, line_of_number(io, 2, 60));
    int64_t *cells = work_alloc(io->work, (size_t)(side * side), sizeof *cells);

    for (int row = 0; row < side; row++, end_line(io)) {
        for (int column = 0; column < side; column++) {
            int64_t mirrored = cells[column * side + row];

            cells[row * side + column] =
                note(io, 1,
                     column <= row ? given(io, mirrored, mirrored, mirrored) : number(io, 1, 5000));
        }
    }
}

static void queries(struct io *io)
{
    int64_t count = note(io, 0, number(io, 1, 2000));
    int64_t left = note(io, 1, line_of_number(io, 1, 3000));
    int64_t widths = 0;

    for (int i = 0; i < count; i++)
        number(io, 0, 100);
    for (end_line(io); left > 0; left--) {
        int64_t from = number(io, 1, count);

        widths += line_of_number(io, from, count) - from + 1;
    }
    note(io, 2, widths);
}

static void kinds_of_query(struct io *io)
{
    int64_t count = note(io, 0, number(io, 1, 2000));

    for (int64_t left = note(io, 1, line_of_number(io, 1, 3000)); left > 0; left--, end_line(io)) {
        bool is_update = number(io, 1, 2) == 1;
        int64_t index = number(io, 1, count);

        if (is_update)
            note(io, 2, number(io, 0, BILLION));
        else
            note(io, 3, number(io, index, count));
    }
}

/* Each edge brings one new vertex. */
static void tree(struct io *io)
{
    int64_t count = line_of_number(io, 2, 2000);
    int *depths = work_alloc(io->work, (size_t)count + 1, sizeof *depths);
    int *children = work_alloc(io->work, (size_t)count + 1, sizeof *children);

    for (int child = 2; child <= count; child++, end_line(io)) {
        int64_t parent = number(io, 1, child - 1);

        given(io, child, child, child);
        depths[child] = (int)note(io, 0, depths[parent] + 1);
        note(io, 1, ++children[parent]);
    }
}

static void simple_graph(struct io *io)
{
    int64_t count = note(io, 0, number(io, 2, 100));
    int64_t edges = note(io, 1, line_of_number(io, 1, count * (count - 1) / 2));
    bool *seen = work_alloc(io->work, (size_t)((count + 1) * (count + 1)), sizeof *seen);

    for (; edges > 0; edges--, end_line(io)) {
        int64_t from = 1;
        int64_t to = 1;

        while (!is_reading(io) && (from == to || seen[from * count + to])) {
            from = rng_long(io->rng, 1, count);
            to = rng_long(io->rng, 1, count);
        }
        from = given(io, 1, count, from);
        to = given(io, 1, count, to);
        require(io, from != to && !seen[from * count + to]);
        seen[from * count + to] = seen[to * count + from] = true;
    }
}

static void cases_with_a_total(struct io *io)
{
    int64_t total = 0;

    for (int64_t left = note(io, 0, line_of_number(io, 1, 1000)); left > 0 && !io->is_illegal;
         left--) {
        int64_t count = note(io, 1, line_of_number(io, 1, 5000));

        require(io, (total += count) <= 5000);
        for (; count > 0; count--)
            number(io, 1, BILLION);
        end_line(io);
    }
    note(io, 2, total * io->notes[0]);
}

static void cases_until_zero(struct io *io)
{
    for (int cases = 0;; cases++) {
        int64_t count = is_reading(io) || !cases || rng_percent(io->rng, 60)
                            ? number(io, !cases || !is_reading(io), 2000)
                            : given(io, 0, 0, 0);

        end_line(io);
        if (!count || io->is_illegal)
            break;
        require(io, note(io, 1, cases + 1) <= 30);
        for (note(io, 0, count); count > 0; count--, end_line(io)) {
            number(io, 1, 100);
            number(io, 1, 100);
        }
    }
}

static void unbounded_list(struct io *io)
{
    for (int64_t left = note(io, 0, line_of_number(io, 1, INT64_MAX)); left > 0 && !io->is_illegal;
         left--)
        note(io, 1, line_of_number(io, 1, 5000));
}

static void huge_string(struct io *io)
{
    token(io, is_reading(io) ? "" : &"abcabcabcabcabcabcabc"[rng_int(io->rng, 0, 20)]);
    end_line(io);
}

struct example {
    void (*visit)(struct io *io);
    const char *source;
    int64_t notes[MOST_NOTES]; /* the greatest among the recipes */
};

static struct io validate(struct work *work, const struct example *example, struct text input)
{
    struct io io = {work, .rest = input};

    example->visit(&io);
    require(&io, !io.rest.size);
    return io;
}

static bool is_legal(struct work *work, void *context, struct text input, const char **message)
{
    (void)message;
    return !validate(work, context, input).is_illegal;
}

static struct text generate(struct work *work, const struct example *example, uint64_t seed)
{
    struct io io = {work, &(struct rng){seed}, .out = buffer_start(work)};

    example->visit(&io);
    return buffer_text(&io.out);
}

static struct layout_evidence evidence_for(struct work *work, const struct example *example)
{
    struct text *texts = work_alloc(work, EXAMPLES, sizeof *texts);

    for (int i = 0; i < EXAMPLES; i++)
        texts[i] = generate(work, example, (uint64_t)i + 1);
    return (struct layout_evidence){texts, EXAMPLES, text_from(example->source), is_legal,
                                    .context = (void *)example};
}

static struct layout *learn(struct work *work, const struct example *example)
{
    struct layout_evidence evidence = evidence_for(work, example);

    return layout_learn(work, &evidence);
}

static struct text fill(struct work *work, const struct layout *layout, int recipe, int64_t size)
{
    struct buffer out = buffer_start(work);

    layout_fill(work, layout, recipe, size, &out);
    return buffer_text(&out);
}

static int find_recipe(const struct layout *layout, const char *name)
{
    for (int i = 0; i < layout->recipe_count; i++)
        if (strcmp(layout->recipes[i].name, name) == 0)
            return i;
    fail_with(__FILE__, __LINE__, "there is no %s", name);
}

static const struct example a_list = {
    list, "assert 1 <= n <= 2_000 and abs(a) <= 10**9", {2000, 2000 * BILLION, 2000 * BILLION}};
static const struct example a_total = {cases_with_a_total, "1000 5000 1e9", {1000, 5000, 5000000}};

WORK_TEST(each_kind_of_layout_is_filled_to_its_limits)
{
    const struct example examples[] = {
        {two_numbers, "1e18", {BILLION * BILLION, BILLION * BILLION}},
        a_list,
        {rising_list, "2000 1'000'000", {2000, 1000000}},
        {permutation, "3000", {3000, 2999, 2999}},
        {string, "\"[abc]{1,5000}\"", {5000}},
        {digits, "5000", {5000}},
        {grid, "1000 10000", {1000, 1000, 10000}},
        {distances, "60 5000", {60, 5000}},
        {queries, "2000 3000 100", {2000, 3000, 6000000}},
        {kinds_of_query, "2000 3000 1e9", {2000, 3000, BILLION, 2000}},
        {tree, "2000", {1999, 1999}},
        {simple_graph, "100", {100, 4950}},
        a_total,
        {cases_until_zero, "30 100 2000", {2000, 30}},
    };

    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        const struct layout *layout = learn(work, &examples[i]);
        struct text texts[LAYOUT_MOST_RECIPES];
        int64_t notes[MOST_NOTES] = {0};

        for (int j = 0; j < layout->recipe_count; j++) {
            const struct layout_recipe *recipe = &layout->recipes[j];
            struct io io =
                validate(work, &examples[i], texts[j] = fill(work, layout, j, recipe->size));

            expect(!io.is_illegal && (int64_t)texts[j].size == recipe->bytes &&
                       !validate(work, &examples[i], fill(work, layout, j, 7)).is_illegal,
                   "example %zu: %s is illegal", i, recipe->name);
            for (int k = 0; k < j; k++)
                expect(!text_equals(texts[j], texts[k]) &&
                           strcmp(recipe->name, layout->recipes[k].name) != 0 &&
                           recipe->name[0] >= layout->recipes[k].name[0],
                       "example %zu: %s is repeated or out of order", i, recipe->name);
            for (int k = 0; k < MOST_NOTES; k++)
                notes[k] = MAX(notes[k], io.notes[k]);
        }
        for (int k = 0; k < MOST_NOTES; k++)
            expect(notes[k] == examples[i].notes[k], "example %zu: note %d reached %lld", i, k,
                   (long long)notes[k]);
        for (int k = 0; k < layout->bound_count; k++)
            expect(layout->bounds[k].is_reached, "example %zu: bound %d is not reached", i, k);
        expect(layout->full_size && layout->calls < 100, "example %zu: full size %d in %d calls", i,
               layout->full_size, layout->calls);
    }
}

WORK_TEST(a_list_comes_in_every_shape_and_is_described)
{
    static const struct {
        const char *name, *text, *english, *korean;
    } shapes[] = {
        {"extreme-least", "3\n-1000000000 -1000000000 -1000000000\n",
         "a list of 3 values, every value -1,000,000,000", "값 3개의 목록, 모든 값 -1,000,000,000"},
        {"max-greatest", "3\n1000000000 1000000000 1000000000\n",
         "a list of 3 values, every value 1,000,000,000", "값 3개의 목록, 모든 값 1,000,000,000"},
        {"max-rising", "3\n-1000000000 0 1000000000\n",
         "a list of 3 values, values between -1,000,000,000 and 1,000,000,000 (rising)",
         "값 3개의 목록, 값 -1,000,000,000에서 1,000,000,000 사이(오름차순)"},
        {"max-falling", "3\n1000000000 0 -1000000000\n",
         "a list of 3 values, values between -1,000,000,000 and 1,000,000,000 (falling)",
         "값 3개의 목록, 값 -1,000,000,000에서 1,000,000,000 사이(내림차순)"},
    };
    const struct layout *layout = learn(work, &a_list);

    find_recipe(layout, "max-random");
    find_recipe(layout, "max-equal");
    for (size_t i = 0; i < 2 * COUNT_OF(shapes); i++) {
        struct buffer out = buffer_start(work);

        work->language = i % 2 ? LANGUAGE_KOREAN : LANGUAGE_ENGLISH;
        assert_string_equal(
            layout_fill(work, layout, find_recipe(layout, shapes[i / 2].name), 3, &out),
            i % 2 ? shapes[i / 2].korean : shapes[i / 2].english);
        assert_string_equal(buffer_string(&out), shapes[i / 2].text);
    }
}

/* As testlib words it. */
static bool names_the_count(struct work *work, void *context, struct text input,
                            const char **message)
{
    struct text rest = input;

    *message =
        work_printf(work, "Integer parameter [name=n] equals to %s, violates the range [1, 2000]",
                    text_excerpt(text_cut(&rest, '\n')).string);
    return is_legal(work, context, input, message);
}

WORK_TEST(a_message_gives_a_name_and_a_bound_that_the_source_hides)
{
    struct layout_evidence evidence = evidence_for(work, &a_list);
    struct buffer out = buffer_start(work);

    evidence.is_legal = names_the_count;
    evidence.source = TEXT("1e9 1e4");

    const struct layout *layout = layout_learn(work, &evidence);
    assert_string_equal(
        layout_fill(work, layout, find_recipe(layout, "max-greatest"), INT64_MAX, &out),
        "n = 2,000, every value 1,000,000,000");
    assert_false(layout->bounds[0].is_reached);
}

WORK_TEST(what_the_validator_does_not_bound_is_not_grown)
{
    const struct example example = {unbounded_list, .source = "5000"};
    const struct layout *layout = learn(work, &example);
    struct io io = validate(work, &example,
                            fill(work, layout, find_recipe(layout, "max-greatest"), INT64_MAX));

    assert_in_range(io.notes[0], 1, 13);
    assert_int_equal(io.notes[1], 5000);
    assert_false(layout->full_size);
}

WORK_TEST(growth_stops_at_the_most_bytes_and_within_the_budget)
{
    struct layout_evidence evidence =
        evidence_for(work, &(struct example){huge_string, .source = "4e7"});

    evidence.context = &(struct example){.visit = huge_string};
    evidence.budget = 3000000;

    const struct layout *layout = layout_learn(work, &evidence);
    assert_true(layout->is_capped && !layout->full_size && !layout->bounds[0].is_reached);
    assert_true(layout->recipe_count > 0 && layout->bytes_validated <= evidence.budget);
}

WORK_TEST(filling_takes_time_and_memory_in_step_with_the_size)
{
    const struct example examples[] = {
        {permutation, .source = "3000"}, {tree, .source = "2000"}, {string, .source = "5000"}};

    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        const struct layout *layout = learn(work, &examples[i]);

        for (int recipe = 0; recipe < layout->recipe_count; recipe++) {
            int64_t start = work_ticks(work);
            fill(work, layout, recipe, 200);

            int64_t small = work_ticks(work) - start;
            size_t used = work->arena.used;
            size_t bytes = fill(work, layout, recipe, 2000).size;

            assert_in_range(work_ticks(work) - start - small, 1, 11 * small);
            assert_in_range(work->arena.used - used, 0, 2 * bytes + 128 * 1024);
        }
    }
}

static void learn_a_total(struct work *work, void *context)
{
    *(struct layout **)context = learn(work, &a_total);
}

WORK_TEST(learning_repeats_and_can_be_stopped)
{
    struct layout *layout = NULL;
    const struct layout *first = learn(work, &a_total);

    assert_false(
        work_try_within(work, (struct work_budget){.ticks = 100000}, learn_a_total, &layout));
    assert_true(work_try(work, learn_a_total, &layout));
    assert_int_equal(layout->recipe_count, first->recipe_count);
    for (int i = 0; i < first->recipe_count; i++)
        assert_true(text_equals(fill(work, first, i, INT64_MAX), fill(work, layout, i, INT64_MAX)));
}

/* Lines of one number hide where the cases start. */
WORK_TEST(the_shrinker_cuts_by_the_same_grammar)
{
    const struct layout *layout = learn(work, &a_total);
    struct editor *editor =
        editor_start(work, TEXT("4\n1\n5\n2\n6 7\n1\n8\n3\n9 9 9\n"), &layout->grammar);
    struct edit_cursor cursor = {0};
    struct text candidate = {0};

    while (editor_next(editor, &cursor, &candidate) == EDIT_USELESS)
        continue;
    expect(text_is(candidate, "2\n1\n5\n2\n6 7\n"), "it gave \"%.*s\"", TEXT_ARG(candidate));
}

static bool is_often_legal(struct work *work, void *context, struct text input,
                           const char **message)
{
    (void)work;
    *message = "[name=x] equals to 1, range [-5, 99999999999999999999]";
    return input.size < 2000 && rng_percent(context, 70);
}

WORK_TEST(any_examples_and_any_validator_give_a_layout)
{
    static const char *const pieces[] = {"0",
                                         "1",
                                         "2",
                                         "3",
                                         "-2",
                                         "007",
                                         "ab",
                                         "가",
                                         "1.5",
                                         " ",
                                         " ",
                                         " ",
                                         " ",
                                         "\n",
                                         "\n",
                                         "\n",
                                         "9223372036854775807",
                                         "-9223372036854775807"};
    struct arena_mark mark = work_mark(work);

    for (uint64_t seed = 1; seed <= 150; seed++, work_rewind(work, mark)) {
        struct rng rng = {seed};
        struct text texts[4];
        int count = rng_int(&rng, 0, COUNT_OF(texts));

        for (int i = 0; i < count; i++) {
            struct buffer text = buffer_start(work);

            for (int left = rng_int(&rng, 0, 14); left > 0; left--)
                buffer_add(&text, pieces[rng_int(&rng, 0, COUNT_OF(pieces) - 1)]);
            texts[i] = buffer_text(&text);
        }

        const struct layout *layout =
            layout_learn(work, &(struct layout_evidence){texts, count, TEXT("300 LLONG_MAX"),
                                                         is_often_legal, &rng, 100000});
        for (int i = 0; i < layout->recipe_count; i++)
            assert_int_equal(fill(work, layout, i, INT64_MAX).size, layout->recipes[i].bytes);
        for (int i = 0; i < count; i++)
            editor_start(work, texts[i], &layout->grammar);
    }
}

WORK_TEST(constant_expressions_are_one_number_each)
{
    static const struct {
        const char *source;
        int64_t values[3];
    } cases[] = {
        {"f(1e9, 10**5, 2 * 100'000);\n", {100000, 200000, BILLION}},
        {"(1LL << 20) - 1, 2.5e3, INT_MAX", {2500, 1048575, INT32_MAX}},
        {"#define N 0x10 // 77\nint64_t x2 = 1e9 + 7; /* 88 */ f(-5);\n", {5, 16, BILLION + 7}},
        {"n // 2 < 3 * 10 ** 5  # 77\n'[a-z]{1000}' 1e99 9**99", {2, 1000, 300000}},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct literals literals = {0};

        literals_scan(work, &literals, text_from(cases[i].source));
        expect(literals.count == 3 &&
                   !memcmp(literals.values, cases[i].values, sizeof cases[i].values),
               "case %zu", i);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_layout_is_filled_to_its_limits),
        cmocka_unit_test(a_list_comes_in_every_shape_and_is_described),
        cmocka_unit_test(a_message_gives_a_name_and_a_bound_that_the_source_hides),
        cmocka_unit_test(what_the_validator_does_not_bound_is_not_grown),
        cmocka_unit_test(growth_stops_at_the_most_bytes_and_within_the_budget),
        cmocka_unit_test(filling_takes_time_and_memory_in_step_with_the_size),
        cmocka_unit_test(learning_repeats_and_can_be_stopped),
        cmocka_unit_test(the_shrinker_cuts_by_the_same_grammar),
        cmocka_unit_test(any_examples_and_any_validator_give_a_layout),
        cmocka_unit_test(constant_expressions_are_one_number_each),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
