#include "runner/program.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/param.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/rng.h"
#include "languages/scan.h"
#include "runner/ending.h"
#include "runner/interrupt.h"

enum { MIB = 1024 * 1024 };

/* A supervisor is started when it is first needed. */
struct way {
    struct launch launch;
    struct supervisor supervisor;
};

struct job {
    struct way cold;
    const char *folders[2];  /* of `cold`, by whether the run is hidden */
    struct way warm;         /* has no command if the program has no host */
    struct supervisor *busy; /* NULL while the job is idle */
    struct run_order order;
    struct limits limits;
    int64_t start_ns;
    bool has_ending;
    struct ending ending;
    bool confirming; /* the host replied with a failure, and a new process has the input now */
    bool was_killed; /* an earlier attempt at this run was */
    bool needs_new_host;
};

static void set_limits(struct program *program, const struct program_options *options,
                       struct allowance time, struct allowance memory, int stack_mb)
{
    const struct problem *problem = options->problem;
    double time_ms = (double)allowance_on(time, problem->time_limit_ms);
    double memory_mb = (double)allowance_on(memory, problem->memory_limit_mb);

    time_ms *= options->time_scale > 0 ? options->time_scale : 1;
    memory_mb *= options->memory_scale > 0 ? options->memory_scale : 1;
    program->time_limit_ns =
        MAX((int64_t)(time_ms * NS_PER_MS), options->least_time_ms * NS_PER_MS);
    program->memory_limit = MAX((int64_t)(memory_mb * 1024) * 1024, options->least_memory_mb * MIB);
    program->stack_limit = stack_mb ? (int64_t)stack_mb * MIB : program->memory_limit;
}

/* Any program can see the sizes of files whose names it knows. So hidden runs have a folder whose
 * name nobody can guess. */
static void add_jobs(struct work *work, struct program *program, int count, struct launch cold,
                     struct launch warm)
{
    program->jobs = work_alloc(work, (size_t)count, sizeof *program->jobs);
    program->job_count = count;
    for (int i = 0; i < count; i++) {
        if (cold.scratch) {
            cold.folder = work_printf(work, "%s/run-%d", cold.scratch, 2 * i + 1);
            warm.folder = work_printf(work, "%s/run-%d", cold.scratch, 2 * i + 2);
            program->jobs[i].folders[false] = cold.folder;
            program->jobs[i].folders[true] =
                work_printf(work, "%s/run-%016" PRIx64, cold.scratch, rng_fresh_seed());
        }
        program->jobs[i].cold.launch = cold;
        program->jobs[i].warm.launch = warm;
    }
}

void program_start_command(struct work *work, struct program *program, char **command,
                           const struct program_options *options)
{
    const struct allowance none = {.factor = 1};

    program->command = command;
    set_limits(program, options, none, none, 0);
    add_jobs(work, program, options->jobs, (struct launch){.command = command}, (struct launch){0});
}

bool program_start_source(struct work *work, struct program *program, const struct source *source,
                          const struct program_options *options)
{
    struct build *build = &program->build;

    build_start(work, build, source, options->sandbox);
    if (!build->compiled)
        return false;

    const struct toolchain *toolchain = build->toolchain;
    if (options->problem)
        set_limits(program, options, toolchain->time, toolchain->memory, toolchain->stack_mb);

    int64_t memory = program->memory_limit;
    struct launch cold =
        build_launch(work, build, ROLE_PROGRAM,
                     build->tracer ? toolchain->tracing->run : toolchain->run, memory);
    struct launch warm = {0};
    if (toolchain->run_warm && !options->cold && !build->tracer)
        warm = build_launch(work, build, ROLE_HOST, toolchain->run_warm, memory);
    add_jobs(work, program, options->jobs, cold, warm);
    return true;
}

void program_stop_hosts(struct program *program)
{
    for (int i = 0; i < program->job_count; i++)
        supervisor_stop(&program->jobs[i].warm.supervisor);
}

void program_stop(struct program *program)
{
    for (int i = 0; i < program->job_count; i++)
        supervisor_stop(&program->jobs[i].cold.supervisor);
    program_stop_hosts(program);
    build_end(&program->build);
}

static noreturn void fail_to_start(struct work *work, const char *name, int error)
{
    const char *advice = "";

    if (error == ENOENT && !strchr(name, '/') && access(name, F_OK) == 0)
        advice = SAY(work->language, "; for a program in this folder, put ./ before its name",
                     ". 현재 폴더의 프로그램이라면 이름 앞에 ./를 붙이세요");
    else if (error == ENOENT && strchr(name, ' '))
        advice =
            SAY(work->language, "; give the command as separate words, without quotes round it",
                ". 명령을 따옴표로 묶지 말고 단어마다 띄어 쓰세요");
    else if (error == ENOENT && access(name, F_OK) == 0)
        advice = SAY(work->language,
                     "; the file is there, so check its #! line, which must not end in CRLF",
                     ". 파일은 있으니 #! 줄을 확인하세요. 그 줄이 CRLF로 끝나면 안 됩니다");
    else if (error == EACCES || error == ENOEXEC)
        advice =
            SAY(work->language, "; compile a source file first, or put its interpreter before it",
                ". 소스 파일은 먼저 컴파일하거나 앞에 인터프리터를 적으세요");
    work_fail(work, FAULT_NOT_FOUND,
              SAY(work->language, "cannot run '%s': %s%s", "'%s' 명령을 실행할 수 없습니다: %s%s"),
              text_excerpt(text_from(name)).string, strerror(error), advice);
}

/* The output's limit leaves room for debugging, and for a program that echoes its input. */
struct run_order order_to_solve(const struct solved *input)
{
    int64_t size = (int64_t)(input->raw.size + input->output.size);

    return (struct run_order){input->raw, .output_limit = (8 + 2 * size / MIB) * MIB,
                              .solved = input};
}

static void lay_out(struct work *work, const char *folder, const struct named_text *file)
{
    const char *path = work_printf(work, "%s/%s", folder, file->name);

    if (!file->link) {
        file_create(work, path, file->contents, 0600);
        return;
    }
    file_make_parents(work, path);
    require_done(work, symlink(file->link, path) == 0, "make a link in the scratch folder");
}

static void begin(struct work *work, struct job *job, struct way *way, struct limits limits)
{
    if (!way->supervisor.pid)
        supervisor_start(work, &way->supervisor, &way->launch);
    for (const struct named_text *file = job->order.files; file; file = file->next)
        lay_out(work, way->launch.folder, file);
    supervisor_begin_run(work, &way->supervisor, job->order.input, limits);
    job->busy = &way->supervisor;
}

static void begin_cold(struct work *work, struct job *job)
{
    begin(work, job, &job->cold, job->limits);
}

/* A run that takes a second has little to gain from a host, and more to lose if it hangs there. */
static void begin_warm(struct work *work, struct job *job)
{
    struct limits limits = job->limits;

    if (!job->order.trusts_host)
        limits.cpu_ns = limits.cpu_ns < 2 * NS_PER_S ? (limits.cpu_ns + 1) / 2 : NS_PER_S;
    limits.memory -= limits.memory / 4;
    limits.new_host = job->needs_new_host;
    begin(work, job, &job->warm, limits);
    job->needs_new_host = false;
}

static bool takes_to_its_host(struct program *program)
{
    enum { COLD_EVERY = 100, FREE_MISSES = 3, HITS_FOR_A_MISS = 20 };

    return program->warm_offers++ % COLD_EVERY != 0 &&
           program->warm_misses <= FREE_MISSES + program->warm_hits / HITS_FOR_A_MISS;
}

/* A runtime is told of the memory limit in its command, so another limit needs another supervisor.
 */
static void take_own_limits(struct work *work, const struct program *program, struct job *job)
{
    const struct build *build = &program->build;
    const struct limits *limits = job->order.limits;

    if (limits->memory != job->limits.memory) {
        supervisor_stop(&job->cold.supervisor);
        job->cold.launch.command =
            build_launch(work, build, ROLE_PROGRAM, build->toolchain->run, limits->memory).command;
    }
    job->limits = *limits;
    if (build->toolchain->stack_mb)
        job->limits.stack = (int64_t)build->toolchain->stack_mb * MIB;
}

static void take_limits(const struct program *program, struct job *job)
{
    const struct run_order *order = &job->order;

    job->limits = (struct limits){
        .cpu_ns = order->time_limit_ns ? order->time_limit_ns : program->time_limit_ns,
        .memory = program->memory_limit,
        .stack = program->stack_limit,
        .output = order->output_limit,
        .separator = ' ',
    };
    snprintf(job->limits.arguments, sizeof job->limits.arguments, "%s",
             order->arguments ? order->arguments : "");
}

void program_begin_run(struct work *work, struct program *program, int number,
                       struct run_order order)
{
    struct job *job = &program->jobs[number];

    job->order = order;
    job->start_ns = clock_now_ns();
    if (order.limits)
        take_own_limits(work, program, job);
    else
        take_limits(program, job);
    job->has_ending = job->confirming = job->was_killed = false;
    if (job->cold.launch.folder != job->folders[order.is_hidden]) {
        supervisor_stop(&job->cold.supervisor);
        job->cold.launch.folder = job->folders[order.is_hidden];
    }
    if (job->warm.launch.command &&
        (order.trusts_host || (order.warm && takes_to_its_host(program))))
        begin_warm(work, job);
    else
        begin_cold(work, job);
}

static struct result read_result(struct work *work, const struct program *program,
                                 const struct job *job)
{
    struct text errors = supervisor_errors(work, job->busy, &job->ending);
    struct result result =
        ending_to_result(work, &job->ending, errors, &job->busy->limits, program->build.toolchain,
                         !program->build.sandbox && !job->order.limits);
    size_t size = (size_t)job->ending.output_size;

    if (result.verdict != VERDICT_AC && !job->order.limits && size > RESULT_ABNORMAL_OUTPUT)
        size = RESULT_ABNORMAL_OUTPUT;
    result.output = supervisor_output(work, job->busy, size);
    return result;
}

static bool has_succeeded(struct work *work, const struct program *program, const struct job *job)
{
    const struct solved *solved = job->order.solved;
    struct arena_mark mark = work_mark(work);
    struct result result = read_result(work, program, job);
    bool succeeded =
        result.verdict == VERDICT_AC && (!solved || text_equals(result.output, solved->output) ||
                                         judge_result(work, solved, &result).verdict == VERDICT_AC);

    work_rewind(work, mark);
    return succeeded;
}

/* Takes the ending of the job's run. If we do not believe it, the job goes on in a new process.
 * Outside the sandbox we cannot see who sent a signal, so we believe one that comes twice. */
static void receive(struct work *work, struct program *program, struct job *job)
{
    job->ending = supervisor_end_run(work, job->busy);
    if (job->busy == &job->cold.supervisor && job->ending.killed && !program->build.sandbox &&
        !job->was_killed) {
        job->was_killed = true;
        begin_cold(work, job);
    } else if (job->busy == &job->cold.supervisor) {
        job->has_ending = true;
        if (job->confirming && !job->ending.error && has_succeeded(work, program, job)) {
            program->warm_misses++;
            job->needs_new_host = true;
        }
    } else if (job->order.trusts_host ||
               (job->ending.replied && has_succeeded(work, program, job))) {
        job->has_ending = true;
        program->warm_hits++;
    } else {
        job->confirming = job->ending.replied;
        program->warm_misses += !job->ending.replied;
        begin_cold(work, job);
    }
}

int program_wait(struct work *work, struct program *program)
{
    for (;;) {
        struct supervisor *busy[PROGRAM_MAX_JOBS];

        for (int i = 0; i < program->job_count; i++)
            busy[i] = program->jobs[i].busy;

        int number = supervisor_wait(work, busy, program->job_count);
        if (number < 0) {
            program_cancel_runs(work, program);
            interrupt_fail(work);
        }
        receive(work, program, &program->jobs[number]);
        if (program->jobs[number].has_ending)
            return number;
    }
}

/* Keeps what a run shows of the program's cost, and of how it takes its input. */
static void observe(struct work *work, struct program *program, const struct job *job,
                    const struct result *result)
{
    const struct toolchain *toolchain = program->build.toolchain;

    if (job->busy == &job->cold.supervisor) {
        program->cost.time_ns = MAX(program->cost.time_ns, result->time_ns);
        program->cost.memory = MAX(program->cost.memory, result->memory);
    }
    if (job->order.is_hidden)
        return;
    program->ended_normally |= !verdict_is_abnormal(result->verdict);
    program->cost.input_size = MAX(program->cost.input_size, job->order.input.size);
    program->wrote_output_file |= job->ending.wrote_output_file;
    if (job->order.input.size && (!program->read_input || job->busy == &job->cold.supervisor)) {
        enum input_use use = supervisor_input_use(job->busy);

        program->read_input |= use != INPUT_UNREAD;
        program->reopened_input |= use == INPUT_REOPENED;
    }
    if (!toolchain || toolchain->patterns->opens_silently || program->read_input)
        return;

    const char *name = scan_find(work, result->errors, toolchain->patterns->missing_file);
    if (name)
        snprintf(program->missing_file, sizeof program->missing_file, "%s", name);
}

struct result program_end_run(struct work *work, struct program *program, int number)
{
    struct job *job = &program->jobs[number];

    if (job->ending.error && program->command)
        fail_to_start(work, program->command[0], job->ending.error);
    if (job->ending.error)
        work_fail(work, FAULT_INTERNAL, "the machine kept the program from running: %s",
                  strerror(job->ending.error));
    if (job->ending.killed && !job->was_killed)
        work_fail(
            work, FAULT_INTERNAL,
            "the program was stopped from outside (%s), as happens if the machine runs out of memory; try again",
            strsignal(WTERMSIG(job->ending.status)));

    struct result result = read_result(work, program, job);
    if (!program->command && result.errors.size) {
        result.errors = build_restore_name(work, &program->build, result.errors);
        result.exception = build_restore_name(work, &program->build, result.exception);
    }
    observe(work, program, job, &result);
    job->busy = NULL;
    return result;
}

struct result program_run(struct work *work, struct program *program, struct run_order order)
{
    program_begin_run(work, program, 0, order);
    return program_end_run(work, program, program_wait(work, program));
}

void program_cancel_runs(struct work *work, struct program *program)
{
    struct job *end = program->jobs + program->job_count;

    for (struct job *job = program->jobs; job != end; job++)
        if (job->busy && job->busy->is_running)
            supervisor_cancel_run(work, job->busy);
    for (struct job *job = program->jobs; job != end; job++) {
        if (job->busy && job->busy->is_running)
            supervisor_end_run(work, job->busy);
        if (job->busy)
            program->stopped_after_ns = clock_now_ns() - job->start_ns;
        job->busy = NULL;
    }
}
