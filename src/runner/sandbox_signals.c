/* A program may signal the processes of its own run, and no other. Landlock can see to that only
 * since Linux 6.12, and a seccomp filter cannot know which processes those are. So the filter holds
 * up each call that sends a signal, and the supervisor decides. */
#include <errno.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "runner/sandbox.h"

int sandbox_answer_signal(int signals, pid_t group)
{
    struct seccomp_notif call = {0};

    if (ioctl(signals, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0)
        return 0;

    struct seccomp_notif_resp answer = {.id = call.id};
    pid_t target = (pid_t)call.data.args[0];
    pid_t its_group = target > 0 ? getpgid(target) : target == 0 || target == -group ? group : 0;
    if (its_group == group)
        answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    else
        answer.error = its_group < 0 ? -ESRCH : -EPERM;
    ioctl(signals, SECCOMP_IOCTL_NOTIF_SEND, &answer);
    return answer.error ? 0 : (int)call.data.args[call.data.nr == SYS_kill ? 1 : 2];
}
