// A thread that runs jobs one after another, in the order given. One other thread directs it.
#pragma once

#include "base/list.h"

typedef struct Background Background;

// Set `run`, and zero the rest. From submitting until the job is done or withdrawn, whatever `run`
// touches belongs to the thread.
typedef struct BackgroundJob {
    void (*run)(struct BackgroundJob *job);
    enum { JOB_IDLE, JOB_QUEUED, JOB_RUNNING, JOB_DONE } state;
    Link in_queue;
} BackgroundJob;

// If the system has no thread to spare, each job runs as it is submitted.
Background *background_create(void);
// Accepts NULL. Each job must be done or withdrawn.
void background_destroy(Background *background);

void background_submit(Background *background, BackgroundJob *job);
bool background_is_done(Background *background, const BackgroundJob *job);
void background_wait(Background *background, const BackgroundJob *job);
// A job that has not begun never will. One that has is waited for.
void background_withdraw(Background *background, BackgroundJob *job);
