#include "languages/gcc.h"

const struct toolchain c_toolchain = {
    .id = "c",
    .name = "C",
    .extensions = LIST(".c"),
    .tools = LIST("gcc"),
    .package = "gcc",
    .helper = "runtime.c",
    .compile = GCC_COMPILE("gnu17"),
    .options = GCC_OPTIONS,
    .on_baekjoon = "-DBOJ",
    .retries = (const struct retry[]){GCC_RETRY_WITHOUT_STATIC, {0}},
    .explain = gcc_explain,
    .product = "program",
    .run = "{build}/program",
    .time.factor = 1,
    .memory.factor = 1,
    .wraps_at_bit = 32,
    .patterns = &gcc_patterns,
    .tracing = &gcc_tracing,
    .syntax = &gcc_syntax,
};
