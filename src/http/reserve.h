/* The part of --max-memory that is kept for small requests, so that they are still served when
 * large ones have taken all the rest.
 *
 * A quarter of it is common to all clients, so that a quick attempt need not ask whose it is. All
 * else is drawn through a client's share, which holds at most another quarter. So one client cannot
 * fill the reserve, whether with bodies, work or replies that it does not read. */
#ifndef GAVEL_HTTP_RESERVE_H
#define GAVEL_HTTP_RESERVE_H

#include <stdint.h>

#include "base/quota.h"

struct share {
    struct share *next;
    uint64_t client;
    int64_t users; /* exchanges that may still draw on it */
    struct quota quota;
};

/* Any thread may draw on a quota, but only the I/O thread may call the functions. */
struct reserve {
    struct quota common;
    struct quota all_shares;
    struct share *shares;
};

/* Returns what is left of `max_memory`. */
size_t reserve_start(struct reserve *reserve, size_t max_memory);

/* The client's share, with one more user. NULL if there is no memory for it. */
struct share *reserve_join(struct reserve *reserve, uint64_t client);

/* Frees the shares that have no user and hold nothing. */
void reserve_sweep(struct reserve *reserve);

size_t reserve_used(const struct reserve *reserve);

#endif
