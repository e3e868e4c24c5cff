/* A YAML file as a tree in the work's arena. Whatever is wrong with one is FAULT_BROKEN_PROBLEM,
 * with the file's name and the line. A NULL node stands for one that is absent. */
#ifndef GAVEL_FOLDER_YAML_H
#define GAVEL_FOLDER_YAML_H

#include "base/text.h"
#include "base/work.h"

struct node {
    enum { NODE_TEXT, NODE_LIST, NODE_MAP } kind;
    const char *text; /* empty unless it is text */
    int count;
    const struct node **items;
    const struct node **keys; /* of a map's items */
    const char *key;          /* of this node in a map, or "" */
    const char *file;
    size_t line;
};

/* The map that the file must be, or NULL if it is empty. */
const struct node *yaml_read(struct work *work, const char *file, struct text yaml);

const struct node *node_get(const struct node *map, const char *key);

noreturn void node_reject(struct work *work, const struct node *node, const char *why);

/* The printable start of its first line; empty if it is absent. */
const char *node_line(struct work *work, const struct node *node);

/* Its text, or a list's texts, with spaces between them. */
const char *node_words(struct work *work, const struct node *node);

/* A number from 0 to `most`. It is 0 if it is absent. */
double node_number(struct work *work, const struct node *node, double most);

static inline bool node_is_true(const struct node *node)
{
    return node && text_is_nocase(text_from(node->text), "true");
}

#endif
