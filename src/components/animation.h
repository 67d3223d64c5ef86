// An Animator's state, and playing its clip on the actor's SpriteRenderer.
#pragma once

#include "clip_values.h"
#include "sprite_parts.h"

typedef enum { LOOP_AS_CLIP, LOOP_ALWAYS, LOOP_NEVER } AnimatorLoop;

typedef struct {
    Native native;
    LoadedSheet *sheet; // Or else the grid is laid over the sprite's own image.
    SheetGrid grid;
    ClipList clips;

    const char *clip; // From world_key. NULL for none.
    AnimatorLoop loop;
    bool playing;
    double speed, time; // Seconds of the clip.
    int on_end;         // Registry reference to the function for this playing of the clip, or 0.

    int64_t counted_frame; // The last frame of the game that has been added to the time.
    int frame;             // Of the sheet.
    double until;          // The time up to which that frame is right.
    uint32_t image_version;
    bool ended; // The clip's end is being shown.
} Animator;

// Fails with a suggestion. The result is good until a clip is added or the sheet is read again.
bool animator_find_clip(const Animator *self, const char *name, AnimationClip *clip, Error *error);
// Whether every clip keeps within the sheet's frames, if there is a sheet.
bool animator_check_clips(const Animator *self, Error *error);

// Shows the frame for the present time. On failure it stops playing and raises the error.
void animator_show(lua_State *L, Animator *self);
// Moves on by one frame of the game, and calls the end callbacks.
void animator_advance(lua_State *L, Animator *self);
void animator_drop_callback(lua_State *L, Animator *self);
