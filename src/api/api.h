/* The JSON API without its transport: a request in, a reply out. docs/api.md is the
 * contract. */
#ifndef GAVEL_API_API_H
#define GAVEL_API_API_H

#include "folder/catalogue.h"
#include "runner/runner.h"

enum operation {
    OPERATION_SOLVE,
    OPERATION_JUDGE,
    OPERATION_VALIDATE,
    OPERATION_TRACE,
    OPERATION_GENERATE,
    OPERATION_DIAGNOSE,
    OPERATION_BATCH,
    OPERATION_PROBLEMS,
    OPERATION_PROBLEM,
    OPERATION_TEST,
    OPERATION_HUNT,
    OPERATION_TESTS,
    OPERATION_MISTAKES,
    OPERATION_FILE,
    OPERATION_OPENAPI,
    OPERATION_SUBMIT,
    OPERATION_RUN,
    OPERATION_JUDGE0, /* these three only for a runner */
    OPERATION_LANGUAGES,
    OPERATION_PRECOMPILE,
};

/* The limits that no setting changes. See also input/document.h. */
enum {
    API_WORK_MEMORY = 128 * 1024 * 1024,
    API_RUNNER_MEMORY = 512 * 1024 * 1024,
    API_EARLY_REPORT_BYTES = 16 * 1024, /* of the texts in a line of progress */
    API_SOURCE_BYTES = 512 * 1024,
    API_BATCH_ITEMS = 100,
    API_BATCH_REPLY_BYTES = 48 * 1024 * 1024,
    API_DIAGNOSE_RUNS = 50,
    API_EXPECTED_BYTES = 4 * 1024,
    API_HINT_TIME_MS = 100,
    API_HUNT_DEFAULT_RUNS = 1000,
    API_HUNT_MAX_RUNS = 1000000,
    API_PROBLEMS_DEFAULT_COUNT = 100,
    API_PROBLEMS_MAX_COUNT = 1000,
    API_RUN_TESTS = 200,
    API_RUN_FEW_TESTS = 16,
    API_RUN_OUTPUT_BYTES =
        1024 * 1024, /* of each output in a reply, with no more tests than that */
    API_TEST_BYTES = 16 * 1024 * 1024,
    API_TESTS_DEFAULT_BYTES = 16 * 1024,
    API_TESTS_MAX_BYTES = 1024 * 1024,
    API_TRACE_DEFAULT_STEPS = 100,
    API_TRACE_MAX_STEPS = 1000,
    API_TRACE_PAGE_BYTES = 4 * 1024 * 1024,
};

/* What an operation has when it runs in a runner process, where it may start programs. */
struct in_runner {
    const struct sandbox_policy *sandbox;
    int64_t deadline_ns; /* when the runner will be stopped */
    const struct request *request;
    struct verdict_labels labels; /* set by the operation */
};

/* The greatest limits that a client may give a run. */
struct most_for_run {
    int32_t time_ms;
    int32_t memory_mb;
};

struct request {
    enum operation operation;
    struct text problem; /* these two are path segments, decoded */
    struct text test;
    struct text query; /* as it was sent, without the "?" */
    struct text content_type;
    struct text body;
    struct text paused;     /* for a runner: the state of a submission to go on with; else empty */
    enum language language; /* unless the `lang` option says otherwise */
    bool prefers_text;      /* Accept ranks text/plain strictly above JSON */
    struct most_for_run most;
    int first_item;              /* for OPERATION_JUDGE0: those before it in the body are done */
    struct in_runner *runner;    /* NULL outside a runner */
    struct catalogue *catalogue; /* NULL for the built-in problems alone */
};

/* The status of a reply that is not for the client: the request is sound, and a runner must answer
 * it. The body is the request, serialised. */
enum { API_FOR_RUNNER = 202 };

/* What the query's `lang` says, or else `fallback`. It reads nothing else and cannot fail, so that
 * any error can be in the right language. */
enum language query_language(struct text query, enum language fallback);

void request_serialise(struct buffer *out, const struct request *request);

/* The request's texts point into `serialised`. */
struct request request_deserialise(struct text serialised);

struct reply {
    int status;
    const char *content_type;
    struct text body;
    const struct problem *problem; /* NULL unless the request named a known one */
    enum fault_code fault;         /* FAULT_NONE for a 200 */
};

/* Where an error's body goes, so that running out of memory can always be reported. */
struct error_storage {
    char bytes[6 * (FAULT_DETAIL_SIZE + FAULT_POINTER_SIZE) + 320];
};

/* Answers a request, within the limits that `work` was started with. It never fails: a fault
 * becomes an error reply. The body lies in `storage`, or is all that the work still holds. */
struct reply api_call(struct work *work, const struct request *request,
                      struct error_storage *storage);

/* The same in a runner process, for a request that the daemon has serialised. */
runner_answer_fn api_answer_job;

/* An error reply (RFC 9457). */
struct reply api_error(const struct fault *fault, enum language language,
                       struct error_storage *storage);

#endif
