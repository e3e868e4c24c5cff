#include "results/results.h"

#include <nettle/base16.h>
#include <nettle/sha2.h>
#include <string.h>

struct record_name record_name_of(struct text token, struct text key)
{
    const struct text parts[] = {key, TEXT("\n"), token}; /* no key has a line end */
    uint8_t digest[SHA256_DIGEST_SIZE];
    struct record_name name = {0};
    struct sha256_ctx hash;

    sha256_init(&hash);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        sha256_update(&hash, parts[i].size, (const uint8_t *)parts[i].data);
    sha256_digest(&hash, sizeof digest, digest);
    base16_encode_update(name.hex, sizeof digest, digest);
    return name;
}

struct text results_copy(struct work *work, struct text text, bool *fits)
{
    char *bytes = text.size ? arena_alloc(&work->arena, text.size) : NULL;

    *fits &= bytes || !text.size;
    return bytes ? (struct text){memcpy(bytes, text.data, text.size), text.size} : TEXT("");
}
