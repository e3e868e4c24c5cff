#include "languages/toolchain.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/buffer.h"

/* clang-format off */
#define EACH_TOOLCHAIN(DO) \
    DO(c) \
    DO(cpp) \
    DO(rust) \
    DO(go) \
    DO(java) \
    DO(csharp) \
    DO(python) \
    DO(pypy) \
    DO(javascript)
/* clang-format on */

#define DECLARE(id) extern const struct toolchain id##_toolchain;
#define POINT_TO(id) &id##_toolchain,

EACH_TOOLCHAIN(DECLARE)

const struct toolchain *const toolchains[] = {EACH_TOOLCHAIN(POINT_TO) NULL};

const struct toolchain *toolchain_of_file(struct text file_name)
{
    for (const struct toolchain *const *at = toolchains; *at; at++)
        for (const char *const *extension = (*at)->extensions; *extension; extension++)
            if (text_ends_with(file_name, *extension))
                return *at;
    return NULL;
}

const struct toolchain *toolchain_choose(struct work *work, struct text id, struct text file_name)
{
    const struct toolchain *of_file = toolchain_of_file(file_name);
    struct buffer ids = buffer_start(work);

    if (!id.size && of_file)
        return of_file;
    for (const struct toolchain *const *at = toolchains; *at; at++) {
        if (text_is(id, (*at)->id))
            return *at;
        if (ids.size)
            buffer_add(&ids, at[1] ? ", " : SAY(work->language, " or ", ", "));
        buffer_add(&ids, (*at)->id);
    }
    if (id.size)
        work_fail(work, FAULT_UNSUPPORTED_LANGUAGE,
                  SAY(work->language, "the language must be %s, found '%s'",
                      "언어는 %s 중 하나여야 하는데 '%s'입니다"),
                  buffer_string(&ids), text_excerpt(id).string);
    work_fail(work, FAULT_UNSUPPORTED_LANGUAGE,
              SAY(work->language,
                  "the file's name, '%s', does not tell its language; give that as %s",
                  "파일 이름 '%s'만으로는 언어를 알 수 없습니다. %s 중 하나를 지정하세요"),
              text_excerpt(file_name).string, buffer_string(&ids));
}

/* A relative folder is no use, since commands run elsewhere. */
static const char *search(struct work *work, const char *folders, const char *tool)
{
    for (struct text rest = text_from(folders); rest.size;) {
        struct text folder = text_cut(&rest, ':');
        const char *path = work_printf(work, "%.*s/%s", TEXT_ARG(folder), tool);

        if (path[0] == '/' && access(path, X_OK) == 0)
            return path;
    }
    return NULL;
}

const char *toolchain_locate(struct work *work, const struct toolchain *toolchain, bool sandboxed)
{
    const char *folders = sandboxed ? NULL : getenv("PATH");
    const char *path = NULL;

    if (!folders)
        folders = "/usr/bin:/usr/local/bin";
    else if (strstr(work_printf(work, ":%s:", folders), ":/usr/bin:"))
        folders = work_printf(work, "/usr/bin:%s", folders);
    for (const char *const *tool = toolchain->tools; *tool && !path; tool++)
        path = search(work, folders, *tool);
    return path;
}

const char *toolchain_require(struct work *work, const struct toolchain *toolchain, bool sandboxed)
{
    const char *path = toolchain_locate(work, toolchain, sandboxed);

    if (!path)
        work_fail(work, FAULT_UNSUPPORTED_LANGUAGE,
                  SAY(work->language, "%s needs %s, which is not installed: install the package %s",
                      "%s 실행에 필요한 %s 명령이 설치되어 있지 않습니다. %s 패키지를 설치하세요"),
                  toolchain->name, toolchain->tools[0], toolchain->package);
    return path;
}
