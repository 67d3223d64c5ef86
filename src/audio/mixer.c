#include "mixer.h"

#include <SDL_mixer.h>

enum { BLOCK_SAMPLES = 1024 };

struct Mixer {
    SDL_mutex *lock; // Guards the voices, and all that is in them.
    ARRAY(Voice *) voices;
};

static int16_t saturate(float value)
{
    return (int16_t)CLAMP(value, INT16_MIN, INT16_MAX);
}

static void fill(void *context, Uint8 *stream, int size)
{
    Mixer *mixer = context;
    Sample *out = (Sample *)(void *)stream;
    for (size_t left = (size_t)size / sizeof *out; left > 0;) {
        size_t count = MIN(left, BLOCK_SAMPLES);
        Stereo mix[BLOCK_SAMPLES] = {0};
        SDL_LockMutex(mixer->lock);
        for (size_t i = 0; i < mixer->voices.count; i++)
            voice_mix(mixer->voices.items[i], mix, count);
        SDL_UnlockMutex(mixer->lock);
        for (size_t i = 0; i < count; i++)
            *out++ = (Sample){saturate(mix[i].left), saturate(mix[i].right)};
        left -= count;
    }
}

Mixer *mixer_create(void)
{
    Mixer *mixer = mem_alloc(sizeof *mixer);
    mixer->lock = SDL_CreateMutex();
    mixer_suspend(mixer, false);
    return mixer;
}

void mixer_destroy(Mixer *mixer)
{
    if (!mixer) return;
    mixer_suspend(mixer, true);
    SDL_DestroyMutex(mixer->lock);
    ARRAY_FREE(mixer->voices);
    free(mixer);
}

void mixer_suspend(Mixer *mixer, bool suspended)
{
    if (mixer) Mix_HookMusic(suspended ? NULL : fill, mixer);
}

Voice *mixer_start(Mixer *mixer, const Clip *clip, bool loop, VoiceControls controls)
{
    Voice *voice = voice_create(clip, loop, controls);
    SDL_LockMutex(mixer->lock);
    ARRAY_PUSH(mixer->voices, voice);
    SDL_UnlockMutex(mixer->lock);
    return voice;
}

void mixer_stop(Mixer *mixer, Voice *voice)
{
    SDL_LockMutex(mixer->lock);
    size_t place = 0;
    while (mixer->voices.items[place] != voice)
        place++;
    mixer->voices.items[place] = mixer->voices.items[--mixer->voices.count];
    SDL_UnlockMutex(mixer->lock);
    voice_destroy(voice);
}

void mixer_control(Mixer *mixer, Voice *voice, VoiceControls controls)
{
    SDL_LockMutex(mixer->lock);
    voice_control(voice, controls);
    SDL_UnlockMutex(mixer->lock);
}

double mixer_time(Mixer *mixer, const Voice *voice)
{
    SDL_LockMutex(mixer->lock);
    double seconds = voice_time(voice);
    SDL_UnlockMutex(mixer->lock);
    return seconds;
}

void mixer_seek(Mixer *mixer, Voice *voice, double seconds)
{
    SDL_LockMutex(mixer->lock);
    voice_seek(voice, seconds);
    SDL_UnlockMutex(mixer->lock);
}

bool mixer_ended(Mixer *mixer, const Voice *voice)
{
    SDL_LockMutex(mixer->lock);
    bool ended = voice_ended(voice);
    SDL_UnlockMutex(mixer->lock);
    return ended;
}
