#include "runner/ending.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "languages/scan.h"

enum { MIB = 1024 * 1024 };

static const char *describe_end(struct work *work, int status)
{
    static const struct {
        const char *name;
        struct phrase cause;
    } signals[NSIG] = {
        [SIGABRT] = {"SIGABRT",
                     {"a failed assertion, an uncaught exception or a damaged heap",
                      "assert 실패, 잡지 않은 예외 또는 힙 손상"}},
        [SIGBUS] = {"SIGBUS", {"a bad memory access", "잘못된 메모리 접근"}},
        [SIGFPE] = {"SIGFPE", {"usually a division by zero", "대개 0으로 나누기"}},
        [SIGILL] = {"SIGILL",
                    {"often a function that ends without its return",
                     "흔히 return 없이 끝나는 함수"}},
        [SIGINT] = {.name = "SIGINT"},
        [SIGKILL] = {.name = "SIGKILL"},
        [SIGPIPE] = {.name = "SIGPIPE"},
        [SIGSEGV] = {"SIGSEGV",
                     {"a bad index or pointer, or endless recursion",
                      "잘못된 인덱스나 포인터, 또는 끝없는 재귀"}},
        [SIGTERM] = {.name = "SIGTERM"},
        [SIGTRAP] = {.name = "SIGTRAP"},
    };

    if (WIFEXITED(status))
        return work_printf(work, SAY(work->language, "exit status %d", "종료 코드 %d"),
                           WEXITSTATUS(status));

    int number = WTERMSIG(status);
    const char *cause = phrase_in(signals[number].cause, work->language);
    if (cause)
        return work_printf(work, SAY(work->language, "killed by %s (%s)", "%s 시그널로 종료됨(%s)"),
                           signals[number].name, cause);
    if (signals[number].name)
        return work_printf(work, SAY(work->language, "killed by %s", "%s 시그널로 종료됨"),
                           signals[number].name);
    return work_printf(work,
                       SAY(work->language, "killed by signal %d (%s)", "%d번 시그널로 종료됨(%s)"),
                       number, strsignal(number));
}

static struct result abnormal(enum verdict verdict, const char *detail)
{
    return (struct result){.verdict = verdict, .detail = detail};
}

/* From the start of a line, if one starts there. */
static struct text end_of(struct text errors)
{
    if (errors.size <= RESULT_ERRORS)
        return errors;

    struct text tail = text_after(errors, errors.size - RESULT_ERRORS);
    struct text whole_lines = tail;
    text_cut(&whole_lines, '\n');
    return whole_lines.size ? whole_lines : tail;
}

/* A command may be in any language. */
static bool tells_of_refused_allocation(struct work *work, const struct toolchain *toolchain,
                                        struct text errors)
{
    for (const struct toolchain *const *at = toolchains; *at; at++)
        if ((!toolchain || toolchain == *at) &&
            scan_find(work, (*at)->patterns->dies_at_length ? errors : end_of(errors),
                      (*at)->patterns->out_of_memory))
            return true;
    return false;
}

/* A supervisor can raise the stack's limit only as far as the hard limit that it inherits. */
static const char *describe_crash(struct work *work, int status, const struct limits *limits)
{
    struct rlimit stack;

    if (!WIFSIGNALED(status) || WTERMSIG(status) != SIGSEGV ||
        getrlimit(RLIMIT_STACK, &stack) != 0 || stack.rlim_max >= (rlim_t)limits->stack)
        return describe_end(work, status);
    return work_printf(
        work,
        SAY(work->language,
            "killed by SIGSEGV, which may not be the program's fault: this machine's "
            "hard stack limit is %.0f MB, where the program should have %.0f MB "
            "(see ulimit -Hs)",
            "SIGSEGV 시그널로 종료되었지만 프로그램의 잘못이 아닐 수 있습니다. 이 컴퓨터의 스택 한도는 %.0f MB인데 프로그램에는 %.0f MB가 주어져야 합니다(ulimit -Hs 참고)"),
        (double)stack.rlim_max / MIB, (double)limits->stack / MIB);
}

static struct result judge_ending(struct work *work, const struct ending *ending,
                                  const struct limits *limits, bool was_refused, bool has_flags)
{
    const char *for_memory = has_flags ? SAY(work->language, "; --memory-scale raises the limit",
                                             ". 한도는 --memory-scale로 늘릴 수 있습니다")
                                       : "";
    double limit_s = (double)limits->cpu_ns / NS_PER_S;

    if (ending->excess == EXCESS_CPU)
        return abnormal(VERDICT_TLE, work_printf(work,
                                                 SAY(work->language, "more than %g s of CPU time",
                                                     "CPU 시간이 %g초를 넘었습니다"),
                                                 limit_s));
    if (ending->excess == EXCESS_SLEEP)
        return abnormal(
            VERDICT_TLE,
            work_printf(work,
                        SAY(work->language, "still waiting after %.1f s, with a limit of %g s",
                            "%.1f초가 지나도 끝나지 않고 기다리고 있습니다(제한 %g초)"),
                        (double)ending->wall_ns / NS_PER_S, limit_s));
    if (ending->excess == EXCESS_MEMORY)
        return abnormal(VERDICT_MLE,
                        work_printf(work,
                                    SAY(work->language, "more than %.0f MB, stack included%s",
                                        "스택을 포함한 메모리가 %.0f MB를 넘었습니다%s"),
                                    (double)limits->memory / MIB, for_memory));
    if (ending->excess == EXCESS_OUTPUT)
        return abnormal(VERDICT_OLE, work_printf(work,
                                                 SAY(work->language, "more than %.3g MB of output",
                                                     "출력이 %.3g MB를 넘었습니다"),
                                                 (double)limits->output / MIB));
    if (ending->excess == EXCESS_FILES)
        return abnormal(VERDICT_OLE,
                        SAY(work->language, "more files, or larger ones, than the sandbox allows",
                            "파일의 수나 크기가 샌드박스의 한도를 넘었습니다"));
    if (ending->excess == EXCESS_TASKS)
        return abnormal(VERDICT_RTE,
                        SAY(work->language, "more processes or threads than the sandbox allows",
                            "프로세스나 스레드의 수가 샌드박스의 한도를 넘었습니다"));
    if (was_refused)
        return abnormal(
            VERDICT_MLE,
            work_printf(work,
                        SAY(work->language, "an allocation was refused; the limit is %.0f MB",
                            "메모리 할당이 거부되었습니다(제한 %.0f MB)"),
                        (double)limits->memory / MIB));
    if (ending->status != 0)
        return abnormal(VERDICT_RTE, describe_crash(work, ending->status, limits));
    return (struct result){.verdict = VERDICT_AC};
}

/* An exception's name is its first word. */
static void read_exception(struct work *work, const struct patterns *patterns, struct text errors,
                           struct result *result)
{
    const char *(*find)(struct work *, struct text, const char *) =
        patterns->last_counts ? scan_find_last : scan_find;
    const char *line = find(work, errors, patterns->crash_line);
    struct text rest = result->exception = text_from(find(work, errors, patterns->exception));
    struct text name = text_cut(&rest, ' ');

    name.size -= text_ends_with(name, ":");
    if (name.size && patterns->only_name)
        name = text_from(patterns->only_name);
    snprintf(result->crash.exception, sizeof result->crash.exception, "%s",
             text_excerpt(name).string);
    result->crash.line = line ? (int)MIN(strtoul(line, NULL, 10), INT_MAX / 2) : 0;
    if (result->verdict == VERDICT_RTE && name.size && result->crash.line && !patterns->aborts) {
        const char *dot = strrchr(result->crash.exception, '.');

        result->detail = on_line(work, dot ? dot + 1 : result->crash.exception, result->crash.line);
    }
}

struct result ending_to_result(struct work *work, const struct ending *ending, struct text errors,
                               const struct limits *limits, const struct toolchain *toolchain,
                               bool has_flags)
{
    bool has_crashed = ending->status != 0 && !ending->excess;
    struct result result = judge_ending(
        work, ending, limits, has_crashed && tells_of_refused_allocation(work, toolchain, errors),
        has_flags);

    if (has_crashed && WIFEXITED(ending->status))
        result.crash.exit_status = WEXITSTATUS(ending->status);
    else if (has_crashed)
        result.crash.signal = WTERMSIG(ending->status);
    if (has_crashed && toolchain && (result.crash.signal || !toolchain->patterns->aborts))
        read_exception(work, toolchain->patterns, errors, &result);
    result.errors = end_of(errors);
    result.errors_start = (struct text){errors.data, MIN(errors.size, RESULT_ERRORS_START)};
    result.long_errors = errors;
    result.wall_ns = ending->wall_ns;
    result.time_ns = ending->usage.cpu_ns;
    result.memory = ending->usage.memory;
    return result;
}
