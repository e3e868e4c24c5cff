#include "events.h"

static const struct builtin builtin = {
    .format = &hamiltonian_tour_format,
    .answer_type = ANSWER_WORD,
    .no_answer = NO_TOUR,
    .solve = hamiltonian_tour_solve,
    .model = hamiltonian_tour_model,
    .rules = &hamiltonian_tour_rules,
    .rules_size = sizeof hamiltonian_tour_rules,
    .mistakes = hamiltonian_tour_mistakes,
    .events = hamiltonian_tour_events,
    .check = hamiltonian_tour_check,
    .generate = hamiltonian_tour_generate,
    .worst_cases = hamiltonian_tour_worst_cases,
    .sweeps = hamiltonian_tour_sweeps,
};

const struct problem hamiltonian_tour_problem = {
    .id = "hamiltonian-tour",
    .aliases = (const char *const[]){NULL},
    .title = {"Hamiltonian Tour", "해밀턴 투어"},
    .origin = {"Google Kick Start 2022 Round B", "구글 킥스타트 2022 B 라운드"},
    .time_limit_ms = 25000,
    .memory_limit_mb = 1024,
    .builtin = &builtin,
};
