// Tweens: fields that move to a goal over game time, alone or as the steps of a sequence.
//
// A tween is a userdata, which is also its handle, so Lua owns all of its memory. What it shows is
// a function of its time alone, which is how loops, yo-yos and sequences stay exact. A field has
// one holder: a tween that starts takes its fields from whichever had them.
#pragma once

#include "base/easing.h"
#include "world/native.h"

typedef struct Tween Tween;
typedef struct Tweens Tweens;

// The user values of a tween.
enum {
    TWEEN_SUBJECT = 1, // The target; for a sequence, the list of its steps.
    TWEEN_EASE,        // A function, if `easing` is not used.
    TWEEN_ON_UPDATE,
    TWEEN_ON_END,
    TWEEN_PARENT,
    TWEEN_USER_VALUES = TWEEN_PARENT,
};

// What the numbers given for the fields are.
typedef enum { TWEEN_TO, TWEEN_FROM, TWEEN_BY } TweenMode;

typedef struct {
    const char *name; // From world_key. NULL for an index.
    lua_Integer index;
} TweenKey;

// One number that moves: `target[key]`, or `target[key][part]`.
typedef struct {
    TweenKey key, part;
    bool has_part;
    bool released;             // It was stopped, or another tween took it.
    bool has_home;             // Taken over from another tween.
    bool whole_to, whole_home; // These are integers in Lua.
    const Property *property;  // If it is a native component's.
    double from, to;
    double home; // Where yo-yos return and loops restart.
} TweenField;

// Times are in frames.
struct Tween {
    ObjectTag tag;
    TweenMode mode;
    Easing easing;
    bool yoyo, is_sequence;
    double delay, duration; // The duration is that of one way.
    double loops;           // May be infinite.

    Tween *parent; // The sequence that it is a step of.
    double offset; // Where it starts in that.
    int depth;     // Of the sequences in it, itself included.

    bool measured;   // Its start values have been read.
    double shown;    // The time since its delay that it last showed; negative for none.
    double leg;      // A sequence's, at that time. A yo-yo has two in each loop.
    double position; // Likewise: where its steps stand.

    const void *target;
    Handle component; // The target, if it is one.
    Link in_target;

    // These matter only for a tween with no parent.
    Handle owner;
    Handle maker; // The component whose code made it, if any.
    int ref;      // Keeps it alive while it is on the list of running tweens.
    int64_t birth_frame;
    double elapsed;
    size_t live_fields; // Its own and its steps', less those released.
    bool fresh;         // No frame has moved it yet.
    bool holding;       // It has taken its fields.
    bool active;        // Its code is on the C stack.
    bool awaited, ended, completed;

    size_t field_count;
    TweenField fields[];
};

// With its delay.
static inline double tween_length(const Tween *tween)
{
    return tween->delay + tween->duration * tween->loops * (tween->yoyo ? 2 : 1);
}

static inline Tween *tween_root(Tween *tween)
{
    while (tween->parent)
        tween = tween->parent;
    return tween;
}

// Making one. Each pushes a tween with no metatable, which does nothing until tween_start.

// With no fields: a pause, a call, or the frame of a sequence.
Tween *tween_push_blank(lua_State *L, size_t field_count);
// `target` and `goals` are absolute stack indices. Raises an error for a field that cannot move.
Tween *tween_push(lua_State *L, TweenMode mode, int target, int goals);

// Pops a fresh tween and appends it to the steps of the sequence at an absolute index.
void tween_add_step(lua_State *L, int sequence, double offset);

// Running them. These take a tween's absolute stack index; for a step they act on its sequence.

void tween_start(lua_State *L, int index);
void tween_finish(lua_State *L, int index);
bool tween_is_running(const World *world, Tween *tween);
// Has the running coroutine wait, once it yields, and be resumed with whether the tween completed.
void tween_await(lua_State *L, Tween *tween);

// Stops the tweens of the target at one absolute index, or only of the field named at another,
// unless that is nil.
void tweens_stop_target(lua_State *L, int target, int key);

void tweens_run(lua_State *L);
void tweens_destroy(Tweens *tweens); // Accepts NULL.
