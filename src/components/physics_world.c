#include "components/physics_world.h"

#include "components/rigidbody.h"
#include "script/fields.h"
#include "world/actor.h"
#include "world/callbacks.h"

// The exit's name, then the enter's.
static const char *const CONTACT_CALLBACKS[CONTACT_KIND_COUNT][2] = {
    [CONTACT_COLLISION] = {"OnCollisionExit", "OnCollisionEnter"},
    [CONTACT_TRIGGER] = {"OnTriggerExit", "OnTriggerEnter"},
};

// What classic games get where there is no contact point or normal.
static const Vec2 NOWHERE = {-999, -999};

void physics_world_init(Game *game, bool show_outlines)
{
    game->physics = (GamePhysics){.gravity = game->config->gravity,
                                  .show_outlines = show_outlines || game->config->debug_physics};
}

void physics_world_free(Game *game)
{
    physics_destroy(game->physics.world);
    ARRAY_FREE(game->physics.nested);
    collision_layers_free(&game->physics.layers);
}

static float step_seconds(const Game *game)
{
    return 1.0f / (float)game->config->updates_per_second;
}

Physics *physics_world_require(lua_State *L)
{
    Game *game = game_of(L);
    if (game->physics.world) return game->physics.world;
    Physics *world = physics_create(step_seconds(game), game->physics.gravity, game->workers);
    if (!world) script_raise(L, &(Error){.message = "Box2D has no room for another world"});
    return game->physics.world = world;
}

void physics_world_set_gravity(Game *game, Vec2 gravity)
{
    GamePhysics *physics = &game->physics;
    if (gravity.x == physics->gravity.x && gravity.y == physics->gravity.y) return;
    physics->gravity = gravity;
    if (physics->world) physics_set_gravity(physics->world, gravity);
}

static void tell(lua_State *L, Actor *actor, const Actor *other, const ContactEvent *event)
{
    const char *callback = CONTACT_CALLBACKS[event->kind][event->entered];
    if (!callbacks_might_answer(L, actor, callback)) return;

    const bool has_point = event->kind == CONTACT_COLLISION && event->entered;
    lua_createtable(L, 0, 4);
    push_actor(L, other);
    lua_setfield(L, -2, "other");
    put_vector(L, "point", has_point ? event->point : NOWHERE);
    put_vector(L, "normal", has_point ? event->normal : NOWHERE);
    put_vector(L, "relative_velocity", event->relative_velocity);
    callbacks_broadcast(L, actor, callback, 1);
}

void physics_world_deliver(lua_State *L)
{
    Game *game = game_of(L);
    for (ContactEvent event; physics_next_event(game->physics.world, &event);) {
        Actor *a = pool_get(&game->world.actors, event.a);
        Actor *b = pool_get(&game->world.actors, event.b);
        if (!a || !b) continue;
        tell(L, a, b, &event);
        tell(L, b, a, &event);
    }
}

// Bodies raise events only for actors that have a callback.
static void find_listeners(lua_State *L)
{
    for (Tick tick = TICK_COLLISION_ENTER; tick <= TICK_TRIGGER_EXIT; tick++)
        callbacks_notice_new(L, tick, rigidbodies_report_to);
}

void physics_world_step(lua_State *L)
{
    Game *game = game_of(L);
    if (!game->physics.world) return;
    // Before the step, to line up with the sprites that scripts have just queued.
    if (game->physics.show_outlines) physics_world_draw(game);
    find_listeners(L);
    physics_advance(game->physics.world, game_step(game, NULL));
    rigidbodies_move_transforms(L);
    physics_world_deliver(L);
}
