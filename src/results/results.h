/* Where submissions and their results wait for a client of Judge0 to ask: in this process's
 * memory, or in a Redis or a Valkey that several replicas share.
 *
 * Any thread may call these, and they may block for a moment. They fail with FAULT_OVERLOADED if
 * the store is full, or cannot be reached. */
#ifndef GAVEL_RESULTS_RESULTS_H
#define GAVEL_RESULTS_RESULTS_H

#include "base/text.h"
#include "base/work.h"

/* A hash of a token and the key that submitted. So no other key finds the record, and the store
 * holds no key and no token. */
struct record_name {
    char hex[65];
};

struct record_name record_name_of(struct text token, struct text key);

struct record {
    struct record_name name;
    struct text submission;
};

struct found_record {
    bool exists;
    bool is_started;
    bool is_orphan;         /* it has no result, and the replica that had it is gone */
    struct text submission; /* empty unless it was asked for */
    struct text result;     /* empty until there is one */
};

/* A store begins with this. */
struct results {
    void (*add)(struct work *work, struct results *results, uint64_t client,
                const struct record *records, int count);
    void (*start)(struct work *work, struct results *results, const struct record_name *name,
                  size_t room);
    void (*finish)(struct work *work, struct results *results, const struct record_name *name,
                   struct text result);
    struct found_record (*find)(struct work *work, struct results *results,
                                const struct record_name *name, bool wants_submission);
    bool (*tick)(
        struct results *results); /* does not block; true if it freed memory. May be NULL. */
    void (*close)(struct results *results);
};

/* Both keep a result for `keep_s` seconds, and lie in the work's arena. */
struct results *results_in_memory(struct work *work, struct quota *quota, int64_t keep_s);

struct redis_address {
    const char *host; /* NULL if there is none */
    int port;
    const char *user; /* these two may be NULL */
    const char *password;
    int database;
};

/* It need not be up yet. */
struct results *results_in_redis(struct work *work, const struct redis_address *address,
                                 int64_t keep_s);

/* Adds all of them, or none. `client` is any number that is the same for one client's records. */
static inline void results_add(struct work *work, struct results *results, uint64_t client,
                               const struct record *records, int count)
{
    results->add(work, results, client, records, count);
}

/* Notes that the submission is being judged. Fails unless a result of `room` bytes would fit. */
static inline void results_start(struct work *work, struct results *results,
                                 const struct record_name *name, size_t room)
{
    results->start(work, results, name, room);
}

/* The first result stands. One that can never fit fails with FAULT_TOO_LARGE. */
static inline void results_finish(struct work *work, struct results *results,
                                  const struct record_name *name, struct text result)
{
    results->finish(work, results, name, result);
}

static inline struct found_record results_find(struct work *work, struct results *results,
                                               const struct record_name *name,
                                               bool wants_submission)
{
    return results->find(work, results, name, wants_submission);
}

/* For a store, which holds a lock or a reply and so must not fail: a copy in the work's arena. If
 * there is no memory, it clears *fits. */
struct text results_copy(struct work *work, struct text text, bool *fits);

#endif
