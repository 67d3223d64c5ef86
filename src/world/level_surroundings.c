// What belongs to a level but to none of its actors.
#include "level.h"
#include "script/fields.h"
#include "world/actor.h"

// Scripts can give the camera any number, and a save must not become unreadable for that.
static float finite_or(float value, float fallback)
{
    return isfinite(value) ? value : fallback;
}

static void push_camera(lua_State *L)
{
    const Game *game = game_of(L);
    const Camera *camera = &game->renderer.camera;
    const CameraRig *rig = &game->camera_rig;
    lua_newtable(L);
    put_vector(L, "position",
               (Vec2){finite_or(camera->position.x, 0), finite_or(camera->position.y, 0)});
    put_number(L, "zoom", finite_or(camera->zoom, 1));
    put_number(L, "rotation", camera->rotation);
    const Actor *target = pool_get(&game->world.actors, rig->target);
    if (target) {
        push_actor(L, target);
        lua_setfield(L, -2, "target");
        put_vector(L, "offset", rig->offset);
        put_number(L, "lag", rig->lag);
    }
    if (!rig->bounded) return;
    put_vector(L, "bounds_corner", (Vec2){rig->bounds.x, rig->bounds.y});
    put_number(L, "bounds_width", rig->bounds.w);
    put_number(L, "bounds_height", rig->bounds.h);
}

void surroundings_push(lua_State *L)
{
    const Game *game = game_of(L);
    lua_newtable(L);
    put_vector(L, "gravity", game->physics.gravity);
    put_number(L, "time_scale", game->world.time.next.scale);
    state_put_flag(L, "paused", game->world.time.next.paused);
    push_camera(L);
    lua_setfield(L, -2, "camera");
}

static void read_camera(lua_State *L, int saved, Camera *camera, CameraRig *rig)
{
    camera->position = state_vector(L, saved, "position", FLT_MAX);
    camera->zoom = (float)state_number(L, saved, "zoom", -FLT_MAX, FLT_MAX);
    camera->rotation = (float)state_number(L, saved, "rotation", -FLT_MAX, FLT_MAX);

    push_field_raw(L, saved, "target");
    const ActorRef *target = script_object(L, -1, TAG_ACTOR);
    rig->target = target ? target->handle : (Handle){0};
    lua_pop(L, 1);
    rig->offset = state_vector(L, saved, "offset", FLT_MAX);
    rig->lag = state_number(L, saved, "lag", 0, FLT_MAX);
    rig->bounded = state_has(L, saved, "bounds_corner");
    const Vec2 corner = state_vector(L, saved, "bounds_corner", FLT_MAX);
    rig->bounds =
        (Rect){corner.x, corner.y, (float)state_number(L, saved, "bounds_width", 0, FLT_MAX),
               (float)state_number(L, saved, "bounds_height", 0, FLT_MAX)};
    rig->shake_left = 0;
}

void surroundings_restore(lua_State *L, int saved, bool apply)
{
    if (!state_has(L, saved, "camera")) return; // An author has taken them out.
    Game *game = game_of(L);
    Camera camera = game->renderer.camera;
    CameraRig rig = game->camera_rig;
    read_camera(L, state_push_table(L, saved, "camera"), &camera, &rig);
    lua_pop(L, 1);
    const Vec2 gravity = state_vector(L, saved, "gravity", PHYSICS_MAX_FACTOR);
    const Pace pace = {.scale = state_number(L, saved, "time_scale", 0, LARGEST_TIME_SCALE),
                       .paused = state_flag(L, saved, "paused")};
    if (!apply) return;

    game->renderer.camera = camera;
    game->camera_rig = rig;
    game->physics.gravity = gravity;
    if (game->physics.world) physics_set_gravity(game->physics.world, gravity);
    // A pause holds the last picture, so the level plays one frame to have one.
    game->world.time.next = pace;
    game->world.time.pace.scale = pace.scale;
}
