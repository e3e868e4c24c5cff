#include "model.h"

static const struct builtin builtin = {
    .format = &teen_shark_format,
    .solve = teen_shark_solve,
    .model = teen_shark_model,
    .rules = &teen_shark_rules,
    .rules_size = sizeof teen_shark_rules,
    .mistakes = teen_shark_mistakes,
    .events = teen_shark_events,
    .board = {"the number of the fish on each cell, or 0", "각 칸의 물고기 번호(없으면 0)"},
    .generate = teen_shark_generate,
    .worst_cases = teen_shark_worst_cases,
    .sweeps = teen_shark_sweeps,
};

const struct problem teen_shark_problem = {
    .id = "teen-shark",
    .aliases = (const char *const[]){"19236", "boj-19236", NULL},
    .title = {"Teen Shark", "청소년 상어"},
    .origin = {"Baekjoon Online Judge 19236", "백준 19236번"},
    .time_limit_ms = 1000,
    .memory_limit_mb = 512,
    .is_baekjoons = true,
    .builtin = &builtin,
};
