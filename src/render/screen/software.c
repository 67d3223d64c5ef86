#include "base/limits.h"
#include "internal.h"
#include "resample.h"

// SDL's software renderer makes a full-size copy of a scaled or rotated quad, however little of it
// is in view. Beyond this many pixels a side we sample the visible part ourselves.
enum { LARGEST_SOFTWARE_QUAD = 2048 };

static void set_tint(SDL_Texture *handle, Color color)
{
    SDL_SetTextureColorMod(handle, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(handle, color.a);
}

static void blit_resampled(Screen *screen, SDL_Texture *handle, const Region *region,
                           const Quad *quad)
{
    SDL_Texture *scratch =
        buffer_sized(screen, &screen->scratch, screen->size, SDL_TEXTUREACCESS_STREAMING);
    SDL_Rect area = {region->x, region->y, region->w, region->h};
    Pixels from = {.size = {region->w, region->h}}, to = {.size = screen->size};
    if (!scratch || SDL_LockTexture(handle, &area, &from.data, &from.pitch) != 0) return;
    if (SDL_LockTexture(scratch, NULL, &to.data, &to.pitch) == 0) {
        resample_quad(from, quad, to);
        SDL_UnlockTexture(scratch);
    }
    SDL_UnlockTexture(handle);

    SDL_BlendMode mode;
    SDL_GetTextureBlendMode(handle, &mode);
    SDL_SetTextureBlendMode(scratch, mode);
    set_tint(scratch, quad->color);
    SDL_RenderCopy(screen->renderer, scratch, NULL,
                   &(SDL_Rect){0, 0, to.size.width, to.size.height});
}

// Filtering changes nothing for a plain quad that lies on whole pixels.
static bool can_copy(const Screen *screen, const Region *region, const Quad *quad, bool plain)
{
    if (region->texture->is_target || region->transposed || screen->blend == BLEND_MULTIPLY)
        return false;
    if (!region->texture->smooth) return plain || !(region->crowded || screen->clipped);
    float left = quad->pivot.x + quad->rect.x, top = quad->pivot.y + quad->rect.y;
    return plain && left == floorf(left) && top == floorf(top);
}

bool software_copy(Screen *screen, const Region *region, const Quad *quad)
{
    Rect rect = quad->rect;
    bool plain = quad->degrees == 0 && !quad->flip_x && !quad->flip_y &&
                 rect.w == (float)region->w && rect.h == (float)region->h;
    if (!can_copy(screen, region, quad, plain)) return false;
    screen_flush(screen);
    SDL_Texture *handle = texture_handle(region->texture);
    if (!handle || SDL_RectEmpty(&screen->clip)) return true;
    SDL_SetTextureBlendMode(handle,
                            screen->blend == BLEND_ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    float reach = fmaxf(fabsf(rect.x), fabsf(rect.y));
    if (reach > LIMIT_IMAGE_SIDE || (!plain && fmaxf(rect.w, rect.h) > LARGEST_SOFTWARE_QUAD)) {
        blit_resampled(screen, handle, region, quad);
        return true;
    }

    float left = quad->pivot.x + rect.x, top = quad->pivot.y + rect.y;
    SDL_Rect from = {region->x, region->y, region->w, region->h};
    SDL_Rect to = {edge_pixel(left), edge_pixel(top), 0, 0};
    to.w = edge_pixel(left + rect.w) - to.x;
    to.h = edge_pixel(top + rect.h) - to.y;
    if (to.w <= 0 || to.h <= 0) return true;
    SDL_Point pivot = {edge_pixel(quad->pivot.x) - to.x, edge_pixel(quad->pivot.y) - to.y};
    int flip = (quad->flip_x ? SDL_FLIP_HORIZONTAL : 0) | (quad->flip_y ? SDL_FLIP_VERTICAL : 0);
    set_tint(handle, quad->color);
    SDL_RenderCopyEx(screen->renderer, handle, &from, &to, fmodf(quad->degrees, 360), &pivot,
                     (SDL_RendererFlip)flip);
    return true;
}

// The pixels that the waiting quads can reach.
static SDL_Rect reach_of_batch(const Screen *screen)
{
    Vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < screen->quad_count; i++) {
        for (int k = 0; k < 8; k += 2) {
            Vec2 corner = {screen->positions[i][k], screen->positions[i][k + 1]};
            low = (Vec2){MIN(low.x, corner.x), MIN(low.y, corner.y)};
            high = (Vec2){MAX(high.x, corner.x), MAX(high.y, corner.y)};
        }
    }
    return pixels_within(low, high, screen->clip);
}

// SDL does not lend a target's pixels, so the part in reach is copied out and back.
void software_draw_batch(Screen *screen)
{
    SDL_Rect area = reach_of_batch(screen);
    if (SDL_RectEmpty(&area) || !screen->surface) return;
    Texture *texture = screen->texture;
    ARRAY_RESERVE(screen->patch, (size_t)area.w * (size_t)area.h + RASTER_LANES);
    Raster raster = {
        .target = {screen->patch.items, area.w * (int)sizeof(uint32_t), {area.w, area.h}},
        .left = area.x,
        .top = area.y,
        .smooth = texture->smooth,
        .straight = !texture->is_target,
        .blend = screen->blend,
    };
    if (texture != &screen->solid) {
        raster.texture = texture_pixels(texture);
        if (!raster.texture.data) return;
    }
    if (SDL_RenderReadPixels(screen->renderer, &area, SDL_PIXELFORMAT_ARGB8888, raster.target.data,
                             raster.target.pitch) != 0)
        return;
    for (int i = 0; i < screen->quad_count; i++)
        raster_quad(&raster, screen->positions[i], screen->texture_points[i], screen->colors[i]);
    SDL_UpdateTexture(screen->surface, &area, raster.target.data, raster.target.pitch);
}
