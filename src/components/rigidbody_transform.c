// Ties a Rigidbody to its actor's Transform, native or the game's own.
#include "components/rigidbody.h"

#include "world/game.h"
#include "world/pose.h"

static Actor *actor_of(const Rigidbody *self)
{
    return self->native.component->actor;
}

Pose rigidbody_pose(lua_State *L, const Native *native)
{
    (void)L;
    const Rigidbody *self = (const Rigidbody *)native;
    const BodyState *stored = self->was_made ? &self->last : &self->start;
    Vec2 position = self->body ? body_position(self->body) : stored->position;
    return (Pose){{position.x, position.y},
                  self->body ? body_rotation(self->body) : stored->rotation};
}

BodyState rigidbody_start_state(lua_State *L, const Rigidbody *self)
{
    BodyState state = self->start;
    Pose pose;
    if (self->has_pose || !self->native.component ||
        !actor_transform_pose(L, actor_of(self), &pose))
        return state;
    if (!(fabs(pose.position.x) <= PHYSICS_MAX_POSITION &&
          fabs(pose.position.y) <= PHYSICS_MAX_POSITION && isfinite((float)pose.rotation)))
        luaL_error(L,
                   "a Rigidbody cannot start at its Transform: x and y must be within %f of 0, "
                   "and rotation finite",
                   PHYSICS_MAX_POSITION);
    state.position = point_to_vec2(pose.position);
    state.rotation = (float)pose.rotation;
    return state;
}

// A Transform that agrees with the body to a float's precision keeps the numbers that it was given.
void rigidbody_move_transform(lua_State *L, const Rigidbody *self)
{
    if (actor_native(actor_of(self), &RIGIDBODY_TYPE) != self) return;
    Pose old, new = rigidbody_pose(L, &self->native);
    if (!actor_transform_pose(L, actor_of(self), &old)) return;
    if ((float)old.position.x != new.position.x || (float)old.position.y != new.position.y ||
        (float)old.rotation != new.rotation)
        actor_set_transform_pose(L, actor_of(self), new);
}

typedef struct NestedBody {
    size_t depth;
    const Rigidbody *body;
} NestedBody;

static int compare_depths(const void *a, const void *b)
{
    return COMPARE(((const NestedBody *)a)->depth, ((const NestedBody *)b)->depth);
}

void rigidbodies_move_transforms(lua_State *L)
{
    Game *game = game_of(L);
    GamePhysics *physics = &game->physics;
    if (!world_uses_transforms(&game->world)) return;
    physics->nested.count = 0;
    for (Link *link = physics->bodies.first; link; link = link->next) {
        const Rigidbody *self = LIST_ITEM(link, Rigidbody, in_game);
        const Actor *actor = actor_of(self);
        if (!actor->transform && !game->world.scripted_transform) continue;
        size_t depth = 0;
        for (const Actor *above = actor->parent; above; above = above->parent)
            depth++;
        if (depth == 0)
            rigidbody_move_transform(L, self);
        else
            ARRAY_PUSH(physics->nested, (NestedBody){depth, self});
    }
    // A child's values are relative to where its parent ends up, so parents go first.
    ARRAY_SORT(physics->nested, compare_depths);
    for (size_t i = 0; i < physics->nested.count; i++)
        rigidbody_move_transform(L, physics->nested.items[i].body);
}
