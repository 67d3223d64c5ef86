// Component types written in C.
//
// A type is one NativeType. Its table of properties is the only description of them: scene files
// and scripts both write through it, with the same checks. An instance is a userdata whose memory
// is the type's own struct, starting with a Native, so it stays readable for as long as a script
// holds it. Other fields that a scene or script gives it are kept in a table beside it.
#pragma once

#include "world/blueprint.h"

typedef struct {
    ObjectTag tag;
    bool enabled;
    const NativeType *type;
    Component *component; // NULL until it is attached, and once it is gone.
} Native;

enum { NATIVE_FIELDS = 1 }; // The user value that holds the other fields.

typedef enum {
    PROPERTY_FLOAT,          // float: finite, from `low` to `high`.
    PROPERTY_OPTIONAL_FLOAT, // The same, or unset: NAN in C and nil in Lua. Starts unset.
    PROPERTY_DOUBLE,         // double, with a float's range.
    PROPERTY_INT,            // int32_t: rounded toward zero, from `low` to `high`.
    PROPERTY_BOOL,           // bool
    PROPERTY_CHOICE,         // An int-sized enum, spelled as one of `choices`.
    PROPERTY_CUSTOM,         // Read and written by `get` and `set`. Starts zeroed.
} PropertyKind;

typedef struct Property {
    const char *name;
    PropertyKind kind;
    size_t offset; // In the type's struct.
    double initial;
    double low, high;    // No bounds if both are 0.
    uint32_t given_flag; // Unless 0, the offset of a bool that any write sets.
    bool read_at_start;  // A later write changes nothing, so a tween of it is refused.
    bool (*saved_as_state)(const Native *native); // Optional: true leaves it to the `save` hook.
    const char *const *choices;                   // Ends with NULL.

    // `get` pushes the value. `set` reads the one at a stack index, and on failure says what is
    // wrong with it, as in "must be a list of points". It must not run a script.
    void (*get)(lua_State *L, const Native *native);
    bool (*set)(lua_State *L, Native *native, int value, Error *error);

    // Optional. Can refuse a number, flag or choice that a script writes to an attached component,
    // for a reason that depends on its other properties. It says why as `set` does.
    bool (*check)(const Native *native, const struct Property *property, double value,
                  Error *error);
    // Optional. Called after a script has written the property of an attached component.
    void (*changed)(lua_State *L, Native *native);
} Property;

static inline bool property_is_bounded(const Property *property)
{
    return property && (property->low != 0 || property->high != 0);
}

// Another name under which scenes and scripts may use a property.
typedef struct {
    const char *name, *property;
} PropertyAlias;

// Runs where a Lua component's callback would, and may raise a Lua error.
typedef void (*NativeHook)(lua_State *L, Native *native);

struct NativeType {
    const char *name;
    size_t size;                // Of the struct, which has more in it than its Native.
    const Property *properties; // Ends with one that has no name. `enabled` is implied.
    const luaL_Reg *methods;    // May be NULL.
    // All optional.
    const PropertyAlias *aliases; // Ends with {0}.
    // For a file's settings, once all are read: the property that does not fit the rest, or NULL.
    const char *(*find_conflict)(lua_State *L, Native *native, Error *error);
    NativeHook start, update, late_update, destroy;
    NativeHook attach; // At creation, with its properties set. It must not raise or run a script.
    Pose (*pose)(lua_State *L, const Native *native); // For a type that gives its actor a place.
    // Frees what the instance owns; it must not use Lua. Unlike `destroy` it is always called,
    // once, also at the end of the run, and for an instance that was only made to check a scene
    // file.
    void (*release)(Native *native);

    // For state that no property shows; properties are saved and restored without help. `save` adds
    // fields to the table on top of the stack, and `restore` reads them, through saved_state.h.
    // `restore` is tried first on an instance that is not attached, and raises an error if the
    // state is wrong. The real instance gets it after its properties, and after `start` if it had
    // started.
    void (*save)(lua_State *L, const Native *native);
    void (*restore)(lua_State *L, Native *native, int state);
    NativeHook restored; // Once every component of the level has had `restore`.
};

// The instance at a stack index, attached or not, if it is of this type. The arg_ form raises an
// error for anything else.
void *to_native(lua_State *L, int index, const NativeType *type);
void *arg_native(lua_State *L, int index, const NativeType *type);

// The actor's first component of a native type that has not been removed, or NULL.
void *actor_native(const Actor *actor, const NativeType *type);

// NULL if the type has none of that name.
const Property *native_property(const NativeType *type, const char *name);
// Pops a value, and returns whether a scene file could give it to the property.
bool native_try_property(lua_State *L, const NativeType *type, const Property *property,
                         Error *error);

// The rest is for the world's own use.

// Pushes a new instance with its initial values and no metatable.
Native *native_push_instance(lua_State *L, const NativeType *type);
void native_push_metatable(lua_State *L, const NativeType *type);

// Whether every property that the layer itself sets is acceptable. The error is placed at the
// value.
bool native_check_layer(lua_State *L, const NativeType *type, const PropertyLayer *layer,
                        Error *error);

// If `name` is a property, pops a value, which has passed the check above, into it.
bool native_take_property(lua_State *L, Native *native, const char *name);

// Detaches and releases the component's instance, if it is a native one.
void native_release(const Component *component);
