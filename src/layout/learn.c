#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>

#include "layout/guess.h"
#include "layout/learner.h"

enum answer learner_ask(struct learner *learner, const struct plan *plan)
{
    struct work *work = learner->work;
    struct layout *layout = learner->layout;
    int64_t estimate = learner_estimate(learner, plan);

    learner->message[0] = '\0';
    if (estimate > LAYOUT_MOST_BYTES)
        return ANSWER_TOO_LARGE;
    if (layout->calls >= learner->most_calls ||
        layout->bytes_validated + estimate > learner->most_bytes)
        return ANSWER_UNASKED;

    struct arena_mark mark = work_mark(work);
    struct buffer input = buffer_start(work);
    struct asked *asked = learner->asked;
    const char *message = NULL;

    buffer_room(&input, (size_t)estimate);
    fill_input(work, learner->grammar, plan, INT64_MAX, &input, &learner->census);
    learner->hash = text_hash(TEXT_HASH_START, buffer_text(&input));
    learner->bytes = (int64_t)input.size;
    while (asked != learner->asked + layout->calls && asked->hash != learner->hash)
        asked++;

    enum answer answer = ANSWER_TOO_LARGE;
    if (learner->bytes <= LAYOUT_MOST_BYTES) {
        if (asked == learner->asked + layout->calls) {
            work_check(work);
            *asked = (struct asked){learner->hash,
                                    learner->evidence->is_legal(work, learner->evidence->context,
                                                                buffer_text(&input), &message)};
            layout->calls++;
            layout->bytes_validated += learner->bytes;
        }
        answer = asked->is_legal ? ANSWER_LEGAL : ANSWER_ILLEGAL;
    }
    if (answer == ANSWER_ILLEGAL && message)
        snprintf(learner->message, sizeof learner->message, "%s", message);
    work_rewind(work, mark);
    return answer;
}

bool learner_chooses(const struct learner *learner, int at)
{
    const struct piece *piece = &learner->grammar->pieces[at];

    return piece_is_free(piece) && piece->pairing != PAIRING_EDGES &&
           piece[-1].pairing != PAIRING_EDGES;
}

static int by_size(const void *a, const void *b)
{
    const struct text *first = a;
    const struct text *second = b;

    if (first->size != second->size)
        return first->size < second->size ? -1 : 1;
    return first->size ? memcmp(first->data, second->data, first->size) : 0;
}

/* The smallest, each once. Returns their count. */
static int choose_examples(struct work *work, const struct layout_evidence *evidence,
                           struct table *tables)
{
    enum { MOST_EXAMPLES = 48, ENOUGH_EXAMPLES = 8, ENOUGH_BYTES = 32000, MOST_BYTES = 256000 };
    struct text *texts = work_alloc(work, (size_t)evidence->example_count + 1, sizeof *texts);
    size_t bytes = 0;
    int count = 0;

    for (int i = 0; i < evidence->example_count; i++)
        texts[i] = evidence->examples[i];
    qsort(texts, (size_t)evidence->example_count, sizeof *texts, by_size);
    for (int i = 0; i < evidence->example_count && count < MOST_EXAMPLES; i++) {
        if (!texts[i].size || (i > 0 && text_equals(texts[i], texts[i - 1])))
            continue;
        bytes += texts[i].size;
        if (bytes > (count < ENOUGH_EXAMPLES ? MOST_BYTES : ENOUGH_BYTES))
            break;
        tables[count++] = table_read(work, texts[i]);
    }
    return count;
}

static bool is_reached(const struct learner *learner, int64_t bound)
{
    for (const struct written *it = learner->best; it != learner->best + MOST_PIECES; it++) {
        const int64_t quantities[] = {it->greatest, -it->least, it->sum, it->times};

        for (size_t i = 0; i < COUNT_OF(quantities); i++)
            if (quantities[i] >= bound - 1 && quantities[i] - 1 <= bound)
                return true;
    }
    return false;
}

static void list_bounds(struct learner *learner)
{
    enum { LEAST_BOUND = 1000 };
    struct layout *layout = learner->layout;

    for (int i = 0; i < learner->literals.count && layout->bound_count < LAYOUT_MOST_BOUNDS; i++) {
        int64_t value = learner->literals.values[i];

        if (value >= LEAST_BOUND)
            layout->bounds[layout->bound_count++] =
                (struct layout_bound){value, is_reached(learner, value)};
    }
}

/* Every size must have been made at its limit, and so must a number that stands alone, which may be
 * the size of the problem. A list's values may fall short only if no bound is left unreached. */
static bool is_full_size(const struct learner *learner)
{
    const struct layout *layout = learner->layout;
    bool reaches_all = true;

    for (int i = 0; i < layout->bound_count; i++)
        reaches_all &= layout->bounds[i].is_reached;
    for (int at = 1; at < learner->grammar->count; at++) {
        const struct piece *piece = &learner->grammar->pieces[at];

        if (learner_chooses(learner, at) &&
            (piece->is_size || !grammar_list_of(learner->grammar, at) || !reaches_all) &&
            (!piece->is_limit || learner->best[at].greatest < piece->high))
            return false;
    }
    return layout->recipe_count && !layout->is_capped;
}

struct layout *layout_learn(struct work *work, const struct layout_evidence *evidence)
{
    struct layout *layout = work_alloc(work, 1, sizeof *layout);
    struct arena_mark mark = work_mark(work);
    struct learner *learner = work_alloc(work, 1, sizeof *learner);
    struct table *tables = work_alloc(work, (size_t)evidence->example_count + 1, sizeof *tables);
    int count = choose_examples(work, evidence, tables);
    int64_t budget = evidence->budget ? evidence->budget : LAYOUT_USUAL_BUDGET;

    learner->work = work;
    learner->evidence = evidence;
    learner->layout = layout;
    learner->grammar = &layout->grammar;
    literals_scan(work, &learner->literals, evidence->source);
    if (count && guess_grammar(work, tables, count, learner->grammar)) {
        learner->survey = survey_examples(work, learner->grammar, tables, count);
        learner->most_calls = LAYOUT_MOST_CALLS * 2 / 3; /* the rest is kept for the recipes */
        learner->most_bytes = budget * 5 / 8;
        if (learn_rules(learner)) {
            learn_limits(learner);
            learner->most_calls = LAYOUT_MOST_CALLS;
            learner->most_bytes = budget;
            learn_recipes(learner);
        }
    }
    list_bounds(learner);
    layout->full_size = is_full_size(learner);
    work_rewind(work, mark);
    return layout;
}

const char *layout_fill(struct work *work, const struct layout *layout, int recipe, int64_t size,
                        struct buffer *out)
{
    const struct layout_recipe *it = &layout->recipes[recipe];
    struct census census;

    fill_input(work, &layout->grammar, &it->plan, size < it->size ? size : INT64_MAX, out, &census);
    return describe_census(work, &layout->grammar, &it->plan, &census);
}
