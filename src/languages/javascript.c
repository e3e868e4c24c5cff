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

static const struct cause causes[] = {
    {"properties of (undefined|null) \\((read|sett)ing '([^']*)'",
     .words = {"the value whose `{3}` is wanted is {1}, as an item outside an array is.",
               "`{3}`에 접근하려는 값이 {1}입니다. 배열의 범위를 벗어난 원소일 수 있습니다."},
     BLAME_INDEX},
    {"Maximum call stack",
     .words = {"the recursion is too deep or never ends, or a spread has too many values.",
               "재귀가 너무 깊거나 끝나지 않거나, 전개 구문(...)의 값이 너무 많습니다."},
     BLAME_RECURSION},
    {"ReferenceError: ([^ ]+) is not defined",
     .words = {"nothing is called `{1}`.", "`{1}` 이름이 정의되어 있지 않습니다."}},
    {"Cannot mix BigInt",
     .words = {"a BigInt and a number are mixed.", "BigInt와 일반 수를 섞어 썼습니다."}},
    {"\\| exit status", {"process.exit", "process.exit"}, EXIT_WORDS, BLAME_EXIT},
    {0},
};

static const struct tracing tracing = {
    "tracer.cjs", NODE " --require {build}/{tracer} {build}/{source} {options}", .causes = causes};

static const struct syntax syntax = {
    .ends_at_line = true,
    .keywords =
        " async await break case catch class const continue default delete do else false finally for function if in instanceof let new null of "
        "return switch this throw true try typeof undefined var while ",
    .swaps = LIST(" min max ", " true false ", " floor ceil round ", " push unshift ",
                  " pop shift ", " === !== "),
    .absolute = "Math.abs",
    .huge = "Infinity",
    .choice = "gavelChoice",
    .prelude =
        "const gavelOrder = process.argv.slice(2).map(Number), gavelSeen = new Set();\n"
        "function gavelChoice(place) { if (!gavelOrder[0] && !gavelSeen.has(place)) {\n"
        "    gavelSeen.add(place); process.stderr.write(`\\ngavel: place ${place} |\\n`); }\n"
        "  return place === gavelOrder[0] ? gavelOrder[1] : 0; }\n",
};

const struct toolchain javascript_toolchain = {
    .id = "javascript",
    .name = "JavaScript",
    .extensions = LIST(".js", ".cjs"),
    .tools = LIST("node"),
    .settings = "ssl/openssl.cnf",
    .package = "nodejs",
    .judge0 = {{63, 93, 97, 102}, .maker = "Node.js"},
    .editor = {"javascript", "text/javascript", NULL},
    .helper = "host.cjs",
    .compile = "{tool} --check {source}",
    .options = {[VARIANT_TRACED] = "trace", [VARIANT_SAMPLED] = "sample"},
    .run = NODE " {build}/{source}",
    .run_warm = NODE " {build}/hosts/host.cjs {build}/{source}",
    .time = {3, .extra = 2000},
    .memory = {2, .least = 128},
    .stack_mb = 160, /* above --stack-size */
    .patterns = &patterns,
    .tracing = &tracing,
    .syntax = &syntax,
};
