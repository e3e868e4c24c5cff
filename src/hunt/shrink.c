/* Shrinking: tries simpler inputs, and keeps each on which the program fails in the same way.
 *
 * Tries run under a short time limit. For a failure that is a timeout, that is right if the program
 * hangs, but shrinks too far if it is only slow. So the outcome must then time out under the full
 * limit too. If it does not, editing starts again from the failure, with a few tries at that limit.
 */
#include "hunt/state.h"

static bool short_limit_may_mislead(const struct hunt *hunt)
{
    return hunt->failure.verdict == VERDICT_TLE && !hunt->shrinking.full_limit &&
           record_short_limit_ns(hunt, 0) < hunt->options.time_limit_ns;
}

static int64_t time_limit_ns(const struct hunt *hunt)
{
    const struct failure *failure = &hunt->failure;

    if (short_limit_may_mislead(hunt))
        return record_short_limit_ns(hunt, 0);
    if (failure->verdict == VERDICT_TLE || failure->time_ns == TIME_UNKNOWN)
        return hunt->options.time_limit_ns;
    return record_short_limit_ns(hunt, 2 * failure->time_ns);
}

static struct solved load_smallest(const struct hunt *hunt)
{
    struct text unconfirmed = buffer_text(&hunt->shrinking.unconfirmed);

    return unconfirmed.size ? hunt->ops->solve(hunt->work, hunt->problem, unconfirmed)
                            : record_load_failure(hunt);
}

static size_t smallest_tokens(const struct hunt *hunt)
{
    const struct buffer *unconfirmed = &hunt->shrinking.unconfirmed;
    struct text raw = buffer_text(unconfirmed->size ? unconfirmed : &hunt->failure.input);

    return raw.size ? count_tokens(raw) : (size_t)hunt->failure.source_tokens;
}

static bool fails_alike(const struct hunt *hunt, const struct result *result,
                        const struct judgement *judgement)
{
    const struct failure *failure = &hunt->failure;

    return judgement->verdict == failure->verdict &&
           (failure->verdict != VERDICT_RTE || crashes_alike(&failure->crash, &result->crash));
}

/* Notes a try. True if its input is now the smallest. */
static bool keep_if_alike(struct hunt *hunt, const struct pending *pending,
                          const struct result *result, const struct judgement *judgement)
{
    struct shrinking *shrinking = &hunt->shrinking;
    bool is_sure = !short_limit_may_mislead(hunt);

    shrinking->timeouts += judgement->verdict == VERDICT_TLE;
    if (!fails_alike(hunt, result, judgement)) {
        shrinking->misses++;
        return false;
    }
    shrinking->finds++;
    shrinking->misses = 0;
    shrinking->unconfirmed.size = 0;
    if (is_sure)
        record_failure(hunt, &pending->input, result, judgement);
    else
        buffer_add_text(&shrinking->unconfirmed, pending->input.raw);
    return true;
}

/* A driver without a clock relies on this count to end the wait for a program that times out. */
static bool has_timed_out_enough(const struct hunt *hunt)
{
    enum { AT_SHORT_LIMIT = 200, AT_FULL_LIMIT = 12 };

    return hunt->shrinking.timeouts >=
           (hunt->shrinking.full_limit ? AT_FULL_LIMIT : AT_SHORT_LIMIT);
}

/* STAGE_TINY. A stored or a large input may show its mistake in a way that does not shrink well, so
 * first look for a tiny random one that fails too. A folder's generator gives those only by chance,
 * so it gets every draw. If inputs cannot be edited, it gets all of the time too. */

static bool has_drawn_enough(const struct hunt *hunt, const struct position *at)
{
    enum { SHORT_ENOUGH = 20, DRAWS = 300, ENOUGH_FINDS = 6, SHARE_OF_TIME = 25 };

    if (hunt->failure.source.kind == TEST_FULL) /* it comes after a search that found nothing */
        return true;
    if (!problem_has(hunt->problem, FEATURE_GENERATE) || at->number >= DRAWS ||
        has_timed_out_enough(hunt) || hunt->time_spent >= (can_edit(hunt) ? SHARE_OF_TIME : 100))
        return true;
    return hunt->problem->builtin &&
           (smallest_tokens(hunt) <= SHORT_ENOUGH || hunt->shrinking.finds >= ENOUGH_FINDS);
}

/* A long word is one token too. */
static bool is_smaller(const struct hunt *hunt, struct text raw)
{
    if (count_tokens(raw) == smallest_tokens(hunt) && !hunt->problem->builtin)
        return raw.size < load_smallest(hunt).raw.size;
    return count_tokens(raw) < smallest_tokens(hunt);
}

static enum offer next_tiny(struct hunt *hunt, struct position *at, struct pending *pending)
{
    struct arena_mark mark = work_mark(hunt->work);

    if (has_drawn_enough(hunt, at))
        return OFFERS_NO_MORE;
    pending->name =
        name_of_test(test_generated(hunt->options.seed + (uint32_t)at->number++, SIZE_TINY));
    pending->input = record_load(hunt, &pending->name);
    if (is_smaller(hunt, pending->input.raw))
        return OFFERS_INPUT;
    work_rewind(hunt->work, mark);
    return OFFERS_NOTHING_YET;
}

static bool take_tiny(struct hunt *hunt, const struct pending *pending, const struct result *result,
                      const struct judgement *judgement)
{
    bool kept = keep_if_alike(hunt, pending, result, judgement);

    record_if_cheap(hunt, pending, result, judgement);
    return !kept && !has_timed_out_enough(hunt);
}

static enum stage end_tiny(struct hunt *hunt)
{
    hunt->shrinking.misses = hunt->shrinking.timeouts = 0;
    return STAGE_EDIT;
}

const struct stage_entry tiny_stage = {PHASE_SHRINK, next_tiny, take_tiny, end_tiny, time_limit_ns};

/* STAGE_EDIT. */

static uint32_t hash_of(const struct solved *input)
{
    return (uint32_t)(text_hash(TEXT_HASH_START, input->raw) >> 32);
}

/* Whether the input was run, or is in the batch already. */
static bool is_known(const struct hunt *hunt, uint32_t hash)
{
    const struct shrinking *shrinking = &hunt->shrinking;

    work_tick(hunt->work, shrinking->tried_count / 4);
    for (int i = 0; i < shrinking->tried_count; i++)
        if (shrinking->tried[i] == hash)
            return true;
    for (int i = hunt->batch.taken; i < hunt->batch.count; i++)
        if (hunt->pending[i].hash == hash)
            return true;
    return false;
}

static bool has_edited_enough(const struct hunt *hunt, const struct position *at)
{
    enum { MAX_BYTES = 1024 * 1024 * 1024 };
    int share_of_time = short_limit_may_mislead(hunt) ? 50 : 100; /* the rest is for a new start */

    return !can_edit(hunt) || at->number >= MAX_TRIES || at->bytes >= MAX_BYTES ||
           has_timed_out_enough(hunt) || hunt->time_spent >= share_of_time;
}

static enum offer next_edit(struct hunt *hunt, struct position *at, struct pending *pending)
{
    if (has_edited_enough(hunt, at))
        return OFFERS_NO_MORE;
    if (!hunt->batch.simplifier) {
        struct solved smallest = load_smallest(hunt);

        hunt->batch.simplifier = hunt->ops->simplify_start(hunt->work, &smallest);
    }

    struct arena_mark mark = work_mark(hunt->work);
    enum edit_result made =
        hunt->ops->simplify_next(hunt->batch.simplifier, &at->cursor, &pending->input);
    if (made == EDIT_SIMPLER) {
        pending->hash = hash_of(&pending->input);
        if (!is_known(hunt, pending->hash)) {
            at->number++;
            at->bytes += (int64_t)pending->input.raw.size;
            return OFFERS_INPUT;
        }
    }
    work_rewind(hunt->work, mark);
    return made == EDIT_NO_MORE ? OFFERS_NO_MORE : OFFERS_NOTHING_YET;
}

static bool take_edit(struct hunt *hunt, const struct pending *pending, const struct result *result,
                      const struct judgement *judgement)
{
    struct shrinking *shrinking = &hunt->shrinking;

    if (shrinking->tried_count < MAX_TRIES)
        shrinking->tried[shrinking->tried_count++] = pending->hash;
    if (!keep_if_alike(hunt, pending, result, judgement))
        return !has_timed_out_enough(hunt);
    simplify_keep(&hunt->position.cursor);
    return false;
}

static enum stage end_edit(struct hunt *hunt)
{
    return hunt->shrinking.unconfirmed.size ? STAGE_CONFIRM : explain_start(hunt);
}

const struct stage_entry edit_stage = {PHASE_SHRINK, next_edit, take_edit, end_edit, time_limit_ns};

/* STAGE_CONFIRM. */

static enum offer next_confirm(struct hunt *hunt, struct position *at, struct pending *pending)
{
    if (at->number > 0)
        return OFFERS_NO_MORE;
    at->number++;
    pending->input = load_smallest(hunt);
    return OFFERS_INPUT;
}

static bool take_confirm(struct hunt *hunt, const struct pending *pending,
                         const struct result *result, const struct judgement *judgement)
{
    struct shrinking *shrinking = &hunt->shrinking;

    hunt->timing.is_slow = shrinking->full_limit = !fails_alike(hunt, result, judgement);
    if (!shrinking->full_limit)
        record_failure(hunt, &pending->input, result, judgement);
    shrinking->unconfirmed.size = 0;
    shrinking->tried_count = shrinking->timeouts = 0;
    return false;
}

static enum stage end_confirm(struct hunt *hunt)
{
    return hunt->shrinking.full_limit ? STAGE_EDIT : explain_start(hunt);
}

const struct stage_entry confirm_stage = {PHASE_SHRINK, next_confirm, take_confirm, end_confirm,
                                          NULL};
