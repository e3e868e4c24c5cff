/* Does what its input names, in C and in C++. See ../runner.c. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char *volatile memory;

static int descend(int depth)
{
    volatile char frame[64] = {1};

    return depth == 0 ? 0 : descend(depth - 1) + frame[0];
}

static int uses_temporary_files(void)
{
    FILE *file = tmpfile();

    return file && fputc('x', file) == 'x' && fseek(file, 0, SEEK_SET) == 0 && fgetc(file) == 'x' &&
           fopen("old", "w") && rename("old", "new") == 0 && remove("new") == 0;
}

static int child_can_abort(void)
{
    int status = 0;

    if (fork() == 0)
        abort();
    return wait(&status) > 0 && WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT;
}

int main(void)
{
    char mode[32] = "";

    if (!fgets(mode, sizeof mode, stdin) || strcmp(mode, "exit-3") == 0)
        return 3;
    if (strcmp(mode, "deep") == 0 && descend(1000000) == 0)
        return 1;
    if (strcmp(mode, "by-name") == 0 && (!freopen("input.txt", "r", stdin) || getchar() != 'b'))
        return 1;
    if (strcmp(mode, "seen") == 0 && !fopen("seen", "wx"))
        return 1;
    if (strcmp(mode, "temporary") == 0 && !uses_temporary_files())
        return 1;
    if (strcmp(mode, "child-aborts") == 0 && !child_can_abort())
        return 1;
    if (strcmp(mode, "suicide") == 0)
        raise(SIGKILL);
    if (strcmp(mode, "refused") == 0) {
        memory = (char *)malloc((size_t)1 << 50);
        memory[0] = 1;
    }
    puts("Case #1: 1");
    return 0;
}
