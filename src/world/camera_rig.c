#include "world/camera_rig.h"

#include "world/game.h"
#include "world/pose.h"

static double shake_now(const CameraRig *rig)
{
    return rig->shake_left > 1e-9 ? rig->shake_strength * rig->shake_left / rig->shake_seconds : 0;
}

void camera_rig_shake(CameraRig *rig, double strength, double seconds)
{
    bool stops = strength == 0 || seconds == 0;
    if (!stops && strength < shake_now(rig)) return;
    rig->shake_strength = strength;
    rig->shake_seconds = rig->shake_left = seconds;
}

// From -1 to 1. Its own generator, so that a shake does not change what math.random gives.
static double next_noise(CameraRig *rig)
{
    rig->noise = rig->noise * 1664525 + 1013904223;
    return rig->noise / 0x1p31 - 1;
}

static void follow(lua_State *L, const CameraRig *rig, Camera *camera)
{
    const Actor *target = pool_get(&world_of(L)->actors, rig->target);
    Pose pose;
    if (!target || target->destroyed || !actor_pose(L, target, &pose)) return;
    Point goal = {pose.position.x + rig->offset.x, pose.position.y + rig->offset.y};
    // With a lag, one position that is not a number would never leave the camera again.
    if (!point_fits_vec2(goal)) return;
    if (rig->lag > 0 && isfinite(camera->position.x) && isfinite(camera->position.y)) {
        double kept = exp(-game_delta(game_of(L), target) / rig->lag);
        goal.x += (camera->position.x - goal.x) * kept;
        goal.y += (camera->position.y - goal.y) * kept;
    }
    camera->position = point_to_vec2(goal);
}

void camera_rig_update(lua_State *L)
{
    Game *game = game_of(L);
    CameraRig *rig = &game->camera_rig;
    Camera *camera = &game->renderer.camera;
    follow(L, rig, camera);
    if (rig->bounded)
        camera->position = camera_confined(camera, game->config->resolution, rig->bounds);

    double delta = game_delta(game, NULL), strength = delta > 0 ? shake_now(rig) : 0;
    camera->shake = (Vec2){0};
    if (strength == 0) return;
    camera->shake.x = (float)(strength * next_noise(rig));
    camera->shake.y = (float)(strength * next_noise(rig));
    rig->shake_left -= delta;
}
