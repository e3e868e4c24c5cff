#include "folder/statement.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "folder/layouts.h"

struct text statement_text(struct work *work, const struct problem *problem, enum language language)
{
    struct files files = programs_files(work, folder_of(problem));
    const char *own = work_printf(work, ".%s.", language_code(language));
    const struct file *chosen = files_first(&files, FILE_STATEMENT);
    const struct file *file;

    for (int i = 1; (file = files_nth(&files, FILE_STATEMENT, i)); i++)
        if (strstr(file->name, own) || (strstr(file->name, ".en.") && !strstr(chosen->name, own)))
            chosen = file;
    if (!chosen)
        return TEXT("");

    struct text text = programs_read_text(work, folder_of(problem), chosen);
    if (text_is_utf8(text))
        return files_fill_in(work, &files, text);
    return text_from(work_printf(
        work,
        SAY(language, "`%s` is not UTF-8, so it cannot be shown. Save it again as UTF-8.\n",
            "`%s` 파일이 UTF-8이 아니어서 보여 줄 수 없습니다. UTF-8로 다시 저장하세요.\n"),
        chosen->name));
}

const char *statement_download(const struct files *files, int number)
{
    const struct file *file = files_nth(files, FILE_DOWNLOAD, number);

    return file ? own_name(file->name) : NULL;
}

static const char *resolve(struct work *work, const char *path)
{
    return realpath(path, work_alloc(work, PATH_MAX, 1));
}

/* The folder may be NULL. */
static bool lies_in(struct work *work, const char *path, const char *folder)
{
    return folder && text_starts_with(text_from(path), work_printf(work, "%s/", folder));
}

/* It is where the name really leads that counts, whatever links and dots are on the way. */
static const char *find_picture(struct work *work, const struct folder *folder,
                                const struct files *files, struct text name)
{
    const char *base = work_printf(work, "%s/%s", folder->path, files->pictures);
    const char *path = resolve(work, work_printf(work, "%s%.*s", base, TEXT_ARG(name)));

    if (!path || !lies_in(work, path, resolve(work, base)) ||
        !lies_in(work, path, resolve(work, folder->path)) ||
        lies_in(work, path, resolve(work, work_printf(work, "%s/secret", folder->path))) ||
        lies_in(work, path, resolve(work, work_printf(work, "%s/data/secret", folder->path))))
        return NULL;
    return file_is_picture(text_from(path)) ? path : NULL;
}

struct text statement_file(struct work *work, const struct problem *problem, struct text name)
{
    enum { MOST_MIB = 16 };
    const struct folder *folder = folder_of(problem);
    const char *path = NULL;
    struct stat status;

    if (!problem->builtin) {
        struct files files = programs_files(work, folder);

        path = file_is_picture(name) ? find_picture(work, folder, &files, name) : NULL;
        for (int i = 0; statement_download(&files, i); i++)
            if (text_is(name, statement_download(&files, i)))
                path = files_nth(&files, FILE_DOWNLOAD, i)->path;
    }
    if (!path || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        work_fail(work, FAULT_NOT_FOUND,
                  SAY(work->language, "the statement of %s has no file \"%s\"",
                      "%s 문제의 본문에 \"%s\" 파일은 없습니다"),
                  problem->id, text_excerpt(name).string);
    if (status.st_size > MOST_MIB << 20)
        work_fail(work, FAULT_TOO_LARGE,
                  SAY(work->language, "a statement's file may have at most %d MiB",
                      "본문의 파일은 %d MiB 이하여야 합니다"),
                  MOST_MIB);
    return file_read(work, path);
}
