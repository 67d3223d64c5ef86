#include "audio/audio.h"

#include <SDL_mixer.h>

#include "assets/asset.h"
#include "platform/system.h"

enum { BYTES_PER_SAMPLE = 4 }; // Two channels of 16 bits.

struct Clip {
    Mix_Chunk *chunk;
};

struct Audio {
    SoundDevice *device;
    AssetCache clips;
    int updates_per_second;
    int64_t frame;
    int64_t free_at[AUDIO_CHANNEL_COUNT]; // The frame on which each channel's clip has ended.
};

static void *load_clip(void *context, const AssetFile *file, Error *error)
{
    Audio *audio = context;
    Bytes bytes;
    if (!sound_device_prepare_decoding(audio->device, error) ||
        !asset_read_media(audio->clips.vfs, ASSET_AUDIO, file->path, &bytes, error))
        return NULL;
    int saved_stderr = system_mute_stderr();
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.size), true);
    system_restore_stderr(saved_stderr);
    free(bytes.data);
    if (!chunk) {
        error_set(error, "cannot decode this sound: %s", SDL_GetError());
        return NULL;
    }
    Clip *clip = mem_alloc(sizeof *clip);
    clip->chunk = chunk;
    return clip;
}

static void release_clip(void *asset)
{
    Clip *clip = asset;
    Mix_FreeChunk(clip->chunk); // Also halts the channels that play it.
    free(clip);
}

Audio *audio_create(SoundDevice *device, const Vfs *vfs, int updates_per_second)
{
    Audio *audio = mem_alloc(sizeof *audio);
    audio->device = device;
    audio->clips = (AssetCache){.vfs = vfs,
                                .kind = ASSET_AUDIO,
                                .context = audio,
                                .load = load_clip,
                                .release = release_clip};
    audio->updates_per_second = updates_per_second;
    audio_set_volume(audio, AUDIO_ANY_CHANNEL, AUDIO_FULL_VOLUME);
    return audio;
}

void audio_destroy(Audio *audio)
{
    if (audio) asset_cache_free(&audio->clips);
    free(audio);
}

const Clip *audio_clip(Audio *audio, const char *name, Error *error)
{
    return asset_cache_get(&audio->clips, name, error);
}

static int lowest_free_channel(const Audio *audio)
{
    for (int channel = 0; channel < AUDIO_CHANNEL_COUNT; channel++)
        if (audio->free_at[channel] <= audio->frame) return channel;
    return -1;
}

int audio_play(Audio *audio, int channel, const Clip *clip, bool loop)
{
    if (channel == AUDIO_ANY_CHANNEL) channel = lowest_free_channel(audio);
    if (channel < 0) return -1;
    audio_halt(audio, channel); // The mixer refuses an empty clip, and would play on.

    int64_t samples = clip->chunk->alen / BYTES_PER_SAMPLE;
    int64_t frames =
        (samples * audio->updates_per_second + AUDIO_SAMPLE_RATE - 1) / AUDIO_SAMPLE_RATE;
    audio->free_at[channel] = loop ? INT64_MAX : audio->frame + frames;
    if (audio->device->audible) Mix_PlayChannel(channel, clip->chunk, loop ? -1 : 0);
    return channel;
}

void audio_halt(Audio *audio, int channel)
{
    for (int i = 0; i < AUDIO_CHANNEL_COUNT; i++)
        if (channel == i || channel == AUDIO_ANY_CHANNEL) audio->free_at[i] = 0;
    if (audio->device->audible) Mix_HaltChannel(channel);
}

void audio_set_volume(Audio *audio, int channel, int volume)
{
    if (audio->device->audible) Mix_Volume(channel, CLAMP(volume, 0, AUDIO_FULL_VOLUME));
}

void audio_advance(Audio *audio)
{
    audio->frame++;
}
