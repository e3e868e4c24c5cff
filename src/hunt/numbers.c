#include "hunt/numbers.h"

#include "input/token.h"

int64_t numbers_largest(struct work *work, struct text text)
{
    int64_t largest = 0;

    for (struct text token; (token = token_next(work, &text)).size;) {
        int64_t value = 0;

        if (text_to_integer(token, &value) && value > largest && value <= INT64_MAX / 4)
            largest = value;
    }
    return largest;
}

struct text numbers_halve(struct work *work, struct text raw, int times)
{
    int64_t cap = times < 63 ? numbers_largest(work, raw) >> times : 0;
    struct buffer out = buffer_start(work);
    const char *copied = raw.data;

    for (struct text rest = raw, token; (token = token_next(work, &rest)).size;) {
        int64_t value = 0;

        if (!text_to_integer(token, &value) || value <= cap)
            continue;
        buffer_add_text(&out, text_between(copied, token.data));
        buffer_add_integer(&out, cap);
        copied = token.data + token.size;
    }
    buffer_add_text(&out, text_between(copied, raw.data + raw.size));
    return buffer_text(&out);
}
