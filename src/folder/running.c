/* What is kept of a folder from its first use until programs_stop(). */
#include "folder/running.h"

#include <inttypes.h>

#include "base/file.h"

/* It goes last, so that the folder's own files keep their numbers. */
static void add_reference(struct work *home, struct running *running)
{
    const struct folder *folder = running->folder;
    const struct catalogue *catalogue = folder->catalogue;
    struct files *files = &running->files;
    struct file *items = work_alloc(home, (size_t)files->count + 1, sizeof *items);

    files->items = memcpy(items, files->items, (size_t)files->count * sizeof *items);
    items[files->count++] =
        (struct file){folder->problem.reference, "", FILE_SOLUTION,
                      .toolchain = toolchain_choose(home, folder->reference->language,
                                                    folder->reference->file_name)};
    scratch_create(home, &running->scratch,
                   catalogue->sandbox ? catalogue->sandbox->scratch : NULL);
    running->cache = (struct cache){scratch_add_folder(home, &running->scratch, "cache"),
                                    catalogue->settings.cache.size};
}

static void add_running(struct work *home, void *context)
{
    const struct folder *folder = context;
    struct running *running = work_alloc(home, 1, sizeof *running);

    running->next = folder->catalogue->running;
    running->folder = folder;
    running->files = files_read(home, folder->path, NULL);
    running->cache = folder->catalogue->settings.cache;
    running->programs = work_alloc(home, VARIANTS * ((size_t)running->files.count + 1),
                                   sizeof(struct own_program *));
    if (folder->reference)
        add_reference(home, running);
    folder->catalogue->running = running;
}

struct running *running_of(struct work *work, const struct folder *folder)
{
    struct catalogue *catalogue = folder->catalogue;

    if (!catalogue->may_run)
        work_fail(work, FAULT_INTERNAL, "a folder's program can run only on a runner");
    for (struct running *running = catalogue->running; running; running = running->next)
        if (running->folder == folder)
            return running;
    catalogue_with_own_memory(work, catalogue, add_running, (void *)folder);
    return catalogue->running;
}

struct files programs_files(struct work *work, const struct folder *folder)
{
    if (folder->files)
        return *folder->files;
    return folder->catalogue->may_run ? running_of(work, folder)->files
                                      : files_read(work, folder->path, NULL);
}

struct text programs_key(struct work *work, const struct folder *folder, const char *what)
{
    struct running *running = running_of(work, folder);

    if (!running->stamp) {
        running->stamp =
            file_stamp(text_hash(TEXT_HASH_START, text_from(folder->catalogue->settings.include)),
                       "/proc/self/exe");
        for (int i = 0; i < running->files.count; i++)
            running->stamp = file_stamp(running->stamp, running->files.items[i].path);
    }
    return text_from(work_printf(work, "%s/%s/%" PRIx64, what, folder->problem.id, running->stamp));
}

const struct cache *programs_cache(struct work *work, const struct folder *folder)
{
    return &running_of(work, folder)->cache;
}

struct keeping {
    struct running *running;
    size_t size;
};

static void make_room(struct work *home, void *context)
{
    const struct keeping *keeping = context;

    keeping->running->kept = work_alloc(home, 1, keeping->size);
}

void *programs_keep(struct work *work, const struct folder *folder, size_t size)
{
    struct running *running = running_of(work, folder);

    if (!running->kept)
        catalogue_with_own_memory(work, folder->catalogue, make_room,
                                  &(struct keeping){running, size});
    return running->kept;
}

void programs_stop_hosts(struct work *work, const struct folder *folder)
{
    const struct running *running = running_of(work, folder);

    for (int i = 0; i < VARIANTS * running->files.count; i++)
        if (running->programs[i])
            program_stop_hosts(&running->programs[i]->program);
}

void programs_stop(struct catalogue *catalogue)
{
    for (struct running *running = catalogue->running; running; running = running->next) {
        for (int i = 0; i < VARIANTS * running->files.count; i++)
            if (running->programs[i])
                program_stop(&running->programs[i]->program);
        scratch_remove(&running->scratch);
        prefetch_end(&running->prefetch);
        memo_free(&running->memo);
    }
    catalogue->running = NULL;
}
