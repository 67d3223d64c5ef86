// Hashes of what a frame shows and plays.
#pragma once

#include "audio/audio.h"
#include "render/renderer.h"

uint64_t hash_draws(const Renderer *renderer);
uint64_t hash_particles(const DrawQueue *queue);
uint64_t hash_audio(const Audio *audio);
