/* The queue is one list. Before a job is taken from its front, the jobs of the client that was
 * served last go to its back. That happens so late so that clients who came in the meantime are
 * served first. */
#include "http/turns.h"

#include <stddef.h>

static bool are_alike(const struct job *one, const struct job *other)
{
    return one->client == other->client && one->kind == other->kind;
}

/* Tells the jobs behind this one that it has come (1) or gone (-1). */
static void renumber_behind(const struct job *job, int change)
{
    for (struct job *later = job->next; later; later = later->next) {
        later->ahead += later->client == job->client ? change : 0;
        later->round += are_alike(later, job) ? change : 0;
    }
}

/* The job goes behind all of its kind, and then before its client's jobs of later rounds. */
void turns_add(struct turns *turns, struct job *job)
{
    struct job **link = &turns->first;

    job->round = job->ahead = 0;
    for (struct job *other = turns->first; other; other = other->next) {
        if (are_alike(other, job)) {
            job->round++;
            link = &other->next;
        }
    }
    while (*link && ((*link)->client != job->client || (*link)->round <= job->round))
        link = &(*link)->next;
    job->next = *link;
    *link = job;
    turns->length++;
    for (const struct job *other = turns->first; other != job; other = other->next)
        job->ahead += other->client == job->client;
    renumber_behind(job, 1);
}

bool turns_remove(struct turns *turns, struct job *job)
{
    struct job **link = &turns->first;

    while (*link && *link != job)
        link = &(*link)->next;
    if (!*link)
        return false;
    *link = job->next;
    turns->length--;
    renumber_behind(job, -1);
    return true;
}

static void move_to_back(struct turns *turns, uint64_t client)
{
    struct job *moved = NULL;
    struct job **end_of_moved = &moved;
    struct job **end_of_others = &turns->first;

    for (struct job *job = turns->first; job; job = job->next) {
        if (job->client == client) {
            *end_of_moved = job;
            end_of_moved = &job->next;
        } else {
            *end_of_others = job;
            end_of_others = &job->next;
        }
    }
    *end_of_moved = NULL;
    *end_of_others = moved;
}

struct job *turns_take(struct turns *turns)
{
    move_to_back(turns, turns->last_served);

    struct job *job = turns->first;
    if (job) {
        turns->last_served = job->client;
        turns_remove(turns, job);
    }
    return job;
}

int64_t turns_place(const struct turns *turns, const struct job *job)
{
    int64_t place = 1;
    bool is_before = true;

    for (const struct job *other = turns->first; other; other = other->next) {
        is_before &= other != job;
        place += other->ahead < job->ahead || (other->ahead == job->ahead && is_before);
    }
    return is_before ? 0 : place;
}

/* The client that was served last probably has a job running too. */
static int64_t weight_of(const struct turns *turns, const struct job *job)
{
    return 2 * job->ahead + (job->client == turns->last_served);
}

struct job *turns_shed(struct turns *turns)
{
    struct job *worst = NULL;

    for (struct job *job = turns->first; job; job = job->next)
        if (!job->is_promised && (!worst || weight_of(turns, job) >= weight_of(turns, worst)))
            worst = job;
    turns_remove(turns, worst);
    return worst;
}

int64_t turns_count(const struct turns *turns, uint64_t client)
{
    int64_t count = 0;

    for (const struct job *job = turns->first; job; job = job->next)
        count += job->client == client;
    return count;
}
