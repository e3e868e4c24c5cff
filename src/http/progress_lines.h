/* The lines of a streamed reply that are not yet sent. One thread adds them, and another takes
 * them. */
#ifndef GAVEL_HTTP_PROGRESS_LINES_H
#define GAVEL_HTTP_PROGRESS_LINES_H

#include <pthread.h>

#include "base/text.h"

/* Start from zero but for the lock, and free `bytes` in the end. */
struct progress_lines {
    pthread_mutex_t lock;
    char *bytes;
    size_t size;
};

/* A client that reads too slowly misses some lines, but none that is urgent. Those are few. */
void progress_lines_add(struct progress_lines *lines, struct text line, bool is_urgent);

/* Returns how many bytes it has moved. */
size_t progress_lines_take(struct progress_lines *lines, char *to, size_t room);

#endif
