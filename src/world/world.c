#include "world/world.h"

#include <string.h>

#include "world/blueprint.h"
#include "world/events.h"
#include "world/naps.h"
#include "world/native.h"
#include "world/scheduler.h"
#include "world/types.h"

void world_init(World *world, const Vfs *vfs, const NativeType *const *native_types)
{
    *world = (World){.native_types = native_types, .time = GAME_TIME_START};
    scheduler_init(&world->scheduler);
    pool_init(&world->actors, sizeof(Actor));
    pool_init(&world->components, sizeof(Component));
    blueprints_init(world, vfs);
}

void world_free(World *world)
{
    quadtree_free(&world->index);
    naps_free(world);
    scheduler_free(&world->scheduler);
    for (uint32_t i = 0; i < world->components.slot_count; i++) {
        const Component *component = pool_at(&world->components, i);
        if (component && !component->gone) native_release(component);
    }
    events_free(&world->events);
    asset_cache_free(&world->former_templates);
    blueprints_free(world);
    types_free(world);

    for (int tick = 0; tick < TICK_COUNT; tick++) {
        ARRAY_FREE(world->rosters[tick].members);
        ARRAY_FREE(world->rosters[tick].joining);
    }
    ARRAY_FREE(world->waiting);
    ARRAY_FREE(world->starting);
    ARRAY_FREE(world->removed);
    ARRAY_FREE(world->destroyed);
    ARRAY_FREE(world->dying);
    ARRAY_FREE(world->dying_actors);
    ARRAY_FREE(world->gone);
    ARRAY_FREE(world->removed_aside);
    ARRAY_FREE(world->destroyed_aside);
    ARRAY_FREE(world->sightings);
    ARRAY_FREE(world->visible);
    ARRAY_FREE(world->crossing);
    ARRAY_FREE(world->tasks);
    ARRAY_FREE(world->disturbed);
    ARRAY_FREE(world->lineage);
    ARRAY_FREE(world->found);
    free(world->scene_name);
    map_free(&world->by_instance, NULL);
    map_free(&world->keys, free);
    map_free(&world->names, free);
    pool_free(&world->components);
    pool_free(&world->actors);
}

ActorName *world_name(World *world, const char *text)
{
    ActorName *name = map_get(&world->names, text);
    if (name) return name;
    name = mem_alloc(sizeof *name);
    name->text = map_put(&world->names, text, name);
    return name;
}

const char *world_key(World *world, const char *text)
{
    char *key = map_get(&world->keys, text);
    if (key) return key;
    key = mem_copy_string(text);
    map_put(&world->keys, text, key);
    return key;
}

int compare_actors(const void *a, const void *b)
{
    const Actor *left = *(Actor *const *)a, *right = *(Actor *const *)b;
    return COMPARE(left->id, right->id);
}

int compare_components(const void *a, const void *b)
{
    const Component *left = *(Component *const *)a, *right = *(Component *const *)b;
    if (left->actor != right->actor) return COMPARE(left->actor->id, right->actor->id);
    return strcmp(left->key, right->key);
}
