#include "model.h"

static const struct builtin builtin = {
    .format = &wizard_shark_clone_format,
    .solve = wizard_shark_clone_solve,
    .model = wizard_shark_clone_model,
    .rules = &wizard_shark_clone_rules,
    .rules_size = sizeof wizard_shark_clone_rules,
    .mistakes = wizard_shark_clone_mistakes,
    .events = wizard_shark_clone_events,
    .board = {"the number of fish in each cell", "각 칸의 물고기 수"},
    .generate = wizard_shark_clone_generate,
    .worst_cases = wizard_shark_clone_worst_cases,
    .sweeps = wizard_shark_clone_sweeps,
};

const struct problem wizard_shark_clone_problem = {
    .id = "wizard-shark-clone",
    .aliases = (const char *const[]){"23290", "boj-23290", NULL},
    .title = {"Wizard Shark and the Cloning Spell", "마법사 상어와 복제"},
    .origin = {"Baekjoon Online Judge 23290", "백준 23290번"},
    .time_limit_ms = 2000,
    .memory_limit_mb = 1024,
    .is_baekjoons = true,
    .builtin = &builtin,
};
