#include "folder/metadata.h"

#include <errno.h>
#include <string.h>
#include <yaml.h>

const struct metadata metadata_defaults = {.time_limit_ms = 2000, .memory_limit_mb = 256};

static noreturn void reject(struct work *work, yaml_mark_t where, const char *why)
{
    work_fail(work, FAULT_BROKEN_PROBLEM,
              SAY(work->language, "metadata.yaml, line %zu: %s", "metadata.yaml %zu번째 줄: %s"),
              where.line + 1, why);
}

struct field {
    struct work *work;
    struct text key;
    const yaml_node_t *value;
};

static struct text text_of(const yaml_node_t *node)
{
    if (node->type != YAML_SCALAR_NODE)
        return TEXT("");
    return (struct text){(const char *)node->data.scalar.value, node->data.scalar.length};
}

/* Keeps the start of the first line. */
static void read_text(const struct field *field, char *to, size_t room)
{
    struct text text = text_of(field->value);
    size_t used = 0;

    if (field->value->type != YAML_SCALAR_NODE)
        reject(field->work, field->value->start_mark,
               work_printf(field->work,
                           SAY(field->work->language, "%.*s must be text; put it in quotes",
                               "%.*s 값은 글이어야 합니다. 따옴표로 감싸세요"),
                           TEXT_ARG(field->key)));
    for (size_t size; used < text.size && (size = text_printable_size(text_after(text, used))) &&
                      used + size < room;)
        used += size;
    memcpy(to, text.data, used);
    to[used] = '\0';
}

/* 0 stands for a limit that is not known. */
static void read_limit(const struct field *field, int most, int *limit)
{
    int64_t value;

    if (!text_to_integer(text_of(field->value), &value) || value < 0 || value > most)
        reject(field->work, field->value->start_mark,
               work_printf(field->work,
                           SAY(field->work->language,
                               "%.*s must be an integer from 0 to %d, found '%s'",
                               "%.*s 값은 0 이상 %d 이하의 정수여야 하는데 '%s'입니다"),
                           TEXT_ARG(field->key), most, text_excerpt(text_of(field->value)).string));
    if (value)
        *limit = (int)value;
}

static void read_field(const struct field *field, struct metadata *metadata)
{
    enum { HOUR_MS = 3600 * 1000, MOST_MB = 16 * 1024 };

    if (text_is(field->key, "title"))
        read_text(field, metadata->title, sizeof metadata->title);
    else if (text_is(field->key, "externalLink"))
        read_text(field, metadata->link, sizeof metadata->link);
    else if (text_is(field->key, "timeLimitMs"))
        read_limit(field, HOUR_MS, &metadata->time_limit_ms);
    else if (text_is(field->key, "memoryLimitMb"))
        read_limit(field, MOST_MB, &metadata->memory_limit_mb);
    else if (text_is(field->key, "outputOnly"))
        metadata->output_only = text_is_nocase(text_of(field->value), "true");
}

struct reading {
    yaml_parser_t parser;
    yaml_document_t document;
    struct metadata *metadata;
};

static void read_document(struct work *work, void *context)
{
    struct reading *reading = context;
    yaml_document_t *document = &reading->document;

    if (!yaml_parser_load(&reading->parser, document))
        reject(work, reading->parser.problem_mark,
               work_printf(work,
                           SAY(work->language, "%s; put a value that has punctuation in quotes",
                               "%s. 문장 부호가 든 값은 따옴표로 감싸세요"),
                           reading->parser.problem ? reading->parser.problem : strerror(ENOMEM)));

    const yaml_node_t *root = yaml_document_get_root_node(document);
    if (!root)
        return;
    if (root->type != YAML_MAPPING_NODE)
        reject(work, root->start_mark,
               SAY(work->language, "expected lines such as \"title: Sums\"",
                   "\"title: 합 구하기\" 같은 줄이 와야 합니다"));
    for (const yaml_node_pair_t *pair = root->data.mapping.pairs.start;
         pair != root->data.mapping.pairs.top; pair++)
        read_field(&(struct field){work, text_of(yaml_document_get_node(document, pair->key)),
                                   yaml_document_get_node(document, pair->value)},
                   reading->metadata);
}

/* libyaml's time grows with the square of the depth. It reports any other fault later. */
static void require_shallow(struct work *work, struct text yaml)
{
    enum { MOST_DEPTH = 32 };
    yaml_parser_t parser;
    yaml_event_t event = {0};
    yaml_mark_t where = {0};
    int depth = 0;

    if (!yaml_parser_initialize(&parser))
        work_fail_for_memory(work);
    yaml_parser_set_input_string(&parser, (const unsigned char *)yaml.data, yaml.size);
    for (bool goes_on = true; goes_on && depth <= MOST_DEPTH && yaml_parser_parse(&parser, &event);
         yaml_event_delete(&event)) {
        depth += event.type == YAML_SEQUENCE_START_EVENT || event.type == YAML_MAPPING_START_EVENT;
        depth -= event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT;
        where = event.start_mark;
        goes_on = event.type != YAML_STREAM_END_EVENT;
    }
    yaml_parser_delete(&parser);
    if (depth > MOST_DEPTH)
        reject(work, where,
               work_printf(work,
                           SAY(work->language, "lists and maps may be nested at most %d deep",
                               "목록과 맵은 %d겹까지만 중첩할 수 있습니다"),
                           MOST_DEPTH));
}

void metadata_read(struct work *work, struct text yaml, struct metadata *metadata)
{
    struct reading reading = {.metadata = metadata};

    require_shallow(work, yaml);
    if (!yaml_parser_initialize(&reading.parser))
        work_fail_for_memory(work);
    yaml_parser_set_input_string(&reading.parser, (const unsigned char *)yaml.data, yaml.size);

    bool read = work_try(work, read_document, &reading);
    yaml_document_delete(&reading.document);
    yaml_parser_delete(&reading.parser);
    if (!read)
        work_rethrow(work);
}
