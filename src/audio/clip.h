// A sound in memory. A short one is held decoded; a long one is held as its file, and streamed.
#pragma once

#include "audio/audio.h"
#include "decoder.h"

enum { LONGEST_DECODED_SECONDS = 10 };

typedef struct {
    double seconds_per_beat; // 0 for a clip with no tempo.
    double offset;           // Seconds from the start to beat 0.
} Tempo;

struct Clip {
    int rate;        // Samples a second. 0 while the file is yet to be understood.
    int64_t length;  // In samples.
    Sample *samples; // NULL if it is streamed.
    Bytes file;      // Only if it is streamed.

    char *path;
    Tempo tempo; // From the file beside it.
    int users;   // The cache and channels. Only the main thread counts them.
};

// The part of loading that is safe on any thread. Takes over `file`.
Clip *clip_decode(Bytes file);
// The rest, which includes reading the tempo from the JSON file beside `path`.
bool clip_finish(Clip *clip, SoundDevice *device, const Vfs *vfs, const char *path, Error *error);

// A new clip has one user, and is freed with its last. Accepts NULL.
void clip_release(Clip *clip);

static inline double clip_seconds(const Clip *clip)
{
    return (double)clip->length / clip->rate;
}
