/* Linked into every C and C++ program, in whose language it is compiled. The linker's --wrap sends
 * the program's calls here.
 *
 * A program seldom checks what malloc() returns, so a refusal would look like any other crash. We
 * say so on standard error, where gavel looks for it.
 *
 * The C library's tmpfile() ignores $TMPDIR, and the sandbox has no /tmp. Ours makes the file in
 * the folder where the program runs.
 *
 * It is compiled with a client's options, so it must be plain in every standard. */
#include <stdio.h>
#include <stdlib.h>

#pragma GCC diagnostic ignored "-Wredundant-decls"

#if defined __STRICT_ANSI__ && !defined __cplusplus /* a strict standard hides these */
int mkstemp(char *name);
FILE *fdopen(int fd, const char *mode);
#endif

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void *gavel_malloc(size_t size) __asm__("__wrap_malloc");
void *gavel_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *gavel_realloc(void *memory, size_t size) __asm__("__wrap_realloc");
FILE *gavel_tmpfile(void) __asm__("__wrap_tmpfile");
FILE *gavel_tmpfile64(void) __asm__("__wrap_tmpfile64");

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

FILE *gavel_tmpfile(void)
{
    char name[] = "tmpfile-XXXXXX";
    int fd = mkstemp(name);

    return fd >= 0 && remove(name) == 0 ? fdopen(fd, "w+") : NULL;
}

FILE *gavel_tmpfile64(void)
{
    return gavel_tmpfile();
}
