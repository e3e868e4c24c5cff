/* A record is a hash, gavel:result:NAME, with the fields `submission`, `replica`, `started` and
 * `result`. Every write sets it to expire.
 *
 * A replica holds a lease, gavel:replica:ID, which a thread renews each second. A record without a
 * result whose replica has no lease is an orphan. After the store itself has been down, every
 * lease has run out, so we believe that only once ours has stood for as long as one lasts.
 *
 * Only that thread connects. While there is no connection, every call fails at once. */
#include <errno.h>
#include <hiredis/hiredis.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "base/rng.h"
#include "results/results.h"

#define RECORD "gavel:result:%s"
#define LEASE "gavel:replica:%s"

enum {
    LEASE_S = 6,
    TIMEOUT_S = 2,
    LONGEST_WAIT_S = 24 * 3600, /* for a result */
};

struct redis {
    struct results results;
    struct redis_address address;
    int64_t keep_s;
    char replica[33];
    pthread_t thread;

    pthread_mutex_t lock; /* for all that follows */
    pthread_cond_t closing;
    bool is_closing;
    redisContext *connection; /* NULL while the store is down */
    int64_t leased_ns;        /* since when our lease has stood; 0 if it does not */
    char trouble[128];        /* the last thing that went wrong */
};

/* Reads the replies to `count` commands, and returns the last. It is NULL, and `trouble` says why,
 * if any of them failed. */
static redisReply *await(redisContext *connection, int count, char *trouble, size_t room)
{
    redisReply *reply = NULL;
    bool has_failed = false;

    while (count-- && !connection->err) {
        freeReplyObject(reply);
        reply = NULL;
        if (redisGetReply(connection, (void **)&reply) != REDIS_OK || has_failed)
            continue;
        has_failed = reply->type == REDIS_REPLY_ERROR;
        if (has_failed)
            snprintf(trouble, room, "%s", reply->str);
    }
    if (connection->err)
        snprintf(trouble, room, "%s", connection->errstr);
    if (!has_failed && !connection->err)
        return reply;
    freeReplyObject(reply);
    return NULL;
}

static redisContext *open_connection(const struct redis_address *address, char *trouble,
                                     size_t room)
{
    const struct timeval timeout = {.tv_sec = TIMEOUT_S};
    redisContext *connection = redisConnectWithTimeout(address->host, address->port, timeout);

    if (!connection) {
        snprintf(trouble, room, "%s", strerror(ENOMEM));
        return NULL;
    }
    if (!connection->err)
        redisSetTimeout(connection, timeout);
    if (address->user)
        redisAppendCommand(connection, "AUTH %s %s", address->user, address->password);
    else if (address->password)
        redisAppendCommand(connection, "AUTH %s", address->password);
    redisAppendCommand(connection, "SELECT %d", address->database);

    redisReply *reply = await(connection, address->password ? 2 : 1, trouble, room);
    if (!reply)
        redisFree(connection);
    freeReplyObject(reply);
    return reply ? connection : NULL;
}

/* With the lock held: await() on our connection, which is dropped if it has broken. */
static redisReply *await_own(struct redis *redis, int count)
{
    redisReply *reply = await(redis->connection, count, redis->trouble, sizeof redis->trouble);

    if (redis->connection->err) {
        redisFree(redis->connection);
        redis->connection = NULL;
        redis->leased_ns = 0;
    }
    return reply;
}

/* With the lock held, though it is let go while we connect. A store that refuses the lease may have
 * become a read-only copy, and then its name may lead to another. */
static void renew_lease(struct redis *redis)
{
    if (!redis->connection) {
        char trouble[sizeof redis->trouble] = "";

        pthread_mutex_unlock(&redis->lock);

        redisContext *connection = open_connection(&redis->address, trouble, sizeof trouble);
        pthread_mutex_lock(&redis->lock);
        redis->connection = connection;
        memcpy(redis->trouble, trouble, sizeof trouble);
    }
    if (!redis->connection)
        return;
    redisAppendCommand(redis->connection, "SET " LEASE " 1 EX %d", redis->replica, LEASE_S);

    redisReply *reply = await_own(redis, 1);
    if (!reply)
        redis->leased_ns = 0;
    else if (!redis->leased_ns)
        redis->leased_ns = clock_now_ns();
    if (!reply && redis->connection && strncmp(redis->trouble, "OOM", 3) != 0) {
        redisFree(redis->connection);
        redis->connection = NULL;
    }
    freeReplyObject(reply);
}

static void *keep_lease(void *context)
{
    struct redis *redis = context;
    struct timespec until;

    pthread_mutex_lock(&redis->lock);
    while (!redis->is_closing) {
        clock_gettime(CLOCK_MONOTONIC, &until);
        until.tv_sec++;
        if (pthread_cond_clockwait(&redis->closing, &redis->lock, CLOCK_MONOTONIC, &until) != 0)
            renew_lease(redis);
    }
    pthread_mutex_unlock(&redis->lock);
    return NULL;
}

static noreturn void unlock_and_fail(struct work *work, struct redis *redis)
{
    work->fault = (struct fault){.code = FAULT_OVERLOADED};
    fault_add(&work->fault, "the store of results is not available (%s); try again shortly",
              redis->trouble);
    pthread_mutex_unlock(&redis->lock);
    work_rethrow(work);
}

/* Takes the lock, for commands that end() then sends. */
static redisContext *begin(struct work *work, struct redis *redis)
{
    pthread_mutex_lock(&redis->lock);
    if (!redis->connection)
        unlock_and_fail(work, redis);
    return redis->connection;
}

/* The caller frees the reply. */
static redisReply *end(struct work *work, struct redis *redis, int count)
{
    redisReply *reply = await_own(redis, count);

    if (!reply)
        unlock_and_fail(work, redis);
    pthread_mutex_unlock(&redis->lock);
    return reply;
}

static void add(struct work *work, struct results *results, uint64_t client,
                const struct record *records, int count)
{
    struct redis *redis = (struct redis *)results;
    redisContext *connection = begin(work, redis);

    (void)client;
    redisAppendCommand(connection, "MULTI");
    for (const struct record *record = records; record != records + count; record++) {
        redisAppendCommand(connection, "HSET " RECORD " replica %s submission %b", record->name.hex,
                           redis->replica, record->submission.data, record->submission.size);
        redisAppendCommand(connection, "EXPIRE " RECORD " %d", record->name.hex, LONGEST_WAIT_S);
    }
    redisAppendCommand(connection, "EXEC");
    freeReplyObject(end(work, redis, 2 * count + 2));
}

static void set_once(struct work *work, struct redis *redis, const struct record_name *name,
                     const char *field, struct text value, int64_t keep_s)
{
    redisContext *connection = begin(work, redis);

    redisAppendCommand(connection, "MULTI");
    redisAppendCommand(connection, "HSETNX " RECORD " %s %b", name->hex, field, value.data,
                       value.size);
    redisAppendCommand(connection, "EXPIRE " RECORD " %d", name->hex, (int)keep_s);
    redisAppendCommand(connection, "EXEC");
    freeReplyObject(end(work, redis, 4));
}

static void start(struct work *work, struct results *results, const struct record_name *name,
                  size_t room)
{
    (void)room;
    set_once(work, (struct redis *)results, name, "started", TEXT("1"), LONGEST_WAIT_S);
}

static void finish(struct work *work, struct results *results, const struct record_name *name,
                   struct text result)
{
    struct redis *redis = (struct redis *)results;

    set_once(work, redis, name, "result", result, redis->keep_s);
}

static bool is_gone(struct work *work, struct redis *redis, const char *replica)
{
    if (strcmp(replica, redis->replica) == 0)
        return false;

    redisContext *connection = begin(work, redis);
    bool can_tell = redis->leased_ns && clock_now_ns() - redis->leased_ns > LEASE_S * NS_PER_S;
    redisAppendCommand(connection, "EXISTS " LEASE, replica);

    redisReply *reply = end(work, redis, 1);
    bool has_lease = reply->integer != 0;
    freeReplyObject(reply);
    return can_tell && !has_lease;
}

static struct text text_at(const redisReply *array, size_t place)
{
    const redisReply *item = place < array->elements ? array->element[place] : NULL;

    return item && item->str ? (struct text){item->str, item->len} : TEXT("");
}

static struct found_record find(struct work *work, struct results *results,
                                const struct record_name *name, bool wants_submission)
{
    struct redis *redis = (struct redis *)results;
    char replica[sizeof redis->replica];
    bool fits = true;

    redisAppendCommand(begin(work, redis),
                       wants_submission ? "HMGET " RECORD " replica started result submission"
                                        : "HMGET " RECORD " replica started result",
                       name->hex);

    redisReply *reply = end(work, redis, 1);
    struct found_record found = {text_at(reply, 0).size > 0, text_at(reply, 1).size > 0,
                                 .result = results_copy(work, text_at(reply, 2), &fits),
                                 .submission = results_copy(work, text_at(reply, 3), &fits)};
    snprintf(replica, sizeof replica, "%.*s", TEXT_ARG(text_at(reply, 0)));
    freeReplyObject(reply);
    if (!fits)
        work_fail_for_memory(work);
    found.is_orphan = found.exists && !found.result.size && is_gone(work, redis, replica);
    return found;
}

static void close_redis(struct results *results)
{
    struct redis *redis = (struct redis *)results;

    pthread_mutex_lock(&redis->lock);
    redis->is_closing = true;
    pthread_cond_signal(&redis->closing);
    pthread_mutex_unlock(&redis->lock);
    pthread_join(redis->thread, NULL);
    redisFree(redis->connection);
}

struct results *results_in_redis(struct work *work, const struct redis_address *address,
                                 int64_t keep_s)
{
    struct redis *redis = work_alloc(work, 1, sizeof *redis);

    *redis = (struct redis){{add, start, finish, find, NULL, close_redis},
                            *address,
                            keep_s,
                            .lock = PTHREAD_MUTEX_INITIALIZER,
                            .closing = PTHREAD_COND_INITIALIZER};
    snprintf(redis->replica, sizeof redis->replica, "%016" PRIx64 "%016" PRIx64,
             (uint64_t)rng_fresh_seed(), (uint64_t)rng_fresh_seed());
    pthread_mutex_lock(&redis->lock);
    renew_lease(redis);
    pthread_mutex_unlock(&redis->lock);

    int error = pthread_create(&redis->thread, NULL, keep_lease, redis);
    if (error)
        work_fail(work, FAULT_INTERNAL, "--results: cannot start a thread: %s", strerror(error));
    return &redis->results;
}
