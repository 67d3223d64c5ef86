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
    int rate;        // Samples a second.
    int64_t length;  // In samples.
    Sample *samples; // NULL if it is streamed.
    Bytes file;      // Only if it is streamed.

    char *path;
    Tempo tempo; // From the file beside it.
    int users;   // The cache and channels. Only the main thread counts them.
};

// Takes over `file` if it succeeds. Safe on any thread.
Clip *clip_decode(Bytes file);

// Decodes all of `file` with SDL_mixer, which knows formats that an older libsndfile does not.
// Nothing is mixed meanwhile.
Clip *clip_decode_with_mixer(SoundDevice *device, Bytes file, Error *error);

// Reads the tempo from the JSON file beside `path`, if there is one.
bool clip_read_tempo(Clip *clip, const Vfs *vfs, const char *path, Error *error);

// A new clip has one user, and is freed with its last. Accepts NULL.
void clip_release(Clip *clip);

static inline double clip_seconds(const Clip *clip)
{
    return (double)clip->length / clip->rate;
}
