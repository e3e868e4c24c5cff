#include "languages/toolchain.h"

/* A traceback lists the innermost call last, and the exception after it. */
static const struct patterns patterns = {
    .compile_line = SOURCE_STEM "\\.py\", line ([0-9]+)",
    .exception = "\n  File \"[^\n]*\n( [^\n]*\n)*([^ \n][^\n]*)",
    .crash_line = SOURCE_STEM "\\.py\", line ([0-9]+)",
    .last_counts = true,
    .out_of_memory = "\nMemoryError",
    .missing_file = "FileNotFoundError: [^'\n]*'([^'\n]+)'",
};

const struct toolchain python_toolchain = {
    .id = "python",
    .name = "Python",
    .extensions = LIST(".py"),
    .tools = LIST("python3", "pypy3"),
    .package = "python3",
    .helper = "host.py",
    .compile = "{tool} -I hosts/host.py {source}",
    .run = "{tool} -I {build}/{source}",
    .run_warm = "{tool} -I {build}/hosts/host.py {build}/{source} {memory}",
    .time = {2, 10000},
    .memory = {2, 128},
    .stack_mb = 512,
    .patterns = &patterns,
};
