#include "languages/toolchain.h"

/* A panic's message comes before its place, in quotes, or in later releases on the next line. */
static const struct patterns patterns = {
    .compile_line = "(^|\n)error[^\n]*\n *--> " SOURCE_STEM "\\.rs:([0-9]+)",
    .exception = "' (\\([0-9]+\\) )?panicked at ('([^\n]*)', [^ \n]+|'([^\n]*)|[^'\n]*:\n([^\n]*))",
    .crash_line = SOURCE_STEM "\\.rs:([0-9]+):[0-9]",
    .only_name = "panic",
    .machine_fault =
        "(^|\n)error: (linker `[^\n]*not found|[^\n]*(No space left|quota exceeded)[^\n]*)",
    .out_of_memory = "memory allocation of [0-9]+ bytes failed",
    .missing_file = "(File::open|read_to_string)[ \t]*\\([ \t]*\"([^\"]+)\"",
    .opens_silently = true,
};

static const struct cause causes[] = {
    {"the len is ([0-9]+) but the index is 18446744073709[0-9]{6}",
     .words = {"the index has gone below 0, and the length is {1}.",
               "인덱스가 0보다 작아졌습니다. 길이는 {1}입니다."},
     BLAME_INDEX},
    {"the len is ([0-9]+) but the index is ([0-9]+)",
     .words = {"the index is {2}, and the length is {1}.", "인덱스가 {2}인데 길이는 {1}입니다."},
     BLAME_INDEX},
    {"index ([0-9]+) out of range for slice of length ([0-9]+)",
     .words = {"the index is {1}, and the length is {2}.", "인덱스가 {1}인데 길이는 {2}입니다."},
     BLAME_INDEX},
    {"divide by zero|divisor of zero", .words = {"the divisor is 0.", "나누는 수가 0입니다."}},
    {"ParseIntError \\{ kind: (Pos|Neg)Overflow",
     .words = {"a number does not fit the type that it is read as.",
               "값이 읽으려는 자료형의 범위를 넘습니다."},
     BLAME_OVERFLOW},
    {"Parse(Int|Float)Error",
     .words =
         {"the text is not one number of that type. It may be empty, or need trim().",
          "문자열이 그 자료형의 수 하나가 아닙니다. 비어 있거나 trim()이 필요할 수 있습니다."}},
    {"on a `None` value", .words = {"it unwraps None: there is no such value, or no next one.",
                                    "None을 unwrap합니다. 찾는 값이나 다음 값이 없습니다."}},
    {"no entry found for key", .words = {"there is no such key.", "그런 키가 없습니다."}},
    {"capacity overflow",
     .words = {"the size that it asks for is huge, as when a usize goes below 0.",
               "요청한 크기가 너무 큽니다. usize 값이 0보다 작아졌을 수 있습니다."}},
    {0},
};

/* A panic within the library names the library's line, and only a backtrace has the caller's. */
static const struct tracing tracing = {.run = "/usr/bin/env RUST_BACKTRACE=1 {build}/program",
                                       .causes = causes};

#define RUSTC "{tool} --edition=2021 -Ccodegen-units=1 {options} -o program {source}"

/* For a client's -O. */
static const struct retry retries[] = {
    {"-O and -C opt-level both provided", .without = "-Copt-level=2", .command = RUSTC},
    {0},
};

const struct toolchain rust_toolchain = {
    .id = "rust",
    .name = "Rust",
    .extensions = LIST(".rs"),
    .tools = LIST("rustc"),
    .package = "rustc",
    .judge0 =
        {{73, 108},
         .options =
             "-O|-g|-Copt-level=[0-3sz]|-C(overflow-checks|debug-assertions)(=(on|off|yes|no))?|-[AWD][a-z][-_a-z]*"},
    .editor = {"rust", "text/x-rustsrc", "^\\s*(pub\\s+)?fn\\s+main\\s*\\(|^use\\s+std::"},
    .compile = RUSTC,
    .retries = retries,
    .options = {[VARIANT_TIMED] = "-Awarnings -Copt-level=2 -Cstrip=symbols",
                [VARIANT_CUSTOM] = "-Copt-level=2 -Cstrip=symbols",
                [VARIANT_TRACED] = "-Awarnings -Copt-level=1 -Cdebuginfo=1"},
    .product = "program",
    .run = "{build}/program",
    .time = {.factor = 1},
    .memory = {1, .extra = 16},
    .wraps_at_bit = 31,
    .patterns = &patterns,
    .tracing = &tracing,
};
