// Running a function in a copy of this process, so that nothing it does can hang or end this one.
#pragma once

#include "platform/system.h"

typedef struct {
    void (*work)(void *context);
    void *context;
    const char *output_path, *errors_path; // Files that take its two streams. It has no input.
    const char *temporary_folder;          // Where it makes its own, in case it cannot tidy up.
    Nanoseconds time_limit;                // Of real time.
    int64_t output_limit;                  // Bytes, in both files together.
} ChildJob;

typedef enum {
    CHILD_FINISHED,
    CHILD_FAILED, // It could not be started, or ended in another way than by returning.
    CHILD_OVERDUE,
    CHILD_FLOODED,
    CHILD_INTERRUPTED, // This process was; see system_interrupted.
} ChildEnding;

// Waits for the child, and ends it at a limit. This process must have only one thread. The error is
// set for CHILD_FAILED.
ChildEnding child_run(const ChildJob *job, Error *error);

// Zeroed memory that later children share with this process. Ends the process if there is none.
NEVER_NULL void *shared_memory_create(size_t size);
void shared_memory_destroy(void *memory, size_t size);
