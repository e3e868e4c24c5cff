/* What users' programs do, for programs.sh: `misbehave HABIT [COMMAND...]` shows the habit, and
 * then becomes the command, if there is one. */
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { MIB = 1 << 20 };

static void spin(void)
{
    for (volatile unsigned turns = 0;; turns++)
        continue;
}

static void hoard(void)
{
    static char *volatile latest;

    while ((latest = malloc(MIB)))
        memset(latest, 1, MIB);
}

/* A kilobyte a level. */
static int descend(int levels)
{
    volatile char frame[1024];

    frame[0] = (char)levels;
    return levels ? descend(levels - 1) + frame[0] : 0;
}

static void recurse(void)
{
    descend(24 * 1024);
}

static void crash(void)
{
    for (int line = 0; line < 1000; line++)
        fprintf(stderr, "noise %d\n", line);
    fputs("\033[2Jlast words\n", stderr);
    raise(SIGSEGV);
}

/* Leaves a child outside its session, and prints that child's number to standard error. */
static void escape(void)
{
    int ready[2];
    char byte;

    if (pipe(ready) != 0)
        exit(EXIT_FAILURE);

    pid_t child = fork();
    if (child == 0)
        setsid();
    close(ready[1]);
    if (child == 0)
        _exit((int)sleep(60));
    if (read(ready[0], &byte, 1) == 0)
        fprintf(stderr, "%d", child);
}

/* Takes the one place for a seccomp listener, as some containers do. */
static void listen_first(void)
{
    struct sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);

    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    fcntl((int)syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER,
                       &(struct sock_fprog){1, &allow}),
          F_SETFD, 0);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*show)(void);
    } habits[] = {
        {"spin", spin},   {"hoard", hoard},   {"recurse", recurse},
        {"crash", crash}, {"escape", escape}, {"listen", listen_first},
    };

    for (size_t i = 0; argc > 1 && i < sizeof habits / sizeof *habits; i++) {
        if (strcmp(argv[1], habits[i].name) == 0) {
            habits[i].show();
            return argc > 2 ? execvp(argv[2], argv + 2) : EXIT_SUCCESS;
        }
    }
    return EXIT_FAILURE;
}
