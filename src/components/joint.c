// A Joint connects in its late update, when every Rigidbody of the frame has had its turn to start.
#include <float.h>

#include "components/rigidbody.h"
#include "physics/resume.h"
#include "script/fields.h"
#include "world/actor.h"
#include "world/game.h"
#include "world/saved_state.h"

typedef struct {
    Native native;
    Joint *joint;
    bool has_tried; // So that a failure is reported once, and a broken joint stays broken.

    JointType type;
    // The other actor, by name or itself. With neither, the joint holds on to the world.
    const ActorName *connected_name;
    Handle connected;
    Vec2 anchor, connected_anchor;
    Vec2 axis; // If neither part is set, the type decides.
    float break_force;
    JointSettings settings;

    // From a saved level, until it has connected: the frame, and the actor that it held on to.
    bool resumes;
    JointFrame frame;
    Handle held;
} JointComponent;

static JointComponent *self_of(Native *native)
{
    return (JointComponent *)native;
}

static bool set_connected(lua_State *L, Native *native, int value, Error *error)
{
    const ActorRef *actor = script_object(L, value, TAG_ACTOR);
    const bool is_name = lua_type(L, value) == LUA_TSTRING;
    if (!actor && !is_name && !lua_isnil(L, value))
        return error_set(error, "must be an actor, an actor's name or nil");
    if (actor && native->component && handle_equal(actor->handle, native->component->actor->handle))
        return error_set(error, "cannot be the joint's own actor");

    const char *name = is_name ? lua_tostring(L, value) : "";
    self_of(native)->connected_name = *name ? world_name(world_of(L), name) : NULL;
    self_of(native)->connected = actor ? actor->handle : (Handle){0};
    return true;
}

static void get_connected(lua_State *L, const Native *native)
{
    const JointComponent *self = (const JointComponent *)native;
    const Actor *actor = pool_get(&world_of(L)->actors, self->connected);
    if (actor)
        push_actor(L, actor);
    else
        lua_pushstring(L, self->connected_name ? self->connected_name->text : NULL);
}

// NULL if the actor that it was given has gone.
static const Actor *find_connected(lua_State *L, const JointComponent *self)
{
    if (self->resumes) return pool_get(&world_of(L)->actors, self->held);
    if (!self->connected_name) return pool_get(&world_of(L)->actors, self->connected);
    for (Link *link = self->connected_name->actors.first; link; link = link->next) {
        const Actor *actor = LIST_ITEM(link, Actor, in_name);
        if (actor != self->native.component->actor) return actor;
    }
    luaL_error(L, "Joint.connected_actor: no other actor is named '%s'",
               self->connected_name->text);
    return NULL;
}

// NULL while the Rigidbody has yet to start.
static Body *body_of(lua_State *L, const Actor *actor, const char *field)
{
    const Rigidbody *rigidbody = actor_native(actor, &RIGIDBODY_TYPE);
    if (rigidbody && (rigidbody->body || !rigidbody->native.component->started))
        return rigidbody->body;
    luaL_error(L, "%s: actor '%s' has no working Rigidbody", field, actor->name->text);
    return NULL;
}

static Vec2 axis_of(lua_State *L, const JointComponent *self)
{
    Vec2 axis = self->axis;
    if (isnan(axis.x) && isnan(axis.y))
        return self->type == JOINT_WHEEL ? (Vec2){0, 1} : (Vec2){1, 0};
    axis = (Vec2){isnan(axis.x) ? 0 : axis.x, isnan(axis.y) ? 0 : axis.y};
    if (axis.x == 0 && axis.y == 0) luaL_error(L, "Joint.axis_x and axis_y cannot both be 0");
    return axis;
}

static void connect(lua_State *L, JointComponent *self)
{
    self->has_tried = true;
    const bool to_world = !self->connected_name && handle_is_null(self->connected);
    const Actor *other = to_world ? NULL : find_connected(L, self);
    if (!to_world && (!other || other->destroyed || other == self->native.component->actor)) return;

    JointDef def = {.type = self->type,
                    .anchor = self->anchor,
                    .connected_anchor = self->connected_anchor,
                    .axis = axis_of(L, self),
                    .settings = self->settings,
                    .frame = self->resumes ? &self->frame : NULL};
    def.body = body_of(L, self->native.component->actor, "Joint");
    def.connected = other ? body_of(L, other, "Joint.connected_actor") : NULL;
    if (!def.body || (other && !def.connected)) {
        self->has_tried = false;
        return;
    }
    Error error;
    self->resumes = false;
    self->joint = joint_create(&def, &error);
    if (!self->joint) luaL_error(L, "Joint anchors are too far apart: %s", error.message);
}

static void disconnect(lua_State *L, Native *native)
{
    (void)L;
    JointComponent *self = self_of(native);
    if (self->joint) joint_destroy(self->joint);
    self->joint = NULL;
}

static void late_update(lua_State *L, Native *native)
{
    JointComponent *self = self_of(native);
    if (!self->has_tried)
        connect(L, self);
    else if (self->joint && !isnan(self->break_force) &&
             vec2_length(joint_force(self->joint)) > self->break_force)
        disconnect(L, native);
}

static void reconnect(lua_State *L, Native *native)
{
    disconnect(L, native);
    self_of(native)->has_tried = self_of(native)->resumes = false;
}

static void apply_settings(lua_State *L, Native *native)
{
    (void)L;
    const JointComponent *self = self_of(native);
    if (self->joint) joint_configure(self->joint, &self->settings);
}

static void save(lua_State *L, const Native *native)
{
    const JointComponent *self = (const JointComponent *)native;
    Handle held = self->resumes ? self->held : self->connected;
    const bool holds = self->joint && !joint_is_broken(self->joint);
    const JointFrame frame = holds ? joint_frame(self->joint, &held) : self->frame;
    const Actor *other = pool_get(&world_of(L)->actors, held);
    const bool broken =
        (self->has_tried && !holds) || (!handle_is_null(held) && (!other || other->destroyed));
    state_put_flag(L, "broken", broken);
    if (broken || !(holds || self->resumes)) return;
    put_vector(L, "anchor", frame.connected_anchor);
    put_vector(L, "axis", frame.axis);
    put_number(L, "angle", frame.angle);
    put_number(L, "length", frame.length);
    if (!other) return;
    push_actor(L, other);
    lua_setfield(L, -2, "held");
}

static void restore(lua_State *L, Native *native, int state)
{
    JointComponent *self = self_of(native);
    reconnect(L, native);
    self->has_tried = state_flag(L, state, "broken");
    self->resumes = state_has(L, state, "anchor");
    self->frame.connected_anchor = state_vector(L, state, "anchor", 2 * PHYSICS_MAX_POSITION);
    self->frame.axis = state_vector(L, state, "axis", 2);
    self->frame.angle = state_number(L, state, "angle", -2.0 * FLT_MAX, 2.0 * FLT_MAX);
    self->frame.length = (float)state_number(L, state, "length", 0, 2 * PHYSICS_MAX_OFFSET);
    push_field_raw(L, state, "held");
    const ActorRef *held = script_object(L, -1, TAG_ACTOR);
    self->held = held ? held->handle : (Handle){0};
    lua_pop(L, 1);
}

// Not in `restore`, since the bodies may have yet to take their places then.
static void resume(lua_State *L, Native *native)
{
    if (self_of(native)->resumes) connect(L, self_of(native));
}

static const Joint *arg_joint(lua_State *L)
{
    const JointComponent *self = arg_native(L, 1, &JOINT_TYPE);
    return self->joint;
}

static int is_connected(lua_State *L)
{
    const Joint *joint = arg_joint(L);
    lua_pushboolean(L, joint && !joint_is_broken(joint));
    return 1;
}

static int get_angle(lua_State *L)
{
    const Joint *joint = arg_joint(L);
    lua_pushnumber(L, joint ? joint_angle(joint) : 0);
    return 1;
}

static int get_distance(lua_State *L)
{
    const Joint *joint = arg_joint(L);
    lua_pushnumber(L, joint ? joint_travel(joint) : 0);
    return 1;
}

static int get_force(lua_State *L)
{
    const Joint *joint = arg_joint(L);
    push_vector2(L, joint ? joint_force(joint) : (Vec2){0, 0});
    return 1;
}

static const luaL_Reg METHODS[] = {
    {"IsConnected", is_connected},
    {"GetAngle", get_angle},
    {"GetDistance", get_distance},
    {"GetForce", get_force},
    {0},
};

static const char *const JOINT_TYPES[] = {
    [JOINT_REVOLUTE] = "revolute", [JOINT_DISTANCE] = "distance", [JOINT_PRISMATIC] = "prismatic",
    [JOINT_WELD] = "weld",         [JOINT_WHEEL] = "wheel",       NULL};

// Changing the frame of a joint connects it afresh; a setting changes it as it stands.
#define FRAME(type, field) type, offsetof(JointComponent, field), .changed = reconnect
#define SETTING(type, field)                                                                       \
    type, offsetof(JointComponent, settings.field), .changed = apply_settings
#define WITHIN(most) .low = -(most), .high = (most)

static const Property PROPERTIES[] = {
    {"joint_type", FRAME(PROPERTY_CHOICE, type), .choices = JOINT_TYPES},
    {"connected_actor", FRAME(PROPERTY_CUSTOM, connected), .get = get_connected,
     .set = set_connected},
    {"anchor_x", FRAME(PROPERTY_FLOAT, anchor.x), WITHIN(PHYSICS_MAX_OFFSET)},
    {"anchor_y", FRAME(PROPERTY_FLOAT, anchor.y), WITHIN(PHYSICS_MAX_OFFSET)},
    {"connected_anchor_x", FRAME(PROPERTY_FLOAT, connected_anchor.x), WITHIN(PHYSICS_MAX_POSITION)},
    {"connected_anchor_y", FRAME(PROPERTY_FLOAT, connected_anchor.y), WITHIN(PHYSICS_MAX_POSITION)},
    {"axis_x", FRAME(PROPERTY_OPTIONAL_FLOAT, axis.x)},
    {"axis_y", FRAME(PROPERTY_OPTIONAL_FLOAT, axis.y)},

    {"collide_connected", SETTING(PROPERTY_BOOL, collide_connected)},
    {"length", SETTING(PROPERTY_FLOAT, length), .high = PHYSICS_MAX_OFFSET},
    {"has_limit", SETTING(PROPERTY_BOOL, has_limit)},
    {"lower_limit", SETTING(PROPERTY_FLOAT, lower_limit), WITHIN(PHYSICS_MAX_OFFSET)},
    {"upper_limit", SETTING(PROPERTY_FLOAT, upper_limit), WITHIN(PHYSICS_MAX_OFFSET)},
    {"has_motor", SETTING(PROPERTY_BOOL, has_motor)},
    {"motor_speed", SETTING(PROPERTY_FLOAT, motor_speed)},
    {"motor_force", SETTING(PROPERTY_FLOAT, motor_force), .initial = 1000, .high = FLT_MAX},
    {"spring_frequency", SETTING(PROPERTY_FLOAT, spring_frequency), .high = JOINT_MAX_FREQUENCY},
    {"spring_damping", SETTING(PROPERTY_FLOAT, spring_damping), .initial = 0.7,
     .high = PHYSICS_MAX_FACTOR},
    {"break_force", PROPERTY_OPTIONAL_FLOAT, offsetof(JointComponent, break_force),
     .high = FLT_MAX},
    {0},
};

const NativeType JOINT_TYPE = {
    .name = "Joint",
    .size = sizeof(JointComponent),
    .properties = PROPERTIES,
    .methods = METHODS,
    .late_update = late_update,
    .destroy = disconnect,
    .save = save,
    .restore = restore,
    .restored = resume,
};
