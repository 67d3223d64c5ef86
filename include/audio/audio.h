// Clips and the channels that play them.
//
// Which channel plays what, and when it ends, is kept in game time. The mixer only follows, so a
// game behaves the same with a device, without one and headless.
#pragma once

#include "assets/vfs.h"
#include "audio/device.h"

enum { AUDIO_ANY_CHANNEL = -1, AUDIO_FULL_VOLUME = 128 };

typedef struct Audio Audio;
typedef struct Clip Clip;

Audio *audio_create(SoundDevice *device, const Vfs *vfs, int updates_per_second);
void audio_destroy(Audio *audio); // Accepts NULL.

// Loads the clip on first use. It lives as long as `audio`.
const Clip *audio_clip(Audio *audio, const char *name, Error *error);

// Replaces what the channel is playing. AUDIO_ANY_CHANNEL takes the lowest free one. Returns the
// channel, or -1 if none was free.
int audio_play(Audio *audio, int channel, const Clip *clip, bool loop);

// In these two AUDIO_ANY_CHANNEL means all. The volume is clamped, and stays with the channel.
void audio_halt(Audio *audio, int channel);
void audio_set_volume(Audio *audio, int channel, int volume);

// Moves game time on by one update.
void audio_advance(Audio *audio);
