/* Bytes, decimals and times, as Judge0 writes them. */
#include <nettle/base64.h>
#include <sys/param.h>
#include <time.h>

#include "api/judge0/parts.h"

struct text base64_read(struct work *work, struct text text)
{
    uint8_t *bytes = work_alloc_raw(work, BASE64_DECODE_LENGTH(text.size) + 1, 1);
    struct base64_decode_ctx state;
    size_t size = 0;

    base64_decode_init(&state);
    if (!base64_decode_update(&state, &size, bytes, text.size, text.data))
        return (struct text){0};
    return (struct text){(const char *)bytes, size};
}

void json_base64(struct buffer *out, const char *key, struct text bytes)
{
    enum { LINE = 45 };

    if (!bytes.data) {
        json_null(out, key);
        return;
    }
    json_key(out, key);
    buffer_add_char(out, '"');
    for (size_t at = 0; at < bytes.size; at += LINE) {
        size_t size = MIN(bytes.size - at, LINE);

        base64_encode_raw(buffer_room(out, BASE64_ENCODE_RAW_LENGTH(size)), size,
                          (const uint8_t *)bytes.data + at);
        out->size += BASE64_ENCODE_RAW_LENGTH(size);
        buffer_add(out, "\\n");
    }
    buffer_add_char(out, '"');
}

const char *decimal(struct work *work, double value)
{
    char *digits = work_printf(work, "%.3f", value);

    for (char *last = digits + strlen(digits) - 1; *last == '0' && last[-1] != '.'; last--)
        *last = '\0';
    return digits;
}

void json_now(struct buffer *out, const char *key)
{
    struct timespec now;
    struct tm parts;
    char seconds[32];

    clock_gettime(CLOCK_REALTIME, &now);
    strftime(seconds, sizeof seconds, "%FT%T", gmtime_r(&now.tv_sec, &parts));
    json_string(out, key,
                work_printf(out->work, "%s.%03dZ", seconds, (int)(now.tv_nsec / NS_PER_MS)));
}
