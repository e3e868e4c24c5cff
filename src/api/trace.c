/* A page of a trace, in JSON. */
#include "api/trace.h"

#include "api/operations.h"

static void write_tile(struct buffer *out, const struct tile *tile)
{
    json_object(out, NULL);
    if (tile->text[0])
        json_string(out, "text", tile->text);
    if (tile->detail[0])
        json_string(out, "detail", tile->detail);
    if (tile->tone != TONE_PLAIN)
        json_string(out, "tone", tone_name(tile->tone));
    if (tile->icon != ICON_NONE)
        json_string(out, "icon", icon_name(tile->icon));
    if (tile->arrow != NOWHERE)
        json_string(out, "arrow", compass_name(tile->arrow, LANGUAGE_ENGLISH));
    if (tile->links) {
        json_array(out, "links");
        for (enum compass way = UP; way <= UP_LEFT; way++)
            if (tile->links >> way & 1)
                json_string(out, NULL, compass_name(way, LANGUAGE_ENGLISH));
        json_array_end(out);
    }
    if (tile->marked)
        json_bool(out, "marked", true);
    json_object_end(out);
}

/* `chosen` counts from 1. Where it is 0, the window follows the action. */
static struct window choose_window(const struct panel *panel, struct cell chosen)
{
    return panel_window_at(panel, (struct cell){chosen.row ? chosen.row - 1 : panel->focus.row,
                                                chosen.col ? chosen.col - 1 : panel->focus.col});
}

static void write_panel(struct buffer *out, const struct panel *panel, struct cell centre,
                        enum language language)
{
    static const char *const shapes[] = {
        [PANEL_GRID] = "grid", [PANEL_ROW] = "row", [PANEL_CIRCLES] = "circles"};
    struct window window = choose_window(panel, centre);

    json_object(out, NULL);
    json_string(out, "shape", shapes[panel->shape]);
    json_string(out, "name", phrase_in(panel->name, language));
    json_string(out, "legend", phrase_in(panel->legend, language));
    json_integer(out, "rows", panel->rows);
    json_integer(out, "cols", panel->cols);
    json_bool(out, "reduced", window.rows < panel->rows || window.cols < panel->cols);
    json_integer(out, "top", window.corner.row + 1);
    json_integer(out, "left", window.corner.col + 1);
    json_array(out, "cells");
    for (int row = 0; row < window.rows; row++) {
        json_array(out, NULL);
        for (int col = 0; col < window.cols; col++) {
            struct tile tile = window_tile(panel, &window, row, col);

            write_tile(out, &tile);
        }
        json_array_end(out);
        work_tick(out->work, (int64_t)TICKS_PER_TILE * window.cols);
    }
    json_array_end(out);
    json_object_end(out);
}

static void write_events(struct buffer *out, const struct problem *problem, uint64_t events)
{
    json_array(out, "events");
    for (; events; events &= events - 1)
        json_string(out, NULL, problem->builtin->events[__builtin_ctzll(events)].id);
    json_array_end(out);
}

static void write_step(struct buffer *out, const struct problem *problem, const struct step *step,
                       struct cell centre)
{
    json_object(out, NULL);
    json_integer(out, "index", step->index);
    json_integer(out, "round", step->round);
    json_string(out, "kind", step->kind);
    write_events(out, problem, step->events);
    json_string(out, "note", step->note);
    json_object(out, "state");
    json_array(out, "panels");
    for (int i = 0; i < step->panel_count; i++)
        write_panel(out, &step->panels[i], centre, step->language);
    json_array_end(out);
    json_array(out, "counters");
    for (int i = 0; i < step->counter_count; i++) {
        json_object(out, NULL);
        json_string(out, "name", phrase_in(step->counters[i].name, step->language));
        json_integer(out, "value", step->counters[i].value);
        json_object_end(out);
    }
    json_array_end(out);
    json_object_end(out);
    json_object_end(out);
}

/* The JSON printer, which keeps a page of steps. */
struct trace_page {
    struct step_printer printer;
    struct buffer steps;
    struct cell centre; /* see choose_window() */
};

static void add_to_page(struct tracer *tracer, const struct step *step)
{
    enum { ROOM_FOR_THE_REST = 256 * 1024 }; /* the longest answer is 160,000 bytes */
    struct trace_page *page = (struct trace_page *)tracer;
    struct buffer *out = &page->steps;
    size_t before = out->size;

    write_step(out, page->printer.problem, step, page->centre);
    if (out->size > API_TRACE_PAGE_BYTES - ROOM_FOR_THE_REST && step->index > tracer->from) {
        out->size = before;
        tracer->until = step->index;
    }
}

static void start_at(struct step_printer *printer, int64_t step)
{
    printer->tracer.from = step;
    printer->tracer.until = step + printer->count;
}

static void look_for_round(struct tracer *tracer, int64_t round, uint64_t events)
{
    struct step_printer *printer = (struct step_printer *)tracer;

    (void)events;
    if (printer->first_round < 0)
        return;
    start_at(printer, tracer->total - (round >= printer->first_round));
    if (round >= printer->first_round)
        printer->first_round = -1;
}

static void choose_steps(const struct call *call, struct step_printer *printer)
{
    if (call_has(call, PARAM_FROM) && call_has(call, PARAM_ROUND))
        work_fail(call->work, FAULT_MALFORMED_REQUEST,
                  SAY(call->work->language, "give either from or round",
                      "from과 round 중 하나만 지정하세요"));
    printer->problem = call->problem;
    printer->tracer.language = call->work->language;
    printer->count = call_integer(call, PARAM_COUNT, 0, printer->max_count, printer->default_count);
    printer->first_round = call_integer(call, PARAM_ROUND, 0, UINT32_MAX, -1);
    start_at(printer, call_integer(call, PARAM_FROM, 0, UINT32_MAX, 0));
    if (printer->first_round >= 0)
        printer->tracer.count = look_for_round;
}

struct traced call_trace(struct call *call, struct step_printer *printer)
{
    struct traced traced = {call->problem, .has_parting = call_switch(call, PARAM_PARTING)};
    struct wrong_model model = {0};

    choose_steps(call, printer);

    struct solved solved = call_solve(call);
    traced.cases = solved.input.count;
    traced.case_number = (int)call_integer(call, PARAM_CASE, 1, traced.cases, 1);
    if (call_has(call, PARAM_MISTAKE) || traced.has_parting)
        model = wrong_model_require(call->work, call->problem, call_string(call, PARAM_MISTAKE));
    if (traced.has_parting)
        traced.parting = trace_parting(call->work, &solved, traced.case_number - 1, model);
    traced.answer =
        trace_case(call->work, &solved, traced.case_number - 1, model, &printer->tracer);
    return traced;
}

/* A mistaken solver may print what is no number, such as "inf". */
static struct text as_typed(const struct problem *problem, struct text answer)
{
    double ignored;

    return problem->builtin->answer_type == ANSWER_WORD || text_to_real(answer, &ignored)
               ? answer
               : TEXT("");
}

static void write_traced(struct buffer *out, const struct traced *traced,
                         const struct trace_page *page)
{
    const struct tracer *tracer = &page->printer.tracer;

    json_object(out, NULL);
    json_string(out, "problem", traced->problem->id);
    json_integer(out, "case", traced->case_number);
    json_integer(out, "cases", traced->cases);
    json_integer(out, "from", tracer->from);
    json_array(out, "steps");
    buffer_add_text(out, buffer_text(&page->steps));
    json_array_end(out);
    write_answer(out, "answer", traced->problem, as_typed(traced->problem, traced->answer));
    json_integer(out, "total", tracer->total);
    json_integer(out, "rounds", tracer->rounds);
    write_events(out, traced->problem, tracer->events);
    if (traced->has_parting && traced->parting >= 0)
        json_integer(out, "parting", traced->parting);
    else if (traced->has_parting)
        json_null(out, "parting");
    if (tracer->until < tracer->total)
        json_integer(out, "next", tracer->until);
    else
        json_null(out, "next");
    json_object_end(out);
}

void operation_trace(struct call *call, struct buffer *out)
{
    struct trace_page page = {{{.watch = add_to_page},
                               .default_count = API_TRACE_DEFAULT_STEPS,
                               .max_count = API_TRACE_MAX_STEPS},
                              .steps = buffer_start(call->work)};

    page.centre.row = (int)call_integer(call, PARAM_ROW, 1, INT32_MAX, 0);
    page.centre.col = (int)call_integer(call, PARAM_COL, 1, INT32_MAX, 0);

    struct traced traced = call_trace(call, &page.printer);

    write_traced(out, &traced, &page);
}
