#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "folder/layouts.h"

void watchlist_add(struct watchlist *list, const char *path)
{
    if (!list)
        return;
    buffer_add_text(&list->paths, (struct text){path, strlen(path) + 1});
    list->stamp = file_stamp(list->stamp, path);
}

bool watchlist_has_changed(const struct watchlist *list)
{
    uint64_t stamp = 0;

    for (struct text rest = buffer_text(&list->paths); rest.size;)
        stamp = file_stamp(stamp, text_cut(&rest, '\0').data);
    return stamp != list->stamp;
}

const char *own_name(const char *name)
{
    const char *slash = strrchr(name, '/');

    return slash ? slash + 1 : name;
}

const char *find_extension(const char *name, const char *extension)
{
    size_t size = strlen(extension);

    for (const char *at = name; (at = strstr(at, extension)); at++)
        if (at[size] == '\0' || at[size] == '.')
            return at;
    return NULL;
}

static unsigned char type_if_near(const char *path, const char *folder)
{
    char target[PATH_MAX];
    char parent[PATH_MAX];
    struct stat status;

    if (!realpath(path, target) || !realpath(folder, parent))
        return DT_UNKNOWN;
    strrchr(parent, '/')[1] = '\0';
    return text_starts_with(text_from(target), parent) && stat(target, &status) == 0
               ? IFTODT(status.st_mode)
               : DT_UNKNOWN;
}

/* The count also ends a ring of links. */
struct listing reader_list(struct folder_reader *reader, const char *inner)
{
    enum { MOST_FILES = 50000 };
    struct work *work = reader->work;
    const char *path = work_printf(work, "%s/%s", reader->folder, inner);

    watchlist_add(reader->watchlist, path);
    if (*inner && type_if_near(path, reader->folder) != DT_DIR)
        return (struct listing){0};

    struct listing all = file_list(work, path);
    struct listing kept = {0, all.entries};
    if ((reader->listed += all.count) > MOST_FILES)
        work_fail(work, FAULT_BROKEN_PROBLEM,
                  SAY(work->language, "a problem may have at most %d files",
                      "문제 하나의 파일은 %d개 이하여야 합니다"),
                  MOST_FILES);
    for (int i = 0; i < all.count; i++) {
        struct entry entry = all.entries[i];

        if (entry.type != DT_REG && entry.type != DT_DIR)
            entry.type = type_if_near(work_printf(work, "%s%s", path, entry.name), reader->folder);
        if (*inner && entry.name[0] == '.')
            continue;
        if (*inner)
            entry.name = work_printf(work, "%s%s", inner, entry.name);
        if (entry.type == DT_REG || entry.type == DT_DIR)
            kept.entries[kept.count++] = entry;
    }
    return kept;
}

const char *listing_find(struct listing listing, const char *name, unsigned char type)
{
    for (int i = 0; i < listing.count; i++)
        if (listing.entries[i].type == type && strcmp(own_name(listing.entries[i].name), name) == 0)
            return listing.entries[i].name;
    return NULL;
}

void reader_add(struct folder_reader *reader, struct file file)
{
    file.path = work_printf(reader->work, "%s/%s", reader->folder, file.name);
    buffer_add_text(&reader->items, BYTES_OF(file));
}

struct text reader_settings(struct folder_reader *reader, const char *name)
{
    if (!name)
        return TEXT("");

    const char *path = work_printf(reader->work, "%s/%s", reader->folder, name);
    watchlist_add(reader->watchlist, path);
    reader_add(reader, (struct file){name, .kind = FILE_OTHER});
    return file_read(reader->work, path);
}

struct files files_read(struct work *work, const char *folder, struct watchlist *watchlist)
{
    struct folder_reader reader = {work, folder, watchlist, .items = buffer_start(work)};
    struct listing top = reader_list(&reader, "");
    bool is_package = listing_find(top, "problem.yaml", DT_REG);

    for (int i = 0; i < top.count; i++)
        is_package &= !text_starts_with(text_from(top.entries[i].name), "correct");
    buffer_room(&reader.items, sizeof(struct file));
    (is_package ? package_read : flat_read)(&reader, top);
    reader.files.items = (struct file *)reader.items.data;
    reader.files.count = (int)(reader.items.size / sizeof(struct file));
    return reader.files;
}

static bool is_usable(const struct file *file, enum file_kind kind)
{
    return file->kind == kind && (file->toolchain || kind >= FILE_INPUT);
}

int files_count(const struct files *files, enum file_kind kind)
{
    int count = 0;

    for (int i = 0; i < files->count; i++)
        count += is_usable(&files->items[i], kind);
    return count;
}

const struct file *files_nth(const struct files *files, enum file_kind kind, int index)
{
    for (int i = 0; i < files->count; i++)
        if (is_usable(&files->items[i], kind) && index-- == 0)
            return &files->items[i];
    return NULL;
}

static bool has_any(const struct files *files, enum file_kind kind)
{
    for (int i = 0; i < files->count; i++)
        if (files->items[i].kind == kind)
            return true;
    return false;
}

const struct file *files_find(const struct files *files, const char *name)
{
    for (int i = 0; i < files->count; i++)
        if (strcmp(files->items[i].name, name) == 0)
            return &files->items[i];
    return NULL;
}

bool files_hold_problem(const struct files *files)
{
    return files_find(files, "metadata.yaml") || files->is_from_contest ||
           has_any(files, FILE_SOLUTION) || has_any(files, FILE_VALIDATOR) ||
           has_any(files, FILE_INPUT) || has_any(files, FILE_HIDDEN_INPUT);
}

const char *answer_name(struct work *work, const char *input, int choice)
{
    static const char *const extensions[ANSWER_NAMES] = {".out", ".ans"};
    const char *in = find_extension(own_name(input), ".in");
    struct text stem = in ? text_between(input, in) : text_from(input);

    return work_printf(work, "%.*s%s%s", TEXT_ARG(stem), extensions[choice],
                       in ? in + strlen(".in") : "");
}

void answer_fail_to_find(struct work *work, enum fault_code code, const char *input)
{
    work_fail(work, code,
              SAY(work->language, "%s has no .out or .ans file beside it",
                  "%s 옆에 .out이나 .ans 파일이 없습니다"),
              input);
}

const struct file *files_answer(struct work *work, const struct files *files,
                                const struct file *test)
{
    const struct file *answer = NULL;

    for (int i = 0; i < ANSWER_NAMES && !answer; i++)
        answer = files_find(files, answer_name(work, test->name, i));
    return answer;
}

struct text files_fill_in(struct work *work, const struct files *files, struct text text)
{
    const struct node *constants = files->constants;

    for (int i = 0; constants && constants->kind == NODE_MAP && i < constants->count; i++) {
        const char *name = constants->keys[i]->text;
        const struct node *constant = constants->items[i];
        const struct node *value = node_get(constant, "value");

        text = text_replace(work, text, work_printf(work, "{{%s}}", name),
                            (value ? value : constant)->text);
        text = text_replace(work, text, work_printf(work, "{{%s.value}}", name),
                            (value ? value : constant)->text);
        for (int form = 0; value && form < constant->count; form++)
            text = text_replace(work, text,
                                work_printf(work, "{{%s.%s}}", name, constant->keys[form]->text),
                                constant->items[form]->text);
    }
    return text;
}

static bool has_answered(struct work *work, const struct files *files, enum file_kind kind)
{
    bool found = false;

    for (const struct file *file = files->items; file != files->items + files->count; file++) {
        if (file->kind != kind)
            continue;
        if (files_answer(work, files, file))
            found = true;
        else if (kind == FILE_HIDDEN_INPUT)
            answer_fail_to_find(work, FAULT_BROKEN_PROBLEM, file->name);
    }
    return found;
}

/* Comparing tokens in place of a checker that we cannot run would fail right answers. */
unsigned files_missing(struct work *work, const struct files *files)
{
    bool solves = files_first(files, FILE_SOLUTION);
    bool has_hidden =
        solves ? has_any(files, FILE_HIDDEN_INPUT) : has_answered(work, files, FILE_HIDDEN_INPUT);
    bool has_inputs = files->has_no_input || has_any(files, FILE_INPUT) ||
                      files_first(files, FILE_GENERATOR) ||
                      files_first(files, FILE_SINGLE_GENERATOR);
    const bool has[PARTS] = {
        [PART_CHECKER] = files_first(files, FILE_CHECKER) ||
                         !(files->needs_checker || has_any(files, FILE_CHECKER)),
        [PART_ANSWERS] = solves || has_hidden || has_answered(work, files, FILE_INPUT),
        [PART_SOLUTION] = solves,
        [PART_GENERATOR] = files_first(files, FILE_GENERATOR),
        [PART_VALIDATOR] = files_first(files, FILE_VALIDATOR),
        [PART_TESTS] = has_inputs || has_hidden,
        [PART_PUBLIC_TESTS] = has_inputs,
    };
    unsigned missing = 0;

    for (enum part part = 0; part < PARTS; part++)
        missing |= (unsigned)!has[part] << part;
    return missing;
}
