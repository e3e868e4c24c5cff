/* The records may take half of the quota. New ones are refused beyond a quarter, which leaves the
 * rest for the results of those that were taken. To make room, records whose result has been read
 * go, the one that was read longest ago first. No other goes before its time.
 *
 * A client polls for a whole batch until all of it is done. So the records of a batch that is only
 * partly read go last, and only for a result that would not fit otherwise. */
#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

#include "results/results.h"

enum { OVERHEAD = 96 }; /* for an entry's node in the tree, and malloc's own words */

TAILQ_HEAD(held_list, held);

struct held {
    struct record_name name; /* first, so that the tree can compare an entry with a name */
    bool is_started;
    struct held *sibling;      /* the next in the ring of those that were added together */
    struct held_list *read_in; /* NULL until its result has been read */
    int64_t expires_ns;
    TAILQ_ENTRY(held) by_age; /* once it has a result */
    TAILQ_ENTRY(held) by_reading;
    struct text result;
    size_t submission_size;
    char submission[];
};

struct memory {
    struct results results;
    struct quota *quota;
    int64_t keep_ns;
    pthread_mutex_t lock; /* for all that follows */
    void *tree;
    struct held_list finished;
    struct held_list read;
    struct held_list partly_read;
    size_t used;
};

static int compare(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(struct record_name));
}

static struct held *look_up(struct memory *memory, const struct record_name *name)
{
    struct held *const *node = tfind(name, &memory->tree, compare);

    return node ? *node : NULL;
}

static size_t size_of_entry(size_t submission_size)
{
    return sizeof(struct held) + submission_size + OVERHEAD;
}

static void give_back(struct memory *memory, size_t size)
{
    memory->used -= size;
    quota_return(memory->quota, size);
}

static void drop(struct memory *memory, struct held *entry)
{
    struct held *before = entry;

    while (before->sibling != entry)
        before = before->sibling;
    before->sibling = entry->sibling;
    tdelete(entry, &memory->tree, compare);
    if (entry->result.data)
        TAILQ_REMOVE(&memory->finished, entry, by_age);
    if (entry->read_in)
        TAILQ_REMOVE(entry->read_in, entry, by_reading);
    give_back(memory, size_of_entry(entry->submission_size) + entry->result.size);
    free((void *)entry->result.data);
    free(entry);
}

static void make_room(struct memory *memory, struct held_list *list, size_t size, size_t most)
{
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): drop() takes the entry off the list
    while (memory->used + size > most && !TAILQ_EMPTY(list))
        drop(memory, TAILQ_FIRST(list));
}

/* Takes `size` bytes, if all that is held then stays within `most`. */
static bool take_room(struct memory *memory, size_t size, size_t most)
{
    make_room(memory, &memory->read, size, memory->quota->limit / 4);
    if (memory->used + size > most || !quota_take(memory->quota, size))
        return false;
    memory->used += size;
    return true;
}

static bool take_room_for_result(struct memory *memory, size_t size)
{
    size_t most = memory->quota->limit / 2;

    make_room(memory, &memory->read, size, most);
    make_room(memory, &memory->partly_read, size, most);
    return take_room(memory, size, most);
}

static void unlock_and_require(struct work *work, struct memory *memory, bool had_room)
{
    pthread_mutex_unlock(&memory->lock);
    if (!had_room)
        work_fail(work, FAULT_OVERLOADED,
                  "results that nobody has read fill their share of --max-memory; try again later");
}

static void require_possible(struct work *work, size_t size, size_t most)
{
    if (size > most)
        work_fail(work, FAULT_TOO_LARGE,
                  "%zu bytes are too many to keep: the limit is %zu, which --max-memory raises",
                  size, most);
}

static bool insert(struct memory *memory, const struct record *record)
{
    size_t size = record->submission.size;

    if (!take_room(memory, size_of_entry(size), memory->quota->limit / 4))
        return false;

    struct held *entry = malloc(sizeof *entry + size);
    if (entry) {
        *entry = (struct held){record->name, .sibling = entry, .submission_size = size};
        memcpy(entry->submission, record->submission.data, size);
        if (tsearch(entry, &memory->tree, compare))
            return true;
    }
    free(entry);
    give_back(memory, size_of_entry(size));
    return false;
}

static void add(struct work *work, struct results *results, const struct record *records, int count)
{
    struct memory *memory = (struct memory *)results;
    size_t size = 0;
    int added = 0;

    for (int i = 0; i < count; i++)
        size += size_of_entry(records[i].submission.size);
    require_possible(work, size, memory->quota->limit / 4);
    pthread_mutex_lock(&memory->lock);
    while (added < count && insert(memory, &records[added]))
        added++;
    for (int i = 0; i < added; i++)
        look_up(memory, &records[i].name)->sibling =
            look_up(memory, &records[(i + 1) % added].name);
    for (int i = 0; added < count && i < added; i++)
        drop(memory, look_up(memory, &records[i].name));
    unlock_and_require(work, memory, added == count);
}

static void start(struct work *work, struct results *results, const struct record_name *name,
                  size_t room)
{
    struct memory *memory = (struct memory *)results;

    pthread_mutex_lock(&memory->lock);

    bool has_room = take_room_for_result(memory, room);
    if (has_room) {
        give_back(memory, room);
        look_up(memory, name)->is_started = true;
    }
    unlock_and_require(work, memory, has_room);
}

static void finish(struct work *work, struct results *results, const struct record_name *name,
                   struct text result)
{
    struct memory *memory = (struct memory *)results;

    require_possible(work, result.size, memory->quota->limit / 4);
    pthread_mutex_lock(&memory->lock);

    bool has_room = take_room_for_result(memory, result.size);
    char *bytes = has_room ? malloc(result.size) : NULL;
    if (bytes) {
        struct held *entry = look_up(memory, name);

        entry->result = (struct text){memcpy(bytes, result.data, result.size), result.size};
        entry->expires_ns = clock_now_ns() + memory->keep_ns;
        TAILQ_INSERT_TAIL(&memory->finished, entry, by_age);
    } else if (has_room) {
        give_back(memory, result.size);
    }
    unlock_and_require(work, memory, bytes != NULL);
}

static void move_to_end(struct held_list *list, struct held *entry)
{
    if (entry->read_in)
        TAILQ_REMOVE(entry->read_in, entry, by_reading);
    TAILQ_INSERT_TAIL(list, entry, by_reading);
    entry->read_in = list;
}

static void note_reading(struct memory *memory, struct held *entry)
{
    bool is_all_read = true;

    for (const struct held *at = entry->sibling; at != entry; at = at->sibling)
        is_all_read &= at->read_in != NULL;
    for (struct held *at = entry->sibling; is_all_read && at != entry; at = at->sibling)
        move_to_end(&memory->read, at);
    move_to_end(is_all_read ? &memory->read : &memory->partly_read, entry);
}

static struct found_record find(struct work *work, struct results *results,
                                const struct record_name *name, bool wants_submission)
{
    struct memory *memory = (struct memory *)results;
    struct found_record found = {0};
    bool fits = true;

    pthread_mutex_lock(&memory->lock);

    struct held *entry = look_up(memory, name);
    if (entry) {
        struct text submission = {entry->submission, wants_submission ? entry->submission_size : 0};

        found = (struct found_record){true, entry->is_started,
                                      .submission = results_copy(work, submission, &fits),
                                      .result = results_copy(work, entry->result, &fits)};
        if (fits && entry->result.data)
            note_reading(memory, entry);
    }
    pthread_mutex_unlock(&memory->lock);
    if (!fits)
        work_fail_for_memory(work);
    return found;
}

static bool expire(struct results *results)
{
    struct memory *memory = (struct memory *)results;
    int64_t now_ns = clock_now_ns();
    bool has_freed = false;

    if (pthread_mutex_trylock(&memory->lock) != 0)
        return false;
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): drop() takes the entry off the list
    for (struct held *oldest;
         (oldest = TAILQ_FIRST(&memory->finished)) && oldest->expires_ns < now_ns;) {
        drop(memory, oldest);
        has_freed = true;
    }
    pthread_mutex_unlock(&memory->lock);
    return has_freed;
}

static void close_memory(struct results *results)
{
    struct memory *memory = (struct memory *)results;

    while (memory->tree)
        drop(memory, *(struct held **)memory->tree);
}

struct results *results_in_memory(struct work *work, struct quota *quota, int64_t keep_s)
{
    struct memory *memory = work_alloc(work, 1, sizeof *memory);

    *memory = (struct memory){{add, start, finish, find, expire, close_memory},
                              quota,
                              keep_s * NS_PER_S,
                              .lock = PTHREAD_MUTEX_INITIALIZER};
    TAILQ_INIT(&memory->finished);
    TAILQ_INIT(&memory->read);
    TAILQ_INIT(&memory->partly_read);
    return &memory->results;
}
