/* We poll, because inotify has too few watches for thousands of folders, and sees no change that
 * another machine makes to a mounted one. */
#include "http/listing.h"

#include <stdlib.h>
#include <sys/param.h>

static void free_list(struct problem_list *list)
{
    if (list)
        work_end(&list->memory);
    free(list);
}

static void fill(struct work *work, void *context)
{
    struct problem_list *list = context;

    list->watchlist.paths = buffer_start(work);
    catalogue_list(work, &list->catalogue);
}

/* NULL, with the reason in `fault`, if the folders cannot be listed. */
static struct problem_list *make_list(const struct folder_settings *settings, struct fault *fault)
{
    struct problem_list *list = calloc(1, sizeof *list);

    if (!list)
        return NULL;
    work_start(&list->memory, NULL);
    list->catalogue = (struct catalogue){*settings, &list->memory, .watchlist = &list->watchlist};
    list->users = 1;
    if (work_try(&list->memory, fill, list))
        return list;
    *fault = list->memory.fault;
    free_list(list);
    return NULL;
}

void lister_start(struct lister *lister, struct work *work, const struct folder_settings *settings)
{
    work->fault =
        (struct fault){FAULT_INTERNAL, .detail = "there is no memory to list the problems"};
    *lister = (struct lister){make_list(settings, &work->fault), .lock = PTHREAD_MUTEX_INITIALIZER,
                              .stopping = PTHREAD_COND_INITIALIZER};
    if (!lister->current)
        work_rethrow(work);
}

/* The current list stays until we offer the next, so it can be read without the lock. Looking takes
 * at most a fiftieth of the time. */
static void *watch(void *context)
{
    struct lister *lister = context;
    int64_t pause_ns = NS_PER_S;

    pthread_mutex_lock(&lister->lock);
    while (!lister->is_stopping) {
        int64_t until_ns = clock_now_ns() + pause_ns;

        pthread_cond_clockwait(&lister->stopping, &lister->lock, CLOCK_MONOTONIC,
                               &(struct timespec){until_ns / NS_PER_S, until_ns % NS_PER_S});
        if (lister->is_stopping || lister->next)
            continue;

        const struct problem_list *current = lister->current;
        pthread_mutex_unlock(&lister->lock);

        bool has_changed = watchlist_has_changed(&current->watchlist);
        pause_ns = MIN(MAX(50 * (clock_now_ns() - until_ns), NS_PER_S), 4 * NS_PER_S);

        struct problem_list *next =
            has_changed ? make_list(&current->catalogue.settings, &(struct fault){0}) : NULL;
        pthread_mutex_lock(&lister->lock);
        lister->next = next;
    }
    pthread_mutex_unlock(&lister->lock);
    return NULL;
}

void lister_watch(struct lister *lister, struct work *work)
{
    if (!lister->current->catalogue.settings.problems)
        return;

    int error = pthread_create(&lister->thread, NULL, watch, lister);
    if (error)
        work_fail(work, FAULT_INTERNAL, "--problems: cannot start a thread: %s", strerror(error));
    lister->has_thread = true;
}

void lister_stop(struct lister *lister)
{
    pthread_mutex_lock(&lister->lock);
    lister->is_stopping = true;
    pthread_cond_signal(&lister->stopping);
    pthread_mutex_unlock(&lister->lock);
    if (lister->has_thread)
        pthread_join(lister->thread, NULL);
    free_list(lister->next);
    free_list(lister->current);
}

static bool is_among(const struct complaint *complaint, const struct complaint *known)
{
    while (known && (strcmp(known->name, complaint->name) != 0 ||
                     strcmp(known->reason, complaint->reason) != 0))
        known = known->next;
    return known;
}

static void log_complaints(struct log *log, const struct complaint *all,
                           const struct complaint *known)
{
    for (const struct complaint *complaint = all; complaint; complaint = complaint->next) {
        if (is_among(complaint, known) || !log_begin(log, LEVEL_WARN, TEXT("cannot_judge")))
            continue;
        log_text(log, TEXT("problem"), text_from(complaint->name));
        log_text(log, TEXT("detail"), text_from(complaint->reason));
        log_end(log);
    }
}

bool lister_tick(struct lister *lister, struct log *log)
{
    struct problem_list *old = lister->current;

    if (!lister->has_told)
        log_complaints(log, old->catalogue.complaints, NULL);
    lister->has_told = true;
    pthread_mutex_lock(&lister->lock);
    if (lister->next)
        lister->current = lister->next;
    lister->next = NULL;
    pthread_mutex_unlock(&lister->lock);
    if (lister->current == old)
        return false;
    log_complaints(log, lister->current->catalogue.complaints, old->catalogue.complaints);
    lister_give_back(&old->catalogue);
    return true;
}

struct catalogue *lister_take(struct lister *lister)
{
    lister->current->users++;
    return &lister->current->catalogue;
}

void lister_give_back(struct catalogue *catalogue)
{
    struct problem_list *list = (struct problem_list *)catalogue;

    if (list && --list->users == 0)
        free_list(list);
}
