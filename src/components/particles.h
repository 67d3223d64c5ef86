// The particles of one emitter, stored as an array for each field so that updates vectorise.
//
// A particle keeps its slot for life, and slots are reused oldest first. That, the generators and
// the order of the arithmetic are those of classic engines, so effects look exactly the same.
#pragma once

#include "platform/workers.h"
#include "render/draw_queue.h"

// What is drawn at random for each new particle. Each has its own generator.
typedef enum {
    SAMPLE_ANGLE,
    SAMPLE_RADIUS,
    SAMPLE_ROTATION,
    SAMPLE_SCALE,
    SAMPLE_SPEED,
    SAMPLE_SPIN,
    SAMPLE_COUNT,
} SampleKind;

typedef struct {
    float min, max;
} SampleRange;

// What may change from one update to the next. Rates are per frame.
typedef struct {
    Vec2 origin, gravity;
    float heading; // Added to the angle of emission.
    float drag, angular_drag;
    int32_t duration;
    int32_t start_color[4];
    float end_color[4], end_scale; // NAN for no change.
} ParticleRules;

// Zeroed, there are none.
typedef struct {
    SampleRange ranges[SAMPLE_COUNT];
    uint32_t generators[SAMPLE_COUNT];

    size_t slot_count, capacity, live_count;
    float *x, *y, *velocity_x, *velocity_y, *rotation, *spin, *scale;
    int32_t *age;         // In steps taken; negative in a free slot.
    uint32_t *free_slots; // A ring of `capacity`, holding the slot_count - live_count free ones.
    size_t first_free;
} Particles;

void particles_seed(Particles *particles, const SampleRange ranges[SAMPLE_COUNT]);
void particles_free(Particles *particles);

// How many more slots it would take to emit `count`.
size_t particles_slots_needed(const Particles *particles, size_t count);
void particles_emit(Particles *particles, const ParticleRules *rules, size_t count);

// One step: frees those that are too old, then moves and ages the rest.
void particles_advance(Particles *particles, const ParticleRules *rules, Workers *workers);

// Writes how each of the `slot_count` slots looks after the last step. In slow motion, `ahead` is
// the fraction of the next step that has passed.
void particles_show(const Particles *particles, const ParticleRules *rules, float ahead,
                    ParticleColumns out, Workers *workers);
