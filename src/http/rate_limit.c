/* This is the generic cell rate algorithm, a token bucket that needs one number for each client:
 * the time at which its next request is due. Each request moves that time on by one interval, and a
 * client may be ahead of it by --rate-burst requests. */
#include "http/rate_limit.h"

#include <math.h>
#include <string.h>

enum { TABLE_ROWS = 4096, ROW_SIZE = 4, LONGEST_INTERVAL_S = 1000000 };

struct rate_entry {
    struct address address;
    int64_t due_ns;
};

void rate_limit_start(struct rate_limit *limit, struct work *work, const struct settings *settings,
                      uint64_t hash_seed)
{
    *limit = (struct rate_limit){.hash_seed = hash_seed};
    if (settings->rate_limit == 0)
        return;
    limit->interval_ns = (int64_t)(fmin(1 / settings->rate_limit, LONGEST_INTERVAL_S) * 1e9);
    limit->burst_ns =
        limit->interval_ns *
        ((settings->rate_burst ? settings->rate_burst : (int64_t)ceil(settings->rate_limit)) - 1);
    if (settings->api_keys.count)
        limit->key_due_ns = work_alloc(work, settings->api_keys.count, sizeof *limit->key_due_ns);
    limit->entries = work_alloc(work, TABLE_ROWS * ROW_SIZE, sizeof *limit->entries);
}

/* A new address replaces the entry in its row that is due first, which has the earliest effect. */
static int64_t *due_time_of(struct rate_limit *limit, struct address address)
{
    uint64_t hash =
        text_hash(limit->hash_seed, (struct text){(char *)address.bytes, sizeof address.bytes});
    struct rate_entry *row = &limit->entries[(hash ^ hash >> 32) % TABLE_ROWS * ROW_SIZE];
    struct rate_entry *earliest = row;

    for (struct rate_entry *entry = row; entry < row + ROW_SIZE; entry++) {
        if (memcmp(&entry->address, &address, sizeof address) == 0)
            return &entry->due_ns;
        if (entry->due_ns < earliest->due_ns)
            earliest = entry;
    }
    *earliest = (struct rate_entry){address, 0};
    return &earliest->due_ns;
}

int rate_limit_count(struct rate_limit *limit, int key, const struct address *client,
                     int64_t now_ns)
{
    if (!limit->interval_ns)
        return 0;

    int64_t *due_ns =
        key >= 0 ? &limit->key_due_ns[key] : due_time_of(limit, address_of_client(*client));
    int64_t wait_ns = *due_ns - limit->burst_ns - now_ns;
    if (wait_ns > 0)
        return (int)((wait_ns - 1) / NS_PER_S + 1);
    *due_ns = (*due_ns > now_ns ? *due_ns : now_ns) + limit->interval_ns;
    return 0;
}
