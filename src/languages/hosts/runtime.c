/* Linked into every C and C++ program, in whose language it is compiled. A program seldom checks
 * what malloc() returns, so a refusal would look like any other crash. This says so on standard
 * error, where gavel looks for it. The linker's --wrap sends the program's calls here. */
#include <stdio.h>

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void *gavel_malloc(size_t size) __asm__("__wrap_malloc");
void *gavel_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *gavel_realloc(void *memory, size_t size) __asm__("__wrap_realloc");

static void *checked(void *memory, size_t size)
{
    if (!memory && size > 0)
        fputs("gavel: an allocation was refused\n", stderr);
    return memory;
}

void *gavel_malloc(size_t size)
{
    return checked(real_malloc(size), size);
}

void *gavel_calloc(size_t count, size_t size)
{
    return checked(real_calloc(count, size), count ? size : 0);
}

void *gavel_realloc(void *memory, size_t size)
{
    return checked(real_realloc(memory, size), size);
}
