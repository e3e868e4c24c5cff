#include "http/progress_lines.h"

#include <stdlib.h>
#include <string.h>

void progress_lines_add(struct progress_lines *lines, struct text line, bool is_urgent)
{
    enum { MOST_WAITING = 4096 };

    pthread_mutex_lock(&lines->lock);

    char *bytes = is_urgent || lines->size < MOST_WAITING
                      ? realloc(lines->bytes, lines->size + line.size)
                      : NULL;
    if (bytes) {
        memcpy(bytes + lines->size, line.data, line.size);
        lines->bytes = bytes;
        lines->size += line.size;
    }
    pthread_mutex_unlock(&lines->lock);
}

size_t progress_lines_take(struct progress_lines *lines, char *to, size_t room)
{
    pthread_mutex_lock(&lines->lock);

    size_t size = lines->size < room ? lines->size : room;
    if (size) {
        memcpy(to, lines->bytes, size);
        lines->size -= size;
        memmove(lines->bytes, lines->bytes + size, lines->size);
    }
    pthread_mutex_unlock(&lines->lock);
    return size;
}
