#include "judge/trace.h"

static int window_start(int focus, int shown, int whole)
{
    int start = focus - shown / 2;

    if (start > whole - shown)
        start = whole - shown;
    return start > 0 ? start : 0;
}

struct window panel_window_at(const struct panel *panel, struct cell centre)
{
    int widest = panel->shape == PANEL_GRID ? WINDOW_MAX_SIDE : WINDOW_MAX_ROW;
    struct window window = {
        .rows = panel->rows < WINDOW_MAX_SIDE ? panel->rows : WINDOW_MAX_SIDE,
        .cols = panel->cols < widest ? panel->cols : widest,
    };

    window.corner.row = window_start(centre.row, window.rows, panel->rows);
    window.corner.col = window_start(centre.col, window.cols, panel->cols);
    return window;
}

struct window panel_window(const struct panel *panel)
{
    return panel_window_at(panel, panel->focus);
}

struct tile window_tile(const struct panel *panel, const struct window *window, int row, int col)
{
    struct tile tile = {0};

    panel->paint(panel->state, (struct cell){window->corner.row + row, window->corner.col + col},
                 &tile);
    return tile;
}

/* A mistake may carry state from case to case, so the cases before the traced one are run too,
 * unwatched. This solver does that by standing in for the model. */
struct lead_in {
    struct tracer silent; /* first, so that the run's tracer leads back here */
    struct tracer *tracer;
    solver_fn *model;
    const void *watched_case;
};

static void model_with_lead_in(struct run *run, const void *one_case)
{
    struct lead_in *lead_in = (struct lead_in *)run->tracer;

    run->output->size = 0;
    run->tracer = one_case == lead_in->watched_case ? lead_in->tracer : NULL;
    lead_in->model(run, one_case);
    run->tracer = &lead_in->silent;
}

struct text trace_case(struct work *work, const struct solved *solved, int index,
                       struct wrong_model wrong_model, struct tracer *tracer)
{
    struct builtin builtin = *solved->problem->builtin;
    struct problem problem = *solved->problem;
    struct solved part = {.problem = &problem, .input = solved->input};
    struct lead_in lead_in = {
        .tracer = tracer,
        .model = builtin.model,
        .watched_case = input_case(&solved->input, index),
    };
    struct text output;

    tracer->total = tracer->rounds = tracer->events = 0;
    tracer->max_ticks = work->max_ticks;
    part.input.count = index + 1;
    if (wrong_model.first) {
        int64_t right_ticks = right_model_ticks(work, &part);

        builtin.model = model_with_lead_in;
        problem.builtin = &builtin;
        output = wrong_model_run(work, &part, wrong_model, right_ticks, &lead_in.silent).output;
    } else {
        part.input.cases = input_case(&solved->input, index);
        part.input.count = 1;
        output = solve_by_model(work, &part, tracer);
    }
    return checker_next_answer(&output);
}

static uint64_t hash_number(uint64_t hash, int64_t number)
{
    return text_hash(hash, BYTES_OF(number));
}

static uint64_t hash_tile(uint64_t hash, const struct tile *tile)
{
    hash = text_hash(hash, text_from(tile->text));
    hash = hash_number(hash, tile->tone | tile->icon << 8 | tile->arrow << 16);
    hash = text_hash(hash, text_from(tile->detail));
    return hash_number(hash, tile->links << 1 | tile->marked);
}

static uint64_t hash_step(struct work *work, const struct step *step)
{
    uint64_t hash = text_hash(TEXT_HASH_START, text_from(step->kind));

    for (int i = 0; i < step->counter_count; i++)
        hash = hash_number(hash, step->counters[i].value);
    for (const struct panel *panel = step->panels; panel != step->panels + step->panel_count;
         panel++) {
        struct window window = panel_window(panel);

        hash = hash_number(hash, panel->cols);
        for (int row = 0; row < window.rows; row++) {
            for (int col = 0; col < window.cols; col++) {
                struct tile tile = window_tile(panel, &window, row, col);

                hash = hash_tile(hash, &tile);
            }
        }
        work_tick(work, (int64_t)TICKS_PER_TILE * window.rows * window.cols);
    }
    return hash;
}

struct fingerprints {
    struct tracer tracer;
    struct buffer hashes;
};

static void take_fingerprint(struct tracer *tracer, const struct step *step)
{
    struct buffer *hashes = &((struct fingerprints *)tracer)->hashes;
    uint64_t hash = hash_step(hashes->work, step);

    buffer_add_text(hashes, BYTES_OF(hash));
}

int64_t trace_parting(struct work *work, const struct solved *solved, int index,
                      struct wrong_model wrong_model)
{
    /* Runs mostly part early, and looking at a step costs far more than taking it. So look at a
     * stretch at a time, each several times as long as the last. */
    for (int64_t from = 0, until = 32;; from = until, until *= 8) {
        struct arena_mark mark = work_mark(work);
        struct tracer stretch = {.watch = take_fingerprint, .from = from, .until = until};
        struct fingerprints right = {stretch, buffer_start(work)};
        struct fingerprints wrong = {stretch, buffer_start(work)};
        size_t same = 0;

        trace_case(work, solved, index, (struct wrong_model){0}, &right.tracer);
        trace_case(work, solved, index, wrong_model, &wrong.tracer);
        while (same < right.hashes.size && same < wrong.hashes.size &&
               right.hashes.data[same] == wrong.hashes.data[same])
            same++;
        work_rewind(work, mark);
        if (same < right.hashes.size || same < wrong.hashes.size)
            return from + (int64_t)(same / sizeof(uint64_t));
        if (right.tracer.total <= until && wrong.tracer.total <= until)
            return -1;
    }
}
