/* What the one tokeniser, and the search for a repair, need to know of a language. There is no
 * parser: a guess that is wrong only makes an edit that fails. */
#ifndef GAVEL_LANGUAGES_SYNTAX_H
#define GAVEL_LANGUAGES_SYNTAX_H

#include <stdbool.h>

/* A list of words has a space before and after each. */
struct syntax {
    bool is_indented;    /* as Python is; otherwise the syntax is like C's */
    bool ends_at_line;   /* a statement needs no semicolon */
    bool has_directives; /* for a preprocessor */

    const char *keywords;
    const char *const *swaps; /* lists of words that are mistaken for one another; NULL ends them */
    const char *const *widenings; /* pairs of a word and its wider form, likewise; may be NULL */
    const char *wide_factor;      /* widens the product that it stands before; may be NULL */
    const char *equals;           /* the method that compares where == does not; may be NULL */
    const char *absolute;         /* the function */
    const char *huge;             /* a number for "infinity" */

    /* For a switched program (see repair/switched.h), these define `choice`, a function of a place.
     * They go before the first statement, and at the end. */
    const char *choice;
    const char *prelude;
    const char *postlude;

    /* A `switch` can give a value. That compiles faster than a chain of conditions. */
    bool has_switch_values;
};

#endif
