#include "events.h"

static const struct builtin builtin = {
    .format = &unlock_the_padlock_format,
    .solve = unlock_the_padlock_solve,
    .model = unlock_the_padlock_model,
    .rules = &unlock_the_padlock_rules,
    .rules_size = sizeof unlock_the_padlock_rules,
    .mistakes = unlock_the_padlock_mistakes,
    .events = unlock_the_padlock_events,
    .generate = unlock_the_padlock_generate,
    .worst_cases = unlock_the_padlock_worst_cases,
    .sweeps = unlock_the_padlock_sweeps,
};

const struct problem unlock_the_padlock_problem = {
    .id = "unlock-the-padlock",
    .aliases = (const char *const[]){NULL},
    .title = {"Unlock the Padlock", "자물쇠 열기"},
    .origin = {"Google Kick Start 2022 Round B", "구글 킥스타트 2022 B 라운드"},
    .time_limit_ms = 30000,
    .memory_limit_mb = 1024,
    .builtin = &builtin,
};
