#include "languages/gcc.h"

const struct toolchain c_toolchain = {
    GCC_TOOLCHAIN,
    .id = "c",
    .name = "C",
    .extensions = LIST(".c"),
    .tools = LIST("gcc"),
    .package = "gcc",
    .compile = GCC_COMPILE("gnu17"),
    .retries = (const struct retry[]){GCC_RETRY_WITHOUT_STATIC, {0}},
};
