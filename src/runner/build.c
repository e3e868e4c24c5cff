#include "runner/build.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/asset.h"
#include "base/buffer.h"
#include "base/file.h"
#include "input/decode.h"
#include "languages/scan.h"
#include "runner/interrupt.h"
#include "runner/precompiled.h"

enum { MIB = 1024 * 1024, MOST_WORDS = 64, MOST_MESSAGES = 16 * 1024 };

static const struct limits tool_limits = {
    .cpu_ns = 20 * NS_PER_S,
    .memory = 1024 * MIB,
    .stack = 64 * MIB,
    .output = 8 * MIB,
    .merges_errors = true,
};

struct text build_restore_name(struct work *work, const struct build *build, struct text text)
{
    text = text_replace(work, text, work_printf(work, "%s/", build->folder), "");
    text = text_replace(work, text, work_printf(work, "%s/", build->scratch.path), "");
    return text_replace(work, text, build->saved_name, build->own_name);
}

static char *fill_in(struct work *work, const struct build *build, struct text word,
                     int64_t memory_limit)
{
    enum { RUNTIME_MB = 64, LEAST_HEAP_MB = 32 };
    int memory_mb = (int)(memory_limit / MIB);
    const char *const values[][2] = {
        {"{memory}", work_printf(work, "%d", memory_mb)},
        {"{heap}", work_printf(work, "%d", MAX(memory_mb - RUNTIME_MB, LEAST_HEAP_MB))},
        {"{most}", work_printf(work, "%d", memory_mb - memory_mb / 8)},
        {"{source}", build->saved_name},
        {"{main}", build->unit.main},
        {"{tracer}", build->tracer},
        {"{judge}", build->judge},
        {"{precompiled}", build->precompiled},
        {"{build}", build->folder},
        {"{tool}", build->tool},
    };

    if (!build->precompiled &&
        memmem(word.data, word.size, "{precompiled}", strlen("{precompiled}")))
        word.size = 0;
    for (size_t i = 0; i < COUNT_OF(values); i++)
        word = text_replace(work, word, values[i][0], values[i][1]);
    return text_to_string(work, word);
}

struct launch build_launch(struct work *work, const struct build *build, enum role role,
                           const char *command, int64_t memory_limit)
{
    char **words = work_alloc(work, MOST_WORDS + 1, sizeof *words);
    struct text rest = text_replace(work, text_from(command), "{options}", build->options);
    struct text tool_folder = text_between(build->tool, strrchr(build->tool, '/'));

    for (int count = 0; rest.size && count < MOST_WORDS;) {
        char *word = fill_in(work, build, text_cut(&rest, ' '), memory_limit);

        if (*word)
            words[count++] = word;
    }
    if (!strchr(words[0], '/'))
        words[0] = work_printf(work, "%.*s/%s", TEXT_ARG(tool_folder), words[0]);
    return (struct launch){role, words, build->scratch.path, build->folder, build->sandbox};
}

/* Fails if it is the machine's fault that a tool failed. A tool deletes what it could not finish,
 * so the disk need not be quite full by now. */
static void require_fair_chance(struct work *work, const struct build *build,
                                const struct ending *ending, struct text messages)
{
    enum { ROOM_FOR_A_PROGRAM = 16 * MIB };
    const char *cause = scan_find(work, messages, build->toolchain->patterns->machine_fault);

    if (ending->error)
        cause = strerror(ending->error);
    else if (ending->killed)
        cause = strsignal(WTERMSIG(ending->status));
    else if (!ending->excess && build->folder &&
             scratch_is_short_of(build->folder, ROOM_FOR_A_PROGRAM))
        cause = strerror(ENOSPC);
    if (cause)
        work_fail(work, FAULT_INTERNAL, "the machine kept the %s compiler from its work: %s",
                  build->toolchain->name, cause);
}

static bool run_step(struct work *work, struct build *build, const char *command, struct text input,
                     struct text *messages)
{
    struct launch launch = build_launch(work, build, ROLE_TOOL, command, tool_limits.memory);

    supervisor_start(work, &build->compiler, &launch);
    supervisor_begin_run(work, &build->compiler, input, tool_limits);
    if (supervisor_wait(work, (struct supervisor *[]){&build->compiler}, 1) < 0)
        interrupt_fail(work);

    struct ending ending = supervisor_end_run(work, &build->compiler);
    *messages = supervisor_output(
        work, &build->compiler,
        (size_t)MIN(ending.output_size, build->is_repeat ? tool_limits.output : MOST_MESSAGES));
    supervisor_stop(&build->compiler);
    if (ending.error || ending.status != 0)
        require_fair_chance(work, build, &ending, *messages);
    if (ending.excess && ending.excess != EXCESS_OUTPUT)
        *messages = text_from(work_printf(
            work,
            SAY(work->language,
                "The compiler was stopped: it may take %d s and %d MB, and write little.\n",
                "컴파일러를 중단했습니다. 컴파일에는 %d초와 %d MB까지만 쓸 수 있고, 큰 파일은 만들 수 없습니다.\n"),
            (int)(tool_limits.cpu_ns / NS_PER_S), (int)(tool_limits.memory / MIB)));
    return !ending.excess && ending.status == 0;
}

bool build_run_tool(struct work *work, struct build *build, const char *command, struct text input,
                    struct text *messages)
{
    static const char then[] = " && ";

    for (const char *end; (end = strstr(command, then)); command = end + strlen(then))
        if (!run_step(work, build, text_to_string(work, text_between(command, end)), input,
                      messages))
            return false;
    return run_step(work, build, command, input, messages);
}

static void reject(struct work *work, struct build *build, struct text messages)
{
    const char *line = scan_find(work, messages, build->toolchain->patterns->compile_line);

    build->compiled = false;
    build->messages = build_restore_name(work, build, messages);
    build->error_line = line ? (int)strtol(line, NULL, 10) : 0;
    build->unit.notes = (struct notes){0};
    if (build->toolchain->explain)
        build->toolchain->explain(work, messages, &build->unit.notes);
}

/* The compiler looks for NAME.gch beside each header, and passes over one that does not suit. If
 * it cannot read ours, we compile again without. */
static bool compile_first(struct work *work, struct build *build, struct text *messages)
{
    const char *command = build->toolchain->compile;

    if (!build->precompiled || !build->toolchain->header)
        return build_run_tool(work, build, command, TEXT(""), messages);

    const char *header = work_printf(work, "%s/%s", build->folder, build->toolchain->header);
    const char *link = work_printf(work, "%s.gch", header);
    file_create(work, header,
                text_from(work_printf(work, "#include_next <%s>\n", build->toolchain->header)),
                0600);
    require_done(work, symlink(build->precompiled, link) == 0, "make a link in the scratch folder");

    bool compiled = build_run_tool(work, build, command, TEXT(""), messages);
    unlink(link);
    return compiled || (scan_find(work, *messages, "PCH|\\.gch|internal compiler error") &&
                        build_run_tool(work, build, command, TEXT(""), messages));
}

static const struct named_text *add_host_file(struct work *work, const struct named_text *files,
                                              const char *path)
{
    struct named_text *file = work_alloc(work, 1, sizeof *file);

    *file = (struct named_text){
        files, path,
        .contents = asset_find(text_from(work_printf(work, "src/languages/%s", path)))->contents};
    return file;
}

static const struct named_text *add_helper(struct work *work, const struct build *build,
                                           const struct named_text *files)
{
    const char *helper = build->toolchain->helper;

    return helper ? add_host_file(work, files, work_printf(work, "hosts/%s", helper)) : files;
}

/* All that a command's product depends on. */
static struct text key_of(struct work *work, const struct build *build, const char *command,
                          const struct named_text *files)
{
    struct buffer key = buffer_start(work);
    struct stat tool = {0};

    stat(build->tool, &tool);
    buffer_printf(&key, "product\n%s\n%jd\n%jd\n%s", build->tool, (intmax_t)tool.st_size,
                  (intmax_t)tool.st_mtime, command);
    for (const struct named_text *file = files; file; file = file->next) {
        buffer_printf(&key, "\n%s %zu\n", file->name, file->contents.size);
        buffer_add_text(&key, file->contents);
    }
    return buffer_text(&key);
}

static bool compile_helper(struct work *work, void *context)
{
    struct build *build = context;

    return build_run_tool(work, build, build->toolchain->compile_helper, TEXT(""),
                          &build->messages);
}

/* It is made before the compiler has seen any of the source, so all builds can share it. */
static void provide_helper(struct work *work, struct build *build)
{
    const struct toolchain *toolchain = build->toolchain;
    const struct recipe recipe = {
        key_of(work, build, toolchain->compile_helper, add_helper(work, build, NULL)),
        build->folder,
        toolchain->product,
        &(const char *){NULL},
        compile_helper,
        build};

    if (!(build->shared_cache && cache_is_usable(work, build->shared_cache)
              ? cache_provide(work, build->shared_cache, &recipe)
              : compile_helper(work, build)))
        work_fail(work, FAULT_INTERNAL, "the %s compiler refuses gavel's own %s: %s",
                  toolchain->name, toolchain->helper, text_excerpt(build->messages).string);
}

/* The messages are those of the first attempt with the last command. */
static bool compile(struct work *work, void *context)
{
    struct build *build = context;
    const char *command = build->toolchain->compile;
    struct text options = text_from(build->options);
    struct text messages;
    struct text later;

    if (build->toolchain->compile_helper)
        provide_helper(work, build);
    build->compiled = compile_first(work, build, &messages);
    build->transcript = messages;
    for (const struct retry *retry = build->toolchain->retries; retry && retry->when; retry++) {
        if (build->is_repeat && retry->standard)
            continue;
        if (!strstr(messages.data, retry->when) ||
            (retry->after ? !text_is(text_from(build->standard), retry->after) : build->compiled))
            continue;
        if (retry->is_hopeless && retry->is_hopeless(work, build->unit.code, messages))
            continue;
        if (retry->without)
            options = text_replace(work, options, retry->without, "");
        build->options =
            work_printf(work, "%.*s %s", TEXT_ARG(options), retry->options ? retry->options : "");
        if (retry->command) {
            command = retry->command;
            build->compiled = build_run_tool(work, build, command, TEXT(""), &messages);
            build->transcript = messages;
        } else if (build_run_tool(work, build, command, TEXT(""), &later)) {
            build->compiled = true;
            build->standard = retry->standard;
        }
    }
    if (!build->compiled)
        reject(work, build, messages);
    return build->compiled;
}

/* Each byte past ASCII becomes a letter of its own, from U+0100 on. */
static void add_as_letters(struct buffer *code, struct text line)
{
    for (const char *c = line.data; c != line.data + line.size; c++) {
        if (*c & 0x80)
            buffer_add_char(code, *c & 0x40 ? '\xc5' : '\xc4');
        buffer_add_char(code, (char)(*c & 0x80 ? *c & 0xbf : *c));
    }
}

/* javac and Python refuse a line that is not UTF-8. Whatever it is instead, its comments do not
 * matter, and its names need only stay legal and distinct. */
static struct text make_utf8(struct work *work, struct text text)
{
    struct buffer code = buffer_start(work);

    buffer_room(&code, 1);
    for (struct text rest = text; rest.size;) {
        size_t before = rest.size;
        struct text line = text_cut(&rest, '\n');

        line.size = before - rest.size;
        (text_is_utf8(line) ? buffer_add_text : add_as_letters)(&code, line);
    }
    return buffer_text(&code);
}

static void choose_names(struct work *work, struct build *build, struct text file_name)
{
    enum { MOST_FILE_NAME = 255 };
    const char *extension = build->toolchain->extensions[0];
    struct text own = file_name;

    while (file_name.size)
        own = text_cut(&file_name, '/');
    build->saved_name = work_printf(work, "%s%s", build->unit.stem, extension);
    build->own_name = own.size && own.size <= MOST_FILE_NAME
                          ? text_to_string(work, own)
                          : work_printf(work, "Main%s", extension);
}

/* The source, its language's helpers and its headers. */
static const struct named_text *list_files(struct work *work, const struct build *build,
                                           const struct source *source)
{
    struct named_text *code = work_alloc(work, 1, sizeof *code);
    const struct named_text *files = add_helper(work, build, code);

    *code = (struct named_text){source->headers, build->saved_name, .contents = build->unit.code};
    return build->tracer && *build->tracer ? add_host_file(work, files, build->tracer) : files;
}

static struct text key_of_product(struct work *work, const struct build *build,
                                  const struct named_text *files)
{
    return key_of(work, build,
                  work_printf(work, "%s\n%s\n%d", build->toolchain->compile, build->options,
                              build->judge != NULL),
                  files);
}

static void write_files(struct work *work, const struct build *build, const struct named_text *file)
{
    for (; file; file = file->next)
        file_create(work, work_printf(work, "%s/%s", build->folder, file->name), file->contents,
                    0600);
}

void build_make_folder(struct work *work, struct build *build, const struct sandbox_policy *policy)
{
    scratch_create(work, &build->scratch, policy ? policy->scratch : NULL);
    build->folder = scratch_add_folder(work, &build->scratch, "build");
    if (!policy)
        return;

    struct sandbox_policy *own = work_alloc(work, 1, sizeof *own);
    const char **readable = work_alloc(work, 3, sizeof *readable);
    *own = *policy;
    readable[0] = build->folder;
    readable[1] = build->precompiled;
    own->readable = readable;
    build->sandbox = own;
}

void build_write_helper(struct work *work, const struct build *build)
{
    write_files(work, build, add_helper(work, build, NULL));
}

/* A program may look for its input beside its source. A linker in the sandbox cannot make its
 * output executable. */
static void prepare_to_run(struct work *work, const struct build *build)
{
    require_done(work, scratch_link_input(build->folder), "make a link in the scratch folder");
    require_done(
        work, chmod(work_printf(work, "%s/program", build->folder), 0500) == 0 || errno == ENOENT,
        "make the program executable");
}

static void plan(struct work *work, struct build *build, const struct source *source,
                 bool sandboxed)
{
    const struct toolchain *toolchain = toolchain_choose(work, source->language, source->file_name);

    build->toolchain = toolchain;
    build->tool = toolchain_require(work, toolchain, sandboxed);

    struct text options = text_from(toolchain->options[source->variant]);
    if (source->has_few_runs && toolchain->for_many_runs)
        options = text_replace(work, options, toolchain->for_many_runs, "");
    build->options =
        work_printf(work, "%.*s %.*s", TEXT_ARG(options), TEXT_ARG(text_from(source->options)));
    build->judge = source->is_for_baekjoon ? toolchain->on_baekjoon : NULL;
    if (source->variant == VARIANT_TRACED || source->variant == VARIANT_SAMPLED)
        build->tracer = toolchain->tracing->tracer
                            ? work_printf(work, "hosts/%s", toolchain->tracing->tracer)
                            : "";
    build->is_repeat = source->options != NULL;
    build->unit = (struct unit){decode_text(work, source->bytes), .stem = SOURCE_STEM};
    build->unit.code = make_utf8(work, build->unit.as_saved);
    if (toolchain->prepare)
        toolchain->prepare(work, &build->unit);
    choose_names(work, build, source->file_name);
}

bool build_is_cached(struct work *work, const struct source *source, bool sandboxed)
{
    struct build build = {0};

    plan(work, &build, source, sandboxed);
    return cache_use_file(cache_path(
        work, source->cache, key_of_product(work, &build, list_files(work, &build, source))));
}

void build_start(struct work *work, struct build *build, const struct source *source,
                 const struct sandbox_policy *policy)
{
    plan(work, build, source, policy != NULL);
    build->shared_cache = source->shared_cache;
    if (source->shared_cache)
        build->precompiled = precompiled_find(work, source->shared_cache, build->toolchain,
                                              build->tool, source->variant, build->unit.code);
    build_make_folder(work, build, policy);

    const struct named_text *files = list_files(work, build, source);
    const struct recipe recipe = {key_of_product(work, build, files),
                                  build->folder,
                                  build->toolchain->product,
                                  &build->standard,
                                  compile,
                                  build};
    write_files(work, build, files);
    build->compiled =
        source->cache ? cache_provide(work, source->cache, &recipe) : compile(work, build);
    if (build->compiled && build->unit.error)
        reject(
            work, build,
            text_from(work_printf(work, "%s: error: %s\n", build->saved_name, build->unit.error)));
    if (build->compiled)
        prepare_to_run(work, build);
}

struct source build_again(struct work *work, const struct build *build, struct text code,
                          enum variant variant)
{
    const char *options = "";

    for (const struct retry *retry = build->toolchain->retries; build->standard && retry->when;
         retry++)
        if (retry->standard && text_is(text_from(build->standard), retry->standard))
            options = work_printf(work, "%.*s", (int)strcspn(retry->options, " "), retry->options);
    return (struct source){code,
                           text_from(build->own_name),
                           text_from(build->toolchain->id),
                           variant,
                           build->judge != NULL,
                           .options = options,
                           .shared_cache = build->shared_cache};
}

void build_end(struct build *build)
{
    supervisor_stop(&build->compiler);
    scratch_remove(&build->scratch);
}
