#include "events.h"

static const struct builtin builtin = {
    .format = &infinity_area_format,
    .answer_type = ANSWER_REAL,
    .solve = infinity_area_solve,
    .model = infinity_area_model,
    .rules = &infinity_area_rules,
    .rules_size = sizeof infinity_area_rules,
    .mistakes = infinity_area_mistakes,
    .events = infinity_area_events,
    .check = infinity_area_check,
    .generate = infinity_area_generate,
    .worst_cases = infinity_area_worst_cases,
    .sweeps = infinity_area_sweeps,
};

const struct problem infinity_area_problem = {
    .id = "infinity-area",
    .aliases = (const char *const[]){NULL},
    .title = {"Infinity Area", "무한대의 넓이"},
    .origin = {"Google Kick Start 2022 Round B", "구글 킥스타트 2022 B 라운드"},
    .time_limit_ms = 20000,
    .memory_limit_mb = 1024,
    .builtin = &builtin,
};
