#include "world/hierarchy.h"

#include "world/transform.h"

bool hierarchy_contains(const Actor *ancestor, const Actor *actor)
{
    // The way up is no longer than the ancestor's family is large, so the shorter walk decides.
    for (const Actor *member = ancestor; actor && member; actor = actor->parent) {
        if (actor == ancestor) return true;
        member = hierarchy_next(ancestor, member, true);
    }
    return false;
}

static void relink(Actor *actor, Actor *parent)
{
    if (actor->parent) list_remove(&actor->parent->children, &actor->in_parent);
    actor->parent = parent;
    if (parent) list_append(&parent->children, &actor->in_parent);
}

// Visits the actor's Transform or, if it has none, the nearest ones under it.
static void visit_top_transforms(Actor *root, void (*visit)(Transform *transform))
{
    for (Actor *actor = root; actor; actor = hierarchy_next(root, actor, !actor->transform))
        if (actor->transform) visit(actor->transform);
}

static void note_placement(Transform *transform)
{
    transform_placement(transform);
}

// Being marked stale has not erased what was noted.
static void restore_placement(Transform *transform)
{
    transform_set_placement(transform, transform->placement);
}

static bool may_move_children(const Actor *parent)
{
    return parent && (parent->transform || parent->parent);
}

void hierarchy_set_parent(World *world, Actor *actor, Actor *parent, bool keep_world_pose)
{
    if (!may_move_children(actor->parent) && !may_move_children(parent)) {
        relink(actor, parent);
        return;
    }
    if (keep_world_pose) visit_top_transforms(actor, note_placement);
    relink(actor, parent);
    transforms_invalidate(world, actor);
    if (keep_world_pose) visit_top_transforms(actor, restore_placement);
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
