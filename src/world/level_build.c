// Builds a saved level.
//
// Subscriptions, timers and closures cannot be saved, so a component with no OnRestore gets OnStart
// again to make them. It runs on the saved state; then what it created is discarded, and the saved
// state is put back over whatever it wrote.
#include "level.h"
#include "roster.h"
#include "saved_properties.h"
#include "script/key_order.h"
#include "world/actor.h"
#include "world/callbacks.h"
#include "world/hierarchy.h"
#include "world/removal.h"
#include "world/scheduler.h"

static const char ON_RESTORE[] = "OnRestore";

// Creating

static void create_actor(LevelReader *reader)
{
    lua_State *L = reader->L;
    Actor *actor = level_built(reader, reader->record);
    if (!actor) {
        ActorName *name = world_name(world_of(L), state_string(L, reader->record, "name"));
        actor = actor_create(L, &(ActorBlueprint){.name = name});
        level_set_built(reader, actor, false);
    }
    push_actor(L, actor);
    level_link_record(reader);
}

static void create_component(LevelReader *reader)
{
    lua_State *L = reader->L;
    Component *component = level_built(reader, reader->record);
    if (!component) {
        const ComponentBlueprint blueprint = {
            .key = state_string(L, reader->record, "key"),
            .type = level_component_type(reader),
            .saved_properties = thaw_push_field(&reader->thawer, reader->record, "properties")};
        component =
            actor_add_saved_component(L, level_built(reader, reader->actor_record), &blueprint);
        level_set_built(reader, component, false);
    }
    push_component(L, component);
    level_link_record(reader);
}

// Giving the saved state. Scripts may have run since the creation, and destroyed anything.

static Actor *saved_parent(const LevelReader *reader)
{
    return level_actor_at(reader, level_parent_of(reader, reader->actor_place));
}

// Comes first for all, so that no old parent can close a cycle.
static void leave_other_parent(LevelReader *reader)
{
    Actor *actor = level_built(reader, reader->record);
    if (!actor->destroyed && actor->parent && actor->parent != saved_parent(reader))
        hierarchy_set_parent(world_of(reader->L), actor, NULL, false);
}

static void join_parent(LevelReader *reader)
{
    Actor *actor = level_built(reader, reader->record), *parent = saved_parent(reader);
    if (parent && !actor->parent && !actor->destroyed && !parent->destroyed)
        hierarchy_set_parent(world_of(reader->L), actor, parent, false);
}

static void restore_actor(LevelReader *reader)
{
    lua_State *L = reader->L;
    Actor *actor = level_built(reader, reader->record);
    actor->persistent = state_flag(L, reader->record, "persistent");
    actor->exempt = state_flag(L, reader->record, "exempt");
    scheduler_change_clocks(world_of(L), actor);

    int frozen = state_push_table(L, reader->record, "fields");
    push_actor(L, actor);
    if (state_has(L, reader->record, "fields")) { // Any write gives it a table for them.
        lua_pushnil(L);
        lua_setfield(L, frozen + 1, "");
    }
    if (push_actor_fields(L, frozen + 1)) thaw_into(&reader->thawer, frozen, frozen + 2);
}

// Pops a value into a field that has none.
static void supply_field(lua_State *L, int fields, const char *name)
{
    lua_pushstring(L, name);
    if (!state_has(L, fields, name)) set_entry(L, fields, lua_gettop(L), lua_gettop(L) - 1);
    lua_pop(L, 2);
}

// Pops the saved metatable, or nil, and enrols the instance for the callbacks that it now has.
static void finish_script(lua_State *L, Component *component, int instance)
{
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        lua_rawgeti(L, LUA_REGISTRYINDEX, component->type->metatable);
    } else {
        component->ticks = ALL_TICKS;
    }
    lua_setmetatable(L, instance);
    for (int tick = 0; tick < TICK_COUNT; tick++)
        if (state_has(L, instance, TICK_NAMES[tick])) component->ticks |= (TickSet)(1 << tick);
    roster_enrol(world_of(L), component);
}

// For a save from before the end of OnStart: the fields that it has set since then stay.
static void thaw_over(LevelReader *reader, int frozen, int fields)
{
    lua_State *L = reader->L;
    int earlier = push_new_table(L);
    for (lua_pushnil(L); lua_next(L, fields); lua_pop(L, 1))
        set_entry(L, earlier, earlier + 1, earlier + 2);
    thaw_into(&reader->thawer, frozen, fields);
    int key = lua_gettop(L) + 1;
    for (lua_pushnil(L); lua_next(L, earlier); lua_settop(L, key))
        if (push_entry(L, fields, key) == LUA_TNIL) set_entry(L, fields, key, key + 1);
}

// Whether its repeated OnStart failed and left it disabled, as the watchdog does.
static bool was_stopped(const LevelReader *reader, const Component *component, int fields)
{
    if (component->type->native || component->start_stage != START_UNDER_WAY ||
        level_is_kept(reader, reader->record))
        return false;
    push_field_raw(reader->L, fields, "enabled");
    bool enabled = lua_toboolean(reader->L, -1);
    lua_settop(reader->L, fields);
    return !enabled;
}

static void restore_fields(LevelReader *reader)
{
    lua_State *L = reader->L;
    Component *component = level_built(reader, reader->record);
    if (component->doomed) return;
    int frozen = state_push_table(L, reader->record, "fields");
    push_component(L, component);
    if (component->type->native) lua_getiuservalue(L, -1, NATIVE_FIELDS);
    int fields = lua_gettop(L);
    bool stopped = was_stopped(reader, component, fields);
    StartStage stage = level_start_stage(reader);
    if (component->started && (stage == START_DUE || stage == START_UNDER_WAY))
        thaw_over(reader, frozen, fields);
    else
        thaw_into(&reader->thawer, frozen, fields);
    if (!component->type->native) finish_script(L, component, fields);

    push_actor(L, component->actor);
    supply_field(L, fields, "actor");
    lua_pushstring(L, component->key);
    supply_field(L, fields, "key");
    lua_pushstring(L, component->type->defines_type ? NULL : component->type->name);
    supply_field(L, fields, "type");
    component_set_enabled(L, component, !stopped && !state_flag(L, reader->record, "disabled"));
}

static void restore_actors_and_fields(LevelReader *reader)
{
    thawer_start_round(&reader->thawer);
    level_each_actor(reader, leave_other_parent);
    level_each_actor(reader, join_parent);
    level_each_actor(reader, restore_actor);
    level_each_component(reader, restore_fields);
}

// Arguments: the instance, its properties and its state.
static int apply_to_native(lua_State *L)
{
    Native *native = lua_touserdata(L, 1);
    properties_match_saved(L, native, 2);
    if (native->type->restore) native->type->restore(L, native, 3);
    return 0;
}

static void restore_native(LevelReader *reader)
{
    lua_State *L = reader->L;
    Component *component = level_built(reader, reader->record);
    if (!component->type->native || component->doomed) return;
    lua_pushcfunction(L, apply_to_native);
    push_component(L, component);
    thaw_push_field(&reader->thawer, reader->record, "properties");
    thaw_push_field(&reader->thawer, reader->record, "state");
    callbacks_call_as(L, (Caller){.component = component, .callback = ON_RESTORE}, 3);
}

// Arguments: the instance.
static int call_restored_hook(lua_State *L)
{
    Native *native = lua_touserdata(L, 1);
    native->type->restored(L, native);
    return 0;
}

static void finish_native(LevelReader *reader)
{
    lua_State *L = reader->L;
    Component *component = level_built(reader, reader->record);
    if (!component->type->native || !component->type->native->restored || component->doomed) return;
    lua_pushcfunction(L, call_restored_hook);
    push_component(L, component);
    callbacks_call_as(L, (Caller){.component = component, .callback = ON_RESTORE}, 1);
}

// Starting

// Puts it on the `starting` list if it is to have OnStart again.
static void line_up(LevelReader *reader)
{
    lua_State *L = reader->L;
    Component *component = level_built(reader, reader->record);
    StartStage stage = level_start_stage(reader);
    if (stage == START_DUE || level_is_kept(reader, reader->record)) return;
    push_component(L, component);
    bool restores_itself =
        !component->type->native && push_field_raw(L, -1, ON_RESTORE) > LUA_TBOOLEAN;
    component->started = true;
    if (stage == START_SKIPPED || (stage == START_DONE && restores_itself)) {
        component->start_stage = (uint8_t)stage;
        roster_enrol(world_of(L), component);
    } else {
        component_set_enabled(L, component, true);
        ARRAY_PUSH(world_of(L)->starting, component);
    }
}

// Only those that had yet to start in the saved level go on waiting.
static void line_up_all(LevelReader *reader)
{
    World *world = world_of(reader->L);
    for (size_t i = 0; i < world->starting.count; i++) // Those of survivors.
        ARRAY_PUSH(world->waiting, world->starting.items[i]);
    world->starting.count = 0;
    level_each_component(reader, line_up);
    size_t kept = 0;
    for (size_t i = 0; i < world->waiting.count; i++)
        if (!world->waiting.items[i]->started)
            world->waiting.items[kept++] = world->waiting.items[i];
    world->waiting.count = kept;
}

// The save has these already, if they lasted. They never start, so they get no OnDestroy either.
static void discard_new(lua_State *L, size_t first_waiting, int64_t first_id)
{
    World *world = world_of(L);
    for (size_t i = first_waiting; i < world->waiting.count; i++) {
        Component *component = world->waiting.items[i];
        if (component->actor->id < first_id) component_remove(L, component);
        if (component->type->native) continue;
        push_component(L, component);
        lua_pushliteral(L, "OnDestroy");
        lua_pushboolean(L, false);
        lua_rawset(L, -3);
        lua_pop(L, 1);
    }
    for (Link *link = world->actor_order.last; link; link = link->previous) {
        Actor *actor = LIST_ITEM(link, Actor, in_world);
        if (actor->id < first_id) break;
        actor_destroy(L, actor);
    }
}

// Arguments: the instance.
static int call_on_restore(lua_State *L)
{
    if (lua_getfield(L, 1, ON_RESTORE) <= LUA_TBOOLEAN) return 0;
    lua_insert(L, 1);
    lua_call(L, 1, 0);
    return 0;
}

static void announce(LevelReader *reader)
{
    lua_State *L = reader->L;
    Component *component = level_built(reader, reader->record);
    if (component->doomed || component->type->native || level_is_kept(reader, reader->record) ||
        level_start_stage(reader) != START_DONE)
        return;
    lua_pushcfunction(L, call_on_restore);
    push_component(L, component);
    callbacks_call_as(L, (Caller){.component = component, .callback = ON_RESTORE}, 1);
}

static void warn_of_missing_code(const LevelReader *reader)
{
    lua_State *L = reader->L;
    lua_Integer count = push_sorted_keys(L, reader->thawer.missing_names, 0);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(L, -1, i);
        report_warning(
            NULL, "the saved level refers to %.200s, which the game does not have; nil is used",
            lua_tostring(L, -1));
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

static void restore_surroundings(LevelReader *reader)
{
    int saved = thaw_push_field(&reader->thawer, reader->level, "surroundings");
    surroundings_restore(reader->L, saved, true);
    lua_pop(reader->L, 1);
}

void level_build(lua_State *L)
{
    World *world = world_of(L);
    int level = lua_gettop(L);
    LevelReader reader = level_reader_push(L, level);
    lua_Integer added_keys = state_integer(L, level, "added_keys", 0, LUA_MAXINTEGER);
    world->next_added_key = MAX(world->next_added_key, added_keys);
    level_claim_survivors(&reader);
    level_each_actor(&reader, create_actor);
    level_each_component(&reader, create_component);
    restore_actors_and_fields(&reader);
    line_up_all(&reader);

    size_t first_waiting = world->waiting.count;
    int64_t first_id = world->next_actor_id;
    world->scene_stage = SCENE_RESTORING;
    callbacks_start(L);
    restore_actors_and_fields(&reader);
    discard_new(L, first_waiting, first_id);
    restore_surroundings(&reader); // New gravity wakes bodies, so they come after it.
    level_each_component(&reader, restore_native);
    level_each_component(&reader, finish_native);
    warn_of_missing_code(&reader);
    world->scene_stage = SCENE_PLAYING;

    callbacks_begin_frame(world); // What OnRestore creates starts in the next frame.
    level_each_component(&reader, announce);
    lua_settop(L, level);
}
