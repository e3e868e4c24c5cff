#include "folder/yaml.h"

#include <errno.h>
#include <yaml.h>

#include "base/buffer.h"

static noreturn void reject(struct work *work, const char *file, size_t line, const char *why)
{
    work_fail(work, FAULT_BROKEN_PROBLEM,
              SAY(work->language, "%s, line %zu: %s", "%s %zu번째 줄: %s"), file, line, why);
}

void node_reject(struct work *work, const struct node *node, const char *why)
{
    reject(work, node->file, node->line, why);
}

/* libyaml's time grows with the square of the depth. It reports any other fault later. */
static void require_shallow(struct work *work, const char *file, struct text yaml)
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
        reject(work, file, where.line + 1,
               work_printf(work,
                           SAY(work->language, "lists and maps may be nested at most %d deep",
                               "목록과 맵은 %d겹까지만 중첩할 수 있습니다"),
                           MOST_DEPTH));
}

struct loading {
    const char *file;
    yaml_parser_t parser;
    yaml_document_t document;
    const struct node *root;
};

/* libyaml numbers its nodes from 1, and ours lie in the same order. */
static void copy_node(struct work *work, const yaml_node_t *from, struct node *to, struct node *all)
{
    if (from->type == YAML_SCALAR_NODE) {
        to->text = work_printf(work, "%s", (const char *)from->data.scalar.value);
        return;
    }

    const yaml_node_pair_t *pairs = from->data.mapping.pairs.start;
    const yaml_node_item_t *items = from->data.sequence.items.start;
    bool is_map = from->type == YAML_MAPPING_NODE;
    to->kind = is_map ? NODE_MAP : NODE_LIST;
    to->count = (int)(is_map ? from->data.mapping.pairs.top - pairs
                             : from->data.sequence.items.top - items);
    to->items = work_alloc(work, 2 * (size_t)to->count + 1, sizeof(struct node *));
    to->keys = to->items + to->count;
    for (int i = 0; i < to->count; i++) {
        to->items[i] = &all[(is_map ? pairs[i].value : items[i]) - 1];
        to->keys[i] = is_map ? &all[pairs[i].key - 1] : NULL;
    }
}

static void load(struct work *work, void *context)
{
    struct loading *loading = context;
    const yaml_parser_t *parser = &loading->parser;

    if (!yaml_parser_load(&loading->parser, &loading->document))
        reject(work, loading->file, parser->problem_mark.line + 1,
               work_printf(work,
                           SAY(work->language, "%s; put a value that has punctuation in quotes",
                               "%s. 문장 부호가 든 값은 따옴표로 감싸세요"),
                           parser->problem ? parser->problem : strerror(ENOMEM)));

    const yaml_node_t *nodes = loading->document.nodes.start;
    size_t count = (size_t)(loading->document.nodes.top - nodes);
    struct node *all = work_alloc(work, count + 1, sizeof *all);
    for (size_t i = 0; i < count; i++) {
        all[i] = (struct node){
            .text = "", .key = "", .file = loading->file, .line = nodes[i].start_mark.line + 1};
        copy_node(work, &nodes[i], &all[i], all);
    }
    for (const struct node *map = all; map != all + count; map++)
        for (int i = 0; map->kind == NODE_MAP && i < map->count; i++)
            all[map->items[i] - all].key = map->keys[i]->text;
    loading->root = all->kind == NODE_TEXT && (!count || !*all->text) ? NULL : all;
}

const struct node *yaml_read(struct work *work, const char *file, struct text yaml)
{
    struct loading loading = {.file = file};

    if (!yaml.size)
        return NULL;
    require_shallow(work, file, yaml);
    if (!yaml_parser_initialize(&loading.parser))
        work_fail_for_memory(work);
    yaml_parser_set_input_string(&loading.parser, (const unsigned char *)yaml.data, yaml.size);

    bool loaded = work_try(work, load, &loading);
    yaml_document_delete(&loading.document);
    yaml_parser_delete(&loading.parser);
    if (!loaded)
        work_rethrow(work);
    if (loading.root && loading.root->kind != NODE_MAP)
        node_reject(work, loading.root,
                    SAY(work->language, "expected lines such as \"title: Sums\"",
                        "\"title: 합 구하기\" 같은 줄이 와야 합니다"));
    return loading.root;
}

/* Of two with one key, the last counts. */
const struct node *node_get(const struct node *map, const char *key)
{
    for (int i = map && map->kind == NODE_MAP ? map->count : 0; i-- > 0;)
        if (strcmp(map->keys[i]->text, key) == 0)
            return map->items[i];
    return NULL;
}

const char *node_line(struct work *work, const struct node *node)
{
    enum { LONGEST = 255 };
    struct text text = text_start(text_from(node ? node->text : NULL), LONGEST);
    size_t used = 0;

    if (node && node->kind != NODE_TEXT)
        node_reject(work, node,
                    work_printf(work,
                                SAY(work->language, "%s must be text; put it in quotes",
                                    "%s 값은 글이어야 합니다. 따옴표로 감싸세요"),
                                text_excerpt(text_from(node->key)).string));
    while (used < text.size && text_printable_size(text_after(text, used)))
        used += text_printable_size(text_after(text, used));
    return work_printf(work, "%.*s", (int)used, text.data);
}

const char *node_words(struct work *work, const struct node *node)
{
    struct buffer words = buffer_start(work);

    if (!node || node->kind != NODE_LIST)
        return node_line(work, node);
    for (int i = 0; i < node->count; i++)
        buffer_printf(&words, "%s%s", i ? " " : "", node_line(work, node->items[i]));
    return buffer_string(&words);
}

double node_number(struct work *work, const struct node *node, double most)
{
    double value = 0;

    if (node && (!text_to_real(text_from(node->text), &value) || value < 0 || value > most))
        node_reject(
            work, node,
            work_printf(work,
                        SAY(work->language, "%s must be a number from 0 to %.0f, found '%s'",
                            "%s 값은 0 이상 %.0f 이하의 수여야 하는데 '%s'입니다"),
                        text_excerpt(text_from(node->key)).string, most,
                        text_excerpt(text_from(node->text)).string));
    return value;
}
