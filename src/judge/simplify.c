/* The list runs from coarse to fine. At each grain it makes every edit at every node of the input's
 * tree, in every way. It starts over after a grain at which something was cut, so a large input
 * loses most of its size in a few dozen tries. It ends after a whole pass in which nothing was
 * kept. */
#include "judge/simplify.h"

#include "judge/edits.h"

/* The order of simplicity, after which the raw text decides. Every candidate is lower in it. */
struct weight {
    size_t tokens;
    int64_t sum; /* of the numbers in the tree */
};

struct simplifier {
    struct work *work;
    struct solved from;
    struct node *tree;
    struct weight weight;
    int last_grain;
};

size_t count_tokens(struct text raw)
{
    size_t count = 0;

    for (size_t i = 0; i < raw.size; i++)
        count +=
            (unsigned char)raw.data[i] > ' ' && (i == 0 || (unsigned char)raw.data[i - 1] <= ' ');
    return count;
}

static int64_t sum_numbers(const struct node *node)
{
    int64_t sum = node->number;

    for (int i = 0; node->kind >= NODE_ARRAY && i < node->length; i++)
        sum += sum_numbers(node->items[i]);
    return sum;
}

/* The grain at which even lowering has come down to single values. */
static int find_last_grain(const struct node *tree)
{
    int grain = 0;

    for (const struct node *node = tree; node; node = node->next)
        while ((node->kind == NODE_ARRAY || node->kind == NODE_STRING) &&
               2 << grain < node->length + 2)
            grain++;
    return grain + LOWERING_LAG;
}

void *simplify_start(struct work *work, const struct solved *solved)
{
    struct simplifier *simplifier = work_alloc(work, 1, sizeof *simplifier);
    struct node *tree = tree_from_input(work, &solved->input);

    *simplifier = (struct simplifier){
        .work = work,
        .from = *solved,
        .tree = tree,
        .weight = {count_tokens(solved->raw), sum_numbers(tree)},
        .last_grain = find_last_grain(tree),
    };
    return simplifier;
}

static bool is_simpler(const struct simplifier *simplifier, struct text raw,
                       const struct node *tree)
{
    struct weight weight = {count_tokens(raw), sum_numbers(tree)};
    struct text before = simplifier->from.raw;

    work_tick(simplifier->work, (int64_t)raw.size / 2);
    if (weight.tokens != simplifier->weight.tokens)
        return weight.tokens < simplifier->weight.tokens;
    if (weight.sum != simplifier->weight.sum)
        return weight.sum < simplifier->weight.sum;
    if (raw.size != before.size)
        return raw.size < before.size;
    return memcmp(raw.data, before.data, raw.size) < 0;
}

struct attempt {
    const struct simplifier *simplifier;
    const struct node *tree;
    struct solved *candidate;
    bool simpler;
};

/* Fails if the tree is no legal input. */
static void solve_if_simpler(struct work *work, void *context)
{
    struct attempt *attempt = context;
    const struct problem *problem = attempt->simplifier->from.problem;
    struct input input = tree_to_input(work, problem->builtin->format, attempt->tree);
    struct buffer raw = buffer_start(work);

    input_write_raw(&raw, &input);
    if (!is_simpler(attempt->simplifier, buffer_text(&raw), attempt->tree))
        return;
    *attempt->candidate = solve_input(work, problem, input);
    attempt->candidate->raw = buffer_text(&raw);
    attempt->simpler = true;
}

/* What lies within a list waits until the grain is as fine as the list: most of it will be gone. */
static bool is_due(const struct node *node, int parts)
{
    while ((node = node->parent))
        if (node->kind == NODE_ARRAY && node->length > parts)
            return false;
    return true;
}

/* The next two return an edited copy of the tree, or NULL if the cursor's group has no more. */

static struct node *make_general_edit(const struct simplifier *simplifier, struct edit_cursor *at)
{
    const struct edit *edits = at->group == EDITS_CUTTING ? cutting_edits : lowering_edits;
    int grain = at->group == EDITS_CUTTING ? at->grain : at->grain - LOWERING_LAG;

    if (grain < 0 || at->grain > simplifier->last_grain)
        return NULL;
    for (int index = 0, parts = 2 << grain; edits[index].ways; index++) {
        int place = 0;

        if (index < at->edit)
            continue;
        for (const struct node *node = simplifier->tree; node; node = node->next, place++) {
            work_tick(simplifier->work, 2);
            if (place < at->node)
                continue;
            if (is_due(node, parts) && at->way < edits[index].ways(node, parts)) {
                struct node *copy = tree_copy(simplifier->work, node);

                edits[index].apply(copy, parts, at->way++);
                return tree_root(copy);
            }
            at->node++;
            at->way = 0;
        }
        at->edit++;
        at->node = at->way = 0;
    }
    return NULL;
}

static struct node *make_own_edit(const struct simplifier *simplifier, struct edit_cursor *at)
{
    const struct problem *problem = simplifier->from.problem;
    struct work *work = simplifier->work;

    if (!problem->builtin->simplify)
        return NULL;

    struct input copy = tree_to_input(work, problem->builtin->format, simplifier->tree);
    for (; at->node < copy.count; at->node++, at->way = 0)
        if (problem->builtin->simplify(work, input_case(&copy, at->node), at->way++))
            return tree_from_input(work, &copy);
    return NULL;
}

bool simplify_next_group(struct edit_cursor *at, int last_grain)
{
    struct edit_cursor next = {.grain = at->grain, .moved = at->moved};

    if (at->group == EDITS_OWN && !at->moved)
        return false;
    if (at->group == EDITS_OWN || at->cut)
        next = (struct edit_cursor){0};
    else if (at->group == EDITS_CUTTING)
        next.group = EDITS_LOWERING;
    else if (at->grain < last_grain)
        next.grain++;
    else
        next.group = EDITS_OWN;
    *at = next;
    return true;
}

enum edit_result simplify_next(void *context, struct edit_cursor *cursor, struct solved *candidate)
{
    const struct simplifier *simplifier = context;
    struct work *work = simplifier->work;
    struct attempt attempt = {
        .simplifier = simplifier,
        .tree =
            (cursor->group == EDITS_OWN ? make_own_edit : make_general_edit)(simplifier, cursor),
        .candidate = candidate,
    };

    if (!attempt.tree)
        return simplify_next_group(cursor, simplifier->last_grain) ? EDIT_USELESS : EDIT_NO_MORE;
    return try_if_legal(work, solve_if_simpler, &attempt) && attempt.simpler ? EDIT_SIMPLER
                                                                             : EDIT_USELESS;
}

void simplify_keep(struct edit_cursor *cursor)
{
    cursor->way--;
    cursor->cut |= cursor->group == EDITS_CUTTING;
    cursor->moved = true;
}
