// Collision layers: names for the bits of a mask.
#pragma once

#include "base/error.h"

enum { COLLISION_LAYER_LIMIT = 20 };

typedef uint32_t LayerMask;

#define LAYER_MASK_ALL (((LayerMask)1 << COLLISION_LAYER_LIMIT) - 1)
#define DEFAULT_COLLISION_LAYER "default"

// Zeroed, it holds only the default layer, which is layer 0.
typedef struct {
    char *names[COLLISION_LAYER_LIMIT]; // Of layers 1 and up.
} CollisionLayers;

// -1 if no layer has that name.
int collision_layers_find(const CollisionLayers *layers, const char *name);
// NULL for a layer that has not been added.
const char *collision_layers_name(const CollisionLayers *layers, int layer);

// Finds a layer, or adds it. If there is no room, the message continues "'field' ...".
bool collision_layers_add(CollisionLayers *layers, const char *name, int *layer, Error *error);
void collision_layers_free(CollisionLayers *layers);
