// The clock, and what else the engine asks of the operating system.
#pragma once

#include "base/error.h"

typedef int64_t Nanoseconds;

#define NANOSECONDS_PER_SECOND INT64_C(1000000000)
#define NANOSECONDS_PER_MILLISECOND INT64_C(1000000)

static inline Nanoseconds time_from_seconds(double seconds)
{
    return (Nanoseconds)(seconds * NANOSECONDS_PER_SECOND);
}

static inline double time_in_seconds(Nanoseconds time)
{
    return (double)time / NANOSECONDS_PER_SECOND;
}

static inline double time_in_ms(Nanoseconds time)
{
    return (double)time / NANOSECONDS_PER_MILLISECOND;
}

// Steady, from an arbitrary start.
Nanoseconds clock_now(void);
// Uses no CPU. Returns early if the process is interrupted.
void clock_sleep(Nanoseconds duration);

// After this, Ctrl-C or a request to terminate only sets a flag, so that the run can end tidily.
// A process that is still there two seconds later is ended anyway.
void system_catch_interrupts(void);
bool system_interrupted(void);

// Writes to standard error and ends the process with no tidying up. Safe in a signal handler.
_Noreturn void system_exit_now(const char *message, int exit_code);

long system_peak_memory_kb(void);
// Bytes of the process that are in RAM, or 0 if the system does not say. Safe in a signal handler.
size_t system_resident_memory(void);

// Drivers print their own chatter on standard error. Between these calls all that the process
// prints there is discarded, so they are for start-up. Pass the result of the first to the second.
int system_mute_stderr(void);
void system_restore_stderr(int saved);

// The same for a decoder, on any thread and at any time: what another thread prints meanwhile waits
// and is not lost. So do not wait for another thread between these calls.
int system_mute_decoder(void);
void system_unmute_decoder(int saved);
