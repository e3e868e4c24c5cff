/* Ends the wait for programs early: at a deadline, or when the user asks. Whatever is waiting for a
 * compiler or a program then stops it, and fails with FAULT_INTERRUPTED. A process judges one
 * submission at a time, so this is the state of the whole process. */
#ifndef GAVEL_RUNNER_INTERRUPT_H
#define GAVEL_RUNNER_INTERRUPT_H

#include "base/work.h"

/* On the monotonic clock. It replaces the last deadline, and 0 stands for none. */
void interrupt_at(int64_t deadline_ns);

/* It is safe in a signal handler. The request stands until it is taken. */
void interrupt_request(void);
bool interrupt_take_request(void);

bool interrupt_is_due(void);
noreturn void interrupt_fail(struct work *work);

#endif
