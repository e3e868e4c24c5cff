#include "runner/cache.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/file.h"
#include "runner/interrupt.h"

#define SUFFIX ".gavel"
#define NOT_OURS "another user owns it, or can change it"

/* A record is a size and that many bytes. An entry is a record with the key, then its text, and
 * then a checksum. A product's text is a record with the remark, and two for each file: a path and
 * the contents. */

static void add_record(struct buffer *entry, struct text text)
{
    buffer_add_text(entry, BYTES_OF(text.size));
    buffer_add_text(entry, text);
}

static struct text take_record(struct text *rest)
{
    struct text record = {rest->data + sizeof record.size, 0};

    memcpy(&record.size, rest->data, sizeof record.size);
    *rest = text_after(*rest, sizeof record.size + record.size);
    return record;
}

static void add_files(struct buffer *entry, const char *folder, const char *name)
{
    struct work *work = entry->work;
    const char *path = work_printf(work, "%s/%s", folder, name);

    if (!file_is_folder(path)) {
        add_record(entry, text_from(name));
        add_record(entry, file_read(work, path));
        return;
    }

    struct listing inside = file_list(work, path);
    for (int i = 0; i < inside.count; i++)
        add_files(entry, folder, work_printf(work, "%s/%s", name, inside.entries[i].name));
}

static struct text seal(struct work *work, struct text key, struct text text)
{
    struct buffer entry = buffer_start(work);

    add_record(&entry, key);
    buffer_add_text(&entry, text);

    uint64_t checksum = text_hash(TEXT_HASH_START, buffer_text(&entry));
    buffer_add_text(&entry, BYTES_OF(checksum));
    return buffer_text(&entry);
}

/* The data is NULL if the entry is new, damaged or another key's. */
static struct text unseal(struct text key, struct text entry)
{
    uint64_t checksum;

    if (entry.size <= sizeof checksum)
        return (struct text){0};
    entry.size -= sizeof checksum;
    memcpy(&checksum, entry.data + entry.size, sizeof checksum);
    if (checksum != text_hash(TEXT_HASH_START, entry) || !text_equals(take_record(&entry), key))
        return (struct text){0};
    return entry;
}

struct stored {
    const char *path;
    struct stat status;
};

static int compare_newest_first(const void *a, const void *b)
{
    struct timespec x = ((const struct stored *)a)->status.st_mtim;
    struct timespec y = ((const struct stored *)b)->status.st_mtim;

    if (x.tv_sec != y.tv_sec)
        return x.tv_sec < y.tv_sec ? 1 : -1;
    return (x.tv_nsec < y.tv_nsec) - (x.tv_nsec > y.tv_nsec);
}

/* A small file takes more of the disk than its size, and many would make this slow. */
static int64_t room_taken(const struct stored *stored)
{
    enum { LEAST = 16 * 1024 };

    return stored->status.st_size < LEAST ? LEAST : stored->status.st_size;
}

/* Returns the size that it found. An empty entry stays: somebody is making it. */
static int64_t trim(struct work *work, const struct cache *cache)
{
    struct arena_mark mark = work_mark(work);
    struct listing listing = file_list(work, cache->folder);
    struct stored *all = work_alloc(work, (size_t)listing.count + 1, sizeof *all);
    size_t count = 0;
    int64_t total = 0;

    for (int i = 0; i < listing.count; i++) {
        all[count].path = work_printf(work, "%s/%s", cache->folder, listing.entries[i].name);
        count += text_ends_with(text_from(all[count].path), SUFFIX) &&
                 lstat(all[count].path, &all[count].status) == 0 && all[count].status.st_size > 0;
    }
    qsort(all, count, sizeof *all, compare_newest_first);
    for (size_t i = 0; i < count; i++)
        if ((total += room_taken(&all[i])) > cache->size)
            unlink(all[i].path);
    work_rewind(work, mark);
    return total;
}

static void evict(struct work *work, void *cache)
{
    trim(work, cache);
}

bool cache_is_full(struct work *work, const struct cache *cache)
{
    return file_is_folder(cache->folder) && trim(work, cache) > cache->size / 10 * 9;
}

static noreturn void fail_to_use(struct work *work, const char *path, const char *why)
{
    work_fail(work, FAULT_INTERNAL, "cannot use %s for the cache: %s; set --cache", path, why);
}

static bool is_trusted(const struct stat *status)
{
    return status->st_uid == geteuid() || status->st_uid == 0;
}

/* We run what the cache holds, and anybody can make a folder or a link of its name in /tmp. */
void cache_prepare(struct work *work, const struct cache *cache)
{
    struct stat name;
    struct stat folder;

    file_make_parents(work, cache->folder);
    if ((mkdir(cache->folder, 0700) != 0 && errno != EEXIST) || lstat(cache->folder, &name) != 0 ||
        stat(cache->folder, &folder) != 0)
        fail_to_use(work, cache->folder, strerror(errno));
    if (!is_trusted(&name) || !is_trusted(&folder))
        fail_to_use(work, cache->folder, NOT_OURS);
    if (access(cache->folder, W_OK) != 0)
        fail_to_use(work, cache->folder, strerror(errno));
}

static void prepare(struct work *work, void *cache)
{
    cache_prepare(work, cache);
}

bool cache_is_usable(struct work *work, const struct cache *cache)
{
    return work_try(work, prepare, (void *)cache);
}

const char *cache_path(struct work *work, const struct cache *cache, struct text key)
{
    return work_printf(work, "%s/%016" PRIx64 SUFFIX, cache->folder,
                       text_hash(TEXT_HASH_START, key));
}

/* What another user could have written, or could have linked here, is never used. */
static bool is_ours(const struct stat *status)
{
    return S_ISREG(status->st_mode) && status->st_uid == geteuid() && status->st_nlink <= 1 &&
           !(status->st_mode & S_IWOTH);
}

bool cache_use_file(const char *path)
{
    struct stat status;

    return lstat(path, &status) == 0 && is_ours(&status) && status.st_size > 0 &&
           utimensat(AT_FDCWD, path, NULL, 0) == 0;
}

struct lookup {
    struct text key;
    cache_make_fn *make;
    void *context;
    const char *path;
    int fd;
    struct text text;
    bool is_locked;
    bool is_new;
};

/* The lock is of the kind that a child does not inherit. */
static struct text lock_and_read(struct work *work, struct lookup *lookup)
{
    enum { RETRY_US = 10000 };
    struct stat status;

    while (fcntl(lookup->fd, F_SETLK, &(struct flock){.l_type = F_WRLCK}) != 0) {
        if (errno != EAGAIN && errno != EACCES)
            fail_to_use(work, lookup->path, strerror(errno));
        if (interrupt_is_due())
            interrupt_fail(work);
        usleep(RETRY_US);
    }
    lookup->is_locked = true;
    if (fstat(lookup->fd, &status) != 0 || !is_ours(&status))
        fail_to_use(work, lookup->path, NOT_OURS);

    char *bytes = work_alloc_raw(work, (size_t)status.st_size + 1, 1);
    ssize_t size = pread(lookup->fd, bytes, (size_t)status.st_size, 0);
    return (struct text){bytes, size > 0 ? (size_t)size : 0};
}

/* An entry that does not fit on the disk is left damaged, and is made again the next time. */
static void look_up(struct work *work, void *context)
{
    struct lookup *lookup = context;

    lookup->text = unseal(lookup->key, lock_and_read(work, lookup));
    if (lookup->text.data || !(lookup->text = lookup->make(work, lookup->context)).data)
        return;

    struct arena_mark mark = work_mark(work);
    struct text entry = seal(work, lookup->key, lookup->text);
    lookup->is_new =
        ftruncate(lookup->fd, 0) == 0 && pwrite(lookup->fd, entry.data, entry.size, 0) > 0;
    work_rewind(work, mark);
}

struct text cache_get(struct work *work, const struct cache *cache, struct text key,
                      cache_make_fn *make, void *context)
{
    enum { LARGE = 64 * 1024 };
    static bool has_evicted; /* for small entries, once in a process is enough */
    struct lookup lookup = {key, make, context, .path = cache_path(work, cache, key)};

    cache_prepare(work, cache);
    lookup.fd = open(lookup.path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (lookup.fd < 0)
        fail_to_use(work, lookup.path, strerror(errno));

    bool done = work_try(work, look_up, &lookup);
    if (lookup.text.data)
        futimens(lookup.fd, NULL);
    else if (lookup.is_locked)
        unlink(lookup.path);
    close(lookup.fd);
    if (!done)
        work_rethrow(work);
    if (lookup.is_new && (!has_evicted || lookup.text.size > LARGE))
        has_evicted = work_try(
            work, evict, (void *)cache); /* it fails only if the cache has just been deleted */
    return lookup.text;
}

struct provision {
    const struct recipe *recipe;
    bool was_made;
};

static struct text make_and_pack(struct work *work, void *context)
{
    struct provision *provision = context;
    const struct recipe *recipe = provision->recipe;
    struct buffer files = buffer_start(work);

    provision->was_made = true;
    if (!recipe->make(work, recipe->context))
        return (struct text){0};
    add_record(&files, text_from(*recipe->remark));
    if (recipe->product)
        add_files(&files, recipe->folder, recipe->product);
    return buffer_text(&files);
}

bool cache_provide(struct work *work, const struct cache *cache, const struct recipe *recipe)
{
    struct provision provision = {recipe, false};
    struct arena_mark mark = work_mark(work);
    struct text files = cache_get(work, cache, recipe->key, make_and_pack, &provision);

    if (provision.was_made)
        return files.data;
    char remark[32];
    struct text kept = take_record(&files);
    snprintf(remark, sizeof remark, "%.*s", TEXT_ARG(kept));
    while (files.size) {
        struct text name = take_record(&files);

        file_create(work, work_printf(work, "%s/%.*s", recipe->folder, TEXT_ARG(name)),
                    take_record(&files), 0600);
    }
    work_rewind(work, mark);
    *recipe->remark = remark[0] ? work_printf(work, "%s", remark) : NULL;
    return true;
}
