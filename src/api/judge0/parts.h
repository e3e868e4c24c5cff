/* What the files of this folder share. */
#ifndef GAVEL_API_JUDGE0_PARTS_H
#define GAVEL_API_JUDGE0_PARTS_H

#include "api/judge0/judge0.h"
#include "base/json.h"
#include "input/document.h"
#include "languages/toolchain.h"

/* submission.c */

enum judge0_field {
    FIELD_SOURCE,
    FIELD_LANGUAGE,
    FIELD_INPUT,
    FIELD_EXPECTED,
    FIELD_OPTIONS,
    FIELD_ARGUMENTS,
    FIELD_RUNS,
    FIELD_TIME,
    FIELD_EXTRA_TIME,
    FIELD_WALL_TIME,
    FIELD_MEMORY,
    FIELD_STACK,
    FIELD_THREADS,
    FIELD_TIME_EACH,
    FIELD_MEMORY_EACH,
    FIELD_FILE_SIZE,
    FIELD_REDIRECT,
    FIELD_CALLBACK,
    FIELD_FILES,
    FIELD_NETWORK,
    FIELDS,
};

struct field_rule {
    const char *name;
    enum field_kind { KIND_BYTES, KIND_STRING, KIND_INTEGER, KIND_DECIMAL, KIND_SWITCH } kind;
    double fallback;
    double least;
    double most;
    const char *refusal; /* for what we do not do */
};

/* The table lacks the bounds that depend on the server's settings. judge0_rule() fills them in. */
extern const struct field_rule judge0_fields[FIELDS];
struct field_rule judge0_rule(enum judge0_field field, struct most_for_run most);

/* Start from zero. */
struct judge0_submission {
    struct text texts[FIELDS]; /* as given, and then decoded; NULL data if not given */
    double numbers[FIELDS];
    const char *errors[FIELDS];
    const struct toolchain *toolchain;
    const char *options;   /* with one space between two; NULL if there are none */
    struct text arguments; /* a line for each */
};

/* Both pass over a name that is no field's. */
void judge0_set(struct judge0_submission *submission, struct text name, struct text value);
void judge0_set_members(struct work *work, struct judge0_submission *submission,
                        const cJSON *object);

/* Reads what was set. False if it has any errors. */
bool judge0_check(struct work *work, struct judge0_submission *submission, bool in_base64,
                  struct most_for_run most);

/* Whether one compiled program serves both. */
bool judge0_share_program(const struct judge0_submission *a, const struct judge0_submission *b);

void judge0_write_fields(struct buffer *out, const struct judge0_submission *submission);

/* view.c */

/* Reads the option `fields`. */
uint64_t judge0_read_fields(struct work *work, struct text list);

enum showing { SHOWING_DONE, SHOWING_UNKNOWN, SHOWING_NOT_TEXT };
enum showing judge0_show(struct buffer *out, const struct judge0_request *request,
                         struct text token, struct judge0_view view);

/* values.c */

/* Gives NULL data if the text is not base64. */
struct text base64_read(struct work *work, struct text text);

/* In lines of 60 characters, or null for NULL data. */
void json_base64(struct buffer *out, const char *key, struct text bytes);

/* "5.0". Judge0 writes a decimal as a string. */
const char *decimal(struct work *work, double value);
void json_now(struct buffer *out, const char *key);

/* facts.c */

enum judge0_status {
    STATUS_QUEUED = 1,
    STATUS_PROCESSING,
    STATUS_ACCEPTED,
    STATUS_WRONG,
    STATUS_TOO_SLOW,
    STATUS_NOT_COMPILED,
    STATUS_SIGSEGV,
    STATUS_SIGXFSZ,
    STATUS_SIGFPE,
    STATUS_SIGABRT,
    STATUS_NOT_ZERO,
    STATUS_OTHER,
    STATUS_INTERNAL,
    STATUS_EXEC_FORMAT,
    STATUS_END,
};

void judge0_write_status(struct buffer *out, const char *key, int status);

/* The one that has this id, installed or not; or NULL. */
const struct toolchain *judge0_toolchain(double id);

/* The languages that are installed, as GET /languages lists them. */
const cJSON *judge0_installed(struct work *work, const struct judge0_request *request);

/* "C (GCC 12.2.0)", or NULL if it is not installed. */
const char *judge0_language_name(struct work *work, const cJSON *installed,
                                 const struct toolchain *toolchain);

/* Answers a GET of /NAME or /NAME/ITEM. False if there is no such thing. */
bool judge0_write_fact(struct buffer *out, const struct judge0_request *request, struct text name,
                       struct text item);

#endif
