/* Loaded into Mono, ahead of the C library. Mono aborts unless it can find its first thread's
 * stack, which the C library looks up in /proc, and set each thread's priority. The sandbox allows
 * neither, so these answer without asking the kernel. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>
#include <sys/resource.h>
#include <unistd.h>

extern void *first_stack_start __asm__("__libc_stack_end");

int gavel_attributes(pthread_t thread, pthread_attr_t *attributes) __asm__("pthread_getattr_np");
int gavel_get_priority(pthread_t thread, int *policy,
                       struct sched_param *priority) __asm__("pthread_getschedparam");
int gavel_set_priority(void) __asm__("pthread_setschedparam");

/* The arguments and the environment lie above the stack's start, and count towards its limit. */
int gavel_attributes(pthread_t thread, pthread_attr_t *attributes)
{
    enum { ABOVE_START = 256 * 1024 };
    int (*real)(pthread_t, pthread_attr_t *);
    uintptr_t page = (uintptr_t)getpagesize();
    char *top = (char *)first_stack_start + (page - (uintptr_t)first_stack_start % page);
    struct rlimit limit;

    *(void **)&real = dlsym(RTLD_NEXT, "pthread_getattr_np");

    int error = real(thread, attributes);
    if (!error || gettid() != getpid() || getrlimit(RLIMIT_STACK, &limit) != 0)
        return error;

    size_t size = (limit.rlim_cur - ABOVE_START) / page * page;
    pthread_attr_init(attributes);
    return pthread_attr_setstack(attributes, top - size, size);
}

int gavel_get_priority(pthread_t thread, int *policy, struct sched_param *priority)
{
    (void)thread;
    *policy = SCHED_OTHER;
    priority->sched_priority = 0;
    return 0;
}

int gavel_set_priority(void)
{
    return 0;
}
