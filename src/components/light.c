// The Light and AmbientLight components.
#include "anchor.h"
#include "components/components.h"
#include "property_parts.h"
#include "render/lights.h"
#include "world/game.h"

// How both types begin.
typedef struct {
    Native native;
    float color[4];
} Colored;

typedef struct {
    Colored base;
    Vec2 position; // With `rotation`, relative to the actor if that has a place.
    float rotation;
    LightShape shape;
    int32_t sorting_order;
} Light;

typedef struct {
    Colored base;
    float intensity;
    int32_t unlit_order;
} AmbientLight;

COLOR_ACCESSORS(Colored)

static void queue_light(lua_State *L, Native *native)
{
    const Light *light = (Light *)native;
    if (light->shape.radius <= 0 || light->shape.cone_angle <= 0) return;
    const Pose pose = anchor_of(L, native->component->actor).pose;
    Affine frame = affine_trs(pose.position, pose.rotation, (Point){1, 1});
    Game *game = game_of(L);
    DrawRequest request = {
        .order = light->sorting_order,
        .position =
            point_to_vec2(affine_apply(frame, (Point){light->position.x, light->position.y})),
        .color = color_of_channels(light->base.color),
        .owner = game_draw_owner(game),
    };
    // A tween that overshoots may take these out of range for a moment.
    LightShape shape = light->shape;
    shape.intensity = fmaxf(shape.intensity, 0);
    shape.falloff = fmaxf(shape.falloff, 0);
    shape.glow = fmaxf(shape.glow, 0);
    shape.cone_angle = fminf(shape.cone_angle, 360);
    shape.cone_softness = CLAMP(shape.cone_softness, 0, 1);
    Error error;
    if (!lights_add(&game->renderer.queue, request, (float)(pose.rotation + light->rotation),
                    &shape, &error))
        script_raise(L, &error);
}

static void queue_ambient(lua_State *L, Native *native)
{
    const AmbientLight *light = (AmbientLight *)native;
    float share = CLAMP(light->base.color[3], 0, 255) / 255, channels[4] = {[3] = 255};
    for (int i = 0; i < 3; i++) {
        float full = CLAMP(light->base.color[i] * light->intensity, 0, 255);
        channels[i] = full * share + 255 * (1 - share) + 0.5F;
    }
    Game *game = game_of(L);
    Error error;
    if (!lights_add_ambient(&game->renderer.queue, game_draw_owner(game),
                            (Ambient){color_of_channels(channels), light->unlit_order}, &error))
        script_raise(L, &error);
}

#define NUMBER(property, field, value)                                                             \
    {                                                                                              \
        .name = (property), .kind = PROPERTY_FLOAT, .offset = offsetof(Light, field),              \
        .initial = (value)                                                                         \
    }

static const Property LIGHT_PROPERTIES[] = {
    NUMBER("x", position.x, 0),
    NUMBER("y", position.y, 0),
    NUMBER("rotation", rotation, 0),
    NUMBER("radius", shape.radius, 2),
    NUMBER("intensity", shape.intensity, 1),
    NUMBER("falloff", shape.falloff, 2),
    NUMBER("cone_angle", shape.cone_angle, 360),
    NUMBER("cone_softness", shape.cone_softness, 0.5),
    NUMBER("glow", shape.glow, 0),
    COLOR_PROPERTIES(Colored),
    {.name = "sorting_order", .kind = PROPERTY_INT, .offset = offsetof(Light, sorting_order)},
    {.name = "blend_mode",
     .kind = PROPERTY_CHOICE,
     .offset = offsetof(Light, shape.blend),
     .initial = BLEND_ADD,
     .choices = BLEND_NAMES},
    {0},
};

static const PropertyAlias LIGHT_ALIASES[] = {{"order", "sorting_order"}, {0}};

const NativeType LIGHT_TYPE = {
    .name = "Light",
    .size = sizeof(Light),
    .properties = LIGHT_PROPERTIES,
    .aliases = LIGHT_ALIASES,
    .late_update = queue_light,
};

static const Property AMBIENT_PROPERTIES[] = {
    COLOR_PROPERTIES(Colored),
    {.name = "intensity",
     .kind = PROPERTY_FLOAT,
     .offset = offsetof(AmbientLight, intensity),
     .initial = 1},
    {.name = "unlit_order",
     .kind = PROPERTY_INT,
     .offset = offsetof(AmbientLight, unlit_order),
     .initial = INT32_MAX},
    {0},
};

const NativeType AMBIENT_LIGHT_TYPE = {
    .name = "AmbientLight",
    .size = sizeof(AmbientLight),
    .properties = AMBIENT_PROPERTIES,
    .late_update = queue_ambient,
};
