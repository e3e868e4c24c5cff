#include "runner/tracing.h"

#include <stdlib.h>
#include <sys/param.h>

#include "base/buffer.h"

#define MARK "\ngavel: "

static int line_number(struct text digits)
{
    int64_t line = 0;

    return text_to_integer(digits, &line) && line > 0 && line < INT32_MAX ? (int)line : 0;
}

static void add_line(struct moment *moment, int line)
{
    if (line && moment->line_count < MOMENT_LINES)
        moment->lines[moment->line_count++] = line;
}

/* For each address, addr2line prints that, and then FILE:LINE for each call that is inlined there.
 */
static void add_lines_at(struct moment *moment, struct text *listing, const char *file)
{
    text_cut(listing, '\n');
    while (listing->size && !text_starts_with(*listing, "0x")) {
        struct text place = text_cut(listing, '\n');

        if (text_is(text_cut(&place, ':'), file))
            add_line(moment, line_number(text_cut(&place, ' ')));
    }
}

static struct text places_of(struct text moment_text)
{
    const char *start = moment_text.data + moment_text.size - 1;

    while (start[-1] != '\n')
        start--;

    struct text rest = text_between(start + strlen(MARK) - 1, moment_text.data + moment_text.size);
    text_cut(&rest, ' ');
    return text_trim(text_cut(&rest, '|'));
}

static void find_lines(struct work *work, struct build *build, struct moments moments)
{
    const char *locate = build->toolchain->tracing->locate;
    struct buffer addresses = buffer_start(work);
    struct text listing = TEXT("");

    for (int i = 0; i < moments.count; i++)
        for (struct text rest = places_of(moments.items[i].text), place;
             (place = text_cut(&rest, ' ')).size;)
            if (text_starts_with(place, "0x"))
                buffer_printf(&addresses, "%.*s\n", TEXT_ARG(place));
    if (addresses.size && locate &&
        !build_run_tool(work, build, locate, buffer_text(&addresses), &listing))
        listing = TEXT("");
    for (struct moment *moment = moments.items; moment != moments.items + moments.count; moment++) {
        for (struct text rest = places_of(moment->text), place;
             (place = text_cut(&rest, ' ')).size;) {
            if (text_starts_with(place, "0x"))
                add_lines_at(moment, &listing, build->saved_name);
            else
                add_line(moment, line_number(place));
        }
    }
}

static enum moment_kind kind_of(struct text line)
{
    static const char *const names[MOMENT_KINDS] = {"crash", "undefined", "sample", "place"};
    struct text name = text_cut(&line, ' ');
    enum moment_kind kind = 0;

    while (kind < MOMENT_KINDS && !text_is(name, names[kind]))
        kind++;
    return kind;
}

/* The end of standard error is kept apart from its start, and has the crash of a talkative program.
 */
static struct text all_errors(struct work *work, const struct result *result)
{
    struct buffer errors = buffer_start(work);

    buffer_add_text(&errors, result->errors_start);
    if (errors.size == RESULT_ERRORS_START) {
        buffer_add(&errors, "\n");
        buffer_add_text(&errors, result->errors);
    }
    return buffer_text(&errors);
}

struct moments tracing_read(struct work *work, struct build *build, const struct result *result)
{
    enum { MOST_BEFORE = 8000 };
    struct buffer items = buffer_start(work);
    struct text rest = all_errors(work, result);

    for (const char *at; rest.size && (at = memmem(rest.data, rest.size, MARK, strlen(MARK)));) {
        const char *start = at - MIN(at - rest.data, MOST_BEFORE);
        const char *line = at + strlen(MARK);
        const char *end = memchr(line, '\n', (size_t)(rest.data + rest.size - line));

        if (!end)
            break;

        struct moment moment = {kind_of(text_between(line, end)),
                                .text = text_between(start, end + 1)};
        if (moment.kind == MOMENT_UNDEFINED)
            moment.text = text_between(at, end + 1);
        if (moment.kind != MOMENT_KINDS)
            buffer_add_text(&items, BYTES_OF(moment));
        rest = text_between(end, rest.data + rest.size);
    }

    struct moments moments = {(int)(items.size / sizeof(struct moment)),
                              (struct moment *)items.data};
    find_lines(work, build, moments);
    return moments;
}
