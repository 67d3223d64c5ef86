#include "audio/audio.h"

#include <math.h>

#include "drift.h"
#include "mixer.h"

// In updates. An instant that rounding puts this little after an update belongs to that update.
#define ROUNDING 1e-6

enum { CUE_CHANNEL = AUDIO_CHANNEL_COUNT, ALL_CHANNELS };

const char *const AUDIO_GROUP_NAMES[GROUP_COUNT + 1] = {"effects", "music", "voice", "ambience"};

// A value on its way to another, in a straight line.
typedef struct {
    double from, to;
    int64_t done, updates;
} Fade;

// One playing of a clip. Zeroed, there is none.
typedef struct {
    Clip *clip;
    bool loop, paused;
    bool over; // In game time. The voice may have a little left to say.
    Fade level;
    bool halts_after_fade;

    // Time into the clip, in updates at pitch 1, counting on through loops. It is multiplied out
    // from the last change of pitch, because adding it up would gather error.
    double time_at_change, time_before;
    int64_t updates_since_change;

    Voice *voice; // NULL in a silent run.
    Drift drift;
} Playback;

typedef struct {
    Fade volume;
    AudioGroup group;
    double pan, pitch;
    Playback playback;
} Channel;

struct Audio {
    SoundDevice *device;
    AssetCache clips;
    Map tempos; // Those that scripts have set, by the clip's path.
    int updates_per_second;
    int master_volume, group_volumes[GROUP_COUNT];
    Channel channels[ALL_CHANNELS];
};

static Fade fade_over(const Audio *audio, double from, double to, double seconds)
{
    double updates = CLAMP(seconds, 0, AUDIO_LONGEST_SECONDS) * audio->updates_per_second;
    return (Fade){.from = from, .to = to, .updates = (int64_t)ceil(updates - ROUNDING)};
}

static double fade_value(const Fade *fade)
{
    if (fade->done == fade->updates) return fade->to;
    return fade->from + (fade->to - fade->from) * (double)fade->done / (double)fade->updates;
}

// Returns whether it moved.
static bool fade_advance(Fade *fade)
{
    if (fade->done == fade->updates) return false;
    fade->done++;
    return true;
}

static bool is_busy(const Channel *channel)
{
    return channel->playback.clip && !channel->playback.over;
}

static double time_of(const Channel *channel)
{
    const Playback *playback = &channel->playback;
    return playback->time_at_change + (double)playback->updates_since_change * channel->pitch;
}

static const Tempo *tempo_of(const Audio *audio, const Clip *clip)
{
    const Tempo *set = map_get(&audio->tempos, clip->path);
    return set ? set : &clip->tempo;
}

static VoiceControls controls_of(const Audio *audio, const Channel *channel)
{
    double gain = fade_value(&channel->playback.level) * fade_value(&channel->volume) *
                  audio->master_volume / (AUDIO_FULL_VOLUME * AUDIO_FULL_VOLUME);
    gain *= (double)audio->group_volumes[channel->group] / AUDIO_FULL_VOLUME;
    return (VoiceControls){.gain = {(float)(gain * MIN(1 - channel->pan, 1)),
                                    (float)(gain * MIN(1 + channel->pan, 1))},
                           .pitch = channel->pitch,
                           .paused = channel->playback.paused};
}

static void tell_mixer(const Audio *audio, const Channel *channel)
{
    if (channel->playback.voice)
        mixer_control(audio->device->mixer, channel->playback.voice, controls_of(audio, channel));
}

static void clear(const Audio *audio, Playback *playback)
{
    if (playback->voice) mixer_stop(audio->device->mixer, playback->voice);
    clip_release(playback->clip);
    *playback = (Playback){0};
}

static void *decode_clip(const void *context, const AssetFile *file, Error *error)
{
    const Audio *audio = context;
    Bytes bytes;
    if (!asset_read_media(audio->clips.vfs, ASSET_AUDIO, file->path, &bytes, error)) return NULL;
    return clip_decode(bytes);
}

static void *finish_clip(void *context, const AssetFile *file, void *decoded, Error *error)
{
    Audio *audio = context;
    if (clip_finish(decoded, audio->device, audio->clips.vfs, file->path, error)) return decoded;
    clip_release(decoded);
    return NULL;
}

static void release_clip(void *asset)
{
    clip_release(asset);
}

Audio *audio_create(SoundDevice *device, const Vfs *vfs, int updates_per_second)
{
    Audio *audio = mem_alloc(sizeof *audio);
    audio->device = device;
    audio->clips = (AssetCache){.vfs = vfs,
                                .kind = ASSET_AUDIO,
                                .context = audio,
                                .decode = decode_clip,
                                .finish = finish_clip,
                                .discard = release_clip,
                                .release = release_clip};
    audio->updates_per_second = updates_per_second;
    audio->master_volume = AUDIO_FULL_VOLUME;
    for (int i = 0; i < GROUP_COUNT; i++)
        audio->group_volumes[i] = AUDIO_FULL_VOLUME;
    for (int i = 0; i < ALL_CHANNELS; i++)
        audio->channels[i] = (Channel){.volume.to = AUDIO_FULL_VOLUME, .pitch = 1};
    return audio;
}

void audio_destroy(Audio *audio)
{
    if (!audio) return;
    for (int i = 0; i < ALL_CHANNELS; i++)
        clear(audio, &audio->channels[i].playback);
    asset_cache_free(&audio->clips);
    map_free(&audio->tempos, free);
    free(audio);
}

// Only a clip with a tempo is held to game time: a jump is audible, and no other gains by it.
static void keep_in_step(const Audio *audio, Channel *channel)
{
    Playback *playback = &channel->playback;
    if (!playback->voice || !tempo_of(audio, playback->clip)->seconds_per_beat) return;
    Mixer *mixer = audio->device->mixer;
    double seconds = time_of(channel) / audio->updates_per_second;
    double gap = (mixer_time(mixer, playback->voice) - seconds) / channel->pitch;
    if (drift_needs_jump(&playback->drift, gap, 1.0 / audio->updates_per_second))
        mixer_seek(mixer, playback->voice, seconds);
}

static bool has_played_out(const Audio *audio, const Channel *channel)
{
    const Playback *playback = &channel->playback;
    return !playback->loop &&
           time_of(channel) + ROUNDING >= clip_seconds(playback->clip) * audio->updates_per_second;
}

static void advance_channel(const Audio *audio, Channel *channel)
{
    Playback *playback = &channel->playback;
    playback->time_before = time_of(channel);
    if (playback->paused) return;
    bool volume_moved = fade_advance(&channel->volume);
    if (fade_advance(&playback->level) || volume_moved) tell_mixer(audio, channel);
    if (is_busy(channel)) {
        keep_in_step(audio, channel);
        playback->updates_since_change++;
        playback->over = has_played_out(audio, channel);
    }

    bool faded_out = playback->halts_after_fade && playback->level.done == playback->level.updates;
    bool heard_out =
        playback->over && (!playback->voice || mixer_ended(audio->device->mixer, playback->voice));
    if (faded_out || heard_out) clear(audio, playback);
}

void audio_advance(Audio *audio)
{
    for (int i = 0; i < ALL_CHANNELS; i++)
        advance_channel(audio, &audio->channels[i]);
}

void audio_use_mixer(Audio *audio, Mixer *mixer)
{
    Mixer *former = audio->device->mixer;
    if (mixer == former) return;
    audio->device->mixer = mixer;
    for (Channel *channel = audio->channels; channel < audio->channels + ALL_CHANNELS; channel++) {
        Playback *playback = &channel->playback;
        if (playback->voice) mixer_stop(former, playback->voice);
        playback->voice = NULL;
        if (!mixer || !is_busy(channel)) continue;
        // It waits until it is in the right place.
        playback->voice = mixer_start(mixer, playback->clip, playback->loop,
                                      (VoiceControls){.pitch = 1, .paused = true});
        mixer_seek(mixer, playback->voice, time_of(channel) / audio->updates_per_second);
        playback->drift = (Drift){0};
        tell_mixer(audio, channel);
    }
}

Clip *audio_clip(Audio *audio, const char *name, Error *error)
{
    return asset_cache_get(&audio->clips, name, error);
}

AssetCache *audio_clips(Audio *audio)
{
    return &audio->clips;
}

double audio_clip_seconds(const Clip *clip)
{
    return clip_seconds(clip);
}

void audio_set_tempo(Audio *audio, const Clip *clip, double bpm, const double *offset)
{
    Tempo tempo = {60 / bpm, offset ? *offset : tempo_of(audio, clip)->offset};
    Tempo *set = map_get(&audio->tempos, clip->path);
    if (!set) map_put(&audio->tempos, clip->path, set = mem_alloc(sizeof *set));
    *set = tempo;
}

static int lowest_free_channel(const Audio *audio)
{
    for (int channel = 0; channel < AUDIO_CHANNEL_COUNT; channel++)
        if (audio->channels[channel].group == GROUP_EFFECTS && !is_busy(&audio->channels[channel]))
            return channel;
    return -1;
}

int audio_play(Audio *audio, int channel, Clip *clip, bool loop, double fade_seconds)
{
    if (channel == AUDIO_ANY_CHANNEL) channel = lowest_free_channel(audio);
    if (channel < 0) return -1;
    Channel *chosen = &audio->channels[channel];
    Playback *playback = &chosen->playback;
    clip->users++;
    clear(audio, playback);
    *playback =
        (Playback){.clip = clip, .loop = loop, .level = fade_over(audio, 0, 1, fade_seconds)};
    playback->over = has_played_out(audio, chosen);
    // At once, not at the end of the frame: a game may play a last sound and then sleep.
    if (audio->device->mixer)
        playback->voice = mixer_start(audio->device->mixer, clip, loop, controls_of(audio, chosen));
    return channel;
}

void audio_play_cue(Audio *audio, Clip *clip)
{
    audio_play(audio, CUE_CHANNEL, clip, false, 0);
}

void audio_halt(Audio *audio, int channel, double fade_seconds)
{
    Playback *playback = &audio->channels[channel].playback;
    playback->level = fade_over(audio, fade_value(&playback->level), 0, fade_seconds);
    playback->halts_after_fade = true;
    if (!playback->clip || !playback->level.updates) clear(audio, playback);
}

void audio_set_paused(Audio *audio, int channel, bool paused)
{
    Channel *chosen = &audio->channels[channel];
    if (!is_busy(chosen)) return;
    chosen->playback.paused = paused;
    tell_mixer(audio, chosen);
}

void audio_set_volume(Audio *audio, int channel, int volume, double fade_seconds)
{
    Channel *chosen = &audio->channels[channel];
    chosen->volume = fade_over(audio, fade_value(&chosen->volume),
                               CLAMP(volume, 0, AUDIO_FULL_VOLUME), fade_seconds);
    tell_mixer(audio, chosen);
}

void audio_set_pan(Audio *audio, int channel, double pan)
{
    audio->channels[channel].pan = CLAMP(pan, -1, 1);
    tell_mixer(audio, &audio->channels[channel]);
}

void audio_set_pitch(Audio *audio, int channel, double pitch)
{
    Channel *chosen = &audio->channels[channel];
    chosen->playback.time_at_change = time_of(chosen);
    chosen->playback.updates_since_change = 0;
    chosen->pitch = CLAMP(pitch, AUDIO_LOWEST_PITCH, AUDIO_HIGHEST_PITCH);
    tell_mixer(audio, chosen);
}

void audio_set_group(Audio *audio, int channel, AudioGroup group)
{
    audio->channels[channel].group = group;
    tell_mixer(audio, &audio->channels[channel]);
}

static void set_shared_volume(Audio *audio, int *setting, int volume)
{
    *setting = CLAMP(volume, 0, AUDIO_FULL_VOLUME);
    for (int i = 0; i < ALL_CHANNELS; i++)
        tell_mixer(audio, &audio->channels[i]);
}

void audio_set_group_volume(Audio *audio, AudioGroup group, int volume)
{
    set_shared_volume(audio, &audio->group_volumes[group], volume);
}

int audio_group_volume(const Audio *audio, AudioGroup group)
{
    return audio->group_volumes[group];
}

void audio_set_master_volume(Audio *audio, int volume)
{
    set_shared_volume(audio, &audio->master_volume, volume);
}

int audio_master_volume(const Audio *audio)
{
    return audio->master_volume;
}

static double position_of(const Audio *audio, const Channel *channel)
{
    if (!is_busy(channel) || !channel->playback.clip->length) return 0;
    double time = time_of(channel);
    double length = clip_seconds(channel->playback.clip) * audio->updates_per_second;
    double loops = floor((time + ROUNDING) / length);
    return MAX(time - loops * length, 0) / audio->updates_per_second;
}

ChannelState audio_channel_state(const Audio *audio, int channel)
{
    const Channel *chosen = &audio->channels[channel];
    return (ChannelState){.playing = is_busy(chosen) && !chosen->playback.paused,
                          .paused = chosen->playback.paused,
                          .volume = (int)lround(fade_value(&chosen->volume)),
                          .group = chosen->group,
                          .pan = chosen->pan,
                          .pitch = chosen->pitch,
                          .position = position_of(audio, chosen)};
}

// A time that is on a beat but for rounding gives exactly that beat.
static double beats_at(const Audio *audio, const Tempo *tempo, double time)
{
    double updates_per_beat = tempo->seconds_per_beat * audio->updates_per_second;
    double beats = (time - tempo->offset * audio->updates_per_second) / updates_per_beat;
    double nearest = floor(beats + 0.5);
    return fabs(beats - nearest) * updates_per_beat <= ROUNDING ? nearest : beats;
}

bool audio_beats_passed(const Audio *audio, int channel, double *beats)
{
    const Channel *chosen = &audio->channels[channel];
    if (!is_busy(chosen)) return false;
    const Tempo *tempo = tempo_of(audio, chosen->playback.clip);
    if (!tempo->seconds_per_beat) return false;
    *beats = beats_at(audio, tempo, time_of(chosen));
    return true;
}

int64_t audio_beat_due(const Audio *audio, int channel)
{
    double now;
    if (!audio_beats_passed(audio, channel, &now) || now < 1) return 0;
    const Playback *playback = &audio->channels[channel].playback;
    double before = beats_at(audio, tempo_of(audio, playback->clip), playback->time_before);
    return floor(now) > floor(before) ? (int64_t)now : 0;
}
