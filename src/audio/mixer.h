// Sums voices on the sound thread. Once a voice is in the mixer, touch it only through these.
//
// SDL_mixer's own channels cannot change pitch or seek, and it streams only one track, so all sound
// reaches it through its music hook.
#pragma once

#include "voice.h"

// Needs an open device.
Mixer *mixer_create(void);
void mixer_destroy(Mixer *mixer); // Accepts NULL. Every voice must have been stopped.

// A suspended mixer is silent, and its voices wait. Accepts NULL.
void mixer_suspend(Mixer *mixer, bool suspended);

Voice *mixer_start(Mixer *mixer, const Clip *clip, bool loop, VoiceControls controls);
void mixer_stop(Mixer *mixer, Voice *voice); // Frees the voice.

// As in voice.h.
void mixer_control(Mixer *mixer, Voice *voice, VoiceControls controls);
double mixer_time(Mixer *mixer, const Voice *voice);
void mixer_seek(Mixer *mixer, Voice *voice, double seconds);
bool mixer_ended(Mixer *mixer, const Voice *voice);
