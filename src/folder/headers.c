#include "folder/headers.h"

#include <string.h>
#include <unistd.h>

#include "folder/layouts.h"

struct search {
    struct work *work;
    const struct files *files;
    struct text beside; /* the folder of the program, within the problem's */
    const char *include;
    const struct named_text *found;
};

/* The name in a line such as `#include "testlib.h"`, or the empty text. */
static struct text included_by(struct text line)
{
    if (!text_starts_with(line = text_trim(line), "#") ||
        !text_starts_with(line = text_trim(text_after(line, 1)), "include"))
        return TEXT("");
    line = text_trim(text_after(line, strlen("include")));
    if (!text_starts_with(line, "\"") && !text_starts_with(line, "<"))
        return TEXT("");

    struct text rest = text_after(line, 1);
    return text_cut(&rest, line.data[0] == '<' ? '>' : '"');
}

static const char *locate(const struct search *search, const char *name)
{
    const struct file *own = files_find(
        search->files, work_printf(search->work, "%.*s%s", TEXT_ARG(search->beside), name));

    if (own)
        return own->path;
    if (!search->include || name[0] == '/' || strstr(name, ".."))
        return NULL;

    const char *path = work_printf(search->work, "%s/%s", search->include, name);
    return access(path, F_OK) == 0 && !file_is_folder(path) ? path : NULL;
}

static bool is_found(const struct search *search, struct text name)
{
    for (const struct named_text *header = search->found; header; header = header->next)
        if (text_is(name, header->name))
            return true;
    return false;
}

static void follow(struct search *search, struct text source)
{
    struct work *work = search->work;

    if (text_starts_with(source, "\ufeff"))
        source = text_after(source, strlen("\ufeff"));
    while (source.size) {
        struct text included = included_by(text_cut(&source, '\n'));

        if (!included.size || is_found(search, included))
            continue;

        const char *name = text_to_string(work, included);
        const char *path = locate(search, name);
        if (!path)
            continue;

        struct named_text *header = work_alloc(work, 1, sizeof *header);
        *header = (struct named_text){
            search->found, name,
            .contents = files_fill_in(work, search->files, file_read(work, path))};
        search->found = header;
        follow(search, header->contents);
    }
}

const struct named_text *headers_of(struct work *work, struct text source,
                                    const struct files *files, const struct file *program,
                                    const char *include)
{
    struct search search = {work, files, text_between(program->name, own_name(program->name)),
                            include, NULL};

    follow(&search, source);
    return search.found;
}

const char *headers_package(const char *header)
{
    static const char *const packages[][2] = {
        {"boost/", "libboost-dev"}, {"gmp", "libgmp-dev"}, {"mpfr", "libmpfr-dev"}};

    for (size_t i = 0; i < COUNT_OF(packages); i++)
        if (text_starts_with(text_from(header), packages[i][0]))
            return packages[i][1];
    return NULL;
}
