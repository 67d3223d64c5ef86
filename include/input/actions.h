// Named actions and axes: input.config defines them, and the player can rebind them.
//
// An axis is a pair of actions, so rebinding deals with actions alone. Each pad has its own state
// of every action.
#pragma once

#include "assets/file_access.h"
#include "input/binding.h"

typedef struct {
    const char *name;
    Bindings defaults, bindings;
    Button states[PAD_COUNT];
    bool forced[PAD_COUNT]; // By INPUT_ACTION_DOWN.
} Action;

typedef struct {
    const Action *negative, *positive;
} ActionAxis;

typedef struct Actions {
    ARRAY(Action) list; // In the file's order. Nothing is added after loading.
    Map by_name;        // Owns the names.
    Map axes;           // ActionAxis by name.
    const KeyNames *keys;
    char *kept_path; // Of the player's bindings. NULL if there is nowhere to save.
    bool unsaved;    // The bindings differ from that file's.
} Actions;

// Reads input.config, and the bindings that the player has kept. Both pointers outlive `input`.
// Afterwards `input->actions` exists, even if the game has no such file.
bool actions_load(Input *input, const FileAccess *files, const KeyNames *keys, Error *error);
// Replaces the actions with those of a parsed input.config, which is zeroed if there is none.
bool actions_read(Input *input, const JsonFile *file, const KeyNames *keys, Error *error);
void actions_destroy(Actions *actions); // Accepts NULL.

// Both give NULL for an unknown name.
Action *actions_find(const Actions *actions, const char *name);
const ActionAxis *actions_find_axis(const Actions *actions, const char *name);

// Each sets an "unknown ..." error that suggests the nearest name, and returns false.
bool actions_fail_on_name(const Actions *actions, const char *name, Error *error);
bool actions_fail_on_axis(const Actions *actions, const char *name, Error *error);

// From 0 to 1: that of the binding that is pushed furthest.
float action_strength(const Input *input, const Action *action, int pad);
// From -1 to 1.
float action_axis_value(const Input *input, const ActionAxis *axis, int pad);

// A new binding that is down already does not count as a press: it is the one just chosen.
void action_rebind(Input *input, Action *action, const Bindings *bindings);

// Writes the bindings that differ from the game's, if any have changed. On failure the file keeps
// its previous contents.
bool actions_save(Actions *actions, Error *error);

// For input_begin_update.
void actions_clear_edges(Input *input);
void actions_follow(Input *input, int pad);
