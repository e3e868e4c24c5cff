/* A number of bytes that all threads draw on together.
 *
 * Memory that was freed stays resident while malloc keeps it for reuse, and the next allocation may
 * not fit into the holes that it left. So a quota that is to bound resident memory also counts what
 * was freed, and has it given back to the system before the two together pass the limit. */
#ifndef GAVEL_BASE_QUOTA_H
#define GAVEL_BASE_QUOTA_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

struct quota {
    atomic_size_t used;
    size_t limit;
    struct quota *whole;               /* one that this is a part of, and draws on too; or NULL */
    atomic_size_t freed;               /* at most so much is free but still resident */
    void (*trim)(struct quota *quota); /* lowers `freed`; NULL if that is not counted */
};

/* How far past the limit the freed memory may reach, so that a full quota is not trimmed always. */
enum { QUOTA_SLACK = 2 * 1024 * 1024 };

static inline bool quota_take_own(struct quota *quota, size_t size)
{
    size_t used = atomic_load(&quota->used);
    do {
        if (size > quota->limit - used)
            return false;
    } while (!atomic_compare_exchange_weak(&quota->used, &used, used + size));
    return true;
}

/* Takes all of `size`, or nothing. A NULL quota has no limit. */
static inline bool quota_take(struct quota *quota, size_t size)
{
    if (!quota)
        return true;
    if (!quota_take_own(quota, size))
        return false;
    if (quota->whole && !quota_take_own(quota->whole, size)) {
        atomic_fetch_sub(&quota->used, size);
        return false;
    }
    if (quota->trim &&
        atomic_load(&quota->used) + atomic_load(&quota->freed) > quota->limit + QUOTA_SLACK)
        quota->trim(quota);
    return true;
}

static inline void quota_note_freed(struct quota *quota, size_t size)
{
    if (quota && quota->trim)
        atomic_fetch_add(&quota->freed, size);
}

static inline void quota_return(struct quota *quota, size_t size)
{
    if (!quota)
        return;
    quota_note_freed(quota, size);
    if (quota->whole)
        atomic_fetch_sub(&quota->whole->used, size);
    atomic_fetch_sub(&quota->used, size);
}

#endif
