/* The daemon's list of problems. A thread looks at the folders every second or so, and lists them
 * anew when one has changed. A list never changes, and lasts while any exchange has it. */
#ifndef GAVEL_HTTP_LISTING_H
#define GAVEL_HTTP_LISTING_H

#include <pthread.h>

#include "folder/catalogue.h"
#include "folder/files.h"
#include "http/log.h"

struct problem_list {
    struct catalogue catalogue; /* first, so that a pointer to it can be cast to the list */
    struct work memory;
    struct watchlist watchlist;
    int64_t users;
};

struct lister {
    struct problem_list *current;
    bool has_told; /* the log of the current list's complaints */
    bool has_thread;
    pthread_t thread;

    pthread_mutex_t lock; /* for all that follows, and for changing `current` */
    pthread_cond_t stopping;
    bool is_stopping;
    struct problem_list *next; /* NULL unless the thread has made one */
};

/* These are all for the I/O thread. */

void lister_start(struct lister *lister, struct work *work, const struct folder_settings *settings);
void lister_watch(struct lister *lister, struct work *work);
void lister_stop(struct lister *lister);

/* Takes a new list into use, and logs the folders in it that cannot judge. True if it freed one. */
bool lister_tick(struct lister *lister, struct log *log);

struct catalogue *lister_take(struct lister *lister);

/* The catalogue may be NULL. */
void lister_give_back(struct catalogue *catalogue);

#endif
