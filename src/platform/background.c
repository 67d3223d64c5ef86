#include "platform/background.h"

#include <SDL.h>

struct Background {
    SDL_Thread *thread;
    SDL_mutex *lock; // Guards the rest, and the state of each job.
    SDL_cond *changed;
    List queue;
    bool closing;
};

static int work(void *context)
{
    Background *background = context;
    SDL_LockMutex(background->lock);
    while (!background->closing) {
        if (!background->queue.first) {
            SDL_CondWait(background->changed, background->lock);
            continue;
        }
        BackgroundJob *job = LIST_ITEM(background->queue.first, BackgroundJob, in_queue);
        list_remove(&background->queue, &job->in_queue);
        job->state = JOB_RUNNING;
        SDL_UnlockMutex(background->lock);
        job->run(job);
        SDL_LockMutex(background->lock);
        job->state = JOB_DONE;
        SDL_CondBroadcast(background->changed);
    }
    SDL_UnlockMutex(background->lock);
    return 0;
}

Background *background_create(void)
{
    Background *background = mem_alloc(sizeof *background);
    background->lock = SDL_CreateMutex();
    background->changed = SDL_CreateCond();
    if (background->lock && background->changed)
        background->thread = SDL_CreateThread(work, "background", background);
    return background;
}

void background_destroy(Background *background)
{
    if (!background) return;
    SDL_LockMutex(background->lock);
    background->closing = true;
    SDL_CondBroadcast(background->changed);
    SDL_UnlockMutex(background->lock);
    SDL_WaitThread(background->thread, NULL);
    SDL_DestroyCond(background->changed);
    SDL_DestroyMutex(background->lock);
    free(background);
}

void background_submit(Background *background, BackgroundJob *job)
{
    if (!background->thread) {
        job->run(job);
        job->state = JOB_DONE;
        return;
    }
    SDL_LockMutex(background->lock);
    job->state = JOB_QUEUED;
    list_append(&background->queue, &job->in_queue);
    SDL_CondBroadcast(background->changed);
    SDL_UnlockMutex(background->lock);
}

bool background_is_done(Background *background, const BackgroundJob *job)
{
    SDL_LockMutex(background->lock);
    bool done = job->state == JOB_DONE;
    SDL_UnlockMutex(background->lock);
    return done;
}

void background_wait(Background *background, const BackgroundJob *job)
{
    SDL_LockMutex(background->lock);
    while (job->state == JOB_QUEUED || job->state == JOB_RUNNING)
        SDL_CondWait(background->changed, background->lock);
    SDL_UnlockMutex(background->lock);
}

void background_withdraw(Background *background, BackgroundJob *job)
{
    SDL_LockMutex(background->lock);
    if (job->state == JOB_QUEUED) {
        list_remove(&background->queue, &job->in_queue);
        job->state = JOB_IDLE;
    }
    SDL_UnlockMutex(background->lock);
    background_wait(background, job);
}
