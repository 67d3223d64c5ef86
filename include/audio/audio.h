// Clips and the channels that play them.
//
// What each channel plays, how far it has got and when it ends are kept in game time. The mixer
// only follows, so a game behaves the same with a device, without one and headless.
#pragma once

#include "assets/asset.h"
#include "audio/device.h"

enum { AUDIO_ANY_CHANNEL = -1, AUDIO_FULL_VOLUME = 128 };

#define AUDIO_LOWEST_BPM 0.01
#define AUDIO_HIGHEST_BPM 60000.0
#define AUDIO_LOWEST_PITCH (1.0 / 16)
#define AUDIO_HIGHEST_PITCH 16.0
#define AUDIO_LONGEST_SECONDS 86400.0 // Of a fade, or of a tempo's offset.

// Each channel is in one, and at first in that of the effects.
typedef enum { GROUP_EFFECTS, GROUP_MUSIC, GROUP_VOICE, GROUP_AMBIENCE, GROUP_COUNT } AudioGroup;
extern const char *const AUDIO_GROUP_NAMES[GROUP_COUNT + 1]; // Ends with NULL.

typedef struct Audio Audio;
typedef struct Clip Clip;

Audio *audio_create(SoundDevice *device, const Vfs *vfs, int updates_per_second);
void audio_destroy(Audio *audio); // Accepts NULL.

// Moves game time on by one update.
void audio_advance(Audio *audio);

// Moves what is playing to another mixer, which becomes the device's. With NULL it goes on unheard.
void audio_use_mixer(Audio *audio, Mixer *mixer);

// Loads the clip on first use. It lasts as long as the cache or a channel holds it.
Clip *audio_clip(Audio *audio, const char *name, Error *error);
AssetCache *audio_clips(Audio *audio);
double audio_clip_seconds(const Clip *clip);

// Overrides the tempo of the clip's file for the rest of the run. With no `offset`, that stays.
void audio_set_tempo(Audio *audio, const Clip *clip, double bpm, const double *offset);

// Replaces what the channel is playing, rising from silence over `fade_seconds`. AUDIO_ANY_CHANNEL
// takes the lowest free one of the effects. Returns the channel, or -1 if none was free.
int audio_play(Audio *audio, int channel, Clip *clip, bool loop, double fade_seconds);
// Plays it once among the effects, on a channel that scripts cannot see or change.
void audio_play_cue(Audio *audio, Clip *clip);

// From here on, `channel` is from 0 to AUDIO_CHANNEL_COUNT - 1, and no number is NaN.

// Halts the channel, after falling to silence over `fade_seconds`.
void audio_halt(Audio *audio, int channel, double fade_seconds);
// A paused channel is not free, and its fades wait. A free channel cannot be paused.
void audio_set_paused(Audio *audio, int channel, bool paused);

// These are clamped, and stay with the channel from one clip to the next.
void audio_set_volume(Audio *audio, int channel, int volume, double fade_seconds);
void audio_set_pan(Audio *audio, int channel, double pan); // From -1, left, to 1.
void audio_set_pitch(Audio *audio, int channel, double pitch);
void audio_set_group(Audio *audio, int channel, AudioGroup group);

void audio_set_group_volume(Audio *audio, AudioGroup group, int volume);
int audio_group_volume(const Audio *audio, AudioGroup group);

void audio_set_master_volume(Audio *audio, int volume);
int audio_master_volume(const Audio *audio);

typedef struct {
    bool playing, paused; // Never both.
    int volume;
    AudioGroup group;
    double pan, pitch;
    double position; // Seconds into the clip. 0 for a free channel.
} ChannelState;

ChannelState audio_channel_state(const Audio *audio, int channel);

// How many beats have passed, with the fraction. False for a free channel or a clip with no tempo.
bool audio_beats_passed(const Audio *audio, int channel, double *beats);
// The number of the beat that falls in this update, or 0 if none does.
int64_t audio_beat_due(const Audio *audio, int channel);
