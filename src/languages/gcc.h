/* What C and C++ share. */
#ifndef GAVEL_LANGUAGES_GCC_H
#define GAVEL_LANGUAGES_GCC_H

#include "languages/toolchain.h"

/* A static program starts in less than half the time. Not every system has the libraries for it. */
#define GCC_RETRY_WITHOUT_STATIC                                                                   \
    {                                                                                              \
        "cannot find -l", .without = "-static"                                                     \
    }

#define GCC_COMPILE(standard)                                                                      \
    "{tool} -std=" standard                                                                        \
    " -fmax-errors=10 {options} -pipe -DONLINE_JUDGE {judge} -I. -o program "                      \
    "{source} {tracer} hosts/runtime.c -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=tmpfile,--wrap=tmpfile64 -lm"

/* Shifting a bit into the sign is undefined by the letter, but GCC promises what it does. */
#define GCC_CHECKS                                                                                 \
    "-fsanitize=undefined,float-cast-overflow,bounds-strict -fno-sanitize=shift-base -fno-sanitize=vptr,alignment,nonnull-attribute -D_GLIBCXX_ASSERTIONS"

#define GCC_TERSE "-fno-diagnostics-show-caret -fno-diagnostics-show-option "

/* A precompiled header suits -Og, and does not suit -O0. */
#define GCC_OPTIONS                                                                                                 \
    {                                                                                                               \
        [VARIANT_TIMED] = "-w -O2 -s -static", [VARIANT_CUSTOM] = "-O2 -s -static",                                 \
        [VARIANT_QUICK] = "-w -O0 -s -static",                                                                      \
        [VARIANT_CHECKED] = ("-w -O1 -s -static -fsanitize-undefined-trap-on-error " GCC_CHECKS),                   \
        [VARIANT_TRACED] =                                                                                          \
            (GCC_TERSE                                                                                              \
             "-O0 -g1 -no-pie -fstack-clash-protection -Wreturn-type -Wuninitialized -Wformat -Wmain " GCC_CHECKS), \
        [VARIANT_SAMPLED] = "-w -O2 -g1 -no-pie -DSAMPLED",                                                         \
        [VARIANT_SWITCHED] = (GCC_TERSE "-w -Og -s -static -fmax-errors=0")                                         \
    }

/* None of these names a file, or passes an option on to another tool, as -Wl,... would. */
#define GCC_HARMLESS_OPTIONS                                                                       \
    "-O([0-3sg]|fast)?|--?std=(c|gnu)(\\+\\+)?[0-9][0-9a-z]|-W[a-z][-+=a-z0-9]+|-w|-pedantic(-errors)?|-g[0-3]?|-lm|-l?pthread|-static|-s|-pipe|-f(wrapv|permissive|no-strict-aliasing)|-[DU][A-Za-z_][A-Za-z0-9_]*(=[-A-Za-z0-9_.]*)?"

#define GCC_TOOLCHAIN                                                                              \
    .helper = "runtime.c", .options = GCC_OPTIONS, .for_many_runs = "-static",                     \
    .on_baekjoon = "-DBOJ", .explain = gcc_explain, .product = "program",                          \
    .run = "{build}/program", .time.factor = 1, .memory.factor = 1, .wraps_at_bit = 32,            \
    .patterns = &gcc_patterns, .tracing = &gcc_tracing, .syntax = &gcc_syntax

extern const struct tracing gcc_tracing;
extern const struct syntax gcc_syntax;
extern const struct patterns gcc_patterns;

void gcc_explain(struct work *work, struct text messages, struct notes *notes);

#endif
