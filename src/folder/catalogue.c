#include "folder/catalogue.h"

#include <stdlib.h>

#include "base/file.h"
#include "folder/files.h"
#include "folder/folder.h"
#include "folder/metadata.h"

void catalogue_with_own_memory(struct work *work, struct catalogue *catalogue,
                               void (*task)(struct work *home, void *context), void *context)
{
    struct work *home = catalogue->home;

    home->language = work->language;
    if (work_try(home, task, context))
        return;
    work->fault = home->fault;
    work_rethrow(work);
}

static void hide_folder(struct fault *fault, const char *folder)
{
    size_t size = folder ? strlen(folder) : 0;

    for (char *at = fault->detail; size > 1 && (at = strstr(at, folder));) {
        const char *rest = at + size + (at[size] == '/');

        memmove(at, rest, strlen(rest) + 1);
    }
}

void catalogue_hide_paths(const struct catalogue *catalogue, struct fault *fault)
{
    hide_folder(fault, catalogue->sandbox ? catalogue->sandbox->scratch : NULL);
    hide_folder(fault, catalogue->settings.cache.folder);
    hide_folder(fault, catalogue->settings.include);
    hide_folder(fault, catalogue->settings.problems);
}

static const char *copy(struct work *work, const char *string)
{
    return work_printf(work, "%s", string);
}

/* What is read of a folder before its memory is given back. */
struct survey {
    const char *path;
    bool is_problem;
    unsigned lacks;
    struct metadata metadata;
};

static bool holds_problem(const struct files *files)
{
    return files_has_any(files, FILE_METADATA) || files_has_any(files, FILE_SOLUTION) ||
           files_has_any(files, FILE_VALIDATOR);
}

bool catalogue_is_problem(struct work *work, const char *path)
{
    struct files files = files_read(work, path);

    return holds_problem(&files);
}

static void take_survey(struct work *work, void *context)
{
    struct survey *survey = context;
    struct files files = files_read(work, survey->path);
    const struct file *metadata = files_first(&files, FILE_METADATA);

    survey->is_problem = holds_problem(&files);
    if (metadata)
        metadata_read(work, file_read(work, metadata->path), &survey->metadata);
    survey->lacks = files_lacks(&files, survey->metadata.output_only);
}

/* NULL if the folder holds no problem. One that cannot be read is a problem with a defect, so that
 * it spoils no other. */
static const struct problem *load(struct work *work, struct catalogue *catalogue, const char *path)
{
    struct arena_mark mark = work_mark(work);
    struct survey survey = {path, true, ~0U, metadata_defaults};
    struct phrase defect = {0};
    struct fault faults[2];

    for (enum language language = 0, given = work->language; language < COUNT_OF(faults);
         language++) {
        work->language = language;

        bool sound = work_try(work, take_survey, &survey);
        work->language = given;
        work_rewind(work, mark);
        if (sound)
            break;
        faults[language] = work->fault;
        if (language == LANGUAGE_KOREAN)
            defect = (struct phrase){copy(work, faults[0].detail), copy(work, faults[1].detail)};
    }
    if (!survey.is_problem)
        return NULL;

    const struct metadata *metadata = &survey.metadata;
    struct folder *folder = work_alloc(work, 1, sizeof *folder);
    const char *id = strrchr(path, '/') + 1;
    const char *title = metadata->title[0] ? copy(work, metadata->title) : id;
    *folder = (struct folder){
        .problem = {.id = id,
                    .title = {title, title},
                    .origin = copy(work, metadata->link),
                    .time_limit_ms = metadata->time_limit_ms,
                    .memory_limit_mb = metadata->memory_limit_mb,
                    .is_baekjoons =
                        strstr(metadata->link, "acmicpc.net/") || strstr(metadata->link, "boj.kr/"),
                    .ops = &folder_ops,
                    .lacks = defect.english ? ~0U : survey.lacks,
                    .defect = defect},
        .path = path,
        .has_no_input = metadata->output_only,
        .catalogue = catalogue,
    };
    return &folder->problem;
}

/* An id goes into messages and addresses, so it must be printable. */
static bool is_free_id(struct text name)
{
    for (struct text rest = name; rest.size; rest = text_after(rest, text_printable_size(rest)))
        if (!text_printable_size(rest) || rest.data[0] == '/')
            return false;
    return name.size && name.data[0] != '.' && !problem_find(name);
}

static const struct problem *load_named(struct work *work, struct catalogue *catalogue,
                                        struct text name)
{
    if (!is_free_id(name))
        return NULL;

    const char *path = work_printf(work, "%s/%.*s", catalogue->settings.problems, TEXT_ARG(name));
    return file_is_folder(path) ? load(work, catalogue, path) : NULL;
}

static void load_all(struct work *work, void *context)
{
    struct catalogue *catalogue = context;
    struct listing listing = file_list(work, catalogue->settings.problems);
    size_t count = 0;

    while (problems[count])
        count++;

    const struct problem **all =
        work_alloc(work, count + (size_t)listing.count + 1, sizeof(struct problem *));
    memcpy(all, problems, count * sizeof(struct problem *));
    for (int i = 0; i < listing.count; i++)
        count +=
            (all[count] = load_named(work, catalogue, text_from(listing.entries[i].name))) != NULL;
    catalogue->all = all;
}

const struct problem *const *catalogue_list(struct work *work, struct catalogue *catalogue)
{
    if (!catalogue || !catalogue->settings.problems || catalogue->by_id_only)
        return problems;
    if (!catalogue->all)
        catalogue_with_own_memory(work, catalogue, load_all, catalogue);
    return catalogue->all;
}

struct lookup {
    struct catalogue *catalogue;
    struct text name;
    const struct problem *found;
};

static void look_up_id(struct work *work, void *context)
{
    struct lookup *lookup = context;

    lookup->found = load_named(work, lookup->catalogue, lookup->name);
}

const struct problem *catalogue_find(struct work *work, struct catalogue *catalogue,
                                     struct text name)
{
    struct lookup lookup = {catalogue, name, problem_find(name)};

    if (lookup.found || !catalogue || !catalogue->settings.problems)
        return lookup.found;
    if (!catalogue->all)
        catalogue_with_own_memory(work, catalogue, look_up_id, &lookup);
    if (lookup.found || catalogue->by_id_only)
        return lookup.found;
    for (const struct problem *const *problem = catalogue_list(work, catalogue); *problem;
         problem++)
        if (text_is(name, (*problem)->id))
            return *problem;
    return problem_find_among(catalogue->all, name);
}

const struct problem *catalogue_require(struct work *work, struct catalogue *catalogue,
                                        struct text name)
{
    const struct problem *found = catalogue_find(work, catalogue, name);

    return found ? found : problem_require_among(work, catalogue_list(work, catalogue), name);
}

static void look_up_path(struct work *work, void *context)
{
    struct lookup *lookup = context;
    const char *path = realpath(lookup->name.data, work_alloc(work, PATH_MAX, 1));

    if (!path || !file_is_folder(path))
        work_fail(work, FAULT_UNKNOWN_PROBLEM,
                  SAY(work->language, "there is no folder %s", "%s 폴더가 없습니다"),
                  lookup->name.data);
    lookup->found = load(work, lookup->catalogue, path);
    if (!lookup->found)
        work_fail(work, FAULT_UNKNOWN_PROBLEM,
                  SAY(work->language,
                      "%s is no problem folder: it needs a solution, such as correct.py",
                      "%s 폴더는 문제 폴더가 아닙니다. correct.py 같은 정답 코드가 있어야 합니다"),
                  lookup->name.data);
}

const struct problem *catalogue_open(struct work *work, struct catalogue *catalogue,
                                     const char *path)
{
    struct lookup lookup = {catalogue, text_from(path), NULL};

    catalogue_with_own_memory(work, catalogue, look_up_path, &lookup);
    return lookup.found;
}
