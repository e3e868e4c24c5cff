/* Linked into every C and C++ program, in whose language it is compiled. The linker's --wrap sends
 * the program's calls here.
 *
 * A program seldom checks what malloc() returns, so a refusal would look like any other crash. We
 * say so on standard error, where gavel looks for it.
 *
 * The C library's tmpfile() ignores $TMPDIR, and the sandbox has no /tmp. Ours makes the file in
 * the folder where the program runs.
 *
 * It is compiled with a client's options, so it must be plain in every standard. Headers and the
 * optimiser would take longer here than many a whole program does, so it has neither. */
#ifndef __clang__
#pragma GCC optimize("O0")
#endif

typedef __SIZE_TYPE__ size;

extern void *errors __asm__("stderr");
int put_string(const char *string, void *file) __asm__("fputs");
int make_file(char *name) __asm__("mkstemp");
int remove_file(const char *name) __asm__("remove");
void *open_stream(int fd, const char *mode) __asm__("fdopen");
void *real_malloc(size bytes) __asm__("__real_malloc");
void *real_calloc(size count, size bytes) __asm__("__real_calloc");
void *real_realloc(void *memory, size bytes) __asm__("__real_realloc");
void *gavel_malloc(size bytes) __asm__("__wrap_malloc");
void *gavel_calloc(size count, size bytes) __asm__("__wrap_calloc");
void *gavel_realloc(void *memory, size bytes) __asm__("__wrap_realloc");
void *gavel_tmpfile(void) __asm__("__wrap_tmpfile");
void *gavel_tmpfile64(void) __asm__("__wrap_tmpfile64");

static void *checked(void *memory, size bytes)
{
    if (!memory && bytes > 0)
        put_string("gavel: an allocation was refused\n", errors);
    return memory;
}

void *gavel_malloc(size bytes)
{
    return checked(real_malloc(bytes), bytes);
}

void *gavel_calloc(size count, size bytes)
{
    return checked(real_calloc(count, bytes), count ? bytes : 0);
}

void *gavel_realloc(void *memory, size bytes)
{
    return checked(real_realloc(memory, bytes), bytes);
}

void *gavel_tmpfile(void)
{
    char name[] = "tmpfile-XXXXXX";
    int fd = make_file(name);

    return fd >= 0 && remove_file(name) == 0 ? open_stream(fd, "w+") : 0;
}

void *gavel_tmpfile64(void)
{
    return gavel_tmpfile();
}
