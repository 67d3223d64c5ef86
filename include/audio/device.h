// The sound device. SDL_mixer keeps it per process, so there is at most one.
#pragma once

#include "base/error.h"

enum { AUDIO_SAMPLE_RATE = 44100, AUDIO_CHANNEL_COUNT = 50 };

typedef struct Mixer Mixer;

// Zeroed, it is closed and silent.
typedef struct {
    bool open;    // SDL_mixer can decode.
    Mixer *mixer; // NULL unless what is played is heard.
} SoundDevice;

// Opens the machine's device. If there is none, warns once and stays silent.
void sound_device_open(SoundDevice *device);

// SDL_mixer decodes only for an open device, so a silent run opens SDL's dummy on first need.
bool sound_device_prepare_decoding(SoundDevice *device, Error *error);

void sound_device_close(SoundDevice *device);
