/* Names are compared as the keys that type them, so that a syllable which is still being composed
 * matches: 밷 is the start of 배달. */
#include "problems/search.h"

#include <ctype.h>

#include "base/buffer.h"
#include "input/token.h"

/* Of the usual Korean keyboard, in Unicode's order. A control byte keeps them apart from Latin. */
static const char initials[] = "r R s e E f a q Q t T d w W c z x v g";
static const char vowels[] = "k o i O j p u P h hk ho hl y n nj np nl b m ml l";
static const char finals[] = "r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g";
static const char consonants[] =
    "r R rt s sw sg e E f fr fa fq ft fx fv fg a q Q qt t T d w W c z x v g";

static void add_keys(struct buffer *out, const char *table, uint32_t number)
{
    while (number)
        number -= *table++ == ' ';
    for (; *table > ' '; table++)
        buffer_add_text(out, (struct text){(char[]){'\1', (char)(*table | 0x80)}, 2});
}

/* False unless it is Hangul: a syllable, a part of a decomposed one, or a letter on its own. */
static bool add_hangul(struct buffer *out, uint32_t c)
{
    enum { SYLLABLE = 0xac00, INITIALS = 19, VOWELS = 21, FINALS = 28 };
    static const struct {
        uint32_t first, count;
        const char *table;
    } letters[] = {{0x1100, INITIALS, initials},
                   {0x1161, VOWELS, vowels},
                   {0x11a8, FINALS - 1, finals},
                   {0x3131, 30, consonants},
                   {0x314f, VOWELS, vowels}};

    for (size_t i = 0; i < COUNT_OF(letters); i++) {
        if (c - letters[i].first < letters[i].count) {
            add_keys(out, letters[i].table, c - letters[i].first);
            return true;
        }
    }
    if ((c -= SYLLABLE) >= INITIALS * VOWELS * FINALS)
        return false;
    add_keys(out, initials, c / FINALS / VOWELS);
    add_keys(out, vowels, c / FINALS % VOWELS);
    if (c % FINALS)
        add_keys(out, finals, c % FINALS - 1);
    return true;
}

static bool is_separator(char c)
{
    return c && strchr(" -_[]():,.#", c);
}

static void add_folded(struct buffer *out, struct text name)
{
    for (size_t size; name.size; name = text_after(name, size)) {
        size = text_utf8_size(name) ? text_utf8_size(name) : 1;
        if (size == 1 && !is_separator(name.data[0]))
            buffer_add_char(out, (char)tolower((unsigned char)name.data[0]));
        else if (size > 1 && !add_hangul(out, text_code_point(name)))
            buffer_add_text(out, (struct text){name.data, size});
    }
}

static struct text folded(struct work *work, struct text name)
{
    struct buffer out = buffer_start(work);

    add_folded(&out, name);
    return buffer_text(&out);
}

enum { MOST_WORDS = 16 };

/* Its texts are folded. */
struct query {
    struct text whole;
    struct text words[MOST_WORDS];
    int count;
};

static struct text last_part_of_address(struct text word)
{
    struct text last = word;

    if (!memchr(word.data, '.', word.size) || !memchr(word.data, '/', word.size))
        return word;
    word = text_cut(&word, '?');
    for (word = text_cut(&word, '#'); word.size;) {
        struct text part = text_cut(&word, '/');

        last = part.size ? part : last;
    }
    return last;
}

/* "14502번" is a number. */
static void add_word(struct work *work, struct query *query, struct text word)
{
    static const char *const judges[] = {"백준", "boj", "baekjoon"};
    struct text counter = folded(work, TEXT("번"));
    size_t digits = 0;

    word = folded(work, word);
    while (digits < word.size && isdigit((unsigned char)word.data[digits]))
        digits++;
    if (digits && word.size - digits <= counter.size &&
        memcmp(word.data + digits, counter.data, word.size - digits) == 0)
        word.size = digits;
    for (size_t i = 0; i < COUNT_OF(judges); i++)
        if (text_equals(word, folded(work, text_from(judges[i]))))
            return;
    if (word.size && query->count < MOST_WORDS)
        query->words[query->count++] = word;
}

static struct query read_query(struct work *work, struct text text)
{
    struct query query = {.whole = folded(work, text)};

    for (struct text rest; (rest = token_next(work, &text)).size;) {
        for (rest = last_part_of_address(rest); rest.size;) {
            size_t size = 0;

            while (size < rest.size && !strchr("[]():,#", rest.data[size]))
                size++;
            add_word(work, &query, (struct text){rest.data, size});
            rest = text_after(rest, size + (size < rest.size));
        }
    }
    if (!query.count && query.whole.size)
        query.words[query.count++] = query.whole;
    return query;
}

enum rank { RANK_WHOLE, RANK_ID_AND_WORDS, RANK_WORDS, RANK_ID, RANK_NONE };

struct match {
    bool is_whole;
    bool has_id;
    unsigned words; /* a bit for each that was found */
};

static void match_name(struct buffer *name, const struct query *query, const char *given,
                       bool is_id, struct match *match)
{
    name->size = 0;
    add_folded(name, text_from(given));
    match->is_whole |= text_equals(buffer_text(name), query->whole);
    for (int i = 0; i < query->count; i++) {
        struct text word = query->words[i];

        match->has_id |= is_id && text_equals(buffer_text(name), word);
        match->words |= (unsigned)(memmem(name->data, name->size, word.data, word.size) != NULL)
                        << i;
    }
    work_tick(name->work, (int64_t)name->size * (4 + query->count));
}

static enum rank rank_of(struct buffer *room, const struct query *query,
                         const struct problem *problem)
{
    struct match match = {0};

    match_name(room, query, problem->id, true, &match);
    for (const char *const *alias = problem->aliases; alias && *alias; alias++)
        match_name(room, query, *alias, true, &match);
    match_name(room, query, problem->title.english, false, &match);
    if (problem->title.korean != problem->title.english)
        match_name(room, query, problem->title.korean, false, &match);
    if (problem->builtin) {
        match_name(room, query, problem->origin.english, false, &match);
        match_name(room, query, problem->origin.korean, false, &match);
    }
    if (match.is_whole)
        return RANK_WHOLE;
    if (match.words == (1U << query->count) - 1)
        return match.has_id ? RANK_ID_AND_WORDS : RANK_WORDS;
    return match.has_id ? RANK_ID : RANK_NONE;
}

const struct problem *const *problem_search(struct work *work, const struct problem *const *list,
                                            struct text query)
{
    const struct query words = read_query(work, query);
    struct buffer room = buffer_start(work);
    struct buffer ranks = buffer_start(work);

    buffer_room(&room, 1);
    for (const struct problem *const *at = list; *at; at++)
        buffer_add_char(&ranks, (char)rank_of(&room, &words, *at));

    const struct problem **found = work_alloc(work, ranks.size + 1, sizeof(struct problem *));
    const struct problem **next = found;
    for (enum rank rank = 0; rank < RANK_NONE; rank++)
        for (size_t i = 0; i < ranks.size; i++)
            if (ranks.data[i] == (char)rank)
                *next++ = list[i];
    return found;
}
