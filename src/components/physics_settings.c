// The PhysicsSettings component, with which a scene has a gravity of its own.
#include "components/components.h"
#include "components/physics_world.h"

typedef struct {
    Native native;
    Vec2 gravity; // An axis that is unset takes the game's.
    bool applied;
} PhysicsSettings;

static void start(lua_State *L, Native *native)
{
    PhysicsSettings *self = (PhysicsSettings *)native;
    const Vec2 own = self->gravity, usual = game_of(L)->config->gravity;
    physics_world_set_gravity(
        game_of(L), (Vec2){isnan(own.x) ? usual.x : own.x, isnan(own.y) ? usual.y : own.y});
    self->applied = true;
}

static void changed(lua_State *L, Native *native)
{
    if (((PhysicsSettings *)native)->applied) start(L, native);
}

static void destroy(lua_State *L, Native *native)
{
    if (((PhysicsSettings *)native)->applied)
        physics_world_set_gravity(game_of(L), game_of(L)->config->gravity);
}

#define GRAVITY(axis)                                                                              \
    .kind = PROPERTY_OPTIONAL_FLOAT, .offset = offsetof(PhysicsSettings, gravity.axis),            \
    .low = -PHYSICS_MAX_FACTOR, .high = PHYSICS_MAX_FACTOR, .changed = changed

static const Property PROPERTIES[] = {
    {"gravity_x", GRAVITY(x)},
    {"gravity_y", GRAVITY(y)},
    {0},
};

const NativeType PHYSICS_SETTINGS_TYPE = {
    .name = "PhysicsSettings",
    .size = sizeof(PhysicsSettings),
    .properties = PROPERTIES,
    .start = start,
    .destroy = destroy,
};
