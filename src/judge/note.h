/* A note tells a learner something about their program that does not change its verdict, such as
 * what we put up with but the original judge would not. */
#ifndef GAVEL_JUDGE_NOTE_H
#define GAVEL_JUDGE_NOTE_H

#include <stdbool.h>

enum { MOST_NOTES = 12 };

struct note {
    const char *id;
    const char *message;
    bool is_warning; /* the original judge would, or may, refuse the program for it */
    int line;        /* of the source, if it is about one; else 0 */
};

struct notes {
    int count;
    struct note list[MOST_NOTES];
};

static inline void notes_add(struct notes *notes, struct note note)
{
    if (notes->count < MOST_NOTES)
        notes->list[notes->count++] = note;
}

static inline bool notes_warn(const struct notes *notes)
{
    for (int i = 0; i < notes->count; i++)
        if (notes->list[i].is_warning)
            return true;
    return false;
}

#endif
