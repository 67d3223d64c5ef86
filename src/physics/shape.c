// Checks shapes, and makes Box2D's from them.
#include "base/number_text.h"
#include "internal.h"

#define LARGEST_HALF_SIZE 25000.0f
// On a polygon that is huge or hair-thin, rounding hides the skin from 3.1's rays, which assert.
#define LARGEST_WITH_SKIN 1000.0f
#define BOUNCIEST 10.0f // Bounces multiply along a row of touching bodies.
#define SHORTEST_SEGMENT 0.01f
#define DEEPEST_DENT 0.02f // Box2D's hull drops a corner that is flatter than this.

static b2Vec2 placed_point(const ShapeDef *shape, size_t index)
{
    return plus(to_b2(shape->points[index]), to_b2(shape->offset));
}

static b2Hull hull_of(const ShapeDef *shape)
{
    b2Vec2 points[SHAPE_MAX_POLYGON_POINTS];
    for (size_t i = 0; i < shape->point_count; i++)
        points[i] = to_b2(shape->points[i]);
    return b2ComputeHull(points, (int)shape->point_count);
}

// Far from the origin, the offset is added last, so that rounding cannot spoil a checked hull.
static b2Polygon polygon_of(const ShapeDef *shape)
{
    b2Hull hull = hull_of(shape);
    b2Polygon polygon = b2MakePolygon(&hull, POLYGON_SKIN);
    polygon.centroid = plus(polygon.centroid, to_b2(shape->offset));
    for (int i = 0; i < polygon.count; i++)
        polygon.vertices[i] = plus(polygon.vertices[i], to_b2(shape->offset));
    return polygon;
}

static float depth_inside(const b2Polygon *polygon, b2Vec2 point)
{
    float depth = INFINITY;
    for (int i = 0; i < polygon->count; i++)
        depth = fminf(depth, dot(polygon->normals[i], minus(polygon->vertices[i], point)));
    return depth;
}

static bool check_polygon(const ShapeDef *shape, Error *error)
{
    if (shape->point_count < 3 || shape->point_count > SHAPE_MAX_POLYGON_POINTS)
        return error_set(error, "needs 3 to %d points for a polygon, but has %zu",
                         SHAPE_MAX_POLYGON_POINTS, shape->point_count);
    if (hull_of(shape).count == 0)
        return error_set(error, "encloses no area: the points are in a line, or too close");

    b2Polygon polygon = polygon_of(shape);
    for (size_t i = 0; i < shape->point_count; i++) {
        if (depth_inside(&polygon, placed_point(shape, i)) > DEEPEST_DENT)
            return error_set(error, "is not convex: point %zu lies inside the others", i + 1);
    }
    return true;
}

static bool is_closed(const b2Vec2 *points, int count)
{
    return length_of(minus(points[0], points[count - 1])) < SHORTEST_SEGMENT;
}

static bool check_chain(const ShapeDef *shape, Error *error)
{
    if (shape->point_count < 2 || shape->point_count > SHAPE_MAX_CHAIN_POINTS)
        return error_set(error, "needs 2 to %d points for a chain, but has %zu",
                         SHAPE_MAX_CHAIN_POINTS, shape->point_count);
    for (size_t i = 1; i < shape->point_count; i++) {
        if (length_of(minus(placed_point(shape, i), placed_point(shape, i - 1))) < SHORTEST_SEGMENT)
            return error_set(error, "has points %zu and %zu less than %s apart", i, i + 1,
                             NUMBER_TEXT(SHORTEST_SEGMENT));
    }
    return true;
}

bool shape_check_points(const ShapeDef *shape, Error *error)
{
    if (shape->form == SHAPE_POLYGON) return check_polygon(shape, error);
    return shape->form != SHAPE_CHAIN || check_chain(shape, error);
}

b2SurfaceMaterial material_of(const ShapeDef *def)
{
    return (b2SurfaceMaterial){.friction = def->friction,
                               .restitution = fminf(def->bounciness, BOUNCIEST)};
}

// Box2D's chains are solid on one side, so a line is laid once in each direction.
static void create_chain(Part *part, const ShapeDef *def)
{
    const int count = (int)def->point_count;
    b2Vec2 *line = mem_alloc(sizeof *line * def->point_count);
    for (int i = 0; i < count; i++)
        line[i] = placed_point(def, (size_t)i);
    part->chain.points = line;
    part->chain.count = count;
    part->ids = mem_alloc(sizeof *part->ids * 2 * def->point_count);

    // One more point at each end tells Box2D how the line would go on.
    const bool closed = is_closed(line, count);
    b2Vec2 *path = mem_alloc(sizeof *path * (def->point_count + 2));
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < count; i++)
            path[i + 1] = line[side == 0 ? i : count - 1 - i];
        path[0] = closed ? path[count - 1] : minus(times(path[1], 2), path[2]);
        path[count + 1] = closed ? path[2] : minus(times(path[count], 2), path[count - 1]);

        const b2SurfaceMaterial material = material_of(def);
        b2ChainDef chain = b2DefaultChainDef();
        chain.userData = part;
        chain.points = path;
        chain.count = count + 2;
        chain.materials = &material;
        chain.filter = part_filter(part);
        part->id_count += b2Chain_GetSegments(b2CreateChain(part->body->id, &chain),
                                              part->ids + part->id_count, count - 1);
    }
    free(path);
}

Part part_from(const ShapeDef *def)
{
    Part part = {.form = def->form, .role = def->role, .density = def->density};
    if (def->form == SHAPE_CIRCLE)
        part.circle = (b2Circle){to_b2(def->offset), fminf(def->radius, LARGEST_HALF_SIZE)};
    else if (def->form == SHAPE_BOX)
        part.polygon = b2MakeOffsetRoundedBox(fminf(def->size.x / 2, LARGEST_HALF_SIZE),
                                              fminf(def->size.y / 2, LARGEST_HALF_SIZE),
                                              to_b2(def->offset), (b2Rot){1, 0}, POLYGON_SKIN);
    else if (def->form == SHAPE_POLYGON)
        part.polygon = polygon_of(def);
    return part;
}

static b2ShapeId create_solid(Part *part, const ShapeDef *def)
{
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.userData = part;
    shape.material = material_of(def);
    shape.density = 0; // mass.c does the weighing.
    shape.filter = part_filter(part);
    shape.isSensor = def->role != SHAPE_COLLIDER;
    shape.enableSensorEvents = def->role == SHAPE_TRIGGER;
    shape.enableContactEvents = def->role == SHAPE_COLLIDER;

    if (def->form == SHAPE_CIRCLE)
        return b2CreateCircleShape(part->body->id, &shape, &part->circle);
    if (part_reach(part) > LARGEST_WITH_SKIN || part_thickness(part) < 2 * POLYGON_SKIN)
        part->polygon.radius = 0;
    return b2CreatePolygonShape(part->body->id, &shape, &part->polygon);
}

void part_create(Part *part, Body *body, const ShapeDef *def)
{
    *part = part_from(def);
    part->body = body;
    if (def->bounciness > 1) body->physics->gains_energy = true;
    if (def->form == SHAPE_CHAIN) {
        create_chain(part, def);
        return;
    }
    part->ids = mem_alloc(sizeof *part->ids);
    part->ids[part->id_count++] = create_solid(part, def);
}

void body_free_parts(Body *body)
{
    for (size_t i = 0; i < body->part_count; i++) {
        if (body->parts[i].form == SHAPE_CHAIN) free(body->parts[i].chain.points);
        free(body->parts[i].ids);
    }
    free(body->parts);
}

b2ShapeProxy part_proxy(const Part *part)
{
    b2ShapeProxy proxy =
        part->form == SHAPE_CIRCLE
            ? b2MakeProxy(&part->circle.center, 1, part->circle.radius)
            : b2MakeProxy(part->polygon.vertices, part->polygon.count, part->polygon.radius);
    for (int i = 0; i < proxy.count; i++)
        proxy.points[i] = to_world(part->body->pose, proxy.points[i]);
    return proxy;
}
