#include "model.h"

static const struct builtin builtin = {
    .format = &mecho_format,
    .solve = mecho_solve,
    .model = mecho_model,
    .rules = &mecho_rules,
    .rules_size = sizeof mecho_rules,
    .mistakes = mecho_mistakes,
    .events = mecho_events,
    .generate = mecho_generate,
    .worst_cases = mecho_worst_cases,
    .sweeps = mecho_sweeps,
};

const struct problem mecho_problem = {
    .id = "mecho",
    .aliases = (const char *const[]){"ioi-2009-mecho", NULL},
    .title = {"Mecho", "곰돌이 메초"},
    .origin = {"International Olympiad in Informatics 2009, day 2",
               "국제정보올림피아드 2009 2일차"},
    .time_limit_ms = 1000,
    .memory_limit_mb = 64,
    .builtin = &builtin,
};
