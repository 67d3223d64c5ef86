// What the files of components/sprites.h share.
#pragma once

#include "anchor.h"
#include "components/sprites.h"
#include "world/game.h"

// What a camera sees, from one update to the next if it is drawn in between. With a parallax of p,
// that is `low` to `high` moved by p times the eye.
typedef struct {
    Point low, high;
    Point eye, former_eye;
} SpriteWindow;

typedef ARRAY(SpriteRenderer *) SpriteList;
typedef ARRAY(SpriteWindow) SpriteWindows;

// Zeroed, it is empty.
typedef struct {
    ARRAY(struct SpriteGroup *) groups;
    Map groups_by_kind;
} SpriteIndex;

struct Sprites {
    SpriteIndex index;
    List changed, polled;
    Map images;              // SpriteImage by name.
    uint32_t image_revision; // Of the image cache, when those were last compared with it.
    Map sheets;              // LoadedSheet by name.

    uint64_t pass;         // Counts the times that sprites have been queued.
    SpriteWindows windows; // Those of the last pass.
    size_t first, count;   // Its requests in the scene layer.

    // Scratch.
    SpriteWindows new_windows;
    SpriteList found, in_order;
    SortKeys order, sort_scratch;
    ARRAY(DrawRequest) later_requests;
};

NEVER_NULL Sprites *sprites_of(lua_State *L);
void sprites_attach(lua_State *L, SpriteRenderer *sprite);
void sprites_detach(SpriteRenderer *sprite);
// Brings every snapshot up to date.
void sprites_take_snapshots(lua_State *L, Sprites *sprites);
// Prints an error as the sprite's own.
void sprite_report(lua_State *L, const SpriteRenderer *sprite, const Error *error);

// sprite_images.c

// The image itself, which is loaded again if it was unloaded.
const Image *sprite_image_load(lua_State *L, SpriteImage *image, Error *error);
// For a canvas that may not exist yet. It is taken to have `size` until it does.
SpriteImage *sprite_image_expected(lua_State *L, const char *name, Size size);
// Notices the images that have been reloaded.
void sprite_images_review(lua_State *L, Sprites *sprites);
void sprite_images_free(Sprites *sprites);

// A sheet file, kept for the whole run.
typedef struct {
    const char *name;
    Sheet sheet;
    SpriteImage *image;
    uint32_t image_version; // That it was read for.
} LoadedSheet;

LoadedSheet *sprite_sheet_named(lua_State *L, const char *name, Error *error);
// Reads the file again if its image has been reloaded. On failure the old sheet stays.
bool sprite_sheet_refresh(lua_State *L, LoadedSheet *sheet, Error *error);

// sprite_look.c

bool sprite_check_region(const SpriteRenderer *sprite, Error *error);
SpriteLook sprite_look(const SpriteRenderer *sprite, const Anchor *anchor);
// The upright box around all that the look may cover once it is rounded to pixels.
void sprite_look_box(const SpriteLook *look, double pixels_per_unit, Point *centre, Point *reach);

// sprite_index.c

// By its `reach` and its look's parallax.
void sprite_index_place(SpriteIndex *index, SpriteRenderer *sprite, Point centre);
void sprite_index_remove(SpriteRenderer *sprite); // Accepts one that is not in it.
// Appends those that touch the window and have not yet been seen in this pass, in no useful order.
void sprite_index_search(SpriteIndex *index, const SpriteWindow *window, uint64_t pass,
                         SpriteList *found);
void sprite_index_free(SpriteIndex *index);
