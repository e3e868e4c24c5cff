#include "events.h"

static const struct builtin builtin = {
    .format = &conveyor_robots_format,
    .solve = conveyor_robots_solve,
    .model = conveyor_robots_model,
    .rules = &conveyor_robots_rules,
    .rules_size = sizeof conveyor_robots_rules,
    .mistakes = conveyor_robots_mistakes,
    .events = conveyor_robots_events,
    .board = {"the durabilities at positions 1 to 2N", "1번부터 2N번 위치까지의 내구도"},
    .generate = conveyor_robots_generate,
    .worst_cases = conveyor_robots_worst_cases,
    .sweeps = conveyor_robots_sweeps,
    .simplify = conveyor_robots_simplify,
};

const struct problem conveyor_robots_problem = {
    .id = "conveyor-robots",
    .aliases = (const char *const[]){"20055", "boj-20055", NULL},
    .title = {"Robots on a Conveyor Belt", "컨베이어 벨트 위의 로봇"},
    .origin = {"Baekjoon Online Judge 20055", "백준 20055번"},
    .time_limit_ms = 1000,
    .memory_limit_mb = 512,
    .is_baekjoons = true,
    .builtin = &builtin,
};
