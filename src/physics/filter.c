// Box2D's 64 filter bits, as three copies of the layers and one bit for queries.
//
// Box2D 3.1 searches around every sensor in every step, and every classic body has one. Triggers
// that nobody listens to get a copy of the layers that they mask out themselves, which ends their
// search at the top of the tree.
#include "internal.h"

enum {
    COLLIDERS = 0,
    HEARD_TRIGGERS = COLLISION_LAYER_LIMIT,
    UNHEARD_TRIGGERS = 2 * COLLISION_LAYER_LIMIT
};

#define QUERY_BIT ((uint64_t)1 << 3 * COLLISION_LAYER_LIMIT)

b2Filter part_filter(const Part *part)
{
    const Body *body = part->body;
    const uint64_t own = (uint64_t)1 << body->settings.layer;
    const uint64_t meets = body->settings.meets;
    b2Filter filter = b2DefaultFilter();
    if (part->role == SHAPE_PHANTOM) {
        filter.categoryBits = filter.maskBits = 0;
    } else if (part->role == SHAPE_COLLIDER) {
        filter.categoryBits = own << COLLIDERS;
        filter.maskBits = QUERY_BIT | meets << COLLIDERS;
    } else if (body->listens[CONTACT_TRIGGER]) {
        filter.categoryBits = own << HEARD_TRIGGERS;
        filter.maskBits = QUERY_BIT | meets << HEARD_TRIGGERS | meets << UNHEARD_TRIGGERS;
    } else {
        filter.categoryBits = own << UNHEARD_TRIGGERS;
        filter.maskBits = QUERY_BIT | meets << HEARD_TRIGGERS;
    }
    return filter;
}

b2QueryFilter query_filter(QueryFilter filter)
{
    const uint64_t layers = filter.layers;
    b2QueryFilter result = {.categoryBits = QUERY_BIT};
    if (filter.colliders) result.maskBits |= layers << COLLIDERS;
    if (filter.triggers) result.maskBits |= layers << HEARD_TRIGGERS | layers << UNHEARD_TRIGGERS;
    return result;
}
