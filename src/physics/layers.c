#include "physics/layers.h"

#include <string.h>

const char *collision_layers_name(const CollisionLayers *layers, int layer)
{
    return layer == 0 ? DEFAULT_COLLISION_LAYER : layers->names[layer];
}

int collision_layers_find(const CollisionLayers *layers, const char *name)
{
    for (int i = 0; i < COLLISION_LAYER_LIMIT; i++) {
        const char *known = collision_layers_name(layers, i);
        if (known && strcmp(known, name) == 0) return i;
    }
    return -1;
}

bool collision_layers_add(CollisionLayers *layers, const char *name, int *layer, Error *error)
{
    int found = collision_layers_find(layers, name);
    for (int i = 1; found < 0 && i < COLLISION_LAYER_LIMIT; i++) {
        if (!layers->names[i]) layers->names[found = i] = mem_copy_string(name);
    }
    if (found < 0)
        return error_set(error, "cannot add the layer '%.60s': a game has at most %d", name,
                         COLLISION_LAYER_LIMIT);
    *layer = found;
    return true;
}

void collision_layers_free(CollisionLayers *layers)
{
    for (int i = 0; i < COLLISION_LAYER_LIMIT; i++)
        free(layers->names[i]);
    *layers = (CollisionLayers){0};
}
