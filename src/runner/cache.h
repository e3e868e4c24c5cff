/* Keeps what is slow to make, such as a compiled program or a large test's answer.
 *
 * An entry is one file, named after a hash of its key. It holds the key itself, what was made, and
 * a checksum. That is copied out before it is used, so any entry, or the whole cache, may be
 * deleted at any time. Whoever makes an entry locks it, and others who want it wait. */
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
    const char **remark; /* a word or NULL, which making sets, and which is kept with the product */
    bool (*make)(struct work *work, void *context);
    void *context;
};

/* Makes the cache's folder, and fails with the reason if entries cannot be written there. */
void cache_prepare(struct work *work, const struct cache *cache);

/* The same, for a caller that can do without. */
bool cache_is_usable(struct work *work, const struct cache *cache);

/* Whether it is so near its size that entries have probably been deleted. */
bool cache_is_full(struct work *work, const struct cache *cache);

/* Where the entry for a key lies. */
const char *cache_path(struct work *work, const struct cache *cache, struct text key);

/* Whether there is a file of ours at such a path. It then counts as just used. */
bool cache_use_file(const char *path);

/* A text whose data is NULL says that making it failed, which is not remembered. */
typedef struct text cache_make_fn(struct work *work, void *context);

/* The text for a key, which names all that it depends on: from the cache, or else by making it. */
struct text cache_get(struct work *work, const struct cache *cache, struct text key,
                      cache_make_fn *make, void *context);

/* Puts the product into its folder: from the cache, or else by making it. False if making
 * it failed, which is not remembered. */
bool cache_provide(struct work *work, const struct cache *cache, const struct recipe *recipe);

#endif
