/* testcase.ac's layout, in which a file's name says what it is. We add secret/ and `tolerance`. */
#include <dirent.h>
#include <math.h>

#include "folder/layouts.h"
#include "languages/scan.h"

static enum file_kind kind_of(const char *name)
{
    static const char *const prefixes[FILE_INPUT] = {
        [FILE_SOLUTION] = "correct",           [FILE_VALIDATOR] = "validator.",
        [FILE_CHECKER] = "checker.",           [FILE_GENERATOR] = "generator",
        [FILE_SINGLE_GENERATOR] = "singlegen", [FILE_REJECTED] = "rejected",
    };
    struct text text = text_from(name);

    if (text_is(text, "description.md"))
        return FILE_STATEMENT;
    if (text_is(text, "description.pdf"))
        return FILE_DOWNLOAD;
    if (name[0] == '.' || text_ends_with(text, "~") || find_extension(name, ".out") ||
        find_extension(name, ".ans") || text_ends_with(text, ".h") ||
        text_ends_with(text, ".hpp") || file_is_picture(text))
        return FILE_OTHER;
    if (find_extension(name, ".in") || text_starts_with(text, "testcase"))
        return FILE_INPUT;
    for (enum file_kind kind = 0; kind < FILE_INPUT; kind++)
        if (text_starts_with(text, prefixes[kind]))
            return kind;
    return FILE_UNKNOWN;
}

static const char *name_of_test(struct work *work, const char *file)
{
    struct text name = text_from(file);

    name.size -= text_ends_with(name, ".in") ? strlen(".in") : 0;
    return text_to_string(work, name);
}

/* `codes` may give a program a standard, such as "cpp14", or a faster toolchain, such as "pypy3".
 */
static void choose_toolchain(struct work *work, struct file *file, const struct node *code)
{
    const struct toolchain *toolchain = file->toolchain = toolchain_of_file(text_from(file->name));
    struct text parts[SCAN_GROUPS];

    if (!toolchain || !code)
        return;
    if (toolchain->faster && text_starts_with(text_from(code->text), toolchain->faster->id) &&
        toolchain_locate(work, toolchain->faster, true))
        file->toolchain = toolchain->faster;
    if (scan_match(work, text_from(code->text), "^(c|cpp)(99|11|14|17|20)$", parts) &&
        text_is(parts[1], toolchain->id))
        file->options =
            work_printf(work, "-std=gnu%s%.*s", parts[1].size > 1 ? "++" : "", TEXT_ARG(parts[2]));
}

static void add_file(struct folder_reader *reader, const char *name, const struct node *codes)
{
    struct text text = text_from(name);
    struct file file = {name, .kind = kind_of(name), .expectation.required = ~(1U << VERDICT_AC),
                        .is_example =
                            text_starts_with(text, "sample") || text_starts_with(text, "example")};

    if (file.kind < FILE_INPUT)
        choose_toolchain(reader->work, &file, node_get(codes, name));
    if (file.kind == FILE_INPUT || file.kind == FILE_SINGLE_GENERATOR)
        file.test = name_of_test(reader->work, name);
    reader_add(reader, file);
}

static void add_hidden(struct folder_reader *reader, const char *folder)
{
    struct listing listing = reader_list(reader, work_printf(reader->work, "%s/", folder));

    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        enum file_kind kind = kind_of(own_name(name));

        if (listing.entries[i].type == DT_DIR)
            add_hidden(reader, name);
        else if (kind == FILE_INPUT)
            reader_add(reader, (struct file){name, .kind = FILE_HIDDEN_INPUT,
                                             .test = name_of_test(reader->work, name)});
        else
            reader_add(reader,
                       (struct file){name, .kind = kind == FILE_OTHER ? kind : FILE_UNKNOWN});
    }
}

/* 0 stands for a limit that is not known. */
static int read_limit(struct work *work, const struct node *node, int most, int fallback)
{
    double limit = node_number(work, node, most);

    return limit > 0 ? (int)ceil(limit) : fallback;
}

void flat_read(struct folder_reader *reader, struct listing top)
{
    enum { WRONG_ANSWER = 1, PRESENTATION = 2, DIRT = 4, POINTS = 7, UNEXPECTED_END = 8 };
    static const struct convention testlib = {.refuses = 1 << WRONG_ANSWER | 1 << PRESENTATION |
                                                         1 << DIRT | 1 << POINTS |
                                                         1 << UNEXPECTED_END,
                                              .arguments = "input output answer"};
    static const char *const part_files[PARTS] = {
        [PART_CHECKER] = "checker.*",     [PART_ANSWERS] = "*.out",
        [PART_SOLUTION] = "correct.*",    [PART_GENERATOR] = "generator.*",
        [PART_VALIDATOR] = "validator.*", [PART_TESTS] = "*.in",
        [PART_PUBLIC_TESTS] = "*.in"};
    struct work *work = reader->work;
    const char *settings = listing_find(top, "metadata.yaml", DT_REG);
    const struct node *root = yaml_read(work, settings, reader_settings(reader, settings));
    const struct node *tolerance = node_get(root, "tolerance");

    reader->files = (struct files){
        .title = node_line(work, node_get(root, "title")),
        .link = node_line(work, node_get(root, "externalLink")),
        .time_limit_ms = read_limit(work, node_get(root, "timeLimitMs"), MOST_TIME_MS, 2000),
        .memory_limit_mb = read_limit(work, node_get(root, "memoryLimitMb"), MOST_MEMORY_MB, 256),
        .has_no_input = node_is_true(node_get(root, "outputOnly")),
        .needs_checker = node_is_true(node_get(root, "isSpecialJudge")) && !tolerance,
        .convention = &testlib,
        .pictures = "",
        .part_files = part_files,
    };
    if (tolerance)
        reader->files.rules.comparison = with_tolerance(node_number(work, tolerance, 1e9));
    for (int i = 0; i < top.count; i++)
        if (top.entries[i].type == DT_REG && top.entries[i].name != settings)
            add_file(reader, top.entries[i].name, node_get(root, "codes"));
    if (listing_find(top, "secret", DT_DIR))
        add_hidden(reader, "secret");
}
