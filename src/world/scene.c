#include "world/scene.h"

#include "world/actor.h"
#include "world/game.h"
#include "world/preload.h"
#include "world/removal.h"

bool scene_request(lua_State *L, const char *name, Error *error)
{
    SceneBlueprint *scene = blueprint_scene(L, name, error);
    if (!scene) return false;
    World *world = world_of(L);
    if (!preload_check(L, scene->json, error)) {
        blueprint_free_scene(world, scene);
        return false;
    }
    blueprint_free_scene(world, world->next_scene);
    world->next_scene = scene;
    return true;
}

void scene_change(lua_State *L)
{
    World *world = world_of(L);
    SceneBlueprint *scene = world->next_scene;
    if (!scene) return;
    world->next_scene = NULL; // OnDestroy may ask for another.
    if (world->scene_name) removals_clear_scene(L);
    free(world->scene_name);
    world->scene_name = mem_copy_string(scene->name);
    preload_start(L, scene->json);

    size_t first = world->waiting.count;
    for (size_t i = 0; i < scene->actor_count; i++)
        actor_create(L, &scene->actors[i]);
    for (size_t i = first; i < world->waiting.count; i++)
        ARRAY_PUSH(world->starting, world->waiting.items[i]);
    world->waiting.count = first;
    blueprint_free_scene(world, scene);
}
