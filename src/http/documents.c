#include "http/documents.h"

#include <stdlib.h>
#include <string.h>

struct fixed_document {
    struct fixed_document *next;
    const struct route *route;
    enum language language;
    struct reply reply;
    char body[];
};

/* Any other query is left to the operation, which may find fault with it. */
static bool names_only_a_language(struct text query)
{
    return !query.size || text_is(query, "lang=en") || text_is(query, "lang=ko");
}

/* Without the memory to keep it, the reply is still sent. */
static void keep(struct exchange *exchange)
{
    struct text body = exchange->reply.body;
    struct fixed_document *document = malloc(sizeof *document + body.size);

    if (!document)
        return;
    *document = (struct fixed_document){exchange->server->documents, exchange->route,
                                        exchange_language(exchange), exchange->reply};
    document->reply.body.data = memcpy(document->body, body.data, body.size);
    exchange->server->documents = document;
}

bool documents_serve(struct exchange *exchange)
{
    const struct request *request = &exchange->request;

    if (!exchange->route->fixed || !names_only_a_language(request->query))
        return false;

    const struct problem *problem = problem_find(request->problem);
    if (!problem && request->operation != OPERATION_OPENAPI &&
        exchange->server->settings.folders.problems)
        return false; /* the folders change, and there may be thousands */

    enum language language = exchange_language(exchange);
    for (const struct fixed_document *at = exchange->server->documents; at; at = at->next) {
        if (at->route == exchange->route && at->reply.problem == problem &&
            at->language == language) {
            exchange->reply = at->reply;
            return true;
        }
    }
    work_start(&exchange->work, NULL);
    exchange->reply = api_call(&exchange->work, request, &exchange->error);
    if (!exchange->reply.fault)
        keep(exchange);
    return true;
}

void documents_free(struct server *server)
{
    for (struct fixed_document *at = server->documents, *next; at; at = next) {
        next = at->next;
        free(at);
    }
    server->documents = NULL;
}
