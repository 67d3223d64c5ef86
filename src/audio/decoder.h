// Decodes a sound file in memory, a piece at a time. Each decoder may be on a thread of its own.
#pragma once

#include "base/error.h"

// One instant of sound.
typedef struct {
    int16_t left, right;
} Sample;

typedef struct Decoder Decoder;

// `file` must outlive the decoder. NULL if it is damaged, or in a format that libsndfile lacks.
Decoder *decoder_open(Bytes file);
void decoder_close(Decoder *decoder); // Accepts NULL.

int decoder_rate(const Decoder *decoder); // Samples a second.
// In samples, as the file's header has it. 0 if it does not say.
int64_t decoder_length(const Decoder *decoder);

// Returns how many samples it read, which is less than `count` only where the sound ends.
size_t decoder_read(Decoder *decoder, int64_t first, Sample *samples, size_t count);
