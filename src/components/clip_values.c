#include "clip_values.h"

#include <string.h>

#include "base/number_text.h"
#include "script/fields.h"
#include "script/options.h"
#include "world/game.h"

#define SHORTEST_SECONDS 0.001
#define LONGEST_SECONDS 3600.0

static const char *const FIELDS[] = {"frames",    "from", "to",      "fps", "durations",
                                     "direction", "loop", "repeats", NULL};

static void free_clip(AnimationClip *clip)
{
    free(clip->frames);
    free(clip->durations);
}

void clip_list_free(ClipList *clips)
{
    for (size_t i = 0; i < clips->count; i++)
        free_clip(&clips->items[i]);
    ARRAY_FREE(*clips);
}

// A clip's table, with its fields laid out on the stack. Reading them then needs no Lua memory, so
// nothing can be raised while the clip owns a list.
enum { FRAMES, FROM, TO, FPS, DURATIONS, DIRECTION, LOOP, REPEATS, FIELD_COUNT };

static bool read_number(lua_State *L, int index, const char *what, double low, double high,
                        double *value, Error *error)
{
    int is_number;
    *value = lua_tonumberx(L, index, &is_number);
    return (is_number && *value >= low && *value <= high) ||
           error_set(error, "%s must be a number from %s to %s", what, NUMBER_TEXT(low),
                     NUMBER_TEXT(high));
}

static bool read_whole(lua_State *L, int index, const char *what, int low, int high, int *value,
                       Error *error)
{
    double number;
    if (!read_number(L, index, what, low, high, &number, error) || number != floor(number))
        return error_set(error, "%s must be a whole number from %d to %d", what, low, high);
    *value = (int)number;
    return true;
}

static bool read_frames(lua_State *L, int base, AnimationClip *clip, Error *error)
{
    const int highest = CLIP_MOST_FRAMES - 1;
    bool has_run = !lua_isnil(L, base + FROM) || !lua_isnil(L, base + TO);
    if (has_run == !lua_isnil(L, base + FRAMES))
        return error_set(error, "it needs either 'frames', or 'from' and 'to'");
    if (has_run) {
        int last = 0;
        bool ok = read_whole(L, base + FROM, "'from'", 0, highest, &clip->first, error) &&
                  read_whole(L, base + TO, "'to'", clip->first, highest, &last, error);
        clip->count = last - clip->first + 1;
        return ok;
    }
    size_t count = lua_istable(L, base + FRAMES) ? lua_rawlen(L, base + FRAMES) : 0;
    if (count < 1 || count > CLIP_MOST_FRAMES)
        return error_set(error, "'frames' must be a list of 1 to %d frame numbers",
                         CLIP_MOST_FRAMES);
    clip->count = (int)count;
    clip->frames = mem_alloc(count * sizeof *clip->frames);
    for (int i = 0; i < clip->count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, base + FRAMES, i + 1);
        if (!read_whole(L, -1, "each of 'frames'", 0, highest, &clip->frames[i], error))
            return false;
    }
    return true;
}

static bool read_timing(lua_State *L, int base, AnimationClip *clip, Error *error)
{
    if (lua_isnil(L, base + DURATIONS))
        return lua_isnil(L, base + FPS) || read_number(L, base + FPS, "'fps'", 1 / LONGEST_SECONDS,
                                                       1 / SHORTEST_SECONDS, &clip->fps, error);
    if (!lua_isnil(L, base + FPS)) return error_set(error, "it has both 'fps' and 'durations'");
    if (!lua_istable(L, base + DURATIONS) || lua_rawlen(L, base + DURATIONS) != (size_t)clip->count)
        return error_set(error, "'durations' must list the seconds of each of its %d frames",
                         clip->count);
    clip->durations = mem_alloc((size_t)clip->count * sizeof *clip->durations);
    for (int i = 0; i < clip->count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, base + DURATIONS, i + 1);
        if (!read_number(L, -1, "each of 'durations'", SHORTEST_SECONDS, LONGEST_SECONDS,
                         &clip->durations[i], error))
            return false;
    }
    return true;
}

static bool read_direction(lua_State *L, int index, AnimationClip *clip, Error *error)
{
    if (lua_isnil(L, index)) return true;
    for (int i = 0; lua_type(L, index) == LUA_TSTRING && CLIP_DIRECTIONS[i]; i++) {
        clip->direction = (ClipDirection)i;
        if (string_equal_folded(lua_tostring(L, index), CLIP_DIRECTIONS[i])) return true;
    }
    return error_set(error, "'direction' must be \"forward\", \"reverse\", \"pingpong\" or "
                            "\"pingpong_reverse\"");
}

static bool read_repeats(lua_State *L, int base, AnimationClip *clip, Error *error)
{
    if (lua_isnil(L, base + LOOP))
        return lua_isnil(L, base + REPEATS) || read_whole(L, base + REPEATS, "'repeats'", 1,
                                                          CLIP_MOST_REPEATS, &clip->repeats, error);
    if (!lua_isnil(L, base + REPEATS)) return error_set(error, "it has both 'loop' and 'repeats'");
    if (!lua_isboolean(L, base + LOOP)) return error_set(error, "'loop' must be true or false");
    clip->repeats = lua_toboolean(L, base + LOOP) ? 0 : clip_round(clip);
    return true;
}

// `names` is where the fields' names lie on the stack.
static bool read_one(lua_State *L, int names, int index, AnimationClip *clip, Error *error)
{
    int base = lua_gettop(L) + 1;
    bool ok = lua_istable(L, index) ||
              error_set(error, "it must be a table, not a %s", luaL_typename(L, index));
    for (int field = 0; ok && field < FIELD_COUNT; field++) {
        lua_pushvalue(L, names + field);
        lua_rawget(L, index);
    }
    ok = ok && options_read(L, index, option_is_listed, FIELDS, error) &&
         read_frames(L, base, clip, error) && read_timing(L, base, clip, error) &&
         read_direction(L, base + DIRECTION, clip, error) && read_repeats(L, base, clip, error);
    lua_settop(L, base - 1);
    if (ok) return true;
    free_clip(clip);
    return error_set(error, "has a fault in '%.100s': %s", clip->name, error->message);
}

static int push_names(lua_State *L)
{
    luaL_checkstack(L, 2 * FIELD_COUNT + 6, "clip");
    for (int field = 0; field < FIELD_COUNT; field++)
        lua_pushstring(L, FIELDS[field]);
    return lua_gettop(L) - FIELD_COUNT + 1;
}

bool read_clip(lua_State *L, const char *name, int index, ClipList *clips, Error *error)
{
    int names = push_names(L);
    AnimationClip clip = {.name = world_key(world_of(L), name)};
    bool ok = read_one(L, names, index, &clip, error);
    lua_settop(L, names - 1);
    if (!ok) return false;
    for (size_t i = 0; i < clips->count; i++) {
        if (clips->items[i].name != clip.name) continue;
        free_clip(&clips->items[i]);
        clips->items[i] = clip;
        return true;
    }
    ARRAY_PUSH(*clips, clip);
    return true;
}

static int compare_clips(const void *a, const void *b)
{
    return strcmp(((const AnimationClip *)a)->name, ((const AnimationClip *)b)->name);
}

// Every clip is read, so that of several faults the same one is reported in every run.
bool read_clips(lua_State *L, int index, ClipList *clips, Error *error)
{
    if (!lua_isnil(L, index) && !lua_istable(L, index))
        return error_set(error, "must be a table of clips by name, not a %s",
                         luaL_typename(L, index));
    int names = push_names(L);
    ClipList read = {0};
    const char *faulty = NULL;
    for (lua_pushnil(L); lua_istable(L, index) && lua_next(L, index); lua_pop(L, 1)) {
        bool named = lua_type(L, -2) == LUA_TSTRING;
        AnimationClip clip = {.name = named ? world_key(world_of(L), lua_tostring(L, -2)) : ""};
        Error fault;
        if (!named) error_set(&fault, "must be a table of clips by name, not a list");
        if (named && read_one(L, names, lua_gettop(L), &clip, &fault)) {
            ARRAY_PUSH(read, clip);
        } else if (!faulty || strcmp(clip.name, faulty) < 0) {
            faulty = clip.name;
            *error = fault;
        }
    }
    lua_settop(L, names - 1);
    ARRAY_SORT(read, compare_clips); // The order of a table's keys differs from run to run.
    clip_list_free(faulty ? &read : clips);
    if (!faulty) *clips = read;
    return !faulty;
}

static void push_clip(lua_State *L, const AnimationClip *clip)
{
    lua_newtable(L);
    if (clip->frames) {
        lua_createtable(L, clip->count, 0);
        for (int i = 0; i < clip->count; i++) {
            lua_pushinteger(L, clip->frames[i]);
            lua_rawseti(L, -2, i + 1);
        }
        lua_setfield(L, -2, FIELDS[FRAMES]);
    } else {
        put_integer(L, FIELDS[FROM], clip->first);
        put_integer(L, FIELDS[TO], clip->first + clip->count - 1);
    }
    if (clip->durations) {
        lua_createtable(L, clip->count, 0);
        for (int i = 0; i < clip->count; i++) {
            lua_pushnumber(L, clip->durations[i]);
            lua_rawseti(L, -2, i + 1);
        }
        lua_setfield(L, -2, FIELDS[DURATIONS]);
    }
    if (clip->repeats) put_integer(L, FIELDS[REPEATS], clip->repeats);
    if (clip->fps > 0) {
        lua_pushnumber(L, clip->fps);
        lua_setfield(L, -2, FIELDS[FPS]);
    }
    lua_pushstring(L, CLIP_DIRECTIONS[clip->direction]);
    lua_setfield(L, -2, FIELDS[DIRECTION]);
}

void push_clips(lua_State *L, const ClipList *clips)
{
    lua_newtable(L);
    for (size_t i = 0; i < clips->count; i++) {
        push_clip(L, &clips->items[i]);
        lua_setfield(L, -2, clips->items[i].name);
    }
}
