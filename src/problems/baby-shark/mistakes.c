/* baby-shark: how learners misread it. */
#include "model.h"

static struct goal first_food_met(const struct sea *sea, const enum compass ways[4])
{
    struct terrain water = baby_shark_terrain(sea);
    struct bfs bfs;

    bfs_run(&bfs, &water, sea->shark, ways);
    for (int i = 0; i < bfs.count; i++)
        if (is_food(sea, bfs.order[i]))
            return bfs_goal(&bfs, bfs.order[i]);
    return no_goal;
}

static struct goal first_up_left_right(const struct sea *sea)
{
    return first_food_met(sea, compass_sides);
}

static struct goal first_up_left_down(const struct sea *sea)
{
    return first_food_met(sea, (const enum compass[]){UP, LEFT, DOWN, RIGHT});
}

static struct goal first_up_down_left(const struct sea *sea)
{
    return first_food_met(sea, (const enum compass[]){UP, DOWN, LEFT, RIGHT});
}

static struct goal first_clockwise(const struct sea *sea)
{
    return first_food_met(sea, (const enum compass[]){UP, RIGHT, DOWN, LEFT});
}

static bool column_first(const struct sea *sea, struct cell cell, struct cell other)
{
    (void)sea;
    return cell.col != other.col ? cell.col < other.col : cell.row < other.row;
}

static bool smaller_fish_first(const struct sea *sea, struct cell cell, struct cell other)
{
    int excess = sea->rules->fish_at(sea, cell) - sea->rules->fish_at(sea, other);

    return excess ? excess < 0 : cell_precedes(cell, other);
}

static bool has_lower_key(struct cell cell, struct cell other, int base)
{
    return cell.row * base + cell.col < other.row * base + other.col;
}

static bool key_in_base_10(const struct sea *sea, struct cell cell, struct cell other)
{
    (void)sea;
    return has_lower_key(cell, other, 10);
}

static bool key_in_base_16(const struct sea *sea, struct cell cell, struct cell other)
{
    (void)sea;
    return has_lower_key(cell, other, 16);
}

static bool pass_only_smaller(const struct sea *sea, int fish)
{
    return fish < sea->size;
}

static bool eat_equal_too(const struct sea *sea, int fish)
{
    return fish <= sea->size;
}

/* The grid, with `marker` on the starting cell until the shark eats that. */
static int with_marker(const struct sea *sea, struct cell at, int marker)
{
    bool is_marker = cell_equals(at, sea->tank->shark) && !AT(sea->eaten, at);

    return is_marker ? marker : baby_shark_rules.fish_at(sea, at);
}

static int marker_stays(const struct sea *sea, struct cell at)
{
    return with_marker(sea, at, SHARK_MARKER);
}

static int marker_is_never_food(const struct sea *sea, struct cell at)
{
    return with_marker(sea, at, sea->size < SHARK_MARKER ? SHARK_MARKER : 0);
}

static int marker_always_blocks(const struct sea *sea, struct cell at)
{
    return with_marker(sea, at, INT_MAX);
}

static int marker_never_blocks(const struct sea *sea, struct cell at)
{
    return with_marker(sea, at, sea->rules->can_eat(sea, SHARK_MARKER) ? SHARK_MARKER : 0);
}

/* A marker that travels with the shark is always the nearest food. */
static struct goal chase_own_marker(const struct sea *sea)
{
    if (sea->rules->can_eat(sea, SHARK_MARKER))
        run_crash(sea->run);
    return baby_shark_rules.choose(sea);
}

/* The same, where a distance of 0 stands for "nothing found". */
static struct goal stop_at_own_marker(const struct sea *sea)
{
    return sea->rules->can_eat(sea, SHARK_MARKER) ? no_goal : baby_shark_rules.choose(sea);
}

static bool is_cut_off(const struct sea *sea, struct cell at)
{
    return AT(sea->bfs.distance, at) == UNREACHED;
}

static bool some_food_is_cut_off(const struct sea *sea)
{
    for (struct cell at = {0, 0}; at.row < sea->tank->size; at.row++)
        for (at.col = 0; at.col < sea->tank->size; at.col++)
            if (is_food(sea, at) && is_cut_off(sea, at))
                return true;
    return false;
}

static struct goal wait_for_ever(const struct sea *sea)
{
    struct goal meal = baby_shark_rules.choose(sea);

    if (meal.distance == UNREACHED && some_food_is_cut_off(sea))
        run_crash(sea->run);
    return meal;
}

/* The search for a minimum finds nothing, and its starting values are used. */
static struct goal fall_back_on_corner(const struct sea *sea)
{
    struct goal meal = baby_shark_rules.choose(sea);
    int size = sea->tank->size;

    if (meal.distance == UNREACHED && some_food_is_cut_off(sea))
        return (struct goal){{size - 1, size - 1}, size * size};
    return meal;
}

static int unreached_is_minus_one(const struct sea *sea, struct cell to)
{
    return is_cut_off(sea, to) ? -1 : baby_shark_rules.distance(sea, to);
}

static int unreached_is_zero(const struct sea *sea, struct cell to)
{
    return is_cut_off(sea, to) ? 0 : baby_shark_rules.distance(sea, to);
}

static int unreached_is_a_billion(const struct sea *sea, struct cell to)
{
    return is_cut_off(sea, to) ? 1000000000 : baby_shark_rules.distance(sea, to);
}

static struct goal give_up_early(const struct sea *sea)
{
    return some_food_is_cut_off(sea) ? no_goal : baby_shark_rules.choose(sea);
}

static int straight_distance(const struct sea *sea, struct cell to)
{
    return cell_manhattan(sea->shark, to);
}

static int straight_if_reached(const struct sea *sea, struct cell to)
{
    return is_cut_off(sea, to) ? UNREACHED : straight_distance(sea, to);
}

static int straight_time(const struct sea *sea, struct goal meal)
{
    return straight_distance(sea, meal.cell);
}

static int true_time(const struct sea *sea, struct goal meal)
{
    return baby_shark_rules.distance(sea, meal.cell);
}

static void grow_and_keep_count(struct sea *sea)
{
    sea->size++;
}

static struct cell wrap_forward(const struct sea *sea, struct cell at, enum compass way)
{
    struct cell next = cell_next(at, way);

    return next.col == sea->tank->size ? (struct cell){next.row + 1, 0} : next;
}

static struct cell wrap_backward(const struct sea *sea, struct cell at, enum compass way)
{
    struct cell next = cell_next(at, way);

    return next.col < 0 ? (struct cell){next.row - 1, sea->tank->size - 1} : next;
}

static struct cell wrap_both_ways(const struct sea *sea, struct cell at, enum compass way)
{
    return (way == LEFT ? wrap_backward : wrap_forward)(sea, at, way);
}

const struct mistake baby_shark_mistakes[] = {
    {"trap-tie-search-order",
     RULES(.choose = first_up_left_right),
     {"you eat the first food that your search meets. No order of neighbours gives the tie rule: "
      "compare all food at the least distance, by row and then by column.",
      "탐색에서 처음 만난 먹이를 먹고 있습니다. 이웃을 보는 순서만으로는 우선순위를 맞출 수 "
      "없으므로, 가장 가까운 먹이를 모두 모아 행, 열 순으로 비교해야 합니다."}},
    {"trap-tie-search-order", RULES(.choose = first_up_left_down), {0}},
    {"trap-tie-search-order", RULES(.choose = first_up_down_left), {0}},
    {"trap-tie-search-order", RULES(.choose = first_clockwise), {0}},
    {"trap-tie-row-first",
     RULES(.wins_tie = column_first),
     {"you break ties by column first. Among food at the same distance the smallest row wins, then "
      "the smallest column.",
      "거리가 같을 때 열을 먼저 비교하고 있습니다. 행이 가장 작은 먹이가 먼저이고, 그다음에 열을 "
      "비교합니다."}},
    {"trap-tie-fish-size",
     RULES(.wins_tie = smaller_fish_first),
     {"you prefer the smaller fish in a tie. Size plays no part in the choice: distance decides, "
      "then row, then column.",
      "거리가 같을 때 더 작은 물고기를 먼저 먹고 있습니다. 크기와 상관없이 거리, 행, 열 순으로 "
      "고릅니다."}},
    {"trap-tie-packed-key",
     RULES(.wins_tie = key_in_base_10),
     {"you break ties by one number, such as row * 10 + column, in which a large column outweighs a row. There are up to 20 columns, so compare the rows first, and then the columns.",
      "거리가 같을 때 행 * 10 + 열 같은 수 하나로 비교해서, 열이 크면 행의 순서가 뒤집힙니다. 열은 20개까지 있으므로 행을 먼저 비교하고, 그다음에 열을 비교해야 합니다."}},
    {"trap-tie-packed-key", RULES(.wins_tie = key_in_base_16), {0}},
    {"trap-equal-passable",
     RULES(.can_pass = pass_only_smaller),
     {"you treat a fish of the shark's own size as a wall. The shark swims through it; only larger "
      "fish block the way.",
      "크기가 같은 물고기를 벽으로 취급하고 있습니다. 크기가 같으면 지나갈 수 있고, 더 큰 물고기만 "
      "길을 막습니다."}},
    {"trap-equal-not-food",
     RULES(.can_eat = eat_equal_too),
     {"you eat fish of the shark's own size. Only a strictly smaller fish is food.",
      "크기가 같은 물고기도 먹고 있습니다. 상어보다 작은 물고기만 먹을 수 있습니다."}},
    {"trap-start-cell",
     RULES(.fish_at = marker_stays),
     {"you leave the 9 in the grid, where it blocks the way like a large fish. The starting cell "
      "is empty water.",
      "격자에 9를 남겨 두어 큰 물고기처럼 길을 막고 있습니다. 상어가 시작한 칸은 빈칸입니다."}},
    {"trap-start-cell", RULES(.fish_at = marker_is_never_food), {0}},
    {"trap-start-cell", RULES(.fish_at = marker_always_blocks), {0}},
    {"trap-size-ten",
     RULES(.fish_at = marker_never_blocks),
     {"you take the 9 for a fish once the shark reaches size 10. It only marks the start, so clear "
      "it when you read the grid.",
      "상어의 크기가 10이 되면 9를 물고기로 여기고 있습니다. 9는 시작 위치를 나타낼 뿐이므로 "
      "입력을 읽을 때 지워야 합니다."}},
    {"trap-size-ten", RULES(.choose = chase_own_marker), {0}},
    {"trap-size-ten", RULES(.choose = stop_at_own_marker), {0}},
    {"trap-unreachable",
     RULES(.choose = wait_for_ever),
     {"you go on while a small enough fish exists, even one that larger fish cut off. The run is "
      "over when the shark can reach no food.",
      "더 큰 물고기에 막혀 닿을 수 없는 먹이가 남아 있어도 계속 진행하고 있습니다. 닿을 수 있는 "
      "먹이가 없으면 끝납니다."}},
    {"trap-unreachable", RULES(.choose = fall_back_on_corner), {0}},
    {"trap-unreachable", RULES(.distance = unreached_is_minus_one), {0}},
    {"trap-unreachable", RULES(.distance = unreached_is_zero), {0}},
    {"trap-unreachable", RULES(.distance = unreached_is_a_billion), {0}},
    {"trap-give-up-early",
     RULES(.choose = give_up_early),
     {"you stop as soon as any edible fish is cut off. Ignore such fish, and stop only when no "
      "food can be reached.",
      "닿을 수 없는 먹이가 하나라도 있으면 멈추고 있습니다. 그런 먹이는 무시하고, 닿을 수 있는 "
      "먹이가 하나도 없을 때만 멈춥니다."}},
    {"trap-detour",
     RULES(.distance = straight_distance),
     {"you take row difference plus column difference as the distance. It is the fewest steps on a "
      "route that goes round larger fish.",
      "행의 차와 열의 차를 더한 값을 거리로 쓰고 있습니다. 거리는 더 큰 물고기를 피해 가는 최소 "
      "이동 횟수입니다."}},
    {"trap-detour", RULES(.distance = straight_if_reached), {0}},
    {"trap-detour", RULES(.travel_time = straight_time), {0}},
    {"trap-detour", RULES(.distance = straight_if_reached, .travel_time = true_time), {0}},
    {"trap-growth-reset",
     RULES(.grow = grow_and_keep_count),
     {"you keep counting meals after the shark grows. The count goes back to 0: two meals to reach "
      "size 3, then three more to reach size 4.",
      "상어가 자란 뒤에도 먹은 수를 이어서 세고 있습니다. 먹은 수는 0으로 돌아가므로, 크기 3이 "
      "되려면 2마리, 크기 4가 되려면 다시 3마리를 먹어야 합니다."}},
    {"trap-row-wrap",
     RULES(.neighbour = wrap_both_ways),
     {"you step from the end of one row to the start of the next, or back. In a flat array, check "
      "the column before you move sideways.",
      "한 행의 끝과 다음 행의 처음을 이웃으로 취급하고 있습니다. 1차원 배열에서는 좌우로 움직이기 "
      "전에 열의 범위를 확인해야 합니다."}},
    {"trap-row-wrap", RULES(.neighbour = wrap_forward), {0}},
    {"trap-row-wrap", RULES(.neighbour = wrap_backward), {0}},
    {0},
};
