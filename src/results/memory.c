/* The records may take half of the quota. New ones may not make them grow beyond a quarter, which
 * leaves the rest for the results of those that were taken. Room is made in this order:
 *
 * 1. Records whose result has been read go, the one that was read longest ago first.
 * 2. The client that holds the most loses its oldest results, while it holds more than the client
 *    that needs the room would, and more than an equal share of that quarter.
 * 3. For a result that would not fit otherwise, its own client loses what it has read of a batch
 *    that is only partly read. Those go last because a client polls for a whole batch until all of
 *    it is done.
 *
 * A record without a result is never dropped. So that one client cannot fill the quarter with
 * those, it must leave as much of it free of them as it has waiting already. */
#include <pthread.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <sys/queue.h>

#include "results/results.h"

enum { OVERHEAD = 96 }; /* for an entry's node in the tree, and malloc's own words */

TAILQ_HEAD(held_list, held);

/* A client that has records. */
struct holder {
    uint64_t client;
    size_t used;
    size_t waiting; /* the part of that in records without a result */
    struct held_list finished;
    struct held_list partly_read;
    LIST_ENTRY(holder) link;
};

struct held {
    struct record_name name; /* first, so that the tree can compare an entry with a name */
    struct holder *holder;
    bool is_started;
    struct held *sibling;      /* the next in the ring of those that were added together */
    struct held_list *read_in; /* NULL until its result has been read */
    int64_t expires_ns;
    TAILQ_ENTRY(held) by_age; /* these two once it has a result */
    TAILQ_ENTRY(held) in_holder;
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
    LIST_HEAD(, holder) holders;
    size_t holder_count;
    size_t used;
    size_t waiting;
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

/* Each entry pays for a holder, since it may be its client's only one. */
static size_t size_of_entry(size_t submission_size)
{
    return sizeof(struct held) + sizeof(struct holder) + submission_size + OVERHEAD;
}

static void give_back(struct memory *memory, size_t size)
{
    memory->used -= size;
    quota_return(memory->quota, size);
}

static struct holder *find_holder(const struct memory *memory, uint64_t client)
{
    struct holder *holder = LIST_FIRST(&memory->holders);

    while (holder && holder->client != client)
        holder = LIST_NEXT(holder, link);
    return holder;
}

static struct holder *add_holder(struct memory *memory, uint64_t client)
{
    struct holder *holder = malloc(sizeof *holder);

    if (!holder)
        return NULL;
    *holder = (struct holder){.client = client};
    TAILQ_INIT(&holder->finished);
    TAILQ_INIT(&holder->partly_read);
    LIST_INSERT_HEAD(&memory->holders, holder, link);
    memory->holder_count++;
    return holder;
}

static void remove_if_empty(struct memory *memory, struct holder *holder)
{
    if (holder->used)
        return;
    LIST_REMOVE(holder, link);
    memory->holder_count--;
    free(holder);
}

static void stop_waiting(struct memory *memory, const struct held *entry)
{
    entry->holder->waiting -= size_of_entry(entry->submission_size);
    memory->waiting -= size_of_entry(entry->submission_size);
}

static void drop(struct memory *memory, struct held *entry)
{
    size_t size = size_of_entry(entry->submission_size) + entry->result.size;
    struct held *before = entry;

    while (before->sibling != entry)
        before = before->sibling;
    before->sibling = entry->sibling;
    tdelete(entry, &memory->tree, compare);
    if (entry->result.data) {
        TAILQ_REMOVE(&memory->finished, entry, by_age);
        TAILQ_REMOVE(&entry->holder->finished, entry, in_holder);
    } else {
        stop_waiting(memory, entry);
    }
    if (entry->read_in)
        TAILQ_REMOVE(entry->read_in, entry, by_reading);
    give_back(memory, size);
    entry->holder->used -= size;
    remove_if_empty(memory, entry->holder);
    free((void *)entry->result.data);
    free(entry);
}

static void make_room(struct memory *memory, struct held_list *list, size_t size, size_t most)
{
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): drop() takes the entry off the list
    while (memory->used + size > most && !TAILQ_EMPTY(list))
        drop(memory, TAILQ_FIRST(list));
}

/* The oldest result of the client that holds the most, if that is more than `spared` bytes. */
static struct held *oldest_of_heaviest(const struct memory *memory, size_t spared)
{
    struct held *oldest = NULL;

    for (struct holder *at = LIST_FIRST(&memory->holders); at; at = LIST_NEXT(at, link)) {
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): a holder leaves the list before it is freed
        if (at->used > spared && !TAILQ_EMPTY(&at->finished)) {
            oldest = TAILQ_FIRST(&at->finished);
            spared = at->used;
        }
    }
    return oldest;
}

/* `holder` needs the room, and is NULL for a client that holds nothing yet. */
static void make_room_from_others(struct memory *memory, const struct holder *holder, size_t size,
                                  size_t most)
{
    size_t share = memory->quota->limit / 4 / (memory->holder_count + !holder);
    size_t wanted = (holder ? holder->used : 0) + size;
    struct held *oldest;

    while (memory->used + size > most && (oldest = oldest_of_heaviest(memory, MAX(wanted, share))))
        drop(memory, oldest);
}

/* Takes `size` bytes, if all that is held then stays within `most`. */
static bool take_room(struct memory *memory, size_t size, size_t most)
{
    if (memory->used + size > most || !quota_take(memory->quota, size))
        return false;
    memory->used += size;
    return true;
}

static bool take_room_for_records(struct memory *memory, uint64_t client, size_t size)
{
    size_t quarter = memory->quota->limit / 4;

    make_room(memory, &memory->read, size, quarter);

    const struct holder *holder = find_holder(memory, client);
    size_t most = MAX(memory->used, quarter);
    if (memory->waiting + size + (holder ? holder->waiting : 0) > quarter)
        return false;
    make_room_from_others(memory, holder, size, most);
    return take_room(memory, size, most);
}

static bool take_room_for_result(struct memory *memory, struct holder *holder, size_t size)
{
    size_t most = memory->quota->limit / 2;

    make_room(memory, &memory->read, size, memory->quota->limit / 4);
    make_room_from_others(memory, holder, size, most);
    make_room(memory, &holder->partly_read, size, most);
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

/* Its room has been taken. */
static bool insert(struct memory *memory, struct holder *holder, const struct record *record)
{
    size_t size = record->submission.size;
    struct held *entry = malloc(sizeof *entry + size);

    if (!entry)
        return false;
    *entry = (struct held){record->name, holder, .sibling = entry, .submission_size = size};
    memcpy(entry->submission, record->submission.data, size);
    if (!tsearch(entry, &memory->tree, compare)) {
        free(entry);
        return false;
    }
    holder->used += size_of_entry(size);
    holder->waiting += size_of_entry(size);
    memory->waiting += size_of_entry(size);
    return true;
}

static void add(struct work *work, struct results *results, uint64_t client,
                const struct record *records, int count)
{
    struct memory *memory = (struct memory *)results;
    size_t size = 0;
    int added = 0;

    for (int i = 0; i < count; i++)
        size += size_of_entry(records[i].submission.size);
    require_possible(work, size, memory->quota->limit / 4);
    pthread_mutex_lock(&memory->lock);
    if (take_room_for_records(memory, client, size)) {
        struct holder *holder = find_holder(memory, client);

        holder = holder ? holder : add_holder(memory, client);
        while (holder && added < count && insert(memory, holder, &records[added]))
            size -= size_of_entry(records[added++].submission.size);
        give_back(memory, size);
        if (holder)
            remove_if_empty(memory, holder);
    }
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

    struct held *entry = look_up(memory, name);
    bool has_room = take_room_for_result(memory, entry->holder, room);
    if (has_room) {
        give_back(memory, room);
        entry->is_started = true;
    }
    unlock_and_require(work, memory, has_room);
}

static void finish(struct work *work, struct results *results, const struct record_name *name,
                   struct text result)
{
    struct memory *memory = (struct memory *)results;

    require_possible(work, result.size, memory->quota->limit / 4);
    pthread_mutex_lock(&memory->lock);

    struct held *entry = look_up(memory, name);
    bool has_room = take_room_for_result(memory, entry->holder, result.size);
    char *bytes = has_room ? malloc(result.size) : NULL;
    if (bytes) {
        stop_waiting(memory, entry);
        entry->holder->used += result.size;
        entry->result = (struct text){memcpy(bytes, result.data, result.size), result.size};
        entry->expires_ns = clock_now_ns() + memory->keep_ns;
        TAILQ_INSERT_TAIL(&memory->finished, entry, by_age);
        TAILQ_INSERT_TAIL(&entry->holder->finished, entry, in_holder);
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
    move_to_end(is_all_read ? &memory->read : &entry->holder->partly_read, entry);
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
    return &memory->results;
}
