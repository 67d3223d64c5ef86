#include "world/camera_area.h"

#include "world/callbacks.h"
#include "world/game.h"

// Kept apart from the actors, by their slot, so that a frame in which nothing crosses the edge
// reads a few bytes for each.
typedef struct Sighting {
    uint32_t generation; // Of the actor that it is about.
    bool visible;        // As last announced.
    bool seen;           // In this frame.
} Sighting;

static void mark_seen(const Handle *actors, size_t count, void *context)
{
    World *world = context;
    for (size_t i = 0; i < count; i++) {
        Handle actor = actors[i];
        if (handle_is_null(actor)) continue;
        Sighting *sighting = &world->sightings.items[actor.index];
        if (sighting->generation != actor.generation) {
            if (!pool_get(&world->actors, actor)) continue;
            *sighting = (Sighting){.generation = actor.generation};
        }
        if (!sighting->seen && !sighting->visible) ARRAY_PUSH(world->visible, actor);
        sighting->seen = true;
    }
}

static void find_crossings(World *world)
{
    size_t kept = 0;
    world->crossing.count = 0;
    for (size_t i = 0; i < world->visible.count; i++) {
        Handle handle = world->visible.items[i];
        Sighting *sighting = &world->sightings.items[handle.index];
        if (sighting->generation != handle.generation) continue;
        Actor *actor =
            sighting->seen != sighting->visible ? pool_get(&world->actors, handle) : NULL;
        if (actor) ARRAY_PUSH(world->crossing, actor);
        if (sighting->seen) world->visible.items[kept++] = handle;
        sighting->visible = sighting->seen;
        sighting->seen = false;
    }
    world->visible.count = kept;
    ARRAY_SORT(world->crossing, compare_actors);
}

void camera_area_update(lua_State *L)
{
    Game *game = game_of(L);
    World *world = &game->world;
    while (world->sightings.count < world->actors.slot_count)
        ARRAY_PUSH(world->sightings, (Sighting){0});
    renderer_visit_owners_in_view(&game->renderer, mark_seen, world);
    find_crossings(world);
    for (size_t i = 0; i < world->crossing.count; i++) {
        Actor *actor = world->crossing.items[i];
        bool entered = world->sightings.items[actor->handle.index].visible;
        callbacks_broadcast(L, actor, entered ? "OnEnteredCameraArea" : "OnExitedCameraArea", 0);
    }
}
