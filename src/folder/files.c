#include "folder/files.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/file.h"
#include "problems/feature.h"

/* Where ".in" stands in "1.in" or in "1.in.txt", or NULL. */
static const char *find_extension(const char *name, const char *extension)
{
    size_t size = strlen(extension);

    for (const char *at = name; (at = strstr(at, extension)); at++)
        if (at[size] == '\0' || at[size] == '.')
            return at;
    return NULL;
}

static enum file_kind kind_of(const char *name)
{
    static const char *const prefixes[FILE_INPUT] = {
        [FILE_SOLUTION] = "correct",           [FILE_VALIDATOR] = "validator.",
        [FILE_CHECKER] = "checker.",           [FILE_GENERATOR] = "generator",
        [FILE_SINGLE_GENERATOR] = "singlegen", [FILE_REJECTED] = "rejected",
    };
    struct text text = text_from(name);

    if (text_is(text, "metadata.yaml"))
        return FILE_METADATA;
    if (text_is(text, "description.md"))
        return FILE_STATEMENT;
    if (name[0] == '.' || text_ends_with(text, "~") || find_extension(name, ".out") ||
        text_ends_with(text, ".h") || text_ends_with(text, ".hpp"))
        return FILE_OTHER;
    if (find_extension(name, ".in") || text_starts_with(text, "testcase"))
        return FILE_INPUT;
    for (enum file_kind kind = 0; kind < FILE_INPUT; kind++)
        if (text_starts_with(text, prefixes[kind]))
            return kind;
    return FILE_UNKNOWN;
}

static bool leads_to_a_near_file(const char *path, const char *folder)
{
    char target[PATH_MAX];
    char parent[PATH_MAX];
    struct stat status;

    if (!realpath(path, target) || !realpath(folder, parent))
        return false;
    strrchr(parent, '/')[1] = '\0';
    return text_starts_with(text_from(target), parent) && stat(target, &status) == 0 &&
           S_ISREG(status.st_mode);
}

struct files files_read(struct work *work, const char *folder)
{
    struct listing listing = file_list(work, folder);
    struct files files = {0, work_alloc(work, (size_t)listing.count + 1, sizeof *files.items)};

    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        struct file file = {name, work_printf(work, "%s/%s", folder, name), kind_of(name), NULL};

        if (file.kind < FILE_INPUT)
            file.toolchain = toolchain_of_file(text_from(name));
        if (listing.entries[i].type == DT_REG || leads_to_a_near_file(file.path, folder))
            files.items[files.count++] = file;
    }
    return files;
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

bool files_has_any(const struct files *files, enum file_kind kind)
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

const struct file *files_answer(struct work *work, const struct files *files,
                                const struct file *test)
{
    const char *in = find_extension(test->name, ".in");

    if (!in)
        return files_find(files, work_printf(work, "%s.out", test->name));
    return files_find(files, work_printf(work, "%.*s.out%s", TEXT_ARG(text_between(test->name, in)),
                                         in + strlen(".in")));
}

/* Comparing tokens in place of a checker that we cannot run would fail right answers. */
unsigned files_lacks(const struct files *files, bool has_no_input)
{
    bool solves = files_first(files, FILE_SOLUTION);
    bool judges =
        solves && (files_first(files, FILE_CHECKER) || !files_has_any(files, FILE_CHECKER));
    bool generates = solves && files_first(files, FILE_GENERATOR);
    bool has_tests = generates || (solves && (has_no_input || files_first(files, FILE_INPUT) ||
                                              files_first(files, FILE_SINGLE_GENERATOR)));
    const bool has[FEATURES] = {
        [FEATURE_NONE] = true,
        [FEATURE_SOLVE] = solves,
        [FEATURE_JUDGE] = judges,
        [FEATURE_VALIDATE] = files_first(files, FILE_VALIDATOR),
        [FEATURE_GENERATE] = generates,
        [FEATURE_TESTS] = has_tests,
        [FEATURE_HUNT] = judges && has_tests,
        [FEATURE_SUBMIT] = judges,
    };
    unsigned lacks = 0;

    for (enum feature feature = 0; feature < FEATURES; feature++)
        lacks |= (unsigned)!has[feature] << feature;
    return lacks;
}
