#include "http/reserve.h"

#include <stdlib.h>
#include <sys/param.h>

size_t reserve_start(struct reserve *reserve, size_t max_memory)
{
    enum { LARGEST = 4 * 1024 * 1024 };
    size_t size = MIN(max_memory / 16, (size_t)LARGEST);

    *reserve = (struct reserve){.common.limit = size / 4, .all_shares.limit = size - size / 4};
    return max_memory - size;
}

struct share *reserve_join(struct reserve *reserve, uint64_t client)
{
    struct share *share = reserve->shares;

    while (share && share->client != client)
        share = share->next;
    if (!share) {
        share = malloc(sizeof *share);
        if (!share)
            return NULL;
        *share = (struct share){reserve->shares, client,
                                .quota = {.limit = reserve->common.limit, &reserve->all_shares}};
        reserve->shares = share;
    }
    share->users++;
    return share;
}

/* A submission's memory may outlast its exchange. Its last use of the quota is on this thread. */
void reserve_sweep(struct reserve *reserve)
{
    for (struct share **link = &reserve->shares, *share; (share = *link);) {
        if (share->users || atomic_load(&share->quota.used)) {
            link = &share->next;
        } else {
            *link = share->next;
            free(share);
        }
    }
}

size_t reserve_used(const struct reserve *reserve)
{
    return atomic_load(&reserve->common.used) + atomic_load(&reserve->all_shares.used);
}
