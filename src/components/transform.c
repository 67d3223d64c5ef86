// The Transform component as scripts and scenes see it. world/transform.h does the work.
#include "world/transform.h"
#include "components/components.h"
#include "script/values.h"
#include "world/game.h"

static void attach(lua_State *L, Native *native)
{
    transform_attach(world_of(L), (Transform *)native);
}

static void moved(lua_State *L, Native *native)
{
    (void)L;
    transform_moved((Transform *)native);
    if (native->component->dying) transform_placement((Transform *)native); // See `destroy`.
}

// Works out the placement that it will keep, while its parents are still there.
static void destroy(lua_State *L, Native *native)
{
    (void)L;
    transform_placement((Transform *)native);
}

static void release(Native *native)
{
    transform_detach((Transform *)native);
}

static Transform *arg_transform(lua_State *L)
{
    return arg_native(L, 1, &TRANSFORM_TYPE);
}

static const Placement *arg_placement(lua_State *L)
{
    return transform_placement(arg_transform(L));
}

static int get_world_position(lua_State *L)
{
    Affine matrix = arg_placement(L)->matrix;
    push_vector2(L, point_to_vec2((Point){matrix.tx, matrix.ty}));
    return 1;
}

static int get_world_rotation(lua_State *L)
{
    lua_pushnumber(L, arg_placement(L)->rotation);
    return 1;
}

static int get_world_scale(lua_State *L)
{
    const Placement *placement = arg_placement(L);
    push_vector2(L, point_to_vec2(affine_scale(placement->matrix, placement->rotation)));
    return 1;
}

static int set_world_position(lua_State *L)
{
    script_forbid_in_finalizer(L);
    Transform *transform = arg_transform(L);
    Point position = arg_point(L, 2);
    luaL_argcheck(L, point_fits_vec2(position), 2, "the position must be finite");
    double rotation = transform->rotation;
    transform_set_pose(transform, (Pose){.position = position});
    transform->rotation = rotation;
    if (transform->world) moved(L, &transform->native);
    return 0;
}

static int local_to_world(lua_State *L)
{
    Point point = arg_point(L, 2);
    return push_point_like(L, 2, affine_apply(arg_placement(L)->matrix, point));
}

static int world_to_local(lua_State *L)
{
    Point point = arg_point(L, 2);
    Affine inverse;
    if (!affine_invert(arg_placement(L)->matrix, &inverse))
        return luaL_error(L, "a Transform with a scale of 0 has no local coordinates");
    return push_point_like(L, 2, affine_apply(inverse, point));
}

#define NUMBER(property, field, value)                                                             \
    {                                                                                              \
        .name = (property), .kind = PROPERTY_DOUBLE, .offset = offsetof(Transform, field),         \
        .initial = (value), .changed = moved                                                       \
    }

static const Property PROPERTIES[] = {
    NUMBER("x", position.x, 0),    NUMBER("y", position.y, 0),    NUMBER("rotation", rotation, 0),
    NUMBER("scale_x", scale.x, 1), NUMBER("scale_y", scale.y, 1), {0},
};

static const luaL_Reg METHODS[] = {
    {"GetWorldPosition", get_world_position},
    {"SetWorldPosition", set_world_position},
    {"GetWorldRotation", get_world_rotation},
    {"GetWorldScale", get_world_scale},
    {"LocalToWorld", local_to_world},
    {"WorldToLocal", world_to_local},
    {0},
};

const NativeType TRANSFORM_TYPE = {
    .name = "Transform",
    .size = sizeof(Transform),
    .properties = PROPERTIES,
    .methods = METHODS,
    .attach = attach,
    .destroy = destroy,
    .release = release,
};
