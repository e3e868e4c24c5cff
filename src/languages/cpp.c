#include "languages/gcc.h"

static const struct retry retries[] = {
    GCC_RETRY_WITHOUT_STATIC,
    /* Such as a global named size, which C++17 took. */
    {"is ambiguous", "-std=gnu++14", .standard = "C++14"},
    {"error", "-std=gnu++2b", .standard = "C++23"},
    {"error", "-std=gnu++20 -fsyntax-only", .standard = "C++20", .after = "C++23"},
    {0},
};

const struct toolchain cpp_toolchain = {
    .id = "cpp",
    .name = "C++",
    .extensions = LIST(".cpp", ".cc", ".cxx", ".c++", ".C"),
    .tools = LIST("g++"),
    .package = "g++",
    .helper = "runtime.c",
    .compile = GCC_COMPILE("gnu++17"),
    .options = GCC_OPTIONS,
    .on_baekjoon = "-DBOJ",
    .retries = retries,
    .explain = gcc_explain,
    .product = "program",
    .run = "{build}/program",
    .time.factor = 1,
    .memory.factor = 1,
    .patterns = &gcc_patterns,
};
