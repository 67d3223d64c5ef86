#include "clip.h"

#include <SDL_mixer.h>

#include "assets/asset.h"
#include "mixer.h"
#include "platform/system.h"

enum { BLOCK_SAMPLES = 4096 };

static Clip *new_clip(int rate, int64_t length)
{
    Clip *clip = mem_alloc(sizeof *clip);
    *clip = (Clip){.rate = rate, .length = length, .users = 1};
    return clip;
}

static int64_t count_samples(Decoder *decoder)
{
    Sample block[BLOCK_SAMPLES];
    int64_t length = 0;
    for (size_t count; (count = decoder_read(decoder, length, block, BLOCK_SAMPLES));)
        length += (int64_t)count;
    return length;
}

static Clip *decode(Bytes file)
{
    Decoder *decoder = decoder_open(file);
    if (!decoder) return NULL;
    int64_t length = decoder_length(decoder);
    Clip *clip = new_clip(decoder_rate(decoder), length ? length : count_samples(decoder));
    if (clip_seconds(clip) > LONGEST_DECODED_SECONDS) {
        clip->file = file;
    } else {
        clip->samples = mem_alloc((size_t)(clip->length + 1) * sizeof(Sample));
        clip->length = (int64_t)decoder_read(decoder, 0, clip->samples, (size_t)clip->length);
    }
    decoder_close(decoder);
    if (clip->samples) free(file.data);
    return clip;
}

Clip *clip_decode(Bytes file)
{
    int saved_stderr = system_mute_decoder();
    Clip *clip = decode(file);
    system_unmute_decoder(saved_stderr);
    return clip;
}

Clip *clip_decode_with_mixer(SoundDevice *device, Bytes file, Error *error)
{
    if (!sound_device_prepare_decoding(device, error)) return NULL;
    // The sound thread may be waiting to print, and SDL_mixer is about to wait for that thread.
    mixer_suspend(device->mixer, true);
    int saved_stderr = system_mute_decoder();
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), true);
    system_unmute_decoder(saved_stderr);
    mixer_suspend(device->mixer, false);
    if (!chunk) {
        error_set(error, "cannot decode this sound: %s", SDL_GetError());
        return NULL;
    }
    Clip *clip = new_clip(AUDIO_SAMPLE_RATE, (int64_t)(chunk->alen / sizeof(Sample)));
    clip->samples = mem_alloc(chunk->alen + sizeof(Sample));
    if (chunk->alen) memcpy(clip->samples, chunk->abuf, chunk->alen);
    Mix_FreeChunk(chunk);
    return clip;
}

static bool parse_tempo(const JsonFile *file, Tempo *tempo, Error *error)
{
    if (!json_expect_object(file, file->root, "a clip's tempo", error)) return false;
    const cJSON *rate = json_member(file->root, "bpm");
    const cJSON *period = json_member(file->root, "seconds_per_beat");
    if (rate && period)
        return json_fail(file, period, error, "give either 'bpm' or 'seconds_per_beat', not both");
    double bpm = 0;
    if (!json_read_number(file, rate, AUDIO_LOWEST_BPM, AUDIO_HIGHEST_BPM, &bpm, error) ||
        !json_read_number(file, period, 60 / AUDIO_HIGHEST_BPM, 60 / AUDIO_LOWEST_BPM,
                          &tempo->seconds_per_beat, error))
        return false;
    if (rate) tempo->seconds_per_beat = 60 / bpm;
    if (!rate && !period)
        report_warning(file->path,
                       "this file gives no tempo: it needs 'bpm' or 'seconds_per_beat'");
    return json_read_number(file, json_member(file->root, "offset"), -AUDIO_LONGEST_SECONDS,
                            AUDIO_LONGEST_SECONDS, &tempo->offset, error);
}

bool clip_read_tempo(Clip *clip, const Vfs *vfs, const char *path, Error *error)
{
    char *beside = string_format("%.*s.json", (int)(strrchr(path, '.') - path), path);
    char *found = vfs_find(vfs, beside);
    JsonFile file = {0};
    bool ok = !found || (asset_read_json(vfs, found, &file, error) &&
                         parse_tempo(&file, &clip->tempo, error));
    json_free(&file);
    free(found);
    free(beside);
    return ok;
}

void clip_release(Clip *clip)
{
    if (!clip || --clip->users) return;
    free(clip->samples);
    free(clip->file.data);
    free(clip->path);
    free(clip);
}
