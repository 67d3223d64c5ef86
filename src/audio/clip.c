#include "clip.h"

#include <SDL_mixer.h>

#include "assets/asset.h"
#include "audio/clip_check.h"
#include "mixer.h"
#include "platform/system.h"

enum { BLOCK_SAMPLES = 4096 };

static void drop_file(Clip *clip)
{
    free(clip->file.data);
    clip->file = (Bytes){0};
}

static int64_t count_samples(Decoder *decoder)
{
    Sample block[BLOCK_SAMPLES];
    int64_t length = 0;
    for (size_t count; (count = decoder_read(decoder, length, block, BLOCK_SAMPLES));)
        length += (int64_t)count;
    return length;
}

static void decode(Clip *clip)
{
    Decoder *decoder = decoder_open(clip->file);
    if (!decoder) return;
    clip->rate = decoder_rate(decoder);
    clip->length = decoder_length(decoder);
    if (!clip->length) clip->length = count_samples(decoder);
    if (clip_seconds(clip) <= LONGEST_DECODED_SECONDS) {
        clip->samples = mem_alloc((size_t)(clip->length + 1) * sizeof(Sample));
        clip->length = (int64_t)decoder_read(decoder, 0, clip->samples, (size_t)clip->length);
    }
    decoder_close(decoder);
    if (clip->samples) drop_file(clip);
}

Clip *clip_decode(Bytes file)
{
    Clip *clip = mem_alloc(sizeof *clip);
    *clip = (Clip){.file = file, .users = 1};
    int saved_stderr = system_mute_decoder();
    decode(clip);
    system_unmute_decoder(saved_stderr);
    return clip;
}

// SDL_mixer knows formats that an older libsndfile does not, but it decodes a file whole and mixes
// nothing meanwhile.
static bool decode_with_mixer(Clip *clip, SoundDevice *device, Error *error)
{
    if (!sound_device_prepare_decoding(device, error)) return false;
    // A stream's decoder may wait to print, while SDL_mixer waits for the sound thread.
    mixer_suspend(device->mixer, true);
    int saved_stderr = system_mute_decoder();
    Mix_Chunk *chunk =
        Mix_LoadWAV_RW(SDL_RWFromConstMem(clip->file.data, (int)clip->file.size), true);
    system_unmute_decoder(saved_stderr);
    mixer_suspend(device->mixer, false);
    if (!chunk) return error_set(error, "cannot decode this sound: %s", SDL_GetError());
    clip->rate = AUDIO_SAMPLE_RATE;
    clip->length = (int64_t)(chunk->alen / sizeof(Sample));
    clip->samples = mem_alloc(chunk->alen + sizeof(Sample));
    if (chunk->alen) memcpy(clip->samples, chunk->abuf, chunk->alen);
    Mix_FreeChunk(chunk);
    drop_file(clip);
    return true;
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
    if (!rate && !period) {
        error_set(error, "this file gives no tempo: it needs 'bpm' or 'seconds_per_beat'");
        json_warn(file, file->root, error);
    }
    return json_read_number(file, json_member(file->root, "offset"), -AUDIO_LONGEST_SECONDS,
                            AUDIO_LONGEST_SECONDS, &tempo->offset, error);
}

static bool read_tempo(Clip *clip, const Vfs *vfs, const char *path, Error *error)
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

bool clip_finish(Clip *clip, SoundDevice *device, const Vfs *vfs, const char *path, Error *error)
{
    clip->path = mem_copy_string(path);
    return (clip->rate || decode_with_mixer(clip, device, error)) &&
           read_tempo(clip, vfs, path, error);
}

bool clip_check_sound(Bytes file, SoundDevice *device, Error *error)
{
    Clip *clip = clip_decode(file);
    bool ok = clip->rate || decode_with_mixer(clip, device, error);
    clip_release(clip);
    return ok;
}

bool clip_check_tempo(const JsonFile *file, Error *error)
{
    return parse_tempo(file, &(Tempo){0}, error);
}

void clip_release(Clip *clip)
{
    if (!clip || --clip->users) return;
    free(clip->samples);
    free(clip->file.data);
    free(clip->path);
    free(clip);
}
