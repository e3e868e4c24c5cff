/* A queue that serves its clients in turn. So a client with many jobs delays another client by one
 * job, not by all of them. One client may be a whole classroom, so its kinds of job take turns too.
 * Jobs of one client and kind keep their order. A zeroed queue is empty. Each operation takes time
 * in proportion to the queue's length. */
#ifndef GAVEL_HTTP_TURNS_H
#define GAVEL_HTTP_TURNS_H

#include <stdbool.h>
#include <stdint.h>

struct job {
    uint64_t client;  /* set by the caller: any number that is the same for one client's jobs */
    int kind;         /* likewise, for jobs of one kind */
    bool is_promised; /* likewise, for one that must not be shed */
    struct job *next;
    int64_t round; /* how many of the same client and kind wait before it */
    int64_t ahead; /* how many of the same client's jobs wait before it */
};

struct turns {
    struct job *first;
    int64_t length;
    uint64_t last_served;
};

void turns_add(struct turns *turns, struct job *job);

/* Removes the job whose turn it is. NULL if there is none. */
struct job *turns_take(struct turns *turns);

/* False if the job was not waiting. */
bool turns_remove(struct turns *turns, struct job *job);

/* From 1: when the job's turn comes, if no other is added. It may be out by one for each client.
 * It is 0 for a job that is not waiting. */
int64_t turns_place(const struct turns *turns, const struct job *job);

/* For a queue that has grown too long: removes the last job of the client that has the most. At
 * least one job must not be promised. */
struct job *turns_shed(struct turns *turns);

/* How many of that client's jobs wait. */
int64_t turns_count(const struct turns *turns, uint64_t client);

#endif
