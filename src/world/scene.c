#include "world/scene.h"

#include "level.h"
#include "world/actor.h"
#include "world/preload.h"
#include "world/removal.h"

// In the registry: the saved level that takes the place of the next scene's own actors, or nil.
static const char NEXT_LEVEL[] = "next level";

bool scene_request(lua_State *L, const char *name, Error *error)
{
    SceneBlueprint *scene = blueprint_scene(L, name, error);
    if (!scene) return false;
    World *world = world_of(L);
    for (const SceneBlueprint *part = scene; part; part = part->addition) {
        if (preload_check(L, part->json, error)) continue;
        blueprint_free_scene(world, scene);
        return false;
    }
    lua_pushnil(L);
    lua_setfield(L, LUA_REGISTRYINDEX, NEXT_LEVEL);
    blueprint_free_scene(world, world->next_scene);
    world->next_scene = scene;
    return true;
}

SlotResult scene_request_saved(lua_State *L, const char *slot, Error *error)
{
    SlotResult result = slot_read(L, slot, error);
    if (result == SLOT_EMPTY) error_set(error, "nothing is saved in slot '%s'", slot);
    if (result == SLOT_READ || result == SLOT_READ_BACKUP) {
        int level = lua_gettop(L);
        Error fault;
        if (level_check(L, level, &fault) &&
            scene_request(L, state_string(L, level, "scene"), &fault)) {
            lua_setfield(L, LUA_REGISTRYINDEX, NEXT_LEVEL);
            return result;
        }
        error_set(error, "cannot restore this level: %s%s%s", fault.place,
                  fault.place[0] ? ": " : "", fault.message);
        slot_fail(L, slot, error);
        result = SLOT_UNREADABLE;
    }
    lua_pop(L, 1);
    return result;
}

static void create_actors(lua_State *L, const SceneBlueprint *scene)
{
    World *world = world_of(L);
    size_t first = world->waiting.count;
    for (size_t i = 0; i < scene->actor_count; i++)
        actor_create(L, &scene->actors[i]);
    for (size_t i = first; i < world->waiting.count; i++)
        ARRAY_PUSH(world->starting, world->waiting.items[i]);
    world->waiting.count = first;
}

void scene_change(lua_State *L)
{
    World *world = world_of(L);
    SceneBlueprint *scene = world->next_scene;
    if (!scene) return;
    world->next_scene = NULL; // OnDestroy may ask for another.
    lua_getfield(L, LUA_REGISTRYINDEX, NEXT_LEVEL);
    lua_pushnil(L);
    lua_setfield(L, LUA_REGISTRYINDEX, NEXT_LEVEL);

    world->scene_stage = SCENE_ABSENT;
    if (world->scene_name) removals_clear_scene(L);
    world->scene_stage = SCENE_PLAYING;
    free(world->scene_name);
    world->scene_name = mem_copy_string(scene->name);
    for (const SceneBlueprint *part = scene; part; part = part->addition)
        preload_start(L, part->json);

    world->first_placed_id = world->next_actor_id;
    if (lua_isnil(L, -1))
        create_actors(L, scene);
    else
        level_build(L);
    world->end_placed_id = world->next_actor_id;
    lua_pop(L, 1);
    blueprint_free_scene(world, scene);
}

bool scene_save(lua_State *L, const char *slot, int data, Error *error)
{
    if (world_of(L)->scene_stage == SCENE_ABSENT) {
        error_set(error,
                  "there is no level to save before the first scene, or while one is ending");
        return slot_fail(L, slot, error);
    }
    level_push(L);
    lua_pushvalue(L, data);
    lua_setfield(L, -2, "data");
    bool written = slot_write(L, slot, lua_gettop(L), error);
    lua_pop(L, 1);
    return written;
}
