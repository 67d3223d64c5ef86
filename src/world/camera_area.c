#include "world/camera_area.h"

#include "world/callbacks.h"
#include "world/game.h"

static void mark_seen(World *world, Renderer *renderer, Layer layer)
{
    const DrawLayer *requests = &renderer->queue.layers[layer];
    View view = renderer_view(renderer, layer);
    for (size_t i = 0; i < requests->requests.count; i++) {
        const DrawRequest *request = &requests->requests.items[i];
        Actor *actor = pool_get(&world->actors, request->owner.actor);
        if (!actor || actor->seen || !renderer_in_view(renderer, &view, request)) continue;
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
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        mark_seen(world, &game->renderer, layer);
    find_crossings(world);
    for (size_t i = 0; i < world->crossing.count; i++) {
        Actor *actor = world->crossing.items[i];
        callbacks_broadcast(L, actor, actor->visible ? "OnEnteredCameraArea" : "OnExitedCameraArea",
                            0);
    }
}
