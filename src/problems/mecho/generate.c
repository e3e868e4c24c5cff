/* mecho: inputs. We draw a terrain, and put the home and the hives where a search from the honeypot
 * gets to. A hive may still cut the way home; the solver then has the case drawn again. */
#include "parts.h"

struct plot {
    struct rng *rng;
    struct work *work;
    int size;
    char *cells;        /* row after row */
    struct cell *order; /* the grass that the last search met, nearest first */
    int found;
};

static char *cell_of(const struct plot *plot, struct cell at)
{
    return &plot->cells[at.row * plot->size + at.col];
}

static bool holds(const struct plot *plot, struct cell at, char letter)
{
    return cell_inside(at, plot->size, plot->size) && *cell_of(plot, at) == letter;
}

static struct cell any_cell(const struct plot *plot)
{
    int index = rng_int(plot->rng, 0, plot->size * plot->size - 1);

    return (struct cell){index / plot->size, index % plot->size};
}

static struct plot plot_start(const struct draw *draw, struct forest *in, int size, int speed)
{
    size_t cells = (size_t)size * (size_t)size;
    struct plot plot = {draw->rng, draw->work, size, .cells = work_alloc_raw(draw->work, cells, 1)};

    plot.order = work_alloc_raw(draw->work, cells, sizeof *plot.order);
    memset(plot.cells, GRASS, cells);
    in->speed = speed;
    in->map = (struct letters){size, size, work_alloc(draw->work, (size_t)size, sizeof(char *))};
    for (int row = 0; row < size; row++)
        in->map.row[row] = cell_of(&plot, (struct cell){row, 0});
    return plot;
}

/* Puts the letter on about that many cells in a thousand, from a row down. */
static void scatter(const struct plot *plot, char letter, int per_mille, int first_row)
{
    for (int i = first_row * plot->size; i < plot->size * plot->size; i++)
        if (rng_int(plot->rng, 0, 999) < per_mille)
            plot->cells[i] = letter;
    work_tick(plot->work, 2 * plot->size * plot->size);
}

/* Makes the first `lines` rows, or columns, one corridor that winds from the top left corner. */
static void wind(const struct plot *plot, int lines, int pitch, bool upright)
{
    for (int line = pitch - 1, turn = 0; line < lines; line += pitch, turn++) {
        int gap = turn % 2 ? 0 : plot->size - 1;

        for (int i = 0; i < plot->size; i++)
            *cell_of(plot, upright ? (struct cell){i, line} : (struct cell){line, i}) =
                i == gap ? GRASS : TREE;
    }
}

/* A maze on the cells with even coordinates, each joined to the one above or to its left. */
static void carve_maze(const struct plot *plot)
{
    memset(plot->cells, TREE, (size_t)plot->size * (size_t)plot->size);
    for (struct cell at = {0, 0}; at.row < plot->size; at.row += 2) {
        for (at.col = 0; at.col < plot->size; at.col += 2) {
            bool up = at.col == 0 || (at.row > 0 && rng_percent(plot->rng, 50));

            *cell_of(plot, at) = GRASS;
            if (at.row > 0 || at.col > 0)
                *cell_of(plot, cell_next(at, up ? UP : LEFT)) = GRASS;
        }
    }
}

static void draw_terrain(const struct plot *plot)
{
    int shape = rng_int(plot->rng, 0, 9);

    if (shape < 5) {
        scatter(plot, TREE, shape ? rng_int(plot->rng, 100, 350) : 0, 0);
        return;
    }
    if (shape < 7) {
        carve_maze(plot);
    } else {
        int pitch = rng_percent(plot->rng, 70) ? 2 : 3;
        int lines = shape == 7 ? plot->size / 2 : plot->size;

        wind(plot, lines, pitch, rng_percent(plot->rng, 50));
    }
    /* Short cuts give the bear a choice of ways. */
    for (int holes = (int)rng_edgy(plot->rng, 0, plot->size); holes > 0; holes--)
        *cell_of(plot, any_cell(plot)) = GRASS;
}

static void search_grass(struct plot *plot, struct cell start)
{
    enum { MET = '.' };
    char letter = *cell_of(plot, start);

    plot->order[0] = start;
    plot->found = 1;
    *cell_of(plot, start) = MET;
    for (int done = 0; done < plot->found; done++, work_tick(plot->work, 8)) {
        for (int side = 0; side < 4; side++) {
            struct cell next = cell_next(plot->order[done], compass_sides[side]);

            if (holds(plot, next, GRASS)) {
                *cell_of(plot, next) = MET;
                plot->order[plot->found++] = next;
            }
        }
    }
    for (int i = 0; i < plot->found; i++)
        *cell_of(plot, plot->order[i]) = i ? GRASS : letter;
}

/* Puts the letter at that place in the search's order, or in a tree's stead next to it. */
static void put(const struct plot *plot, char letter, int index)
{
    struct cell at = plot->order[index];
    struct cell next = cell_next(at, compass_sides[rng_int(plot->rng, 0, 3)]);

    if (holds(plot, next, TREE))
        *cell_of(plot, next) = letter;
    else if (holds(plot, at, GRASS))
        *cell_of(plot, at) = letter;
}

static void populate(struct plot *plot)
{
    struct rng *rng = plot->rng;

    for (int tries = 0; tries < 8 && plot->found <= plot->size * plot->size / 4; tries++)
        search_grass(plot, any_cell(plot));

    struct cell honeypot = plot->order[0];
    int last = plot->found - 1;

    *cell_of(plot, honeypot) = HONEYPOT;
    put(plot, HOME, rng_int(rng, last > 0, rng_percent(rng, 50) ? last : (last + 1) / 2));
    search_grass(plot, honeypot);
    last = plot->found - 1;
    put(plot, HIVE, rng_int(rng, rng_percent(rng, 75) ? last - last / 8 : last / 4, last));
    for (int more = rng_percent(rng, 35) ? rng_int(rng, 1, 1 + plot->size / 4) : 0; more; more--) {
        struct cell at = any_cell(plot);

        if (!holds(plot, at, HONEYPOT) && !holds(plot, at, HOME))
            *cell_of(plot, at) = HIVE;
    }
}

void mecho_generate(const struct draw *draw, void *one_case)
{
    static const int smallest[SIZE_COUNT] = {3, 5, 13, MAX_SIZE};
    static const int largest[SIZE_COUNT] = {5, 12, 100, MAX_SIZE};
    struct rng *rng = draw->rng;
    int size = rng_int(rng, smallest[draw->size], largest[draw->size]);
    int speed = rng_int(rng, 1, 4);

    if (draw->size == SIZE_TINY && rng_percent(rng, 3))
        size = 2;
    if (rng_percent(rng, draw->size < SIZE_LARGE ? 35 : 60))
        speed = (int)rng_edgy(rng, 2, rng_percent(rng, 55) && size < 400 ? 2 * size : MAX_SPEED);

    struct plot plot = plot_start(draw, one_case, size, speed);
    draw_terrain(&plot);
    populate(&plot);
}

/* Long waits and walks, with one cell in each layer of a search. */
static void corridor(const struct draw *draw, void *one_case)
{
    struct plot plot = plot_start(draw, one_case, MAX_SIZE, 3);

    wind(&plot, MAX_SIZE, 2, true);
    *cell_of(&plot, (struct cell){0, 0}) = HIVE;
    *cell_of(&plot, (struct cell){MAX_SIZE / 2, MAX_SIZE / 2}) = HONEYPOT;
    *cell_of(&plot, (struct cell){0, MAX_SIZE - 1}) = HOME;
}

/* The bees are long in coming, so most waits that a bisection tries search the whole wood. */
static void wood(const struct draw *draw, void *one_case)
{
    enum { WINDING = 80 };
    struct plot plot = plot_start(draw, one_case, MAX_SIZE, MAX_SPEED);

    wind(&plot, WINDING, 2, false);
    scatter(&plot, TREE, 80, WINDING + 2);
    *cell_of(&plot, (struct cell){0, 0}) = HIVE;
    *cell_of(&plot, (struct cell){WINDING, MAX_SIZE / 8}) = HONEYPOT;
    *cell_of(&plot, (struct cell){MAX_SIZE - 1, MAX_SIZE - 1}) = HOME;
}

/* A quarter of a million hives, all in the queue at once. */
static void swarm(const struct draw *draw, void *one_case)
{
    struct plot plot = plot_start(draw, one_case, MAX_SIZE, 5);

    scatter(&plot, HIVE, 800, MAX_SIZE / 2);
    *cell_of(&plot, (struct cell){MAX_SIZE / 8, 0}) = HONEYPOT;
    *cell_of(&plot, (struct cell){0, MAX_SIZE - 1}) = HOME;
}

/* One corridor of diagonal stairs from the top left corner to the bottom right. It takes two cells
 * in three, where one that winds along the rows takes only half. */
static struct plot lay_stairs(const struct draw *draw, struct forest *in)
{
    struct plot plot = plot_start(draw, in, MAX_SIZE, MAX_SPEED);

    for (int sum = 2; sum < 2 * MAX_SIZE - 1; sum += 3) {
        int first = sum < MAX_SIZE ? 0 : sum - (MAX_SIZE - 1);
        int last = sum - first;
        int gap = sum % 2 ? first : last;

        for (int row = first; row <= last; row++)
            *cell_of(&plot, (struct cell){row, sum - row}) = row == gap ? GRASS : TREE;
    }
    *cell_of(&plot, (struct cell){0, 0}) = HIVE;
    *cell_of(&plot, (struct cell){MAX_SIZE - 1, MAX_SIZE - 1}) = HOME;
    return plot;
}

/* A wait of over 420,000 minutes, which is far more than half the number of cells. */
static void stairs_wait(const struct draw *draw, void *one_case)
{
    struct plot plot = lay_stairs(draw, one_case);

    *cell_of(&plot, (struct cell){MAX_SIZE - 20, MAX_SIZE - 20}) = HONEYPOT;
}

/* A walk of as many steps. */
static void stairs_walk(const struct draw *draw, void *one_case)
{
    struct plot plot = lay_stairs(draw, one_case);

    *cell_of(&plot, (struct cell){6, 6}) = HONEYPOT;
}

/* Clears an H round the cell, and one of half the size round each of its four tips. */
static void clear_branches(const struct plot *plot, struct cell at, int arm)
{
    for (int i = -arm; i <= arm; i++) {
        *cell_of(plot, (struct cell){at.row, at.col + i}) = GRASS;
        *cell_of(plot, (struct cell){at.row + i, at.col - arm}) = GRASS;
        *cell_of(plot, (struct cell){at.row + i, at.col + arm}) = GRASS;
    }
    for (int tip = 0; arm > 2 && tip < 4; tip++)
        clear_branches(
            plot, (struct cell){at.row + (tip & 1 ? arm : -arm), at.col + (tip & 2 ? arm : -arm)},
            arm / 2);
}

/* The fullest queues. The home is one of 16,384 dead ends that are equally far from the honeypot,
 * while a layer of a search in the open has at most 2N cells. Hives fill the rest. */
static void branches(const struct draw *draw, void *one_case)
{
    enum { SIDE = 512, MIDDLE = SIDE / 2 };
    struct plot plot = plot_start(draw, one_case, MAX_SIZE, MAX_SPEED);

    memset(plot.cells, HIVE, MAX_SIZE * MAX_SIZE);
    for (int row = 0; row <= SIDE; row++)
        memset(cell_of(&plot, (struct cell){row, 0}), TREE, SIDE + 1);
    for (int row = MIDDLE; row <= SIDE; row++)
        *cell_of(&plot, (struct cell){row, MIDDLE}) = GRASS;
    clear_branches(&plot, (struct cell){MIDDLE, MIDDLE}, MIDDLE / 2);
    *cell_of(&plot, (struct cell){MIDDLE, MIDDLE}) = HONEYPOT;
    *cell_of(&plot, (struct cell){MIDDLE / 2 + 2, MIDDLE / 2 + 2}) = HOME;
}

const struct worst_case mecho_worst_cases[] = {
    {"worst-corridor", corridor},
    {"worst-wood", wood},
    {"worst-swarm", swarm},
    {"worst-race", mecho_long_race},
    {"worst-stairs-wait", stairs_wait},
    {"worst-stairs-walk", stairs_walk},
    {"worst-branches", branches},
    {0},
};
