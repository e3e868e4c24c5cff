/* A fixed number of worker threads behind a bounded queue. One thread submits jobs and collects
 * them; in between, it must not touch them. */
#ifndef GAVEL_HTTP_POOL_H
#define GAVEL_HTTP_POOL_H

#include <pthread.h>

#include "base/work.h"
#include "http/turns.h"

struct pool {
    void (*run)(struct job *job);
    int wake; /* a descriptor: readable when there is something to collect */
    int64_t capacity;
    int64_t thread_count;
    pthread_t *threads;

    pthread_mutex_t lock; /* for all that follows */
    pthread_cond_t changed;
    struct turns waiting;
    struct turns deferred; /* these run only when none of those waits */
    int64_t running;
    struct job *finished;
    bool stopping;
};

struct pool_load {
    int64_t waiting;
    int64_t running;
};

void pool_start(struct pool *pool, struct work *work, int64_t workers, int64_t max_queue,
                void (*run)(struct job *job));

/* Waits for the jobs that were submitted. They can still be collected. */
void pool_stop(struct pool *pool);

/* Returns NULL, or if every worker is busy and the queue is full, the job that is refused: this
 * one, unless another client has more waiting. A job that is promised is never refused. */
struct job *pool_submit(struct pool *pool, struct job *job);

/* Whether the client has fewer jobs waiting than there are free places. So one client's promised
 * jobs leave half of the queue to the others. Any thread may ask. */
bool pool_can_promise(struct pool *pool, uint64_t client);

/* Queues a job that any other goes before. False if there is no room for it. */
bool pool_defer(struct pool *pool, struct job *job);

/* As turns_place(). */
int64_t pool_place(struct pool *pool, const struct job *job);

/* Takes a job back. False if a worker has begun it, and so it must be collected. */
bool pool_withdraw(struct pool *pool, struct job *job);

/* The jobs that have finished since the last call, as a list. */
struct job *pool_collect(struct pool *pool);

struct pool_load pool_load(struct pool *pool);

#endif
