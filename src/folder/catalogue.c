#include "folder/catalogue.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "folder/files.h"
#include "folder/folder.h"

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
    struct watchlist *watchlist;
    bool is_problem;
    struct problem problem;
    char title[256];
    char link[256];
};

static void take_survey(struct work *work, void *context)
{
    struct survey *survey = context;
    struct files files = files_read(work, survey->path, survey->watchlist);
    unsigned missing = files_missing(work, &files);

    survey->is_problem = files_hold_problem(&files);
    snprintf(survey->title, sizeof survey->title, "%s", files.title);
    snprintf(survey->link, sizeof survey->link, "%s", files.link);
    survey->problem = (struct problem){
        .time_limit_ms = files.time_limit_ms,
        .memory_limit_mb = files.memory_limit_mb,
        .is_baekjoons = strstr(files.link, "acmicpc.net/") || strstr(files.link, "boj.kr/"),
        .lacks = features_lacking(missing),
        .missing = missing,
        .part_files = files.part_files,
    };
}

bool catalogue_is_problem(struct work *work, const char *path)
{
    struct survey survey = {path, .is_problem = true};

    work_try(work, take_survey, &survey);
    return survey.is_problem;
}

/* NULL if the folder holds no problem. One that cannot be read is a problem with a defect, so that
 * it spoils no other. */
static const struct problem *load(struct work *work, struct catalogue *catalogue, const char *path)
{
    struct arena_mark mark = work_mark(work);
    struct survey survey = {
        path, catalogue->watchlist, true,
        .problem = {.time_limit_ms = 2000, .memory_limit_mb = 256, .lacks = ~0U}};
    struct problem *problem = &survey.problem;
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
        catalogue_hide_paths(catalogue, &faults[language]);
        if (language == LANGUAGE_KOREAN) {
            problem->defect =
                (struct phrase){copy(work, faults[0].detail), copy(work, faults[1].detail)};
            problem->is_out_of_scope = work->fault.code == FAULT_NOT_SUPPORTED;
        }
    }
    if (!survey.is_problem)
        return NULL;

    struct folder *folder = work_alloc(work, 1, sizeof *folder);
    problem->id = strrchr(path, '/') + 1;
    problem->title.english = problem->title.korean =
        *survey.title ? copy(work, survey.title) : problem->id;
    problem->origin.english = problem->origin.korean = copy(work, survey.link);
    problem->ops = &folder_ops;
    *folder = (struct folder){*problem, path, .catalogue = catalogue};
    return &folder->problem;
}

struct referring {
    const struct folder *folder;
    struct source reference;
};

static void add_reference(struct work *work, void *context)
{
    struct referring *referring = context;
    struct folder *folder = work_alloc(work, 1, sizeof *folder);
    struct problem *problem = &folder->problem;

    *folder = *referring->folder;
    folder->reference = memcpy(work_alloc(work, 1, sizeof(struct source)), &referring->reference,
                               sizeof(struct source));
    problem->reference = SAY(work->language, "the reference", "기준 코드");
    problem->missing &= ~(1U << PART_SOLUTION | 1U << PART_ANSWERS);
    problem->lacks = features_lacking(problem->missing);
    referring->folder = folder;
}

const struct problem *folder_with_reference(struct work *work, const struct problem *problem,
                                            struct source reference)
{
    struct referring referring = {folder_of(problem), reference};

    problem_require_feature(work, problem, FEATURE_REFERENCE);
    catalogue_with_own_memory(work, referring.folder->catalogue, add_reference, &referring);
    return &referring.folder->problem;
}

const struct problem *folder_with_files(struct work *work, const struct problem *problem)
{
    if (problem->builtin || folder_of(problem)->catalogue->may_run)
        return problem;

    struct folder *folder = work_alloc(work, 1, sizeof *folder);
    struct files *files = work_alloc(work, 1, sizeof *files);
    *folder = *folder_of(problem);
    *files = files_read(work, folder->path, NULL);
    folder->files = files;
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

static const char *lacks_everything(enum language language)
{
    return SAY(
        language,
        "it needs tests such as 1.in and 1.out, a solution such as correct.py, or problem.yaml",
        "1.in과 1.out 같은 테스트, correct.py 같은 정답 코드, 또는 problem.yaml이 있어야 합니다");
}

/* NULL for what nobody would take for a problem, such as a README. */
static const char *explain_absence(struct work *work, const struct catalogue *catalogue,
                                   const char *name)
{
    struct text text = text_from(name);

    if (text_ends_with(text, ".zip") || text_ends_with(text, ".kpp"))
        return SAY(work->language, "it is an archive; unpack it", "압축 파일입니다. 압축을 푸세요");
    if (name[0] == '.' ||
        !file_is_folder(work_printf(work, "%s/%s", catalogue->settings.problems, name)))
        return NULL;
    if (problem_find(text))
        return SAY(work->language, "a built-in problem has that name; rename the folder",
                   "내장 문제와 이름이 같습니다. 폴더 이름을 바꾸세요");
    if (!is_free_id(text))
        return SAY(work->language, "its name is not printable",
                   "이름에 표시할 수 없는 문자가 있습니다");
    return lacks_everything(work->language);
}

static void load_all(struct work *work, void *context)
{
    struct catalogue *catalogue = context;
    const struct complaint **last = &catalogue->complaints;
    size_t count = 0;

    watchlist_add(catalogue->watchlist, catalogue->settings.problems);
    while (problems[count])
        count++;

    struct listing listing = file_list(work, catalogue->settings.problems);
    const struct problem **all =
        work_alloc(work, count + (size_t)listing.count + 1, sizeof(struct problem *));
    memcpy(all, problems, count * sizeof(struct problem *));
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        const struct problem *problem = all[count] = load_named(work, catalogue, text_from(name));
        const char *reason =
            problem ? problem_why_unfit(work, problem) : explain_absence(work, catalogue, name);

        count += problem != NULL;
        if (!reason)
            continue;

        struct complaint *complaint = work_alloc(work, 1, sizeof *complaint);
        *complaint = (struct complaint){NULL, name, reason};
        *last = complaint;
        last = &complaint->next;
    }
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
                  SAY(work->language, "%s is no problem folder: %s",
                      "%s 폴더는 문제 폴더가 아닙니다. %s"),
                  lookup->name.data, lacks_everything(work->language));
}

const struct problem *catalogue_open(struct work *work, struct catalogue *catalogue,
                                     const char *path)
{
    struct lookup lookup = {catalogue, text_from(path), NULL};

    catalogue_with_own_memory(work, catalogue, look_up_path, &lookup);
    return lookup.found;
}
