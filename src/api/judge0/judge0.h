/* Judge0's protocol without its transport: a translation onto submission/plain.h. Its messages are
 * English, as Judge0's are. docs/sites.md lists the differences.
 *
 *     routes.c       which request is which, and taking new submissions
 *     view.c         the replies about a submission
 *     facts.c        the replies about the server: languages, statuses, limits
 *     submission.c   the fields that a client gives: reading, checking and writing them
 *     judge.c        in a runner: from a submission to its result
 *
 * A submission and its result are each kept as a JSON object, with the members that Judge0 would
 * reply with under base64_encoded=true. */
#ifndef GAVEL_API_JUDGE0_JUDGE0_H
#define GAVEL_API_JUDGE0_JUDGE0_H

#include "api/api.h"
#include "results/results.h"

enum { JUDGE0_BATCH = 20 };

/* What a client wants to see of a submission. */
struct judge0_view {
    uint64_t fields;
    bool in_base64;
};

/* A submission whose client waits for the result. */
struct judge0_wait {
    char token[37]; /* empty if there is none */
    struct judge0_view view;
};

struct judge0_request {
    const struct request *request; /* for its query, its body and its limits */
    bool is_post;
    struct text path;      /* what follows /judge0 */
    struct text key;       /* empty if the server has none */
    struct text languages; /* the reply to GET /languages */
    int64_t queue_size;
    struct results *results;
    const struct judge0_wait *wait; /* if it has a token, the reply is that submission's result */
};

struct judge0_answer {
    struct reply reply;

    /* New submissions, which the caller must keep and queue before it sends the reply. Those of one
     * source are neighbours. */
    int count;
    struct record records[JUDGE0_BATCH];
    struct text job;         /* the body of an OPERATION_JUDGE0 */
    struct judge0_wait wait; /* if it has a token, ask again with this once the job is done */
};

void judge0_answer(struct work *work, const struct judge0_request *request,
                   struct judge0_answer *answer);

struct reply judge0_error(const struct fault *fault, struct error_storage *storage);

/* The result "Internal Error". */
struct text judge0_failure(struct work *work, const char *message);

#endif
