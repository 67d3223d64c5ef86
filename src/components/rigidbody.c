// The Rigidbody's properties, and the life of its body. rigidbody_methods.c has its methods.
#include "components/rigidbody.h"

#include <float.h>

#include "base/number_text.h"
#include "components/physics_world.h"
#include "property_parts.h"

static Rigidbody *self_of(Native *native)
{
    return (Rigidbody *)native;
}

static const Rigidbody *const_self_of(const Native *native)
{
    return (const Rigidbody *)native;
}

// Shapes

static ShapeDef shape_def(const Rigidbody *self, const RigidbodyShape *shape, ShapeRole role)
{
    return (ShapeDef){.form = role == SHAPE_PHANTOM ? SHAPE_BOX : shape->form,
                      .role = role,
                      .offset = shape->offset,
                      .size = shape->size,
                      .radius = shape->radius,
                      .points = shape->points.items,
                      .point_count = shape->points.count,
                      .density = self->density,
                      .friction = self->friction,
                      .bounciness = self->bounciness};
}

static bool check_size(float size, Error *error)
{
    return size >= (float)SHAPE_MIN_SIZE ||
           error_set(error, "must be at least %s, not %s", NUMBER_TEXT(SHAPE_MIN_SIZE),
                     NUMBER_TEXT(size));
}

// The name of the property that spoils the shape, without "trigger_"; or NULL.
static const char *shape_fault(const ShapeDef *shape, Error *error)
{
    if (shape->form == SHAPE_BOX && !check_size(shape->size.x, error)) return "width";
    if (shape->form == SHAPE_BOX && !check_size(shape->size.y, error)) return "height";
    if (shape->form == SHAPE_CIRCLE && !check_size(shape->radius, error)) return "radius";
    return shape_check_points(shape, error) ? NULL : "points";
}

size_t rigidbody_shapes(lua_State *L, const Rigidbody *self, ShapeDef shapes[RIGIDBODY_MAX_SHAPES])
{
    size_t count = 0;
    if (self->collider.present) shapes[count++] = shape_def(self, &self->collider, SHAPE_COLLIDER);
    if (self->trigger.present) shapes[count++] = shape_def(self, &self->trigger, SHAPE_TRIGGER);
    if (count == 0) shapes[count++] = shape_def(self, &self->collider, SHAPE_PHANTOM);

    for (size_t i = 0; i < count; i++) {
        Error error;
        const char *field = shape_fault(&shapes[i], &error);
        if (field)
            luaL_error(L, "Rigidbody.%s%s %s", shapes[i].role == SHAPE_TRIGGER ? "trigger_" : "",
                       field, error.message);
    }
    return count;
}

// A size of 0 is harmless in a shape that the body will not have, and classic games do write one.
static bool check_size_in_use(const Native *native, const Property *property, double value,
                              Error *error)
{
    const Rigidbody *self = const_self_of(native);
    const bool of_trigger = property->offset >= offsetof(Rigidbody, trigger);
    const RigidbodyShape *shape = of_trigger ? &self->trigger : &self->collider;
    const bool is_radius = (const char *)native + property->offset == (const char *)&shape->radius;
    const bool in_use = shape->present && shape->form == (is_radius ? SHAPE_CIRCLE : SHAPE_BOX);
    return self->was_made || !in_use || check_size((float)value, error);
}

static bool set_points_of(lua_State *L, Rigidbody *self, RigidbodyShape *shape, int value,
                          Error *error)
{
    RigidbodyShape wanted = *shape;
    if (!read_points(L, value, &wanted.points, error)) return false;
    // A file's properties come in any order, so there the shape is not known until OnStart.
    const bool from_script = self->native.component != NULL;
    const ShapeDef def = shape_def(self, &wanted, SHAPE_COLLIDER);
    const bool ok = !from_script || wanted.points.count == 0 || shape_check_points(&def, error);
    free(ok ? shape->points.items : wanted.points.items);
    if (ok) shape->points = wanted.points;
    return ok;
}

static bool set_points(lua_State *L, Native *native, int value, Error *error)
{
    return set_points_of(L, self_of(native), &self_of(native)->collider, value, error);
}

static void get_points(lua_State *L, const Native *native)
{
    push_points(L, &const_self_of(native)->collider.points);
}

static bool set_trigger_points(lua_State *L, Native *native, int value, Error *error)
{
    return set_points_of(L, self_of(native), &self_of(native)->trigger, value, error);
}

static void get_trigger_points(lua_State *L, const Native *native)
{
    push_points(L, &const_self_of(native)->trigger.points);
}

// Layers

ACCESSORS(Rigidbody, layer, settings.layer, push_layer, read_layer)
ACCESSORS(Rigidbody, collides_with, layers, push_collides_with, read_collides_with)
ACCESSORS(Rigidbody, ignores, layers, push_ignores, read_ignores)

// The body

static bool check_one_way(const Native *native, const Property *property, double value,
                          Error *error)
{
    (void)property;
    const Rigidbody *self = const_self_of(native);
    const ShapeForm form = self->was_made ? self->made_form : self->collider.form;
    return value == 0 || form != SHAPE_CIRCLE ||
           error_set(error, "needs a box, polygon or chain collider, not a circle");
}

static void apply_settings(lua_State *L, Native *native)
{
    (void)L;
    Rigidbody *self = self_of(native);
    self->settings.meets = layers_met(&self->layers);
    if (self->body) body_configure(self->body, &self->settings);
}

static void report_to(const Rigidbody *self, const Component *script)
{
    if (!self->body) return;
    if (script->enrolled & (1 << TICK_COLLISION_ENTER | 1 << TICK_COLLISION_EXIT))
        body_listen(self->body, CONTACT_COLLISION);
    if (script->enrolled & (1 << TICK_TRIGGER_ENTER | 1 << TICK_TRIGGER_EXIT))
        body_listen(self->body, CONTACT_TRIGGER);
}

void rigidbodies_report_to(const Component *script)
{
    for (const Component *other = script->actor->components; other; other = other->next)
        if (other->type->native == &RIGIDBODY_TYPE) report_to(other->instance, script);
}

static bool is_zero(Vec2 v)
{
    return v.x == 0 && v.y == 0;
}

static void apply_early_push(const Rigidbody *self, const EarlyPush *early,
                             void (*push)(Body *, Vec2, const Vec2 *), void (*turn)(Body *, float))
{
    if (!is_zero(early->at_centre)) push(self->body, early->at_centre, NULL);
    if (!is_zero(early->at_origin)) push(self->body, early->at_origin, &self->start.position);
    if (early->moment != 0) turn(self->body, early->moment);
}

static void start(lua_State *L, Native *native)
{
    Rigidbody *self = self_of(native);
    ShapeDef shapes[RIGIDBODY_MAX_SHAPES];
    const size_t shape_count = rigidbody_shapes(L, self, shapes);
    rigidbody_check_type(L, shapes[0].form, self->type);
    Error error;
    if (!check_one_way(native, NULL, self->settings.one_way, &error))
        luaL_error(L, "Rigidbody.one_way %s", error.message);
    self->start = rigidbody_start_state(L, self);
    Physics *physics = physics_world_require(L);

    self->settings.type = self->type;
    self->settings.precise = self->precise;
    self->settings.gravity_scale = self->gravity_scale;
    self->settings.angular_damping = self->angular_friction;
    apply_settings(L, native);
    const BodyDef def = {.owner = native->component->actor->handle,
                         .settings = self->settings,
                         .state = self->start,
                         .shapes = shapes,
                         .shape_count = shape_count};
    self->body = body_create(physics, &def);
    list_append(&game_of(L)->physics.bodies, &self->in_game);
    self->was_made = true;
    rigidbody_move_transform(L, self);
    self->made_form = shapes[0].form;
    apply_early_push(self, &self->early_force, body_add_force, body_add_torque);
    apply_early_push(self, &self->early_impulse, body_add_impulse, body_add_angular_impulse);
    for (const Component *other = native->component->actor->components; other; other = other->next)
        report_to(self, other);
}

void rigidbody_check_type(lua_State *L, ShapeForm collider, BodyType type)
{
    if (collider == SHAPE_CHAIN && type == BODY_DYNAMIC)
        luaL_error(L, "Rigidbody.body_type must be \"static\" or \"kinematic\" for a chain");
}

static void destroy(lua_State *L, Native *native)
{
    Rigidbody *self = self_of(native);
    if (!self->body) return;
    self->last = body_state(self->body);
    self->last_mass = body_mass(self->body);
    body_destroy(self->body);
    self->body = NULL;
    list_remove(&game_of(L)->physics.bodies, &self->in_game);
    physics_world_deliver(L);
}

static void release(Native *native)
{
    ARRAY_FREE(self_of(native)->collider.points);
    ARRAY_FREE(self_of(native)->trigger.points);
}

const char *const BODY_TYPE_NAMES[] = {
    [BODY_DYNAMIC] = "dynamic", [BODY_STATIC] = "static", [BODY_KINEMATIC] = "kinematic", NULL};
static const char *const COLLIDER_TYPES[] = {"box", "circle", "polygon", "chain", NULL};
static const char *const TRIGGER_TYPES[] = {"box", "circle", "polygon", NULL};

#define FIELD(field) .offset = offsetof(Rigidbody, field)
#define FLAG(field, value) PROPERTY_BOOL, FIELD(field), .initial = (value)
#define NUMBER(field, value, from, to)                                                             \
    PROPERTY_FLOAT, FIELD(field), .initial = (value), .low = (from), .high = (to)
#define SIGNED(field, value, most) NUMBER(field, value, -(most), most)
#define FACTOR(field, value) NUMBER(field, value, 0, PHYSICS_MAX_FACTOR)
#define SIZE(field, value) NUMBER(field, value, 0, SHAPE_MAX_SIZE), .check = check_size_in_use
#define POSE .given_flag = offsetof(Rigidbody, has_pose)
#define LIVE .changed = apply_settings

static const Property PROPERTIES[] = {
    {"x", SIGNED(start.position.x, 0, PHYSICS_MAX_POSITION), POSE},
    {"y", SIGNED(start.position.y, 0, PHYSICS_MAX_POSITION), POSE},
    {"rotation", PROPERTY_FLOAT, FIELD(start.rotation), POSE},
    {"start_velocity_x", PROPERTY_FLOAT, FIELD(start.velocity.x)},
    {"start_velocity_y", PROPERTY_FLOAT, FIELD(start.velocity.y)},
    {"start_angular_velocity", PROPERTY_FLOAT, FIELD(start.angular_velocity)},
    {"body_type", PROPERTY_CHOICE, FIELD(type), .choices = BODY_TYPE_NAMES},
    {"precise", FLAG(precise, true)},
    {"gravity_scale", SIGNED(gravity_scale, 1, PHYSICS_MAX_FACTOR)},
    {"density", NUMBER(density, 1, 0, FLT_MAX)},
    {"angular_friction", NUMBER(angular_friction, 0.3, 0, FLT_MAX)},
    {"friction", FACTOR(friction, 0.3)},
    {"bounciness", FACTOR(bounciness, 0.3)},

    {"has_collider", FLAG(collider.present, true)},
    {"collider_type", PROPERTY_CHOICE, FIELD(collider.form), .choices = COLLIDER_TYPES},
    {"width", SIZE(collider.size.x, 1)},
    {"height", SIZE(collider.size.y, 1)},
    {"radius", SIZE(collider.radius, 0.5)},
    {"points", CUSTOM(points)},
    {"offset_x", SIGNED(collider.offset.x, 0, PHYSICS_MAX_OFFSET)},
    {"offset_y", SIGNED(collider.offset.y, 0, PHYSICS_MAX_OFFSET)},

    {"has_trigger", FLAG(trigger.present, true)},
    {"trigger_type", PROPERTY_CHOICE, FIELD(trigger.form), .choices = TRIGGER_TYPES},
    {"trigger_width", SIZE(trigger.size.x, 1)},
    {"trigger_height", SIZE(trigger.size.y, 1)},
    {"trigger_radius", SIZE(trigger.radius, 0.5)},
    {"trigger_points", CUSTOM(trigger_points)},
    {"trigger_offset_x", SIGNED(trigger.offset.x, 0, PHYSICS_MAX_OFFSET)},
    {"trigger_offset_y", SIGNED(trigger.offset.y, 0, PHYSICS_MAX_OFFSET)},

    {"mass", NUMBER(settings.mass, 0, 0, FLT_MAX), LIVE},
    {"linear_damping", FACTOR(settings.linear_damping, 0), LIVE},
    {"fixed_rotation", FLAG(settings.fixed_rotation, false), LIVE},
    {"one_way", FLAG(settings.one_way, false), .check = check_one_way, LIVE},
    {"collision_layer", CUSTOM(layer), LIVE},
    {"collides_with", CUSTOM(collides_with), LIVE},
    {"ignores", CUSTOM(ignores), LIVE},
    {0},
};

const NativeType RIGIDBODY_TYPE = {
    .name = "Rigidbody",
    .size = sizeof(Rigidbody),
    .properties = PROPERTIES,
    .methods = RIGIDBODY_METHODS,
    .start = start,
    .destroy = destroy,
    .pose = rigidbody_pose,
    .release = release,
    .save = rigidbody_save,
    .restore = rigidbody_restore,
};
