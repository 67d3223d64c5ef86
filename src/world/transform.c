#include "world/transform.h"

#include "world/hierarchy.h"

static Actor *actor_of(const Transform *transform)
{
    return transform->native.component->actor;
}

static Transform *parent_of(const Transform *transform)
{
    const Actor *ancestor = actor_of(transform)->parent;
    while (ancestor && !ancestor->transform)
        ancestor = ancestor->parent;
    return ancestor ? ancestor->transform : NULL;
}

void transforms_invalidate(World *world, Actor *root)
{
    bool descend = true;
    for (Actor *actor = root; actor; actor = hierarchy_next(root, actor, descend)) {
        Transform *transform = actor->transform;
        descend = !transform || !transform->stale;
        actor_disturb(world, actor);
        if (!transform) continue;
        transform->stale = true;
        if (!transform->unindexed) list_append(&world->moved, &transform->in_moved);
        transform->unindexed = true;
    }
}

void transform_moved(Transform *transform)
{
    if (transform->stale || !transform->world || actor_of(transform)->transform != transform)
        return;
    transforms_invalidate(transform->world, actor_of(transform));
}

static void place_under(Transform *transform, const Transform *parent)
{
    Affine local = affine_trs(transform->position, transform->rotation, transform->scale);
    transform->placement = (Placement){local, transform->rotation};
    if (!parent) return;
    const Placement *outer = &parent->placement;
    double turn = affine_mirrors(outer->matrix) ? -transform->rotation : transform->rotation;
    transform->placement =
        (Placement){affine_multiply(outer->matrix, local), outer->rotation + turn};
}

const Placement *transform_placement(Transform *transform)
{
    World *world = transform->world;
    if (!world || (!transform->stale && actor_of(transform)->transform == transform))
        return &transform->placement;

    Transform *above = transform;
    do {
        ARRAY_PUSH(world->lineage, above);
        above = parent_of(above);
    } while (above && above->stale);
    while (world->lineage.count > 0) {
        Transform *below = world->lineage.items[--world->lineage.count];
        place_under(below, above);
        below->stale = false;
        above = below;
    }
    return &transform->placement;
}

static void leave_index(World *world, Transform *transform)
{
    if (transform->unindexed) list_remove(&world->moved, &transform->in_moved);
    transform->unindexed = false;
    quadtree_remove(&transform->entry);
}

static void become_main(Transform *transform)
{
    Transform *former = actor_of(transform)->transform;
    if (former) leave_index(transform->world, former);
    actor_of(transform)->transform = transform;
    transform->stale = false;
    transforms_invalidate(transform->world, actor_of(transform));
}

void transform_attach(World *world, Transform *transform)
{
    transform->world = world;
    if (actor_native(actor_of(transform), transform->native.type) == transform)
        become_main(transform);
}

void transform_detach(Transform *transform)
{
    World *world = transform->world;
    if (!world) return;
    transform->world = NULL;
    leave_index(world, transform);

    Actor *actor = actor_of(transform);
    if (actor->transform != transform) return;
    actor->transform = NULL;
    if (actor->destroyed) return;
    Transform *heir = actor_native(actor, transform->native.type);
    if (heir && heir->world)
        become_main(heir);
    else if (transform->native.component->removed)
        transforms_invalidate(world, actor);
}

// The map from the world into the parent's coordinates, and the parent's placement.
static bool parent_frame(const Transform *transform, Affine *inverse, Placement *outer)
{
    Transform *parent = parent_of(transform);
    *outer = parent ? *transform_placement(parent) : (Placement){AFFINE_IDENTITY, 0};
    return affine_invert(outer->matrix, inverse);
}

bool transform_set_pose(Transform *transform, Pose pose)
{
    Affine inverse;
    Placement outer;
    if (!transform->world || !parent_frame(transform, &inverse, &outer)) return false;
    Point position = affine_apply(inverse, pose.position);
    if (!point_fits_vec2(position)) return false;
    double turn = pose.rotation - outer.rotation;
    transform->position = position;
    transform->rotation = affine_mirrors(outer.matrix) ? 0 - turn : turn;
    transform_moved(transform);
    return true;
}

void transform_set_placement(Transform *transform, Placement placement)
{
    Affine inverse;
    Placement outer;
    Pose pose = {{placement.matrix.tx, placement.matrix.ty}, placement.rotation};
    if (!transform_set_pose(transform, pose) || !parent_frame(transform, &inverse, &outer)) return;
    Point scale = affine_scale(affine_multiply(inverse, placement.matrix), transform->rotation);
    if (point_fits_vec2(scale)) transform->scale = scale;
}

typedef struct {
    World *world;
    Point centre;
    double radius;
} Area;

static void collect(QuadtreeEntry *entry, void *context)
{
    const Area *area = context;
    const Component *component = LIST_ITEM(entry, Transform, entry)->native.component;
    double dx = entry->position.x - area->centre.x, dy = entry->position.y - area->centre.y;
    if (!component->doomed && dx * dx + dy * dy <= area->radius * area->radius)
        ARRAY_PUSH(area->world->found, component->actor);
}

static void find(Area area, Point low, Point high)
{
    World *world = area.world;
    while (world->moved.first) {
        Transform *transform = LIST_ITEM(world->moved.first, Transform, in_moved);
        list_remove(&world->moved, &transform->in_moved);
        transform->unindexed = false;
        Affine matrix = transform_placement(transform)->matrix;
        quadtree_place(&world->index, &transform->entry, (Point){matrix.tx, matrix.ty});
    }
    world->found.count = 0;
    quadtree_search(&world->index, low, high, collect, &area);
    ARRAY_SORT(world->found, compare_actors);
}

void transforms_find_in_box(World *world, Point low, Point high)
{
    find((Area){.world = world, .radius = INFINITY}, low, high);
}

void transforms_find_in_circle(World *world, Point centre, double radius)
{
    find((Area){world, centre, radius}, (Point){centre.x - radius, centre.y - radius},
         (Point){centre.x + radius, centre.y + radius});
}
