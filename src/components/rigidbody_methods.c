// The Rigidbody's methods. Before the body exists they use the properties, and remember pushes.
// Once it is gone the getters give its last state, and the rest do nothing.
#include <float.h>

#include "components/rigidbody.h"

static bool is_still_to_be_made(const Rigidbody *self)
{
    return !self->was_made && self->native.component;
}

static Rigidbody *arg_self(lua_State *L)
{
    return arg_native(L, 1, &RIGIDBODY_TYPE);
}

// For a Rigidbody that has no body now.
static BodyState stored_state(lua_State *L, const Rigidbody *self)
{
    return self->was_made ? self->last : rigidbody_start_state(L, self);
}

static int push_number(lua_State *L, float value)
{
    lua_pushnumber(L, value);
    return 1;
}

static int push_vector(lua_State *L, Vec2 value)
{
    push_vector2(L, value);
    return 1;
}

// Pose

static int get_position(lua_State *L)
{
    const Rigidbody *self = arg_self(L);
    return push_vector(L, self->body ? body_position(self->body) : stored_state(L, self).position);
}

static int set_position(lua_State *L)
{
    Rigidbody *self = arg_self(L);
    const Vec2 position = arg_vector_or_xy(L, 2, "position", PHYSICS_MAX_POSITION);
    if (self->body) body_set_position(self->body, position);
    if (is_still_to_be_made(self)) self->start.position = position;
    self->has_pose = true;
    return 0;
}

static float rotation_of(lua_State *L, const Rigidbody *self)
{
    return self->body ? body_rotation(self->body) : stored_state(L, self).rotation;
}

static int turn_to(Rigidbody *self, double degrees)
{
    if (self->body) body_set_rotation(self->body, (float)degrees);
    if (is_still_to_be_made(self)) self->start.rotation = (float)degrees;
    self->has_pose = true;
    return 0;
}

static int get_rotation(lua_State *L)
{
    return push_number(L, rotation_of(L, arg_self(L)));
}

static int set_rotation(lua_State *L)
{
    Rigidbody *self = arg_self(L);
    return turn_to(self, arg_quantity(L, 2, "rotation"));
}

// Adding 0 turns -0, which prints with its sign, into 0.
static int get_up_direction(lua_State *L)
{
    const Rotation rotation = rotation_from_degrees(rotation_of(L, arg_self(L)));
    return push_vector(L, (Vec2){rotation.sin + 0, 0 - rotation.cos});
}

static int get_right_direction(lua_State *L)
{
    const Rotation rotation = rotation_from_degrees(rotation_of(L, arg_self(L)));
    return push_vector(L, (Vec2){rotation.cos + 0, rotation.sin + 0});
}

static double arg_degrees_from_up(lua_State *L)
{
    const Vec2 direction = arg_vector_or_xy(L, 2, "direction", FLT_MAX);
    return atan2((double)direction.x, -(double)direction.y) / RADIANS_PER_DEGREE;
}

static int set_up_direction(lua_State *L)
{
    Rigidbody *self = arg_self(L);
    return turn_to(self, arg_degrees_from_up(L));
}

static int set_right_direction(lua_State *L)
{
    Rigidbody *self = arg_self(L);
    return turn_to(self, arg_degrees_from_up(L) - 90);
}

// Velocity

static int get_velocity(lua_State *L)
{
    const Rigidbody *self = arg_self(L);
    return push_vector(L, self->body ? body_velocity(self->body) : stored_state(L, self).velocity);
}

static int set_velocity(lua_State *L)
{
    Rigidbody *self = arg_self(L);
    const Vec2 velocity = arg_vector_or_xy(L, 2, "velocity", FLT_MAX);
    if (self->body) body_set_velocity(self->body, velocity);
    if (is_still_to_be_made(self)) self->start.velocity = velocity;
    return 0;
}

static int get_angular_velocity(lua_State *L)
{
    const Rigidbody *self = arg_self(L);
    return push_number(L, self->body ? body_angular_velocity(self->body)
                                     : stored_state(L, self).angular_velocity);
}

static int set_angular_velocity(lua_State *L)
{
    Rigidbody *self = arg_self(L);
    const float velocity = arg_quantity(L, 2, "angular velocity");
    if (self->body) body_set_angular_velocity(self->body, velocity);
    if (is_still_to_be_made(self)) self->start.angular_velocity = velocity;
    return 0;
}

// Pushes

static void accumulate(float *sum, double amount)
{
    *sum = (float)CLAMP(*sum + amount, -FLT_MAX, FLT_MAX);
}

// The arguments are the amount, and then the point, which is optional.
static int push_body(lua_State *L, const char *what, EarlyPush *early,
                     void (*push)(Body *, Vec2, const Vec2 *))
{
    const Rigidbody *self = arg_self(L);
    const Vec2 amount = arg_vector_or_xy(L, 2, what, FLT_MAX);
    // Classic games pass stray numbers and booleans here, which mean nothing.
    const int next = lua_isnumber(L, 2) ? 4 : 3;
    const bool has_point = is_vector_form(L, next);
    const Vec2 point = has_point ? arg_position(L, next) : (Vec2){0};
    if (self->body) {
        push(self->body, amount, has_point ? &point : NULL);
        return 0;
    }
    Vec2 *sum = has_point ? &early->at_origin : &early->at_centre;
    accumulate(&sum->x, amount.x);
    accumulate(&sum->y, amount.y);
    if (!has_point) return 0;
    const Vec2 origin = stored_state(L, self).position;
    const double arm_x = point.x - origin.x, arm_y = point.y - origin.y;
    accumulate(&early->moment, arm_x * amount.y - arm_y * amount.x);
    return 0;
}

static int twist_body(lua_State *L, const char *what, EarlyPush *early,
                      void (*twist)(Body *, float))
{
    const Rigidbody *self = arg_self(L);
    const float amount = arg_quantity(L, 2, what);
    if (self->body)
        twist(self->body, amount);
    else
        accumulate(&early->moment, amount);
    return 0;
}

static int add_force(lua_State *L)
{
    return push_body(L, "force", &arg_self(L)->early_force, body_add_force);
}

static int add_impulse(lua_State *L)
{
    return push_body(L, "impulse", &arg_self(L)->early_impulse, body_add_impulse);
}

static int add_torque(lua_State *L)
{
    return twist_body(L, "torque", &arg_self(L)->early_force, body_add_torque);
}

static int add_angular_impulse(lua_State *L)
{
    return twist_body(L, "angular impulse", &arg_self(L)->early_impulse, body_add_angular_impulse);
}

// Settings

static int get_gravity_scale(lua_State *L)
{
    const Rigidbody *self = arg_self(L);
    return push_number(L, self->was_made ? self->settings.gravity_scale : self->gravity_scale);
}

static int set_gravity_scale(lua_State *L)
{
    Rigidbody *self = arg_self(L);
    const float scale =
        arg_quantity_within(L, 2, "gravity scale", -PHYSICS_MAX_FACTOR, PHYSICS_MAX_FACTOR);
    if (is_still_to_be_made(self)) self->gravity_scale = scale;
    if (!self->body) return 0;
    self->settings.gravity_scale = scale;
    body_configure(self->body, &self->settings);
    return 0;
}

static int get_body_type(lua_State *L)
{
    const Rigidbody *self = arg_self(L);
    lua_pushstring(L, BODY_TYPE_NAMES[self->was_made ? self->settings.type : self->type]);
    return 1;
}

static BodyType arg_body_type(lua_State *L, int index)
{
    const char *name = arg_string(L, index);
    for (int type = 0; BODY_TYPE_NAMES[type]; type++)
        if (string_equal_folded(name, BODY_TYPE_NAMES[type])) return (BodyType)type;
    return (BodyType)luaL_argerror(L, index,
                                   "body type must be \"dynamic\", \"static\" or \"kinematic\"");
}

static int set_body_type(lua_State *L)
{
    Rigidbody *self = arg_self(L);
    const BodyType type = arg_body_type(L, 2);
    if (is_still_to_be_made(self)) self->type = type;
    if (!self->body) return 0;
    rigidbody_check_type(L, self->made_form, type);
    self->settings.type = type;
    body_configure(self->body, &self->settings);
    return 0;
}

static int get_mass(lua_State *L)
{
    const Rigidbody *self = arg_self(L);
    if (self->was_made) return push_number(L, self->body ? body_mass(self->body) : self->last_mass);
    if (self->settings.mass > 0) return push_number(L, self->settings.mass);
    ShapeDef shapes[RIGIDBODY_MAX_SHAPES];
    const size_t count = rigidbody_shapes(L, self, shapes);
    return push_number(L, shapes_mass(shapes, count));
}

static int is_awake(lua_State *L)
{
    const Rigidbody *self = arg_self(L);
    lua_pushboolean(L, self->body && body_is_awake(self->body));
    return 1;
}

static int wake(lua_State *L)
{
    const Rigidbody *self = arg_self(L);
    if (self->body) body_wake(self->body);
    return 0;
}

static int drop_through(lua_State *L)
{
    const Rigidbody *self = arg_self(L);
    if (self->body) body_drop_through(self->body);
    return 0;
}

const luaL_Reg RIGIDBODY_METHODS[] = {
    {"GetPosition", get_position},
    {"SetPosition", set_position},
    {"GetRotation", get_rotation},
    {"SetRotation", set_rotation},
    {"GetUpDirection", get_up_direction},
    {"SetUpDirection", set_up_direction},
    {"GetRightDirection", get_right_direction},
    {"SetRightDirection", set_right_direction},
    {"GetVelocity", get_velocity},
    {"SetVelocity", set_velocity},
    {"GetAngularVelocity", get_angular_velocity},
    {"SetAngularVelocity", set_angular_velocity},
    {"AddForce", add_force},
    {"AddImpulse", add_impulse},
    {"AddTorque", add_torque},
    {"AddAngularImpulse", add_angular_impulse},
    {"GetGravityScale", get_gravity_scale},
    {"SetGravityScale", set_gravity_scale},
    {"GetBodyType", get_body_type},
    {"SetBodyType", set_body_type},
    {"GetMass", get_mass},
    {"IsAwake", is_awake},
    {"Wake", wake},
    {"DropThrough", drop_through},
    {0},
};
