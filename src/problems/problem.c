#include "problems/problem.h"

#include <assert.h>

#include "base/asset.h"

static bool is_separator(char c)
{
    return c == ' ' || c == '-' || c == '_';
}

static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* What is left of `known` after `name`, or NULL if it does not start so. */
static const char *skip_name(struct text name, const char *known)
{
    for (size_t i = 0; i < name.size; i++) {
        if (name.data[i] == *known && *known) {
            known++;
        } else if (!is_separator(name.data[i])) {
            while (is_separator(*known))
                known++;
            if (!*known || lower(*known++) != lower(name.data[i]))
                return NULL;
        }
    }
    return known;
}

static bool is_whole(struct text name, const char *known)
{
    const char *rest = skip_name(name, known);

    return rest && !*rest;
}

static bool has_id(const struct problem *problem, struct text name)
{
    for (const char *const *alias = problem->aliases; alias && *alias; alias++)
        if (is_whole(name, *alias))
            return true;
    return is_whole(name, problem->id);
}

static bool has_title(const struct problem *problem, struct text name)
{
    return is_whole(name, problem->title.english) ||
           (problem->title.korean != problem->title.english &&
            is_whole(name, problem->title.korean));
}

const struct problem *problem_find_among(const struct problem *const *list, struct text name)
{
    const struct problem *titled = NULL;

    for (const struct problem *const *problem = list; *problem; problem++)
        if (has_id(*problem, name))
            return *problem;
    for (const struct problem *const *problem = list; *problem; problem++) {
        if (!has_title(*problem, name))
            continue;
        if (titled)
            return NULL;
        titled = *problem;
    }
    return titled;
}

const struct problem *problem_require_among(struct work *work, const struct problem *const *list,
                                            struct text name)
{
    const struct problem *found = problem_find_among(list, name);
    struct nearest nearest = nearest_to(name);

    if (found)
        return found;
    assert(*list); /* every list has the built-in problems */
    for (found = *list; *list; list++) {
        const char *before = nearest.name;

        nearest_consider(&nearest, (*list)->id);
        for (const char *const *alias = (*list)->aliases; alias && *alias; alias++)
            nearest_consider(&nearest, *alias);
        nearest_consider(&nearest, (*list)->title.english);
        nearest_consider(&nearest, (*list)->title.korean);
        found = nearest.name == before ? found : *list;
        work_tick(work, 500);
    }
    work_fail(work, FAULT_UNKNOWN_PROBLEM,
              SAY(work->language, "there is no problem \"%s\"; the nearest name is \"%s\"%s",
                  "\"%s\" 문제는 없습니다. 가장 비슷한 이름은 \"%s\"%s입니다"),
              text_excerpt(name).string, text_excerpt(text_from(found->id)).string,
              nearest.name == found->title.korean && nearest.name != found->id
                  ? work_printf(work, " (%s)", nearest.name)
                  : "");
}

uint64_t problem_all_events(const struct problem *problem)
{
    uint64_t all = 0;

    for (int event = 0; problem->builtin && problem->builtin->events[event].id; event++)
        all |= UINT64_C(1) << event;
    return all;
}

struct text problem_statement(struct work *work, const struct problem *problem,
                              enum language language)
{
    const char *path =
        work_printf(work, "src/problems/%s/statement.%s.md", problem->id, language_code(language));
    const struct asset *statement = asset_find(text_from(path));

    if (!statement)
        work_fail(work, FAULT_INTERNAL, "%s was not built in", path);
    return statement->contents;
}
