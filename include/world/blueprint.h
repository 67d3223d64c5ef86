// Scenes and templates, read and checked whole, so that building from them cannot fail halfway.
#pragma once

#include "world/world.h"

// The properties that one file gives a component.
typedef struct PropertyLayer {
    const JsonFile *file;
    const cJSON *object;
    const struct PropertyLayer *under; // Those of the template, which these override; or NULL.
    int depth;                         // How many lie under it.
} PropertyLayer;

typedef struct {
    const char *key;
    ComponentType *type;
    const PropertyLayer *properties; // NULL for none.
    TickSet ticks;                   // That its properties put it on.
    int property_count;              // At most; for sizing the instance.
    int saved_properties; // Unless 0, the stack index of a native one's, from a saved level.
} ComponentBlueprint;

typedef struct ActorBlueprint {
    ActorName *name;
    ComponentBlueprint *components; // By key.
    size_t component_count;
    const struct ActorBlueprint *children;
    size_t child_count;
    size_t descendant_count;
    int height; // Generations under it.
} ActorBlueprint;

struct SceneBlueprint {
    struct BlueprintFile *file; // Owns all of this.
    const JsonFile *json;
    struct SceneBlueprint *addition; // From the next mod that adds to it. It has only a file.
    const char *name;
    const ActorBlueprint *actors;
    size_t actor_count;
};

void blueprints_init(World *world, const Vfs *vfs);
void blueprints_free(World *world);

// Read on first use and shared by every instance, for the whole run.
const ActorBlueprint *blueprint_template(lua_State *L, const char *name, Error *error);

// Read afresh. The world frees it at the end of the run if the caller has not.
SceneBlueprint *blueprint_scene(lua_State *L, const char *name, Error *error);
void blueprint_free_scene(World *world, SceneBlueprint *scene); // Accepts NULL.

// The member of a template file that names the template that it builds on, or NULL.
const cJSON *blueprint_base_of_template(const cJSON *root);

// Whether a member of a component's JSON object is a property, rather than null or a field that the
// engine sets.
bool blueprint_is_property(const cJSON *member);
