// Animation clips: which frames of a sheet are shown, for how long, and in what direction.
#pragma once

#include "base/base.h"

enum { CLIP_MOST_FRAMES = 65536, CLIP_MOST_REPEATS = 65535 };

typedef enum { CLIP_FORWARD, CLIP_REVERSE, CLIP_PINGPONG, CLIP_PINGPONG_REVERSE } ClipDirection;
extern const char *const CLIP_DIRECTIONS[]; // Their names. Ends with NULL.

// It owns none of what it points to.
typedef struct {
    const char *name;
    int count;         // At least 1.
    int first;         // Of a run of frames, which is used if there is no list.
    int *frames;       // The list, or NULL.
    double *durations; // Seconds for each of them, or NULL.
    double fps;        // Otherwise this applies, or the sheet's own durations if it is 0.
    ClipDirection direction;
    int repeats; // How many passes it plays, each way of a ping-pong being one. 0 for no end.
} AnimationClip;

typedef struct {
    int frame;    // In the sheet.
    double until; // The time at which the next is due, or at which the clip ended.
    bool ended;
} ClipMoment;

// How many passes make one whole round.
static inline int clip_round(const AnimationClip *clip)
{
    return clip->direction >= CLIP_PINGPONG && clip->count > 1 ? 2 : 1;
}

int clip_highest_frame(const AnimationClip *clip);

// What is shown `time` seconds after the start. `sheet_durations` must reach to the highest frame;
// if it is NULL, frames last a tenth of a second.
ClipMoment clip_moment(const AnimationClip *clip, const double *sheet_durations, double time);
