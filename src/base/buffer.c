#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 256, WORTH_TRIMMING = 64 * 1024 };

static void resize(struct buffer *buffer, size_t capacity)
{
    char *data = arena_resize(&buffer->work->arena, buffer->data, capacity);

    if (!data)
        work_fail_for_memory(buffer->work);
    buffer->data = data;
    buffer->capacity = capacity;
}

struct buffer buffer_start(struct work *work)
{
    struct buffer buffer = {.work = work};

    resize(&buffer, FIRST_CAPACITY);
    return buffer;
}

struct buffer buffer_over(char *storage, size_t capacity)
{
    return (struct buffer){.data = storage, .capacity = capacity};
}

void buffer_grow(struct buffer *buffer, size_t extra)
{
    /* Spare room counts against the memory limits, so large buffers grow in smaller strides. */
    size_t needed = buffer->size + extra;
    size_t spare = needed < WORTH_TRIMMING ? needed : needed / 8;

    if (!buffer->work)
        abort();
    resize(buffer, needed + spare);
}

void buffer_add_integer(struct buffer *buffer, int64_t value)
{
    char digits[20];
    char *first = digits + sizeof digits;
    uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;

    do {
        *--first = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude);
    if (value < 0)
        *--first = '-';
    buffer_add_text(buffer, text_between(first, digits + sizeof digits));
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    size_t size = 0;

    for (bool fits = false; !fits;) {
        char *end = buffer_room(buffer, size + 1);
        size_t room = buffer->capacity - buffer->size;
        va_list arguments;

        va_start(arguments, format);
        size = (size_t)vsnprintf(end, room, format, arguments);
        va_end(arguments);
        fits = size < room;
    }
    buffer->size += size;
}

const char *buffer_string(struct buffer *buffer)
{
    *buffer_room(buffer, 1) = '\0';
    return buffer->data;
}

void buffer_keep_only(struct buffer *buffer)
{
    arena_keep_only(&buffer->work->arena, buffer->data);
    if (buffer->capacity - buffer->size > WORTH_TRIMMING)
        resize(buffer, buffer->size);
}

struct text text_replace(struct work *work, struct text text, const char *old, const char *new)
{
    struct buffer out = buffer_start(work);

    for (const char *at; text.size && (at = memmem(text.data, text.size, old, strlen(old)));) {
        buffer_add_text(&out, text_between(text.data, at));
        buffer_add_text(&out, text_from(new));
        text = text_between(at + strlen(old), text.data + text.size);
    }
    buffer_add_text(&out, text);
    return out.size ? buffer_text(&out) : TEXT("");
}

char *text_to_string(struct work *work, struct text text)
{
    return work_printf(work, "%.*s", TEXT_ARG(text));
}

const char *with_commas(struct work *work, int64_t value)
{
    if (value > -1000 && value < 1000)
        return work_printf(work, "%d", (int)value);
    return work_printf(work, "%s,%03d", with_commas(work, value / 1000),
                       (int)(value < 0 ? -(value % 1000) : value % 1000));
}
