#include "decoder.h"

#include <math.h>
#include <sndfile.h>
#include <string.h>

enum { HIGHEST_RATE = 768000, BLOCK_VALUES = 4096 };

struct Decoder {
    Bytes file;
    sf_count_t cursor; // In `file`.
    SNDFILE *sound;
    SF_INFO info;
    int64_t next; // The sample that a read with no seek gives.
};

static sf_count_t size_of_file(void *context)
{
    return (sf_count_t)((Decoder *)context)->file.size;
}

static sf_count_t tell_file(void *context)
{
    return ((Decoder *)context)->cursor;
}

static sf_count_t seek_file(sf_count_t offset, int whence, void *context)
{
    Decoder *decoder = context;
    sf_count_t size = size_of_file(decoder);
    sf_count_t origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? decoder->cursor : size;
    if (offset < -origin) return -1;
    return decoder->cursor = origin + MIN(offset, size - origin);
}

static sf_count_t read_file(void *out, sf_count_t wanted, void *context)
{
    Decoder *decoder = context;
    sf_count_t count = CLAMP(wanted, 0, size_of_file(decoder) - decoder->cursor);
    memcpy(out, decoder->file.data + decoder->cursor, (size_t)count);
    decoder->cursor += count;
    return count;
}

Decoder *decoder_open(Bytes file)
{
    Decoder *decoder = mem_alloc(sizeof *decoder);
    decoder->file = file;
    SF_VIRTUAL_IO io = {
        .get_filelen = size_of_file, .seek = seek_file, .read = read_file, .tell = tell_file};
    decoder->sound = sf_open_virtual(&io, SFM_READ, &decoder->info, decoder);
    if (decoder->sound && decoder->info.samplerate <= HIGHEST_RATE) return decoder;
    decoder_close(decoder);
    return NULL;
}

void decoder_close(Decoder *decoder)
{
    if (decoder && decoder->sound) sf_close(decoder->sound);
    free(decoder);
}

int decoder_rate(const Decoder *decoder)
{
    return decoder->info.samplerate;
}

int64_t decoder_length(const Decoder *decoder)
{
    return decoder->info.frames == SF_COUNT_MAX ? 0 : MAX(decoder->info.frames, 0);
}

// Lossy formats overshoot full scale, and a file of floats can hold anything.
static int16_t to_16_bits(float value)
{
    if (isnan(value)) return 0;
    return (int16_t)CLAMP(value * 32768, INT16_MIN, INT16_MAX);
}

// Formats disagree on the order of surround channels, so those are mixed to the middle.
static Sample to_sample(const float *values, int channels)
{
    if (channels == 2) return (Sample){to_16_bits(values[0]), to_16_bits(values[1])};
    float sum = 0;
    for (int i = 0; i < channels; i++)
        sum += values[i];
    int16_t middle = to_16_bits(sum / (float)channels);
    return (Sample){middle, middle};
}

size_t decoder_read(Decoder *decoder, int64_t first, Sample *samples, size_t count)
{
    if (first != decoder->next && sf_seek(decoder->sound, first, SEEK_SET) < 0) return 0;
    int channels = decoder->info.channels;
    size_t done = 0;
    while (done < count) {
        float values[BLOCK_VALUES];
        sf_count_t wanted = MIN((sf_count_t)(count - done), BLOCK_VALUES / channels);
        sf_count_t got = sf_readf_float(decoder->sound, values, wanted);
        if (got <= 0) break;
        for (sf_count_t i = 0; i < got; i++)
            samples[done++] = to_sample(values + i * channels, channels);
    }
    decoder->next = first + (int64_t)done;
    return done;
}
