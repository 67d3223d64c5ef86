#include "physics/outlines.h"

#include "internal.h"

enum { CIRCLE_SIDES = 24 };

#define ANCHOR_SIZE 0.05f

// Mid tones, which show on light and dark backgrounds alike.
static const Color AWAKE = {0, 190, 70, 255}, ASLEEP = {140, 140, 140, 255},
                   STATIC = {40, 120, 255, 255}, KINEMATIC = {190, 70, 255, 255},
                   TRIGGER = {255, 160, 0, 255}, JOINT = {255, 50, 50, 255};

typedef struct {
    OutlineSink *sink;
    void *context;
    b2Transform pose;
    Color color;
} Pen;

static void draw_line(const Pen *pen, b2Vec2 from, b2Vec2 to)
{
    pen->sink(pen->context, from_b2(to_world(pen->pose, from)), from_b2(to_world(pen->pose, to)),
              pen->color);
}

static void draw_path(const Pen *pen, const b2Vec2 *points, int count)
{
    for (int i = 1; i < count; i++)
        draw_line(pen, points[i - 1], points[i]);
}

// The spoke shows how it has turned.
static void draw_circle(const Pen *pen, b2Circle circle)
{
    const b2Rot turn = rotation_of(360.0f / CIRCLE_SIDES);
    b2Vec2 spoke = {circle.radius, 0};
    draw_line(pen, circle.center, plus(circle.center, spoke));
    for (int i = 0; i < CIRCLE_SIDES; i++) {
        const b2Vec2 next = rotated(turn, spoke);
        draw_line(pen, plus(circle.center, spoke), plus(circle.center, next));
        spoke = next;
    }
}

static void draw_part(const Pen *pen, const Part *part)
{
    if (part->form == SHAPE_CIRCLE) {
        draw_circle(pen, part->circle);
    } else if (part->form == SHAPE_CHAIN) {
        draw_path(pen, part->chain.points, part->chain.count);
    } else {
        const b2Polygon *polygon = &part->polygon;
        draw_path(pen, polygon->vertices, polygon->count);
        draw_line(pen, polygon->vertices[polygon->count - 1], polygon->vertices[0]);
    }
}

static Color collider_color(const Body *body)
{
    if (body->settings.type == BODY_STATIC) return STATIC;
    if (body->settings.type == BODY_KINEMATIC) return KINEMATIC;
    return body_is_awake(body) ? AWAKE : ASLEEP;
}

// Last shape first, so that a collider covers a trigger of the same size.
static void draw_body(Pen *pen, const Body *body)
{
    pen->pose = body->pose;
    for (size_t i = body->part_count; i-- > 0;) {
        const Part *part = &body->parts[i];
        pen->color = part->role == SHAPE_TRIGGER ? TRIGGER : collider_color(body);
        if (part->role != SHAPE_PHANTOM) draw_part(pen, part);
    }
}

// A cross on each anchor, a line between the two, and a line from each to its body.
static void draw_joint(Pen *pen, const Joint *joint)
{
    pen->pose = (b2Transform){.q = {1, 0}};
    pen->color = JOINT;
    b2Vec2 anchors[2];
    for (int i = 0; i < 2; i++) {
        const Body *body = joint->bodies[i];
        anchors[i] = to_world(body->pose, joint->anchors[i]);
        if (body != body->physics->ground) draw_line(pen, body->pose.p, anchors[i]);
        for (int side = -1; side <= 1; side += 2) {
            const b2Vec2 arm = {ANCHOR_SIZE, (float)side * ANCHOR_SIZE};
            draw_line(pen, minus(anchors[i], arm), plus(anchors[i], arm));
        }
    }
    draw_line(pen, anchors[0], anchors[1]);
}

void physics_outlines(const Physics *physics, Rect view, OutlineSink *sink, void *context)
{
    terrains_refresh(physics);
    Pen pen = {.sink = sink, .context = context};
    for (uint32_t i = 0; i < physics->bodies.slot_count; i++) {
        const Body *body = pool_at(&physics->bodies, i);
        if (!body) continue;
        const float reach = body->reach;
        const Rect bounds = {body->pose.p.x - reach, body->pose.p.y - reach, 2 * reach, 2 * reach};
        if (rect_touches(bounds, view)) draw_body(&pen, body);
    }
    for (uint32_t i = 0; i < physics->joints.slot_count; i++) {
        const Joint *joint = pool_at(&physics->joints, i);
        if (joint && !joint_is_broken(joint)) draw_joint(&pen, joint);
    }
}
