#include "world/camera_area.h"

#include "world/callbacks.h"
#include "world/game.h"

static void mark_seen(const Handle *actors, size_t count, void *context)
{
    World *world = context;
    for (size_t i = 0; i < count; i++) {
        Actor *actor = pool_get(&world->actors, actors[i]);
        if (!actor || actor->seen) continue;
        actor->seen = true;
        if (!actor->visible) ARRAY_PUSH(world->visible, actor->handle);
    }
}

static void find_crossings(World *world)
{
    size_t kept = 0;
    world->crossing.count = 0;
    for (size_t i = 0; i < world->visible.count; i++) {
        Actor *actor = pool_get(&world->actors, world->visible.items[i]);
        if (!actor) continue;
        if (actor->seen != actor->visible) ARRAY_PUSH(world->crossing, actor);
        if (actor->seen) world->visible.items[kept++] = actor->handle;
        actor->visible = actor->seen;
        actor->seen = false;
    }
    world->visible.count = kept;
    ARRAY_SORT(world->crossing, compare_actors);
}

void camera_area_update(lua_State *L)
{
    Game *game = game_of(L);
    World *world = &game->world;
    renderer_visit_owners_in_view(&game->renderer, mark_seen, world);
    find_crossings(world);
    for (size_t i = 0; i < world->crossing.count; i++) {
        Actor *actor = world->crossing.items[i];
        callbacks_broadcast(L, actor, actor->visible ? "OnEnteredCameraArea" : "OnExitedCameraArea",
                            0);
    }
}
