#include "world/hierarchy.h"

#include "world/transform.h"

bool hierarchy_contains(const Actor *ancestor, const Actor *actor)
{
    if (!ancestor->children.first) return actor == ancestor;
    while (actor && actor != ancestor)
        actor = actor->parent;
    return actor != NULL;
}

static void relink(Actor *actor, Actor *parent)
{
    if (actor->parent) list_remove(&actor->parent->children, &actor->in_parent);
    actor->parent = parent;
    if (parent) list_append(&parent->children, &actor->in_parent);
}

void hierarchy_set_parent(World *world, Actor *actor, Actor *parent, bool keep_world_pose)
{
    Transform *transform = keep_world_pose ? actor->transform : NULL;
    Placement before = transform ? *transform_placement(transform) : (Placement){0};
    relink(actor, parent);
    transforms_invalidate(world, actor);
    if (transform) transform_set_placement(transform, &before);
}

void hierarchy_isolate(Actor *actor)
{
    relink(actor, NULL);
    while (actor->children.first)
        relink(LIST_ITEM(actor->children.first, Actor, in_parent), NULL);
}

Actor *hierarchy_next(const Actor *root, const Actor *actor, bool descend)
{
    if (descend && actor->children.first) return LIST_ITEM(actor->children.first, Actor, in_parent);
    for (; actor != root; actor = actor->parent)
        if (actor->in_parent.next) return LIST_ITEM(actor->in_parent.next, Actor, in_parent);
    return NULL;
}
