#include "input/binding.h"

#include <stdio.h>

static const char *const MOUSE_NAMES[] = {NULL, "left", "middle", "right"};

BindingName binding_name(const KeyNames *keys, Binding binding)
{
    BindingName name;
    if (binding.device == BINDING_KEY)
        snprintf(name.text, sizeof name.text, "%s", key_name(keys, binding.code));
    else if (binding.device == BINDING_PAD)
        snprintf(name.text, sizeof name.text, "pad:%s", pad_button_name(binding.code));
    else if (binding.code < (int)COUNT_OF(MOUSE_NAMES))
        snprintf(name.text, sizeof name.text, "mouse:%s", MOUSE_NAMES[binding.code]);
    else
        snprintf(name.text, sizeof name.text, "mouse:%d", binding.code);
    return name;
}

// What follows the prefix, or NULL if `name` starts otherwise.
static const char *after_prefix(const char *name, const char *prefix)
{
    for (; *prefix; name++, prefix++)
        if (ascii_lower(*name) != *prefix) return NULL;
    return name;
}

static bool parse_mouse_button(const char *name, int *button, Error *error)
{
    Suggestion suggestion = suggestion_for(name);
    for (*button = 1; *button < (int)COUNT_OF(MOUSE_NAMES); ++*button) {
        if (string_equal_folded(name, MOUSE_NAMES[*button])) return true;
        suggestion_offer(&suggestion, MOUSE_NAMES[*button]);
    }
    int64_t number;
    if (string_to_integer(name, &number) && number > 0 && number < MOUSE_BUTTON_COUNT) {
        *button = (int)number;
        return true;
    }
    error_set(error, "unknown mouse button '%.60s'", name);
    return error_suggest(error, &suggestion);
}

// The likeliest slip is a gamepad's button without its prefix.
static bool fail_on_key(const KeyNames *keys, const char *name, Error *error)
{
    int button = pad_button_from_name(name);
    if (!button) return key_fail_on_name(keys, name, error);
    return error_set(error, "unknown key '%.60s'; did you mean 'pad:%s'?", name,
                     pad_button_name(button));
}

static bool parse(const KeyNames *keys, const char *name, Binding *binding, Error *error)
{
    const char *part;
    if ((part = after_prefix(name, "pad:"))) {
        *binding = (Binding){BINDING_PAD, pad_button_from_name(part)};
        return binding->code || pad_fail_on_button(part, error);
    }
    if ((part = after_prefix(name, "mouse:"))) {
        binding->device = BINDING_MOUSE;
        return parse_mouse_button(part, &binding->code, error);
    }
    *binding = (Binding){BINDING_KEY, key_from_name(keys, name)};
    return binding->code || fail_on_key(keys, name, error);
}

static bool is_same(Binding a, Binding b)
{
    return a.device == b.device && a.code == b.code;
}

bool bindings_add(Bindings *bindings, const KeyNames *keys, const char *name, Error *error)
{
    Binding binding;
    if (!parse(keys, name, &binding, error)) return false;
    for (int i = 0; i < bindings->count; i++)
        if (is_same(bindings->items[i], binding)) return true;
    if (bindings->count == MOST_BINDINGS)
        return error_set(error, "an action can have at most %d bindings", MOST_BINDINGS);
    bindings->items[bindings->count++] = binding;
    return true;
}

static bool add_json(Bindings *bindings, const KeyNames *keys, const JsonFile *file,
                     const cJSON *node, Error *error)
{
    if (!cJSON_IsString(node))
        return json_fail(file, node, error,
                         "a binding must be a name such as \"space\" or \"pad:a\", not %s",
                         json_kind(node));
    return bindings_add(bindings, keys, node->valuestring, error) || json_locate(file, node, error);
}

bool bindings_from_json(Bindings *bindings, const KeyNames *keys, const JsonFile *file,
                        const cJSON *member, Error *error)
{
    *bindings = (Bindings){0};
    if (!cJSON_IsArray(member)) return add_json(bindings, keys, file, member, error);
    JSON_EACH (item, member)
        if (!add_json(bindings, keys, file, item, error)) return false;
    return true;
}

bool bindings_equal(const Bindings *a, const Bindings *b)
{
    bool equal = a->count == b->count;
    for (int i = 0; equal && i < a->count; i++)
        equal = is_same(a->items[i], b->items[i]);
    return equal;
}

Button binding_button(const Input *input, Binding binding, int pad)
{
    if (binding.device == BINDING_PAD) return input->pads[pad].buttons[binding.code];
    if (pad != 0) return (Button){0};
    return (binding.device == BINDING_KEY ? input->keys : input->mouse_buttons)[binding.code];
}

float binding_strength(const Input *input, Binding binding, int pad)
{
    if (binding.device == BINDING_PAD) return pad_button_strength(&input->pads[pad], binding.code);
    return button_is_down(binding_button(input, binding, pad)) ? 1 : 0;
}

static int pressed_analog_button(const Pad *pad)
{
    int furthest = 0;
    for (int button = PAD_FIRST_ANALOG_BUTTON; button < PAD_BUTTON_COUNT; button++)
        if (pad->buttons[button].pressed &&
            (!furthest || pad_button_strength(pad, button) > pad_button_strength(pad, furthest)))
            furthest = button;
    return furthest;
}

bool binding_just_pressed(const Input *input, Binding *binding, int *pad)
{
    for (size_t i = 0; i < input->events.count; i++) {
        InputEvent event = input->events.items[i];
        switch (event.kind) {
        case INPUT_KEY_DOWN: *binding = (Binding){BINDING_KEY, event.code}; break;
        case INPUT_MOUSE_DOWN: *binding = (Binding){BINDING_MOUSE, event.code}; break;
        case INPUT_PAD_DOWN: *binding = (Binding){BINDING_PAD, event.code}; break;
        case INPUT_PAD_AXIS:
            *binding = (Binding){BINDING_PAD, pressed_analog_button(&input->pads[event.pad])};
            break;
        default: continue;
        }
        *pad = event.pad;
        if (binding->code) return true;
    }
    return false;
}
