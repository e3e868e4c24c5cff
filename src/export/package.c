/* What goes into each kind of package. */
#include "export/package.h"

#include <inttypes.h>

#include "base/asset.h"
#include "base/json.h"
#include "export/amalgam.h"
#include "export/latex.h"
#include "export/statement.h"
#include "judge/testset.h"

static void add_file(struct package *package, const char *path, struct text contents)
{
    struct package_file *file = work_alloc(package->work, 1, sizeof *file);

    *file = (struct package_file){path, contents, package->files};
    package->files = file;
}

static const char *in_problem_folder(const struct package *package, const char *name)
{
    return work_printf(package->work, "src/problems/%s/%s", package->problem->id, name);
}

static void add_if_built_in(struct package *package, const char *path, const char *source)
{
    const struct asset *asset = asset_find(text_from(source));

    if (asset)
        add_file(package, path, asset->contents);
}

struct test_layout {
    const char *examples; /* the folder for the statement's examples */
    const char *others;   /* the folder for all other tests */
    const char *output_extension;
};

static bool has_input(const struct package *package, struct text input)
{
    const struct package_file *file = package->files;

    while (file &&
           !(text_ends_with(text_from(file->path), ".in") && text_equals(file->contents, input)))
        file = file->next;
    return file;
}

/* Of tests with the same input the first stays, which is an example or a stored test if any is. */
static struct package start_with_tests(struct work *work, const struct problem *problem,
                                       struct test_layout layout)
{
    struct testset set = testset_list(work, problem);
    struct package package = {.work = work, .problem = problem};

    for (const struct test *test = set.tests; test != set.tests + set.count; test++) {
        const char *folder = test->kind == TEST_EXAMPLE ? layout.examples : layout.others;
        struct solved solved = test_load(work, problem, test);

        if (has_input(&package, solved.raw))
            continue;
        package.tests++;
        add_file(&package, work_printf(work, "%s/%s.in", folder, test->name), solved.raw);
        add_file(&package,
                 work_printf(work, "%s/%s.%s", folder, test->name, layout.output_extension),
                 solved.output);
        if (solved.output.size > package.largest_output)
            package.largest_output = solved.output.size;
    }
    add_if_built_in(&package, "CREDITS", in_problem_folder(&package, "cases/CREDITS"));
    return package;
}

struct package package_for_oj(struct work *work, const struct problem *problem)
{
    return start_with_tests(work, problem, (struct test_layout){"test", "test", "out"});
}

/* Defines what programs/program.h declares. A problem's symbols are named after its id. */
static struct text describe_problem(struct work *work, const struct problem *problem)
{
    struct buffer out = buffer_start(work);
    char *name = work_printf(work, "%s", problem->id);

    for (char *dash = name; (dash = strchr(dash, '-'));)
        *dash = '_';
    buffer_printf(
        &out, "\nconst struct problem exported_problem = {.builtin = &(const struct builtin){\n");
    buffer_printf(&out, "    .format = &%s_format,\n    .solve = %s_solve,\n", name, name);
    if (problem->builtin->check)
        buffer_printf(&out, "    .check = %s_check,\n", name);
    buffer_add(&out, "}};\n");
    return buffer_text(&out);
}

static void add_program(struct package *package, const char *path, const char *main_file)
{
    struct work *work = package->work;
    struct buffer out = buffer_start(work);
    const char *const sources[] = {
        "src/input/raw_reader.c",
        "src/input/raw_writer.c",
        work_printf(work, "src/export/programs/%s", main_file),
        in_problem_folder(package, "input.c"),
        in_problem_folder(package, "fast.c"),
        package->problem->builtin->check ? in_problem_folder(package, "check.c") : NULL,
        NULL,
    };

    buffer_printf(&out,
                  "/* For %s, joined by gavel " PACKAGE_VERSION " from its own sources.\n"
                  " * See LICENSE. Build with: gcc -O2 -std=gnu11 FILE -lm */\n"
                  "#ifndef _GNU_SOURCE\n#define _GNU_SOURCE\n#endif\n",
                  package->problem->id);
    amalgamate(&out, sources);
    buffer_add_text(&out, describe_problem(work, package->problem));
    add_file(package, path, buffer_text(&out));
}

/* A version 8 UUID (RFC 9562). It depends on the id alone, so that a judge recognises a later
 * export as the same problem. */
static const char *make_uuid(struct work *work, const char *id)
{
    uint64_t high = text_hash(text_hash(TEXT_HASH_START, TEXT("gavel/")), text_from(id));
    uint64_t low = text_hash(high, text_from(id));

    return work_printf(work, "%08" PRIx64 "-%04" PRIx64 "-8%03" PRIx64 "-%04" PRIx64 "-%012" PRIx64,
                       high >> 32, high >> 16 & 0xffff, high & 0xfff, 0x8000 | low >> 50,
                       low & UINT64_C(0xffffffffffff));
}

/* A JSON string is a YAML string too. */
static const char *quoted(struct work *work, const char *string)
{
    struct buffer out = buffer_start(work);

    json_string(&out, NULL, string);
    return buffer_string(&out);
}

/* DOMjudge takes 128 MiB of the limit for the JVM and its stack. If that leaves no heap, it reports
 * an internal error and turns the language off for every problem. */
static int memory_limit_mib(const struct problem *problem)
{
    enum { LEAST_MIB = 256 };

    return problem->memory_limit_mb > LEAST_MIB ? problem->memory_limit_mb : LEAST_MIB;
}

/* There are no validator_flags: without any, the default validator compares tokens in any layout
 * and letter case, which is what we do for a problem with no checker. */
static struct text make_metadata(const struct package *package)
{
    enum { USUAL_OUTPUT_MIB = 8 };
    const struct problem *problem = package->problem;
    struct work *work = package->work;
    size_t output_mib = 2 * ((package->largest_output >> 20) + 1);

    return text_from(work_printf(
        work,
        "problem_format_version: legacy\n"
        "name: %s\n"
        "uuid: %s\n"
        "source: %s\n"
        "license: permission\n"
        "rights_owner: The gavel authors\n"
        "validation: %s\n"
        "limits:\n"
        "  memory: %d\n"
        "  output: %zu\n",
        quoted(work, problem->title.english), make_uuid(work, problem->id),
        quoted(work, problem->origin.english), problem->builtin->check ? "custom" : "default",
        memory_limit_mib(problem), output_mib > USUAL_OUTPUT_MIB ? output_mib : USUAL_OUTPUT_MIB));
}

/* The package format has no field for a time limit, so Kattis and DOMjudge each get their own file.
 */
static void add_time_limit(struct package *package)
{
    const char *seconds =
        work_printf(package->work, "%g\n", package->problem->time_limit_ms / 1000.0);

    add_file(package, ".timelimit", text_from(seconds));
    add_file(package, "domjudge-problem.ini",
             text_from(work_printf(package->work, "timelimit = %s", seconds)));
}

/* The package format takes LaTeX, which DOMjudge does not read. */
static void add_statements(struct package *package)
{
    struct work *work = package->work;
    const char *title = package->problem->title.english;
    struct text markdown = problem_statement(work, package->problem, LANGUAGE_ENGLISH);

    add_file(package, "problem_statement/problem.en.tex",
             latex_statement(work, title, statement_without_sample(work, markdown)));
    add_file(package, "problem.txt", statement_as_text(work, title, markdown));
}

struct package package_for_icpc(struct work *work, const struct problem *problem)
{
    struct package package =
        start_with_tests(work, problem, (struct test_layout){"data/sample", "data/secret", "ans"});

    add_file(&package, "problem.yaml", make_metadata(&package));
    add_time_limit(&package);
    add_if_built_in(&package, "LICENSE", "LICENSE");
    add_statements(&package);
    add_program(&package, "submissions/accepted/solution.c", "solution.c");
    add_program(&package, "input_validators/strict/validate.c", "input_validator.c");
    if (problem->builtin->check)
        add_program(&package, "output_validators/checker/validate.c", "output_validator.c");
    return package;
}
