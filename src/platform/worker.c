#include "platform/worker.h"

#include <SDL.h>

struct Worker {
    SDL_Thread *thread;
    SDL_mutex *lock; // Guards the rest, and the state of each job.
    SDL_cond *changed;
    List queue;
    bool closing;
};

static int work(void *context)
{
    Worker *worker = context;
    SDL_LockMutex(worker->lock);
    while (!worker->closing) {
        if (!worker->queue.first) {
            SDL_CondWait(worker->changed, worker->lock);
            continue;
        }
        Job *job = LIST_ITEM(worker->queue.first, Job, in_queue);
        list_remove(&worker->queue, &job->in_queue);
        job->state = JOB_RUNNING;
        SDL_UnlockMutex(worker->lock);
        job->run(job);
        SDL_LockMutex(worker->lock);
        job->state = JOB_DONE;
        SDL_CondBroadcast(worker->changed);
    }
    SDL_UnlockMutex(worker->lock);
    return 0;
}

Worker *worker_create(void)
{
    Worker *worker = mem_alloc(sizeof *worker);
    worker->lock = SDL_CreateMutex();
    worker->changed = SDL_CreateCond();
    if (worker->lock && worker->changed) worker->thread = SDL_CreateThread(work, "worker", worker);
    return worker;
}

void worker_destroy(Worker *worker)
{
    if (!worker) return;
    SDL_LockMutex(worker->lock);
    worker->closing = true;
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->lock);
    SDL_WaitThread(worker->thread, NULL);
    SDL_DestroyCond(worker->changed);
    SDL_DestroyMutex(worker->lock);
    free(worker);
}

void worker_submit(Worker *worker, Job *job)
{
    if (!worker->thread) {
        job->run(job);
        job->state = JOB_DONE;
        return;
    }
    SDL_LockMutex(worker->lock);
    job->state = JOB_QUEUED;
    list_append(&worker->queue, &job->in_queue);
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->lock);
}

bool worker_is_done(Worker *worker, const Job *job)
{
    SDL_LockMutex(worker->lock);
    bool done = job->state == JOB_DONE;
    SDL_UnlockMutex(worker->lock);
    return done;
}

void worker_wait(Worker *worker, const Job *job)
{
    SDL_LockMutex(worker->lock);
    while (job->state == JOB_QUEUED || job->state == JOB_RUNNING)
        SDL_CondWait(worker->changed, worker->lock);
    SDL_UnlockMutex(worker->lock);
}

void worker_withdraw(Worker *worker, Job *job)
{
    SDL_LockMutex(worker->lock);
    if (job->state == JOB_QUEUED) {
        list_remove(&worker->queue, &job->in_queue);
        job->state = JOB_IDLE;
    }
    SDL_UnlockMutex(worker->lock);
    worker_wait(worker, job);
}
