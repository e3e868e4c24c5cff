#include "model.h"

static const struct builtin builtin = {
    .format = &wizard_shark_blizzard_format,
    .solve = wizard_shark_blizzard_solve,
    .model = wizard_shark_blizzard_model,
    .rules = &wizard_shark_blizzard_rules,
    .rules_size = sizeof wizard_shark_blizzard_rules,
    .mistakes = wizard_shark_blizzard_mistakes,
    .events = wizard_shark_blizzard_events,
    .board = {"the marble on each cell, or 0", "각 칸의 구슬 값(없으면 0)"},
    .generate = wizard_shark_blizzard_generate,
    .worst_cases = wizard_shark_blizzard_worst_cases,
    .sweeps = wizard_shark_blizzard_sweeps,
    .simplify = wizard_shark_blizzard_simplify,
};

const struct problem wizard_shark_blizzard_problem = {
    .id = "wizard-shark-blizzard",
    .aliases = (const char *const[]){"21611", "boj-21611", NULL},
    .title = {"Wizard Shark and the Blizzard", "마법사 상어와 블리자드"},
    .origin = {"Baekjoon Online Judge 21611", "백준 21611번"},
    .time_limit_ms = 1000,
    .memory_limit_mb = 1024,
    .is_baekjoons = true,
    .builtin = &builtin,
};
