// One clip on its way to the speakers: read or decoded a window at a time, and resampled.
#pragma once

#include "clip.h"

typedef struct {
    float left, right;
} Stereo;

typedef struct {
    Stereo gain; // From 0 to 1.
    double pitch;
    bool paused;
} VoiceControls;

typedef struct Voice Voice;

// `clip` must outlive the voice.
Voice *voice_create(const Clip *clip, bool loop, VoiceControls controls);
void voice_destroy(Voice *voice); // Accepts NULL.

void voice_control(Voice *voice, VoiceControls controls);

// Seconds of the clip since it began. They count on through loops, and past the end.
double voice_time(const Voice *voice);
void voice_seek(Voice *voice, double seconds);
bool voice_ended(const Voice *voice);

// Adds the next `count` samples, at the device's rate, to `mix`.
void voice_mix(Voice *voice, Stereo *mix, size_t count);
