/* Why a piece of work stopped, and where in the input. */
#ifndef GAVEL_BASE_FAULT_H
#define GAVEL_BASE_FAULT_H

#include <stdarg.h>
#include <stdbool.h>

#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))

enum fault_code {
    FAULT_NONE,
    FAULT_MALFORMED_REQUEST,
    FAULT_UNAUTHORIZED,
    FAULT_FORBIDDEN,
    FAULT_NOT_ENABLED,
    FAULT_UNKNOWN_PROBLEM,
    FAULT_NOT_FOUND,
    FAULT_METHOD_NOT_ALLOWED,
    FAULT_TOO_LARGE,
    FAULT_HEAD_TOO_LARGE,
    FAULT_UNSUPPORTED_ENCODING,
    FAULT_INVALID_INPUT,
    FAULT_UNSUPPORTED_LANGUAGE,
    FAULT_NOT_SUPPORTED,
    FAULT_BROKEN_PROBLEM,
    FAULT_BAD_REFERENCE,
    FAULT_TIME_LIMIT,
    FAULT_MEMORY_LIMIT,
    FAULT_RATE_LIMITED,
    FAULT_OVERLOADED,
    FAULT_INTERNAL,
    FAULT_INTERRUPTED, /* see runner/interrupt.h */
    /* These two never reach a user: whoever set the limit catches them. */
    FAULT_NOT_QUICK, /* a quick attempt ran out of time or memory; see struct work_limits */
    FAULT_STOPPED,   /* a task ran out of ticks, or gave up; see work_try_within() */
};

enum { FAULT_DETAIL_SIZE = 640, FAULT_POINTER_SIZE = 192 };

struct fault {
    enum fault_code code;
    int line; /* from 1; 0 if the fault has no place in a text */
    int column;
    const char *file; /* the name of the problem's file that is to blame, or NULL */
    int reason;       /* where in the detail the part about that file starts */
    bool has_pointer;
    char pointer[FAULT_POINTER_SIZE]; /* RFC 6901; the empty string is the whole document */
    char detail[FAULT_DETAIL_SIZE];   /* for a learner; starts with the place, if there is one */
};

/* Adds to the end of the detail. What does not fit is dropped, in whole characters. */
void fault_add(struct fault *fault, const char *format, ...) PRINTF_LIKE(2, 3);
void fault_add_list(struct fault *fault, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

#endif
