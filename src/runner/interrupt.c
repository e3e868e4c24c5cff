#include "runner/interrupt.h"

#include <stdatomic.h>

static int64_t deadline;
static atomic_bool is_requested;

void interrupt_at(int64_t deadline_ns)
{
    deadline = deadline_ns;
}

void interrupt_request(void)
{
    is_requested = true;
}

bool interrupt_take_request(void)
{
    return atomic_exchange(&is_requested, false);
}

bool interrupt_is_due(void)
{
    return is_requested || (deadline && clock_now_ns() > deadline);
}

void interrupt_fail(struct work *work)
{
    work_fail(work, FAULT_INTERRUPTED,
              SAY(work->language, "the time for this submission ran out",
                  "이 제출에 주어진 시간이 다 되었습니다"));
}
