/* A note tells a learner something about their program that does not change its verdict, such as
 * what we put up with but the original judge would not. */
#ifndef GAVEL_JUDGE_NOTE_H
#define GAVEL_JUDGE_NOTE_H

enum { MOST_NOTES = 12 };

struct note {
    const char *id;
    const char *message;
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

#endif
