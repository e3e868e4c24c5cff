#include "http/log.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <unistd.h>

enum {
    LONGEST_VALUE = 200,
    LONGEST_LINE = (LOG_FIELDS + 1) * (3 * LONGEST_VALUE + 64),
    BUFFER_BYTES = 128 * 1024,
    WAIT_MS = 200,
    WAIT_AT_EXIT_MS = 2000,
};

/* These are static because a writer thread that is blocked on stderr outlives log_stop(). */
static char storage[2][BUFFER_BYTES];
static struct {
    pthread_t thread;
    pthread_mutex_t lock; /* for all that follows */
    pthread_cond_t changed;
    struct buffer outgoing; /* while it is not empty, only the writer may touch it */
    bool stopping;
} writer = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

static void write_out(struct text lines)
{
    while (lines.size) {
        ssize_t written = write(STDERR_FILENO, lines.data, lines.size);

        if (written >= 0)
            lines = text_after(lines, (size_t)written);
        else if (errno == EAGAIN)
            poll(&(struct pollfd){STDERR_FILENO, POLLOUT, 0}, 1, -1);
        else if (errno != EINTR)
            break;
    }
}

static void *write_lines(void *unused)
{
    (void)unused;
    pthread_mutex_lock(&writer.lock);
    while (!writer.stopping) {
        struct text lines = buffer_text(&writer.outgoing);

        if (lines.size == 0) {
            pthread_cond_wait(&writer.changed, &writer.lock);
            continue;
        }
        pthread_mutex_unlock(&writer.lock);
        write_out(lines);
        pthread_mutex_lock(&writer.lock);
        writer.outgoing.size = 0;
        pthread_cond_broadcast(&writer.changed);
    }
    pthread_mutex_unlock(&writer.lock);
    return NULL;
}

/* Gives the collected lines to the writer. False if it is still busy after `wait_ms`. */
static bool swap_buffers(struct log *log, int wait_ms)
{
    int64_t until_ns = clock_now_ns() + wait_ms * NS_PER_MS;
    const struct timespec until = {until_ns / NS_PER_S, until_ns % NS_PER_S};

    pthread_mutex_lock(&writer.lock);
    while (writer.outgoing.size && wait_ms &&
           pthread_cond_clockwait(&writer.changed, &writer.lock, CLOCK_MONOTONIC, &until) == 0)
        continue;

    struct buffer spare = writer.outgoing;
    if (spare.size == 0) {
        writer.outgoing = log->lines;
        log->lines = spare;
        log->stuck = false;
    }
    pthread_mutex_unlock(&writer.lock);
    pthread_cond_broadcast(&writer.changed);
    return spare.size == 0;
}

void log_start(struct log *log, struct work *work, const struct settings *settings)
{
    *log = (struct log){
        .level = settings->log_level,
        .json = settings->log_format == FORMAT_JSON,
        .lines = buffer_over(storage[0], BUFFER_BYTES),
        .second = -1,
    };
    writer.outgoing = buffer_over(storage[1], BUFFER_BYTES);

    int error = pthread_create(&writer.thread, NULL, write_lines, NULL);
    if (error)
        work_fail(work, FAULT_INTERNAL, "cannot start the log's thread: %s", strerror(error));
}

void log_stop(struct log *log)
{
    bool written = true;

    for (int buffer = 0; buffer < 2 && written; buffer++)
        written = swap_buffers(log, WAIT_AT_EXIT_MS);
    pthread_mutex_lock(&writer.lock);
    writer.stopping = true;
    pthread_cond_broadcast(&writer.changed);
    pthread_mutex_unlock(&writer.lock);
    if (written)
        pthread_join(writer.thread, NULL);
    else
        pthread_detach(writer.thread);
}

void log_flush(struct log *log)
{
    if (log->lines.size)
        swap_buffers(log, 0);
}

static struct text date_now(struct log *log)
{
    char *milliseconds = log->date + sizeof "2000-01-01T00:00:00";
    struct timespec now;
    struct tm parts;

    clock_gettime(CLOCK_REALTIME, &now);
    if (now.tv_sec != log->second) {
        log->second = now.tv_sec;
        strftime(log->date, sizeof log->date, "%Y-%m-%dT%H:%M:%S.000Z",
                 gmtime_r(&now.tv_sec, &parts));
    }
    for (long digit = 2, rest = now.tv_nsec / NS_PER_MS; digit >= 0; digit--, rest /= 10)
        milliseconds[digit] = (char)('0' + rest % 10);
    return (struct text){log->date, sizeof log->date - 1};
}

/* A line is put together here and not by base/json.h, because log_begin() has made room for all of
 * it and log_text() leaves nothing for JSON to escape. Those checks would cost 2,000 instructions a
 * line, which is 4% of a small request (callgrind, POST /solve/infinity-area, --log-format json).
 */
static char *put(char *to, struct text text)
{
    return mempcpy(to, text.data, text.size);
}

static char *line_end(const struct log *log)
{
    return log->lines.data + log->lines.size;
}

static void set_line_end(struct log *log, const char *end)
{
    log->lines.size = (size_t)(end - log->lines.data);
}

bool log_begin(struct log *log, enum log_level level, struct text event)
{
    static const struct text levels[] = {{"debug", 5}, {"info", 4}, {"warn", 4}, {"error", 5}};

    if (level < log->level)
        return false;
    if (log->lines.size + LONGEST_LINE > BUFFER_BYTES &&
        !swap_buffers(log, log->stuck ? 0 : WAIT_MS)) {
        log->stuck = true;
        log->dropped++;
        return false;
    }

    char *to = line_end(log);
    if (log->json) {
        to = put(put(to, TEXT("{\"time\":\"")), date_now(log));
        to = put(put(to, TEXT("\",\"level\":\"")), levels[level]);
        to = put(put(put(to, TEXT("\",\"event\":\"")), event), TEXT("\""));
    } else {
        to = put(put(to, date_now(log)), TEXT(" "));
        to = put(put(put(to, levels[level]), TEXT(" ")), event);
    }
    set_line_end(log, to);
    return true;
}

static char *put_key(const struct log *log, struct text key)
{
    if (log->json)
        return put(put(put(line_end(log), TEXT(",\"")), key), TEXT("\":"));
    return put(put(put(line_end(log), TEXT(" ")), key), TEXT("="));
}

void log_text(struct log *log, struct text key, struct text value)
{
    size_t size = value.size < LONGEST_VALUE ? value.size : LONGEST_VALUE;
    char *to = put_key(log, key);

    if (log->json)
        *to++ = '"';
    for (size_t i = 0; i < size; i++) {
        unsigned char c = (unsigned char)value.data[i];

        if (c > '"' && c < 0x7f && c != '\\') {
            *to++ = (char)c;
        } else {
            *to++ = '%';
            *to++ = "0123456789ABCDEF"[c >> 4];
            *to++ = "0123456789ABCDEF"[c & 15];
        }
    }
    if (size < value.size)
        to = put(to, TEXT("..."));
    if (log->json)
        *to++ = '"';
    set_line_end(log, to);
}

void log_number(struct log *log, struct text key, int64_t value)
{
    set_line_end(log, put_key(log, key));
    buffer_add_integer(&log->lines, value);
}

void log_end(struct log *log)
{
    if (log->json)
        buffer_add_char(&log->lines, '}');
    buffer_add_char(&log->lines, '\n');
}
