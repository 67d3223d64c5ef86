// A thread that runs jobs one after another, in the order given. One other thread directs it.
#pragma once

#include "base/list.h"

typedef struct Worker Worker;

// Set `run`, and zero the rest. From submitting until the job is done or withdrawn, whatever `run`
// touches belongs to the worker.
typedef struct Job {
    void (*run)(struct Job *job);
    enum { JOB_IDLE, JOB_QUEUED, JOB_RUNNING, JOB_DONE } state;
    Link in_queue;
} Job;

// If the system has no thread to spare, each job runs as it is submitted.
Worker *worker_create(void);
void worker_destroy(Worker *worker); // Accepts NULL. Each job must be done or withdrawn.

void worker_submit(Worker *worker, Job *job);
bool worker_is_done(Worker *worker, const Job *job);
void worker_wait(Worker *worker, const Job *job);
// A job that has not begun never will. One that has is waited for.
void worker_withdraw(Worker *worker, Job *job);
