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
    "{tool} -std=" standard " {options} -pipe -w -fmax-errors=10 -DONLINE_JUDGE -I. -o program "   \
    "{source} hosts/runtime.c -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=tmpfile,--wrap=tmpfile64 -lm"

/* Shifting a bit into the sign is undefined by the letter, but GCC promises what it does. */
#define GCC_CHECKS                                                                                 \
    "-fsanitize=undefined,float-cast-overflow,bounds-strict -fno-sanitize=shift-base -fsanitize-undefined-trap-on-error -D_GLIBCXX_ASSERTIONS"

#define GCC_OPTIONS                                                                                \
    {                                                                                              \
        [VARIANT_TIMED] = "-O2 -s -static", [VARIANT_QUICK] = "-O0 -s -static",                    \
        [VARIANT_CHECKED] = "-O1 -s -static " GCC_CHECKS                                           \
    }

extern const struct patterns gcc_patterns;

void gcc_explain(struct work *work, struct text messages, struct notes *notes);

#endif
