#include "platform/ticker.h"

#include <errno.h>
#include <signal.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#ifndef sigev_notify_thread_id // The kernel's name for the field, which older glibc lacks.
#define sigev_notify_thread_id _sigev_un._tid
#endif

enum { TICK_SIGNAL = SIGVTALRM }; // Debuggers pass this one on without stopping.

struct Ticker {
    timer_t timer;
    TickFunction *tick;
    void *context;
};

static void on_signal(int signal_number, siginfo_t *info, void *registers)
{
    (void)signal_number;
    (void)registers;
    if (info->si_code != SI_TIMER) return;
    int code = errno;
    const Ticker *ticker = info->si_value.sival_ptr;
    ticker->tick(ticker->context, 1 + info->si_overrun);
    errno = code;
}

// The program that started this one may have left the signal blocked.
static void catch_signal(void)
{
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_RESTART};
    sigaction(TICK_SIGNAL, &action, NULL);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, TICK_SIGNAL);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
}

Ticker *ticker_start(Nanoseconds period, TickFunction *tick, void *context)
{
    catch_signal();
    Ticker *ticker = mem_alloc(sizeof *ticker);
    *ticker = (Ticker){.tick = tick, .context = context};
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID,
                             .sigev_signo = TICK_SIGNAL,
                             .sigev_value.sival_ptr = ticker};
    event.sigev_notify_thread_id = (pid_t)syscall(SYS_gettid);
    if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &ticker->timer) != 0) {
        free(ticker);
        return NULL;
    }
    struct timespec interval = {period / NANOSECONDS_PER_SECOND, period % NANOSECONDS_PER_SECOND};
    timer_settime(ticker->timer, 0, &(struct itimerspec){interval, interval}, NULL);
    return ticker;
}

void ticker_stop(Ticker *ticker)
{
    // A signal that is on its way is handled before timer_delete returns.
    if (ticker) timer_delete(ticker->timer);
    free(ticker);
}
