#include "languages/gcc.h"
#include "languages/scan.h"

/* Most compile errors are a slip that no later standard mends: bad syntax, or a short name that was
 * never declared. Each name that C++20 and C++23 add is below, or has an underscore. */
static bool is_wrong_in_any_standard(struct work *work, struct text code, struct text messages)
{
    const char *first = scan_find(work, messages, "error: [^\n]*");

    return scan_find(work, text_from(first), "^error: (expected |[^ _]+ was not declared)") &&
           !scan_find(
               work, code,
               "<=>|co_(await|yield|return)|\\b(concept|requires|consteval|constinit|chrono|copyable|movable|swappable|semiregular|ranges|views|span|mdspan|format|print|println|"
               "numbers|ssize|popcount|rotl|rotr|byteswap|endian|midpoint|lerp|erase|identity|unreachable|expected|unexpected|"
               "generator|jthread|barrier|latch|integral|regular|invocable|predicate|sortable|spanstream|osyncstream)\\b");
}

static const struct retry retries[] = {
    GCC_RETRY_WITHOUT_STATIC,
    /* Such as a global named size, which C++17 took. */
    {"is ambiguous", "-std=gnu++14", .standard = "C++14"},
    {"error", "-std=gnu++2b", .standard = "C++23", .is_hopeless = is_wrong_in_any_standard},
    {"error", "-std=gnu++20 -fsyntax-only", .standard = "C++20", .after = "C++23"},
    {0},
};

const struct toolchain cpp_toolchain = {
    GCC_TOOLCHAIN,
    .id = "cpp",
    .name = "C++",
    .extensions = LIST(".cpp", ".cc", ".cxx", ".c++", ".C"),
    .tools = LIST("g++"),
    .package = "g++",
    .judge0 = {{54, 52, 53, 76, 105}, "GCC", GCC_HARMLESS_OPTIONS},
    .editor = {"clike", "text/x-c++src", NULL},
    .compile = GCC_COMPILE("gnu++17"),
    .retries = retries,
    .header = "bits/stdc++.h",
    .precompile = "{tool} -std=gnu++17 {options} -x c++-header -o precompiled header.h",
};
