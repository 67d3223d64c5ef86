#include "platform/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define POLL_PERIOD (2 * NANOSECONDS_PER_MILLISECOND)

static bool redirect(int stream, const char *path, int flags)
{
    int file = open(path, flags, S_IRUSR | S_IWUSR);
    return file == stream || (file >= 0 && dup2(file, stream) >= 0 && close(file) == 0);
}

static _Noreturn void be_child(const ChildJob *job)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    int writing = O_WRONLY | O_CREAT | O_TRUNC;
    if (!redirect(STDIN_FILENO, "/dev/null", O_RDONLY) ||
        !redirect(STDOUT_FILENO, job->output_path, writing) ||
        !redirect(STDERR_FILENO, job->errors_path, writing) ||
        setenv("TMPDIR", job->temporary_folder, true) != 0)
        _exit(EXIT_FAILURE);
    job->work(job->context);
    exit(EXIT_SUCCESS);
}

static int64_t size_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

// CHILD_FINISHED if there is none.
static ChildEnding reason_to_end(const ChildJob *job, Nanoseconds start)
{
    if (system_interrupted()) return CHILD_INTERRUPTED;
    if (clock_now() - start > job->time_limit) return CHILD_OVERDUE;
    if (size_of(job->output_path) + size_of(job->errors_path) > job->output_limit)
        return CHILD_FLOODED;
    return CHILD_FINISHED;
}

static ChildEnding ending_of(int status, Error *error)
{
    if (system_interrupted()) return CHILD_INTERRUPTED;
    if (WIFSIGNALED(status))
        error_set(error, "its process was ended by a signal: %s", strsignal(WTERMSIG(status)));
    else if (WEXITSTATUS(status) != EXIT_SUCCESS)
        error_set(error, "its process ended with exit code %d", WEXITSTATUS(status));
    else
        return CHILD_FINISHED;
    return CHILD_FAILED;
}

ChildEnding child_run(const ChildJob *job, Error *error)
{
    signal(SIGCHLD, SIG_DFL); // If it was left ignored, there would be no status to wait for.
    fflush(NULL);             // Or the child would write what is buffered a second time.
    pid_t child = fork();
    if (child == 0) be_child(job);
    if (child < 0) {
        error_set(error, "cannot start a process: %s", strerror(errno));
        return CHILD_FAILED;
    }
    int status = 0;
    for (Nanoseconds start = clock_now(); waitpid(child, &status, WNOHANG) == 0;) {
        ChildEnding reason = reason_to_end(job, start);
        if (reason != CHILD_FINISHED) {
            kill(child, SIGKILL);
            while (waitpid(child, NULL, 0) < 0 && errno == EINTR)
                continue;
            return reason;
        }
        clock_sleep(POLL_PERIOD);
    }
    return ending_of(status, error);
}

void *shared_memory_create(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) system_exit_now("error: out of memory\n", EXIT_FAILURE);
    return memory;
}

void shared_memory_destroy(void *memory, size_t size)
{
    munmap(memory, size);
}
