// Makes, changes and destroys bodies. Their movement is in motion.c.
#include "internal.h"

#define SLEEP_SPEED 0.01f

// A body that is far away is brought to the origin for the calls that insert shapes.
static bool is_far_away(const Body *body)
{
    return is_far_for_new_shapes(body->pose.p);
}

static void fetch_if_far(const Body *body)
{
    if (is_far_away(body)) b2Body_SetTransform(body->id, (b2Vec2){0, 0}, body->pose.q);
}

static void return_if_far(const Body *body)
{
    if (is_far_away(body)) b2Body_SetTransform(body->id, body->pose.p, body->pose.q);
}

static b2BodyType box2d_type(BodyType type)
{
    if (type == BODY_STATIC) return b2_staticBody;
    return type == BODY_KINEMATIC ? b2_kinematicBody : b2_dynamicBody;
}

// Box2D 3.1 would slow a kinematic body too.
static void apply_damping(const Body *body)
{
    const bool dynamic = body->settings.type == BODY_DYNAMIC;
    b2Body_SetLinearDamping(body->id, dynamic ? body->settings.linear_damping : 0);
    b2Body_SetAngularDamping(body->id, dynamic ? body->settings.angular_damping : 0);
}

static b2BodyId create_in_box2d(Body *body)
{
    b2BodyDef def = b2DefaultBodyDef();
    def.type = box2d_type(body->settings.type);
    if (!is_far_away(body)) def.position = body->pose.p;
    def.rotation = body->pose.q;
    def.gravityScale = body->settings.gravity_scale;
    def.sleepThreshold = SLEEP_SPEED;
    def.allowFastRotation = true; // motion.c applies the classic limit, which is twice 3.1's.
    def.userData = body;
    return b2CreateBody(body->physics->id, &def);
}

Body *body_create(Physics *physics, const BodyDef *def)
{
    Handle handle;
    Body *body = pool_add(&physics->bodies, &handle);
    body->physics = physics;
    body->handle = handle;
    body->owner = def->owner;
    body->serial = physics->next_serial++;
    body->first_step = physics->step;
    body->settings = def->settings;
    body->pose.p = to_b2(def->state.position);
    body_note_rotation(body, def->state.rotation);
    body->id = create_in_box2d(body);
    apply_damping(body);

    if (def->shape_count > 0) body->parts = mem_alloc(sizeof *body->parts * def->shape_count);
    for (; body->part_count < def->shape_count; body->part_count++)
        part_create(&body->parts[body->part_count], body, &def->shapes[body->part_count]);
    return_if_far(body);
    body_measure(body);
    body_apply_mass(body);
    if (body_is_platform(body)) one_way_update(body);

    body_set_velocity(body, def->state.velocity);
    body_set_angular_velocity(body, def->state.angular_velocity);
    return body;
}

void body_destroy(Body *body)
{
    joints_break(body);
    touches_end_all(body);
    b2DestroyBody(body->id);
    body_free_parts(body);
    pool_release(&body->physics->bodies, body->handle);
}

static void refilter(Body *body)
{
    fetch_if_far(body);
    for (size_t i = 0; i < body->part_count; i++) {
        const Part *part = &body->parts[i];
        for (int j = 0; j < part->id_count; j++)
            b2Shape_SetFilter(part->ids[j], part_filter(part));
    }
    return_if_far(body);
}

static void set_box2d_type(Body *body, b2BodyType type)
{
    fetch_if_far(body);
    b2Body_SetType(body->id, type);
    // Also makes 3.1 forget where the old centre of mass was.
    b2Body_SetTransform(body->id, body->pose.p, body->pose.q);
}

// Changing the type and back is the one way to make Box2D drop a body's contacts and velocity.
void body_restore(Body *body)
{
    joints_detach(body);
    b2Body_SetTransform(body->id, body->pose.p, body->pose.q);
    set_box2d_type(body, body->settings.type == BODY_STATIC ? b2_kinematicBody : b2_staticBody);
    set_box2d_type(body, box2d_type(body->settings.type));
    body_apply_mass(body);
    body_set_velocity(body, (Vec2){0, 0});
    body_set_angular_velocity(body, 0);
    joints_attach(body);
}

// For a new type or mass. The velocities are carried across, as Box2D's versions differ on them.
static void rebuild(Body *body, bool retype)
{
    const Vec2 velocity = body_velocity(body);
    const float spin = body_angular_velocity(body);
    joints_detach(body);
    if (retype) {
        touches_recheck(body);
        set_box2d_type(body, box2d_type(body->settings.type));
    }
    body_apply_mass(body);
    body_set_velocity(body, velocity);
    body_set_angular_velocity(body, spin);
    joints_attach(body);
    body_wake(body);
}

static bool wake_owner(b2ShapeId shape, void *context)
{
    (void)context;
    Body *body = body_of_shape(shape);
    if (body->settings.type == BODY_DYNAMIC) body_wake(body);
    return true;
}

void bodies_wake_in(const Physics *physics, const b2ShapeProxy *area, QueryFilter filter)
{
    b2World_OverlapShape(physics->id, area, query_filter(filter), wake_owner, NULL);
}

// Box2D 2.4 does not notice that two sleeping bodies have come to meet.
static void wake_all_within(Body *body)
{
    const QueryFilter filter = {
        .layers = body->settings.meets, .colliders = true, .triggers = true};
    for (size_t i = 0; i < body->part_count; i++) {
        if (body->parts[i].form == SHAPE_CHAIN) continue;
        const b2ShapeProxy area = part_proxy(&body->parts[i]);
        bodies_wake_in(body->physics, &area, filter);
    }
    body_wake(body);
}

void body_configure(Body *body, const BodySettings *settings)
{
    const BodySettings old = body->settings;
    const bool was_platform = body_is_platform(body);
    body->settings = *settings;

    apply_damping(body);
    if (settings->gravity_scale != old.gravity_scale) {
        b2Body_SetGravityScale(body->id, settings->gravity_scale);
        body_wake(body);
    }
    if (settings->type != old.type || settings->mass != old.mass ||
        settings->fixed_rotation != old.fixed_rotation)
        rebuild(body, settings->type != old.type);
    if (body_is_platform(body) != was_platform) one_way_update(body);
    if (settings->layer != old.layer || settings->meets != old.meets) {
        refilter(body);
        touches_recheck(body);
        wake_all_within(body);
    }
}

void body_listen(Body *body, ContactKind kind)
{
    if (body->listens[kind]) return;
    body->listens[kind] = true;
    body->physics->needs_velocities = true;
    if (kind != CONTACT_TRIGGER) return;
    refilter(body);
    if (body->first_step != body->physics->step) touches_adopt_triggers(body);
}

float body_mass(const Body *body)
{
    return body->mass.mass;
}
