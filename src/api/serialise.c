/* A request as bytes, for a runner. That is the same binary, so the struct itself goes first, and
 * then the texts to which it points. */
#include "api/api.h"

enum { TEXTS = 6 };

static void list_texts(struct request *request, struct text *texts[TEXTS])
{
    texts[0] = &request->problem;
    texts[1] = &request->test;
    texts[2] = &request->query;
    texts[3] = &request->content_type;
    texts[4] = &request->body;
    texts[5] = &request->paused;
}

void request_serialise(struct buffer *out, const struct request *request)
{
    struct request copy = *request;
    struct text *texts[TEXTS];

    list_texts(&copy, texts);
    buffer_add_text(out, BYTES_OF(*request));
    for (int i = 0; i < TEXTS; i++)
        buffer_add_text(out, *texts[i]);
}

struct request request_deserialise(struct text serialised)
{
    struct request request;
    struct text *texts[TEXTS];
    const char *next = serialised.data + sizeof request;

    memcpy(&request, serialised.data, sizeof request);
    list_texts(&request, texts);
    for (int i = 0; i < TEXTS; next += texts[i++]->size)
        if (texts[i]->data)
            texts[i]->data = next;
    return request;
}
