// The Animator component as scripts and scenes see it. animation.c plays the clips.
#include <string.h>

#include "animation.h"
#include "property_parts.h"
#include "script/values.h"

#define LARGEST_SPEED 1000
#define LONGEST_TIME 1e9

static Animator *self_of(Native *native)
{
    return (Animator *)native;
}

static const Animator *const_self_of(const Native *native)
{
    return (const Animator *)native;
}

// Has the frame worked out again in the next update, by when related changes have been made too.
static void outdate(lua_State *L, Native *native)
{
    (void)L;
    self_of(native)->until = -1;
    self_of(native)->ended = false;
}

// Until it starts, the actor may still be missing its SpriteRenderer; and until a saved level
// is whole, that may be missing its canvas.
static void show_if_started(lua_State *L, Native *native)
{
    if (world_of(L)->scene_stage == SCENE_RESTORING) return;
    if (native->component->started && !native->component->doomed) animator_show(L, self_of(native));
}

static void show_from_now(lua_State *L, Native *native)
{
    outdate(L, native);
    self_of(native)->counted_frame = game_of(L)->frame;
    show_if_started(L, native);
}

static void switch_clip(lua_State *L, Animator *self, const char *clip)
{
    animator_drop_callback(L, self);
    self->clip = clip;
    self->time = 0;
    self->playing = clip != NULL;
}

static void get_sheet(lua_State *L, const Native *native)
{
    const LoadedSheet *sheet = const_self_of(native)->sheet;
    lua_pushstring(L, sheet ? sheet->name : "");
}

static bool set_sheet(lua_State *L, Native *native, int value, Error *error)
{
    const char *name = read_text(L, value, "a name", error);
    if (!name) return false;
    LoadedSheet *sheet = *name ? sprite_sheet_named(L, name, error) : NULL;
    if (*name && !sheet) return blame_file(error);
    self_of(native)->sheet = sheet;
    return true;
}

static void get_clips(lua_State *L, const Native *native)
{
    push_clips(L, &const_self_of(native)->clips);
}

static bool set_clips(lua_State *L, Native *native, int value, Error *error)
{
    return read_clips(L, value, &self_of(native)->clips, error);
}

static void get_clip(lua_State *L, const Native *native)
{
    lua_pushstring(L, const_self_of(native)->clip ? const_self_of(native)->clip : "");
}

// A file's properties come in any order, so there the name is checked once all have been read.
static bool set_clip(lua_State *L, Native *native, int value, Error *error)
{
    Animator *self = self_of(native);
    const char *name = read_text(L, value, "a name", error);
    if (!name) return false;
    if (native->component && *name && !animator_find_clip(self, name, &(AnimationClip){0}, error))
        return error_set(error, "cannot be played: %s", error->message);
    name = *name ? world_key(world_of(L), name) : NULL;
    if (native->component && name != self->clip) {
        switch_clip(L, self, name);
        outdate(L, native);
        self->counted_frame = game_of(L)->frame;
    }
    self->clip = name;
    return true;
}

static void clip_changed(lua_State *L, Native *native)
{
    if (self_of(native)->until < 0) show_if_started(L, native);
}

static void get_loop(lua_State *L, const Native *native)
{
    if (const_self_of(native)->loop == LOOP_AS_CLIP)
        lua_pushnil(L);
    else
        lua_pushboolean(L, const_self_of(native)->loop == LOOP_ALWAYS);
}

static bool set_loop(lua_State *L, Native *native, int value, Error *error)
{
    if (!lua_isnil(L, value) && !lua_isboolean(L, value))
        return error_set(error, "must be true or false, not a %s", luaL_typename(L, value));
    self_of(native)->loop = lua_isnil(L, value)       ? LOOP_AS_CLIP
                            : lua_toboolean(L, value) ? LOOP_ALWAYS
                                                      : LOOP_NEVER;
    return true;
}

// Methods

static Animator *arg_animator(lua_State *L)
{
    script_forbid_in_finalizer(L);
    return arg_native(L, 1, &ANIMATOR_TYPE);
}

static bool is_alive(const Animator *self)
{
    return self->native.component && !self->native.component->doomed;
}

// animator:Play(name, [on_end])
static int play_clip(lua_State *L, bool restart)
{
    Animator *self = arg_animator(L);
    const char *name = luaL_checkstring(L, 2);
    lua_settop(L, 3);
    if (!lua_isnil(L, 3)) luaL_checktype(L, 3, LUA_TFUNCTION);
    if (!is_alive(self)) return 0;
    Error error;
    if (!animator_find_clip(self, name, &(AnimationClip){0}, &error)) script_raise(L, &error);
    int on_end = lua_isnil(L, 3) ? 0 : luaL_ref(L, LUA_REGISTRYINDEX);

    name = world_key(world_of(L), name);
    restart |= name != self->clip || self->ended;
    if (restart) switch_clip(L, self, name);
    if (on_end) {
        animator_drop_callback(L, self);
        self->on_end = on_end;
    }
    self->playing = true;
    if (restart) show_from_now(L, &self->native);
    return 0;
}

static int play(lua_State *L)
{
    return play_clip(L, false);
}

static int restart(lua_State *L)
{
    return play_clip(L, true);
}

static int stop(lua_State *L)
{
    arg_animator(L)->playing = false;
    return 0;
}

static int add_clip(lua_State *L)
{
    Animator *self = arg_animator(L);
    const char *name = luaL_checkstring(L, 2);
    luaL_checktype(L, 3, LUA_TTABLE);
    Error error;
    if (!is_alive(self)) return 0;
    if (!read_clip(L, name, 3, &self->clips, &error))
        return luaL_error(L, "Animator.clips %s", error.message);
    if (self->clip && strcmp(self->clip, name) == 0) outdate(L, &self->native);
    return 0;
}

static int has_clip(lua_State *L)
{
    const Animator *self = arg_native(L, 1, &ANIMATOR_TYPE);
    Error ignored;
    lua_pushboolean(
        L, animator_find_clip(self, luaL_checkstring(L, 2), &(AnimationClip){0}, &ignored));
    return 1;
}

static int get_frame(lua_State *L)
{
    lua_pushinteger(L, ((const Animator *)arg_native(L, 1, &ANIMATOR_TYPE))->frame);
    return 1;
}

// Hooks

static void late_update(lua_State *L, Native *native)
{
    animator_advance(L, self_of(native));
}

static void restored(lua_State *L, Native *native)
{
    if (native->component->started) animator_show(L, self_of(native));
}

static void destroy(lua_State *L, Native *native)
{
    animator_drop_callback(L, self_of(native));
}

static void release(Native *native)
{
    clip_list_free(&self_of(native)->clips);
}

// With neither a sheet nor clips it may be a template, whose users bring those.
static const char *find_conflict(lua_State *L, Native *native, Error *error)
{
    (void)L;
    const Animator *self = self_of(native);
    const char *property = NULL;
    if (!animator_check_clips(self, error))
        property = "clips";
    else if (self->clip && (self->sheet || self->clips.count) &&
             !animator_find_clip(self, self->clip, &(AnimationClip){0}, error))
        property = "clip";
    if (property) error_set(error, "Animator.%s: %s", property, error->message);
    return property;
}

#define FIELD(field) .offset = offsetof(Animator, field)
#define PIXELS(field) PROPERTY_INT, FIELD(grid.field), .high = LIMIT_IMAGE_SIDE, .changed = outdate

static const Property PROPERTIES[] = {
    {"sheet", CUSTOM(sheet), .changed = outdate},
    {"frame_width", PIXELS(frame_width)},
    {"frame_height", PIXELS(frame_height)},
    {"margin", PIXELS(margin)},
    {"spacing", PIXELS(spacing)},
    {"clips", CUSTOM(clips), .changed = outdate},
    {"clip", CUSTOM(clip), .changed = clip_changed},
    {"loop", CUSTOM(loop), .changed = outdate},
    {"speed", PROPERTY_DOUBLE, FIELD(speed), .initial = 1, .high = LARGEST_SPEED},
    {"time", PROPERTY_DOUBLE, FIELD(time), .high = LONGEST_TIME, .changed = show_from_now},
    {"playing", PROPERTY_BOOL, FIELD(playing), .initial = true},
    {0},
};

static const luaL_Reg METHODS[] = {
    {"Play", play},
    {"Restart", restart},
    {"Stop", stop},
    {"AddClip", add_clip},
    {"HasClip", has_clip},
    {"GetFrame", get_frame},
    {0},
};

const NativeType ANIMATOR_TYPE = {
    .name = "Animator",
    .size = sizeof(Animator),
    .properties = PROPERTIES,
    .methods = METHODS,
    .start = show_from_now,
    .late_update = late_update,
    .destroy = destroy,
    .find_conflict = find_conflict,
    .release = release,
    .restored = restored,
};
