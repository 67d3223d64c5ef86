#include "platform/workers.h"

#include <SDL.h>

#include "base/list.h"

enum { JOB_COUNT = 4 * MOST_THREADS, MOST_THREADS_BY_DEFAULT = 8 };

struct Job {
    Link in_list; // `waiting` while it has ranges to hand out, `spare` once it is finished.
    WorkFunction *work;
    void *context;
    int count, range;
    int handed_out, done; // Items.
};

typedef struct {
    Workers *workers;
    uint32_t index;
    SDL_Thread *thread;
} Worker;

struct Workers {
    int count;
    bool started, stopping;
    SDL_mutex *lock; // Guards the jobs and `stopping`.
    SDL_cond *work_ready, *work_done;
    List waiting, spare;
    Job jobs[JOB_COUNT];
    Worker threads[MOST_THREADS];
};

Workers *workers_create(int thread_count)
{
    Workers *workers = mem_alloc(sizeof *workers);
    workers->count = thread_count > 0 ? MIN(thread_count, MOST_THREADS)
                                      : CLAMP(SDL_GetCPUCount(), 1, MOST_THREADS_BY_DEFAULT);
    workers->lock = SDL_CreateMutex();
    workers->work_ready = SDL_CreateCond();
    workers->work_done = SDL_CreateCond();
    for (int i = 0; i < JOB_COUNT; i++)
        list_append(&workers->spare, &workers->jobs[i].in_list);
    return workers;
}

void workers_destroy(Workers *workers)
{
    if (!workers) return;
    SDL_LockMutex(workers->lock);
    workers->stopping = true;
    SDL_CondBroadcast(workers->work_ready);
    SDL_UnlockMutex(workers->lock);
    for (int i = 1; i < workers->count; i++)
        SDL_WaitThread(workers->threads[i].thread, NULL);
    SDL_DestroyCond(workers->work_done);
    SDL_DestroyCond(workers->work_ready);
    SDL_DestroyMutex(workers->lock);
    free(workers);
}

int workers_count(const Workers *workers)
{
    return workers->count;
}

// Does the oldest waiting range, or sleeps on `condition` if there is none. The lock is held before
// and after.
static void work_or_wait(Workers *workers, uint32_t thread, SDL_cond *condition)
{
    if (!workers->waiting.first) {
        SDL_CondWait(condition, workers->lock);
        return;
    }
    Job *job = LIST_ITEM(workers->waiting.first, Job, in_list);
    int start = job->handed_out, end = start + MIN(job->range, job->count - start);
    job->handed_out = end;
    if (end == job->count) list_remove(&workers->waiting, &job->in_list);

    SDL_UnlockMutex(workers->lock);
    job->work(start, end, thread, job->context);
    SDL_LockMutex(workers->lock);
    job->done += end - start;
    if (job->done == job->count) SDL_CondSignal(workers->work_done);
}

static int run_worker(void *context)
{
    const Worker *worker = context;
    Workers *workers = worker->workers;
    SDL_LockMutex(workers->lock);
    while (!workers->stopping)
        work_or_wait(workers, worker->index, workers->work_ready);
    SDL_UnlockMutex(workers->lock);
    return 0;
}

// One that the system refuses leaves more for the others.
static void start_threads(Workers *workers)
{
    workers->started = true;
    for (int i = 1; i < workers->count; i++) {
        Worker *worker = &workers->threads[i];
        *worker = (Worker){.workers = workers, .index = (uint32_t)i};
        worker->thread = SDL_CreateThread(run_worker, "worker", worker);
    }
}

Job *workers_start(Workers *workers, WorkFunction *work, int count, int least_range, void *context)
{
    if (count <= 0) return NULL;
    if (workers->count == 1 || !workers->spare.first) {
        work(0, count, 0, context);
        return NULL;
    }
    if (!workers->started) start_threads(workers);
    Job *job = LIST_ITEM(workers->spare.first, Job, in_list);
    list_remove(&workers->spare, &job->in_list);
    // A few ranges each, so that a thread that wakes late holds nobody up.
    int range = MAX(MAX(least_range, 1), count / (4 * workers->count));
    *job = (Job){.work = work, .context = context, .count = count, .range = range};

    SDL_LockMutex(workers->lock);
    list_append(&workers->waiting, &job->in_list);
    SDL_UnlockMutex(workers->lock);
    (range < count ? SDL_CondBroadcast : SDL_CondSignal)(workers->work_ready);
    return job;
}

void workers_finish(Workers *workers, Job *job)
{
    if (!job) return;
    SDL_LockMutex(workers->lock);
    while (job->done < job->count)
        work_or_wait(workers, 0, workers->work_done);
    SDL_UnlockMutex(workers->lock);
    list_append(&workers->spare, &job->in_list);
}

void workers_run(Workers *workers, WorkFunction *work, int count, int least_range, void *context)
{
    if (count >= 2 * least_range)
        workers_finish(workers, workers_start(workers, work, count, least_range, context));
    else if (count > 0)
        work(0, count, 0, context);
}
