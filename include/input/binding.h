// One key or button that an action can be bound to, named "space", "mouse:left" or "pad:a".
#pragma once

#include "base/json.h"
#include "input/input.h"

enum { MOST_BINDINGS = 32 }; // Of one action.

typedef enum { BINDING_KEY, BINDING_MOUSE, BINDING_PAD } BindingDevice;

typedef struct {
    BindingDevice device;
    int code;
} Binding;

// Neither this nor a BindingName owns memory, so it is safe to raise a Lua error while holding one.
typedef struct {
    Binding items[MOST_BINDINGS];
    int count;
} Bindings;

typedef struct {
    char text[KEY_NAME_CAPACITY];
} BindingName;

BindingName binding_name(const KeyNames *keys, Binding binding);

// Appends a binding, unless it is there already.
bool bindings_add(Bindings *bindings, const KeyNames *keys, const char *name, Error *error);
// `member` is one name or an array of names.
bool bindings_from_json(Bindings *bindings, const KeyNames *keys, const JsonFile *file,
                        const cJSON *member, Error *error);
bool bindings_equal(const Bindings *a, const Bindings *b);

// The keyboard and the mouse belong to the player of pad 0.
Button binding_button(const Input *input, Binding binding, int pad);
float binding_strength(const Input *input, Binding binding, int pad);

// Finds the first key or button, on any pad, that was pressed in this update.
bool binding_just_pressed(const Input *input, Binding *binding, int *pad);
