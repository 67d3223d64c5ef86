#include "script/options.h"
#include "tables.h"
#include "world/actor.h"
#include "world/pose.h"

static Camera *camera_of(lua_State *L)
{
    return &game_of(L)->renderer.camera;
}

static int answer(lua_State *L, float value)
{
    lua_pushnumber(L, value);
    return 1;
}

static int set_position(lua_State *L)
{
    camera_of(L)->position = is_vector_form(L, 1) ? arg_vector2(L, 1) : arg_xy(L, 1);
    return 0;
}

static int get_position_x(lua_State *L)
{
    return answer(L, camera_of(L)->position.x);
}

static int get_position_y(lua_State *L)
{
    return answer(L, camera_of(L)->position.y);
}

static int set_zoom(lua_State *L)
{
    camera_of(L)->zoom = arg_float(L, 1);
    return 0;
}

static int get_zoom(lua_State *L)
{
    return answer(L, camera_of(L)->zoom);
}

static int set_rotation(lua_State *L)
{
    camera_of(L)->rotation = (float)arg_finite_number(L, 1);
    return 0;
}

static int get_rotation(lua_State *L)
{
    return answer(L, camera_of(L)->rotation);
}

static Affine current_matrix(lua_State *L)
{
    return camera_matrix(camera_of(L), game_of(L)->config->resolution);
}

static int get_matrix(lua_State *L)
{
    push_matrix(L, current_matrix(L));
    return 1;
}

static int world_to_screen(lua_State *L)
{
    Point point = arg_point(L, 1);
    return push_point_like(L, 1, affine_apply(current_matrix(L), point));
}

static int screen_to_world(lua_State *L)
{
    Point point = arg_point(L, 1);
    Affine inverse;
    if (!affine_invert(current_matrix(L), &inverse))
        return luaL_error(L, "a camera with a zoom of %f sees nothing",
                          (lua_Number)camera_of(L)->zoom);
    return push_point_like(L, 1, affine_apply(inverse, point));
}

static int follow(lua_State *L)
{
    const Actor *target = arg_actor_or_null(L, 1);
    double lag = lua_isnoneornil(L, 2) ? 0 : arg_not_negative(L, 2);
    Point offset = lua_isnoneornil(L, 3) ? (Point){0} : arg_point(L, 3);
    luaL_argcheck(L, point_fits_vec2(offset), 3, "the offset must be finite");
    Pose pose;
    luaL_argcheck(L, !target || actor_pose(L, target, &pose), 1,
                  "the actor needs a Transform or a Rigidbody to be followed");
    CameraRig *rig = &game_of(L)->camera_rig;
    rig->target = target ? target->handle : (Handle){0};
    rig->lag = lag;
    rig->offset = point_to_vec2(offset);
    return 0;
}

static int set_bounds(lua_State *L)
{
    CameraRig *rig = &game_of(L)->camera_rig;
    Error error;
    if (lua_istable(L, 1)) {
        if (!to_option(L, 1, &(OptionField){.kind = OPTION_RECT}, &rig->bounds, &error))
            luaL_argerror(L, 1, error.message);
    } else if (!lua_isnoneornil(L, 1)) {
        double x = arg_finite_number(L, 1), y = arg_finite_number(L, 2), w = arg_not_negative(L, 3);
        rig->bounds = (Rect){(float)x, (float)y, (float)w, (float)arg_not_negative(L, 4)};
    }
    rig->bounded = !lua_isnoneornil(L, 1);
    return 0;
}

static int shake(lua_State *L)
{
    double strength = arg_not_negative(L, 1);
    camera_rig_shake(&game_of(L)->camera_rig, strength, arg_not_negative(L, 2));
    return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"SetPosition", set_position},
    {"GetPositionX", get_position_x},
    {"GetPositionY", get_position_y},
    {"SetZoom", set_zoom},
    {"GetZoom", get_zoom},
    {"SetRotation", set_rotation},
    {"GetRotation", get_rotation},
    {"GetMatrix", get_matrix},
    {"WorldToScreen", world_to_screen},
    {"ScreenToWorld", screen_to_world},
    {"Follow", follow},
    {"SetBounds", set_bounds},
    {"Shake", shake},
    {0},
};

void api_push_camera(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
