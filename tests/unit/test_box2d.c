// The Box2D 3.1 calls that the engine relies on. The real library and the adapter both pass.
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <box2d/box2d.h>
#include <cmocka.h>

#define STEP (1.0f / 60)
#define GRAVITY 10.0f

static const b2Rot UPRIGHT = {1, 0};
static const b2Vec2 ORIGIN = {0, 0};
static const b2QueryFilter EVERYTHING = {UINT64_MAX, UINT64_MAX};

typedef struct {
    b2BodyId id;
    b2ShapeId shape;
    b2Transform pose; // As of the last move event.
} Thing;

typedef struct {
    b2WorldId world;
    int begins, ends, sensor_begins, sensor_ends;
    b2ContactBeginTouchEvent last_begin;
} Bench;

static int set_up(void **state)
{
    Bench *bench = test_calloc(1, sizeof *bench);
    b2WorldDef def = b2DefaultWorldDef();
    def.gravity = ORIGIN;
    bench->world = b2CreateWorld(&def);
    *state = bench;
    return 0;
}

static int tear_down(void **state)
{
    b2DestroyWorld(((Bench *)*state)->world);
    test_free(*state);
    return 0;
}

static void run(Bench *bench, int steps)
{
    for (int i = 0; i < steps; i++) {
        b2World_Step(bench->world, STEP, 1);
        const b2BodyEvents moves = b2World_GetBodyEvents(bench->world);
        for (int j = 0; j < moves.moveCount; j++)
            ((Thing *)moves.moveEvents[j].userData)->pose = moves.moveEvents[j].transform;
        const b2ContactEvents contacts = b2World_GetContactEvents(bench->world);
        if (contacts.beginCount > 0) bench->last_begin = contacts.beginEvents[0];
        bench->begins += contacts.beginCount;
        bench->ends += contacts.endCount;
        bench->sensor_begins += b2World_GetSensorEvents(bench->world).beginCount;
        bench->sensor_ends += b2World_GetSensorEvents(bench->world).endCount;
    }
}

static void fall_down(const Bench *bench)
{
    b2World_SetGravity(bench->world, (b2Vec2){0, GRAVITY});
}

static void add_body(const Bench *bench, Thing *thing, b2BodyType type, float x, float y)
{
    b2BodyDef def = b2DefaultBodyDef();
    def.type = type;
    def.position = (b2Vec2){x, y};
    def.userData = thing;
    *thing = (Thing){.id = b2CreateBody(bench->world, &def), .pose = {def.position, UPRIGHT}};
}

static b2ShapeDef reporting_shape(Thing *thing)
{
    b2ShapeDef def = b2DefaultShapeDef();
    def.userData = thing;
    def.enableContactEvents = true;
    return def;
}

static void add_box(const Bench *bench, Thing *thing, b2BodyType type, float x, float y,
                    float width)
{
    add_body(bench, thing, type, x, y);
    const b2ShapeDef def = reporting_shape(thing);
    const b2Polygon box = b2MakeOffsetRoundedBox(width / 2, 0.5f, ORIGIN, UPRIGHT, 0);
    thing->shape = b2CreatePolygonShape(thing->id, &def, &box);
}

static void add_sensor(const Bench *bench, Thing *thing, b2BodyType type, float x, bool events)
{
    add_body(bench, thing, type, x, 0);
    b2ShapeDef def = b2DefaultShapeDef();
    def.isSensor = true;
    def.enableSensorEvents = events;
    thing->shape = b2CreateCircleShape(thing->id, &def, &(b2Circle){ORIGIN, 0.5f});
}

static float angle_of(const Thing *thing)
{
    return atan2f(thing->pose.q.s, thing->pose.q.c);
}

static void a_body_falls_by_semi_implicit_euler(void **state)
{
    Thing box;
    fall_down(*state);
    add_box(*state, &box, b2_dynamicBody, 0, 0, 1);
    b2Body_SetGravityScale(box.id, 2);
    run(*state, 60);
    assert_float_equal(box.pose.p.y, 2 * GRAVITY * STEP * STEP * 60 * 61 / 2, 1e-3);
    assert_float_equal(b2Body_GetLinearVelocity(box.id).y, 2 * GRAVITY, 1e-3);
}

static void forces_last_one_step_and_follow_the_mass_data(void **state)
{
    Thing box;
    add_box(*state, &box, b2_dynamicBody, 0, 0, 1);
    b2Body_SetMassData(box.id, (b2MassData){4, {0.25f, 0}, 2});
    b2Body_ApplyForceToCenter(box.id, (b2Vec2){240, 0}, true);
    b2Body_ApplyTorque(box.id, 60, true);
    run(*state, 3);
    assert_float_equal(b2Body_GetLinearVelocity(box.id).x, 1, 1e-5);
    assert_float_equal(b2Body_GetAngularVelocity(box.id), 0.5, 1e-5);
}

static void a_body_without_mass_ignores_gravity(void **state)
{
    Thing box;
    fall_down(*state);
    add_box(*state, &box, b2_dynamicBody, 0, 0, 1);
    b2Body_SetMassData(box.id, (b2MassData){0});
    run(*state, 10);
    assert_float_equal(box.pose.p.y, 0, 0);
}

static void damping_divides_the_velocity_each_step(void **state)
{
    Thing box;
    add_box(*state, &box, b2_dynamicBody, 0, 0, 1);
    b2Body_SetLinearDamping(box.id, 60);
    b2Body_SetAngularDamping(box.id, 180);
    b2Body_SetLinearVelocity(box.id, (b2Vec2){8, 0});
    b2Body_SetAngularVelocity(box.id, 8);
    run(*state, 1);
    assert_float_equal(b2Body_GetLinearVelocity(box.id).x, 4, 1e-4);
    assert_float_equal(b2Body_GetAngularVelocity(box.id), 2, 1e-4);
}

static void only_awake_bodies_raise_move_events(void **state)
{
    Bench *bench = *state;
    Thing box;
    add_box(bench, &box, b2_dynamicBody, 0, 0, 1);
    run(bench, 40);
    b2Body_SetTransform(box.id, (b2Vec2){3, 0}, (b2Rot){0, 1});
    run(bench, 1);
    assert_false(b2Body_IsAwake(box.id));
    assert_int_equal(b2World_GetBodyEvents(bench->world).moveCount, 0);

    b2Body_SetAwake(box.id, true);
    run(bench, 1);
    assert_float_equal(box.pose.p.x, 3, 1e-6);
    assert_float_equal(box.pose.q.s, 1, 1e-6);
}

static void a_contact_begins_once_and_ends_with_a_stale_id(void **state)
{
    Bench *bench = *state;
    Thing floor, box, successor;
    fall_down(bench);
    add_box(bench, &floor, b2_staticBody, 0, 1.5f, 10);
    add_box(bench, &box, b2_dynamicBody, 0, 0, 1);
    run(bench, 60);
    assert_int_equal(bench->begins, 1);
    const b2ContactBeginTouchEvent begin = bench->last_begin;
    const bool floor_first = b2Shape_GetUserData(begin.shapeIdA) == &floor;
    assert_float_equal(begin.manifold.normal.y, (floor_first ? -1 : 1), 1e-4);
    assert_int_equal(begin.manifold.pointCount, 2);
    assert_float_equal(begin.manifold.points[0].point.y, 1, 0.04);

    b2DestroyBody(box.id);
    add_box(bench, &successor, b2_dynamicBody, 50, 0, 1);
    run(bench, 1);
    assert_int_equal(bench->ends, 1);
    const b2ContactEndTouchEvent end = b2World_GetContactEvents(bench->world).endEvents[0];
    assert_true(b2Shape_IsValid(end.shapeIdA) != b2Shape_IsValid(end.shapeIdB));
    assert_false(b2Shape_IsValid(box.shape));
}

static void two_sensors_report_each_other_if_both_ask(void **state)
{
    Bench *bench = *state;
    Thing zone, quiet_zone, visitor;
    add_sensor(bench, &zone, b2_staticBody, 2, true);
    add_sensor(bench, &quiet_zone, b2_staticBody, 4, false);
    add_sensor(bench, &visitor, b2_dynamicBody, 0, true);
    b2Body_SetLinearVelocity(visitor.id, (b2Vec2){6, 0});
    run(bench, 60);
    assert_int_equal(bench->sensor_begins, 2);
    assert_int_equal(bench->sensor_ends, 2);
    assert_int_equal(bench->begins, 0);
}

static void filters_use_all_64_bits_and_can_change(void **state)
{
    Thing floor, box;
    fall_down(*state);
    add_box(*state, &floor, b2_staticBody, 0, 1, 10);
    add_box(*state, &box, b2_dynamicBody, 0, 0, 1);
    b2Filter filter = b2DefaultFilter();
    filter.categoryBits = filter.maskBits = (uint64_t)1 << 60;
    b2Shape_SetFilter(floor.shape, filter);
    b2Shape_SetFilter(box.shape, filter);
    run(*state, 20);
    assert_float_equal(box.pose.p.y, 0, 0.03);

    filter.maskBits = (uint64_t)1 << 59;
    b2Shape_SetFilter(box.shape, filter);
    run(*state, 60);
    assert_true(box.pose.p.y > 4);
}

static void a_new_type_finds_its_contacts_in_the_next_step(void **state)
{
    Bench *bench = *state;
    Thing floor, box;
    add_box(bench, &floor, b2_staticBody, 0, 1, 10);
    add_box(bench, &box, b2_kinematicBody, 0, 0, 1);
    run(bench, 2);
    assert_int_equal(bench->begins, 0);
    b2Body_SetType(box.id, b2_dynamicBody);
    run(bench, 1);
    assert_int_equal(bench->begins, 1);
}

static bool allow_if_set(b2ShapeId a, b2ShapeId b, b2Manifold *manifold, void *context)
{
    assert_true(b2Shape_IsValid(a) && b2Shape_IsValid(b) && manifold->pointCount > 0);
    return *(bool *)context;
}

static void a_contact_that_pre_solve_refuses_does_not_touch(void **state)
{
    Bench *bench = *state;
    Thing floor, box;
    bool allow = false;
    add_box(bench, &floor, b2_staticBody, 0, 1, 10);
    add_box(bench, &box, b2_dynamicBody, 0, 0, 1);
    b2Shape_EnablePreSolveEvents(floor.shape, true);
    b2World_SetPreSolveCallback(bench->world, allow_if_set, &allow);
    run(bench, 2);
    assert_int_equal(bench->begins, 0);
    allow = true;
    run(bench, 2);
    assert_int_equal(bench->begins, 1);
    allow = false;
    fall_down(bench);
    run(bench, 60);
    assert_int_equal(bench->ends, 1);
    assert_true(box.pose.p.y > 4);
}

static float shoot_at_plank(Bench *bench, float y, b2BodyType plank_type, bool bullet)
{
    Thing plank, shot;
    add_box(bench, &plank, plank_type, 5, y, 0.05f);
    add_box(bench, &shot, b2_dynamicBody, 0.6f, y, 0.05f);
    b2Body_SetBullet(shot.id, bullet);
    b2Body_SetLinearVelocity(shot.id, (b2Vec2){100, 0});
    run(bench, 6);
    b2DestroyBody(plank.id);
    b2DestroyBody(shot.id);
    return shot.pose.p.x - plank.pose.p.x;
}

static void only_bullets_are_swept_against_dynamic_bodies(void **state)
{
    assert_true(shoot_at_plank(*state, 0, b2_staticBody, false) < 0);
    assert_true(shoot_at_plank(*state, 10, b2_dynamicBody, true) < 0);
    assert_true(shoot_at_plank(*state, 20, b2_dynamicBody, false) > 0);
}

static void a_chain_is_solid_on_its_right(void **state)
{
    Thing ground, above, below;
    const b2Vec2 points[] = {{-9, 0}, {-5, 0}, {0, 0}, {5, 0}, {9, 0}};
    add_body(*state, &ground, b2_staticBody, 0, 0);
    b2ChainDef def = b2DefaultChainDef();
    def.points = points;
    def.count = 5;
    b2ShapeId segments[4];
    assert_int_equal(b2Chain_GetSegments(b2CreateChain(ground.id, &def), segments, 4), 2);

    add_box(*state, &above, b2_dynamicBody, -2, -2, 1);
    add_box(*state, &below, b2_dynamicBody, 2, 2, 1);
    b2Body_SetLinearVelocity(above.id, (b2Vec2){0, 4});
    b2Body_SetLinearVelocity(below.id, (b2Vec2){0, -4});
    run(*state, 60);
    assert_float_equal(above.pose.p.y, -0.5, 0.07);
    assert_true(below.pose.p.y < -0.45f);
}

static void a_hull_drops_inner_and_flat_points(void **state)
{
    (void)state;
    const b2Vec2 points[] = {{0, 3}, {1, 1}, {3, 0}, {1.5f, 0}, {0, 0}};
    const b2Hull hull = b2ComputeHull(points, 5);
    assert_int_equal(hull.count, 3);
    const b2Polygon triangle = b2MakePolygon(&hull, 0);
    assert_float_equal(triangle.centroid.x, 1, 1e-5);
    assert_float_equal(triangle.centroid.y, 1, 1e-5);
    for (int i = 0; i < 3; i++) {
        const b2Vec2 corner = triangle.vertices[i], normal = triangle.normals[i];
        assert_true((corner.x - 1) * normal.x + (corner.y - 1) * normal.y > 0);
    }
    assert_int_equal(b2ComputeHull((b2Vec2[]){{0, 0}, {1, 1}, {2, 2}}, 3).count, 0);
    assert_int_equal(b2ComputeHull((b2Vec2[]){{1, 1}, {1, 1}, {1, 1}}, 3).count, 0);
}

static float keep_nearest(b2ShapeId shape, b2Vec2 point, b2Vec2 normal, float fraction, void *x)
{
    (void)shape;
    assert_float_equal(normal.x, -1, 1e-5);
    *(float *)x = point.x;
    return fraction;
}

static bool count_shape(b2ShapeId shape, void *count)
{
    (void)shape;
    ++*(int *)count;
    return true;
}

static int count_within(const Bench *bench, b2Vec2 centre, float radius, b2QueryFilter filter)
{
    int count = 0;
    const b2ShapeProxy circle = b2MakeProxy(&centre, 1, radius);
    b2World_OverlapShape(bench->world, &circle, filter, count_shape, &count);
    return count;
}

static void queries_test_shapes_and_filters(void **state)
{
    Bench *bench = *state;
    Thing near, far;
    add_box(bench, &far, b2_staticBody, 6, 0, 1);
    add_box(bench, &near, b2_dynamicBody, 3, 0, 1);
    float x = 0;
    b2World_CastRay(bench->world, ORIGIN, ORIGIN, EVERYTHING, keep_nearest, &x);
    assert_float_equal(x, 0, 0);
    b2World_CastRay(bench->world, ORIGIN, (b2Vec2){10, 0}, EVERYTHING, keep_nearest, &x);
    assert_float_equal(x, 2.5, 1e-5);

    assert_int_equal(count_within(bench, (b2Vec2){4.5f, 0}, 1.1f, EVERYTHING), 2);
    assert_int_equal(count_within(bench, (b2Vec2){4.5f, 1.5f}, 1.1f, EVERYTHING), 0);
    assert_int_equal(count_within(bench, (b2Vec2){4.5f, 0}, 1.1f, (b2QueryFilter){1, 2}), 0);
}

// A box of 1 kg, at the same place as a static post.
#define JOIN(def, post, box)                                                                       \
    (add_body(*state, &(post), b2_staticBody, 0, 0),                                               \
     add_box(*state, &(box), b2_dynamicBody, 0, 0, 1), (def).bodyIdA = (post).id,                  \
     (def).bodyIdB = (box).id)

static void a_distance_joint_carries_the_weight(void **state)
{
    Thing post, box;
    b2DistanceJointDef def = b2DefaultDistanceJointDef();
    JOIN(def, post, box);
    def.localAnchorA = (b2Vec2){0, -1};
    const b2JointId joint = b2CreateDistanceJoint(((Bench *)*state)->world, &def);
    fall_down(*state);
    run(*state, 25);
    assert_float_equal(box.pose.p.y, 0, 0.01);
    assert_float_equal(b2Joint_GetConstraintForce(joint).y, -GRAVITY, 0.1);
    b2DestroyJoint(joint);
    run(*state, 60);
    assert_true(box.pose.p.y > 4);
}

static void a_revolute_motor_stops_at_the_limit(void **state)
{
    Thing post, box;
    b2RevoluteJointDef def = b2DefaultRevoluteJointDef();
    JOIN(def, post, box);
    // The box has made more than a whole turn, which the joint must not wind back.
    for (int i = 1; i <= 7; i++)
        b2Body_SetTransform(box.id, ORIGIN, (b2Rot){cosf((float)i), sinf((float)i)});
    def.referenceAngle = atan2f(sinf(7), cosf(7));
    def.enableLimit = true;
    def.upperAngle = 1;
    const b2JointId joint = b2CreateRevoluteJoint(((Bench *)*state)->world, &def);
    b2RevoluteJoint_EnableMotor(joint, true);
    b2RevoluteJoint_SetMotorSpeed(joint, 1);
    b2RevoluteJoint_SetMaxMotorTorque(joint, 20);
    run(*state, 30);
    assert_float_equal(angle_of(&box), (def.referenceAngle + 0.5f), 0.01);
    run(*state, 60);
    assert_float_equal(angle_of(&box), (def.referenceAngle + 1), 0.04);
}

static void a_prismatic_motor_stops_at_the_limit(void **state)
{
    Thing post, box;
    b2PrismaticJointDef def = b2DefaultPrismaticJointDef();
    JOIN(def, post, box);
    def.enableLimit = true;
    def.upperTranslation = 2;
    const b2JointId joint = b2CreatePrismaticJoint(((Bench *)*state)->world, &def);
    b2PrismaticJoint_EnableMotor(joint, true);
    b2PrismaticJoint_SetMotorSpeed(joint, 3);
    b2PrismaticJoint_SetMaxMotorForce(joint, 50);
    fall_down(*state);
    run(*state, 90);
    assert_float_equal(box.pose.p.x, 2, 0.02);
    assert_float_equal(box.pose.p.y, 0, 0.01);
}

static void a_weld_holds_a_box_out_level(void **state)
{
    Thing post, box;
    b2WeldJointDef def = b2DefaultWeldJointDef();
    JOIN(def, post, box);
    def.localAnchorA = def.localAnchorB = (b2Vec2){-0.5f, 0};
    b2CreateWeldJoint(((Bench *)*state)->world, &def);
    fall_down(*state);
    run(*state, 60);
    assert_float_equal(angle_of(&box), 0, 0.02);
}

static void a_wheel_sags_on_its_spring_and_turns(void **state)
{
    Thing post, box;
    b2WheelJointDef def = b2DefaultWheelJointDef();
    JOIN(def, post, box);
    const b2JointId joint = b2CreateWheelJoint(((Bench *)*state)->world, &def);
    b2WheelJoint_EnableMotor(joint, true);
    b2WheelJoint_SetMotorSpeed(joint, 2);
    b2WheelJoint_SetMaxMotorTorque(joint, 20);
    fall_down(*state);
    run(*state, 180);
    const float omega = 6.2831853f * def.hertz;
    assert_float_equal(box.pose.p.y, (GRAVITY / (omega * omega)), 0.005);
    assert_float_equal(b2Body_GetAngularVelocity(box.id), 2, 1e-3);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_body_falls_by_semi_implicit_euler),
        TEST(forces_last_one_step_and_follow_the_mass_data),
        TEST(a_body_without_mass_ignores_gravity),
        TEST(damping_divides_the_velocity_each_step),
        TEST(only_awake_bodies_raise_move_events),
        TEST(a_contact_begins_once_and_ends_with_a_stale_id),
        TEST(two_sensors_report_each_other_if_both_ask),
        TEST(filters_use_all_64_bits_and_can_change),
        TEST(a_new_type_finds_its_contacts_in_the_next_step),
        TEST(a_contact_that_pre_solve_refuses_does_not_touch),
        TEST(only_bullets_are_swept_against_dynamic_bodies),
        TEST(a_chain_is_solid_on_its_right),
        TEST(a_hull_drops_inner_and_flat_points),
        TEST(queries_test_shapes_and_filters),
        TEST(a_distance_joint_carries_the_weight),
        TEST(a_revolute_motor_stops_at_the_limit),
        TEST(a_prismatic_motor_stops_at_the_limit),
        TEST(a_weld_holds_a_box_out_level),
        TEST(a_wheel_sags_on_its_spring_and_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
