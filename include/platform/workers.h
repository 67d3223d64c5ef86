// Threads that share out loops whose items do not depend on each other.
//
// Only the thread that made them starts and finishes jobs. It lends a hand while it waits, so with
// one thread in all everything still gets done. No thread is started until the first job.
#pragma once

#include "base/base.h"

enum { MOST_THREADS = 16 };

typedef struct Workers Workers;
typedef struct Job Job;

// Does items `start` to `end - 1`. No two calls that run at once have the same `thread`, which is
// below workers_count.
typedef void WorkFunction(int start, int end, uint32_t thread, void *context);

// `thread_count` includes the caller. With 0, it follows the machine's cores.
Workers *workers_create(int thread_count);
void workers_destroy(Workers *workers); // Accepts NULL. Every job must have been finished.

int workers_count(const Workers *workers);

// Splits `count` items into ranges of at least `least_range`, which are taken up in the order that
// jobs were started. Returns NULL if it has done the work already.
Job *workers_start(Workers *workers, WorkFunction *work, int count, int least_range, void *context);
void workers_finish(Workers *workers, Job *job); // Accepts NULL.

// Both at once. Too few items to split are done with no other thread involved.
void workers_run(Workers *workers, WorkFunction *work, int count, int least_range, void *context);
