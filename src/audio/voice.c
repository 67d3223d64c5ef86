#include "voice.h"

#include <string.h>

#include "platform/system.h"

// Each sample that is heard is interpolated from four of the clip: one before, and two after.
enum { TAPS = 4, WINDOW_SAMPLES = 1024 };

struct Voice {
    const Clip *clip;
    Decoder *decoder; // Of a streamed clip.
    bool loop;
    VoiceControls controls;
    bool heard;
    Stereo gain; // As last heard. It glides to that of the controls, since a step would click.

    // Both are in samples of the clip, counting on through loops.
    double position;
    int64_t window_start;
    bool window_filled;
    Sample window[WINDOW_SAMPLES];
};

Voice *voice_create(const Clip *clip, bool loop, VoiceControls controls)
{
    Voice *voice = mem_alloc(sizeof *voice);
    voice->clip = clip;
    if (!clip->samples) {
        int saved_stderr = system_mute_decoder();
        voice->decoder = decoder_open(clip->file);
        system_unmute_decoder(saved_stderr);
    }
    voice->loop = loop && clip->length > 0;
    voice->controls = controls;
    return voice;
}

void voice_destroy(Voice *voice)
{
    if (voice) decoder_close(voice->decoder);
    free(voice);
}

void voice_control(Voice *voice, VoiceControls controls)
{
    voice->controls = controls;
}

double voice_time(const Voice *voice)
{
    return voice->position / voice->clip->rate;
}

void voice_seek(Voice *voice, double seconds)
{
    voice->position = (double)(int64_t)(seconds * voice->clip->rate);
    voice->gain = (Stereo){0};
}

bool voice_ended(const Voice *voice)
{
    return !voice->loop && voice->position >= (double)voice->clip->length;
}

// There is silence before the clip, after it, and where a damaged stream gives nothing.
static void read_samples(Voice *voice, int64_t first, Sample *samples, int64_t count)
{
    const Clip *clip = voice->clip;
    memset(samples, 0, (size_t)count * sizeof *samples);
    for (int64_t done = MAX(-first, 0); done < count;) {
        int64_t from = voice->loop ? (first + done) % clip->length : first + done;
        int64_t run = MIN(count - done, clip->length - from);
        if (run <= 0) return;
        if (clip->samples)
            memcpy(samples + done, clip->samples + from, (size_t)run * sizeof *samples);
        else if (voice->decoder)
            decoder_read(voice->decoder, from, samples + done, (size_t)run);
        done += run;
    }
}

// The TAPS samples from `first` on. Playing forward reads each once, so a stream need not seek.
static const Sample *taps_at(Voice *voice, int64_t first)
{
    int64_t place = first - voice->window_start;
    if (!voice->window_filled || place < 0 || place > 2 * (WINDOW_SAMPLES - TAPS)) {
        read_samples(voice, first, voice->window, WINDOW_SAMPLES);
        voice->window_start = first;
        voice->window_filled = true;
    } else if (place > WINDOW_SAMPLES - TAPS) {
        memcpy(voice->window, voice->window + WINDOW_SAMPLES - TAPS, TAPS * sizeof(Sample));
        voice->window_start += WINDOW_SAMPLES - TAPS;
        read_samples(voice, voice->window_start + TAPS, voice->window + TAPS,
                     WINDOW_SAMPLES - TAPS);
    }
    return voice->window + (first - voice->window_start);
}

// The Catmull-Rom curve, `t` of the way from b to c.
static float interpolate(float a, float b, float c, float d, float t)
{
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

void voice_mix(Voice *voice, Stereo *mix, size_t count)
{
    if (voice->controls.paused) return;
    double start = voice->position;
    double step = voice->controls.pitch * voice->clip->rate / AUDIO_SAMPLE_RATE;
    Stereo to = voice->controls.gain, from = voice->heard ? voice->gain : to;
    for (size_t i = 0; i < count && !voice_ended(voice); i++) {
        int64_t whole = (int64_t)voice->position;
        float t = (float)(voice->position - (double)whole), glide = (float)i / (float)count;
        const Sample *s = taps_at(voice, whole - 1);
        mix[i].left += interpolate(s[0].left, s[1].left, s[2].left, s[3].left, t) *
                       (from.left + (to.left - from.left) * glide);
        mix[i].right += interpolate(s[0].right, s[1].right, s[2].right, s[3].right, t) *
                        (from.right + (to.right - from.right) * glide);
        voice->position += step;
    }
    voice->position = start + step * (double)count;
    voice->gain = to;
    voice->heard = true;
}
