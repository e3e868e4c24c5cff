#include "cli/verify_set.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/json.h"
#include "cli/problem.h"
#include "cli/terminal.h"
#include "http/machine.h"
#include "runner/supervisor_client.h"

struct worker {
    pid_t pid;  /* 0 while it is idle */
    int report; /* a memory file */
    const char *path;
};

static void begin(struct work *work, const struct arguments *arguments, struct worker *worker,
                  verify_fn *verify)
{
    fflush(stdout);
    worker->report = memfd_create("report", MFD_CLOEXEC);
    require_done(work, worker->report >= 0 && (worker->pid = fork()) >= 0, "start a process");
    if (worker->pid)
        return;
    prctl(PR_SET_PDEATHSIG, SIGKILL);

    struct buffer out = buffer_start(work);
    bool is_sound = verify(work, arguments, worker->path, &out);
    problem_close();
    _exit(write(worker->report, out.data, out.size) != (ssize_t)out.size || !is_sound);
}

/* Waits for one of them, and prints its report. False if its folder has a fault. */
static bool end_any(struct work *work, const struct arguments *arguments, struct worker *workers)
{
    int status = 0;
    pid_t pid = TEMP_FAILURE_RETRY(wait(&status));
    struct worker *worker = workers;

    require_done(work, pid > 0, "wait for a process");
    while (worker->pid != pid)
        worker++;

    struct text report = file_read(work, work_printf(work, "/proc/self/fd/%d", worker->report));
    if (!report.size)
        work_fail(work, FAULT_INTERNAL, "the process that checked %s has died", worker->path);
    progress_clear();
    if (arguments->json)
        json_verbatim(arguments->json, NULL, report);
    else
        terminal_print(report);
    close(worker->report);
    worker->pid = 0;
    return status == 0;
}

static void show_bar(int done, int count)
{
    static const char full[] = "##############################";
    const int width = (int)sizeof full - 1;

    progress_show("[%-*.*s] %d/%d", width, (int)((int64_t)width * done / count), full, done, count);
}

static void print_summary(struct work *work, const struct arguments *arguments, int failed,
                          int count)
{
    printf(SAY(work->language, "\nFolders with a fault: %d of %d.\n",
               "\n폴더 %2$d개 중 %1$d개에 문제가 있습니다.\n"),
           failed, count);
    if (cache_is_full(work, &arguments_catalogue(work, arguments)->settings.cache))
        puts(SAY(
            work->language,
            "The cache is full, so it may not hold them all. Raise --cache-size, for the daemon too.",
            "캐시가 가득 차서 일부는 보관되지 않았을 수 있습니다. 서버에서도 --cache-size를 늘리세요."));
}

enum exit_status verify_set(struct work *work, const struct arguments *arguments,
                            const char *const *paths, int count, verify_fn *verify)
{
    int cores = (int)machine_cpus(work);
    struct worker *workers = work_alloc(work, (size_t)cores, sizeof *workers);
    int failed = 0;

    if (arguments->json) {
        json_object(arguments->json, NULL);
        json_array(arguments->json, "problems");
    }
    for (int done = 0, begun = 0; done < count; done++) {
        for (struct worker *worker = workers; worker != workers + cores && begun < count;
             worker++) {
            if (worker->pid)
                continue;
            worker->path = paths[begun++];
            begin(work, arguments, worker, verify);
        }
        show_bar(done, count);
        failed += !end_any(work, arguments, workers);
    }
    if (arguments->json) {
        json_array_end(arguments->json);
        json_bool(arguments->json, "ok", !failed);
        json_object_end(arguments->json);
    } else {
        print_summary(work, arguments, failed, count);
    }
    return failed ? EXIT_NEGATIVE : EXIT_OK;
}
