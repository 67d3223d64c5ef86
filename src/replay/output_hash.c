#include "output_hash.h"

#include "base/hash.h"

// Particles all follow the same rules, so a sample of a system tells as much as all of it.
enum { PARTICLES_SAMPLED = 64 };

// The hash of the last image's name, since runs of one image are common.
typedef struct {
    const Image *image;
    uint64_t hash;
} LastImage;

static uint64_t color_bits(Color color)
{
    return (uint64_t)color.r << 24 | (uint64_t)color.g << 16 | (uint64_t)color.b << 8 | color.a;
}

static uint64_t hash_sprite(uint64_t hash, const SpriteDraw *sprite, LastImage *last)
{
    if (sprite->image != last->image)
        *last = (LastImage){sprite->image, hash_text(0, sprite->image->name)};
    hash = hash_floats(hash + last->hash, sprite->scale.x, sprite->scale.y);
    hash = hash_floats(hash, sprite->pivot.x, sprite->pivot.y);
    return hash_floats(hash, sprite->degrees, 0);
}

static uint64_t hash_request(const DrawQueue *queue, const DrawRequest *request, LastImage *last)
{
    uint64_t hash = (uint64_t)(uint32_t)request->order << 32 | color_bits(request->color);
    hash = hash_floats(hash_word(0, hash), request->position.x, request->position.y);
    if (request->kind == DRAW_SPRITE) return hash_sprite(hash, &request->sprite, last);
    if (request->kind != DRAW_TEXT) return hash;
    Label label = draw_queue_label(queue, &request->text);
    return hash_word(hash + (uint64_t)label.size, hash_bytes(label.bytes, label.length));
}

uint64_t hash_draws(const Renderer *renderer)
{
    const Camera *camera = &renderer->camera;
    Vec2 eye = camera_eye(camera);
    uint64_t hash = hash_floats(hash_floats(0, eye.x, eye.y), camera->zoom, camera->rotation);
    LastImage last = {0};
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        const DrawLayer *drawn = &renderer->queue.layers[layer];
        for (size_t i = 0; i < drawn->requests.count; i++) {
            const DrawRequest *request = &drawn->requests.items[i];
            // Pixels with no owner are the physics debug view, which a replay is free to turn on.
            if (layer != LAYER_PIXEL || !handle_is_null(request->owner.actor))
                hash = hash_word(hash, hash_request(&renderer->queue, request, &last));
        }
    }
    return hash;
}

static uint64_t hash_system(uint64_t hash, const DrawQueue *queue, const ParticleDraw *system)
{
    ParticleColumns columns = draw_queue_particles(queue, system);
    hash = hash_word(hash, system->live_count);
    for (size_t i = 0; i < system->count; i += system->count / PARTICLES_SAMPLED + 1) {
        if (isnan(columns.x[i])) continue;
        hash = hash_floats(hash + color_bits(columns.color[i]), columns.x[i], columns.y[i]);
        hash = hash_floats(hash, columns.scale[i], columns.degrees[i]);
    }
    return hash;
}

uint64_t hash_particles(const DrawQueue *queue)
{
    uint64_t hash = 0;
    const DrawLayer *scene = &queue->layers[LAYER_SCENE];
    for (size_t i = 0; queue->particle_colors.count > 0 && i < scene->requests.count; i++)
        if (scene->requests.items[i].kind == DRAW_PARTICLES)
            hash = hash_system(hash, queue, &scene->requests.items[i].particles);
    return hash;
}

uint64_t hash_audio(const Audio *audio)
{
    uint64_t hash = hash_word(0, (uint64_t)audio_master_volume(audio));
    for (int channel = 0; channel < AUDIO_CHANNEL_COUNT; channel++) {
        ChannelState state = audio_channel_state(audio, channel);
        if (!state.playing && !state.paused) continue;
        hash = hash_word(hash_word(hash, (uint64_t)channel),
                         (uint64_t)state.volume * 2 + state.paused);
        hash = hash_double(hash_double(hash_double(hash, state.pan), state.pitch), state.position);
        int group_volume = audio_group_volume(audio, state.group);
        if (group_volume != AUDIO_FULL_VOLUME) hash = hash_word(hash, (uint64_t)group_volume);
    }
    return hash;
}
