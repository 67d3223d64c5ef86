// What the files of the physics module share.
#pragma once

#include <box2d/box2d.h>

#include "base/list.h"
#include "physics/joint.h"
#include "physics/query.h"
#include "physics/resume.h"

// Box2D 2.4 keeps polygons apart by a skin. A radius of this size rests 3.1's at the same height.
#define POLYGON_SKIN 0.0075f

// The limits of one step, in metres and radians.
#define STEP_MAX_TRAVEL 2.0f
#define STEP_MAX_TURN ((float)(90 * RADIANS_PER_DEGREE))

// One shape of a body. It is the user data of its Box2D shapes.
typedef struct {
    Body *body;
    const Body *patch; // For an outline of a terrain, the body that carries it; otherwise NULL.
    ShapeForm form;
    ShapeRole role;
    float density;
    union {
        b2Circle circle;
        b2Polygon polygon; // Boxes too.
        struct {
            b2Vec2 *points; // Owned. A closed chain repeats its first point.
            int count;
        } chain;
    };
    b2ShapeId *ids; // Owned. A chain has two for each segment.
    int id_count;
} Part;

struct Body {
    // What each step reads comes first.
    Physics *physics;
    Handle handle;
    b2BodyId id;
    b2Transform pose;
    bool is_active; // In Physics.active.
    bool is_pushed; // `force` or `torque` is waiting.
    bool is_bullet;
    BodySettings settings;
    int collision_count;     // Touches of that kind.
    double turns;            // Whole turns, which `pose` cannot hold.
    b2Vec2 earlier_velocity; // Before step number `earlier_step`; before any other it was at rest.
    uint64_t earlier_step;
    b2Vec2 travel; // In the last step that moved it.

    Handle owner;
    uint64_t serial;
    uint64_t first_step;
    bool listens[CONTACT_KIND_COUNT];
    float given_rotation; // The last one set, to read back without rounding.
    double force_x, force_y, torque;
    double dropping_until; // In Physics.seconds.
    b2MassData mass;
    float thickness; // Half that of the thinnest collider.
    float reach;     // From the origin to the furthest point of any shape.
    Part *parts;
    size_t part_count;
    List touches, joints;
    size_t touch_count;
    const Body *twin;    // A terrain's other body. The game hears of the two as one.
    size_t last_resumed; // Its latest in Physics.resumed, from 1; or 0.
    bool is_dozing;      // See resume.c.
};

// Puts a joint in the list of one of its bodies.
typedef struct {
    Link link;
    Joint *joint;
} JointEnd;

// Index 0 is the connected body, Box2D's body A, so that a positive motor drives the joint's own.
struct Joint {
    Physics *physics;
    Handle handle;
    b2JointId id; // Null once broken, and while neither body is dynamic.
    JointType type;
    JointSettings settings;
    Body *bodies[2]; // Both NULL once broken.
    JointEnd ends[2];
    b2Vec2 anchors[2];
    b2Vec2 axis; // In the coordinates of bodies[0].
    double start_angle;
    float start_length;
};

// A body that began the step touching nothing, and the velocity that it should end with.
typedef struct {
    Body *body;
    b2Vec2 velocity;
} Flight;

// A touch from a saved world, which the next step should find again.
typedef struct {
    Handle body, owner, other_owner;
    ContactKind kind;
    bool found;
    size_t earlier; // The same body's one before, from 1; or 0.
} ResumedTouch;

typedef struct {
    Handle body;
    BodyState state; // Before the step.
} Dozer;

struct Physics {
    b2WorldId id;
    Workers *workers;
    bool shares_step; // The one under way.
    b2Vec2 gravity;
    float usual_step;   // Seconds.
    float current_step; // Seconds.
    uint64_t step;      // The number of the step under way, or else of the next.
    double seconds;
    uint64_t next_serial;
    bool needs_velocities; // From before each step: for events, one-way platforms or landings.
    bool gains_energy;     // Some shape has had a bounciness above 1.
    Pool bodies, joints, touches;
    Body *ground;            // What joints to the world hold on to. Made on first use.
    ARRAY(Handle) active;    // Every body that may be moving.
    ARRAY(Handle) unsettled; // Bodies whose touches are checked after the next step.
    ARRAY(Flight) flights;
    ARRAY(Body *) runaways; // Thrown to no credible pose by the step under way.
    ARRAY(ContactEvent) events;
    size_t events_taken;
    ARRAY(QueryHit) hits;
    List terrains;
    ARRAY(ResumedTouch) resumed;
    ARRAY(Dozer) dozers;
};

// Box2D's own helpers are not used: its trigonometry is approximate.

static inline b2Vec2 to_b2(Vec2 v)
{
    return (b2Vec2){v.x, v.y};
}

static inline Vec2 from_b2(b2Vec2 v)
{
    return (Vec2){v.x, v.y};
}

static inline b2Vec2 plus(b2Vec2 a, b2Vec2 b)
{
    return (b2Vec2){a.x + b.x, a.y + b.y};
}

static inline b2Vec2 minus(b2Vec2 a, b2Vec2 b)
{
    return (b2Vec2){a.x - b.x, a.y - b.y};
}

static inline b2Vec2 times(b2Vec2 v, float factor)
{
    return (b2Vec2){v.x * factor, v.y * factor};
}

static inline float dot(b2Vec2 a, b2Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float length_of(b2Vec2 v)
{
    return sqrtf(dot(v, v));
}

// For a vector that is not zero, however long or short.
static inline b2Vec2 direction_of(b2Vec2 v)
{
    double length = hypot((double)v.x, (double)v.y);
    return (b2Vec2){(float)(v.x / length), (float)(v.y / length)};
}

static inline b2Vec2 rotated(b2Rot q, b2Vec2 v)
{
    return (b2Vec2){q.c * v.x - q.s * v.y, q.s * v.x + q.c * v.y};
}

static inline b2Vec2 unrotated(b2Rot q, b2Vec2 v)
{
    return (b2Vec2){q.c * v.x + q.s * v.y, q.c * v.y - q.s * v.x};
}

static inline b2Vec2 to_world(b2Transform pose, b2Vec2 point)
{
    return plus(pose.p, rotated(pose.q, point));
}

static inline b2Vec2 to_local(b2Transform pose, b2Vec2 point)
{
    return unrotated(pose.q, minus(point, pose.p));
}

static inline b2Rot rotation_of(float degrees)
{
    Rotation rotation = rotation_from_degrees(degrees);
    return (b2Rot){rotation.cos, rotation.sin};
}

static inline Body *body_of_shape(b2ShapeId shape)
{
    return ((const Part *)b2Shape_GetUserData(shape))->body;
}

// Box2D 3.1 asserts if a shape enters its tree 100 km from the origin, though it may move there.
static inline bool is_far_for_new_shapes(b2Vec2 position)
{
    const float furthest = 10000;
    return fabsf(position.x) > furthest || fabsf(position.y) > furthest;
}

// body.c
void bodies_wake_in(const Physics *physics, const b2ShapeProxy *area, QueryFilter filter);
void body_restore(Body *body); // Puts it at rest at `pose`, whatever Box2D holds for it.

// shape.c

Part part_from(const ShapeDef *def); // Of no body yet, and without a chain's points.
void part_create(Part *part, Body *body, const ShapeDef *def);
b2ShapeProxy part_proxy(const Part *part); // In the world. Not for a chain.
b2SurfaceMaterial material_of(const ShapeDef *def);
void body_free_parts(Body *body);

// mass.c

// 0 for a body that nothing can push.
static inline float moving_mass(const Body *body)
{
    return body->settings.type == BODY_DYNAMIC ? body->mass.mass : 0;
}

float part_reach(const Part *part);
float part_thickness(const Part *part);
void body_measure(Body *body);    // Sets `thickness` and `reach`.
void body_apply_mass(Body *body); // Sets `mass`, and gives it to Box2D.

// filter.c

b2Filter part_filter(const Part *part);
b2QueryFilter query_filter(QueryFilter filter);

// motion.c

void body_note_rotation(Body *body, float degrees); // Without telling Box2D.
double body_degrees(const Body *body);
b2Vec2 body_earlier_velocity(const Body *body);
void motion_scale_pushes(Physics *physics, double factor);
void motion_before_step(Physics *physics);
void motion_after_step(Physics *physics);

// flight.c

// `gain` is the velocity that forces will add in the step.
void flight_before_step(Body *body, b2Vec2 gain);
void flights_after_step(Physics *physics);

// landing.c

void landing_correct(Body *a, Body *b, const b2Manifold *manifold); // As their contact begins.

// crossing.c

void crossings_undo(Physics *physics); // While `active` holds just the bodies that the step moved.

// touch.c

void touches_init(Physics *physics);
void touches_after_step(Physics *physics);
void touches_end_all(Body *body);
void touches_recheck(Body *body); // After the next step, since its type has changed.
// Records, without an event, the triggers that the body's triggers are in unnoticed.
void touches_adopt_triggers(Body *body);
bool bodies_collide(const Body *a, const Body *b);
bool body_is_on_platform(const Body *body);
void touches_visit_entered(const Body *body, ContactKind kind, TouchVisit visit, void *context);
bool touches_include(const Body *body, ContactKind kind, Handle other_owner);

// resume.c

bool resume_claim_touch(const Body *a, const Body *b, ContactKind kind); // Whether it is resumed.
void resume_before_step(Physics *physics);
void resume_after_step(Physics *physics);

// terrain.c

void terrains_refresh(const Physics *physics); // Before a step or a query.
void terrains_after_step(const Physics *physics);

// one_way.c

static inline bool body_is_platform(const Body *body)
{
    return body->settings.one_way && body->settings.type != BODY_DYNAMIC;
}

// Whether the surface with that outward normal is a top, and the visitor is not dropping through.
bool platform_faces(const Body *platform, const Body *visitor, b2Vec2 normal);
static inline bool part_is_one_way(const Part *part)
{
    return part->role == SHAPE_COLLIDER && body_is_platform(part->body);
}

bool platform_has_top(const Body *platform, b2Vec2 normal);
void one_way_update(Body *body);

// joint.c

// Box2D fixes what a joint needs of its bodies' types and masses when it is made.
void joints_detach(Body *body);
void joints_attach(Body *body);
void joints_break(Body *body);
void joint_remake(Joint *joint); // Box2D forgets the impulses that it carried from step to step.

// runaway.c

// Whether Box2D's new pose for the body could be the result of a sane step.
static inline bool pose_is_credible(const Body *body, b2Transform pose)
{
    const float furthest = 1000;
    const b2Vec2 travel = minus(pose.p, body->pose.p);
    return dot(travel, travel) < furthest * furthest &&
           fabsf(pose.q.c * pose.q.c + pose.q.s * pose.q.s - 1) < 0.01f;
}

void runaways_init(void);
void runaways_stop(Physics *physics);
