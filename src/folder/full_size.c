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
    int64_t size; /* to fill it at */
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

struct validation {
    const struct folder *folder;
    struct text input;
    struct text reply; /* its time, y or n, and its message, with a space between them */
};

/* Only a slow reply is worth keeping. With those kept, learning that ran out of time goes on from
 * there the next time. */
static struct text validate(struct work *work, void *context)
{
    struct validation *validation = context;
    struct files files = programs_files(work, validation->folder);
    struct invocation invocation = {NULL, validation->input,
                                    .arguments = files.rules.validator_arguments};
    struct result result = {0};

    for (int i = 0; !result.verdict && (invocation.file = files_nth(&files, FILE_VALIDATOR, i));
         i++)
        result = programs_run(work, validation->folder, &invocation);

    bool is_refused = result.verdict != VERDICT_AC;

    validation->reply = text_from(
        work_printf(work, "%" PRId64 " %c %.*s", result.time_ns, is_refused ? 'n' : 'y',
                    TEXT_ARG(text_from(is_refused ? programs_message(work, &result) : NULL))));
    return result.time_ns > 50 * NS_PER_MS ? validation->reply : (struct text){0};
}

/* Once the validator has had its time, only small inputs are tried. */
static bool is_legal(struct work *work, void *context, struct text input, const char **message)
{
    enum { SMALL_INPUT = 10000 };
    struct making *making = context;
    struct validation validation = {making->folder, .input = input};
    int64_t time_ns = 0;

    if (making->validating_ns > MOST_VALIDATING_NS && input.size > SMALL_INPUT)
        return false;

    const char *name = work_printf(work, "legal-%" PRIx64, text_hash(TEXT_HASH_START, input));
    struct text reply = cache_get(work, &making->folder->catalogue->settings.cache,
                                  programs_key(work, making->folder, name), validate, &validation);
    if (!reply.data)
        reply = validation.reply;
    text_to_integer(text_cut(&reply, ' '), &time_ns);
    making->validating_ns += time_ns;
    if (text_is(text_cut(&reply, ' '), "y"))
        return true;
    *message = text_to_string(work, reply);
    return false;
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
    return BYTES_OF(*learnt);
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
    struct solved input = fill(work, making, making->size);
    struct tried tried = {.bounds = find_bounds(work, making->layout, input.raw)};
    struct buffer entry = buffer_start(work);

    if (making->size != making->layout->recipes[making->recipe].size &&
        validate_exactly(work, making->folder, input.raw))
        tried.doubt.kind = DOUBT_FAILS;
    else
        tried.doubt = doubt_answer(work, &input);
    buffer_add_text(&entry, BYTES_OF(tried));
    if (!tried.doubt.kind)
        buffer_add_text(&entry, input.output);
    return buffer_text(&entry);
}

/* Returns the answer. */
static struct text recall_recipe(struct work *work, struct making *making, struct tried *tried)
{
    const struct folder *folder = making->folder;
    struct text entry = cache_get(
        work, programs_cache(work, folder),
        programs_key(work, folder,
                     work_printf(work, "%s-%" PRId64, making->layout->recipes[making->recipe].name,
                                 making->size)),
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

        making.size = recipe->size;
        recall_recipe(work, &making, &tried);
        full->doubts[making.recipe] = tried.doubt;

        bool is_dropped = tried.doubt.kind;
        full->tests.is_capped |= full->layout.is_capped && recipe->bytes > LAYOUT_MOST_BYTES / 4;
        bounds[is_dropped] |= tried.bounds;
        sizes[is_dropped] = MAX(sizes[is_dropped], recipe->size);
        if (!is_dropped)
            full->list[full->tests.set.count++] = (struct test){
                recipe->name, .kind = TEST_FULL, .stored = {NULL, (size_t)recipe->bytes},
                .seed = (uint32_t)making.recipe, .count = recipe->size};
    }
    full->tests.reach_limits = full->layout.full_size && sizes[0] >= MAX(sizes[1], 1) &&
                               (sizes[0] > 1 || !(bounds[1] & ~bounds[0]));
    full->tests.wraps_at_bit = programs_solution(work, folder)->toolchain->wraps_at_bit;
    count_bounds(full, bounds[0], bounds[1], learnt->own_bounds);
}

const struct full_size *full_size_make(struct work *work, const struct folder *folder)
{
    struct full_size *full = programs_keep(work, folder, sizeof *full);
    struct arena_mark mark = work_mark(work);

    if (full->tests.is_made)
        return full;
    if (programs_files(work, folder).has_no_input)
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
                            .recipe = (int)test->seed, test->count};
    struct solved input = fill(work, &making, test->count);
    struct tried tried;

    input.output = recall_recipe(work, &making, &tried);
    if (test->is_resized && tried.doubt.kind)
        work_fail(work, FAULT_INVALID_INPUT,
                  SAY(work->language, "%s cannot be made at the size %" PRId64,
                      "%s 테스트는 크기 %" PRId64 "에서 만들 수 없습니다"),
                  test->name, test->count);
    return input;
}
