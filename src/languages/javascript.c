#include "languages/toolchain.h"

#define NODE "{tool} --stack-size=131072 --max-old-space-size={memory}"

/* Node prints the line that threw, marks the place with carets, and then names the exception. */
static const struct patterns patterns = {
    .compile_line = SOURCE_STEM "\\.js:([0-9]+)",
    .exception = "\n[ \t]*\\^+\n+([^\n]+)",
    .crash_line = SOURCE_STEM "\\.js:([0-9]+)",
    .out_of_memory = "JavaScript heap out of memory|RangeError: Array buffer allocation failed",
    .missing_file = "code: 'ENOENT',[^}]*path: '([^'\n]+)'",
};

const struct toolchain javascript_toolchain = {
    .id = "javascript",
    .name = "JavaScript",
    .extensions = LIST(".js", ".cjs"),
    .tools = LIST("node"),
    .package = "nodejs",
    .helper = "host.cjs",
    .compile = "{tool} --check {source}",
    .run = NODE " {build}/{source}",
    .run_warm = NODE " {build}/hosts/host.cjs {build}/{source}",
    .time = {3, .extra = 2000},
    .memory = {2, .least = 128},
    .stack_mb = 160, /* above --stack-size */
    .patterns = &patterns,
};
