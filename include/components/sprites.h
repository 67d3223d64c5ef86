// SpriteRenderers, and how those in view get into the draw queue.
//
// A sprite that stands still costs nothing while it is out of view. Each keeps a snapshot of where
// it is, which lies in a spatial index and is taken again only when it or its actor has changed.
// An actor with no native Transform cannot say when it moves, so its sprites are polled.
#pragma once

#include "assets/sheet.h"
#include "components/components.h"
#include "render/images.h"

typedef struct Sprites Sprites;

// One for each image name that sprites use, for the whole run. The image itself can be unloaded.
typedef struct {
    const char *name;
    char *path;
    int width, height;  // When it was last seen.
    uint32_t version;   // Counts how often it has been loaded anew.
    const Image *image; // Good only in the pass that looked it up.
    uint64_t pass;
    bool reported; // That it can no longer be loaded.
} SpriteImage;

// A sprite's picture and place, as a draw request needs them.
typedef struct {
    SpriteImage *image; // NULL if there is nothing to show.
    SheetFrame frame;
    Vec2 position, scale, pivot, parallax;
    float degrees;
} SpriteLook;

typedef struct SpriteRenderer {
    Native native;
    float color[4];
    int32_t sorting_order;
    Blend blend;

    // The snapshot, and its place in the index.
    SpriteLook look;
    Point reach; // Half the size of the upright box around it, whose centre is the entry's.
    QuadtreeEntry entry;
    struct SpriteGroup *group;
    uint64_t seen_in_pass;

    SpriteImage *image;
    bool has_region;
    SheetFrame region;
    bool flip_x, flip_y;
    Vec2 pivot, parallax, offset, scale;

    Sprites *sprites; // NULL unless attached.
    bool changed, polled;
    Link in_changed, in_polled;
    Pose pose; // When it was last polled.
} SpriteRenderer;

// Loads the image if need be.
SpriteImage *sprite_image_named(lua_State *L, const char *name, Error *error);

// Call this after writing to anything that is part of a sprite's look.
void sprite_changed(SpriteRenderer *sprite);

// The corners of the sprite as it is now, in units, clockwise from the top left of its whole frame
// before any rotation. With parallax they are where the game's camera sees them. False if it shows
// nothing.
bool sprite_world_corners(lua_State *L, const SpriteRenderer *sprite, Point corners[4]);

// Takes this frame's snapshots, and queues the sprites that are in view.
void sprites_queue(lua_State *L);
// At the very end of the frame: chooses again among those snapshots if the views have changed.
void sprites_requeue(lua_State *L);

// Has the animators that use the sheet in this file take it up anew. On failure the old one stays.
bool sprite_sheets_reload(lua_State *L, const char *path, bool *found, Error *error);

void sprites_destroy(Sprites *sprites); // After the actors. Accepts NULL.
