#include "platform/system.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum { GRACE_SECONDS = 2 };

// A signal handler has nowhere else to write.
static volatile sig_atomic_t interrupted;

Nanoseconds clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * NANOSECONDS_PER_SECOND + now.tv_nsec;
}

void clock_sleep(Nanoseconds duration)
{
    if (duration <= 0 || interrupted) return;
    struct timespec wait = {duration / NANOSECONDS_PER_SECOND, duration % NANOSECONDS_PER_SECOND};
    nanosleep(&wait, NULL);
}

static void on_interrupt(int signal_number)
{
    (void)signal_number;
    if (!interrupted) alarm(GRACE_SECONDS);
    interrupted = 1;
}

void system_catch_interrupts(void)
{
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    // The terminal was closed. Under nohup that is ignored, and has to stay so.
    struct sigaction former;
    if (sigaction(SIGHUP, NULL, &former) == 0 && former.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
}

bool system_interrupted(void)
{
    return interrupted;
}

_Noreturn void system_exit_now(const char *message, int exit_code)
{
    ssize_t written = write(STDERR_FILENO, message, strlen(message));
    (void)written; // There is nobody left to tell.
    _exit(exit_code);
}

long system_peak_memory_kb(void)
{
    // Linux carries getrusage's figure over from the program that started this one.
    long kilobytes = 0;
    FILE *status = fopen("/proc/self/status", "r");
    if (status) {
        static const char label[] = "VmHWM:";
        for (char line[256]; !kilobytes && fgets(line, sizeof line, status);)
            if (string_starts_with(line, label)) kilobytes = strtol(line + strlen(label), NULL, 10);
        fclose(status);
    }
    struct rusage usage;
    return kilobytes || getrusage(RUSAGE_SELF, &usage) != 0 ? kilobytes : usage.ru_maxrss;
}

size_t system_resident_memory(void)
{
    char text[64] = ""; // The size in pages, a space, then the resident pages.
    int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
    if (file < 0) return 0;
    bool was_read = read(file, text, sizeof text - 1) > 0;
    close(file);
    const char *digit = was_read ? strchr(text, ' ') : NULL;
    size_t pages = 0;
    while (digit && *++digit >= '0' && *digit <= '9')
        pages = pages * 10 + (size_t)(*digit - '0');
    return pages * (size_t)getpagesize();
}

// The lock keeps this from saving, or restoring over, what another thread has muted.
int system_mute_stderr(void)
{
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere < 0) return -1;
    flockfile(stderr);
    int saved = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    if (saved >= 0) dup2(nowhere, STDERR_FILENO);
    funlockfile(stderr);
    close(nowhere);
    return saved;
}

void system_restore_stderr(int saved)
{
    if (saved < 0) return;
    flockfile(stderr);
    dup2(saved, STDERR_FILENO);
    funlockfile(stderr);
    close(saved);
}

int system_mute_decoder(void)
{
    flockfile(stderr);
    return system_mute_stderr();
}

void system_unmute_decoder(int saved)
{
    system_restore_stderr(saved);
    funlockfile(stderr);
}
