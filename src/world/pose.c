#include "world/pose.h"

#include "script/values.h"
#include "world/actor.h"
#include "world/game.h"
#include "world/transform.h"

static bool push_scripted_transform(lua_State *L, const Actor *actor)
{
    const ComponentType *type = world_of(L)->scripted_transform;
    if (!type) return false;
    for (const Component *component = actor->components; component; component = component->next) {
        if (component->type != type || component->removed) continue;
        push_component(L, component);
        return true;
    }
    return false;
}

static bool read_number(lua_State *L, const char *name, double *value)
{
    push_field_raw(L, -1, name);
    int is_number;
    *value = lua_tonumberx(L, -1, &is_number);
    lua_pop(L, 1);
    return is_number;
}

bool actor_transform_pose(lua_State *L, const Actor *actor, Pose *pose)
{
    if (actor->transform) {
        const Placement *placement = transform_placement(actor->transform);
        *pose = (Pose){{placement->matrix.tx, placement->matrix.ty}, placement->rotation};
        return true;
    }
    if (!push_scripted_transform(L, actor)) return false;
    bool found = read_number(L, "x", &pose->position.x) && read_number(L, "y", &pose->position.y);
    read_number(L, "rotation", &pose->rotation);
    lua_pop(L, 1);
    return found;
}

// A field of another type, such as a method named `rotation`, is not the engine's to replace.
static void write_number(lua_State *L, const char *name, double value)
{
    int type = push_field_raw(L, -1, name);
    lua_pop(L, 1);
    if (type != LUA_TNUMBER && type != LUA_TNIL) return;
    lua_pushstring(L, name);
    lua_pushnumber(L, value);
    lua_rawset(L, -3);
}

void actor_set_transform_pose(lua_State *L, const Actor *actor, Pose pose)
{
    if (actor->transform) {
        transform_set_pose(actor->transform, pose);
    } else if (push_scripted_transform(L, actor)) {
        write_number(L, "x", pose.position.x);
        write_number(L, "y", pose.position.y);
        write_number(L, "rotation", pose.rotation);
        lua_pop(L, 1);
    }
}

bool actor_pose(lua_State *L, const Actor *actor, Pose *pose)
{
    if (actor_transform_pose(L, actor, pose)) return true;
    for (const Component *component = actor->components; component; component = component->next) {
        const NativeType *type = component->type->native;
        if (!type || !type->pose || component->removed) continue;
        *pose = type->pose(L, component->instance);
        return true;
    }
    return false;
}
