/* Text that grows at its end, in a work's arena. A buffer that was started before a mark survives
 * rewinding to that mark, so it can collect results while scratch memory comes and goes. */
#ifndef GAVEL_BASE_BUFFER_H
#define GAVEL_BASE_BUFFER_H

#include <string.h>

#include "base/text.h"
#include "base/work.h"

struct buffer {
    char *data; /* not NUL-terminated; moves as the buffer grows */
    size_t size;
    size_t capacity;
    struct work *work;
};

struct buffer buffer_start(struct work *work);

/* A buffer that allocates nothing. The caller must know that `capacity` is enough. */
struct buffer buffer_over(char *storage, size_t capacity);

void buffer_grow(struct buffer *buffer, size_t extra);

/* Makes room for `extra` bytes and returns where they go. Add to `size` what you then write. */
static inline char *buffer_room(struct buffer *buffer, size_t extra)
{
    if (extra > buffer->capacity - buffer->size)
        buffer_grow(buffer, extra);
    return buffer->data + buffer->size;
}

static inline void buffer_add_char(struct buffer *buffer, char c)
{
    *buffer_room(buffer, 1) = c;
    buffer->size++;
}

static inline void buffer_add_text(struct buffer *buffer, struct text text)
{
    if (text.size)
        memcpy(buffer_room(buffer, text.size), text.data, text.size);
    buffer->size += text.size;
}

static inline void buffer_add(struct buffer *buffer, const char *string)
{
    buffer_add_text(buffer, (struct text){string, strlen(string)});
}

void buffer_add_integer(struct buffer *buffer, int64_t value);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

static inline struct text buffer_text(const struct buffer *buffer)
{
    return (struct text){buffer->data, buffer->size};
}

/* The contents as a C string, until the next change. */
const char *buffer_string(struct buffer *buffer);

/* Frees all of the work's memory but this buffer's contents. */
void buffer_keep_only(struct buffer *buffer);

/* A copy as a C string. */
char *text_to_string(struct work *work, struct text text);

/* "1,000,000". */
const char *with_commas(struct work *work, int64_t value);

/* A copy with `new` wherever the text has `old`. NULL stands for nothing. */
struct text text_replace(struct work *work, struct text text, const char *old, const char *new);

#endif
