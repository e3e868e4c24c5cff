#include "input/document.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "input/json_scan.h"
#include "input/token.h"

/* cJSON's allocator takes no context, so allocate() finds the work that is parsing here. */
static _Thread_local struct work *parsing;

/* A fault jumps out through cJSON, which is safe: all that it holds came from here. This is also
 * what lets the time limit stop a parse. */
static void *allocate(size_t size)
{
    enum { TICKS_PER_NODE = 16 };

    work_tick(parsing, TICKS_PER_NODE);
    return work_alloc_raw(parsing, 1, size);
}

static void leave_to_arena(void *memory)
{
    (void)memory;
}

static void install_hooks(void)
{
    cJSON_InitHooks(&(cJSON_Hooks){allocate, leave_to_arena});
}

static cJSON *parse(struct work *work, struct text text, const char *for_nul)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    text = json_scan(work, text, for_nul);
    pthread_once(&once, install_hooks);
    parsing = work;

    cJSON *root = cJSON_ParseWithLength(text.data, text.size);
    if (!root)
        work_fail(work, FAULT_MALFORMED_REQUEST,
                  SAY(work->language, "the JSON could not be read", "JSON을 읽을 수 없습니다"));
    return root;
}

cJSON *document_parse(struct work *work, struct text text)
{
    return parse(work, text, "\\u2400");
}

/* No UTF-8 has this byte. */
static const char kept_nul[] = "\xff\xff\xff\xff\xff\xff";

cJSON *document_parse_exactly(struct work *work, struct text text)
{
    return parse(work, text, kept_nul);
}

struct text document_bytes(struct work *work, const char *string)
{
    if (!strchr(string, kept_nul[0]))
        return text_from(string);

    char *bytes = work_alloc_raw(work, strlen(string), 1);
    size_t size = 0;
    for (const char *c = string; *c; c += *c == kept_nul[0] ? strlen(kept_nul) : 1)
        bytes[size++] = (char)(*c == kept_nul[0] ? '\0' : *c);
    return (struct text){bytes, size};
}

static void add_to_pointer(struct fault *fault, const char *string)
{
    size_t used = strlen(fault->pointer);

    snprintf(fault->pointer + used, sizeof fault->pointer - used, "%s", string);
}

static void add_key_to_pointer(struct fault *fault, const char *key)
{
    add_to_pointer(fault, "/");
    for (size_t i = 0; key[i] && i < sizeof fault->pointer; i++) {
        if (key[i] == '~' || key[i] == '/')
            add_to_pointer(fault, key[i] == '~' ? "~0" : "~1");
        else
            add_to_pointer(fault, (char[]){key[i], '\0'});
    }
}

/* cJSON's nodes do not know their parents, so this searches. Fills `path` from the root down, and
 * returns the depth of `value`. */
static int find_path(const cJSON *root, const cJSON *value, const cJSON **path)
{
    int depth = 0;

    for (path[0] = root; path[depth] != value;) {
        if (path[depth]->child) {
            path[depth + 1] = path[depth]->child;
            depth++;
            continue;
        }
        while (depth > 0 && !path[depth]->next)
            depth--;
        if (depth == 0)
            break;
        path[depth] = path[depth]->next;
    }
    return depth;
}

void document_point_at(struct fault *fault, enum language language, const cJSON *root,
                       const cJSON *value, const char *key)
{
    const cJSON *path[DOCUMENT_MAX_DEPTH + 2];
    int depth = find_path(root, value, path);

    fault->has_pointer = true;
    fault->pointer[0] = '\0';
    for (int level = 1; level <= depth; level++) {
        char digits[16];
        int index = 0;

        for (const cJSON *item = path[level - 1]->child; item != path[level]; item = item->next)
            index++;
        snprintf(digits, sizeof digits, "%d", index);
        add_key_to_pointer(fault, cJSON_IsObject(path[level - 1]) ? path[level]->string : digits);
    }
    if (key)
        add_key_to_pointer(fault, key);
    fault->detail[0] = '\0';
    if (fault->pointer[0])
        fault_add(fault, SAY(language, "at %s: ", "%s 위치: "),
                  text_excerpt(text_from(fault->pointer)).string);
}

const char *document_describe(struct work *work, const cJSON *value)
{
    if (cJSON_IsNumber(value)) {
        const char *brief = work_printf(work, "%.15g", value->valuedouble);

        return strtod(brief, NULL) == value->valuedouble
                   ? brief
                   : work_printf(work, "%.17g", value->valuedouble);
    }
    if (cJSON_IsString(value))
        return token_quote(work, text_from(value->valuestring));
    if (cJSON_IsBool(value))
        return cJSON_IsTrue(value) ? "true" : "false";
    if (cJSON_IsNull(value))
        return "null";
    if (cJSON_IsArray(value))
        return value->child ? SAY(work->language, "an array", "배열")
                            : SAY(work->language, "an empty array", "빈 배열");
    return SAY(work->language, "an object", "객체");
}
