#include "languages/gcc.h"

const struct toolchain c_toolchain = {
    GCC_TOOLCHAIN,
    .id = "c",
    .name = "C",
    .extensions = LIST(".c"),
    .tools = LIST("gcc"),
    .package = "gcc",
    .judge0 = {{50, 48, 49, 75, 103, 104, 110}, "GCC", GCC_HARMLESS_OPTIONS},
    .editor = {"clike", "text/x-csrc", NULL},
    .compile = GCC_COMPILE("gnu17"),
    .retries = (const struct retry[]){GCC_RETRY_WITHOUT_STATIC, {0}},
};
