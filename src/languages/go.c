#include "languages/scan.h"
#include "languages/toolchain.h"

/* After a panic's message come the calls, the innermost first. */
static const struct patterns patterns = {
    .compile_line = SOURCE_STEM "\\.go:([0-9]+)",
    .exception = "(^|\n)fatal error: ([^\n]+)|panic: (runtime error: )?([^\n]+)",
    .crash_line = "\n\t[^\n]*" SOURCE_STEM "\\.go:([0-9]+)",
    .only_name = "panic",
    .machine_fault =
        "(^|\n)((go|compile|link|[^ \n]*/link): [^\n]*(signal: killed|no space left|quota exceeded)|build cache is [^\n]*)",
    .out_of_memory = "fatal error: (runtime: )?(out of memory|cannot allocate memory)",
    .dies_at_length = true,
    .missing_file = "os\\.(Open|ReadFile)\\([ \t]*\"([^\"]+)\"",
    .opens_silently = true,
};

static const struct cause causes[] = {
    {"index out of range \\[([0-9]+)] with length ([0-9]+)",
     .words = {"the index is {1}, and the length is {2}.", "인덱스가 {1}인데 길이는 {2}입니다."},
     BLAME_INDEX},
    {"index out of range \\[(-[0-9]+)]",
     .words = {"the index is {1}, which is below 0.", "인덱스({1})가 0보다 작습니다."},
     BLAME_INDEX},
    {"slice bounds out of range (\\[[^]]*])",
     .words = {"the range {1} is not within the slice.",
               "구간({1})이 슬라이스의 범위를 벗어납니다."},
     BLAME_INDEX},
    {"divide by zero", .words = {"the divisor is 0.", "나누는 수가 0입니다."}},
    {"nil pointer dereference", .words = {"a pointer is nil.", "포인터가 nil입니다."}},
    {"entry in nil map", .words = {"the map is nil. Create it with make().",
                                   "맵이 nil입니다. make()로 먼저 만드세요."}},
    {"makeslice: (len|cap) out of range", .words = {"the size of a slice is negative or huge.",
                                                    "슬라이스의 크기가 음수이거나 너무 큽니다."}},
    {"stack overflow",
     .words = {"the recursion is too deep, or never ends.", "재귀가 너무 깊거나 끝나지 않습니다."},
     BLAME_RECURSION},
    {"all goroutines are asleep",
     .words = {"it waits for something that never comes.", "오지 않는 것을 끝없이 기다립니다."}},
    {0},
};

static const struct tracing tracing = {.causes = causes};

static bool has_compiled_library(struct work *work, struct text code, struct text messages)
{
    (void)code;
    return !scan_find(work, messages, "could not import (bufio|fmt|os) ");
}

/* The compiler and the linker alone take a third of the time of `go build`. But since Go 1.20 the
 * library comes uncompiled, and then only that will do, with the user's own cache. */
static const struct retry retries[] = {
    {"could not import", .is_hopeless = has_compiled_library,
     .command = "/usr/bin/env GOTOOLCHAIN=local GOPROXY=off {tool} build -o program {source}"},
    {0},
};

/* The collector is told of the limit, or garbage could take as much again as the data. With more
 * processors it would spend CPU time on each. */
const struct toolchain go_toolchain = {
    .id = "go",
    .name = "Go",
    .extensions = LIST(".go"),
    .tools = LIST("go"),
    .version = "{tool} version",
    .package = "golang-go",
    .judge0.ids = {60, 95, 106, 107},
    .editor = {"go", "text/x-go", "^func\\s+main\\s*\\(|^package\\s+main\\s*$"},
    .compile = "{tool} tool compile -p main -complete -dwarf=false -o main.o {source} && "
               "{tool} tool link -s -w -o program main.o",
    .retries = retries,
    .product = "program",
    .run = "/usr/bin/env GOMAXPROCS=1 GOMEMLIMIT={most}MiB {build}/program",
    .time = {1, .extra = 2000},
    .memory = {1, .extra = 512},
    .stack_mb = 8, /* a goroutine's is in the heap, and grows */
    .patterns = &patterns,
    .tracing = &tracing,
};
