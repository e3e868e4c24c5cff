/* How a runner answers its job: as the daemon would, but with leave to run programs. */
#include <stdio.h>

#include "api/api.h"
#include "folder/programs.h"
#include "runner/precompiled.h"

static void warn(const char *message)
{
    runner_send((struct runner_message){.status = RUNNER_WARNING}, text_from(message));
}

void api_answer_job(struct work *work, const struct runner_job *job, struct text serialised)
{
    const struct sandbox_policy sandbox = {job->scratch, .hides_sizes = job->hides_sizes};
    struct in_runner runner = {&sandbox, .deadline_ns = job->deadline_ns};
    struct catalogue catalogue = {
        {*job->problems ? job->problems : NULL,
         *job->include ? job->include : NULL,
         {job->cache, job->cache_size}},
        work,
        .may_run = true,
        .sandbox = &sandbox,
        .by_id_only = true,
        .warn = warn,
    };
    struct request request = request_deserialise(serialised);
    struct error_storage storage;
    struct work call;

    runner.request = &request;
    request.runner = &runner;
    request.catalogue = &catalogue;
    work_start(&call, &(struct work_limits){.memory = API_RUNNER_MEMORY});

    struct reply reply = api_call(&call, &request, &storage);
    struct runner_message message = {.status = reply.status,
                                     .labels = runner.labels,
                                     .wants_precompiled = precompiled_missed() != NULL};
    snprintf(message.content_type, sizeof message.content_type, "%s", reply.content_type);
    runner_send(message, reply.body);
    programs_stop(&catalogue);
}
