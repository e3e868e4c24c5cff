#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/particle.h"

struct reading {
    int fd;
    const char *name;
    struct buffer contents;
};

static noreturn void fail_to_read(struct work *work, const char *name)
{
    work_fail(work, FAULT_NOT_FOUND,
              SAY(work->language, "cannot read %s: %s", "%s 읽을 수 없습니다: %s"),
              with_particle(work, name, "을", "를"), strerror(errno));
}

static void read_all(struct work *work, void *context)
{
    enum { LARGEST = 256 * 1024 * 1024 };
    struct reading *reading = context;
    struct buffer *contents = &reading->contents;
    struct stat status;

    *contents = buffer_start(work);
    if (fstat(reading->fd, &status) == 0 && status.st_size <= LARGEST)
        buffer_room(contents, (size_t)status.st_size + 1);
    for (ssize_t got = 1; got != 0; contents->size += got > 0 ? (size_t)got : 0) {
        char *end = buffer_room(contents, 1);

        got = read(reading->fd, end, contents->capacity - contents->size);
        if (got < 0 && errno != EINTR)
            fail_to_read(work, reading->name);
        if (contents->size > LARGEST)
            work_fail(
                work, FAULT_TOO_LARGE,
                SAY(work->language, "%s is larger than %d MiB", "%s의 크기가 %d MiB를 넘습니다"),
                reading->name, LARGEST >> 20);
    }
}

struct text file_read(struct work *work, const char *path)
{
    bool is_stdin = !path || strcmp(path, "-") == 0;
    struct reading reading = {
        .fd = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC),
        .name = is_stdin ? SAY(work->language, "standard input", "표준 입력") : path,
    };

    if (reading.fd < 0)
        fail_to_read(work, path);

    bool complete = work_try(work, read_all, &reading);
    if (!is_stdin)
        close(reading.fd);
    if (!complete)
        work_rethrow(work);
    return buffer_text(&reading.contents);
}

static noreturn void fail_to_create(struct work *work, const char *path)
{
    work_fail(work, FAULT_INTERNAL, "cannot create %s: %s", path, strerror(errno));
}

void file_make_parents(struct work *work, const char *path)
{
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        const char *parent = text_to_string(work, text_between(path, slash));

        if (mkdir(parent, 0777) != 0 && errno != EEXIST)
            fail_to_create(work, parent);
    }
}

void file_create(struct work *work, const char *path, struct text contents, mode_t mode)
{
    file_make_parents(work, path);

    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (fd < 0)
        fail_to_create(work, path);
    errno = ENOSPC; /* what a short write means */

    bool whole = write(fd, contents.data, contents.size) == (ssize_t)contents.size;
    if (close(fd) != 0 || !whole)
        fail_to_create(work, path);
}

bool file_is_folder(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

struct folder_reading {
    DIR *folder;
    struct buffer entries;
};

static void read_entries(struct work *work, void *context)
{
    struct folder_reading *reading = context;

    reading->entries = buffer_start(work);
    for (const struct dirent *found; (found = readdir(reading->folder));) {
        if (strcmp(found->d_name, ".") == 0 || strcmp(found->d_name, "..") == 0)
            continue;

        struct entry entry = {work_printf(work, "%s", found->d_name), found->d_type};
        buffer_add_text(&reading->entries, BYTES_OF(entry));
    }
}

static int compare_entries(const void *a, const void *b)
{
    return strverscmp(((const struct entry *)a)->name, ((const struct entry *)b)->name);
}

struct listing file_list(struct work *work, const char *folder)
{
    struct folder_reading reading = {.folder = opendir(folder)};

    if (!reading.folder)
        fail_to_read(work, folder);

    bool complete = work_try(work, read_entries, &reading);
    closedir(reading.folder);
    if (!complete)
        work_rethrow(work);

    struct listing listing = {(int)(reading.entries.size / sizeof(struct entry)),
                              (struct entry *)reading.entries.data};
    if (listing.count)
        qsort(listing.entries, (size_t)listing.count, sizeof(struct entry), compare_entries);
    return listing;
}

uint64_t file_stamp(uint64_t stamp, const char *path)
{
    struct stat status = {0};

    stat(path, &status);

    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                             status.st_ctim.tv_nsec};
    return text_hash(stamp, BYTES_OF(facts));
}

const char *file_media_type(struct text name)
{
    static const char *const types[][2] = {
        {".png", "image/png"},
        {".jpg", "image/jpeg"},
        {".jpeg", "image/jpeg"},
        {".gif", "image/gif"},
        {".webp", "image/webp"},
        {".svg", "image/svg+xml"},
        {".pdf", "application/pdf"},
        {".tex", "text/plain; charset=utf-8"},
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".woff2", "font/woff2"},
    };

    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (name.size > strlen(types[i][0]) &&
            text_is_nocase(text_after(name, name.size - strlen(types[i][0])), types[i][0]))
            return types[i][1];
    return "application/octet-stream";
}

bool file_is_picture(struct text name)
{
    return text_starts_with(text_from(file_media_type(name)), "image/");
}
