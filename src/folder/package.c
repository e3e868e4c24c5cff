/* A Kattis problem package, of the version `legacy` or `2025-09`, with DOMjudge's files for the
 * time limit. No name means different things in the two versions, so we take the names of both. */
#include <dirent.h>
#include <math.h>

#include "folder/layouts.h"
#include "input/decode.h"
#include "input/token.h"
#include "languages/scan.h"

enum { ACCEPTS = 42, REFUSES = 43 };

static noreturn void refuse(struct work *work, const char *what)
{
    work_fail(work, FAULT_NOT_SUPPORTED,
              SAY(work->language, "gavel does not judge this kind of problem: %s",
                  "gavel이 채점하지 않는 종류의 문제입니다: %s"),
              what);
}

static void require_ordinary(struct work *work, const struct node *root, struct listing top)
{
    const char *kinds = work_printf(work, "%s %s", node_words(work, node_get(root, "type")),
                                    node_words(work, node_get(root, "validation")));
    const char *version = node_line(work, node_get(root, "problem_format_version"));

    if (strstr(kinds, "interactive"))
        refuse(work, SAY(work->language, "interactive", "인터랙티브(interactive)"));
    if (strstr(kinds, "multi-pass"))
        refuse(work, SAY(work->language, "multi-pass", "여러 번 실행(multi-pass)"));
    if (strstr(kinds, "scor"))
        refuse(work, SAY(work->language, "scored (scoring)", "부분 점수(scoring)"));
    if (strstr(kinds, "submit-answer"))
        refuse(work, "submit-answer");
    if (listing_find(top, "include", DT_DIR))
        refuse(work, "include/");
    if (listing_find(top, "static_validator", DT_DIR))
        refuse(work, "static_validator/");
    if (*version && !scan_find(work, text_from(version), "^(legacy|2023-07|2025-09)"))
        refuse(work, work_printf(work, "problem_format_version: %s", version));
}

/* Test data. */

static noreturn void reject_flag(struct work *work, const char *file, struct text flag)
{
    work_fail(work, FAULT_BROKEN_PROBLEM,
              SAY(work->language, "%s: the default validator does not take '%s'",
                  "%s: 기본 검증기는 '%s' 값을 받지 않습니다"),
              file, text_excerpt(flag).string);
}

static struct comparison read_flags(struct work *work, const char *file, struct text flags)
{
    struct comparison rules = {.is_by_tokens = true, .ignores_case = true};

    for (struct text flag; (flag = token_next(work, &flags)).size;) {
        bool is_both = text_is(flag, "float_tolerance");
        bool is_absolute = is_both || text_is(flag, "float_absolute_tolerance");
        bool is_relative = is_both || text_is(flag, "float_relative_tolerance");
        double error = 0;

        if (text_is(flag, "case_sensitive"))
            rules.ignores_case = false;
        else if (text_is(flag, "space_change_sensitive"))
            rules.minds_blanks = true;
        else if (!(is_absolute || is_relative) || !text_to_real(token_next(work, &flags), &error))
            reject_flag(work, file, flag);
        rules.is_tolerant |= is_absolute || is_relative;
        rules.absolute = is_absolute ? error : rules.absolute;
        rules.relative = is_relative ? error : rules.relative;
    }
    return rules;
}

struct package {
    struct folder_reader *reader;
    const char *flags; /* for the output validator on every test */
    const struct test_rules *first_public;
    const struct test_rules *first_hidden;
};

/* A map has them for one validator, or for each. Without a name for ours, we take the first. */
static const char *read_arguments(struct work *work, const struct node *settings, const char *key,
                                  const char *legacy_key)
{
    const struct node *node = node_get(settings, key);

    node = node ? node : node_get(settings, legacy_key);
    if (node && node->kind == NODE_MAP)
        node = node_get(node, "flags") || !node->count ? node_get(node, "flags") : node->items[0];
    return node ? node_words(work, node) : NULL;
}

/* Those of a group or of a test, whose settings may be NULL. */
static const struct test_rules *read_rules(const struct package *package, const char *settings,
                                           const struct test_rules *inherited)
{
    struct folder_reader *reader = package->reader;
    struct work *work = reader->work;

    if (!settings)
        return inherited;

    const struct node *root = yaml_read(
        work, settings, files_fill_in(work, &reader->files, reader_settings(reader, settings)));
    const char *input = read_arguments(work, root, "input_validator_args", "input_validator_flags");
    const char *output =
        read_arguments(work, root, "output_validator_args", "output_validator_flags");
    struct test_rules *rules = work_alloc(work, 1, sizeof *rules);
    *rules = *inherited;
    if (*node_words(work, node_get(root, "args")))
        refuse(work, work_printf(work, "%s: args", settings));
    if (input)
        rules->validator_arguments = input;
    if (output)
        rules->checker_arguments = work_printf(work, "%s%s%s", package->flags,
                                               *package->flags && *output ? " " : "", output);
    if (output && !reader->files.needs_checker)
        rules->comparison = read_flags(work, settings, text_from(rules->checker_arguments));
    return rules;
}

static const struct test_rules *read_group_rules(const struct package *package,
                                                 struct listing listing,
                                                 const struct test_rules *inherited)
{
    const char *settings = listing_find(listing, "test_group.yaml", DT_REG);

    return read_rules(package, settings ? settings : listing_find(listing, "testdata.yaml", DT_REG),
                      inherited);
}

/* A sample's name must fit one segment of an address. */
static void add_test(struct package *package, struct listing listing, const char *name,
                     const struct test_rules *rules)
{
    struct work *work = package->reader->work;
    struct text stem = text_between(name + strlen("data/"), strrchr(name, '.'));
    bool is_public = text_starts_with(stem, "sample/");
    const char *test = text_to_string(work, stem);
    const struct test_rules **first = is_public ? &package->first_public : &package->first_hidden;

    rules = read_rules(package,
                       listing_find(listing, work_printf(work, "%s.yaml", own_name(test)), DT_REG),
                       rules);
    *first = *first ? *first : rules;
    if (is_public)
        test = text_to_string(work, text_replace(work, stem, "/", "-"));
    reader_add(package->reader,
               (struct file){name, .kind = is_public ? FILE_INPUT : FILE_HIDDEN_INPUT, .test = test,
                             .is_example = is_public, .rules = rules});
}

static void add_group(struct package *package, const char *folder, const struct test_rules *rules)
{
    struct folder_reader *reader = package->reader;
    struct listing listing = reader_list(reader, work_printf(reader->work, "%s/", folder));

    rules = read_group_rules(package, listing, rules);
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.entries[i].name;

        if (listing.entries[i].type == DT_DIR && text_ends_with(text_from(name), ".files"))
            refuse(reader->work, name);
        if (listing.entries[i].type == DT_DIR)
            add_group(package, name, rules);
        else if (text_ends_with(text_from(name), ".in"))
            add_test(package, listing, name, rules);
        else if (text_ends_with(text_from(name), ".ans"))
            reader_add(reader, (struct file){name, .kind = FILE_OTHER});
    }
}

/* An input that is no test is validated as a sample is, and its output judged as a secret test's.
 */
static void add_data(struct folder_reader *reader, const struct node *root)
{
    struct work *work = reader->work;
    struct package package = {reader, .flags = node_words(work, node_get(root, "validator_flags"))};
    struct test_rules *plain = work_alloc(work, 1, sizeof *plain);

    plain->checker_arguments = package.flags;
    if (!reader->files.needs_checker)
        plain->comparison = read_flags(work, "problem.yaml", text_from(package.flags));

    const struct test_rules *rules =
        read_group_rules(&package, reader_list(reader, "data/"), plain);
    add_group(&package, "data/sample", rules);
    add_group(&package, "data/secret", rules);
    reader->files.rules = *(package.first_hidden   ? package.first_hidden
                            : package.first_public ? package.first_public
                                                   : rules);
    if (package.first_public)
        reader->files.rules.validator_arguments = package.first_public->validator_arguments;
}

/* Programs. */

static bool is_python_2(struct folder_reader *reader, const char *name)
{
    struct work *work = reader->work;

    return text_ends_with(text_from(name), ".py") &&
           scan_find(
               work,
               text_start(file_read(work, work_printf(work, "%s/%s", reader->folder, name)), 80),
               "^#![^\n]*(python2|pypy2)");
}

/* A folder must hold one source, but may have headers. Otherwise the program has no toolchain. */
static void add_program(struct folder_reader *reader, struct entry entry, struct file program)
{
    struct listing parts = entry.type == DT_DIR
                               ? reader_list(reader, work_printf(reader->work, "%s/", entry.name))
                               : (struct listing){1, &entry};
    const char *source = NULL;
    int sources = 0;

    for (int i = 0; i < parts.count; i++) {
        const char *name = parts.entries[i].name;

        if (parts.entries[i].type == DT_DIR && parts.count == 1) {
            add_program(reader, parts.entries[i], program);
            return;
        }
        if (parts.entries[i].type == DT_REG && toolchain_of_file(text_from(name))) {
            source = name;
            sources++;
        } else if (entry.type == DT_DIR && parts.entries[i].type == DT_REG) {
            reader_add(reader, (struct file){name, .kind = FILE_OTHER});
        }
    }
    program.name = sources == 1 ? source : entry.name;
    if (sources == 1 && program.kind < FILE_INPUT && !is_python_2(reader, source))
        program.toolchain = toolchain_of_file(text_from(source));
    reader_add(reader, program);
}

/* Single files come first, since the first solution in a language is the one that answers. Returns
 * how many programs there are. */
static int add_programs(struct folder_reader *reader, const char *folder, struct file model)
{
    struct listing listing = reader_list(reader, work_printf(reader->work, "%s/", folder));
    int count = 0;

    for (int is_folder = false; is_folder <= true; is_folder++) {
        for (int i = 0; i < listing.count; i++) {
            struct entry entry = listing.entries[i];

            if ((entry.type == DT_DIR) != is_folder)
                continue;
            if (scan_find(reader->work, text_from(entry.name), "\\.(h|hpp|md|txt|yaml)$")) {
                reader_add(reader, (struct file){entry.name, .kind = FILE_OTHER});
                continue;
            }
            add_program(reader, entry, model);
            count++;
        }
    }
    return count;
}

#define ONLY(verdict) (1U << VERDICT_##verdict)

/* The format counts too much memory as a crash. Too much output may be that, or a wrong answer. */
static void add_submissions(struct folder_reader *reader, bool is_legacy)
{
    const unsigned wrong = ONLY(WA) | ONLY(OLE);
    const unsigned crash = ONLY(RTE) | ONLY(MLE) | ONLY(OLE);
    const struct {
        const char *name;
        struct expectation expectation;
    } folders[] = {
        {"wrong_answer", {.required = wrong}},
        {"time_limit_exceeded", {ONLY(TLE), is_legacy ? wrong : 0}},
        {"run_time_error", {crash, is_legacy ? wrong | ONLY(TLE) : 0}},
        {"brute_force", {.required = crash | ONLY(TLE)}},
        {"rejected", {.required = ~ONLY(AC)}},
    };
    struct listing listing = reader_list(reader, "submissions/");

    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        struct file model = {.kind =
                                 strcmp(own_name(name), "accepted") ? FILE_UNKNOWN : FILE_SOLUTION};

        for (size_t row = 0; row < COUNT_OF(folders); row++)
            if (strcmp(own_name(name), folders[row].name) == 0)
                model =
                    (struct file){.kind = FILE_REJECTED, .expectation = folders[row].expectation};
        if (listing.entries[i].type == DT_DIR)
            add_programs(reader, name, model);
    }
}

static void add_validators(struct folder_reader *reader, struct listing top)
{
    const struct file checker = {.kind = FILE_CHECKER};

    add_programs(reader, "input_validators", (struct file){.kind = FILE_VALIDATOR});
    add_programs(reader, "input_format_validators", (struct file){.kind = FILE_VALIDATOR});
    if (!reader->files.needs_checker)
        return;
    if (listing_find(top, "output_validator", DT_DIR))
        add_program(reader, (struct entry){"output_validator", DT_DIR}, checker);
    else if (add_programs(reader, "output_validators", checker) > 1)
        refuse(reader->work, SAY(reader->work->language, "several output validators",
                                 "출력 검증기가 여러 개인 문제"));
}

/* The rest. */

static void add_statements(struct folder_reader *reader, struct listing listing)
{
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.entries[i].name;
        const char *type = scan_find(reader->work, text_from(own_name(name)),
                                     "^problem(\\.[-a-zA-Z]+)?\\.(md|pdf|tex)$");

        if (type && listing.entries[i].type == DT_REG)
            reader_add(reader, (struct file){name, .kind = strcmp(type, "md") ? FILE_DOWNLOAD
                                                                              : FILE_STATEMENT});
    }
}

/* In seconds, or 0 if the file is absent or states none. */
static double read_limit_file(struct folder_reader *reader, const char *name, const char *pattern)
{
    struct work *work = reader->work;
    const char *found = scan_find(work, decode_text(work, reader_settings(reader, name)), pattern);

    return found ? node_number(
                       work,
                       &(struct node){.text = found, .key = "timelimit", .file = name, .line = 1},
                       MOST_TIME_MS / 1000.0)
                 : 0;
}

static void read_limits(struct folder_reader *reader, struct listing top, const struct node *limits,
                        bool is_legacy)
{
    struct work *work = reader->work;
    struct files *files = &reader->files;
    double memory_mb = node_number(work, node_get(limits, "memory"), MOST_MEMORY_MB);
    double seconds = node_number(work, node_get(limits, "time_limit"), MOST_TIME_MS / 1000.0);
    double factor =
        node_number(work,
                    is_legacy ? node_get(limits, "time_multiplier")
                              : node_get(node_get(limits, "time_multipliers"), "ac_to_time_limit"),
                    1000);

    if (seconds == 0)
        seconds = read_limit_file(reader, listing_find(top, ".timelimit", DT_REG), "[^ \t\r\n]+");
    if (seconds == 0)
        seconds = read_limit_file(reader, listing_find(top, "domjudge-problem.ini", DT_REG),
                                  "(^|\n)[ \t]*timelimit[ \t]*=[ \t]*['\"]?([^ \t\r\n'\"]+)");
    files->memory_limit_mb = memory_mb > 0 ? (int)ceil(memory_mb) : 1024;
    files->time_limit_ms = seconds > 0 ? (int)lround(fmax(seconds * 1000, 1)) : 2000;
    if (seconds == 0)
        files->time_factor = factor > 0 ? factor : is_legacy ? 5 : 2;
}

static const char *read_title(struct work *work, const struct node *name)
{
    if (name && name->kind == NODE_MAP)
        name = node_get(name, "en") || !name->count ? node_get(name, "en") : name->items[0];
    return node_line(work, name);
}

void package_read(struct folder_reader *reader, struct listing top)
{
    static const struct convention kattis = {ACCEPTS, UINT64_C(1) << REFUSES,
                                             "input answer feedback/", true};
    static const char *const part_files[PARTS] = {
        [PART_CHECKER] = "output_validator/",      [PART_ANSWERS] = "data/secret/*.ans",
        [PART_SOLUTION] = "submissions/accepted/", [PART_VALIDATOR] = "input_validators/",
        [PART_TESTS] = "data/secret/*.in",         [PART_PUBLIC_TESTS] = "data/sample/*.in"};
    struct work *work = reader->work;
    const struct node *root =
        yaml_read(work, "problem.yaml", reader_settings(reader, "problem.yaml"));
    const struct node *link = node_get(node_get(root, "source"), "url");
    bool is_legacy = node_line(work, node_get(root, "problem_format_version"))[0] != '2';

    require_ordinary(work, root, top);
    reader->files = (struct files){
        .title = read_title(work, node_get(root, "name")),
        .link = node_line(work, link ? link : node_get(root, "source_url")),
        .needs_checker = strstr(node_words(work, node_get(root, "validation")), "custom") ||
                         listing_find(top, "output_validator", DT_DIR) ||
                         (!is_legacy && listing_find(top, "output_validators", DT_DIR)),
        .is_from_contest = true,
        .convention = &kattis,
        .constants = node_get(root, "constants"),
        .pictures = listing_find(top, "statement", DT_DIR) ? "statement/" : "problem_statement/",
        .part_files = part_files,
    };
    read_limits(reader, top, node_get(root, "limits"), is_legacy);
    add_statements(reader, reader_list(reader, reader->files.pictures));
    if (listing_find(top, "problem.pdf", DT_REG))
        reader_add(reader, (struct file){"problem.pdf", .kind = FILE_DOWNLOAD});
    add_data(reader, root);
    add_validators(reader, top);
    add_submissions(reader, is_legacy);
}
