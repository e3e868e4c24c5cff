#include "base/buffer.h"
#include "languages/scan.h"
#include "languages/toolchain.h"

static bool is_ascii(struct text text)
{
    while (text.size && !(text.data[0] & 0x80))
        text = text_after(text, 1);
    return !text.size;
}

/* A comment in the first two lines may name the file's encoding. Python then reads the file as it
 * was saved. But code that was pasted has become UTF-8, whatever the comment says. */
static void prepare(struct work *work, struct unit *unit)
{
    const char *declaration =
        scan_find(work, unit->code, "^([^\n]*\n)?[ \t]*#[^\n]*(coding[:=][ \t]*[-_.[:alnum:]]+)");

    if (!declaration || strcasestr(declaration, "utf") || is_ascii(unit->as_saved))
        return;
    if (!text_is_utf8(unit->as_saved)) {
        unit->code = unit->as_saved;
        return;
    }

    const char *at = memmem(unit->code.data, unit->code.size, declaration, strlen(declaration));
    struct buffer code = buffer_start(work);
    buffer_add_text(&code, text_between(unit->code.data, at));
    buffer_add_text(&code,
                    text_between(at + strlen(declaration), unit->code.data + unit->code.size));
    unit->code = buffer_text(&code);
}

/* A traceback lists the innermost call last, and the exception after it. */
static const struct patterns patterns = {
    .compile_line = SOURCE_STEM "\\.py\", line ([0-9]+)",
    .exception = "\n  File \"[^\n]*\n( [^\n]*\n)*([^ \n][^\n]*)",
    .crash_line = SOURCE_STEM "\\.py\", line ([0-9]+)",
    .last_counts = true,
    .out_of_memory = "\nMemoryError",
    .missing_file = "FileNotFoundError: [^'\n]*'([^'\n]+)'",
};

#define PYTHON                                                                                     \
    .extensions = LIST(".py"), .prepare = prepare, .helper = "host.py",                            \
    .compile = "{tool} -I hosts/host.py {source}", .run = "{tool} -I {build}/{source}",            \
    .run_warm = "{tool} -I {build}/hosts/host.py {build}/{source} {memory}",                       \
    .time = {3, .extra = 2000}, .stack_mb = 512, .patterns = &patterns

const struct toolchain pypy_toolchain = {
    PYTHON,
    .id = "pypy",
    .name = "PyPy",
    .tools = LIST("pypy3"),
    .package = "pypy3",
    .memory = {2, .extra = 128},
};

const struct toolchain python_toolchain = {
    PYTHON,
    .id = "python",
    .name = "Python",
    .tools = LIST("python3", "pypy3"),
    .package = "python3",
    .memory = {2, .extra = 32},
    .faster = &pypy_toolchain,
};
