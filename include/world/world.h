// The live actors and components of a run.
//
// Nothing is freed while scripts run: destroying marks, and removal.h frees between passes. So an
// Actor or Component pointer is good for the rest of the phase; to keep one longer, keep its
// handle.
#pragma once

#include "assets/asset.h"
#include "base/calendar.h"
#include "base/list.h"
#include "base/pool.h"
#include "base/quadtree.h"
#include "base/radix_sort.h"
#include "script/script.h"
#include "world/game_time.h"

typedef struct Actor Actor;
typedef struct Component Component;
typedef struct NativeType NativeType;
typedef struct SceneBlueprint SceneBlueprint;

typedef ARRAY(Component *) ComponentList;

// The callbacks for which it must be known who has them. Each has a roster of just those.
typedef enum {
    TICK_UPDATE,
    TICK_LATE_UPDATE,
    TICK_KEY_DOWN,
    TICK_KEY_UP,
    TICK_MOUSE_DOWN,
    TICK_MOUSE_UP,
    TICK_TEXT_INPUT,
    TICK_COLLISION_ENTER,
    TICK_COLLISION_EXIT,
    TICK_TRIGGER_ENTER,
    TICK_TRIGGER_EXIT,
    TICK_PACED, // Not a callback, but found the same way: the field `update_every`.
    TICK_COUNT,
} Tick;

typedef uint16_t TickSet; // Bit n is Tick n.
enum {
    ALL_TICKS = (1 << TICK_COUNT) - 1,
    NAPPING_TICKS = 1 << TICK_UPDATE | 1 << TICK_LATE_UPDATE | 1 << TICK_PACED, // Left in a nap.
};

// In the world.
typedef struct {
    Point position;
    double rotation;
} Pose;

typedef enum { TYPE_UNREAD, TYPE_RUNNING, TYPE_READY, TYPE_BROKEN } TypeState;

typedef struct {
    char *name;
    const NativeType *native; // NULL for a type written in Lua.
    char *path;               // Of its Lua file.
    TypeState state;
    Error *failure;       // Why it is broken.
    int table, metatable; // Registry references: the type's table, and its instances' metatable.
    bool defines_type;    // The table has a field `type` of its own.
    TickSet ticks;
} ComponentType;

// Lives for the whole run.
typedef struct {
    const char *text;
    List actors; // Those with this name that have not been destroyed, in id order.
} ActorName;

struct Actor {
    Handle handle;
    int64_t id; // Counts up in creation order, and is never reused.
    ActorName *name;
    Component *components; // The first by key.
    Link in_world, in_name, in_parent;
    Actor *parent;
    List children;
    struct Transform *transform; // Its native one.
    List routines;               // Its coroutines and timers.
    int ref;                     // Registry reference to its userdata.
    bool destroyed, persistent;
    bool exempt;   // From pausing and the time scale.
    bool watched;  // See actor_disturb.
    bool survives; // Scratch, for a change of scene.
};

// How a component's one turn at OnStart has gone. It is skipped if it is disabled then.
typedef enum { START_DUE, START_SKIPPED, START_UNDER_WAY, START_DONE } StartStage;

// What a pass reads comes first, so that it shares a cache line.
struct Component {
    int ref;      // Registry reference to the instance that scripts hold.
    bool started; // Its turn to start has come, so it takes callbacks.
    bool doomed;  // It was removed or its actor destroyed: only OnDestroy is left.
    bool removed; // Hidden from GetComponent.
    bool dying;   // Its OnDestroy is due, or done.
    bool gone;    // Unlinked, and about to be freed.
    bool mapped;
    TickSet ticks;    // Given to this instance, beyond its type's.
    TickSet enrolled; // The rosters that it is on.
    uint8_t start_stage;
    uint32_t serial; // Counts up in creation order.
    ComponentType *type;
    void *instance; // The address of the table, or of a native component's data.
    Actor *actor;

    Component *next; // By key.
    const char *key;
    Handle handle;
    Link in_unmapped;
    List subscriptions;
    struct Nap *nap;    // While `update_every` has it asleep.
    char added_key[16]; // Holds the key that AddComponent made up.
};

typedef struct {
    ComponentList members; // By actor id, then by key.
    ComponentList joining; // Not yet merged in.
} Roster;

// Whose code is running.
typedef struct {
    Component *component; // NULL outside callbacks.
    const char *callback;
    Actor *actor; // If there is no component: the owner of the coroutine or timer, or NULL.
} Caller;

typedef struct {
    Pool routines;
    uint64_t next_serial;
    Calendar calendars[CLOCK_COUNT];
    Map waiters;       // By event name.
    ARRAY(Handle) due; // In this frame.
    SortKeys due_order, sort_scratch;
    struct Routine *running; // The innermost coroutine.
} Scheduler;

typedef struct {
    size_t phase;
    const void *identity; // Of the function; NULL once it is removed.
    int ref;
} Task;

typedef struct {
    Map topics;                   // By event name.
    ARRAY(struct Change) changes; // Queued until the subscriptions phase.
    int depth, deep_count;
    bool runaway; // Handlers went too deep, and the whole chain is being abandoned.
} Events;

typedef struct {
    Pool actors, components;
    List actor_order; // By id.
    Map names;        // ActorName by text.
    Map keys;         // One copy of each component key.
    Map by_instance;  // Component by `instance`, but for those that are still `unmapped`.
    List unmapped;
    int64_t next_actor_id, next_added_key;
    uint32_t next_component_serial;
    int actor_metatable; // Registry reference.

    ARRAY(ComponentType *) types;
    Map types_by_name; // Under each spelling that has been used.
    const NativeType *const *native_types;
    const ComponentType *scripted_transform; // The game's own Transform.lua, if it has one.
    int api_tables; // Registry reference: the globals as they were before any script ran.

    AssetCache templates;
    AssetCache former_templates; // While they are being reloaded.
    List blueprint_files;
    char *scene_name;
    int64_t first_placed_id, end_placed_id; // Of the actors that the scene began with.
    SceneBlueprint *next_scene;
    // Absent while the old one ends. Restoring while a saved level has OnStart again.
    enum { SCENE_ABSENT, SCENE_PLAYING, SCENE_RESTORING } scene_stage;

    ComponentList waiting;  // To start next frame.
    ComponentList starting; // To start this frame.
    Roster rosters[TICK_COUNT];
    Caller caller;
    struct Stopwatch *stopwatch; // Lent by the profiler, or NULL.

    ComponentList removed;    // Since the last removals phase.
    ARRAY(Actor *) destroyed; // Likewise.
    ComponentList dying;      // Having OnDestroy called now.
    ARRAY(Actor *) dying_actors;
    ComponentList gone;
    // Taken off `removed` and `destroyed` during a change of scene, which they outlive.
    ARRAY(Handle) removed_aside, destroyed_aside;

    ARRAY(struct Sighting) sightings;
    ARRAY(Handle) visible;   // Actors in the camera area.
    ARRAY(Actor *) crossing; // Those that entered or left it in this frame.
    Events events;

    GameTime time;
    Scheduler scheduler;
    PriorityQueue naps;
    ARRAY(Task) tasks;

    Quadtree index;                    // Of Transforms.
    List moved;                        // Those that the index is behind on.
    ARRAY(Handle) disturbed;           // See actor_disturb.
    ARRAY(struct Transform *) lineage; // Scratch.
    ARRAY(Actor *) found;              // By the last search.
} World;

static inline Actor *calling_actor(const World *world)
{
    return world->caller.component ? world->caller.component->actor : world->caller.actor;
}

static inline bool is_paused(const World *world, const Actor *actor)
{
    return world->time.pace.paused && !actor->exempt;
}

// Its Transform has moved, or it has another component. If it is `watched`, it is listed once.
static inline void actor_disturb(World *world, Actor *actor)
{
    if (actor->watched) ARRAY_PUSH(world->disturbed, actor->handle);
    actor->watched = false;
}

// `native_types` ends with NULL.
void world_init(World *world, const Vfs *vfs, const NativeType *const *native_types);
// Calls no script. Accepts a zeroed world.
void world_free(World *world);

// Both return the same pointer for the same text, for the whole run.
ActorName *world_name(World *world, const char *text);
const char *world_key(World *world, const char *text);

// For sorting arrays of pointers: by id, and by actor id then key.
int compare_actors(const void *a, const void *b);
int compare_components(const void *a, const void *b);
