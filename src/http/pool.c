#include "http/pool.h"

#include <errno.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

/* On Linux a thread has a priority of its own. A lower one lets the I/O thread in at once when all
 * cores are solving; a much lower one would starve the workers beside other programs. */
static void yield_to_the_io_thread(void)
{
    enum { NICER_BY = 5 };

    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICER_BY);
}

/* NULL once the pool stops. */
static struct job *take_job(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    while (!pool->waiting.length && !pool->deferred.length && !pool->stopping)
        pthread_cond_wait(&pool->changed, &pool->lock);

    struct job *job = turns_take(pool->waiting.length ? &pool->waiting : &pool->deferred);
    pool->running += job != NULL;
    pthread_mutex_unlock(&pool->lock);
    return job;
}

static void hand_back(struct pool *pool, struct job *job)
{
    pthread_mutex_lock(&pool->lock);
    job->next = pool->finished;
    pool->finished = job;
    pool->running--;
    pthread_mutex_unlock(&pool->lock);
    eventfd_write(pool->wake, 1);
}

static void *work_on_jobs(void *context)
{
    struct pool *pool = context;

    yield_to_the_io_thread();
    for (struct job *job; (job = take_job(pool));) {
        pool->run(job);
        hand_back(pool, job);
    }
    return NULL;
}

void pool_start(struct pool *pool, struct work *work, int64_t workers, int64_t max_queue,
                void (*run)(struct job *job))
{
    *pool = (struct pool){
        .run = run,
        .capacity = workers + max_queue,
        .threads = work_alloc(work, (size_t)workers, sizeof *pool->threads),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
    };
    pool->wake = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);

    int error = pool->wake < 0 ? errno : 0;
    while (!error && pool->thread_count < workers) {
        error = pthread_create(&pool->threads[pool->thread_count], NULL, work_on_jobs, pool);
        pool->thread_count += !error;
    }
    if (error) {
        pool_stop(pool);
        work_fail(work, FAULT_INTERNAL, "--workers: cannot start %d threads: %s", (int)workers,
                  strerror(error));
    }
}

void pool_stop(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
    while (pool->thread_count)
        pthread_join(pool->threads[--pool->thread_count], NULL);
    if (pool->wake >= 0)
        close(pool->wake);
    pool->wake = -1;
}

struct job *pool_submit(struct pool *pool, struct job *job)
{
    struct job *refused = NULL;

    pthread_mutex_lock(&pool->lock);
    turns_add(&pool->waiting, job);
    if (!job->is_promised && pool->waiting.length + pool->running > pool->capacity)
        refused = turns_shed(&pool->waiting);
    pthread_mutex_unlock(&pool->lock);
    if (!refused)
        pthread_cond_signal(&pool->changed);
    else if (refused != job)
        eventfd_write(pool->wake, 1); /* so that its refusal does not wait for the next event */
    return refused;
}

bool pool_can_promise(struct pool *pool, uint64_t client)
{
    pthread_mutex_lock(&pool->lock);

    bool can =
        turns_count(&pool->waiting, client) < pool->capacity - pool->waiting.length - pool->running;
    pthread_mutex_unlock(&pool->lock);
    return can;
}

bool pool_defer(struct pool *pool, struct job *job)
{
    pthread_mutex_lock(&pool->lock);

    bool has_room = !pool->stopping && pool->deferred.length < pool->capacity;
    if (has_room)
        turns_add(&pool->deferred, job);
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_signal(&pool->changed);
    return has_room;
}

int64_t pool_place(struct pool *pool, const struct job *job)
{
    pthread_mutex_lock(&pool->lock);

    int64_t place = turns_place(&pool->waiting, job);
    pthread_mutex_unlock(&pool->lock);
    return place;
}

bool pool_withdraw(struct pool *pool, struct job *job)
{
    pthread_mutex_lock(&pool->lock);

    bool withdrawn = turns_remove(&pool->waiting, job) || turns_remove(&pool->deferred, job);
    pthread_mutex_unlock(&pool->lock);
    return withdrawn;
}

struct job *pool_collect(struct pool *pool)
{
    eventfd_read(pool->wake, &(eventfd_t){0});
    pthread_mutex_lock(&pool->lock);

    struct job *finished = pool->finished;
    pool->finished = NULL;
    pthread_mutex_unlock(&pool->lock);
    return finished;
}

struct pool_load pool_load(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);

    struct pool_load load = {pool->waiting.length, pool->running};
    pthread_mutex_unlock(&pool->lock);
    return load;
}
