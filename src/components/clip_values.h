// The clips that a scene or script gives an Animator, between Lua and C. None of this runs a
// script.
#pragma once

#include "assets/clip.h"
#include "script/script.h"

// Owns the clips' lists. Their names come from world_key.
typedef ARRAY(AnimationClip) ClipList;

void clip_list_free(ClipList *clips);

// Both take absolute stack indices, and on failure leave `clips` alone and name the clip and field.
// One clip, which replaces any of its name.
bool read_clip(lua_State *L, const char *name, int index, ClipList *clips, Error *error);
// A table of clips by name, or nil, which replaces them all.
bool read_clips(lua_State *L, int index, ClipList *clips, Error *error);

// In a form that read_clips takes.
void push_clips(lua_State *L, const ClipList *clips);
