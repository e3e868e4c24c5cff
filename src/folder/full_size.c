#include "folder/full_size.h"

#include <inttypes.h>
#include <sys/param.h>

#include "base/file.h"
#include "folder/tests.h"
#include "folder/validate.h"
#include "input/token.h"

_Static_assert((int)LAYOUT_MOST_RECIPES <= (int)MOST_FULL_TESTS, "each recipe can be a test");

/* The cache holds these two as their bytes. A recipe's answer follows its struct. */

struct learnt {
    struct layout layout;
    uint32_t own_bounds; /* a bit for each bound that the folder's own tests reach */
};

struct tried {
    struct doubt doubt;
    uint32_t bounds;
};

struct making {
    const struct folder *folder;
    const struct layout *layout;
    int recipe;
    int64_t validating_ns;
};

/* A bit for each bound that is a value in the text, or the length of a word, give or take one. */
static uint32_t find_bounds(struct work *work, const struct layout *layout, struct text text)
{
    enum { LEAST_BOUND = 999 };
    uint32_t found = 0;

    for (struct text token; (token = token_next(work, &text)).size;) {
        int64_t value;

        if (token.size >= LEAST_BOUND || !text_to_integer(token, &value))
            value = (int64_t)token.size;
        value = value < 0 ? -(value + 1) : value;
        for (int i = 0; i < layout->bound_count && value >= layout->bounds[i].value - 1; i++)
            found |= (uint32_t)(value - 1 <= layout->bounds[i].value) << i;
    }
    return found;
}

/* Learning. */

#define MOST_VALIDATING_NS (20 * NS_PER_S)

/* Once the validator has had its time, only small inputs are tried. */
static bool is_legal(struct work *work, void *context, struct text input, const char **message)
{
    enum { SMALL_INPUT = 10000 };
    struct making *making = context;
    struct files files = programs_files(work, making->folder);

    if (making->validating_ns > MOST_VALIDATING_NS && input.size > SMALL_INPUT)
        return false;

    struct result result =
        programs_run(work, making->folder,
                     &(struct invocation){files_first(&files, FILE_VALIDATOR), .input = input});
    making->validating_ns += result.time_ns;
    if (result.verdict != VERDICT_AC)
        *message = programs_message(work, &result);
    return result.verdict == VERDICT_AC;
}

static struct text learn(struct work *work, void *context)
{
    enum { SLOW_BUDGET = 24 * 1000 * 1000 }; /* bytes, for a validator that is not compiled */
    struct making *making = context;
    const struct folder *folder = making->folder;
    struct files files = programs_files(work, folder);
    const struct file *validator = files_first(&files, FILE_VALIDATOR);
    struct testset set = tests_list(work, &folder->problem);
    struct text *examples = work_alloc(work, (size_t)set.count + 1, sizeof *examples);
    struct learnt *learnt = work_alloc(work, 1, sizeof *learnt);

    for (int i = 0; i < set.count; i++)
        examples[i] = tests_load(work, folder, &set.tests[i]).raw;
    learnt->layout = *layout_learn(
        work,
        &(struct layout_evidence){examples, set.count, file_read(work, validator->path), is_legal,
                                  making, validator->toolchain->product ? 0 : SLOW_BUDGET});
    learnt->layout.full_size &= making->validating_ns <= MOST_VALIDATING_NS;
    for (int i = 0; i < set.count; i++)
        learnt->own_bounds |= find_bounds(work, &learnt->layout, examples[i]);
    return (struct text){(const char *)learnt, sizeof *learnt};
}

/* Trying each recipe. */

static struct solved fill(struct work *work, const struct making *making, int64_t size)
{
    struct buffer raw = buffer_start(work);
    const char *description = layout_fill(work, making->layout, making->recipe, size, &raw);
    struct solved input = folder_solved(making->folder, buffer_text(&raw), TEXT(""));

    input.description = description;
    return input;
}

static struct text try_recipe(struct work *work, void *context)
{
    const struct making *making = context;
    struct solved input = fill(work, making, making->layout->recipes[making->recipe].size);
    struct tried tried = {doubt_answer(work, &input), find_bounds(work, making->layout, input.raw)};
    struct buffer entry = buffer_start(work);

    buffer_add_text(&entry, (struct text){(const char *)&tried, sizeof tried});
    if (!tried.doubt.kind)
        buffer_add_text(&entry, input.output);
    return buffer_text(&entry);
}

/* Returns the answer. */
static struct text recall_recipe(struct work *work, struct making *making, struct tried *tried)
{
    const struct folder *folder = making->folder;
    struct text entry =
        cache_get(work, &folder->catalogue->settings.cache,
                  programs_key(work, folder, making->layout->recipes[making->recipe].name),
                  try_recipe, making);

    memcpy(tried, entry.data, sizeof *tried);
    return text_after(entry, sizeof *tried);
}

/* The layout also knows of bounds that no single token shows, such as one on a sum. */
static void count_bounds(struct full_size *full, uint32_t kept, uint32_t dropped, uint32_t own)
{
    struct layout *layout = &full->layout;
    bool needs_own = false;
    bool all_reached = true;

    for (int i = 0; i < layout->bound_count; i++) {
        bool *is_reached = &layout->bounds[i].is_reached;

        *is_reached =
            (kept >> i & 1) || (*is_reached && !(dropped >> i & 1) && full->tests.set.count);
        needs_own |= !*is_reached && (own >> i & 1);
        *is_reached |= own >> i & 1;
        all_reached &= *is_reached;
    }
    full->tests.reach_limits |= all_reached && needs_own;
}

static void make(struct work *work, const struct folder *folder, struct full_size *full)
{
    struct making making = {folder, .layout = &full->layout};
    struct text entry = cache_get(work, &folder->catalogue->settings.cache,
                                  programs_key(work, folder, "layout"), learn, &making);
    struct learnt *learnt =
        memcpy(work_alloc_raw(work, 1, sizeof *learnt), entry.data, sizeof *learnt);
    struct arena_mark mark = work_mark(work);
    uint32_t bounds[2] = {0}; /* of the recipes that are kept, and of those that are dropped */
    int64_t sizes[2] = {0};

    full->layout = learnt->layout;
    full->tests.set = (struct testset){0, full->list};
    for (; making.recipe < full->layout.recipe_count; making.recipe++, work_rewind(work, mark)) {
        const struct layout_recipe *recipe = &full->layout.recipes[making.recipe];
        struct tried tried;

        recall_recipe(work, &making, &tried);
        full->doubts[making.recipe] = tried.doubt;

        bool is_dropped = tried.doubt.kind;
        bounds[is_dropped] |= tried.bounds;
        sizes[is_dropped] = MAX(sizes[is_dropped], recipe->size);
        if (!is_dropped)
            full->list[full->tests.set.count++] = (struct test){
                recipe->name, .kind = TEST_FULL, .stored = {NULL, (size_t)recipe->bytes},
                .seed = (uint32_t)making.recipe, .count = recipe->size};
    }
    full->tests.reach_limits = full->layout.full_size && sizes[0] >= MAX(sizes[1], 1) &&
                               (sizes[0] > 1 || !(bounds[1] & ~bounds[0]));
    full->tests.is_capped = full->layout.is_capped;
    count_bounds(full, bounds[0], bounds[1], learnt->own_bounds);
}

const struct full_size *full_size_make(struct work *work, const struct folder *folder)
{
    struct full_size *full = programs_keep(work, folder, sizeof *full);
    struct arena_mark mark = work_mark(work);

    if (full->tests.is_made)
        return full;
    if (folder->has_no_input)
        full->tests.reach_limits = true;
    else if (problem_has(&folder->problem, FEATURE_VALIDATE) &&
             problem_has(&folder->problem, FEATURE_HUNT))
        make(work, folder, full);
    work_rewind(work, mark);
    for (int i = 0, first = tests_list(work, &folder->problem).count; i < full->tests.set.count;
         i++)
        full->list[i].number = first + i;
    full->tests.is_made = true;
    return full;
}

const struct grammar *full_size_grammar(struct work *work, const struct folder *folder)
{
    const struct full_size *full = programs_keep(work, folder, sizeof *full);

    return full->layout.grammar.count ? &full->layout.grammar : NULL;
}

struct solved full_size_load(struct work *work, const struct folder *folder,
                             const struct test *test)
{
    struct making making = {folder, &full_size_make(work, folder)->layout,
                            .recipe = (int)test->seed};
    struct solved input = fill(work, &making, test->count);
    struct tried tried;

    if (!test->is_resized)
        input.output = recall_recipe(work, &making, &tried);
    else if (validate_exactly(work, folder, input.raw) || doubt_answer(work, &input).kind)
        work_fail(work, FAULT_INVALID_INPUT,
                  SAY(work->language, "%s cannot be made at the size %" PRId64,
                      "%s 테스트는 크기 %" PRId64 "에서 만들 수 없습니다"),
                  test->name, test->count);
    return input;
}
