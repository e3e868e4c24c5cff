#include "model.h"

static const struct builtin builtin = {
    .format = &start_taxi_format,
    .solve = start_taxi_solve,
    .model = start_taxi_model,
    .rules = &start_taxi_rules,
    .rules_size = sizeof start_taxi_rules,
    .mistakes = start_taxi_mistakes,
    .events = start_taxi_events,
    .board = {"the taxi's row and column, counted from 1, and its fuel",
              "택시의 행과 열(1부터 셈), 그리고 연료"},
    .generate = start_taxi_generate,
    .worst_cases = start_taxi_worst_cases,
    .sweeps = start_taxi_sweeps,
};

const struct problem start_taxi_problem = {
    .id = "start-taxi",
    .aliases = (const char *const[]){"19238", "boj-19238", NULL},
    .title = {"Start Taxi", "스타트 택시"},
    .origin = {"Baekjoon Online Judge 19238", "백준 19238번"},
    .time_limit_ms = 1000,
    .memory_limit_mb = 512,
    .is_baekjoons = true,
    .builtin = &builtin,
};
