#include "audio/device.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "mixer.h"
#include "platform/system.h"

enum { BUFFER_SAMPLES = 1024 }; // 23 ms.

static bool open_mixer(SoundDevice *device)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        // No changes are allowed, so a clip's length in samples is the same on every machine.
        device->open =
            Mix_OpenAudioDevice(AUDIO_SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_SAMPLES, NULL, 0) == 0;
        if (!device->open) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    return device->open;
}

void sound_device_open(SoundDevice *device)
{
    int saved_stderr = system_mute_stderr();
    bool opened = open_mixer(device);
    system_restore_stderr(saved_stderr);
    if (opened)
        device->mixer = mixer_create();
    else
        report_warning(NULL, "no sound device; the game runs silent");
}

bool sound_device_prepare_decoding(SoundDevice *device, Error *error)
{
    if (device->open) return true;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    return open_mixer(device) || error_set(error, "cannot decode sound: %s", SDL_GetError());
}

void sound_device_close(SoundDevice *device)
{
    if (!device->open) return;
    mixer_destroy(device->mixer);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    *device = (SoundDevice){0};
}
