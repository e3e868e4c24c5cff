/* The OpenAPI document: openapi.json, with what only the code knows in place of each "@blank@". */
#include <ctype.h>

#include "api/operations.h"
#include "base/asset.h"

/* "BabySharkInput" */
static const char *schema_name(struct work *work, const struct problem *problem, const char *kind)
{
    struct buffer name = buffer_start(work);

    for (struct text rest = text_from(problem->id); rest.size;) {
        struct text word = text_cut(&rest, '-');

        buffer_add_char(&name, (char)toupper(word.data[0]));
        buffer_add_text(&name, text_after(word, 1));
    }
    buffer_add(&name, kind);
    return buffer_string(&name);
}

static void write_problem_schemas(struct buffer *out)
{
    for (const struct problem *const *problem = problems; *problem; problem++) {
        input_write_schema(out, schema_name(out->work, *problem, "Input"),
                           (*problem)->builtin->format);
        write_answer_schema(out, schema_name(out->work, *problem, "Answer"), *problem);
    }
}

static void write_references(struct buffer *out, const char *kind)
{
    json_array(out, NULL);
    for (const struct problem *const *problem = problems; *problem; problem++) {
        const char *name = schema_name(out->work, *problem, kind);

        json_object(out, NULL);
        json_string(out, "$ref", work_printf(out->work, "#/components/schemas/%s", name));
        json_object_end(out);
    }
    json_array_end(out);
}

static void write_inputs(struct buffer *out)
{
    write_references(out, "Input");
}

static void write_answers(struct buffer *out)
{
    write_references(out, "Answer");
}

static void write_problem_ids(struct buffer *out)
{
    json_array(out, NULL);
    for (const struct problem *const *problem = problems; *problem; problem++)
        json_string(out, NULL, (*problem)->id);
    json_array_end(out);
}

static void write_sizes(struct buffer *out)
{
    json_array(out, NULL);
    for (enum size size = SIZE_TINY; size < SIZE_COUNT; size++)
        json_string(out, NULL, size_names[size]);
    json_array_end(out);
}

static void write_version(struct buffer *out)
{
    json_string(out, NULL, PACKAGE_VERSION);
}

/* Fills in the blank that starts `rest`, and returns its size. */
static size_t fill_blank(struct buffer *out, struct text rest)
{
    static const struct {
        const char *text;
        void (*write)(struct buffer *out);
    } blanks[] = {
        {"\"@problem_schemas@\": null", write_problem_schemas}, /* an object's first members */
        {"\"@inputs@\"", write_inputs},
        {"\"@answers@\"", write_answers},
        {"\"@problem_ids@\"", write_problem_ids},
        {"\"@sizes@\"", write_sizes},
        {"\"@version@\"", write_version},
    };

    for (size_t i = 0; i < COUNT_OF(blanks); i++) {
        if (text_starts_with(rest, blanks[i].text)) {
            blanks[i].write(out);
            return strlen(blanks[i].text);
        }
    }
    work_fail(out->work, FAULT_INTERNAL, "openapi.json has an unknown blank: %s",
              text_excerpt(rest).string);
}

/* Of the string that starts `json`, with its quotes. */
static size_t string_size(struct text json)
{
    size_t size = 1;

    while (json.data[size] != '"')
        size += json.data[size] == '\\' ? 2 : 1;
    return size + 1;
}

/* The layout is dropped, since base/json.h tells from the last byte whether a comma is due. */
void operation_openapi(struct call *call, struct buffer *out)
{
    struct text rest = asset_find(TEXT("src/api/openapi.json"))->contents;

    while (rest.size) {
        size_t size = rest.data[0] == '"' ? string_size(rest) : 1;

        if (rest.data[0] == '"' && rest.data[1] == '@')
            size = fill_blank(out, rest);
        else if (!isspace((unsigned char)rest.data[0]))
            buffer_add_text(out, (struct text){rest.data, size});
        rest = text_after(rest, size);
        work_tick(call->work, (int64_t)size);
    }
}
