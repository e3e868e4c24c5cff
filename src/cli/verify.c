/* gavel verify: checks a problem folder for its author. */
#include "folder/verify.h"
#include "base/file.h"
#include "base/json.h"
#include "cli/problem.h"
#include "cli/terminal.h"
#include "cli/verify_limits.h"
#include "cli/verify_set.h"

static const char *const result_names[CHECK_RESULTS] = {"ok", "skipped", "warning", "failed"};

static void write_checks(struct buffer *out, const char *id, const struct checks *checks,
                         int failed, const struct full_size *full)
{
    json_object(out, NULL);
    json_string(out, "problem", id);
    json_bool(out, "ok", failed == 0);
    json_array(out, "checks");
    for (const struct check *check = checks->items; check != checks->items + checks->count;
         check++) {
        json_object(out, NULL);
        json_string(out, "file", check->file);
        json_string(out, "result", result_names[check->result]);
        json_string(out, "message", check->message);
        json_object_end(out);
    }
    json_array_end(out);
    if (full)
        write_full_size(out, full);
    json_object_end(out);
}

static void print_checks(struct work *work, const struct checks *checks, int failed,
                         const struct full_size *full)
{
    enum language language = work->language;

    for (const struct check *check = checks->items; check != checks->items + checks->count; check++)
        printf("%-8s%-24s %s\n", result_names[check->result],
               text_excerpt(text_from(check->file)).string, check->message);
    if (full)
        print_full_size(work, full);
    if (failed)
        printf(SAY(language, "\nFiles with a fault: %d of %d.\n",
                   "\n파일 %2$d개 중 %1$d개에 문제가 있습니다.\n"),
               failed, checks->count);
    else
        puts(SAY(language, "\nNo fault was found.", "\n이상을 찾지 못했습니다."));
}

struct verification {
    const struct arguments *arguments;
    const char *path;
    const struct problem *problem;
    struct checks checks;
    int failed;
    const struct full_size
        *full; /* NULL if a check failed, or if a contest's tests are all that count */
};

static void check_folder(struct work *work, void *context)
{
    struct verification *it = context;

    it->problem = arguments_folder(work, it->arguments, it->path);
    it->checks = folder_verify(work, it->problem,
                               (int)arguments_integer(it->arguments, "seeds", 1, 1000000, 20));
    for (int i = 0; i < it->checks.count; i++)
        it->failed += it->checks.items[i].result == CHECK_FAILED;
    if (it->failed || programs_files(work, folder_of(it->problem)).is_from_contest)
        return;
    it->full = full_size_make(work, folder_of(it->problem));

    const struct testset sets[] = {problem_ops(it->problem)->list_tests(work, it->problem),
                                   problem_hidden_tests(work, it->problem)};
    struct arena_mark mark = work_mark(work);
    for (const struct testset *set = sets; set != sets + COUNT_OF(sets); set++)
        for (int i = 0; i < set->count; i++, work_rewind(work, mark)) /* into the cache */
            problem_ops(it->problem)->load_test(work, it->problem, &set->tests[i]);
}

static bool verify_one_of_many(struct work *work, const struct arguments *arguments,
                               const char *path, struct buffer *out)
{
    struct verification it = {arguments, .path = path};
    struct check fault = {path, CHECK_FAILED, work->fault.detail};

    if (!work_try(work, check_folder, &it)) {
        it = (struct verification){.checks = {1, &fault}, .failed = 1};
        fault.message = work_printf(work, "%s", work->fault.detail);
    }
    if (arguments->json) {
        write_checks(out, it.problem ? it.problem->id : path, &it.checks, it.failed, it.full);
        return !it.failed;
    }

    const struct check *worst = it.checks.items;
    for (int i = 0; i < it.checks.count; i++)
        if (it.checks.items[i].result > worst->result)
            worst = &it.checks.items[i];

    bool is_notable = it.checks.count && worst->result >= CHECK_WARNED;
    buffer_printf(out, "%-8s%s", result_names[is_notable ? worst->result : CHECK_PASSED], path);
    if (is_notable && it.problem && worst->file != it.problem->id)
        buffer_printf(out, "  %s: %s", worst->file, worst->message);
    else if (is_notable)
        buffer_printf(out, "  %s", worst->message);
    else if (it.full && !it.full->tests.reach_limits)
        buffer_add(out,
                   SAY(work->language, "  (no test of full size)", "  (최대 크기의 테스트 없음)"));
    buffer_add_char(out, '\n');
    return !it.failed;
}

/* A folder that holds no problem, but has folders in it, stands for those. */
static void add_paths(struct work *work, struct buffer *paths, const char *path)
{
    struct listing listing = {0};
    size_t before = paths->size;

    if (file_is_folder(path) && !catalogue_is_problem(work, path))
        listing = file_list(work, path);
    for (int i = 0; i < listing.count; i++) {
        const char *inner = work_printf(work, "%s/%s", path, listing.entries[i].name);

        if (listing.entries[i].name[0] != '.' && file_is_folder(inner))
            buffer_add_text(paths, BYTES_OF(inner));
    }
    if (paths->size == before)
        buffer_add_text(paths, BYTES_OF(path));
}

static enum exit_status verify(struct work *work, const struct arguments *arguments)
{
    struct verification it = {arguments, .path = arguments->operands[0]};
    struct buffer list = buffer_start(work);

    arguments_integer(arguments, "seeds", 1, 1000000, 20); /* refuses a bad one before any work */
    for (int i = 0; i < arguments->operand_count; i++)
        add_paths(work, &list, arguments->operands[i]);

    const char *const *paths = (const char *const *)list.data;
    if (list.size > sizeof *paths || paths[0] != it.path)
        return verify_set(work, arguments, paths, (int)(list.size / sizeof *paths),
                          verify_one_of_many);
    progress_show(SAY(work->language, "Compiling and checking", "컴파일하고 확인하는 중"));
    check_folder(work, &it);
    progress_clear();
    if (arguments->json)
        write_checks(arguments->json, it.problem->id, &it.checks, it.failed, it.full);
    else
        print_checks(work, &it.checks, it.failed, it.full);
    return it.failed ? EXIT_NEGATIVE : EXIT_OK;
}

const struct command verify_command = {
    .name = "verify",
    .operands = "DIR...",
    .summary = "Check problem folders' programs and tests, and fill the cache",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .flags =
        (const struct flag[]){
            {"seeds", "N", "inputs from each generator (default: 20)"}, FLAG_LANG, FLAG_JSON, {0}},
    .run = verify,
};
