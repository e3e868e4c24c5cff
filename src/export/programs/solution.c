/* The accepted submission. Usage: solution <INPUT */
#include "export/programs/program.h"

/* Judges limit a submission's size, so it does without judge/solve.h and the checker behind it. */
static void print_solution(struct work *work, void *context)
{
    struct input input =
        input_read_raw(work, exported_problem.builtin->format, program_read(work, stdin));
    struct buffer output = buffer_start(work);

    (void)context;
    run_cases(&(struct run){.work = work, .output = &output}, exported_problem.builtin->solve,
              &input);
    if (fwrite(output.data, 1, output.size, stdout) != output.size || fflush(stdout) != 0)
        work_fail(work, FAULT_INTERNAL, "cannot write the output");
}

int main(void)
{
    return program_run(print_solution, NULL) == FAULT_NONE ? EXIT_SUCCESS : EXIT_FAILURE;
}
