#include "model.h"

static const struct builtin builtin = {
    .format = &adult_shark_format,
    .solve = adult_shark_solve,
    .model = adult_shark_model,
    .rules = &adult_shark_rules,
    .rules_size = sizeof adult_shark_rules,
    .mistakes = adult_shark_mistakes,
    .board = {"the number of the shark on each cell, or 0", "각 칸에 있는 상어의 번호(없으면 0)"},
    .events = adult_shark_events,
    .generate = adult_shark_generate,
    .worst_cases = adult_shark_worst_cases,
    .sweeps = adult_shark_sweeps,
};

const struct problem adult_shark_problem = {
    .id = "adult-shark",
    .aliases = (const char *const[]){"19237", "boj-19237", NULL},
    .title = {"Adult Shark", "어른 상어"},
    .origin = {"Baekjoon Online Judge 19237", "백준 19237번"},
    .time_limit_ms = 1000,
    .memory_limit_mb = 512,
    .is_baekjoons = true,
    .builtin = &builtin,
};
