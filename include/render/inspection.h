// A finished frame as a tool sees it: through a camera of the tool's own, and request by request.
#pragma once

#include "render/canvases.h"

typedef struct {
    Camera camera;
    Size size;
} Viewpoint;

// `texture` is a target of the viewpoint's size.
void inspection_draw(Renderer *renderer, const Viewpoint *viewpoint, SceneFilter filter,
                     Texture *texture);

// Between these two, the viewpoint is one of the renderer's scene views.
void inspection_add_view(Renderer *renderer, const Viewpoint *viewpoint);
void inspection_remove_view(Renderer *renderer);

// What one request covers, in units. One in pixels lies where the game's camera shows it.
typedef struct {
    DrawOwner owner;
    bool in_pixels;
    Point anchor; // The position that it was given.
    Point corners[4];
} Footprint;

typedef struct {
    const Rect *area;  // In units. Unless NULL, only requests that touch it count.
    const Map *owners; // By handle_key. Unless NULL, only their requests count.
    void (*visit)(const Footprint *footprint, void *context);
    void *context;
} FootprintSearch;

static inline uint64_t handle_key(Handle handle)
{
    return (uint64_t)handle.generation << 32 | handle.index;
}

// Visits what actors have drawn, from back to front. Lights and what is transparent are left out.
void inspection_search(Renderer *renderer, const Viewpoint *viewpoint,
                       const FootprintSearch *search);

// A change to requests, to show an edit before the game has drawn it.
typedef struct {
    Affine motion; // Of their positions, in units.
    float degrees;
    Vec2 scale;
} Nudge;

void inspection_nudge(Renderer *renderer, const Map *owners, const Nudge *nudge);
