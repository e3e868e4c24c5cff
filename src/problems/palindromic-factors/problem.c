#include "events.h"

static const struct builtin builtin = {
    .format = &palindromic_factors_format,
    .solve = palindromic_factors_solve,
    .model = palindromic_factors_model,
    .rules = &palindromic_factors_rules,
    .rules_size = sizeof palindromic_factors_rules,
    .mistakes = palindromic_factors_mistakes,
    .events = palindromic_factors_events,
    .generate = palindromic_factors_generate,
    .worst_cases = palindromic_factors_worst_cases,
    .sweeps = palindromic_factors_sweeps,
    .simplify = palindromic_factors_simplify,
};

const struct problem palindromic_factors_problem = {
    .id = "palindromic-factors",
    .aliases = (const char *const[]){NULL},
    .title = {"Palindromic Factors", "팰린드롬 약수"},
    .origin = {"Google Kick Start 2022 Round B", "구글 킥스타트 2022 B 라운드"},
    .time_limit_ms = 2000,
    .memory_limit_mb = 1024,
    .builtin = &builtin,
};
