#include "http/keys.h"

/* Compares in constant time: it reads all of the key, whatever the guess holds. */
static bool is_key(struct text guess, struct text key)
{
    volatile size_t difference = guess.size ^ key.size;

    for (size_t i = 0; i < key.size; i++)
        difference |= (unsigned char)(key.data[i] ^ guess.data[i < guess.size ? i : 0]);
    return difference == 0;
}

struct text keys_offered(struct text authorization)
{
    if (!authorization.size || !text_is_nocase(text_cut(&authorization, ' '), "Bearer"))
        return TEXT("");
    return text_trim(authorization);
}

int keys_find(const struct texts *keys, const struct headers *headers)
{
    const struct text guesses[] = {keys_offered(headers->value[HEADER_AUTHORIZATION]),
                                   headers->value[HEADER_AUTH_TOKEN],
                                   headers->value[HEADER_RAPIDAPI_KEY]};
    int found = -1;

    for (const struct text *guess = guesses; found < 0 && guess != guesses + COUNT_OF(guesses);
         guess++)
        for (size_t i = 0; guess->size && i < keys->count; i++)
            found = is_key(*guess, keys->items[i]) ? (int)i : found;
    return found;
}
