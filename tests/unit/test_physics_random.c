// Seeded random use of the physics module, with values up to the edges of their ranges. No library
// assert may fire, every number stays finite, and enters and exits alternate for each pair.
//
// An argument sets how many seeds are tried.
#include <float.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "physics/joint.h"
#include "physics/query.h"

enum { BODY_SLOTS = 12, JOINT_SLOTS = 8, ROUNDS = 150, USUAL_SEEDS = 150 };

typedef struct {
    uint64_t random;
    int wildness; // One value in this many is extreme.
    Physics *physics;
    Body *bodies[BODY_SLOTS];
    ShapeForm forms[BODY_SLOTS];
    Joint *joints[JOINT_SLOTS];
    bool touching[CONTACT_KIND_COUNT][BODY_SLOTS][BODY_SLOTS];
} Run;

static int below(Run *run, int limit)
{
    run->random = run->random * 6364136223846793005u + 1442695040888963407u;
    return (int)((run->random >> 33) % (uint64_t)limit);
}

static bool one_in(Run *run, int chances)
{
    return below(run, chances) == 0;
}

// Usually up to `usual`; sometimes an end of the range, or of any magnitude within it.
static float amount(Run *run, double low, double usual, double high)
{
    const double unit = below(run, 1001) / 1000.0;
    if (!one_in(run, run->wildness)) return (float)(low + (usual - low) * unit);
    if (one_in(run, 2)) return (float)(one_in(run, 2) ? low : high);
    return (float)fmax(low, high * pow(1e-14, unit));
}

static float signed_amount(Run *run, double usual, double high)
{
    const float size = amount(run, 0, usual, high);
    return one_in(run, 2) ? size : -size;
}

static Vec2 vector(Run *run, double usual, double high)
{
    const float x = signed_amount(run, usual, high);
    return (Vec2){x, signed_amount(run, usual, high)};
}

static BodySettings random_settings(Run *run, ShapeForm form)
{
    BodySettings settings = {.type = one_in(run, 3) ? (BodyType)below(run, 3) : BODY_DYNAMIC};
    if (form == SHAPE_CHAIN && settings.type == BODY_DYNAMIC) settings.type = BODY_STATIC;
    settings.precise = one_in(run, 2);
    settings.fixed_rotation = one_in(run, 5);
    settings.one_way = form != SHAPE_CIRCLE && one_in(run, 4);
    settings.mass = one_in(run, 3) ? amount(run, 0, 5, FLT_MAX) : 0;
    settings.gravity_scale = signed_amount(run, 2, PHYSICS_MAX_FACTOR);
    settings.linear_damping = amount(run, 0, 1, PHYSICS_MAX_FACTOR);
    settings.angular_damping = amount(run, 0, 1, PHYSICS_MAX_FACTOR);
    settings.layer = below(run, COLLISION_LAYER_LIMIT);
    settings.meets = one_in(run, 5) ? (LayerMask)below(run, LAYER_MASK_ALL) : LAYER_MASK_ALL;
    return settings;
}

static ShapeDef random_shape(Run *run, ShapeRole role, Vec2 points[SHAPE_MAX_POLYGON_POINTS])
{
    ShapeDef shape = {.role = role, .points = points};
    shape.form = (ShapeForm)below(run, role == SHAPE_COLLIDER ? 4 : 3);
    if (one_in(run, 3)) shape.offset = vector(run, 1, PHYSICS_MAX_OFFSET);
    shape.size.x = amount(run, SHAPE_MIN_SIZE, 3, SHAPE_MAX_SIZE);
    shape.size.y = amount(run, SHAPE_MIN_SIZE, 3, SHAPE_MAX_SIZE);
    shape.radius = amount(run, SHAPE_MIN_SIZE, 2, SHAPE_MAX_SIZE);
    shape.density = amount(run, 0, 3, FLT_MAX);
    shape.friction = amount(run, 0, 1, PHYSICS_MAX_FACTOR);
    shape.bounciness = amount(run, 0, 1, PHYSICS_MAX_FACTOR);
    shape.point_count = (size_t)below(run, SHAPE_MAX_POLYGON_POINTS + 1);
    for (size_t i = 0; i < shape.point_count; i++)
        points[i] = vector(run, 2, PHYSICS_MAX_OFFSET);

    Error error = {0};
    if (!shape_check_points(&shape, &error)) shape.form = SHAPE_BOX;
    return shape;
}

static void take_events(Run *run)
{
    for (ContactEvent event; physics_next_event(run->physics, &event);) {
        const uint32_t a = event.a.index, b = event.b.index;
        bool *touching = &run->touching[event.kind][MIN(a, b)][MAX(a, b)];
        assert_true(*touching != event.entered);
        *touching = event.entered;
        assert_true(isfinite(event.point.x + event.normal.y + event.relative_velocity.x));
    }
}

static void remove_body(Run *run, int slot)
{
    if (run->bodies[slot]) body_destroy(run->bodies[slot]);
    run->bodies[slot] = NULL;
    take_events(run);
    for (int kind = 0; kind < CONTACT_KIND_COUNT; kind++) {
        for (int other = 0; other < BODY_SLOTS; other++)
            assert_false(run->touching[kind][MIN(slot, other)][MAX(slot, other)]);
    }
}

static void replace_body(Run *run, int slot)
{
    remove_body(run, slot);
    Vec2 points[2][SHAPE_MAX_POLYGON_POINTS];
    ShapeDef shapes[2];
    shapes[0] = random_shape(run, one_in(run, 8) ? SHAPE_PHANTOM : SHAPE_COLLIDER, points[0]);
    shapes[1] = random_shape(run, SHAPE_TRIGGER, points[1]);
    BodyDef def = {.owner.index = (uint32_t)slot, .shapes = shapes};
    def.shape_count = 1 + (size_t)below(run, 2);
    def.settings = random_settings(run, shapes[0].form);
    def.state.position = vector(run, 4, PHYSICS_MAX_POSITION);
    def.state.rotation = signed_amount(run, 360, FLT_MAX);
    run->forms[slot] = shapes[0].form;
    run->bodies[slot] = body_create(run->physics, &def);
    body_listen(run->bodies[slot], CONTACT_COLLISION);
    body_listen(run->bodies[slot], CONTACT_TRIGGER);
}

static JointSettings random_joint_settings(Run *run)
{
    JointSettings settings = {.collide_connected = one_in(run, 2)};
    settings.length = amount(run, 0, 3, PHYSICS_MAX_OFFSET);
    settings.has_limit = one_in(run, 2);
    settings.lower_limit = signed_amount(run, 3, PHYSICS_MAX_OFFSET);
    settings.upper_limit = signed_amount(run, 3, PHYSICS_MAX_OFFSET);
    settings.has_motor = one_in(run, 2);
    settings.motor_speed = signed_amount(run, 90, FLT_MAX);
    settings.motor_force = amount(run, 0, 1000, FLT_MAX);
    settings.spring_frequency = one_in(run, 2) ? amount(run, 0, 8, JOINT_MAX_FREQUENCY) : 0;
    settings.spring_damping = amount(run, 0, 1, PHYSICS_MAX_FACTOR);
    return settings;
}

static void change_joint(Run *run, Body *body)
{
    Joint **joint = &run->joints[below(run, JOINT_SLOTS)];
    JointDef def = {.body = body, .settings = random_joint_settings(run)};
    if (*joint && one_in(run, 2)) {
        joint_configure(*joint, &def.settings);
        return;
    }
    if (*joint) joint_destroy(*joint);
    def.type = (JointType)below(run, JOINT_WHEEL + 1);
    def.connected = run->bodies[below(run, BODY_SLOTS)];
    if (def.connected == body) def.connected = NULL;
    def.anchor = vector(run, 1, PHYSICS_MAX_OFFSET);
    def.connected_anchor = vector(run, 1, PHYSICS_MAX_POSITION);
    def.axis = vector(run, 1, FLT_MAX);
    if (def.axis.x == 0) def.axis.x = 1;
    Error error = {0};
    *joint = joint_create(&def, &error);
}

static void query(Run *run)
{
    const QueryFilter filter = {.layers = LAYER_MASK_ALL, .colliders = true, .triggers = true};
    Ray ray = {.origin = vector(run, 6, PHYSICS_MAX_POSITION)};
    ray.direction = vector(run, 1, FLT_MAX);
    ray.distance = amount(run, 0, 20, FLT_MAX);
    const QueryHits hits = query_ray_all(run->physics, ray, filter);
    for (size_t i = 0; i < hits.count; i++) {
        assert_true(isfinite(hits.items[i].point.x + hits.items[i].normal.y));
        assert_true(i == 0 || hits.items[i - 1].distance <= hits.items[i].distance);
    }
    const float size = amount(run, 0, 3, SHAPE_MAX_SIZE);
    assert_true(query_circle(run->physics, ray.origin, size, filter).count <= BODY_SLOTS);
    assert_true(query_box(run->physics, ray.origin, (Vec2){size, 0}, ray.distance, filter).count <=
                BODY_SLOTS);
}

static void act(Run *run)
{
    const int slot = below(run, BODY_SLOTS);
    Body *body = run->bodies[slot];
    const Vec2 point = vector(run, 4, PHYSICS_MAX_POSITION), push = vector(run, 20, FLT_MAX);
    const BodySettings settings = random_settings(run, run->forms[slot]);
    switch (body ? below(run, 16) : 0) {
    case 0: replace_body(run, slot); break;
    case 1: remove_body(run, slot); break;
    case 2: body_configure(body, &settings); break;
    case 3: body_set_position(body, point); break;
    case 4: body_set_rotation(body, push.x); break;
    case 5: body_set_velocity(body, push); break;
    case 6: body_set_angular_velocity(body, push.x); break;
    case 7: body_add_force(body, push, &point); break;
    case 8: body_add_impulse(body, push, &point); break;
    case 9: body_add_torque(body, push.x); break;
    case 10: body_add_angular_impulse(body, push.x); break;
    case 11: body_drop_through(body); break;
    case 12: physics_set_gravity(run->physics, vector(run, 10, PHYSICS_MAX_FACTOR)); break;
    case 13: query(run); break;
    default: change_joint(run, body); break;
    }
}

static void check_finite(const Run *run)
{
    for (int i = 0; i < BODY_SLOTS; i++) {
        if (!run->bodies[i]) continue;
        const BodyState state = body_state(run->bodies[i]);
        assert_true(isfinite(state.position.x) && isfinite(state.position.y));
        assert_true(isfinite(state.velocity.x) && isfinite(state.velocity.y));
        assert_true(isfinite(state.rotation) && isfinite(state.angular_velocity));
    }
}

static void play(uint64_t seed)
{
    const int wildness[] = {2, 6, 30, 1000};
    Run run = {.random = seed, .wildness = wildness[seed % COUNT_OF(wildness)]};
    run.physics = physics_create(1.0f / 60, (Vec2){0, 9.8f}, NULL);
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = below(&run, 4); i > 0; i--)
            act(&run);
        physics_step(run.physics, 1.0f / 60);
        take_events(&run);
        check_finite(&run);
    }
    physics_destroy(run.physics);
}

static void random_use_keeps_the_world_sound(void **state)
{
    const uint64_t *seeds = *state;
    for (uint64_t seed = 0; seed < *seeds; seed++)
        play(seed);
}

int main(int argc, char **argv)
{
    uint64_t seeds = argc > 1 ? strtoull(argv[1], NULL, 10) : USUAL_SEEDS;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(random_use_keeps_the_world_sound, &seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
