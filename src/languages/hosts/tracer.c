/* Linked into a traced or a sampled build of a C or C++ program, in whose language it is compiled.
 * It tells where the program is when something happens, as runner/tracing.h describes. */
#include <execinfo.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

enum { MOST_FRAMES = 48, SLACK = 1 << 20 };

extern const char program_start[] __asm__("__executable_start");
extern const char program_end[] __asm__("etext");
static uintptr_t stack_end;
static sigjmp_buf *way_out; /* of the walk up the stack, while there is one */

/* A program that has written past a local array has spoilt the outer frames, and the walk crashes
 * there. The inner ones are enough. */
static int walk_stack(void **frames)
{
    sigjmp_buf here;

    if (sigsetjmp(here, 0) == 0) {
        way_out = &here;
        backtrace(frames, MOST_FRAMES);
    }
    way_out = NULL;

    int count = 0;
    while (count < MOST_FRAMES && frames[count])
        count++;
    return count;
}

/* A frame holds the address after a call, but for the one that a signal has interrupted. That one
 * comes after the address to which the handler returns. */
static void tell(const char *kind, const void *handler_return, const char *text)
{
    void *frames[MOST_FRAMES] = {0};
    char line[MOST_FRAMES * 20 + 400];
    int count = walk_stack(frames);
    int size = sprintf(line, "\ngavel: %s", kind);

    for (int i = 1; i < count; i++) {
        const char *address = (const char *)frames[i] - (frames[i - 1] != handler_return);

        if (address >= program_start && address < program_end)
            size += sprintf(line + size, " %p", (const void *)address);
    }
    size += sprintf(line + size, " | %.300s\n", text);
    (void)!write(STDERR_FILENO, line, (size_t)size);
}

#ifdef SAMPLED

static void take_sample(int number)
{
    (void)number;
    tell("sample", __builtin_return_address(0), "");
}

static void start_watching(void)
{
    const struct itimerval often = {{0, 10000}, {0, 10000}};

    signal(SIGPROF, take_sample);
    setitimer(ITIMER_PROF, &often, NULL);
}

#else

/* The sanitizers look for these. */
const char *asan_options(void) __asm__("__asan_default_options");
const char *ubsan_options(void) __asm__("__ubsan_default_options");
void ubsan_on_report(void) __asm__("__ubsan_on_report");
void ubsan_get_report(const char **kind, const char **message, const char **file, unsigned *line,
                      unsigned *column, char **address) __asm__("__ubsan_get_current_report_data");

const char *asan_options(void)
{
    return "abort_on_error=1:symbolize=0:detect_leaks=0:alloc_dealloc_mismatch=0:"
           "new_delete_type_mismatch=0:allocator_may_return_null=1:quarantine_size_mb=16:"
           "print_legend=0";
}

const char *ubsan_options(void)
{
    return "abort_on_error=1:symbolize=0";
}

void ubsan_on_report(void)
{
    const char *kind;
    const char *message;
    const char *file;
    unsigned line;
    unsigned column;
    char *address;

    ubsan_get_report(&kind, &message, &file, &line, &column, &address);
    tell("undefined", NULL, message);
}

static void take_crash(int number, siginfo_t *info, void *context)
{
    uintptr_t address = (uintptr_t)info->si_addr;
    char text[40];

    (void)context;
    if (way_out)
        siglongjmp(*way_out, 1);
    if (number == SIGSEGV && address > stack_end - SLACK && address < stack_end + SLACK)
        strcpy(text, "stack overflow");
    else
        sprintf(text, "signal %d", number);
    tell("crash", __builtin_return_address(0), text);
    _exit(1);
}

static void take_exit(int status, void *context)
{
    char text[40];

    (void)context;
    sprintf(text, "exit status %d", status & 255);
    if (status & 255)
        tell("crash", NULL, text);
}

static void start_watching(void)
{
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    static char room[SLACK];
    static stack_t spare;
    static struct sigaction action;
    struct rlimit stack;

    getrlimit(RLIMIT_STACK, &stack);
    stack_end = (uintptr_t)__builtin_frame_address(0) - stack.rlim_cur;
    spare.ss_sp = room;
    spare.ss_size = sizeof room;
    sigaltstack(&spare, NULL);
    action.sa_sigaction = take_crash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++)
        sigaction(crashes[i], &action, NULL);
    on_exit(take_exit, NULL);
}

#endif

/* The first backtrace loads a library, which a signal's handler must not. */
__attribute__((constructor(101))) static void start(void)
{
    void *frame;

    backtrace(&frame, 1);
    start_watching();
}
