#include "model.h"

static const struct builtin builtin = {
    .format = &baby_shark_format,
    .solve = baby_shark_solve,
    .model = baby_shark_model,
    .rules = &baby_shark_rules,
    .rules_size = sizeof baby_shark_rules,
    .mistakes = baby_shark_mistakes,
    .events = baby_shark_events,
    .board = {"the size of the fish in each cell, with 0 for an empty cell and for the shark's",
              "각 칸에 있는 물고기의 크기(빈칸과 상어가 있는 칸은 0)"},
    .generate = baby_shark_generate,
    .worst_cases = baby_shark_worst_cases,
    .sweeps = baby_shark_sweeps,
};

const struct problem baby_shark_problem = {
    .id = "baby-shark",
    .aliases = (const char *const[]){"16236", "boj-16236", NULL},
    .title = {"Baby Shark", "아기 상어"},
    .origin = {"Baekjoon Online Judge 16236", "백준 16236번"},
    .time_limit_ms = 2000,
    .memory_limit_mb = 512,
    .is_baekjoons = true,
    .builtin = &builtin,
};
