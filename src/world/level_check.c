// Goes through all that building a saved level will read, with stand-ins for its actors and
// components, so that a fault shows while the live level is still whole.
#include "level.h"
#include "saved_properties.h"
#include "world/actor.h"
#include "world/hierarchy.h"

// Outlives an error, to say where the walk was.
typedef struct {
    LevelReader reader; // First, so that a visit can find the rest.
    Native *trial;      // Anchored in the registry, and not yet released.
} Check;

static const char TRIAL[] = "level trial";

static void check_record(const LevelReader *reader)
{
    lua_State *L = reader->L;
    if (level_built(reader, reader->record)) luaL_error(L, "its record occurs twice");
    level_set_built(reader, L, false);
}

static void check_actor(LevelReader *reader)
{
    lua_State *L = reader->L;
    check_record(reader);
    state_flag(L, reader->record, "persistent");
    state_flag(L, reader->record, "exempt");
    level_parent_of(reader, reader->actor_place);
    World *world = world_of(L);
    int64_t next_id = world->next_actor_id; // Nobody will see the stand-in's.
    push_gone_actor(L, state_string(L, reader->record, "name"));
    world->next_actor_id = next_id;
    level_link_record(reader);
}

static void check_component(LevelReader *reader)
{
    lua_State *L = reader->L;
    check_record(reader);
    state_string(L, reader->record, "key");
    state_flag(L, reader->record, "disabled");
    level_start_stage(reader);
    const NativeType *native = level_component_type(reader)->native;
    if (native)
        native_push_instance(L, native);
    else
        lua_newtable(L);
    level_link_record(reader);
}

// Each actor is marked with the first one from which the way up led to it.
static void check_ancestry(LevelReader *reader)
{
    lua_State *L = reader->L;
    int marks = push_new_table(L);
    for (lua_Integer first = 1; first <= reader->actor_count; first++) {
        reader->actor_place = first;
        lua_Integer place = first;
        while (place && lua_rawgeti(L, marks, place) == LUA_TNIL) {
            lua_pushinteger(L, first);
            lua_rawseti(L, marks, place);
            lua_pop(L, 1);
            place = level_parent_of(reader, place);
        }
        if (place && lua_tointeger(L, -1) == first) luaL_error(L, "its parents form a cycle");
        lua_settop(L, marks);
    }
    reader->actor_place = 0;
}

static void check_fields(LevelReader *reader)
{
    thaw_push_field(&reader->thawer, reader->record, "fields");
}

static void release_trial(Check *check)
{
    if (check->trial && check->trial->type->release) check->trial->type->release(check->trial);
    check->trial = NULL;
}

static void check_contents(LevelReader *reader)
{
    lua_State *L = reader->L;
    check_fields(reader);
    int properties = thaw_push_field(&reader->thawer, reader->record, "properties");
    int state = thaw_push_field(&reader->thawer, reader->record, "state");
    const NativeType *type = level_component_type(reader)->native;
    if (!type) return;

    Check *check = (Check *)reader;
    Native *trial = native_push_instance(L, type);
    lua_setfield(L, LUA_REGISTRYINDEX, TRIAL);
    check->trial = trial;
    Error error;
    if (!properties_take_saved(L, trial, properties, &error)) script_raise(L, &error);
    if (type->restore) type->restore(L, trial, state);
    release_trial(check);
}

static void check_header(lua_State *L, int level)
{
    if (!lua_istable(L, level) || !state_has(L, level, "level_format"))
        luaL_error(L, "it was not written by Scene.Save");
    lua_Integer version = state_integer(L, level, "level_format", 1, LUA_MAXINTEGER);
    if (version > LEVEL_VERSION)
        luaL_error(L, "it is from a newer engine: it has level format %I, and this one reads %d",
                   version, LEVEL_VERSION);
    state_string(L, level, "scene");
    state_integer(L, level, "added_keys", 0, (lua_Integer)1 << 46); // Keys have room for 14 digits.
}

// The persistent actors stay, and what is under them. All are taken to be others than the saved.
static void check_count(const LevelReader *reader)
{
    const Game *game = game_of(reader->L);
    lua_Integer count = reader->actor_count;
    for (const Link *link = game->world.actor_order.first; link; link = link->next) {
        const Actor *root = LIST_ITEM(link, Actor, in_world);
        for (const Actor *actor = root->persistent ? root : NULL; actor;
             actor = hierarchy_next(root, actor, actor == root || !actor->persistent))
            count += actor == root || !actor->persistent;
    }
    if (count > game->limits->actors)
        luaL_error(reader->L, "too many actors (the limit is %d)" LIMIT_ADVICE(actors),
                   game->limits->actors);
}

// Arguments: the Check, and the level.
static int run_check(lua_State *L)
{
    LevelReader *reader = lua_touserdata(L, 1);
    check_header(L, 2);
    *reader = level_reader_push(L, 2);
    reader->thawer.checking = true;
    check_count(reader);
    level_each_actor(reader, check_actor);
    level_each_component(reader, check_component);
    check_ancestry(reader);
    level_each_actor(reader, check_fields);
    level_each_component(reader, check_contents);
    surroundings_restore(L, thaw_push_field(&reader->thawer, 2, "surroundings"), false);
    return 0;
}

// Pushes `holder[list][place]` or nil, and appends how to know it.
static void describe_record(lua_State *L, int holder, const char *list, lua_Integer place,
                            const char *label, Error *error)
{
    if (lua_istable(L, holder) && lua_getfield(L, holder, list) == LUA_TTABLE)
        lua_rawgeti(L, -1, place);
    else
        lua_pushnil(L);
    bool is_table = lua_istable(L, -1);
    if (is_table && lua_getfield(L, -1, label) == LUA_TSTRING)
        error_append(error, "'%.60s'", lua_tostring(L, -1));
    else
        error_append(error, "number " LUA_INTEGER_FMT, place);
    lua_pop(L, is_table);
}

bool level_check(lua_State *L, int level, Error *error)
{
    int top = lua_gettop(L);
    Check check = {0};
    lua_pushcfunction(L, run_check);
    lua_pushlightuserdata(L, &check);
    lua_pushvalue(L, level);
    if (lua_pcall(L, 2, 0, 0) == LUA_OK) return true;
    release_trial(&check);

    const LevelReader *at = &check.reader;
    error_set(error, "%s", at->actor_place ? "actor " : "");
    if (at->actor_place) describe_record(L, level, "actors", at->actor_place, "name", error);
    if (at->component_place) {
        error_append(error, ", component ");
        describe_record(L, lua_gettop(L), "components", at->component_place, "key", error);
    }
    error_append(error, "%s%s", at->actor_place ? ": " : "", arg_string(L, top + 1));
    lua_settop(L, top);
    return false;
}
