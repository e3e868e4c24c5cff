/* The search builds a grammar from the top of the input down. At each step it reads every example
 * by the grammar so far, which tells it where each of them stands, and then tries what can come
 * next: one line, a list of like lines, the start of a list whose items have several parts (test
 * cases), or the end of such a list. While that list is unfinished only its first item is read, so
 * the first case of each example proposes the grammar of a case, and the other cases test it.
 *
 * Many grammars fit; any text is a list of lines of tokens. The best is the one that costs least,
 * where each part has a price, and so has each surprise in an example (parse.h). Grammars
 * with cheap parts are tried first, and the search ends after a fixed amount of work. */
#include "layout/guess.h"

#include <sys/param.h>

#include "layout/lines.h"

enum {
    LINE_COST = 4,
    LIST_COST = 1,
    CASES_COST = 3,     /* more, if its items have several parts */
    ODD_COUNT_COST = 2, /* for a count that is not just a number of the input */
    NO_COUNT_COST = 6,
    RAGGED_COST = 14, /* for a line whose width nothing explains */
    SURPRISE_COST =
        3, /* for one in each example: less than a line, or first items would stand apart */
    MOST_EXTRA_COST = 20, /* of a grammar's parts, over those of the best so far */
    MOST_COST = 72,
    MOST_DEPTH = 2,
    MOST_TICKS = 150 * 1000 * 1000,
};

struct search {
    struct work *work;
    const struct table *examples;
    int example_count;
    int line_count; /* of them all */
    int64_t last_tick;
    int most_cost; /* of a grammar's parts, in this round */
    struct grammar grammar;
    struct grammar *best;
    int64_t best_price;
    int last_cost; /* where the rounds end */
};

/* One step of the search. */
struct step {
    struct search *search;
    int list; /* the innermost unfinished one */
    int cost;
    struct parse *parses; /* of the examples that have an item in that list */
    int count;
};

static void extend(struct search *search, int list, int cost);

static int lines_left(const struct parse *parse)
{
    return parse->table->line_count - parse->line;
}

static int count_cost(struct formula count)
{
    if (!count.operation)
        return NO_COUNT_COST;
    return (count.operation == FORMULA_SAME ? 0 : ODD_COUNT_COST) +
           (count.plus > 0 && count.operation == FORMULA_SAME ? LINE_COST : count.plus != 0);
}

static int line_cost(const struct grammar *grammar, int line)
{
    int cost = LINE_COST;

    for (const struct piece *it = &grammar->pieces[line]; it != grammar->pieces + grammar->count;
         it++)
        if (it->kind == PIECE_LIST || it->has_spaces)
            cost += it->exact.operation
                        ? (it->exact.operation != FORMULA_SAME) + (it->exact.plus != 0)
                        : RAGGED_COST;
    return cost;
}

/* How many lines a list of lines has in that example, or -1 if it cannot be there. */
static int64_t count_lines(const struct piece *list, const struct parse *parse)
{
    int64_t count = list->exact.operation ? formula_value(list->exact, &parse->scope)
                                          : lines_left(parse) - list->after;

    return count < 0 || count > lines_left(parse) ? -1 : count;
}

static void try_line(const struct step *step, struct instance *room)
{
    struct search *search = step->search;
    int line = search->grammar.count;

    for (int i = 0; i < step->count; i++) {
        struct parse *parse = &step->parses[i];

        if (!lines_left(parse))
            return;
        room[i] = (struct instance){&parse->table->lines[parse->line], .scope = &parse->scope};
    }
    lines_add(search->work, &search->grammar, step->list, (struct instances){room, step->count});
    extend(search, step->list, step->cost + line_cost(&search->grammar, line));
    search->grammar.count = line;
}

static void try_like_lines(const struct step *step, int list, int cost, struct instance *room)
{
    struct search *search = step->search;
    struct grammar *grammar = &search->grammar;
    struct instances instances = {room, 0};
    int pool_size = grammar->pool_size;

    for (struct parse *parse = step->parses; parse != step->parses + step->count; parse++) {
        int64_t count = count_lines(&grammar->pieces[list], parse);

        parse->scope.quantities[list] = count;
        for (int row = 0; row < count; row++)
            room[instances.count++] =
                (struct instance){&parse->table->lines[parse->line + row], &parse->scope, row + 1};
    }
    if (lines_add_kinds(search->work, grammar, list, instances)) {
        grammar->pieces[list].end = grammar->count;
        extend(search, step->list, cost + LINE_COST - 1);
    }
    grammar->count = list + 1;
    grammar->pool_size = pool_size;
    lines_add(search->work, grammar, list, instances);
    grammar->pieces[list].end = grammar->count;
    extend(search, step->list, cost + line_cost(grammar, list + 1));
    grammar->pieces[list].end = 0;
    grammar->count = list + 1;
}

static int depth_of(const struct grammar *grammar, int list)
{
    return list ? 1 + depth_of(grammar, grammar->pieces[list].parent) : 0;
}

static void try_list(const struct step *step, struct formula count, int after,
                     struct instance *room)
{
    struct grammar *grammar = &step->search->grammar;
    struct piece list = {PIECE_LIST, step->list, .exact = count, .after = after, .step = 1};
    int cost = step->cost + LIST_COST + count_cost(count);
    bool has_several = false;

    if (cost + LINE_COST - 1 > step->search->most_cost)
        return;
    for (int i = 0; i < step->count; i++) {
        int64_t lines = count_lines(&list, &step->parses[i]);

        work_tick(step->search->work, 8);
        if (lines < 0)
            return;
        has_several |= lines > 1;
    }
    if (!has_several)
        return;

    int at = grammar->count++;
    grammar->pieces[at] = list;
    try_like_lines(step, at, cost, room);
    if (count.operation <= FORMULA_SAME &&
        (count.plus == 0 || count.operation == FORMULA_CONSTANT) &&
        depth_of(grammar, at) <= MOST_DEPTH)
        extend(step->search, at, cost + CASES_COST);
    grammar->count = at;
}

/* How many like lines come next, if that is the same in every example, and otherwise 0. */
static int common_run(const struct step *step)
{
    int common = 0;

    for (struct parse *parse = step->parses; parse != step->parses + step->count; parse++) {
        int run = lines_left(parse) ? parse->table->lines[parse->line].run_end - parse->line : 0;

        if (!run || (common && run != common))
            return 0;
        common = run;
    }
    return common;
}

/* Whether all examples end in the same line, such as "0 0". */
static bool has_terminator(const struct search *search)
{
    const struct table *first = search->examples;

    for (const struct table *it = first; it != first + search->example_count; it++) {
        const struct line *line = &it->lines[it->line_count - 1];
        const struct line *other = &first->lines[first->line_count - 1];

        if (!line->count || line->count != other->count ||
            !text_equals(line->tokens[0], other->tokens[0]))
            return false;
    }
    return true;
}

static void try_all(const struct step *step)
{
    enum { LEAST_RUN = 4 };
    static const int pluses[] = {0, -1, 1};
    struct search *search = step->search;
    struct instance *room = work_alloc_raw(search->work, (size_t)search->line_count, sizeof *room);
    struct formula formulas[MOST_FORMULAS];
    int count = grammar_formulas(&search->grammar, step->list, search->grammar.count, formulas);

    for (int i = 0; i < count; i++) {
        for (size_t j = 0; j < COUNT_OF(pluses); j++) {
            formulas[i].plus = pluses[j];
            if (formulas[i].operation != FORMULA_TWICE ||
                pluses[j]) /* those are items of two lines */
                try_list(step, formulas[i], 0, room);
        }
    }
    try_line(step, room);
    if (common_run(step) >= LEAST_RUN)
        try_list(step, (struct formula){FORMULA_CONSTANT, .plus = common_run(step)}, 0, room);
    if (step->list == 0)
        try_list(step, (struct formula){0}, has_terminator(search), room);
}

static void try_finishing(const struct step *step)
{
    struct grammar *grammar = &step->search->grammar;
    int first = step->list + 1;

    /* A list of single lines is try_like_lines()'s. */
    if (first == grammar->count ||
        (grammar->pieces[first].kind == PIECE_LINE && grammar->pieces[first].end == grammar->count))
        return;
    grammar->pieces[step->list].end = grammar->count;
    extend(step->search, grammar->pieces[step->list].parent, step->cost);
    grammar->pieces[step->list].end = 0;
}

/* Returns the cost with that of the surprises, in a finer unit, or INT64_MAX if one does not fit.
 */
static int64_t read_examples(struct step *step)
{
    struct search *search = step->search;
    int64_t price = (int64_t)step->cost * FULL_SURPRISE * search->example_count;

    for (int i = 0; i < search->example_count; i++) {
        struct parse *parse = &step->parses[step->count];

        *parse = (struct parse){.table = &search->examples[i]};
        if (!parse_input(search->work, &search->grammar, parse))
            return INT64_MAX;
        price += SURPRISE_COST * parse->surprise;
        step->count += !parse->is_absent;
    }
    return step->count ? price : INT64_MAX;
}

static void extend(struct search *search, int list, int cost)
{
    struct work *work = search->work;

    if (cost > search->most_cost || work_ticks(work) > search->last_tick)
        return;

    struct arena_mark mark = work_mark(work);
    struct step step = {
        search, list, cost,
        .parses = work_alloc_raw(work, (size_t)search->example_count, sizeof *step.parses)};
    int64_t price = read_examples(&step);
    bool is_complete = list == 0;

    for (int i = 0; i < step.count; i++)
        is_complete &= !lines_left(&step.parses[i]);
    if (price < search->best_price && is_complete) {
        *search->best = search->grammar;
        search->best->pieces[0].end = search->grammar.count;
        search->best_price = price;
        search->last_cost = MIN(cost + MOST_EXTRA_COST, MOST_COST);
    } else if (price < search->best_price) {
        if (list)
            try_finishing(&step);
        if (search->grammar.count + 2 + MOST_LINE_PIECES <= MOST_PIECES)
            try_all(&step);
    }
    work_rewind(work, mark);
}

bool guess_grammar(struct work *work, const struct table *examples, int count,
                   struct grammar *grammar)
{
    struct search *search = work_alloc(work, 1, sizeof *search);

    *search = (struct search){work,
                              examples,
                              count,
                              .last_tick = work_ticks(work) + MOST_TICKS,
                              .best = grammar,
                              .best_price = INT64_MAX,
                              .last_cost = MOST_COST};
    for (int i = 0; i < count; i++)
        search->line_count += examples[i].line_count;
    lines_add_piece(&search->grammar, 0, PIECE_LIST);
    search->grammar.pieces[0].exact = (struct formula){FORMULA_CONSTANT, .plus = 1};
    while (search->most_cost < search->last_cost) {
        search->most_cost += LINE_COST + LIST_COST;
        extend(search, 0, 0);
    }
    return search->best_price < INT64_MAX;
}
