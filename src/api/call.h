/* A request being answered: its parameters, wherever they came from, and the input they name. */
#ifndef GAVEL_API_CALL_H
#define GAVEL_API_CALL_H

#include "api/api.h"
#include "input/document.h"
#include "judge/generate.h"
#include "judge/result.h"

enum param {
    PARAM_INPUT,
    PARAM_OUTPUT,
    PARAM_TEST,
    PARAM_SEED,
    PARAM_SIZE,
    PARAM_FORMAT,
    PARAM_LANG,
    PARAM_TIME_LIMIT,
    PARAM_FIELDS,
    PARAM_STRICT,
    PARAM_FROM,
    PARAM_COUNT,
    PARAM_CASE,
    PARAM_MISTAKE,
    PARAM_RUNS,
    PARAM_REQUESTS,
    PARAM_OP,
    PARAM_PROBLEM,
    PARAM_MAX_BYTES,
    PARAM_MAX_RUNS,
    PARAM_STATE,
    PARAM_RESULTS,
    PARAM_FINISH,
    PARAM_NEXT_PHASE,
    PARAM_VERDICT,
    PARAM_STDERR,
    PARAM_TIME,
    PARAM_SOURCE,
    PARAM_LANGUAGE,
    PARAM_SECONDS,
    PARAM_ROUND,
    PARAM_ROW,
    PARAM_COL,
    PARAM_PARTING,
    PARAM_SEARCH,
    PARAM_REPAIR,
    PARAM_EXPECTED,
    PARAM_TESTS,
    PARAM_MEMORY_LIMIT,
    PARAM_TOLERANCE,
    PARAM_REFERENCE,
    PARAM_REFERENCE_LANGUAGE,
    PARAM_KINDS,
};

#define TAKES(param) (UINT64_C(1) << PARAM_##param)
#define TAKES_AN_INPUT (TAKES(INPUT) | TAKES(TEST) | TAKES(SEED) | TAKES(SIZE) | TAKES(FORMAT))
#define TAKES_A_RESULT (TAKES(OUTPUT) | TAKES(VERDICT) | TAKES(STDERR) | TAKES(TIME))

/* The command line's flags count as a query, and its file as a body. */
enum origin { FROM_NOWHERE, FROM_QUERY, FROM_BODY };

struct value {
    enum origin origin;
    struct text text;      /* a string, or how a number or a boolean is written */
    const cJSON *json;     /* if it came as JSON */
    struct text file_name; /* if it was uploaded; else empty */
};

struct call {
    struct work *work;
    const struct problem *problem;
    uint64_t takes;      /* the parameters that the operation allows */
    const cJSON *root;   /* what error pointers start from */
    int64_t hint_ns;     /* for finding a wrong output's hints */
    int64_t start_ns;    /* of the work's time, spent before this call */
    bool form_typed_raw; /* raw text labelled as a form, so probably from curl */
    bool prefers_text;
    const char *content_type; /* set by an operation whose reply is not JSON */
    bool needs_runner;        /* set by an operation that leaves its reply to one */
    struct in_runner *runner; /* these four as in the request */
    struct most_for_run most;
    struct catalogue *catalogue;
    struct text test;
    struct value values[PARAM_KINDS];
};

/* A call that runs a program on tests of its own takes its texts byte for byte, and its
 * `time_limit_ms` is the program's. */
static inline bool call_is_plain(const struct call *call)
{
    return call->takes & TAKES(EXPECTED);
}

/* params.c. All of these fail with FAULT_MALFORMED_REQUEST on a bad name, value or conflict. */

/* PARAM_KINDS if there is none of that name. */
enum param param_find(struct text name);

void call_set(struct call *call, struct text name, struct value value);
void call_set_members(struct call *call, const cJSON *object);
noreturn void call_reject(const struct call *call, enum param param, const char *rule);

/* The members of an object in one of the call's arrays, as the parameters of a call of their own.
 */
struct call call_within(const struct call *call, const cJSON *item, uint64_t takes);

/* Passes on a fault that such a call met, and says which item it was. */
noreturn void call_blame_item(const struct call *call, const cJSON *item);

static inline bool call_has(const struct call *call, enum param param)
{
    return call->values[param].origin != FROM_NOWHERE;
}

/* These return `fallback` for a parameter that was not given. */
int64_t call_integer(const struct call *call, enum param param, int64_t min, int64_t max,
                     int64_t fallback);
int call_choice(const struct call *call, enum param param, const char *const *words, int count,
                int fallback);
bool call_switch(const struct call *call, enum param param);

/* These fail for one that was not. */
struct text call_string(const struct call *call, enum param param);
const cJSON *call_array(const struct call *call, enum param param, int most);

/* Puts `lang` and `time_limit_ms` into force. */
void call_apply_options(struct call *call);

/* body.c */

/* Gathers the parameters from the query and the body, whichever form that has. */
void call_read(struct call *call, const struct request *request);

/* The second half of that, for a caller that has set the options itself. */
void call_read_body(struct call *call, struct text content_type, struct text body);

/* What the `format` option says. */
enum form { FORM_RAW, FORM_JSON, FORM_EITHER };
enum form call_form(const struct call *call);

/* Whether decoded text is to be read as JSON. */
bool form_is_json(struct work *work, enum form form, struct text text);

/* call_input.c */

/* Reads and solves the input that `input`, `test`, or `seed` and `size` name. */
struct solved call_solve(struct call *call);

/* The same, but a problem that has a validator of its own is not asked for the answer. */
struct solved call_check(struct call *call);

/* Like call_solve(), with the input laid out as a program gets it. */
const struct solved *call_solve_for_program(struct call *call);

/* The input as a program gets it. */
struct text solved_layout(struct work *work, const struct solved *solved);

uint32_t call_seed(const struct call *call); /* random if there is none */
enum size call_size(const struct call *call);

/* The run of a program that `output`, `verdict`, `stderr` and `time_ms` describe. */
struct result call_result(const struct call *call);

#endif
