/* start-taxi: how learners misread it. */
#include "model.h"

static const enum compass up_down_left_right[] = {UP, DOWN, LEFT, RIGHT};
static const enum compass clockwise[] = {UP, RIGHT, DOWN, LEFT};

static void search_again(const struct day *day, struct bfs *bfs, struct cell from,
                         const enum compass ways[4])
{
    struct terrain streets = start_taxi_streets(day->run->work, day->city);

    bfs_run(bfs, &streets, from, ways);
}

/* Choosing a passenger. */

/* Ranks every cell for a tie; the lowest wins. */
struct ranks {
    int of[MAX_SIZE][MAX_SIZE];
};

static struct ranks ranks_as_met(const struct day *day, const enum compass ways[4])
{
    struct ranks ranks = {{{0}}};
    struct bfs bfs;

    search_again(day, &bfs, day->taxi, ways);
    for (int i = 0; i < bfs.count; i++)
        AT(ranks.of, bfs.order[i]) = i;
    return ranks;
}

static int choose_by_rank(const struct day *day, struct ranks ranks)
{
    int best = start_taxi_rules.choose(day);

    for (int other = 0; best != NOBODY && other < day->city->count; other++) {
        struct cell at = pickup_of(day, other);
        struct cell best_at = pickup_of(day, best);

        if (day->waiting[other] && AT(ranks.of, at) < AT(ranks.of, best_at) &&
            day->rules->distance(day, at) == day->rules->distance(day, best_at))
            best = other;
    }
    return best;
}

static int first_up_left_right(const struct day *day)
{
    return choose_by_rank(day, ranks_as_met(day, compass_sides));
}

static int first_up_down_left(const struct day *day)
{
    return choose_by_rank(day, ranks_as_met(day, up_down_left_right));
}

static int first_up_left_down(const struct day *day)
{
    return choose_by_rank(day, ranks_as_met(day, (const enum compass[]){UP, LEFT, DOWN, RIGHT}));
}

static int first_clockwise(const struct day *day)
{
    return choose_by_rank(day, ranks_as_met(day, clockwise));
}

/* A heap pops each layer in reading order, but the passenger is taken when pushed. */
static int first_pushed_on_heap(const struct day *day)
{
    const struct bfs *bfs = &day->from_taxi;
    int size = day->city->size;
    struct ranks ranks = {{{0}}};

    for (int pushed = 4 * size * size - 1; pushed >= 0; pushed--) {
        struct cell from = {pushed / 4 / size, pushed / 4 % size};
        struct cell to = cell_next(from, up_down_left_right[pushed % 4]);

        if (cell_inside(to, size, size) && AT(bfs->distance, to) - 1 == AT(bfs->distance, from))
            AT(ranks.of, to) = pushed;
    }
    return choose_by_rank(day, ranks);
}

static int row_then_first_met(const struct day *day, const enum compass ways[4])
{
    struct ranks ranks = ranks_as_met(day, ways);

    for (int row = 0; row < day->city->size; row++)
        for (int col = 0; col < day->city->size; col++)
            ranks.of[row][col] += row * MAX_SIZE * MAX_SIZE;
    return choose_by_rank(day, ranks);
}

static int row_then_up_down_left(const struct day *day)
{
    return row_then_first_met(day, up_down_left_right);
}

static int row_then_clockwise(const struct day *day)
{
    return row_then_first_met(day, clockwise);
}

static bool column_first(const struct day *day, int passenger, int earlier)
{
    struct cell a = pickup_of(day, passenger);
    struct cell b = pickup_of(day, earlier);

    return cell_precedes((struct cell){a.col, a.row}, (struct cell){b.col, b.row});
}

static bool row_then_first_listed(const struct day *day, int passenger, int earlier)
{
    return pickup_of(day, passenger).row < pickup_of(day, earlier).row;
}

static bool row_then_last_listed(const struct day *day, int passenger, int earlier)
{
    return pickup_of(day, passenger).row <= pickup_of(day, earlier).row;
}

static bool has_lower_key(struct cell cell, struct cell other, int base)
{
    return cell.row * base + cell.col < other.row * base + other.col;
}

static bool key_in_base_10(const struct day *day, int passenger, int earlier)
{
    return has_lower_key(pickup_of(day, passenger), pickup_of(day, earlier), 10);
}

static bool key_in_base_16(const struct day *day, int passenger, int earlier)
{
    return has_lower_key(pickup_of(day, passenger), pickup_of(day, earlier), 16);
}

/* The nearest passenger is taken from an empty list, or is looked for without end. */
static int crash_if_nobody_in_reach(const struct day *day)
{
    int passenger = start_taxi_rules.choose(day);

    if (passenger == NOBODY)
        run_crash(day->run);
    return passenger;
}

/* An empty list is only checked for at the start of the day. */
static int crash_if_nobody_left_in_reach(const struct day *day)
{
    return day->rides > 0 ? crash_if_nobody_in_reach(day) : start_taxi_rules.choose(day);
}

/* Measuring. */

static int own_cell_unseen(const struct day *day, struct cell pickup)
{
    return cell_equals(pickup, day->taxi) ? UNREACHED : start_taxi_rules.distance(day, pickup);
}

/* The search never marks its first cell, and so comes back to it. */
static int own_cell_seen_late(const struct day *day, struct cell pickup)
{
    return cell_equals(pickup, day->taxi) && day->from_taxi.count > 1
               ? 2
               : own_cell_unseen(day, pickup);
}

static int distance_or(const struct day *day, struct cell pickup, int failure)
{
    int steps = start_taxi_rules.distance(day, pickup);

    return steps == UNREACHED ? failure : steps;
}

static int pickup_at_minus_one(const struct day *day, struct cell pickup)
{
    return distance_or(day, pickup, -1);
}

static int pickup_at_zero(const struct day *day, struct cell pickup)
{
    return distance_or(day, pickup, 0);
}

/* Each passenger has a search of their own, which returns nothing if it fails. */
static int crash_if_pickup_cut_off(const struct day *day, struct cell pickup)
{
    int steps = start_taxi_rules.distance(day, pickup);

    if (steps == UNREACHED)
        run_crash(day->run);
    return steps;
}

static int straight_distance(const struct day *day, struct cell pickup)
{
    return cell_manhattan(day->taxi, pickup);
}

static int straight_if_reached(const struct day *day, struct cell pickup)
{
    return start_taxi_rules.distance(day, pickup) == UNREACHED ? UNREACHED
                                                               : straight_distance(day, pickup);
}

static int straight_approach(const struct day *day)
{
    return straight_distance(day, pickup_of(day, day->fare.passenger));
}

static int true_approach(const struct day *day)
{
    return start_taxi_rules.distance(day, pickup_of(day, day->fare.passenger));
}

/* If the search fails, the ride counts `failure` steps, and the taxi arrives or stays. */
static struct goal ride_or(const struct day *day, int failure, bool arrives)
{
    struct goal ride = start_taxi_rules.ride(day);

    if (ride.distance != UNREACHED)
        return ride;
    return (struct goal){arrives ? ride.cell : pickup_of(day, day->fare.passenger), failure};
}

static struct goal arrive_in_minus_one(const struct day *day)
{
    return ride_or(day, -1, true);
}

static struct goal arrive_in_zero(const struct day *day)
{
    return ride_or(day, 0, true);
}

static struct goal stay_in_minus_one(const struct day *day)
{
    return ride_or(day, -1, false);
}

static struct goal stay_in_zero(const struct day *day)
{
    return ride_or(day, 0, false);
}

static struct goal crash_if_destination_cut_off(const struct day *day)
{
    struct goal ride = start_taxi_rules.ride(day);

    if (ride.distance == UNREACHED)
        run_crash(day->run);
    return ride;
}

/* Keeping passengers in a grid. */

/* Whether passenger `first` or a later one is going to `at`. */
static bool is_destination(const struct day *day, struct cell at, int first)
{
    work_tick(day->run->work, day->city->count);
    for (int other = first; other < day->city->count; other++)
        if (cell_equals(destination_of(day, other), at))
            return true;
    return false;
}

static bool loses_destination(const struct day *day, int passenger)
{
    return is_destination(day, destination_of(day, passenger), passenger + 1);
}

static void destinations_hide_pickups(struct day *day)
{
    start_taxi_rules.line_up(day);
    for (int passenger = 0; passenger < day->city->count; passenger++)
        day->waiting[passenger] = !is_destination(day, pickup_of(day, passenger), 0);
}

static void later_destinations_hide_pickups(struct day *day)
{
    start_taxi_rules.line_up(day);
    for (int passenger = 0; passenger < day->city->count; passenger++)
        day->waiting[passenger] = !is_destination(day, pickup_of(day, passenger), passenger);
}

static void board_and_clear_destination(struct day *day)
{
    start_taxi_rules.board(day);
    for (int other = 0; other < day->city->count; other++)
        if (cell_equals(pickup_of(day, other), day->fare.ride.cell))
            day->waiting[other] = false;
}

static struct goal ride_if_still_marked(const struct day *day)
{
    return loses_destination(day, day->fare.passenger) ? no_goal : start_taxi_rules.ride(day);
}

static void one_passenger_per_destination(struct day *day)
{
    for (int passenger = 0; passenger < day->city->count; passenger++) {
        day->waiting[passenger] = !loses_destination(day, passenger);
        day->remaining += day->waiting[passenger];
    }
}

/* Without a removal, more than M rides in a row must be going round in a circle. */
static void board_but_stay_at_distance_zero(struct day *day)
{
    if (day->rides > day->city->count * (day->city->count + 1))
        run_crash(day->run);
    if (day->fare.approach != 0)
        start_taxi_rules.board(day);
}

static void board_but_stay_in_last_layer(struct day *day)
{
    const struct bfs *bfs = &day->from_taxi;

    start_taxi_rules.board(day);
    if (day->fare.approach == AT(bfs->distance, bfs->order[bfs->count - 1]))
        day->waiting[day->fare.passenger] = true;
}

/* Fuel. */

static int64_t fuel_at_pickup(const struct day *day)
{
    return day->fuel - day->fare.approach;
}

static bool needs_fuel_to_spare(const struct day *day)
{
    return fuel_at_pickup(day) > day->fare.ride.distance;
}

/* The search gives up on pushing a cell beyond the fuel, while the goal may wait in its queue. */
static bool needs_fuel_for_whole_search(const struct day *day)
{
    struct goal ride = day->fare.ride;
    struct bfs bfs;

    if (fuel_at_pickup(day) != ride.distance)
        return start_taxi_rules.can_afford(day);
    search_again(day, &bfs, pickup_of(day, day->fare.passenger), up_down_left_right);

    int beyond = 0;
    while (beyond < bfs.count && AT(bfs.distance, bfs.order[beyond]) <= ride.distance)
        beyond++;
    for (int i = 0; beyond < bfs.count && !cell_equals(bfs.order[i], ride.cell); i++)
        if (cell_equals(bfs.order[i], AT(bfs.parent, bfs.order[beyond])))
            return false;
    return true;
}

static bool checks_pickup_only(const struct day *day)
{
    return fuel_at_pickup(day) >= 0;
}

static bool checks_fuel_left_at_pickup(const struct day *day)
{
    return fuel_at_pickup(day) > 0;
}

static bool checks_after_refill(const struct day *day)
{
    return fuel_at_pickup(day) + day->fare.ride.distance >= 0;
}

static bool checks_fuel_left_after_refill(const struct day *day)
{
    return fuel_at_pickup(day) + day->fare.ride.distance > 0;
}

/* Right for true distances, but unlike the single check where a ride counts -1. */
static bool checks_each_leg(const struct day *day)
{
    return checks_pickup_only(day) && start_taxi_rules.can_afford(day);
}

static int double_both_legs(const struct day *day)
{
    return 2 * (day->fare.approach + day->fare.ride.distance);
}

static int refund_approach(const struct day *day)
{
    return day->fare.approach + 2 * day->fare.ride.distance;
}

static void refill_up_to(struct day *day, int amount, int cap)
{
    day->fuel = day->fuel + amount < cap ? day->fuel + amount : cap;
}

static void refill_up_to_limit(struct day *day, int amount)
{
    refill_up_to(day, amount, MAX_FUEL);
}

static void refill_up_to_start(struct day *day, int amount)
{
    refill_up_to(day, amount, day->city->fuel);
}

static int64_t ignore_the_stranded(const struct day *day, enum outcome outcome)
{
    return start_taxi_rules.answer(day, outcome == PICKUP_CUT_OFF ? SERVED : outcome);
}

const struct mistake start_taxi_mistakes[] = {
    {"trap-tie-search-order",
     RULES(.choose = first_up_left_right),
     {"you take the first passenger that your search meets. Among passengers at the same distance, "
      "the smallest row wins, then the smallest column.",
      "탐색에서 처음 만난 승객을 태우고 있습니다. 거리가 같은 승객을 모두 비교해 행이 가장 작은 "
      "승객을, 그중에서는 열이 가장 작은 승객을 골라야 합니다."}},
    {"trap-tie-search-order", RULES(.choose = first_up_down_left), {0}},
    {"trap-tie-search-order", RULES(.choose = first_up_left_down), {0}},
    {"trap-tie-search-order", RULES(.choose = first_clockwise), {0}},
    {"trap-tie-search-order", RULES(.choose = first_pushed_on_heap), {0}},
    {"trap-tie-row-first",
     RULES(.wins_tie = column_first),
     {"you break ties by column first. Among passengers at the same distance the smallest row "
      "wins, then the smallest column.",
      "거리가 같을 때 열을 먼저 비교하고 있습니다. 행이 가장 작은 승객이 먼저이고, 그다음에 열을 "
      "비교합니다."}},
    {"trap-tie-column",
     RULES(.wins_tie = row_then_first_listed),
     {"you break ties by row alone. Among passengers at the same distance and in the same row, the "
      "smallest column wins.",
      "거리가 같을 때 행만 비교하고 있습니다. 거리와 행이 모두 같으면 열이 가장 작은 승객을 "
      "고릅니다."}},
    {"trap-tie-column", RULES(.wins_tie = row_then_last_listed), {0}},
    {"trap-tie-column", RULES(.choose = row_then_up_down_left), {0}},
    {"trap-tie-column", RULES(.choose = row_then_clockwise), {0}},
    {"trap-tie-packed-key",
     RULES(.wins_tie = key_in_base_10),
     {"you break ties by one number, such as row * 10 + column, in which a large column outweighs a row. There are up to 20 columns, so compare the rows first, and then the columns.",
      "거리가 같을 때 행 * 10 + 열 같은 수 하나로 비교해서, 열이 크면 행의 순서가 뒤집힙니다. 열은 20개까지 있으므로 행을 먼저 비교하고, 그다음에 열을 비교해야 합니다."}},
    {"trap-tie-packed-key", RULES(.wins_tie = key_in_base_16), {0}},
    {"trap-start-on-passenger",
     RULES(.distance = own_cell_unseen),
     {"you overlook a passenger on the taxi's own cell. That passenger is at distance 0 and boards "
      "next.",
      "택시와 같은 칸에 있는 승객을 놓치고 있습니다. 그 승객은 거리가 0이므로 바로 태웁니다."}},
    {"trap-start-on-passenger", RULES(.distance = own_cell_seen_late), {0}},
    {"trap-rides-twice",
     RULES(.board = board_but_stay_at_distance_zero),
     {"you sometimes leave a passenger waiting who has already ridden. Remove the chosen passenger "
      "however the search ends: at distance 0, and when it runs out of cells.",
      "이미 태운 승객이 대기 목록에 남는 경우가 있습니다. 거리가 0일 때든 탐색할 칸이 다 떨어졌을 "
      "때든, 고른 승객은 항상 지워야 합니다."}},
    {"trap-rides-twice", RULES(.board = board_but_stay_in_last_layer), {0}},
    {"trap-drop-at-pickup",
     RULES(.line_up = destinations_hide_pickups),
     {"you keep pickups and destinations in one grid, where one erases the other. A cell can be "
      "both, so store each destination with its passenger.",
      "출발지와 목적지를 한 격자에 적어서 서로 덮어쓰고 있습니다. 한 칸이 출발지이면서 목적지일 수 "
      "있으므로 목적지는 승객별로 저장해야 합니다."}},
    {"trap-drop-at-pickup",
     RULES(.line_up = destinations_hide_pickups, .ride = ride_if_still_marked),
     {0}},
    {"trap-drop-at-pickup", RULES(.line_up = later_destinations_hide_pickups), {0}},
    {"trap-drop-at-pickup", RULES(.board = board_and_clear_destination), {0}},
    {"trap-drop-at-pickup",
     RULES(.line_up = later_destinations_hide_pickups, .board = board_and_clear_destination),
     {0}},
    {"trap-shared-destination",
     RULES(.ride = ride_if_still_marked),
     {"you store one passenger for each destination cell. Several may be going to the same cell, "
      "so store each destination with its passenger.",
      "목적지 칸마다 승객을 한 명만 저장하고 있습니다. 여러 승객의 목적지가 같을 수 있으므로 "
      "목적지는 승객별로 저장해야 합니다."}},
    {"trap-shared-destination", RULES(.line_up = one_passenger_per_destination), {0}},
    {"trap-empty-on-arrival",
     RULES(.can_afford = needs_fuel_to_spare),
     {"you fail a ride that uses exactly the fuel that is left. Reaching the destination with 0 is "
      "a success, and the refill follows.",
      "남은 연료를 정확히 다 쓰는 운행을 실패로 처리하고 있습니다. 목적지에 도착하는 순간 연료가 "
      "0이 되는 것은 성공이며, 이어서 충전합니다."}},
    {"trap-empty-on-arrival", RULES(.can_afford = needs_fuel_for_whole_search), {0}},
    {"trap-refill-too-early",
     RULES(.can_afford = checks_pickup_only),
     {"you add the refill before checking that the ride can be finished. The fuel must first cover "
      "both the drive to the pickup and the ride.",
      "운행을 마칠 수 있는지 확인하기 전에 충전하고 있습니다. 충전하기 전의 연료로 승객에게 가는 "
      "길과 목적지까지의 길을 모두 달릴 수 있어야 합니다."}},
    {"trap-refill-too-early", RULES(.can_afford = checks_fuel_left_at_pickup), {0}},
    {"trap-refill-too-early", RULES(.can_afford = checks_after_refill), {0}},
    {"trap-refill-too-early", RULES(.can_afford = checks_fuel_left_after_refill), {0}},
    {"trap-refill-loaded-only",
     RULES(.reward = double_both_legs),
     {"you also refund the empty drive to the pickup. The refill is twice the distance driven with "
      "the passenger on board, and no more.",
      "승객을 태우러 가는 데 쓴 연료도 돌려주고 있습니다. 충전량은 승객을 태우고 달린 거리의 두 "
      "배뿐입니다."}},
    {"trap-refill-loaded-only", RULES(.reward = refund_approach), {0}},
    {"trap-no-tank-limit",
     RULES(.refill = refill_up_to_limit),
     {"you cap the fuel. The tank has no limit: it may come to hold more than at the start, and "
      "more than 500,000.",
      "연료에 상한을 두고 있습니다. 연료통에는 한도가 없어서 처음 연료나 500,000보다 많아질 수 "
      "있습니다."}},
    {"trap-no-tank-limit", RULES(.refill = refill_up_to_start), {0}},
    {"trap-unreachable-pickup",
     RULES(.answer = ignore_the_stranded),
     {"you do not handle a passenger whom walls cut off from the taxi. The search for a passenger "
      "can fail, and then the answer is -1.",
      "벽에 막혀 태울 수 없는 승객을 처리하지 않고 있습니다. 승객을 찾는 탐색은 실패할 수 있으며, "
      "그때 답은 -1입니다."}},
    {"trap-unreachable-pickup", RULES(.distance = pickup_at_minus_one), {0}},
    {"trap-unreachable-pickup", RULES(.distance = pickup_at_zero), {0}},
    {"trap-unreachable-pickup", RULES(.choose = crash_if_nobody_in_reach), {0}},
    {"trap-unreachable-pickup", RULES(.distance = crash_if_pickup_cut_off), {0}},
    {"trap-unreachable-pickup", RULES(.choose = crash_if_nobody_left_in_reach), {0}},
    {"trap-unreachable-destination",
     RULES(.ride = arrive_in_minus_one),
     {"you use the result of a failed search as the length of a ride. If walls cut a destination "
      "off, the answer is -1.",
      "실패한 탐색의 결과를 운행 거리로 쓰고 있습니다. 벽에 막혀 목적지에 갈 수 없으면 답은 "
      "-1입니다."}},
    {"trap-unreachable-destination", RULES(.ride = arrive_in_zero), {0}},
    {"trap-unreachable-destination",
     RULES(.ride = arrive_in_minus_one, .can_afford = checks_each_leg),
     {0}},
    {"trap-unreachable-destination", RULES(.ride = stay_in_minus_one), {0}},
    {"trap-unreachable-destination", RULES(.ride = stay_in_zero), {0}},
    {"trap-unreachable-destination", RULES(.ride = crash_if_destination_cut_off), {0}},
    {"trap-walls-detour",
     RULES(.distance = straight_distance),
     {"you measure the drive to a pickup as row difference plus column difference. Both the choice "
      "and the fuel go by the shortest route round the walls.",
      "승객까지의 거리를 행의 차와 열의 차의 합으로 재고 있습니다. 승객을 고를 때도 연료를 쓸 때도 "
      "벽을 피해 가는 최단 거리를 써야 합니다."}},
    {"trap-walls-detour", RULES(.distance = straight_if_reached), {0}},
    {"trap-walls-detour", RULES(.approach = straight_approach), {0}},
    {"trap-walls-detour", RULES(.distance = straight_distance, .approach = true_approach), {0}},
    {0},
};
