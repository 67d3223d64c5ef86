// Lights, as requests in the light layer.
//
// With an ambient light, the others are drawn over its colour in a map of the picture's size, by
// which the scene is then multiplied. Without one they are drawn straight onto the scene.
#pragma once

#include "render/draw_queue.h"

typedef struct {
    float radius; // In units.
    float intensity;
    float falloff;       // At a share d of the radius it has (1 - d * d) to this power.
    float cone_angle;    // From side to side; 360 for a point light.
    float cone_softness; // The share of the cone, from each side to its middle, that fades.
    float glow;          // The share of it that is also added to the lit scene.
    Blend blend;
} LightShape;

// The request gives the position, colour, order and owner; `degrees` is where a cone points.
bool lights_add(DrawQueue *queue, DrawRequest request, float degrees, const LightShape *light,
                Error *error);

typedef struct {
    Color color;         // Opaque.
    int32_t unlit_order; // From this on, the scene is drawn after its lighting.
} Ambient;

bool lights_add_ambient(DrawQueue *queue, DrawOwner owner, Ambient ambient, Error *error);
// The one that was added last. False if there is none.
bool lights_find_ambient(const DrawQueue *queue, Ambient *ambient);
