#include "api/operations.h"

const struct operation_entry operations[] = {
    [OPERATION_SOLVE] = {operation_solve, TAKES_TO_SOLVE, true, FEATURE_SOLVE},
    [OPERATION_JUDGE] = {operation_judge, TAKES_TO_JUDGE, true, FEATURE_JUDGE},
    [OPERATION_VALIDATE] = {operation_validate, TAKES_TO_VALIDATE, true, FEATURE_VALIDATE},
    [OPERATION_TRACE] = {operation_trace,
                         TAKES_ALWAYS | TAKES_AN_INPUT | TAKES(FROM) | TAKES(COUNT) | TAKES(CASE) |
                             TAKES(MISTAKE) | TAKES(ROUND) | TAKES(ROW) | TAKES(COL) |
                             TAKES(PARTING),
                         true, FEATURE_TRACE},
    [OPERATION_GENERATE] = {operation_generate, TAKES_ALWAYS | TAKES(SEED) | TAKES(SIZE), true,
                            FEATURE_GENERATE},
    [OPERATION_DIAGNOSE] = {operation_diagnose, TAKES_ALWAYS | TAKES(RUNS), true, FEATURE_DIAGNOSE},
    [OPERATION_HUNT] = {operation_hunt,
                        TAKES_ALWAYS | TAKES(SEED) | TAKES(MAX_RUNS) | TAKES(STATE) |
                            TAKES(RESULTS) | TAKES(FINISH) | TAKES(NEXT_PHASE),
                        true, FEATURE_HUNT},
    [OPERATION_SUBMIT] = {operation_submit,
                          TAKES(LANG) | TAKES(SOURCE) | TAKES(LANGUAGE) | TAKES(SEED) |
                              TAKES(SECONDS) | TAKES(REPAIR) | TAKES(INPUT) | TAKES(TEST) |
                              TAKES(REFERENCE) | TAKES(REFERENCE_LANGUAGE),
                          true, FEATURE_SUBMIT},
    [OPERATION_RUN] = {operation_run,
                       TAKES_ALWAYS | TAKES(SOURCE) | TAKES(LANGUAGE) | TAKES(INPUT) |
                           TAKES(EXPECTED) | TAKES(TESTS) | TAKES(MEMORY_LIMIT) | TAKES(TOLERANCE),
                       false, FEATURE_NONE},
    [OPERATION_JUDGE0] = {operation_judge0, 0, false, FEATURE_NONE},
    [OPERATION_LANGUAGES] = {operation_languages, 0, false, FEATURE_NONE},
    [OPERATION_PRECOMPILE] = {operation_precompile, 0, false, FEATURE_NONE},
    [OPERATION_BATCH] = {operation_batch, TAKES_ALWAYS | TAKES(REQUESTS), false, FEATURE_NONE},
    [OPERATION_PROBLEMS] = {operation_problems,
                            TAKES_ALWAYS | TAKES(SEARCH) | TAKES(FROM) | TAKES(COUNT), false,
                            FEATURE_NONE},
    [OPERATION_PROBLEM] = {operation_problem, TAKES_ALWAYS, true, FEATURE_NONE},
    [OPERATION_TEST] = {operation_test, TAKES_ALWAYS, true, FEATURE_TESTS},
    [OPERATION_TESTS] = {operation_tests, TAKES_ALWAYS | TAKES(MAX_BYTES), true, FEATURE_TESTS},
    [OPERATION_FILE] = {operation_file, TAKES_ALWAYS, true, FEATURE_NONE},
    [OPERATION_MISTAKES] = {operation_mistakes, TAKES_ALWAYS, true, FEATURE_MISTAKES},
    [OPERATION_OPENAPI] = {operation_openapi, TAKES_ALWAYS, false, FEATURE_NONE},
};

struct answering {
    const struct request *request;
    struct call call;
    struct buffer out;
};

enum language query_language(struct text query, enum language fallback)
{
    while (query.size) {
        struct text value = text_cut(&query, '&');

        if (text_is(text_cut(&value, '='), "lang"))
            language_parse(value, &fallback);
    }
    return fallback;
}

static void read_call(struct work *work, void *context)
{
    struct answering *answering = context;

    (void)work;
    call_read(&answering->call, answering->request);
}

/* The body is read first, since it may say in which language to refuse. */
static void find_problem(struct work *work, struct answering *answering, enum feature feature)
{
    const struct request *request = answering->request;
    const struct problem *problem = catalogue_find(work, request->catalogue, request->problem);

    answering->call.problem = problem;
    if (problem && (problem_has(problem, feature) ||
                    (feature == FEATURE_SUBMIT && problem_has(problem, FEATURE_REFERENCE))))
        return;
    work_try_within(work, (struct work_budget){0}, read_call, answering);
    problem_require_feature(work, catalogue_require(work, request->catalogue, request->problem),
                            feature);
}

/* By its id, the runner finds the problem without reading any other. */
static void leave_to_runner(struct answering *answering)
{
    struct request request = *answering->request;

    if (answering->call.problem)
        request.problem = text_from(answering->call.problem->id);
    request_serialise(&answering->out, &request);
}

static void answer(struct work *work, void *context)
{
    struct answering *answering = context;
    const struct request *request = answering->request;
    const struct operation_entry *operation = &operations[request->operation];
    struct call *call = &answering->call;

    *call = (struct call){
        .work = work,
        .takes = operation->takes,
        .hint_ns = API_HINT_TIME_MS * NS_PER_MS,
        .prefers_text = request->prefers_text,
        .runner = request->runner,
        .most = request->most,
        .catalogue = request->catalogue,
        .test = request->test,
    };
    if (operation->needs_problem) {
        find_problem(work, answering, operation->feature);
        call->needs_runner = operation->feature && !call->problem->builtin && !call->runner;
    }
    if (!call->needs_runner)
        call_read(call, request);
    answering->out = buffer_start(work);
    if (!call->needs_runner)
        operation->run(call, &answering->out);
    if (call->needs_runner)
        leave_to_runner(answering);
    else if (!call->content_type)
        buffer_add_char(&answering->out, '\n');
    buffer_keep_only(&answering->out);
}

struct reply api_call(struct work *work, const struct request *request,
                      struct error_storage *storage)
{
    struct answering answering; /* not zeroed: answer() does that */
    struct reply reply = {.status = 200, .content_type = "application/json"};

    answering.request = request;
    work->language = query_language(request->query, request->language);
    if (work_try(work, answer, &answering)) {
        reply.body = buffer_text(&answering.out);
        if (answering.call.needs_runner)
            reply.status = API_FOR_RUNNER;
        if (answering.call.content_type)
            reply.content_type = answering.call.content_type;
    } else {
        work_end(work);
        if (request->runner && fault_status(work->fault.code) >= 500)
            request->catalogue->warn(work->fault.detail);
        if (request->catalogue)
            catalogue_hide_paths(request->catalogue, &work->fault);
        reply = api_error(&work->fault, work->language, storage);
    }
    reply.problem = answering.call.problem;
    return reply;
}
