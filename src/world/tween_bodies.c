// A body takes no notice of its `x`, `y` and `rotation` once it has started, and overwrites those
// of its actor's Transform. So a tween of either goes through the body's methods.
#include <string.h>

#include "script/values.h"
#include "tween_parts.h"
#include "world/actor.h"
#include "world/game.h"
#include "world/pose.h"

static double *part_of_pose(Pose *pose, const TweenField *field)
{
    const char *name = field->has_part ? NULL : field->key.name;
    if (!name) return NULL;
    if (strcmp(name, "x") == 0) return &pose->position.x;
    if (strcmp(name, "y") == 0) return &pose->position.y;
    return strcmp(name, "rotation") == 0 ? &pose->rotation : NULL;
}

static bool is_body(const Component *component)
{
    return component && component->type->native && component->type->native->pose;
}

// Pops the argument, if there is one.
static void call_method(lua_State *L, const Component *body, const char *name, int arguments)
{
    push_component(L, body);
    lua_getfield(L, -1, name);
    lua_rotate(L, -2, 1);
    lua_rotate(L, -2 - arguments, 2);
    lua_call(L, 1 + arguments, 1);
}

// Unlike the type's hook, the methods know that a body is going to start at its Transform.
static Pose pose_of(lua_State *L, const Component *body)
{
    call_method(L, body, "GetPosition", 0);
    call_method(L, body, "GetRotation", 0);
    Vec2 position = arg_vector2(L, lua_gettop(L) - 1);
    Pose pose = {{position.x, position.y}, lua_tonumber(L, -1)};
    lua_pop(L, 2);
    return pose;
}

static void place(lua_State *L, const Component *body, Pose pose)
{
    push_vector2(L, point_to_vec2(pose.position));
    call_method(L, body, "SetPosition", 1);
    lua_pushnumber(L, pose.rotation);
    call_method(L, body, "SetRotation", 1);
    lua_pop(L, 2);
}

bool tween_body_read(lua_State *L, const TweenField *field, int target, double *value)
{
    const Component *body = field->property ? to_component(L, target) : NULL;
    Pose pose;
    const double *part = is_body(body) ? part_of_pose(&pose, field) : NULL;
    if (!part) return false;
    pose = pose_of(L, body);
    *value = *part;
    return true;
}

bool tween_body_write(lua_State *L, const TweenField *field, int target)
{
    const Component *body = field->property ? to_component(L, target) : NULL;
    Pose pose;
    double *part = is_body(body) ? part_of_pose(&pose, field) : NULL;
    if (!part) return false;
    pose = pose_of(L, body);
    *part = lua_tonumber(L, -1);
    lua_pop(L, 1);
    place(L, body, pose);
    return true;
}

bool tween_body_ignores(lua_State *L, const TweenField *field, int target)
{
    const Component *body = field->property ? to_component(L, target) : NULL;
    return is_body(body) && !field->property->changed && !part_of_pose(&(Pose){0}, field);
}

void tween_carry_body(lua_State *L, const Tween *tween)
{
    const World *world = world_of(L);
    const Component *target = pool_get(&world->components, tween->component);
    if (!target ||
        (target->type != world->scripted_transform &&
         !(target->type->native && (void *)target->instance == (void *)target->actor->transform)))
        return;
    const Component *body = target->actor->components;
    while (body && (!is_body(body) || body->removed))
        body = body->next;
    bool moves = false;
    Pose pose;
    for (size_t i = 0; body && i < tween->field_count; i++)
        moves |= !tween->fields[i].released && part_of_pose(&pose, &tween->fields[i]);
    if (moves && actor_transform_pose(L, target->actor, &pose)) place(L, body, pose);
}
