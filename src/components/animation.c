#include "animation.h"

#include <string.h>

#include "world/callbacks.h"

// In seconds. It absorbs rounding, so that 0.1 seconds at 60 a second is 6 frames and not 7.
#define TOLERANCE 1e-7

static const char WHOLE_SHEET[] = "all";

// Its own come first, and so win over the sheet's.
static const AnimationClip *clip_at(const Animator *self, size_t index)
{
    if (index < self->clips.count) return &self->clips.items[index];
    index -= self->clips.count;
    const Sheet *sheet = self->sheet ? &self->sheet->sheet : NULL;
    return sheet && index < (size_t)sheet->clip_count ? &sheet->clips[index] : NULL;
}

static SpriteRenderer *sprite_of(const Animator *self)
{
    const Component *component = self->native.component;
    return component ? actor_native(component->actor, &SPRITE_RENDERER_TYPE) : NULL;
}

static bool has_grid(const Animator *self)
{
    return self->grid.frame_width > 0 || self->grid.frame_height > 0;
}

// A side that is not given is the image's, which suits a strip.
static SheetGrid grid_over(const Animator *self, const SpriteImage *image)
{
    SheetGrid grid = self->grid;
    if (grid.frame_width == 0) grid.frame_width = MAX(image->width - 2 * grid.margin, 1);
    if (grid.frame_height == 0) grid.frame_height = MAX(image->height - 2 * grid.margin, 1);
    return grid;
}

static int frame_count(const Animator *self)
{
    if (self->sheet) return self->sheet->sheet.frame_count;
    const SpriteRenderer *sprite = sprite_of(self);
    const SpriteImage *image = sprite ? sprite->image : NULL;
    return image ? sheet_grid_count(grid_over(self, image), image->width, image->height) : 0;
}

bool animator_find_clip(const Animator *self, const char *name, AnimationClip *clip, Error *error)
{
    const AnimationClip *each;
    for (size_t i = 0; (each = clip_at(self, i)); i++) {
        *clip = *each;
        if (strcmp(each->name, name) == 0) return true;
    }
    if (strcmp(name, WHOLE_SHEET) == 0) {
        *clip = (AnimationClip){.name = WHOLE_SHEET,
                                .count = CLAMP(frame_count(self), 1, CLIP_MOST_FRAMES)};
        return true;
    }
    Suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; (each = clip_at(self, i)); i++)
        suggestion_offer(&suggestion, each->name);
    error_set(error, "there is no clip '%.100s'", name);
    if (self->sheet) error_append(error, " in %s", self->sheet->sheet.path);
    if (self->sheet && !clip_at(self, 0))
        error_append(error, "; export it with tags, or play \"%s\"", WHOLE_SHEET);
    return error_suggest(error, &suggestion);
}

static bool check_clip(const AnimationClip *clip, int count, Error *error)
{
    return clip_highest_frame(clip) < count ||
           error_set(error, "the clip '%.100s' uses frame %d, but the sheet has %d, counted from 0",
                     clip->name, clip_highest_frame(clip), count);
}

bool animator_check_clips(const Animator *self, Error *error)
{
    for (size_t i = 0; self->sheet && i < self->clips.count; i++)
        if (!check_clip(&self->clips.items[i], frame_count(self), error)) return false;
    return true;
}

static bool check_sprite(const Animator *self, const SpriteRenderer *sprite, Error *error)
{
    if (!sprite)
        return error_set(error, "an Animator needs the built-in SpriteRenderer on its actor");
    if (self->sheet) return true;
    if (!has_grid(self))
        return error_set(error, "an Animator needs a sheet, or a frame_width and frame_height");
    return sprite->image ||
           error_set(error, "an Animator with no sheet needs its SpriteRenderer to have an image");
}

static bool show_frame(Animator *self, Error *error)
{
    SpriteRenderer *sprite = sprite_of(self);
    AnimationClip clip = {0};
    if (!check_sprite(self, sprite, error) || !animator_find_clip(self, self->clip, &clip, error) ||
        !check_clip(&clip, frame_count(self), error))
        return false;
    if (self->loop == LOOP_ALWAYS) clip.repeats = 0;
    if (self->loop == LOOP_NEVER && !clip.repeats) clip.repeats = clip_round(&clip);
    const Sheet *sheet = self->sheet ? &self->sheet->sheet : NULL;
    ClipMoment moment = clip_moment(&clip, sheet ? sheet->durations : NULL, self->time + TOLERANCE);
    self->frame = moment.frame;
    self->until = moment.until;
    self->ended = moment.ended;
    if (moment.ended) self->time = moment.until;

    if (sheet) sprite->image = self->sheet->image;
    sprite->region = sheet ? sheet->frames[moment.frame]
                           : sheet_grid_frame(grid_over(self, sprite->image), sprite->image->width,
                                              moment.frame);
    sprite->has_region = true;
    sprite_changed(sprite);
    return true;
}

void animator_show(lua_State *L, Animator *self)
{
    Error error;
    bool refreshed = !self->sheet || sprite_sheet_refresh(L, self->sheet, &error);
    self->image_version = self->sheet ? self->sheet->image->version : 0;
    if (!refreshed) script_raise(L, &error);
    if (!self->clip || show_frame(self, &error)) return;
    self->playing = false;
    self->until = INFINITY;
    script_raise(L, &error);
}

void animator_drop_callback(lua_State *L, Animator *self)
{
    if (self->on_end) luaL_unref(L, LUA_REGISTRYINDEX, self->on_end);
    self->on_end = 0;
}

// Either callback may play another clip.
static void announce_end(lua_State *L, Animator *self)
{
    Component *component = self->native.component;
    self->playing = false;
    lua_pushstring(L, self->clip);
    if (self->on_end) {
        lua_rawgeti(L, LUA_REGISTRYINDEX, self->on_end);
        animator_drop_callback(L, self);
        lua_pushvalue(L, -2);
        callbacks_call_as(L, (Caller){.component = component, .callback = "on_end"}, 1);
    }
    callbacks_broadcast(L, component->actor, "OnAnimationEnd", 1);
}

void animator_advance(lua_State *L, Animator *self)
{
    if (!self->clip) return;
    const Game *game = game_of(L);
    if (self->playing && self->counted_frame != game->frame)
        self->time += game_delta(game, self->native.component->actor) * self->speed;
    bool reloaded = self->sheet && self->sheet->image->version != self->image_version;
    if (reloaded || (!self->ended && self->time + TOLERANCE >= self->until)) animator_show(L, self);
    if (self->ended && self->playing) announce_end(L, self);
}
