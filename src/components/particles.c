#include "particles.h"

#include <string.h>

enum {
    FREE = -1,
    LEAST_PER_THREAD = 32768, // Fewer are done before another thread has woken.
};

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

// What one thread needs to do a range of slots.
typedef struct {
    const Particles *particles;
    const ParticleRules *rules;
    float ahead;
    ParticleColumns out;
} Task;

VECTORISED static void integrate(float *restrict position, float *restrict velocity, int count,
                                 float gravity, float drag)
{
    for (int i = 0; i < count; i++) {
        velocity[i] = (velocity[i] + gravity) * drag;
        position[i] += velocity[i];
    }
}

static void move_range(int start, int end, uint32_t thread, void *context)
{
    (void)thread;
    const Task *task = context;
    const Particles *p = task->particles;
    const ParticleRules *rules = task->rules;
    integrate(p->x + start, p->velocity_x + start, end - start, rules->gravity.x, rules->drag);
    integrate(p->y + start, p->velocity_y + start, end - start, rules->gravity.y, rules->drag);
    integrate(p->rotation + start, p->spin + start, end - start, 0, rules->angular_drag);
    int32_t *age = p->age;
    for (int i = start; i < end; i++)
        age[i] += age[i] != FREE;
}

// In slot order, which decides the order of reuse. Most runs of slots have nobody to free, and that
// can be seen for a whole run at once.
VECTORISED static void free_expired(Particles *particles, int32_t duration)
{
    enum { RUN = 64 };
    const int32_t *age = particles->age;
    for (size_t start = 0; start < particles->slot_count; start += RUN) {
        size_t end = MIN(start + RUN, particles->slot_count);
        int32_t oldest = 0;
        for (size_t i = start; i < end; i++)
            oldest = MAX(oldest, age[i]);
        for (size_t i = start; oldest >= duration && i < end; i++)
            if (age[i] >= duration) free_slot(particles, i);
    }
}

void particles_advance(Particles *particles, const ParticleRules *rules, Workers *workers)
{
    if (particles->live_count > 0) free_expired(particles, MAX(rules->duration, 1));
    if (particles->live_count > 0)
        workers_run(workers, move_range, (int)particles->slot_count, LEAST_PER_THREAD,
                    &(Task){.particles = particles, .rules = rules});
}

// How far through its life a particle was during its last step.
static float progress(int32_t age, float duration)
{
    return (float)MAX(age - 1, 0) / duration;
}

static void show_motion(const float *position, const float *velocity, int count, float ahead,
                        float *restrict out)
{
    if (ahead == 0) memcpy(out, position, (size_t)count * sizeof *out);
    for (int i = 0; ahead != 0 && i < count; i++)
        out[i] = position[i] + velocity[i] * ahead;
}

static void show_scales(const float *scale, const int32_t *age, int count,
                        const ParticleRules *rules, float *restrict out)
{
    if (isnan(rules->end_scale)) {
        memcpy(out, scale, (size_t)count * sizeof *out);
        return;
    }
    float duration = (float)MAX(rules->duration, 1), end = rules->end_scale;
    for (int i = 0; i < count; i++) {
        float t = progress(age[i], duration);
        out[i] = scale[i] * (1 - t) + end * t;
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
static void show_colors(const int32_t *age, int count, const ParticleRules *rules,
                        Color *restrict out)
{
    for (int i = 0; i < count;) {
        int32_t shared_age = age[i];
        Color color = color_at(rules, shared_age);
        while (i < count && age[i] == shared_age)
            out[i++] = color;
    }
}

static void show_range(int start, int end, uint32_t thread, void *context)
{
    (void)thread;
    const Task *task = context;
    const Particles *p = task->particles;
    ParticleColumns out = task->out;
    int count = end - start;
    show_motion(p->x + start, p->velocity_x + start, count, task->ahead, out.x + start);
    show_motion(p->y + start, p->velocity_y + start, count, task->ahead, out.y + start);
    show_motion(p->rotation + start, p->spin + start, count, task->ahead, out.degrees + start);
    show_scales(p->scale + start, p->age + start, count, task->rules, out.scale + start);
    show_colors(p->age + start, count, task->rules, out.color + start);
}

void particles_show(const Particles *particles, const ParticleRules *rules, float ahead,
                    ParticleColumns out, Workers *workers)
{
    workers_run(workers, show_range, (int)particles->slot_count, LEAST_PER_THREAD,
                &(Task){particles, rules, ahead, out});
}
