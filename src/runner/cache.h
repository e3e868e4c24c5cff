/* Keeps what a compiler made, so that a source is compiled once.
 *
 * An entry is one file, named after a hash of its key. It holds the key itself, the files that were
 * made, and a checksum. Those are copied out before they run, so any entry, or the whole cache, may
 * be deleted at any time. Whoever makes an entry locks it, and others who want it wait. */
#ifndef GAVEL_RUNNER_CACHE_H
#define GAVEL_RUNNER_CACHE_H

#include "base/text.h"
#include "base/work.h"

struct cache {
    const char *folder; /* is made when it is needed */
    int64_t size;       /* bytes; past that, the entries that were used longest ago are deleted */
};

struct recipe {
    struct text key; /* all that the product depends on */
    const char *folder;
    const char *product; /* a file or a folder in that; NULL if there is none */
    bool (*make)(struct work *work, void *context);
    void *context;
};

/* Makes the cache's folder, and fails with the reason if entries cannot be written there. */
void cache_prepare(struct work *work, const struct cache *cache);

/* Puts the product into its folder: from the cache, or else by making it. False if making
 * it failed, which is not remembered. */
bool cache_provide(struct work *work, const struct cache *cache, const struct recipe *recipe);

#endif
