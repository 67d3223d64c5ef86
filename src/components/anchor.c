#include "anchor.h"

#include "world/game.h"
#include "world/transform.h"

Anchor anchor_of(lua_State *L, const Actor *actor)
{
    bool is_root = !actor->parent;
    for (const Actor *holder = actor; holder; holder = holder->parent) {
        Pose pose;
        if (!actor_pose(L, holder, &pose)) continue;
        if (holder->transform)
            return (Anchor){transform_placement(holder->transform)->matrix, pose, true};
        return (Anchor){affine_trs(pose.position, pose.rotation, (Point){1, 1}), pose, false};
    }
    // A game's own Transform may only get its x and y later, and an ancestor may get a Rigidbody.
    return (Anchor){.matrix = AFFINE_IDENTITY,
                    .reports_moves = is_root && !world_of(L)->scripted_transform};
}
