#include "particles.h"

#include <string.h>

enum { FREE = -1 };

static const uint32_t SEEDS[SAMPLE_COUNT] = {
    [SAMPLE_ANGLE] = 298, [SAMPLE_RADIUS] = 404, [SAMPLE_ROTATION] = 440,
    [SAMPLE_SCALE] = 494, [SAMPLE_SPEED] = 498,  [SAMPLE_SPIN] = 305,
};

void particles_seed(Particles *particles, const SampleRange ranges[SAMPLE_COUNT])
{
    memcpy(particles->ranges, ranges, sizeof particles->ranges);
    memcpy(particles->generators, SEEDS, sizeof SEEDS);
}

// Park and Miller's generator, turned into a float as libstdc++ does it.
static float sample(Particles *particles, SampleKind kind)
{
    uint32_t state = (uint32_t)(particles->generators[kind] * UINT64_C(16807) % 2147483647);
    particles->generators[kind] = state;
    float unit = MIN((float)(state - 1) * 0x1p-31F, 0x1.fffffep-1F);
    SampleRange range = particles->ranges[kind];
    return unit * (range.max - range.min) + range.min;
}

enum { FLOAT_COLUMNS = 7 };

static void list_float_columns(Particles *p, float **columns[FLOAT_COLUMNS])
{
    float **all[FLOAT_COLUMNS] = {&p->x,        &p->y,    &p->velocity_x, &p->velocity_y,
                                  &p->rotation, &p->spin, &p->scale};
    memcpy(columns, all, sizeof all);
}

void particles_free(Particles *particles)
{
    float **columns[FLOAT_COLUMNS];
    list_float_columns(particles, columns);
    for (int i = 0; i < FLOAT_COLUMNS; i++)
        free(*columns[i]);
    free(particles->age);
    free(particles->free_slots);
    *particles = (Particles){0};
}

// Only when no slot is free, so the ring has nothing to keep.
static void grow(Particles *particles)
{
    size_t capacity = particles->capacity = MAX(particles->capacity * 2, 16);
    float **columns[FLOAT_COLUMNS];
    list_float_columns(particles, columns);
    for (int i = 0; i < FLOAT_COLUMNS; i++)
        *columns[i] = mem_resize(*columns[i], capacity * sizeof(float));
    particles->age = mem_resize(particles->age, capacity * sizeof *particles->age);
    particles->free_slots = mem_resize(particles->free_slots, capacity * sizeof(uint32_t));
    particles->first_free = 0;
}

static size_t free_count(const Particles *particles)
{
    return particles->slot_count - particles->live_count;
}

static size_t take_slot(Particles *particles)
{
    size_t slot;
    if (free_count(particles) > 0) {
        slot = particles->free_slots[particles->first_free];
        particles->first_free = (particles->first_free + 1) & (particles->capacity - 1);
    } else {
        if (particles->slot_count == particles->capacity) grow(particles);
        slot = particles->slot_count++;
    }
    particles->live_count++;
    return slot;
}

static void free_slot(Particles *particles, size_t slot)
{
    size_t end = (particles->first_free + free_count(particles)) & (particles->capacity - 1);
    particles->free_slots[end] = (uint32_t)slot;
    particles->live_count--;
    particles->age[slot] = FREE;
    // Free slots go through the arithmetic with the rest. A NaN costs nothing there, where a speed
    // that drag has made tiny would be slow, and it keeps the slot from being drawn.
    particles->x[slot] = NAN;
    particles->velocity_x[slot] = particles->velocity_y[slot] = particles->spin[slot] = NAN;
}

size_t particles_slots_needed(const Particles *particles, size_t count)
{
    return count - MIN(count, free_count(particles));
}

void particles_emit(Particles *particles, const ParticleRules *rules, size_t count)
{
    while (count-- > 0) {
        size_t slot = take_slot(particles);
        float angle =
            (sample(particles, SAMPLE_ANGLE) + rules->heading) * (float)RADIANS_PER_DEGREE;
        Vec2 direction = {cosf(angle), sinf(angle)};
        float radius = sample(particles, SAMPLE_RADIUS), speed = sample(particles, SAMPLE_SPEED);
        particles->x[slot] = rules->origin.x + direction.x * radius;
        particles->y[slot] = rules->origin.y + direction.y * radius;
        particles->velocity_x[slot] = direction.x * speed;
        particles->velocity_y[slot] = direction.y * speed;
        particles->rotation[slot] = sample(particles, SAMPLE_ROTATION);
        particles->spin[slot] = sample(particles, SAMPLE_SPIN);
        particles->scale[slot] = sample(particles, SAMPLE_SCALE);
        particles->age[slot] = 0;
    }
}

static void integrate(float *restrict position, float *restrict velocity, size_t count,
                      float gravity, float drag)
{
    for (size_t i = 0; i < count; i++) {
        velocity[i] = (velocity[i] + gravity) * drag;
        position[i] += velocity[i];
    }
}

void particles_advance(Particles *particles, const ParticleRules *rules)
{
    size_t count = particles->live_count ? particles->slot_count : 0;
    int32_t *age = particles->age, duration = MAX(rules->duration, 1);
    for (size_t i = 0; i < count; i++)
        if (age[i] >= duration) free_slot(particles, i);
    if (particles->live_count == 0) return;
    integrate(particles->x, particles->velocity_x, count, rules->gravity.x, rules->drag);
    integrate(particles->y, particles->velocity_y, count, rules->gravity.y, rules->drag);
    integrate(particles->rotation, particles->spin, count, 0, rules->angular_drag);
    for (size_t i = 0; i < count; i++)
        age[i] += age[i] != FREE;
}

// How far through its life a particle was during its last step.
static float progress(int32_t age, float duration)
{
    return (float)MAX(age - 1, 0) / duration;
}

static void show_scales(const Particles *particles, const ParticleRules *rules, float *restrict out)
{
    if (isnan(rules->end_scale)) {
        memcpy(out, particles->scale, particles->slot_count * sizeof *out);
        return;
    }
    float duration = (float)MAX(rules->duration, 1), end = rules->end_scale;
    for (size_t i = 0; i < particles->slot_count; i++) {
        float t = progress(particles->age[i], duration);
        out[i] = particles->scale[i] * (1 - t) + end * t;
    }
}

static Color color_at(const ParticleRules *rules, int32_t age)
{
    float t = progress(age, (float)MAX(rules->duration, 1));
    uint8_t channels[4];
    for (int i = 0; i < 4; i++) {
        float start = (float)rules->start_color[i], end = rules->end_color[i];
        channels[i] = color_channel(isnan(end) ? start : start * (1 - t) + truncf(end) * t);
    }
    return (Color){channels[0], channels[1], channels[2], channels[3]};
}

// Colour depends only on age, and the particles of one burst mostly lie side by side.
static void show_colors(const Particles *particles, const ParticleRules *rules, Color *restrict out)
{
    const int32_t *age = particles->age;
    for (size_t i = 0, count = particles->slot_count; i < count;) {
        int32_t shared_age = age[i];
        Color color = color_at(rules, shared_age);
        while (i < count && age[i] == shared_age)
            out[i++] = color;
    }
}

static void show_motion(const float *position, const float *velocity, size_t count, float ahead,
                        float *restrict out)
{
    if (ahead == 0) memcpy(out, position, count * sizeof *out);
    for (size_t i = 0; ahead != 0 && i < count; i++)
        out[i] = position[i] + velocity[i] * ahead;
}

void particles_show(const Particles *particles, const ParticleRules *rules, float ahead,
                    ParticleColumns out)
{
    size_t count = particles->slot_count;
    show_motion(particles->x, particles->velocity_x, count, ahead, out.x);
    show_motion(particles->y, particles->velocity_y, count, ahead, out.y);
    show_motion(particles->rotation, particles->spin, count, ahead, out.degrees);
    show_scales(particles, rules, out.scale);
    show_colors(particles, rules, out.color);
}
