#include "model.h"

static const struct builtin builtin = {
    .format = &wizard_shark_rain_format,
    .solve = wizard_shark_rain_solve,
    .model = wizard_shark_rain_model,
    .rules = &wizard_shark_rain_rules,
    .rules_size = sizeof wizard_shark_rain_rules,
    .mistakes = wizard_shark_rain_mistakes,
    .events = wizard_shark_rain_events,
    .board = {"the water in each cell", "각 칸의 물의 양"},
    .generate = wizard_shark_rain_generate,
    .worst_cases = wizard_shark_rain_worst_cases,
    .sweeps = wizard_shark_rain_sweeps,
};

const struct problem wizard_shark_rain_problem = {
    .id = "wizard-shark-rain",
    .aliases = (const char *const[]){"21610", "boj-21610", NULL},
    .title = {"Wizard Shark and the Rain Spell", "마법사 상어와 비바라기"},
    .origin = {"Baekjoon Online Judge 21610", "백준 21610번"},
    .time_limit_ms = 1000,
    .memory_limit_mb = 1024,
    .is_baekjoons = true,
    .builtin = &builtin,
};
