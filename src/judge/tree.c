#include "judge/tree.h"

#include "input/backend.h"

/* Makes nodes, and threads them in preorder. */
struct builder {
    struct work *work;
    struct node *last;
    const struct node *wanted; /* while copying: the node whose copy is asked for */
    struct node *found;
};

/* Adds a node like `shape`, with its own letters and with room for its items. */
static struct node *add_node(struct builder *builder, struct node shape, struct node *parent)
{
    struct node *node = work_alloc_raw(builder->work, 1, sizeof *node);
    size_t length = (size_t)shape.length;

    *node = shape;
    node->parent = parent;
    node->next = NULL;
    if (shape.kind == NODE_STRING)
        node->letters = memcpy(work_alloc_raw(builder->work, length + 1, 1), shape.letters, length);
    else if (shape.kind != NODE_NUMBER)
        node->items = work_alloc_raw(builder->work, length + 1, sizeof *node->items);
    if (builder->last)
        builder->last->next = node;
    work_tick(builder->work, 8);
    return builder->last = node;
}

/* From an input to a tree: one more way to visit an input (see input/backend.h). */

struct tree_writer {
    struct io io;
    struct builder builder;
    struct node *open; /* the innermost array or object, and in the end the root */
};

static struct node *write_node(struct io *io, const char *key, struct node shape)
{
    struct tree_writer *writer = (struct tree_writer *)io;

    shape.name = key ? key : "";
    if (writer->open) {
        shape.name = key ? key : writer->open->name;
        writer->open->length++;
    }
    return add_node(&writer->builder, shape, writer->open);
}

static void write_letters(struct io *io, const char **row, int width, const struct field *field)
{
    write_node(io, field->key,
               (struct node){.kind = NODE_STRING, .length = width, .letters = (char *)*row});
}

static void write_number(struct io *io, int64_t *value, const struct field *field)
{
    const char *word = field->words ? field->words[*value - 1] : NULL;

    if (word)
        write_letters(io, &word, (int)strlen(word), field);
    else
        write_node(io, field->key, (struct node){.number = *value});
}

static void write_opening(struct io *io, enum io_shape shape, const char *key, int count)
{
    (void)count;
    ((struct tree_writer *)io)->open =
        write_node(io, key, (struct node){.kind = shape == IO_LIST ? NODE_ARRAY : NODE_OBJECT});
}

/* Only now is it known how many items there are. */
static void write_closing(struct io *io)
{
    struct tree_writer *writer = (struct tree_writer *)io;
    struct node *open = writer->open;
    int count = 0;

    open->items = work_alloc_raw(io->work, (size_t)open->length + 1, sizeof *open->items);
    for (struct node *node = open->next; node; node = tree_after(node))
        open->items[count++] = node;
    if (open->parent)
        writer->open = open->parent;
}

struct node *tree_from_input(struct work *work, const struct input *input)
{
    static const struct io_backend backend = {
        .json = true,
        .number = write_number,
        .letters = write_letters,
        .open = write_opening,
        .close = write_closing,
    };
    struct tree_writer writer = {.io = {&backend, work, NULL}, .builder = {.work = work}};
    struct input copy = *input;

    input_visit(&writer.io, &copy, false);
    return writer.open;
}

/* From a tree to an input. No edit changes a node's kind or an object's members, so the nodes come
 * in the order of the visits, and only lengths and values need checking. Nobody reads why an edited
 * input is illegal. */

struct tree_reader {
    struct io io;
    const struct node *root;
    const struct node *open;
    struct buffer visited; /* for each open node, an int: how many of its items were visited */
};

static void require(struct io *io, bool legal)
{
    if (!legal)
        work_fail(io->work, FAULT_INVALID_INPUT,
                  SAY(io->work->language, "the edited input is illegal",
                      "고친 입력이 조건에 맞지 않습니다"));
}

static const struct node *take(struct io *io)
{
    struct tree_reader *reader = (struct tree_reader *)io;

    if (!reader->open)
        return reader->root;

    int *visited = (int *)(reader->visited.data + reader->visited.size) - 1;
    require(io, *visited < reader->open->length);
    work_tick(io->work, 4);
    return reader->open->items[(*visited)++];
}

static struct text letters_of(const struct node *node)
{
    return (struct text){node->letters, (size_t)node->length};
}

static void read_number(struct io *io, int64_t *value, const struct field *field)
{
    const struct node *node = take(io);

    *value = node->number;
    for (int i = 0; field->words && i < field->max; i++)
        if (text_is(letters_of(node), field->words[i]))
            *value = i + 1;
    require(io, field_allows(field, *value));
}

static void read_count(struct io *io, int64_t *count, const struct field *field,
                       enum io_dimension dimension)
{
    struct node *const *member = ((struct tree_reader *)io)->open->items;

    while (strcmp((*member)->name, field->key) != 0)
        member++;
    *count = dimension == IO_WIDTH && (*member)->length ? (*member)->items[0]->length
                                                        : (*member)->length;
    require(io, field_allows(field, *count));
}

static void read_letters(struct io *io, const char **row, int width, const struct field *field)
{
    const struct node *node = take(io);

    require(io, node->length == width && field_has_letters(field, letters_of(node)));
    *row = node->letters;
}

static void read_opening(struct io *io, enum io_shape shape, const char *key, int count)
{
    struct tree_reader *reader = (struct tree_reader *)io;

    (void)key;
    reader->open = take(io);
    require(io, shape == IO_OBJECT || reader->open->length == count);
    buffer_add_text(&reader->visited, BYTES_OF((int){0}));
}

static void read_closing(struct io *io)
{
    struct tree_reader *reader = (struct tree_reader *)io;

    reader->open = reader->open->parent;
    reader->visited.size -= sizeof(int);
}

struct input tree_to_input(struct work *work, const struct format *format, const struct node *root)
{
    static const struct io_backend backend = {
        .reading = true,
        .json = true,
        .number = read_number,
        .count = read_count,
        .letters = read_letters,
        .open = read_opening,
        .close = read_closing,
    };
    struct tree_reader *reader = work_alloc(work, 1, sizeof *reader); /* places refer to it */
    struct input input = {.format = format};

    *reader = (struct tree_reader){{&backend, work, NULL}, root, NULL, buffer_start(work)};
    input_visit(&reader->io, &input, true);
    return input;
}

static struct node *add_copy(struct builder *builder, const struct node *node, struct node *parent)
{
    struct node *copy = add_node(builder, *node, parent);

    if (node == builder->wanted)
        builder->found = copy;
    for (int i = 0; node->kind >= NODE_ARRAY && i < node->length; i++)
        copy->items[i] = add_copy(builder, node->items[i], copy);
    return copy;
}

struct node *tree_copy(struct work *work, const struct node *node)
{
    struct builder builder = {.work = work, .wanted = node};

    add_copy(&builder, tree_root(node), NULL);
    return builder.found;
}

struct node *tree_root(const struct node *node)
{
    while (node->parent)
        node = node->parent;
    return (struct node *)node;
}

struct node *tree_after(const struct node *node)
{
    while (node->kind >= NODE_ARRAY && node->length)
        node = node->items[node->length - 1];
    return node->next;
}

void node_remove(struct node *node, int from, int count)
{
    if (from >= node->length)
        return;
    if (count > node->length - from)
        count = node->length - from;
    node->length -= count;

    size_t moved = (size_t)(node->length - from);
    if (node->kind == NODE_STRING)
        memmove(node->letters + from, node->letters + from + count, moved);
    else
        memmove(node->items + from, node->items + from + count, moved * sizeof *node->items);
}
