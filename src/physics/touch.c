// Turns Box2D's events about shapes into enters and exits of bodies.
//
// A touch counts the open Box2D contacts of one kind between two bodies. That makes one event of a
// chain's many segments and of a sensor pair's two reports, and leaves a record from which to raise
// the exit when a body is destroyed. A step's begins are counted before its ends, so handing over
// from one segment to the next is not an exit.
#include "internal.h"

typedef struct Touch Touch;

typedef struct {
    Link link; // In the list of `body`.
    Touch *touch;
    Body *body;
} TouchEnd;

struct Touch {
    TouchEnd ends[2]; // A, then B.
    Handle handle;
    ContactKind kind;
    int contacts;
    bool entered; // Not while neither body is dynamic.
};

void touches_init(Physics *physics)
{
    pool_init(&physics->touches, sizeof(Touch));
}

static Touch *touch_at(const Link *link)
{
    return LIST_ITEM(link, TouchEnd, link)->touch;
}

static Body *other_body(const Touch *touch, const Body *body)
{
    return touch->ends[touch->ends[0].body == body].body;
}

static Touch *find_touch(const Body *a, const Body *b, ContactKind kind)
{
    const Body *fewer = a->touch_count <= b->touch_count ? a : b;
    const Body *other = fewer == a ? b : a;
    for (const Link *link = fewer->touches.first; link; link = link->next) {
        Touch *touch = touch_at(link);
        if (touch->kind == kind && other_body(touch, fewer) == other) return touch;
    }
    return NULL;
}

static int form_rank(const Part *part)
{
    return part->form == SHAPE_CHAIN ? 0 : part->form == SHAPE_CIRCLE ? 2 : 1;
}

static bool comes_first(const Part *a, const Part *b)
{
    if (form_rank(a) != form_rank(b)) return form_rank(a) < form_rank(b);
    return a->body->serial < b->body->serial;
}

static Touch *add_touch(const Part *a, const Part *b, ContactKind kind)
{
    Handle handle;
    Touch *touch = pool_add(&a->body->physics->touches, &handle);
    touch->handle = handle;
    touch->kind = kind;
    const bool in_order = comes_first(a, b);
    touch->ends[0].body = in_order ? a->body : b->body;
    touch->ends[1].body = in_order ? b->body : a->body;
    for (TouchEnd *end = touch->ends; end < touch->ends + 2; end++) {
        end->touch = touch;
        list_append(&end->body->touches, &end->link);
        end->body->touch_count++;
        end->body->collision_count += kind == CONTACT_COLLISION;
    }
    return touch;
}

static bool has_dynamic_body(const Touch *touch)
{
    return touch->ends[0].body->settings.type == BODY_DYNAMIC ||
           touch->ends[1].body->settings.type == BODY_DYNAMIC;
}

// Whether the visitor has entered the other body of the same terrain.
static bool twin_is_entered(const Touch *touch)
{
    const Body *a = touch->ends[0].body, *b = touch->ends[1].body;
    if (!a->twin && !b->twin) return false;
    const Touch *other = find_touch(a->twin ? a->twin : a, b->twin ? b->twin : b, touch->kind);
    return other && other->entered;
}

// Returns the queued event, or NULL if nothing changed or nobody listens.
static ContactEvent *set_entered(Touch *touch, bool entered)
{
    if (touch->entered == entered) return NULL;
    touch->entered = entered;
    const Body *a = touch->ends[0].body, *b = touch->ends[1].body;
    if (!a->listens[touch->kind] && !b->listens[touch->kind]) return NULL;
    if (twin_is_entered(touch)) return NULL;

    const b2Vec2 relative = minus(body_earlier_velocity(a), body_earlier_velocity(b));
    const ContactEvent event = {.kind = touch->kind,
                                .entered = entered,
                                .a = a->owner,
                                .b = b->owner,
                                .relative_velocity = from_b2(relative)};
    ARRAY_PUSH(a->physics->events, event);
    return &a->physics->events.items[a->physics->events.count - 1];
}

static void remove_touch(Touch *touch)
{
    set_entered(touch, false);
    for (TouchEnd *end = touch->ends; end < touch->ends + 2; end++) {
        list_remove(&end->body->touches, &end->link);
        end->body->touch_count--;
        end->body->collision_count -= touch->kind == CONTACT_COLLISION;
    }
    pool_release(&touch->ends[0].body->physics->touches, touch->handle);
}

// NULL for a shape that has been destroyed: its touches ended then.
static const Part *part_of(b2ShapeId id)
{
    return b2Shape_IsValid(id) ? b2Shape_GetUserData(id) : NULL;
}

static void begin_contact(b2ShapeId first, b2ShapeId second, const b2Manifold *manifold)
{
    const Part *a = b2Shape_GetUserData(first), *b = b2Shape_GetUserData(second);
    const ContactKind kind = manifold ? CONTACT_COLLISION : CONTACT_TRIGGER;
    Touch *touch = find_touch(a->body, b->body, kind);
    if (!touch) touch = add_touch(a, b, kind);
    touch->contacts++;
    if (TROUPE_BOX2D_SINKS_ON_IMPACT && manifold) landing_correct(a->body, b->body, manifold);

    if (has_dynamic_body(touch) && !touch->entered)
        touch->entered = resume_claim_touch(a->body, b->body, kind);
    ContactEvent *event = has_dynamic_body(touch) ? set_entered(touch, true) : NULL;
    if (event && manifold && isfinite(dot(manifold->points[0].point, manifold->normal))) {
        event->point = from_b2(manifold->points[0].point);
        event->normal = from_b2(times(manifold->normal, touch->ends[0].body == a->body ? 1 : -1));
    }
}

static void end_contact(b2ShapeId first, b2ShapeId second, ContactKind kind)
{
    const Part *a = part_of(first), *b = part_of(second);
    Touch *touch = a && b ? find_touch(a->body, b->body, kind) : NULL;
    if (touch && --touch->contacts <= 0) remove_touch(touch);
}

static void settle(const Body *body)
{
    for (const Link *link = body->touches.first, *next; link; link = next) {
        next = link->next;
        Touch *touch = touch_at(link);
        if (touch->contacts == 0)
            remove_touch(touch);
        else if (touch->kind == CONTACT_TRIGGER)
            set_entered(touch, has_dynamic_body(touch));
    }
}

void touches_after_step(Physics *physics)
{
    const b2SensorEvents sensors = b2World_GetSensorEvents(physics->id);
    const b2ContactEvents contacts = b2World_GetContactEvents(physics->id);
    for (int i = 0; i < sensors.beginCount; i++) {
        const b2SensorBeginTouchEvent *event = &sensors.beginEvents[i];
        begin_contact(event->sensorShapeId, event->visitorShapeId, NULL);
    }
    for (int i = 0; i < contacts.beginCount; i++) {
        const b2ContactBeginTouchEvent *event = &contacts.beginEvents[i];
        begin_contact(event->shapeIdA, event->shapeIdB, &event->manifold);
    }
    for (int i = 0; i < sensors.endCount; i++) {
        const b2SensorEndTouchEvent *event = &sensors.endEvents[i];
        end_contact(event->sensorShapeId, event->visitorShapeId, CONTACT_TRIGGER);
    }
    for (int i = 0; i < contacts.endCount; i++) {
        const b2ContactEndTouchEvent *event = &contacts.endEvents[i];
        end_contact(event->shapeIdA, event->shapeIdB, CONTACT_COLLISION);
    }

    for (size_t i = 0; i < physics->unsettled.count; i++) {
        const Body *body = pool_get(&physics->bodies, physics->unsettled.items[i]);
        if (body) settle(body);
    }
    physics->unsettled.count = 0;
}

static void note_velocity(Body *body)
{
    body->earlier_velocity = b2Body_GetLinearVelocity(body->id);
    body->earlier_step = body->physics->step;
}

void touches_end_all(Body *body)
{
    note_velocity(body);
    while (body->touches.first) {
        Touch *touch = touch_at(body->touches.first);
        note_velocity(other_body(touch, body));
        remove_touch(touch);
    }
}

void touches_recheck(Body *body)
{
    // Box2D looks at a pair again only if one of the two is awake.
    for (const Link *link = body->touches.first; link; link = link->next) {
        Body *other = other_body(touch_at(link), body);
        if (other->settings.type == BODY_DYNAMIC) body_wake(other);
    }
    ARRAY_PUSH(body->physics->unsettled, body->handle);
}

static bool adopt_trigger(b2ShapeId id, void *context)
{
    const Part *own = context, *found = b2Shape_GetUserData(id);
    const Body *body = own->body, *other = found->body;
    const bool is_new = other->first_step == other->physics->step;
    const bool meets = other->settings.meets >> body->settings.layer & 1;
    if (other != body && !is_new && meets && !find_touch(body, other, CONTACT_TRIGGER)) {
        Touch *touch = add_touch(own, found, CONTACT_TRIGGER);
        touch->entered = has_dynamic_body(touch);
    }
    return true;
}

void touches_adopt_triggers(Body *body)
{
    const QueryFilter filter = {.layers = body->settings.meets, .triggers = true};
    const size_t count_before = body->touch_count;
    for (size_t index = 0; index < body->part_count; index++) {
        Part *part = &body->parts[index];
        if (part->role != SHAPE_TRIGGER) continue;
        const b2ShapeProxy area = part_proxy(part);
        b2World_OverlapShape(body->physics->id, &area, query_filter(filter), adopt_trigger, part);
    }
    if (body->touch_count == count_before) return;
    body_wake(body);
    touches_recheck(body);
}

bool bodies_collide(const Body *a, const Body *b)
{
    return find_touch(a, b, CONTACT_COLLISION) != NULL;
}

bool body_is_on_platform(const Body *body)
{
    for (const Link *link = body->touches.first; link; link = link->next) {
        const Touch *touch = touch_at(link);
        if (touch->kind == CONTACT_COLLISION && body_is_platform(other_body(touch, body)))
            return true;
    }
    return false;
}

void touches_visit_entered(const Body *body, ContactKind kind, TouchVisit visit, void *context)
{
    if (body->settings.type != BODY_DYNAMIC) return;
    for (const Link *link = body->touches.first; link; link = link->next) {
        const Touch *touch = touch_at(link);
        const Body *other = other_body(touch, body);
        const bool is_own = other->settings.type != BODY_DYNAMIC || touch->ends[0].body == body;
        const bool is_repeat = body_is_platform(other) && twin_is_entered(touch);
        if (touch->kind == kind && touch->entered && is_own && !is_repeat)
            visit(other->owner, context);
    }
}

bool touches_include(const Body *body, ContactKind kind, Handle other_owner)
{
    for (const Link *link = body->touches.first; link; link = link->next) {
        const Touch *touch = touch_at(link);
        if (touch->kind == kind && handle_equal(other_body(touch, body)->owner, other_owner))
            return true;
    }
    return false;
}
