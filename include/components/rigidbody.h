// The Rigidbody component. docs/physics.md describes it for authors.
#pragma once

#include "components/components.h"
#include "components/physics_values.h"
#include "physics/body.h"

// The properties of the collider, or of the trigger.
typedef struct {
    bool present;
    ShapeForm form;
    Vec2 size, offset;
    float radius;
    PointList points;
} RigidbodyShape;

// The sum of the forces, or of the impulses, that a body is given before it exists.
typedef struct {
    Vec2 at_centre, at_origin;
    float moment;
} EarlyPush;

typedef struct {
    Native native;
    Body *body; // From OnStart to OnDestroy.

    Link in_game; // For as long.

    // Read once, at OnStart.
    bool has_pose; // It was given a position or rotation, so it does not take its Transform's.
    BodyState start;
    BodyType type;
    bool precise;
    float gravity_scale, angular_friction, density, friction, bounciness;
    RigidbodyShape collider, trigger;
    EarlyPush early_force, early_impulse;

    // The body's. The properties that can change at any time are stored here directly.
    BodySettings settings;
    LayerChoice layers;

    bool was_made;
    ShapeForm made_form; // Of the body's first shape, whatever has been written since.
    BodyState last;      // Once the body is gone.
    float last_mass;     // Likewise.
} Rigidbody;

extern const luaL_Reg RIGIDBODY_METHODS[];
extern const char *const BODY_TYPE_NAMES[]; // Ends with NULL.

enum { RIGIDBODY_MAX_SHAPES = 2 };

// The shapes that the properties describe. Raises an error that names the one at fault.
size_t rigidbody_shapes(lua_State *L, const Rigidbody *self, ShapeDef shapes[RIGIDBODY_MAX_SHAPES]);

// Raises an error unless a body with such a collider can be of this type.
void rigidbody_check_type(lua_State *L, ShapeForm collider, BodyType type);

Pose rigidbody_pose(lua_State *L, const Native *native);
// Until it starts, a body with no pose of its own is wherever its Transform is.
BodyState rigidbody_start_state(lua_State *L, const Rigidbody *self);
void rigidbody_move_transform(lua_State *L, const Rigidbody *self);
// After a step. An actor's Transform follows its first Rigidbody.
void rigidbodies_move_transforms(lua_State *L);

void rigidbody_save(lua_State *L, const Native *native);
void rigidbody_restore(lua_State *L, Native *native, int saved);

// Has the bodies of a script's actor raise the events for which it has callbacks.
void rigidbodies_report_to(const Component *script);
