#include "internal.h"

enum { SHORTCUT_QUADS = 256 }; // The fewest for which it is worth a second draw call.

static void send_quads(Screen *screen, SDL_Texture *handle, int first, int count)
{
    SDL_RenderGeometryRaw(screen->renderer, handle, screen->positions[first], sizeof(Vec2),
                          (const void *)screen->colors[first], sizeof(Color),
                          screen->texture_points[first], sizeof(Vec2), count * 4, screen->indices,
                          count * 6, sizeof *screen->indices);
    SDL_RenderFlush(screen->renderer);
}

static void send_batch(Screen *screen, SDL_Texture *handle)
{
    int sent = screen->shortcut && screen->quad_count >= SHORTCUT_QUADS;
    if (sent) {
        send_quads(screen, handle, 0, sent);
        GlBatch batch = {screen->positions[0], screen->texture_points[0], screen->colors[0],
                         screen->quad_count, (float)screen->density};
        if (gl_shortcut_finish(screen->shortcut, &batch)) return;
    }
    send_quads(screen, handle, sent, screen->quad_count - sent);
}

// Adding and multiplying leave the target's alpha as it is.
static SDL_BlendMode premultiplied_mode(Blend blend)
{
    SDL_BlendFactor rest = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, one = SDL_BLENDFACTOR_ONE;
    return SDL_ComposeCustomBlendMode(blend == BLEND_MULTIPLY ? SDL_BLENDFACTOR_DST_COLOR : one,
                                      blend == BLEND_ADD ? one : rest, SDL_BLENDOPERATION_ADD,
                                      blend == BLEND_ALPHA ? one : SDL_BLENDFACTOR_ZERO,
                                      blend == BLEND_ALPHA ? rest : one, SDL_BLENDOPERATION_ADD);
}

void hardware_draw_batch(Screen *screen)
{
    bool premultiplied = batch_is_premultiplied(screen);
    SDL_BlendMode mode = premultiplied                ? premultiplied_mode(screen->blend)
                         : screen->blend == BLEND_ADD ? SDL_BLENDMODE_ADD
                                                      : SDL_BLENDMODE_BLEND;
    if (screen->texture == &screen->solid) {
        SDL_SetRenderDrawBlendMode(screen->renderer, mode);
        send_batch(screen, NULL);
        SDL_SetRenderDrawBlendMode(screen->renderer, SDL_BLENDMODE_NONE);
        return;
    }
    SDL_Texture *handle =
        (premultiplied ? texture_premultiplied_handle : texture_handle)(screen->texture);
    if (!handle) return;
    SDL_SetTextureBlendMode(handle, mode);
    send_batch(screen, handle);
}
