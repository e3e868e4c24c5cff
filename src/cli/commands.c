/* The list of commands, in the order of the help. */
#include "cli/command.h"

extern const struct command serve_command, problems_command, show_command, solve_command,
    judge_command, validate_command, generate_command, trace_command, test_command, stress_command,
    run_command, export_command, new_command, verify_command, health_command, completion_command;

const struct command *const commands[] = {
    &serve_command, &problems_command, &show_command,     &solve_command,
    &judge_command, &validate_command, &generate_command, &trace_command,
    &test_command,  &stress_command,   &run_command,      &export_command,
    &new_command,   &verify_command,   &health_command,   &completion_command,
    NULL,
};
