/* The problems that a command or a daemon offers: the built-in ones, and the folders. */
#ifndef GAVEL_FOLDER_CATALOGUE_H
#define GAVEL_FOLDER_CATALOGUE_H

#include "folder/settings.h"
#include "problems/feature.h"
#include "runner/sandbox.h"

/* Why something in the folder of problems cannot judge, in the language of the listing. */
struct complaint {
    const struct complaint *next;
    const char *name;
    const char *reason;
};

/* Set the first seven members, and leave the rest zero. */
struct catalogue {
    struct folder_settings settings;
    struct work *home; /* lends the memory, so it must not be rewound */
    bool may_run;      /* the folders' programs. The daemon's own process may not. */
    const struct sandbox_policy *sandbox; /* for those; NULL to run them as the user */
    bool by_id_only;                      /* it lists no folder, and finds one only by its id */
    void (*warn)(
        const char *message);    /* tells the operator of a flaw that we got round; may be NULL */
    struct watchlist *watchlist; /* gets what the list depends on; may be NULL */

    const struct problem *const *all; /* once they are listed */
    const struct complaint *complaints;
    struct running *running; /* see running.h */
};

/* Every problem, ended by NULL: the built-in ones, then the folders by name. The first call reads
 * all of the folders. After it, threads may share a catalogue that may not run programs. In all of
 * these a NULL catalogue stands for the built-in problems alone. */
const struct problem *const *catalogue_list(struct work *work, struct catalogue *catalogue);

/* As problem_find_among(), but a built-in problem's name always means that one. Given a folder's
 * exact name, it reads no other folder. */
const struct problem *catalogue_find(struct work *work, struct catalogue *catalogue,
                                     struct text name);

/* The same, or fails with FAULT_UNKNOWN_PROBLEM. */
const struct problem *catalogue_require(struct work *work, struct catalogue *catalogue,
                                        struct text name);

/* The problem in that folder, wherever it is. Only for a path that the user may read. */
const struct problem *catalogue_open(struct work *work, struct catalogue *catalogue,
                                     const char *path);

bool catalogue_is_problem(struct work *work, const char *path);

/* Takes the server's own paths out of a fault's detail, so that a client may see it. */
void catalogue_hide_paths(const struct catalogue *catalogue, struct fault *fault);

/* Runs a task with the catalogue's memory, and passes its fault on to `work`. */
void catalogue_with_own_memory(struct work *work, struct catalogue *catalogue,
                               void (*task)(struct work *home, void *context), void *context);

#endif
