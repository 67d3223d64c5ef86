#include "particle_drawing.h"

enum {
    STRETCH_BLOCKS = 192,
    STRETCH = STRETCH_BLOCKS * QUAD_BLOCK,
    FEWEST_SHARED = 2 * STRETCH, // Fewer are done before the threads have got going.
};

typedef struct Stretch {
    const DrawQueue *queue;
    const View *view;
    const ParticleDraw *particles;
    size_t first;
    int block_count;
    Job *job;
    SpriteBlock blocks[STRETCH_BLOCKS];
} Stretch;

static void place_blocks(int start, int end, uint32_t thread, void *context)
{
    (void)thread;
    Stretch *stretch = context;
    for (int i = start; i < end; i++) {
        sprite_block_of_particles(&stretch->blocks[i], stretch->queue, stretch->particles,
                                  stretch->first + (size_t)i * QUAD_BLOCK);
        place_sprites(stretch->view, &stretch->blocks[i]);
    }
}

static void start_stretch(Renderer *renderer, Stretch *stretch, size_t first)
{
    size_t left = stretch->particles->count - MIN(first, stretch->particles->count);
    stretch->first = first;
    stretch->block_count = (int)MIN((left + QUAD_BLOCK - 1) / QUAD_BLOCK, STRETCH_BLOCKS);
    stretch->job = workers_start(renderer->workers, place_blocks, stretch->block_count, 8, stretch);
}

static void draw_shared(Renderer *renderer, const View *view, const ParticleDraw *particles)
{
    if (!renderer->stretches) renderer->stretches = mem_alloc(2 * sizeof *renderer->stretches);
    for (size_t i = 0; i < 2; i++) {
        Stretch *stretch = &renderer->stretches[i];
        stretch->queue = &renderer->queue;
        stretch->view = view;
        stretch->particles = particles;
        start_stretch(renderer, stretch, i * STRETCH);
    }
    for (size_t first = 0; first < particles->count; first += STRETCH) {
        Stretch *stretch = &renderer->stretches[first / STRETCH % 2];
        workers_finish(renderer->workers, stretch->job);
        for (int i = 0; i < stretch->block_count; i++)
            screen_draw_block(renderer->screen, &stretch->blocks[i].quads, particles->blend);
        start_stretch(renderer, stretch, first + 2 * STRETCH);
    }
}

void draw_particles(Renderer *renderer, const View *view, const ParticleDraw *particles)
{
    if (particles->count >= FEWEST_SHARED && renderer->workers &&
        workers_count(renderer->workers) > 1) {
        draw_shared(renderer, view, particles);
        return;
    }
    SpriteBlock sprites;
    for (size_t first = 0; first < particles->count; first += QUAD_BLOCK) {
        sprite_block_of_particles(&sprites, &renderer->queue, particles, first);
        place_sprites(view, &sprites);
        screen_draw_block(renderer->screen, &sprites.quads, particles->blend);
    }
}
